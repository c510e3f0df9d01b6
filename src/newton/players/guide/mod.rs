//! A trained evaluator that predicts the size of a proof.

#[cfg(feature = "_regenerate")]
pub(super) mod factors;
mod features;

use crate::Newton;
use crate::learn::Goal;
use crate::learn::network::{Active, Network, Shape, Width};
use crate::search::{Estimate, Evaluator};

pub(super) const SHAPE: Shape = Shape { rows: features::ROWS, width: Width::Wide };

/// The file begins with this, padded with zeros to a cache line.
#[cfg(feature = "_regenerate")]
pub(super) const TITLE: &[u8] = b"threeply guide\n";
pub(super) const TITLE_BYTES: usize = 64;

/// Each row then takes two cache lines and not three.
#[repr(align(64))]
struct Aligned([u8; TITLE_BYTES + SHAPE.bytes()]);

/// Written by `newton_tune --guide`.
static BYTES: Aligned = Aligned(*include_bytes!("network.bin"));

/// The evaluator that steers a prover in Newton: a small neural network, trained by self-play to
/// predict how large a proof will be.
///
/// It judges far better than [`Heuristic`](super::Heuristic) but is slower, and adds 0.85 MB to a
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
        let mut active = Active::new();
        features::select(game, &mut active);
        Network { shape: SHAPE, bytes: &BYTES.0[TITLE_BYTES..] }
            .estimate(&active, Goal::SmallProofs.points())
    }
}

impl Evaluator<Newton> for &Guide {
    #[inline]
    fn evaluate(&self, game: &Newton) -> Estimate {
        Guide.evaluate(game)
    }
}

#[cfg(feature = "_regenerate")]
impl crate::learn::training::learner::Inputs<Newton> for Guide {
    /// The network reads the mirror image itself.
    fn orientations(&self) -> u32 {
        1
    }

    #[inline]
    fn select(&self, game: &Newton, _: Option<crate::Side>, _: u32, active: &mut Active) {
        features::select(game, active);
    }
}
