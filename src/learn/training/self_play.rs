//! Playing one game of self-play.

use alloc::vec::Vec;

use super::episode::{Episode, Played};
use super::function::{Halt, Sample, ValueFunction};
use super::judge::{Judge, is_decided, list_moves};
use super::softmax::Softmax;
use super::survey::{Survey, is_roll};
use crate::game::after;
use crate::learn::Goal;
use crate::limits::Budget;
use crate::{Key, Rng, Simulate};

/// One game in this many starts from a random position, which may be as late as a game's end.
const RANDOM_START_ONE_IN: u32 = 3;
/// With dice, the noise in each move's mean worth explores enough, but for one move in this many.
const RANDOM_ROLL_ONE_IN: u32 = 20;
/// A game is left if this many moves in a row are drawn that cannot go on. Each draw takes time in
/// proportion to the moves, so trying them all would take their square.
const MOST_DRAWS: usize = 64;
/// The mean length of a game is taken over about this many, as play gets better.
const LENGTH_GAMES: usize = 100;

/// What is played, and what for.
#[derive(Clone)]
pub(crate) struct Settings<Rules> {
    /// Games are played under each of these in turn.
    pub rules: Vec<Rules>,
    pub goal: Goal,
    /// A game that goes on for longer is left, and valued by its last position.
    pub ply_limit: usize,
    /// How many times a position is fitted, on average.
    pub reuse: u64,
}

#[derive(Clone)]
pub(crate) struct SelfPlay<G: Simulate> {
    pub(super) settings: Settings<G::Rules>,
    survey: Survey<G::Player>,
    games: usize,
    mean_plies: f32,
    episode: Episode<G>,
    /// Room to choose a move: the moves, their odds, and the worths of the rolls already judged.
    moves: Vec<G::Move>,
    softmax: Softmax,
    rolled: Vec<(Key, f32)>,
}

impl<G: Simulate> SelfPlay<G> {
    pub fn new(settings: Settings<G::Rules>, survey: Survey<G::Player>) -> Self {
        let (moves, softmax, rolled) = Default::default();
        Self {
            settings,
            survey,
            games: 0,
            mean_plies: 0.0,
            episode: Episode::new(),
            moves,
            softmax,
            rolled,
        }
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
        let (goal, has_dice, mut plies) = (self.settings.goal, self.survey.has_dice, 0);
        while let Some(mover) = game.status().turn().filter(|_| plies < self.settings.ply_limit) {
            plies += 1;
            self.survey.meet(&game)?;
            function.check(&game)?;
            let judge = &mut Judge {
                function,
                goal,
                opponent: self.survey.opponent_of(mover),
                mover,
                budget,
            };
            let next = match has_dice {
                true => self.move_with_dice(game, judge, rng)?,
                false => self.move_without_dice(game, judge, rng, &mut keep)?,
            };
            if self.survey.has_dice != has_dice {
                // The survey missed a roll, and this game has been judged as if there were none.
                return Ok(());
            }
            let Some(next) = next else { break };
            game = next;
        }
        self.episode.label(goal, has_dice, keep);
        self.games += 1;
        let surprise = (opening_plies + plies) as f32 - self.mean_plies;
        self.mean_plies += surprise / self.games.min(LENGTH_GAMES) as f32;
        Ok(())
    }

    fn opening(&self, rng: &mut Rng, budget: &mut Budget<'_>) -> Result<(G, usize), Halt> {
        let mut game = G::start(&self.settings.rules[self.games % self.settings.rules.len()], rng);
        let is_random = rng.below(RANDOM_START_ONE_IN) == 0;
        let plies = if is_random { rng.below(self.mean_plies as u32) as usize } else { 0 };
        for _ in 0..plies {
            budget.work(1)?;
            let view = game.status().turn().map(|mover| game.view(mover));
            let next = view.and_then(|view| after(&game, G::random_move(&view, rng)?));
            if let Some(next) = next.filter(|next| !is_decided(next)) {
                game = next;
            }
        }
        Ok((game, plies))
    }

    /// Notes the worth of every move, and plays one unless the result is now certain.
    fn move_without_dice(
        &mut self,
        game: G,
        judge: &mut Judge<'_, '_, G, impl ValueFunction<G>>,
        rng: &mut Rng,
        keep: &mut impl FnMut(Sample<G>),
    ) -> Result<Option<G>, Halt> {
        list_moves(&game, &game.view(judge.mover), &mut self.moves);
        for &mv in &self.moves {
            self.episode.add_worth(after(&game, mv).map_or(Ok(-1.0), |next| judge.worth(&next))?);
        }
        let drawn = self.draw_move(&game, judge, rng, keep);
        let (played, next) = drawn.unzip();
        self.episode.add_step(game, judge.mover, played);
        Ok(next)
    }

    /// Draws moves, the better ones more often, until one leads to a new and undecided position.
    /// Gives none if it draws a best move that decides the game.
    fn draw_move(
        &mut self,
        game: &G,
        judge: &Judge<'_, '_, G, impl ValueFunction<G>>,
        rng: &mut Rng,
        keep: &mut impl FnMut(Sample<G>),
    ) -> Option<(Played, G)> {
        let worths = self.episode.pending_worths();
        let best = worths.iter().copied().fold(-1.0, f32::max);
        self.softmax.fill(worths, best, judge.goal.temperature(best, worths.len(), rng));
        for _ in 0..MOST_DRAWS {
            let index = self.softmax.draw(rng)?;
            let (mv, expected) = (self.moves[index], worths[index]);
            let Some(next) = after(game, mv) else { continue };
            self.survey.has_dice |= is_roll(game, mv, &next, rng);
            match next.status().turn() {
                Some(player) if !is_decided(&next) => {
                    // Going round in a circle teaches nothing.
                    if self.episode.contains(Key::of(&next.view(player))) {
                        continue;
                    }
                    return Some((Played { index, expected, sign: judge.sign(player) }, next));
                }
                // A three-ply search asks about positions that can be won at once. A prover never does.
                Some(player) if judge.goal == Goal::Winning => {
                    keep(Sample { game: next, value: judge.sign(player) * expected });
                }
                _ => {}
            }
            if expected == best {
                break;
            }
        }
        None
    }

    /// Notes the worth of the best move alone, and mostly plays it.
    fn move_with_dice(
        &mut self,
        game: G,
        judge: &mut Judge<'_, '_, G, impl ValueFunction<G>>,
        rng: &mut Rng,
    ) -> Result<Option<G>, Halt> {
        let view = game.view(judge.mover);
        list_moves(&game, &view, &mut self.moves);
        self.rolled.clear();
        let mut leader = None;
        for &mv in &self.moves {
            let worth = judge.mean_worth(&view, mv, &mut self.rolled, rng)?;
            leader = leader.filter(|&(best, _)| best > worth).or(Some((worth, mv)));
        }
        let Some((_, best)) = leader else { return Ok(None) };
        // The best of several noisy means is too high, so that move is rolled afresh.
        self.episode.add_worth(judge.mean_worth(&view, best, &mut self.rolled, rng)?);

        let explores = rng.below(RANDOM_ROLL_ONE_IN) == 0;
        let mv = if explores { rng.pick(self.moves.iter().copied()).unwrap_or(best) } else { best };
        let Some(next) = after(&game, mv) else { return Ok(None) };
        let played = match next.status().turn().filter(|_| mv == best) {
            Some(player) => {
                Some(Played { index: 0, expected: judge.worth(&next)?, sign: judge.sign(player) })
            }
            None => None,
        };
        self.episode.add_step(game, judge.mover, played);
        Ok(Some(next))
    }
}
