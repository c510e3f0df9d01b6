//! Playing one game of self-play.

use alloc::vec::Vec;

use super::episode::{Episode, Played};
use super::function::{Halt, Sample, ValueFunction};
use super::softmax::{Softmax, uniform};
use super::survey::Survey;
use crate::float::sqrt;
use crate::game::{Route, after, is_adversarial};
use crate::learn::outlook::{Chance, Outlook};
use crate::learn::playing::chooser::Chooser;
use crate::learn::playing::judge::{Judge, immediate_win};
use crate::learn::{Describe, Goal, TrainError};
use crate::limits::Budget;
use crate::search::mcts::Horizon;
use crate::{Adversarial, Key, Rng, Simulate};

/// One game in this many starts from a random position, which may be as late as a game's end.
const RANDOM_START_ONE_IN: u32 = 3;
/// A game is left if this many moves in a row are drawn that cannot go on. Each draw takes time in
/// proportion to the moves, so trying them all would take their square.
const MOST_DRAWS: usize = 64;
/// Looking for a winning reply to every move takes the square of the moves, unless the game has a
/// quick way. With more than this many, that would be most of the time of training.
const MANY_MOVES: usize = 16;
/// The mean length of a game is taken over about this many, as play gets better.
const LENGTH_GAMES: usize = 100;
/// The best λ in board games.
const USUAL_TRACE: f32 = 0.75;
/// Over the root of a game's decisions, this is how far λ falls short of 1. That fits what learnt
/// best in games of 13, 130 and 1,000 decisions: about 0.4, 0.8 and 0.9.
const TRACE_SHORTFALL: f32 = 2.2;
/// Greedy play makes this many random moves a game, and so still reaches the end of a long one.
const RANDOM_MOVES: f32 = 2.0;
/// In a short game more than this only spoils the games.
const MOST_RANDOM_SHARE: f32 = 0.05;
/// Looking for dice costs a deal, so one move in this many is looked at.
const DICE_CHECK_ONE_IN: u32 = 8;

/// What is played, and what for.
#[derive(Clone)]
pub(crate) struct Settings<Rules> {
    /// Games are played under each of these in turn.
    pub rules: Vec<Rules>,
    pub outlook: Outlook,
    /// Whether the goal was given, and not taken from what the game seemed to be about.
    pub is_goal_given: bool,
    /// A game that goes on for longer is left, and valued by its last position. With none, the
    /// limit grows with the games that end.
    pub ply_limit: Option<u32>,
    /// How many times a position is fitted, on average.
    pub reuse: u64,
}

#[derive(Clone)]
pub(crate) struct SelfPlay<G: Describe> {
    pub(super) settings: Settings<G::Rules>,
    pub(super) survey: Survey<G::Player>,
    games: usize,
    mean_plies: f32,
    horizon: Horizon,
    episode: Episode<G>,
    /// Room to choose a move.
    moves: Vec<G::Move>,
    softmax: Softmax,
    chooser: Chooser<G>,
}

impl<G: Describe> SelfPlay<G> {
    pub fn new(settings: Settings<G::Rules>, survey: Survey<G::Player>) -> Self {
        let (games, mean_plies, horizon, moves, softmax) = Default::default();
        let (episode, chooser) = (Episode::new(), Chooser::new());
        Self { settings, survey, games, mean_plies, horizon, episode, moves, softmax, chooser }
    }

    /// Plays one game, and gives `keep` its positions.
    pub(super) fn play(
        &mut self,
        function: &impl ValueFunction<G>,
        rng: &mut Rng,
        budget: &mut Budget<'_>,
        mut keep: impl FnMut(Sample<G>),
    ) -> Result<(), Halt> {
        self.episode.clear();
        let (mut game, opening_plies) = self.opening(rng, budget)?;
        let outlook = Outlook { chance: self.survey.chance(), ..self.settings.outlook };
        let is_certain = outlook.is_certain();
        let judge = &mut Judge { values: function, outlook, budget, spends_nodes: false };
        let (limit, mut plies) = (self.settings.ply_limit.unwrap_or(self.horizon.plies()), 0);
        let last = loop {
            self.check(&game, function)?;
            let Some(mover) = game.status().turn().filter(|_| plies < limit) else {
                break Some(game);
            };
            plies += 1;
            let next = match is_certain {
                true => self.move_by_softmax(game, mover, judge, rng, &mut keep)?,
                false => self.move_greedily(game, mover, judge, rng)?,
            };
            if self.survey.chance() != outlook.chance {
                // The survey missed a roll, and this game has been judged as if there were none.
                return Ok(());
            }
            let Some(next) = next else { break None };
            game = next;
        };
        if let Some(last) = last.filter(|_| !is_certain) {
            let worth = |player| outlook.worth_of_any(function, &last, player);
            self.episode
                .end_with(self.survey.players.iter().map(|&player| (player, worth(player))));
        }
        let back_up = |worths: &[f32]| match is_certain {
            true => outlook.goal.back_up(worths),
            false => outlook.goal.bounded(worths[0]),
        };
        self.episode.label(outlook, self.trace(outlook), back_up, rng, keep);
        self.horizon.record(plies, plies < limit);
        self.games += 1;
        let surprise = (opening_plies + plies) as f32 - self.mean_plies;
        self.mean_plies += surprise / self.games.min(LENGTH_GAMES) as f32;
        Ok(())
    }

    /// λ: how much of a move's worth comes from the rest of its game, and not from the function.
    /// A long game needs more, to carry its end back. Luck that is left in makes less better.
    fn trace(&self, Outlook { knows_views, chance, .. }: Outlook) -> f32 {
        if is_adversarial::<G>() && !knows_views {
            return USUAL_TRACE;
        }
        let learners = if knows_views { self.survey.players.len() } else { 1 };
        let by_length = 1.0 - TRACE_SHORTFALL / sqrt(1.0 + self.mean_plies / learners as f32);
        let holds_luck = knows_views || chance == Chance::Foreseen;
        by_length.max(if holds_luck { 0.0 } else { USUAL_TRACE })
    }

    /// Refuses a position that cannot be read, or that shows the game to be other than it seemed.
    #[inline]
    fn check(&mut self, game: &G, function: &impl ValueFunction<G>) -> Result<(), TrainError> {
        let Settings { outlook, is_goal_given, .. } = self.settings;
        self.survey.meet(game);
        let needed = self.survey.outlook(Some(outlook.goal).filter(|_| is_goal_given));
        if needed.goal != outlook.goal {
            return Err(TrainError::LatePoints);
        } else if needed.knows_views && !outlook.knows_views {
            return Err(TrainError::LatePlayer);
        }
        let is_learnt = |_: &_| needed.chance != Chance::Foreseen || outlook.knows_views;
        let Some(mover) = game.status().turn().filter(is_learnt) else { return Ok(()) };
        function.check(game, Some(mover).filter(|_| outlook.knows_views))
    }

    fn opening(&self, rng: &mut Rng, budget: &mut Budget<'_>) -> Result<(G, u32), Halt> {
        let mut game = G::start(&self.settings.rules[self.games % self.settings.rules.len()], rng);
        let is_random = rng.below(RANDOM_START_ONE_IN) == 0;
        let plies = if is_random { rng.below(self.mean_plies as u32) } else { 0 };
        for _ in 0..plies {
            budget.work(1)?;
            let view = game.status().turn().map(|mover| game.view(mover));
            let next = view.and_then(|view| after(&game, G::random_move(&view, rng)?));
            if let Some(next) = next.filter(|next| !self.is_decided(next)) {
                game = next;
            }
        }
        Ok((game, plies))
    }

    fn is_decided(&self, game: &G) -> bool {
        let is_for_result = self.settings.outlook.goal != Goal::Points;
        game.status().is_over() || is_for_result && immediate_win(game).is_some()
    }

    /// Notes the worth of every move, and plays one unless the result is now certain.
    fn move_by_softmax(
        &mut self,
        game: G,
        mover: G::Player,
        judge: &mut Judge<'_, '_, impl ValueFunction<G>>,
        rng: &mut Rng,
        keep: &mut impl FnMut(Sample<G>),
    ) -> Result<Option<G>, Halt> {
        let (view, worst) = (game.view(mover), judge.outlook.goal.bounded(f32::MIN));
        self.moves.clear();
        G::route(ListDistinct(&game, &view, &mut self.moves));
        let may_hasten = judge.outlook.goal == Goal::Winning && self.moves.len() > MANY_MOVES;
        if !(may_hasten && self.judge_hastily(&game, mover, judge, keep)?) {
            for &mv in &self.moves {
                let worth = after(&game, mv).map_or(Ok(worst), |next| judge.worth(&next, mover))?;
                self.episode.add_worth(worth);
            }
        }
        let (played, next) = self.draw_move(&game, mover, judge, rng, keep).unzip();
        self.episode.see(Key::of(&view));
        self.episode.add_step(game, mover, played, None);
        Ok(next)
    }

    /// Notes the worth of every move, but looks for a winning reply only to the best. If there is
    /// one it notes none, and has the model learn the position that it misjudged.
    fn judge_hastily(
        &mut self,
        game: &G,
        mover: G::Player,
        judge: &mut Judge<'_, '_, impl ValueFunction<G>>,
        keep: &mut impl FnMut(Sample<G>),
    ) -> Result<bool, Halt> {
        let (worst, mut best) = (judge.outlook.goal.bounded(f32::MIN), None);
        for &mv in &self.moves {
            let next = after(game, mv);
            let worth = next.as_ref().map_or(Ok(worst), |next| judge.hasty_worth(next, mover))?;
            self.episode.add_worth(worth);
            if best.as_ref().is_none_or(|&(highest, _)| worth > highest) {
                best = Some((worth, next));
            }
        }
        let Some((hoped, Some(next))) = best else { return Ok(true) };
        let Some(end) = judge.won(&next) else { return Ok(true) };
        let worth = judge.outlook.worth(judge.values, &end, mover);
        if worth != hoped {
            keep(Sample::of(judge.outlook, next, mover, worth));
            self.episode.drop_pending_worths();
        }
        Ok(worth == hoped)
    }

    /// Draws moves, the better ones more often, until one leads to a new and undecided position.
    /// Gives none if it draws a best move that decides the game.
    fn draw_move(
        &mut self,
        game: &G,
        mover: G::Player,
        judge: &Judge<'_, '_, impl ValueFunction<G>>,
        rng: &mut Rng,
        keep: &mut impl FnMut(Sample<G>),
    ) -> Option<(Played, G)> {
        let (goal, worths) = (judge.outlook.goal, self.episode.pending_worths());
        let best = worths.iter().copied().fold(f32::MIN, f32::max);
        let temperature = goal.temperature(best, worths.len(), self.mean_plies, rng);
        self.softmax.fill(worths, best, temperature * judge.values.unit());
        for _ in 0..MOST_DRAWS {
            let index = self.softmax.draw(rng)?;
            let (mv, mut expected) = (self.moves[index], worths[index]);
            let Some(next) = after(game, mv) else { continue };
            self.survey.meet_move(game, mv, &next, rng);
            match next.status().turn() {
                Some(player) if !self.is_decided(&next) => {
                    // Going round in a circle teaches nothing.
                    if self.episode.has_seen(Key::of(&next.view(player))) {
                        continue;
                    }
                    return Some((Played { index, expected }, next));
                }
                // A three-ply search asks about positions that can be won at once. A prover never does.
                Some(_) if goal == Goal::Winning => {
                    let end = judge.won(&next);
                    expected =
                        end.map_or(expected, |end| judge.outlook.worth(judge.values, &end, mover));
                    keep(Sample::of(judge.outlook, next, mover, expected));
                }
                _ => {}
            }
            if expected == best {
                break;
            }
        }
        None
    }

    /// Notes the worth of the best move alone, and mostly plays it. Deals and dice vary the games.
    fn move_greedily(
        &mut self,
        game: G,
        mover: G::Player,
        judge: &mut Judge<'_, '_, impl ValueFunction<G>>,
        rng: &mut Rng,
    ) -> Result<Option<G>, Halt> {
        let Some((best, worth)) = self.chooser.best(judge, &game, rng)? else {
            return Ok(None);
        };
        let explores = uniform(rng) < (RANDOM_MOVES / self.mean_plies).min(MOST_RANDOM_SHARE);
        let mv =
            explores.then(|| rng.pick(G::list_moves(&game.view(mover)))).flatten().unwrap_or(best);
        let Some(next) = after(&game, mv) else { return Ok(None) };
        let Outlook { chance, knows_views, .. } = judge.outlook;
        if chance != Chance::Rolled && rng.below(DICE_CHECK_ONE_IN) == 0 {
            self.survey.meet_move(&game, mv, &next, rng);
        }
        let expected = if chance == Chance::Rolled { judge.worth(&next, mover)? } else { worth };
        let foreseen = (chance == Chance::Foreseen).then(|| judge.outlook.outcome(&game, mv));
        let foreseen = foreseen.flatten().filter(|it| it.goes_on || !it.game.status().is_over());
        if let Some(outcome) = &foreseen {
            judge.values.check(&outcome.game, Some(mover).filter(|_| knows_views))?;
        }
        let played = Some(Played { index: 0, expected }).filter(|_| mv == best);
        self.episode.add_worth(worth);
        self.episode.add_step(game, mover, played, foreseen.map(|outcome| outcome.game));
        Ok(Some(next))
    }
}

/// Lists the moves that are worth telling apart.
struct ListDistinct<'a, G: Simulate>(&'a G, &'a G::View, &'a mut Vec<G::Move>);

impl<G: Simulate> Route<G> for ListDistinct<'_, G> {
    type Output = ();

    #[inline]
    fn adversarial(self)
    where
        G: Adversarial,
    {
        self.2.extend(self.0.distinct_moves());
    }

    fn other(self) {
        self.2.extend(G::list_moves(self.1));
    }
}
