//! One game of self-play, and the value that each of its positions should have.
//!
//! The method is TD(λ) with tree backups (Sutton and Barto, *Reinforcement Learning*, chapter 12):
//! what followed a move corrects only that move's worth, so exploring does not spoil the values.

use alloc::vec::Vec;
use core::ops::Range;

use super::judge::{Judge, is_decided, list_moves};
use super::lottery::Lottery;
use super::survey::Survey;
use super::{Sample, Student};
use crate::game::after;
use crate::learn::Goal;
use crate::limits::{Budget, Stopped};
use crate::{Key, Rng, Simulate};

/// λ: how much of a move's worth comes from the rest of its game, and not from the student.
const TRACE: f32 = 0.75;
/// One game in this many starts from a random position, which may be as late as a game's end.
const RANDOM_START_ONE_IN: u32 = 3;
/// With dice, the noise in each move's mean worth explores enough, but for one move in this many.
const RANDOM_ROLL_ONE_IN: u32 = 20;

/// What is played, and what for.
pub(crate) struct Course<G: Simulate> {
    /// Games are played under each of these in turn.
    pub rules: Vec<G::Rules>,
    pub goal: Goal,
    /// A game that goes on for longer is left, and valued by its last position.
    pub ply_limit: usize,
    /// How many times a position is studied, on average.
    pub reuse: u64,
}

impl<G: Simulate> Clone for Course<G> {
    fn clone(&self) -> Self {
        Self { rules: self.rules.clone(), ..*self }
    }
}

/// A position of the game being played.
struct Step<G> {
    game: G,
    key: Key,
    /// Where the worths of its moves are.
    worths: Range<usize>,
    played: Option<Played>,
}

/// The move that leads to the next step.
#[derive(Clone, Copy)]
struct Played {
    /// Where its worth is.
    index: usize,
    /// What the next step was thought to be worth. With dice, that is not the move's worth.
    expected: f32,
    /// 1 if the same player moves next, and otherwise -1.
    sign: f32,
}

/// The game so far, and room to choose its next move.
struct Line<G: Simulate> {
    steps: Vec<Step<G>>,
    worths: Vec<f32>,
    moves: Vec<G::Move>,
    lottery: Lottery,
    rolled: Vec<(Key, f32)>,
}

pub(super) struct SelfPlay<G: Simulate> {
    pub course: Course<G>,
    survey: Survey<G::Player>,
    games: usize,
    /// A running mean of the length of a game.
    plies: f32,
    line: Line<G>,
}

impl<G: Simulate> SelfPlay<G> {
    pub fn new(course: Course<G>, survey: Survey<G::Player>) -> Self {
        let (steps, worths, moves, lottery, rolled) = Default::default();
        let line = Line { steps, worths, moves, lottery, rolled };
        Self { course, survey, games: 0, plies: 0.0, line }
    }

    /// Plays one game, and gives `keep` its positions.
    pub fn play(
        &mut self,
        student: &impl Student<G>,
        rng: &mut Rng,
        budget: &mut Budget<'_>,
        mut keep: impl FnMut(Sample<G>),
    ) -> Result<(), Stopped> {
        self.line.steps.clear();
        self.line.worths.clear();
        let (mut game, opening_plies) = self.opening(rng);
        let mut plies = 0;
        while let Some(mover) = game.status().turn().filter(|_| plies < self.course.ply_limit) {
            budget.poll()?;
            plies += 1;
            let (goal, players) = (self.course.goal, &self.survey.players[..]);
            let judge = Judge { student, goal, players, mover };
            let next = if self.survey.has_dice {
                self.line.move_with_dice(game, &judge, rng)
            } else {
                self.line.move_without_dice(game, &judge, rng, &mut keep)
            };
            let Some(next) = next else { break };
            game = next;
        }
        self.line.label(self.course.goal, self.survey.has_dice, keep);
        self.games += 1;
        self.plies += ((opening_plies + plies) as f32 - self.plies) / self.games.min(100) as f32;
        Ok(())
    }

    fn opening(&self, rng: &mut Rng) -> (G, usize) {
        let mut game = G::start(&self.course.rules[self.games % self.course.rules.len()], rng);
        let is_random = rng.below(RANDOM_START_ONE_IN) == 0;
        let plies = if is_random { rng.below(self.plies as u32) as usize } else { 0 };
        for _ in 0..plies {
            let view = game.status().turn().map(|mover| game.view(mover));
            let next = view.and_then(|view| after(&game, G::random_move(&view, rng)?));
            if let Some(next) = next.filter(|next| !is_decided(next)) {
                game = next;
            }
        }
        (game, plies)
    }
}

impl<G: Simulate> Line<G> {
    /// Notes the worth of every move, and plays one unless the result is now certain.
    fn move_without_dice(
        &mut self,
        game: G,
        judge: &Judge<'_, G, impl Student<G>>,
        rng: &mut Rng,
        keep: &mut impl FnMut(Sample<G>),
    ) -> Option<G> {
        let (view, first) = (game.view(judge.mover), self.worths.len());
        list_moves(&game, &view, &mut self.moves);
        let worth = |&mv| after(&game, mv).map_or(-1.0, |next| judge.worth(&next));
        self.worths.extend(self.moves.iter().map(worth));
        let best = self.worths[first..].iter().copied().fold(-1.0, f32::max);
        let temperature = judge.goal.temperature(best, self.moves.len(), rng);
        self.lottery.fill(&self.worths[first..], best, temperature);

        let (mut chosen, mut played) = (None, None);
        while let Some(drawn) = self.lottery.draw(rng) {
            let (index, expected) = (first + drawn, self.worths[first + drawn]);
            let Some(next) = after(&game, self.moves[drawn]) else { continue };
            match next.status().turn() {
                Some(player) if !is_decided(&next) => {
                    // Going round in a circle teaches nothing.
                    let key = Key::of(&next.view(player));
                    if self.steps.iter().all(|step| step.key != key) {
                        played = Some(Played { index, expected, sign: judge.sign(player) });
                        chosen = Some(next);
                        break;
                    }
                    continue;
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
        let (key, worths) = (Key::of(&view), first..self.worths.len());
        self.steps.push(Step { game, key, worths, played });
        chosen
    }

    /// Notes the worth of the best move alone, and mostly plays it.
    fn move_with_dice(
        &mut self,
        game: G,
        judge: &Judge<'_, G, impl Student<G>>,
        rng: &mut Rng,
    ) -> Option<G> {
        let (view, index) = (game.view(judge.mover), self.worths.len());
        list_moves(&game, &view, &mut self.moves);
        self.rolled.clear();
        let mut mean_worth = |mv, rng: &mut Rng| judge.mean_worth(&view, mv, &mut self.rolled, rng);
        let rated = self.moves.iter().map(|&mv| (mean_worth(mv, rng), mv));
        let (_, best) = rated.max_by(|a, b| a.0.total_cmp(&b.0))?;
        // The best of several noisy means is too high, so that move is rolled afresh.
        self.worths.push(mean_worth(best, rng));

        let explores = rng.below(RANDOM_ROLL_ONE_IN) == 0;
        let mv = if explores { rng.pick(self.moves.iter().copied())? } else { best };
        let next = after(&game, mv)?;
        let sign = next.status().turn().filter(|_| mv == best).map(|player| judge.sign(player));
        let played = sign.map(|sign| Played { index, expected: judge.worth(&next), sign });
        self.steps.push(Step { game, key: Key::of(&view), worths: index..index + 1, played });
        Some(next)
    }

    /// Works back from the end of the game. Only the surprise at each step is passed on, so the
    /// luck of the dice is not.
    fn label(&mut self, goal: Goal, has_dice: bool, mut keep: impl FnMut(Sample<G>)) {
        let mut later = None;
        while let Some(Step { game, worths, played, .. }) = self.steps.pop() {
            if let Some((Played { index, expected, sign }, later)) = played.zip(later) {
                self.worths[index] += TRACE * (sign * later - expected);
            }
            let worths = &self.worths[worths];
            let value = if has_dice { worths[0].clamp(-1.0, 1.0) } else { goal.back_up(worths) };
            keep(Sample { game, value: *later.insert(value) });
        }
    }
}
