//! The random generator, and the draws that a seed fixes for good.

use core::convert::Infallible;
use core::fmt::{self, Debug};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng as _, SeedableRng, TryRng};

#[cfg(feature = "std")]
use super::script;

/// A seeded generator (ChaCha8). A seed gives the same secrets and the same results of
/// [`pick`](Rng::pick), [`choose`](Rng::choose) and [`shuffle`](Rng::shuffle), on every platform and
/// in every release.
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
pub struct Rng(Source);

#[derive(Clone, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "there may be no allocator to box it")]
enum Source {
    ChaCha(ChaCha8Rng),
    /// For simulations, which draw millions of numbers and start afresh thousands of times.
    Quick(SplitMix),
    /// For listing every way that the draws can fall.
    #[cfg(feature = "std")]
    Scripted(SplitMix),
}

impl Rng {
    /// The generator for a seed; the same as `rand`'s `seed_from_u64`.
    pub fn new(seed: u64) -> Self {
        Self(Source::ChaCha(ChaCha8Rng::seed_from_u64(seed)))
    }

    /// A generator that costs nothing to start and little to run, but keeps no secret.
    #[inline]
    pub(crate) const fn quick(seed: u64) -> Self {
        Self(Source::Quick(SplitMix(seed)))
    }

    /// A generator whose draws are answered by [`script::follow`].
    #[cfg(feature = "std")]
    pub(crate) const fn scripted() -> Self {
        Self(Source::Scripted(script::ticket(0, 0)))
    }

    /// Picks one of the items, each as likely as any other, or `None` if there are none.
    ///
    /// It is several times faster than [`choose`](Rng::choose), and fastest when the iterator knows
    /// its length. A seed gives the same picks on every platform and in every release. They depend
    /// on whether [`size_hint`](Iterator::size_hint) is exact, as well as on the items.
    ///
    /// ```
    /// use threeply::{Adversarial, Newton, Rng};
    ///
    /// assert!(Rng::new(1).pick(Newton::default().legal_moves()).is_some());
    /// assert_eq!(Rng::new(1).pick(5..6), Some(5));
    /// ```
    #[inline(always)]
    pub fn pick<T: Copy>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let mut items = items.into_iter();
        let (least, most) = items.size_hint();
        match u32::try_from(least) {
            Ok(count) if most == Some(least) => items.nth(self.below(count) as usize),
            _ => self.pick_in_batches(items),
        }
    }

    /// Draws once for each batch of items, where `choose` draws once for each item.
    #[inline]
    fn pick_in_batches<T: Copy>(&mut self, mut items: impl Iterator<Item = T>) -> Option<T> {
        // Enough for the moves of most positions, and still cheap to fill. Frozen: saved games and
        // strategy files depend on it.
        const BATCH: usize = 16;
        let mut picked = items.next()?;
        let (mut batch, mut earlier) = ([picked; BATCH], 1u32);
        loop {
            let mut len = 0;
            for (place, item) in batch.iter_mut().zip(&mut items) {
                (*place, len) = (item, len + 1);
            }
            earlier = earlier.saturating_add(len as u32);
            picked = *batch[..len].get(self.below(earlier) as usize).unwrap_or(&picked);
            if len < BATCH {
                return Some(picked);
            }
        }
    }

    /// Puts the items in a random order, as for a deck of cards. A seed gives the same order on
    /// every platform and in every release.
    ///
    /// ```
    /// let mut deck: Vec<u8> = (0..52).collect();
    /// threeply::Rng::new(1).shuffle(&mut deck);
    /// assert!(!deck.is_sorted());
    /// ```
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for count in (2..=u32::try_from(items.len()).unwrap_or(u32::MAX)).rev() {
            items.swap(count as usize - 1, self.below(count) as usize);
        }
    }

    /// Sixty-four random bits.
    #[inline]
    pub(crate) fn bits(&mut self) -> u64 {
        match &mut self.0 {
            Source::Quick(source) => source.next(),
            other => other.bits(),
        }
    }

    /// The state of a new set of dice.
    #[inline]
    pub(super) fn dice_state(&mut self) -> SplitMix {
        match &mut self.0 {
            Source::Quick(source) => SplitMix(source.next()),
            other => other.dice_state(),
        }
    }

    /// Thirty-two random bits, which are to become a number below `bound` if there is one.
    #[inline]
    fn half_bits(&mut self, bound: Option<u32>) -> u32 {
        match &mut self.0 {
            Source::Quick(source) => source.next() as u32,
            other => other.half_bits(bound),
        }
    }

    /// Picks one of the items, each as likely as any other, or `None` if there are none.
    /// It reads them once and stores none. Where speed matters, use [`pick`](Rng::pick).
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
    #[inline(always)]
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        below(bound, || self.half_bits(Some(bound)))
    }
}

/// Only a quick source is inlined. The whole cipher would take 2.5 KB of flash at every draw.
impl Source {
    #[inline(never)]
    fn bits(&mut self) -> u64 {
        match self {
            Self::ChaCha(source) => source.next_u64(),
            Self::Quick(source) => source.next(),
            #[cfg(feature = "std")]
            Self::Scripted(ticket) => script::raw_bits(ticket),
        }
    }

    #[inline(never)]
    fn dice_state(&mut self) -> SplitMix {
        #[cfg(feature = "std")]
        if let Self::Scripted(ticket) = self {
            return script::new_dice(ticket);
        }
        SplitMix(self.bits())
    }

    #[inline(never)]
    #[cfg_attr(not(feature = "std"), expect(unused_variables, reason = "only a script needs it"))]
    fn half_bits(&mut self, bound: Option<u32>) -> u32 {
        match self {
            Self::ChaCha(source) => source.next_u32(),
            Self::Quick(source) => source.next() as u32,
            #[cfg(feature = "std")]
            Self::Scripted(ticket) => match bound {
                Some(bound) => script::bits_below(ticket, bound),
                None => script::raw_bits(ticket) as u32,
            },
        }
    }
}

/// A uniform number below `bound` from uniform `bits`, by Lemire's method. Frozen.
#[inline(always)]
pub(super) fn below(bound: u32, mut bits: impl FnMut() -> u32) -> u32 {
    loop {
        let product = u64::from(bits()) * u64::from(bound);
        // Rejecting the lowest 2^32 mod bound remainders leaves every result equally likely.
        // Those are all below `bound`, so the first test nearly always saves the division.
        if product as u32 >= bound || product as u32 >= bound.wrapping_neg() % bound {
            return (product >> 32) as u32;
        }
    }
}

/// The SplitMix64 generator of Steele, Lea and Flood. Frozen: recorded dice depend on it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct SplitMix(pub(super) u64);

impl SplitMix {
    #[inline]
    pub(super) fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let bits = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ bits >> 31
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
        Ok(self.half_bits(None))
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(self.bits())
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        match &mut self.0 {
            Source::ChaCha(source) => source.fill_bytes(bytes),
            Source::Quick(source) => bytes.fill_with(|| source.next() as u8),
            #[cfg(feature = "std")]
            Source::Scripted(ticket) => bytes.fill_with(|| script::raw_bits(ticket) as u8),
        }
        Ok(())
    }
}

impl SeedableRng for Rng {
    type Seed = [u8; 32];

    fn from_seed(seed: Self::Seed) -> Self {
        Self(Source::ChaCha(ChaCha8Rng::from_seed(seed)))
    }
}
