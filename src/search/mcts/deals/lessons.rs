//! Learning from a simulation that has ended.

use super::policy::variety;
use super::seats::{QUICK_SEATS, Seat};
use super::simulation::{End, Progress, Reach, Simulation};
use crate::search::mcts::Playout;
use crate::search::mcts::reward::{Ranking, Reward};
use crate::{Aim, Payoff, Simulate};

/// A seat's usual reward is a mean over this many simulations, so it keeps up with the policy.
const USUAL_SIMULATIONS: f32 = 200.0;
/// A freak result teaches the policy no more than one of this many standard deviations.
const MOST_GAIN: f32 = 3.0;
/// The policy learns at full rate from playouts this short, and by the inverse square beyond.
const BRIEF_PLIES: f32 = 32.0;
/// Slower learning than this is not worth its time.
const LEAST_RATE: f32 = 0.16;
/// In card games nearly every choice is of a new move, and in Pig one in ten.
const LEAST_VARIETY: f32 = 0.5;

/// What a simulation paid one seat.
#[derive(Clone, Copy)]
struct Lesson<Player> {
    player: Player,
    /// The payoff, with its tie-break.
    reward: f32,
    /// How much more than usual that is, in standard deviations.
    gain: f32,
}

impl<G: Simulate, P: Payoff<G>, L: Playout<G>> Simulation<'_, '_, G, P, L> {
    /// Teaches the table, the policy and the estimator, and returns the viewer's reward. `deals`
    /// have been played so far.
    pub(super) fn learn(&mut self, at: &Progress<G>, end: End<G::Player>, deals: u32) -> Reward {
        let own = self.viewers_reward(at, end);
        let weight = self.knowledge.scale.tie_break_weight(deals);
        let mut lessons = [None::<Lesson<G::Player>>; QUICK_SEATS];
        let mut lesson = |this: &mut Self, seat: Seat<G::Player>| {
            let known = lessons[seat.index()].filter(|lesson| lesson.player == seat.player);
            *lessons[seat.index()].insert(known.unwrap_or_else(|| {
                let is_viewer = seat.player == this.deal.viewer.player;
                let reward = if is_viewer { own } else { this.reward(at, end, seat.player) };
                this.lesson(seat, reward.payoff + weight * reward.tie_break)
            }))
        };
        for index in 0..self.trail.visits.as_slice().len() {
            let (seat, (keys, mv)) = self.trail.visits.as_slice()[index];
            let reward = lesson(self, seat).reward;
            self.table.record(keys, mv, reward);
        }
        if let Some(rate) = self.policys_rate() {
            for index in 0..self.trail.choices.as_slice().len() {
                let (seat, choice) = self.trail.choices.as_slice()[index];
                let gain = lesson(self, seat).gain;
                self.knowledge.policy.learn(choice, rate * gain);
            }
        }
        own
    }

    /// How much the policy should learn from this simulation, if anything. It knows nothing of the
    /// position, so it only misleads where the same few moves come up again and again, or where a
    /// playout is so long that one move has little to do with the end.
    fn policys_rate(&mut self) -> Option<f32> {
        let knowledge = &mut *self.knowledge;
        let choices = self.trail.choices.as_slice().iter().map(|&(_, choice)| choice);
        knowledge.variety.add(variety(choices).filter(|_| self.reach != Reach::Estimate)?);
        knowledge.variety.fade_to(USUAL_SIMULATIONS);
        let brevity = (BRIEF_PLIES / knowledge.lengths.mean).min(1.0);
        Some(brevity * brevity)
            .filter(|&rate| rate > LEAST_RATE && knowledge.variety.mean > LEAST_VARIETY)
    }

    /// Also notes what the end says about the game.
    fn viewers_reward(&mut self, at: &Progress<G>, end: End<G::Player>) -> Reward {
        let viewer = self.deal.viewer.player;
        let (mut reward, knowledge) = (self.reward(at, end, viewer), &mut *self.knowledge);
        reward.tie_break += at.earnings.map_or(0.0, |earnings| earnings.total);
        match end {
            End::Over => {
                knowledge.scale.add(Ranking::of(self.deal.aim, &at.game, viewer), reward);
                knowledge.horizon.record(at.plies, true);
                if let Reach::Playout { teaches_estimator } = self.reach {
                    knowledge.lengths.add(at.plies as f32);
                    if teaches_estimator {
                        knowledge.estimator.learn(self.trail.snapshots.as_slice(), reward.payoff);
                    }
                }
            }
            End::CutOff => {
                knowledge.horizon.record(at.plies, false);
                return knowledge.scale.cut_off(reward.payoff);
            }
            End::Evaluated(_) if self.deal.aim == Some(Aim::Points) => {
                knowledge.scale.add(Ranking::Amount, reward);
            }
            End::Evaluated(_) | End::Estimated(_) => {}
        }
        // The estimator knows nothing of tie-breaks, so they would not compare with its estimates.
        if self.reach == Reach::Estimate { Reward { tie_break: 0.0, ..reward } } else { reward }
    }

    #[inline]
    fn reward(&self, at: &Progress<G>, end: End<G::Player>, player: G::Player) -> Reward {
        let (game, aim, viewer) = (&at.game, self.deal.aim, self.deal.viewer.player);
        let plain = |payoff| Reward { payoff, tie_break: 0.0 };
        let are_partners = |other| game.team(player) == game.team(other);
        let paid = |player| {
            Reward::of(Ranking::of(aim, game, player), self.job.payoff, game, player, at.plies)
        };
        match end {
            // The estimator speaks only for the viewer, so the other teams are taken to oppose it.
            End::Estimated(payoff) => plain(if are_partners(viewer) { payoff } else { -payoff }),
            End::Over if self.reach == Reach::Estimate && !are_partners(viewer) => {
                plain(-paid(viewer).payoff)
            }
            End::Over => paid(player),
            End::Evaluated(mover) => {
                let expected = self.job.playout.forecast(game, player).unwrap_or_else(|| {
                    let chance = self.job.playout.chance(game).unwrap_or(0.5);
                    let rivals = || self.knowledge.seats.teams(game).max(2) - 1;
                    if are_partners(mover) { chance } else { (1.0 - chance) / rivals() as f32 }
                });
                match aim {
                    Some(Aim::Points) => plain(expected),
                    _ => Reward::of_chance(expected, at.plies),
                }
            }
            End::CutOff if aim == Some(Aim::Result) => plain(0.0),
            End::CutOff => plain(self.job.payoff.payoff(game, player)),
        }
    }

    fn lesson(&mut self, seat: Seat<G::Player>, reward: f32) -> Lesson<G::Player> {
        let usual = &mut self.knowledge.usual_mut(self.reach)[seat.index()];
        usual.add(reward);
        usual.fade_to(USUAL_SIMULATIONS);
        let gain = ((reward - usual.mean) / usual.unit()).clamp(-MOST_GAIN, MOST_GAIN);
        Lesson { player: seat.player, reward, gain }
    }
}
