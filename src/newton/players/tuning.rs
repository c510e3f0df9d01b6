//! Learning weights for [`Heuristic`](super::Heuristic), from nothing.
//!
//! This is the recipe behind the `newton_tune` example. It uses the loop of a
//! [`Trainer`](crate::learn::Trainer), which is the way to train a player of your own.

use core::fmt::{self, Display};

use super::heuristic::features::{Features, LINE_KINDS, STACK_KINDS};
use super::heuristic::student::Regression;
use super::heuristic::weights::{LINES, STACKS};
use crate::learn::training::{Course, Crew, Survey};
use crate::learn::{Goal, Progress};
use crate::newton::Rules;
use crate::search::{Estimate, Evaluator};
use crate::{Limits, Newton, Side};

const SEED: u64 = 1;
/// Won games are shorter than this, and drawn ones teach nothing more by going on.
const PLY_LIMIT: usize = 90;
/// The heights of the boards, game by game. Mostly the full board, but the weights serve them all.
const ROWS: [u8; 8] = [8, 8, 8, 8, 8, 7, 6, 5];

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
    limits: Limits<impl FnMut() -> bool>,
    mut progress: impl FnMut(Progress),
) -> Weights {
    let student = Regression::new(depth.saturating_sub(1));
    let rules = ROWS.into_iter().filter_map(|rows| Rules::new(rows).ok()).collect();
    let course = Course { rules, goal: Goal::Winning, ply_limit: PLY_LIMIT, reuse: 2 };
    let survey = Survey { players: Side::ALL.into(), has_dice: false, mean_moves: 10 };
    let report = &mut |report, _: &Regression| progress(report);
    Crew::alone().train(student, &course, &survey, SEED, limits, report).1.rounded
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
