//! The random generator, and the draws that a seed fixes for good.

use core::convert::Infallible;
use core::fmt::{self, Debug};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng as _, SeedableRng, TryRng};

/// A seeded generator (ChaCha8). A seed gives the same secrets and the same
/// [`choose`](Rng::choose) results on every platform and in every release.
///
/// It implements the traits of `rand` 0.10, so it can be seeded from another generator and
/// offers all of `rand`'s methods. What those methods draw is up to `rand`, and may change with it.
///
/// ```
/// use rand::{RngExt, SeedableRng};
/// use threeply::Rng;
///
/// assert_eq!(Rng::new(7).choose(0..100), Rng::new(7).choose(0..100));
///
/// let mut unpredictable = Rng::from_rng(&mut rand::rng());
/// assert!(unpredictable.random_range(1..=6) <= 6);
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Rng(ChaCha8Rng);

impl Rng {
    /// The generator for a seed; the same as `rand`'s `seed_from_u64`.
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// Picks one of the items, each as likely as any other, or `None` if there are none.
    /// It reads them once and stores none.
    ///
    /// ```
    /// use threeply::{Adversarial, Newton, Rng};
    ///
    /// assert!(Rng::new(1).choose(Newton::default().legal_moves()).is_some());
    /// ```
    pub fn choose<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let mut items = items.into_iter();
        let mut chosen = items.next()?;
        for (seen, item) in (2..=u32::MAX).zip(items) {
            if self.below(seen) == 0 {
                chosen = item;
            }
        }
        Some(chosen)
    }

    /// A uniform number below `bound`, or 0 if `bound` is 0. Frozen: stored seeds depend on it.
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        // Rejecting the lowest 2^32 mod bound remainders leaves every result equally likely.
        let rejected = bound.wrapping_neg().checked_rem(bound).unwrap_or(0);
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            if product as u32 >= rejected {
                return (product >> 32) as u32;
            }
        }
    }
}

/// Shows no state, which would give away the next secret.
impl Debug for Rng {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Rng(..)")
    }
}

impl TryRng for Rng {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        self.0.try_next_u32()
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        self.0.try_next_u64()
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        self.0.try_fill_bytes(bytes)
    }
}

impl SeedableRng for Rng {
    type Seed = [u8; 32];

    fn from_seed(seed: Self::Seed) -> Self {
        Self(ChaCha8Rng::from_seed(seed))
    }
}
