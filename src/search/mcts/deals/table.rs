//! What moves have paid in the decisions near the root, in a hash table.
//!
//! A decision is filed under two keys. Its *line* is the moves since the root, which many deals
//! share. Its *view* is all that its player knows, which is exact but met less often. What a move
//! has paid on the line corrects the policy's opinion of it, and the view corrects that, each as far
//! as its visits allow.
//!
//! An entry may be lost to another key, and then counts as never met. Moves always come from the
//! game's own list, so a collision never gives an illegal one.

use core::hash::Hash;

use super::policy::luck;
use crate::float::sqrt;
use crate::search::mcts::hashing::{combine, number_of};
use crate::search::mcts::node::Node;

/// Most decisions are never met again, so one must be met this often before its moves are kept.
const FAMILIAR_VISITS: u32 = 3;
/// An advantage of this many standard deviations makes a move about three times as likely. It is
/// about how far apart good and poor moves lie.
const TEMPERATURE: f32 = 0.12;
/// What was thought of a move before counts for this many visits on the line, and in the view.
/// With fewer, a couple of lucky playouts overrule the policy.
const PRIOR_VISITS: [f32; 2] = [20.0, 15.0];
/// After this many visits a move's own mean is known to within the temperature, and its luck fades.
const COOLING_VISITS: f32 = 50.0;

/// The keys of a decision. It has no line where a player cannot see the others' moves, and no view
/// where those hardly ever recur.
#[derive(Clone, Copy, Default)]
pub(super) struct Keys {
    pub(super) line: Option<u64>,
    pub(super) view: Option<u64>,
}

/// How often something was met, and what it paid on average.
#[derive(Clone, Copy, Default)]
struct Tally {
    visits: u32,
    mean: f32,
}

/// What the table knows of one decision.
pub(super) struct Decision {
    /// The key and tally of its line, and of its view.
    levels: [(u64, Tally); 2],
}

impl Decision {
    /// Whether it has been met often enough for its moves to be worth looking up.
    pub(super) fn is_familiar(&self) -> bool {
        self.levels.iter().any(|(_, tally)| tally.visits >= FAMILIAR_VISITS)
    }

    pub(super) fn view_visits(&self) -> u32 {
        self.levels[1].1.visits
    }
}

/// How often views have lately been met again. With a whole hand of cards that is hardly ever, and
/// hashing them would take a third of the time.
#[derive(Clone, Copy)]
pub(super) struct Recurrence(f32);

impl Recurrence {
    /// Views get about 700 look-ups in which to begin to recur.
    pub(super) const NEW: Self = Self(12.0 * Self::LEAST);
    const LEAST: f32 = 0.004;
    /// The share is a mean over about 300 look-ups.
    const RATE: f32 = 0.0035;
    /// One deal in this many looks views up anyway, as a longer search may make them recur.
    const TRIAL_SHARE: u64 = 8;

    pub(super) fn is_worth_trying(self, deal: u64) -> bool {
        self.0 > Self::LEAST || deal % Self::TRIAL_SHARE == 0
    }

    pub(super) fn add(&mut self, decision: &Decision) {
        self.0 += (f32::from(decision.view_visits() > 0) - self.0) * Self::RATE;
    }
}

pub(super) struct Table<'a, Move>(pub(super) &'a mut [Node<Move>]);

impl<Move: Copy + Hash> Table<'_, Move> {
    #[inline]
    pub(super) fn look_up(&self, Keys { line, view }: Keys) -> Decision {
        let level =
            |key: Option<u64>| key.map_or_else(Default::default, |key| (key, self.get(key)));
        Decision { levels: [level(line), level(view)] }
    }

    /// The move whose advantage is highest when some luck is added, in proportion to how little is
    /// known of it (Thompson sampling). `deviation` is the spread of the mover's rewards.
    #[inline]
    pub(super) fn choose(
        &self,
        decision: &Decision,
        moves: impl Iterator<Item = Move>,
        preference: impl Fn(Move) -> f32,
        deviation: f32,
        seed: u64,
    ) -> Option<Move> {
        let temperature = TEMPERATURE * deviation;
        let scored = moves.map(|mv| {
            let number = number_of(&mv);
            let (mut advantage, mut tried) = (temperature * preference(mv), 0.0f32);
            for (&(key, usual), weight) in decision.levels.iter().zip(PRIOR_VISITS) {
                if usual.visits >= FAMILIAR_VISITS {
                    let own = self.get(combine(key, number));
                    let visits = own.visits as f32;
                    advantage += (own.mean - usual.mean - advantage) * visits / (visits + weight);
                    tried = tried.max(visits);
                }
            }
            (advantage + temperature * luck(seed, number) / sqrt(1.0 + tried / COOLING_VISITS), mv)
        });
        scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, mv)| mv)
    }

    /// Counts a visit to a decision, and to the move with the number `mv` if the table chose one.
    #[inline]
    pub(super) fn record(&mut self, keys: Keys, mv: Option<u64>, reward: f32) {
        for key in keys.line.into_iter().chain(keys.view) {
            self.add(key, reward);
            if let Some(mv) = mv {
                self.add(combine(key, mv), reward);
            }
        }
    }

    #[inline(always)]
    fn locate(&self, key: u64) -> (usize, u16) {
        ((((key >> 32) * self.0.len() as u64) >> 32) as usize, (key >> 16) as u16)
    }

    #[inline(always)]
    fn get(&self, key: u64) -> Tally {
        let (place, check) = self.locate(key);
        let node = self.0.get(place).filter(|node| node.check == check);
        node.map_or_else(Tally::default, |node| Tally {
            visits: node.visits,
            mean: node.mean.payoff,
        })
    }

    #[inline(always)]
    fn add(&mut self, key: u64, reward: f32) {
        let (place, check) = self.locate(key);
        let Some(node) = self.0.get_mut(place) else { return };
        if node.check != check {
            // An entry in use soon wins back what a passing key takes, and one left over does not.
            if node.visits > 1 {
                node.visits -= node.visits.div_ceil(8);
                return;
            }
            (node.check, node.visits, node.mean.payoff) = (check, 0, 0.0);
        }
        node.visits = node.visits.saturating_add(1);
        node.mean.payoff += (reward - node.mean.payoff) / node.visits as f32;
    }
}
