//! The prover, and how it shares its time between the two sides and the two searches.

use core::fmt::{self, Debug, Display};
use core::ops::ControlFlow;

use super::budget::{Budget, Progress};
use super::cheapest::PATIENCE;
use super::path::{Attack, Path, key_of};
use super::standing::Standing;
use super::survival::Pass;
use super::table::Table;
use super::{Report, Verdict};
use crate::game::successors;
use crate::search::Evaluator;
use crate::{Adversarial, Side};

const MIN_MEMORY: usize = 256 << 10;
const MAX_PATH_MEMORY: usize = 64 << 20;
/// A draw is looked for only while neither side's cost is below this, 600 points of advantage.
const DOUBTFUL: f32 = 0.2;
/// Above this cost, only the survival search is worth running.
const HOPELESS: f32 = 1e12;
/// Work of 2 to this power on a position is worth keeping a crowded table for.
const WORTH_KEEPING: u32 = 16;

/// Proves who wins any two-player game, in memory of a size that the caller fixes.
///
/// The evaluator only steers: a poor one costs time, never correctness. The prover takes every
/// 250 points of advantage, up to 6,400, to halve the size of a proof.
///
/// It remembers what it learns, so a second call goes on from where the first one stopped.
///
/// ```
/// use core::ops::ControlFlow;
/// use threeply::newton::{Guide, Rules};
/// use threeply::solver::{Prover, Verdict};
/// use threeply::Newton;
///
/// let game = Newton::from_moves(Rules::default(), "1 3 1 4 1 4 1 2")?;
/// let mut prover = Prover::new(Guide, 1 << 20)?;
/// let report = prover.prove(&game, 100_000, |_| ControlFlow::Continue(())).unwrap();
/// assert_eq!(report.verdict(), Verdict::Win("1".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Prover<G: Adversarial, E> {
    pub(super) table: Table,
    path: Path<G>,
    evaluator: E,
    passes: u32,
}

/// Where one side's attack on the root stands.
#[derive(Clone, Copy)]
struct Front {
    attacker: Side,
    standing: Standing,
    /// The successor that the root's mover prefers against this attack, or for it.
    choice: usize,
}

impl<G: Adversarial, E: Evaluator<G>> Prover<G, E> {
    /// A prover that uses at most `bytes` of memory. It keeps a position in 13 bytes.
    ///
    /// # Errors
    ///
    /// `bytes` is under 256 KiB, or more than can be allocated.
    pub fn new(evaluator: E, bytes: usize) -> Result<Self, MemoryError> {
        if bytes < MIN_MEMORY {
            return Err(MemoryError::TooLittle);
        }
        let path_bytes = (bytes / 8).clamp(MIN_MEMORY / 2, MAX_PATH_MEMORY);
        let table = Table::new(bytes - path_bytes).map_err(|_| MemoryError::Unavailable)?;
        Ok(Self { table, path: Path::new(path_bytes), evaluator, passes: 0 })
    }

    /// Works on `game` until it is decided, `max_nodes` positions have been expanded, or
    /// `progress`, which is called every 4,096 nodes, breaks. `None` if the game is over.
    ///
    /// With too little memory it may stop sooner, or never finish; set a limit if in doubt.
    pub fn prove(
        &mut self,
        game: &G,
        max_nodes: u64,
        mut progress: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Option<Report<G::Move>> {
        let mover = game.status().turn()?;
        self.make_room(game);
        let mut budget = Budget::new(max_nodes, &mut progress);
        let [own, other] = self.decide(game, mover, &mut budget);
        let with_move = |front: Front, verdict: fn(_) -> _| {
            successors(game).nth(front.choice).map_or(Verdict::Unknown, |(mv, _)| verdict(mv))
        };
        let verdict = match (own.standing, other.standing) {
            (Standing::Won(_), _) => with_move(own, Verdict::Win),
            (_, Standing::Won(_)) => with_move(other, Verdict::Loss),
            (Standing::Failed, Standing::Failed) => with_move(other, Verdict::Draw),
            _ => Verdict::Unknown,
        };
        Some(Report { verdict, nodes: budget.nodes() })
    }

    /// Forgets everything, so that the next result does not depend on earlier ones.
    pub fn clear(&mut self) {
        self.table.clear();
        self.passes = 0;
    }

    /// Whether the table holds a win for the side to move.
    #[cfg(feature = "newton-book")]
    pub(crate) fn has_proved(&self, game: &G) -> bool {
        let standing = game.status().turn().and_then(|mover| self.table.get(key_of(game, mover)));
        matches!(standing, Some(Standing::Won(_)))
    }

    /// Old proofs outlast new work in the table, so a crowded one is emptied for a new problem.
    fn make_room(&mut self, game: &G) {
        let familiar = [Side::X, Side::O].into_iter().any(|side| {
            let entry = self.table.entry(key_of(game, side));
            entry.effort() >= WORTH_KEEPING || matches!(entry.standing(), Some(Standing::Won(_)))
        });
        if !familiar && self.table.load() > 0.6 {
            self.clear();
        }
    }

    /// Runs the mover's attack and its opponent's, the cheaper first, until one wins or both fail.
    fn decide(&mut self, game: &G, mover: Side, budget: &mut Budget<'_>) -> [Front; 2] {
        // The least cost there is, so that each side's root is expanded at least once.
        let unseen = Standing::Open(f32::MIN_POSITIVE);
        let mut fronts = [mover, mover.opponent()].map(|attacker| Front {
            attacker,
            standing: unseen,
            choice: 0,
        });
        // The two searches take turns, each twice as long as its last.
        let (mut turn_nodes, mut doubtful_nodes) = (256, 0);
        loop {
            let [own, other] = &mut fronts;
            let (front, rival) = if own.standing.order() <= other.standing.order() {
                (own, other)
            } else {
                (other, own)
            };
            let Standing::Open(cost) = front.standing else { return fronts };
            if budget.is_spent() {
                return fronts;
            }
            budget.allow(turn_nodes);
            if doubtful_nodes >= turn_nodes || cost >= HOPELESS {
                self.look_for_draw(game, front, budget);
                if cost >= HOPELESS && self.path.is_full() {
                    // Neither search can go on in this memory.
                    return fronts;
                }
                (turn_nodes, doubtful_nodes) = (turn_nodes.saturating_mul(2), 0);
                continue;
            }
            let mut ceiling = 16.0 * cost;
            if cost < DOUBTFUL {
                budget.allow(u64::MAX);
                ceiling = DOUBTFUL;
            }
            let (threshold, before) =
                (ceiling.min(rival.standing.cost() * PATIENCE), budget.nodes());
            let (table, evaluator) = (&mut self.table, &self.evaluator);
            let mut attack = Attack { attacker: front.attacker, table, evaluator };
            front.standing = attack.search(game, threshold, &mut self.path, budget);
            front.choice = self.path.root_choice;
            doubtful_nodes += if cost < DOUBTFUL { 0 } else { budget.nodes() - before };
        }
    }

    fn look_for_draw(&mut self, game: &G, front: &mut Front, budget: &mut Budget<'_>) {
        loop {
            if self.passes == Standing::MAX_COUNT {
                self.clear();
            }
            self.passes += 1;
            let (table, evaluator) = (&mut self.table, &self.evaluator);
            let mut attack = Attack { attacker: front.attacker, table, evaluator };
            match attack.survive(game, self.passes, &mut self.path, budget) {
                Pass::Decided(standing) => {
                    return (front.standing, front.choice) = (standing, self.path.root_choice);
                }
                Pass::Unsettled => {}
                Pass::Abandoned => return,
            }
        }
    }
}

impl<G: Adversarial, E> Debug for Prover<G, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Prover").field("load", &self.table.load()).finish_non_exhaustive()
    }
}

/// Why a [`Prover`] cannot have the memory asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MemoryError {
    /// It needs at least 256 KiB.
    TooLittle,
    /// The allocator refused.
    Unavailable,
}

impl Display for MemoryError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TooLittle => "the prover needs at least 256 KiB of memory",
            Self::Unavailable => "that much memory cannot be allocated",
        })
    }
}

impl core::error::Error for MemoryError {}
