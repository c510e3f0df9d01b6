//! A trained evaluator that predicts the size of a proof.

mod features;
#[cfg(all(test, feature = "std"))]
mod learner;
mod network;
#[cfg(all(test, feature = "std"))]
mod training;

use features::Features;
use network::Network;

use crate::Newton;
use crate::search::{Estimate, Evaluator};

/// A network's value is 1 for a proof of one position, and falls evenly to 0 for one that, as a
/// tree, has 2 to this power. Transpositions make real proofs far smaller.
const DRAW_BITS: f32 = 64.0;

/// For boards of 4 to 8 rows. Lower boards borrow the first.
static FILES: [&[u8]; 5] = [
    include_bytes!("rows4.bin"),
    include_bytes!("rows5.bin"),
    include_bytes!("rows6.bin"),
    include_bytes!("rows7.bin"),
    include_bytes!("rows8.bin"),
];
static NETWORKS: [Network<'static>; 5] =
    [shipped(4), shipped(5), shipped(6), shipped(7), shipped(8)];

const fn shipped(rows: usize) -> Network<'static> {
    Network::new(Features { rows }, FILES[rows - 4]).expect("the file has the network's length")
}

/// The evaluator that steers a prover in Newton: a small neural network for each height of
/// board, trained by self-play to predict how large a proof will be.
///
/// It judges far better than [`Heuristic`](super::Heuristic) but is slower, and adds 2 MB to a
/// program that uses it. Its values may improve in any release.
///
/// ```
/// use threeply::search::Evaluator;
/// use threeply::{Newton, newton::Guide};
///
/// assert!(Guide.evaluate(&Newton::default()).get() > 0);
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Guide;

impl Evaluator<Newton> for Guide {
    fn evaluate(&self, game: &Newton) -> Estimate {
        let network = &NETWORKS[usize::from(game.rules().rows().saturating_sub(4))];
        Estimate::new((network.value(game.own, game.other) * DRAW_BITS * 100.0) as i32)
    }
}

impl Evaluator<Newton> for &Guide {
    #[inline]
    fn evaluate(&self, game: &Newton) -> Estimate {
        Guide.evaluate(game)
    }
}
