//! Learning the weights of [`Heuristic`](super::Heuristic) and [`Guide`] again, from nothing.
//!
//! These are the recipes behind the `newton_tune` example. They use the loop of a
//! [`Trainer`](crate::learn::Trainer), which is the way to train a player of your own.

use alloc::vec::Vec;
use core::fmt::{self, Display};

use super::Guide;
use super::guide::{SHAPE, TITLE, TITLE_BYTES, factors::factors};
use super::heuristic::features::{Features, LINE_KINDS, STACK_KINDS};
use super::heuristic::student::Regression;
use super::heuristic::weights::{LINES, STACKS};
use crate::learn::training::{self, Course, Crew, Learner, Student, Survey};
use crate::learn::{Goal, Progress};
use crate::newton::Rules;
use crate::search::{Estimate, Evaluator};
use crate::{Limits, Newton, Rng, Side, Stop};

const SEED: u64 = 1;
/// Won games are shorter than this, and drawn ones teach nothing more by going on.
const PLY_LIMIT: usize = 90;
/// The heights of the boards, game by game. Mostly the full board, but the weights serve them all.
const HEURISTIC_ROWS: [u8; 8] = [8, 8, 8, 8, 8, 7, 6, 5];
const GUIDE_ROWS: [u8; 24] =
    [8, 6, 8, 5, 8, 6, 8, 7, 8, 6, 5, 8, 5, 6, 8, 7, 8, 6, 5, 8, 7, 6, 8, 4];
/// About how many of the guide's rows a position selects.
const GUIDE_ACTIVE_ROWS: usize = 22;

/// Learns the weights of the heuristic, looking `depth` plies ahead for each move. A node of
/// `limits` is one game.
///
/// ```
/// use threeply::{Limits, newton::tuning};
///
/// let weights = tuning::train_heuristic(1, Limits::new().nodes(100), |_| {});
/// assert!(weights.to_string().contains("pub const LINES"));
/// ```
pub fn train_heuristic(
    depth: u8,
    limits: Limits<impl Stop>,
    progress: impl FnMut(Progress),
) -> Weights {
    let student = Regression::new(depth.saturating_sub(1));
    train(student, &HEURISTIC_ROWS, Goal::Winning, limits, progress).rounded
}

/// Learns the guide's network, and returns the file that the crate includes. A node of `limits` is
/// one game.
pub fn train_guide(limits: Limits<impl Stop>, progress: impl FnMut(Progress)) -> Vec<u8> {
    let weights = training::Weights::random(SHAPE, GUIDE_ACTIVE_ROWS, &mut Rng::quick(SEED));
    let student = Learner::new(Guide, weights, factors(), Goal::SmallProofs);
    let trained = train(student, &GUIDE_ROWS, Goal::SmallProofs, limits, progress);
    [TITLE, &[0; TITLE_BYTES - TITLE.len()], trained.weights.network().bytes].concat()
}

fn train<S: Student<Newton>>(
    student: S,
    rows: &[u8],
    goal: Goal,
    limits: Limits<impl Stop>,
    mut progress: impl FnMut(Progress),
) -> S {
    let rules = rows.iter().filter_map(|&rows| Rules::new(rows).ok()).collect();
    let course = Course { rules, goal, ply_limit: PLY_LIMIT, reuse: 2 };
    let survey = Survey { players: Side::ALL.into(), has_dice: false, mean_moves: 10 };
    Crew::alone()
        .train(student, &course, &survey, SEED, limits, &mut |report, _| progress(report))
        .1
}

/// Weights for the heuristic. They evaluate as it would, and display as its Rust source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights {
    pub(super) lines: [i16; LINE_KINDS],
    pub(super) stacks: [i8; STACK_KINDS],
}

impl Weights {
    /// The weights that [`Heuristic`](super::Heuristic) has.
    pub fn shipped() -> Self {
        Self { lines: LINES, stacks: STACKS }
    }

    /// The points for each kind of line. The kinds may change in any release.
    pub fn lines(&self) -> &[i16] {
        &self.lines
    }

    /// A quarter of the points for each stack of pieces. Their order may change in any release.
    pub fn stacks(&self) -> &[i8] {
        &self.stacks
    }
}

impl Evaluator<Newton> for Weights {
    #[inline]
    fn evaluate(&self, game: &Newton) -> Estimate {
        let features = Features::of(game.own, game.other, game.drop_cells());
        Estimate::new(features.weigh(&self.lines, &self.stacks))
    }
}

impl Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "//! Printed by `cargo run --release --example newton_tune`. Do not edit.\n")?;
        writeln!(
            f,
            "#[rustfmt::skip]\npub const LINES: [i16; {LINE_KINDS}] = {:?};\n",
            self.lines
        )?;
        writeln!(f, "#[rustfmt::skip]\npub static STACKS: [i8; {STACK_KINDS}] = [")?;
        for row in self.stacks.chunks(16) {
            f.write_str("   ")?;
            row.iter().try_for_each(|weight| write!(f, "{weight:4},"))?;
            writeln!(f)?;
        }
        writeln!(f, "];")
    }
}
