//! The search for a model of a game with dice, secrets, or other than two players.
//!
//! Every move is first judged where it leads, on many deals. The best few are then *rolled out*:
//! the model plays on for everybody, each from its own view, and judges again. What that adds to
//! the first judgement is the move's *gain*. All moves meet the same deals, so most luck cancels.

use alloc::vec::Vec;

use super::chooser::Chooser;
use super::deals::{DIE_FACES, Spread};
use super::judge::Judge;
use crate::Rng;
use crate::learn::Describe;
use crate::learn::outlook::{Chance, Outlook, Values};
use crate::limits::Stopped;

/// Where moves are judged by rolls, they get this share of the search, or else this many sets of
/// deals. A rollout is then so dear that few fit.
const JUDGING_SHARE: f64 = 0.6;
const JUDGING_ROUNDS: u32 = 256;
/// The moves that are rolled out: with luck, and where one rollout each is enough.
const FINALISTS: usize = 4;
const CERTAIN_FINALISTS: usize = 8;
/// A gain counts as if this many more rollouts had found none, as a few are mostly luck.
const DOUBTING_ROLLOUTS: f64 = 8.0;
/// Where positions are cheap to judge, rollouts of this many decisions played far better than of one.
const QUICK_DECISIONS: u32 = 3;
/// Longer rollouts are noisier, so they grow by a decision only after this many, and then after four
/// times as many, and so on.
const ROLLOUTS_TO_DEEPEN: u32 = 256;

#[derive(Clone, Copy)]
struct Contender<Move> {
    mv: Move,
    /// The sums over every deal that has been finished.
    worths: f64,
    gains: f64,
    /// What the deal in hand adds, once every contender has met it.
    pending: f32,
}

#[derive(Clone)]
pub(super) struct Rollouts<G: Describe> {
    chooser: Chooser<G>,
    spread: Spread,
    deals: Vec<G>,
    contenders: Vec<Contender<G::Move>>,
    /// The deals that the contenders' worths come from, and the weight that their gains share.
    judged: f64,
    rolled_out: f64,
}

impl<G: Describe> Rollouts<G> {
    pub fn new() -> Self {
        let (spread, deals, contenders, judged, rolled_out) = Default::default();
        Self { chooser: Chooser::new(), spread, deals, contenders, judged, rolled_out }
    }

    /// The best move, and its worth if there was time to judge it.
    pub fn search(
        &mut self,
        judge: &mut Judge<'_, '_, impl Values<G>>,
        known: (&G::View, &G::Memory),
        rng: &mut Rng,
    ) -> Option<(G::Move, Option<f32>)> {
        // Only `random_move` is bound to know that a game is over.
        let random = G::random_move(known.0, rng)?;
        self.chooser.renew();
        self.contenders.clear();
        let untried = |mv| Contender { mv, worths: 0.0, gains: 0.0, pending: 0.0 };
        self.contenders.extend(G::list_moves(known.0).map(untried));
        rng.shuffle(&mut self.contenders);
        (self.judged, self.rolled_out) = (0.0, 1.0);
        // A search that is stopped still has a move.
        let _ =
            self.judge_all(judge, known, rng).and_then(|()| self.roll_out_best(judge, known, rng));
        self.keep_best(1);
        Some(match self.contenders.first().filter(|_| self.judged > 0.0) {
            Some(best) => (best.mv, Some(self.rating()(best) as f32)),
            None => (random, None),
        })
    }

    fn rating(&self) -> impl Fn(&Contender<G::Move>) -> f64 + use<G> {
        let (judged, rolled_out) = (self.judged.max(1.0), self.rolled_out);
        move |contender| contender.worths / judged + contender.gains / rolled_out
    }

    fn keep_best(&mut self, count: usize) {
        let rating = self.rating();
        self.contenders.sort_by(|a, b| rating(b).total_cmp(&rating(a)));
        self.contenders.truncate(count);
    }

    fn new_deals(&mut self, known: (&G::View, &G::Memory), count: u32, rng: &mut Rng) {
        self.spread.renew();
        self.spread.deal(known, count, rng, &mut self.deals);
    }

    /// Judges each move where it leads, with fewer and fewer in the running.
    fn judge_all(
        &mut self,
        judge: &mut Judge<'_, '_, impl Values<G>>,
        known: (&G::View, &G::Memory),
        rng: &mut Rng,
    ) -> Result<(), Stopped> {
        let (moves, rolls) = (self.contenders.len(), judge.outlook.chance == Chance::Rolled);
        for round in 1..=if rolls && moves > 1 { JUDGING_ROUNDS } else { 1 } {
            self.new_deals(known, if rolls { DIE_FACES } else { 1 }, rng);
            for index in 0..self.deals.len() {
                self.judge_on(judge, index)?;
            }
            let share = judge.budget.share_used() / JUDGING_SHARE;
            let done = share.max(f64::from(round) / f64::from(JUDGING_ROUNDS));
            self.keep_best(narrowed(moves, FINALISTS, if rolls { done } else { 0.0 }));
            if done >= 1.0 {
                break;
            }
        }
        Ok(())
    }

    /// If the first deal is not finished, the moves that it did not reach drop out.
    fn judge_on(
        &mut self,
        judge: &mut Judge<'_, '_, impl Values<G>>,
        deal: usize,
    ) -> Result<(), Stopped> {
        let deal = &self.deals[deal];
        let Some(player) = deal.status().turn() else { return Ok(()) };
        let mut reached = 0;
        let finished = self.contenders.iter_mut().try_for_each(|contender| {
            contender.pending = judge.worth_of_move(deal, player, contender.mv)?;
            reached += 1;
            Ok(())
        });
        if finished.is_ok() || self.judged == 0.0 {
            self.contenders.truncate(reached);
            self.contenders.iter_mut().for_each(|it| it.worths += f64::from(it.pending));
            self.judged += 1.0;
        }
        finished
    }

    fn roll_out_best(
        &mut self,
        judge: &mut Judge<'_, '_, impl Values<G>>,
        known: (&G::View, &G::Memory),
        rng: &mut Rng,
    ) -> Result<(), Stopped> {
        let Outlook { chance, knows_views, .. } = judge.outlook;
        let is_certain = judge.outlook.is_certain();
        self.keep_best(if is_certain { CERTAIN_FINALISTS } else { FINALISTS });
        let (moves, began) = (self.contenders.len(), judge.budget.share_used());
        let least = if chance == Chance::Foreseen && !knows_views { QUICK_DECISIONS } else { 1 };
        self.rolled_out = DOUBTING_ROLLOUTS;
        for round in (0..u32::MAX).take_while(|_| moves > 1) {
            judge.budget.spend_node()?;
            let decisions = match is_certain {
                true => 2u32.saturating_pow(round),
                false => least + (self.rolled_out as u32 / ROLLOUTS_TO_DEEPEN).isqrt(),
            };
            let depth = u32::from(judge.budget.max_depth()).saturating_sub(1).max(1);
            self.new_deals(known, if is_certain { 1 } else { DIE_FACES }, rng);
            for index in 0..self.deals.len() {
                let all_ended = self.roll_out_on(judge, index, decisions.min(depth), rng.bits())?;
                // Where nothing is left to chance, a longer rollout replaces a shorter one.
                let kept = if is_certain { 0.0 } else { 1.0 };
                self.contenders
                    .iter_mut()
                    .for_each(|it| it.gains = kept * it.gains + f64::from(it.pending));
                self.rolled_out = kept * self.rolled_out + 1.0;
                if is_certain && (all_ended || decisions >= depth) {
                    return Ok(());
                }
            }
            self.keep_best(narrowed(moves, 2, (judge.budget.share_used() - began) / (1.0 - began)));
        }
        Ok(())
    }

    /// Finds each contender's gain on one deal, and says whether every game came to its end.
    fn roll_out_on(
        &mut self,
        judge: &mut Judge<'_, '_, impl Values<G>>,
        deal: usize,
        decisions: u32,
        seed: u64,
    ) -> Result<bool, Stopped> {
        let mut all_ended = true;
        for at in 0..self.contenders.len() {
            let (game, mv) = (self.deals[deal].clone(), self.contenders[at].mv);
            let (gain, has_ended) = self.gain(judge, game, mv, decisions, seed)?;
            (self.contenders[at].pending, all_ended) = (gain, all_ended && has_ended);
        }
        Ok(all_ended)
    }

    /// How much better `mv` looks after so many more `decisions` that the model can judge for the
    /// mover, and whether the game ended before those.
    fn gain(
        &mut self,
        judge: &mut Judge<'_, '_, impl Values<G>>,
        mut game: G,
        mv: G::Move,
        mut decisions: u32,
        seed: u64,
    ) -> Result<(f32, bool), Stopped> {
        let Some(player) = game.status().turn() else { return Ok((0.0, true)) };
        let (rng, mut gain) = (&mut Rng::quick(seed), 0.0);
        let (mut mv, mut expected) = (mv, judge.worth_of_move(&game, player, mv)?);
        let mut was_judged = false;
        while game.play(mv).is_ok() {
            let Some(mover) = game.status().turn() else {
                return Ok((gain + judge.worth(&game, player)? - expected, true));
            };
            if was_judged && judge.outlook.chance == Chance::Rolled {
                // What the dice did is no gain.
                expected = judge.worth(&game, player)?;
            }
            let Some((best, worth)) = self.chooser.best(judge, &game, rng)? else { break };
            (mv, was_judged) = (best, mover == player || !judge.outlook.knows_views);
            if was_judged {
                let worth = Outlook::sign(&game, mover, player) * worth;
                (gain, expected, decisions) = (gain + worth - expected, worth, decisions - 1);
                if decisions == 0 {
                    return Ok((gain, false));
                }
            }
        }
        Ok((gain, true))
    }
}

/// How many are left of `from`, when the share `done` of the time for narrowing them to `to` is up.
fn narrowed(from: usize, to: usize, done: f64) -> usize {
    let kept = from as f64 * libm::pow(to as f64 / from as f64, done.min(1.0));
    (libm::round(kept) as usize).max(to)
}
