//! The prover as its callers see it.

use core::fmt::{self, Debug, Display};

use super::leaves::Leaves;
use super::path::Path;
use super::schedule::{Role, Schedule};
use super::table::{Table, key_of};
use super::value::Value;
use super::worker::{Meter, Observer, Worker};
use super::{Progress, Report};
use crate::limits::Budget;
use crate::search::Evaluator;
use crate::{Adversarial, Limits, Side, Stop};

/// Half of this holds a line of about a hundred plies, and the other half 10,000 positions.
const MIN_MEMORY: usize = 256 << 10;
/// The line of play gets one part in this many of the memory, and the table gets the rest.
const PATH_SHARE: usize = 8;
/// Enough for a line of tens of thousands of plies, as a search for a safe set may follow.
const MAX_PATH_MEMORY: usize = 64 << 20;
/// The cache of leaves gets at most one part in this many, which the table hardly misses.
const LEAVES_SHARE: usize = 64;
/// Above this load, many buckets are full of old proofs and have no room for new work.
const CROWDED: f32 = 0.6;
/// A position that has had 2 to this power nodes, a good part of a second, is being resumed.
const RESUMED_LOG_NODES: u32 = 16;

/// Proves who wins any two-player game, in memory of a size that the caller fixes.
///
/// The evaluator only steers: a poor one costs time, never correctness. The prover takes every
/// 250 points of advantage, up to 6,400, to halve the size of a proof.
///
/// It remembers what it learns, so a second call goes on from where the first one stopped.
///
/// ```
/// use threeply::newton::{Guide, Rules};
/// use threeply::solver::{Prover, Verdict};
/// use threeply::{Limits, Newton};
///
/// let game = Newton::from_moves(Rules::default(), "1 3 1 4 1 4 1 2")?;
/// let mut prover = Prover::new(Guide, 1 << 20)?;
/// let report = prover.prove_within(&game, Limits::new().nodes(100_000), |_| {}).ok_or("game over")?;
/// assert_eq!(report.verdict(), Verdict::Win("1".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Prover<G: Adversarial, E> {
    pub(super) table: Table,
    pub(super) path: Path<G>,
    pub(super) leaves: Leaves,
    pub(super) evaluator: E,
    /// The safe-set passes that may have left visits in the table.
    pub(super) passes: u32,
    /// The threads beside the caller's, if there are any, and the function that starts them.
    #[cfg(feature = "std")]
    pub(super) helpers: Option<(usize, RunWithHelpers<G, E>)>,
}

/// A pointer, made where the game and the evaluator are known to be `Sync`, so that a prover with
/// one thread needs no such bound.
#[cfg(feature = "std")]
type RunWithHelpers<G, E> = fn(usize, &G, &mut Schedule, &mut Worker<'_, '_, G, E>, &mut u32);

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
        let path_bytes = (bytes / PATH_SHARE).clamp(MIN_MEMORY / 2, MAX_PATH_MEMORY);
        let leaves = Leaves::new(bytes / LEAVES_SHARE);
        Ok(Self {
            table: Table::new(bytes - path_bytes - leaves.bytes())
                .map_err(|_| MemoryError::Unavailable)?,
            path: Path::new(path_bytes),
            leaves,
            evaluator,
            passes: 0,
            #[cfg(feature = "std")]
            helpers: None,
        })
    }

    /// Works on `game` until it is decided or a limit is reached, and calls `progress` every few
    /// thousand nodes. `None` if the game is over.
    ///
    /// A node is the expansion of one position. A position with hundreds of moves counts as several,
    /// so that limits bound the time in any game. A proof has no fixed depth, and
    /// [`Limits::depth`] is ignored.
    ///
    /// With too little memory it may stop sooner, or never finish; set a limit if in doubt.
    pub fn prove_within(
        &mut self,
        game: &G,
        mut limits: Limits<impl Stop>,
        mut progress: impl FnMut(Progress),
    ) -> Option<Report<G::Move>> {
        self.run(game, limits.start(), &mut progress)
    }

    /// Forgets everything, so that the next result does not depend on earlier ones.
    pub fn clear(&mut self) {
        self.table.clear();
        self.leaves.clear();
        self.passes = 0;
    }

    fn run(
        &mut self,
        game: &G,
        mut budget: Budget<'_>,
        observer: Observer<'_>,
    ) -> Option<Report<G::Move>> {
        let mut schedule = Schedule::new(game.status().turn()?);
        self.make_room(game);
        let mut worker = Worker {
            table: &self.table,
            evaluator: &self.evaluator,
            path: &mut self.path,
            leaves: &mut self.leaves,
            meter: Meter::new(&mut budget, observer),
            claims: None,
        };
        #[cfg(feature = "std")]
        if let Some((helpers, run)) = self.helpers {
            run(helpers, game, &mut schedule, &mut worker, &mut self.passes);
        }
        // After helpers, this usually only reads their result from the table.
        schedule.run(game, &mut worker, Role::Lead { passes: &mut self.passes });
        Some(Report { verdict: schedule.verdict(game), nodes: budget.nodes() })
    }

    /// Old proofs outlast new work in the table, so a crowded one is emptied for a new problem.
    fn make_room(&mut self, game: &G) {
        let is_familiar = [Side::X, Side::O].into_iter().any(|side| {
            let entry = self.table.entry(key_of(game, side));
            entry.log_nodes() >= RESUMED_LOG_NODES
                || matches!(entry.value(), Some(Value::Proved(_)))
        });
        let passes_run_short = self.passes > Value::MAX_COUNT / 2;
        if passes_run_short || !is_familiar && self.table.load() > CROWDED {
            self.clear();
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
