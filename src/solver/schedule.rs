//! How the prover shares its time between the two sides and the two searches.
//!
//! There are two questions: whether the mover can force a win, and whether its opponent can. The
//! one that looks cheaper to prove is always worked on. While that side is clearly ahead, every node
//! goes to proving its win. Otherwise the search for a win and the search for a safe set take turns,
//! each twice as long as the last, so that whichever is right takes a fixed share of the time.

use super::Verdict;
use super::proof_number::SWITCH_RATIO;
use super::value::{MAX_COST, Value};
use super::worker::{NotExpanded, Worker};
use crate::game::successors;
use crate::search::Evaluator;
use crate::{Adversarial, Side};

/// A side whose cost is below this, about 600 points of advantage, is clearly ahead.
const AHEAD: f32 = 0.2;
/// No estimate comes near this cost; only repetition drives one so high. The search for a win is
/// then going round in circles, and gets no more turns.
const HOPELESS: f32 = 1e12;
/// The nodes in the first turn: few enough to waste no time, enough to finish a tiny game.
const FIRST_TURN: u64 = 256;
/// A search for a win ends early when its cost has grown this many times, so that a cost which is
/// only growing reaches [`HOPELESS`] in ten steps and is not allowed to overshoot it.
const MAX_GROWTH: f32 = 16.0;

/// The attempt to prove that one side wins the root.
#[derive(Clone, Copy)]
struct Attack {
    attacker: Side,
    value: Value,
    /// The successor that the root's mover prefers in this attempt.
    choice: usize,
}

/// What to do next for the cheaper attack.
enum Step {
    Finish,
    /// Its side is clearly ahead: seek its win until that is no longer so.
    PressOn,
    /// Seek its win for one turn.
    SeekWin,
    /// Seek a safe set against it for one turn.
    SeekSafeSet,
}

/// What a thread does.
pub(super) enum Role<'a> {
    /// Seeks wins and safe sets, and counts its passes for the latter.
    Lead { passes: &'a mut u32 },
    /// Seeks only wins, and returns when they are hopeless.
    #[cfg(feature = "std")]
    Helper,
}

pub(super) struct Schedule {
    /// The mover's attack, then its opponent's.
    attacks: [Attack; 2],
    turn_nodes: u64,
    /// The nodes that [`Step::SeekWin`] has had since the last search for a safe set.
    win_nodes: u64,
}

impl Schedule {
    pub fn new(mover: Side) -> Self {
        // The least cost there is, so that the root is expanded for both sides.
        let value = Value::Open(f32::MIN_POSITIVE);
        let attack = |attacker| Attack { attacker, value, choice: 0 };
        let attacks = [mover, mover.opponent()].map(attack);
        Self { attacks, turn_nodes: FIRST_TURN, win_nodes: 0 }
    }

    /// Works on `root` until one side's win is proved, both are disproved, or the budget or the
    /// memory runs out.
    pub fn run<G: Adversarial, E: Evaluator<G>>(
        &mut self,
        root: &G,
        worker: &mut Worker<'_, '_, G, E>,
        mut role: Role<'_>,
    ) {
        while !worker.meter.budget.is_stopped() {
            let cheaper =
                usize::from(self.attacks[1].value.order() < self.attacks[0].value.order());
            let Attack { attacker, value, .. } = self.attacks[cheaper];
            let (cost, rival_cost) = (value.cost(), self.attacks[1 - cheaper].value.cost());
            let (began, turn_nodes) = (worker.meter.budget.nodes(), self.turn_nodes);
            let mut seek_win = |ceiling: f32, nodes: u64| {
                let threshold = ceiling.min(rival_cost * SWITCH_RATIO);
                match worker.seek_win(root, attacker, threshold, began.saturating_add(nodes)) {
                    Err(NotExpanded::OutOfMemory) => Ok(Value::Open(MAX_COST)),
                    found => found,
                }
            };
            let found = match self.next_step(value) {
                Step::Finish => return,
                Step::PressOn => seek_win(AHEAD, u64::MAX),
                Step::SeekWin => {
                    let found = seek_win(MAX_GROWTH * cost, turn_nodes);
                    self.win_nodes += worker.meter.budget.nodes() - began;
                    found
                }
                Step::SeekSafeSet => {
                    (self.turn_nodes, self.win_nodes) = (turn_nodes.saturating_mul(2), 0);
                    let pause_at = began.saturating_add(turn_nodes);
                    match &mut role {
                        Role::Lead { passes } => {
                            worker.seek_safe_set(root, attacker, passes, pause_at)
                        }
                        #[cfg(feature = "std")]
                        Role::Helper if cost >= HOPELESS => return,
                        #[cfg(feature = "std")]
                        Role::Helper => continue,
                    }
                }
            };
            match found {
                Ok(value) => {
                    let choice = worker.path.root_choice;
                    self.attacks[cheaper] = Attack { attacker, value, choice };
                }
                // Neither search can go on in this memory.
                Err(NotExpanded::OutOfMemory) if cost >= HOPELESS => return,
                Err(_) => {}
            }
        }
    }

    fn next_step(&self, cheaper: Value) -> Step {
        match cheaper {
            // A win sorts first and a disproof last, so this is one win or two disproofs.
            Value::Proved(_) | Value::Disproved | Value::Visited(_) => Step::Finish,
            Value::Open(HOPELESS..) => Step::SeekSafeSet,
            Value::Open(_) if self.win_nodes >= self.turn_nodes => Step::SeekSafeSet,
            Value::Open(..AHEAD) => Step::PressOn,
            Value::Open(_) => Step::SeekWin,
        }
    }

    pub fn verdict<G: Adversarial>(&self, root: &G) -> Verdict<G::Move> {
        let [own, other] = self.attacks;
        let (verdict, choice): (fn(_) -> _, _) = match (own.value, other.value) {
            (Value::Proved(_), _) => (Verdict::Win, own.choice),
            (_, Value::Proved(_)) => (Verdict::Loss, other.choice),
            (Value::Disproved, Value::Disproved) => (Verdict::Draw, other.choice),
            _ => return Verdict::Unknown,
        };
        successors(root).nth(choice).map_or(Verdict::Unknown, |(mv, _)| verdict(mv))
    }
}
