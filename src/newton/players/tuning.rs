//! What the examples `newton_tune` and `newton_book` make Newton's data with. It is not part of the
//! API; a [`Trainer`](crate::learn::Trainer) is the way to train a player of your own.

use alloc::vec::Vec;

use super::Guide;
use super::guide::{SHAPE, TITLE, TITLE_BYTES, factors::factors};
use super::heuristic::regression::Regression;
pub use super::heuristic::regression::Weights;
#[cfg(feature = "newton-book")]
pub use super::perfect::making::make_book;
use crate::learn::outlook::{Chance, Outlook};
use crate::learn::training::function::ValueFunction;
use crate::learn::training::learner::Learner;
use crate::learn::training::self_play::{SelfPlay, Settings};
use crate::learn::training::{self, session::Threads, survey::Survey};
use crate::learn::{Goal, Progress};
use crate::limits::Budget;
use crate::newton::Rules;
use crate::{Limits, Newton, Rng, Stop};

const SEED: u64 = 1;
/// Won games are shorter than this, and drawn ones teach nothing more by going on.
const PLY_LIMIT: u32 = 90;
/// The heights of the boards, game by game. Mostly the full board, but the weights serve them all.
const HEURISTIC_ROWS: [u8; 8] = [8, 8, 8, 8, 8, 7, 6, 5];
const GUIDE_ROWS: [u8; 24] =
    [8, 6, 8, 5, 8, 6, 8, 7, 8, 6, 5, 8, 5, 6, 8, 7, 8, 6, 5, 8, 7, 6, 8, 4];
/// About how many of the guide's rows a position selects.
const GUIDE_ACTIVE_ROWS: usize = 22;

/// Learns the weights of the heuristic, looking `depth` plies ahead for each move. A node of
/// `limits` is one game.
pub fn train_heuristic(
    depth: u8,
    limits: Limits<impl Stop>,
    progress: impl FnMut(Progress),
) -> Weights {
    let function = Regression::new(depth.saturating_sub(1));
    train(function, &HEURISTIC_ROWS, Goal::Winning, limits, progress).rounded
}

/// Learns the guide's network, and returns the file that the crate includes. A node of `limits` is
/// one game.
pub fn train_guide(limits: Limits<impl Stop>, progress: impl FnMut(Progress)) -> Vec<u8> {
    let weights =
        training::weights::Weights::random(SHAPE, GUIDE_ACTIVE_ROWS, &mut Rng::quick(SEED));
    let function = Learner::new(Guide, weights, factors(), Goal::SmallProofs);
    let trained = train(function, &GUIDE_ROWS, Goal::SmallProofs, limits, progress);
    [TITLE, &[0; TITLE_BYTES - TITLE.len()], trained.weights.network().bytes].concat()
}

fn train<F: ValueFunction<Newton>>(
    function: F,
    rows: &[u8],
    goal: Goal,
    mut limits: Limits<impl Stop>,
    mut progress: impl FnMut(Progress),
) -> F {
    let rules = rows.iter().filter_map(|&rows| Rules::new(rows).ok()).collect();
    let outlook = Outlook { goal, knows_views: false, chance: Chance::None };
    let settings =
        Settings { rules, outlook, is_goal_given: true, ply_limit: Some(PLY_LIMIT), reuse: 2 };
    let (self_play, report) =
        (SelfPlay::new(settings, Survey::NONE), &mut |report, _: &F, _: &mut Budget<'_>| {
            progress(report)
        });
    let trained =
        Threads::one().train((function, 0), &self_play, SEED, &mut limits.start(), report);
    trained.expect("Newton can be learnt").1
}
