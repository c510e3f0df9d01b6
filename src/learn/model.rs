//! A trained evaluator, read in place from its bytes.

use core::fmt::{self, Debug};
use core::marker::PhantomData;

use super::format::Header;
use super::network::{Active, Network};
use super::reader::Reader;
use super::{Describe, Goal, ModelError};
use crate::search::{Estimate, Evaluator};

/// A trained [`Evaluator`] for `G`, which reads its weights in place from `Bytes`.
///
/// It needs no allocator and no floating point, and gives the same estimates on every platform.
/// A reference to a model is an evaluator too, so searches and threads can share one.
///
/// ```standalone_crate
/// use threeply::learn::{Model, ModelError};
/// use threeply::newton::Rules;
/// use threeply::{Newton, search::Evaluator};
///
/// static BYTES: &[u8] = include_bytes!("../../tests/fixtures/newton-v1.model");
///
/// let model = Model::<Newton>::new(BYTES, &Rules::default())?;
/// let x_needs_one_more = Newton::from_moves(Rules::default(), "1 1 2 2 3 3 4 4")?;
/// assert!(model.evaluate(&x_needs_one_more).get() > 100);
///
/// let five_rows = Model::<Newton>::new(BYTES, &Rules::new(5)?);
/// assert_eq!(five_rows.unwrap_err(), ModelError::OtherRules);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Model<G, Bytes = &'static [u8]> {
    pub(super) header: Header,
    bytes: Bytes,
    game: PhantomData<fn(&G)>,
}

impl<G: Describe, Bytes: AsRef<[u8]>> Model<G, Bytes> {
    /// Checks `bytes`, which may be borrowed or owned, and keeps them.
    ///
    /// # Errors
    ///
    /// They are not a model, are damaged, or were trained for another game or other rules.
    pub fn new(bytes: Bytes, rules: &G::Rules) -> Result<Self, ModelError> {
        let header = Header::read::<G>(bytes.as_ref(), rules)?;
        Ok(Self::checked(header, bytes))
    }

    pub(super) fn checked(header: Header, bytes: Bytes) -> Self {
        Self { header, bytes, game: PhantomData }
    }

    /// The bytes to save. Every later release reads them.
    pub fn as_bytes(&self) -> &[u8] {
        self.bytes.as_ref()
    }

    /// How many games it has played in training, over all its runs.
    pub fn games(&self) -> u64 {
        self.header.games
    }

    /// What its estimates mean.
    pub fn goal(&self) -> Goal {
        self.header.goal
    }
}

impl<G: Describe, Bytes: AsRef<[u8]>> Evaluator<G> for Model<G, Bytes> {
    #[inline]
    fn evaluate(&self, game: &G) -> Estimate {
        let (header, bytes) = (&self.header, self.as_bytes());
        let mut active = Active::new();
        Reader::of(header, bytes).read(|description| game.describe(description), &mut active);
        let network = Network { shape: header.shape, bytes: &bytes[header.network_at()..] };
        network.estimate(&active, header.goal.points())
    }
}

impl<G: Describe, Bytes: AsRef<[u8]>> Evaluator<G> for &Model<G, Bytes> {
    #[inline]
    fn evaluate(&self, game: &G) -> Estimate {
        (**self).evaluate(game)
    }
}

impl<G, Bytes: Clone> Clone for Model<G, Bytes> {
    fn clone(&self) -> Self {
        Self { header: self.header, bytes: self.bytes.clone(), game: PhantomData }
    }
}

impl<G, Bytes: Copy> Copy for Model<G, Bytes> {}

impl<G, Bytes> Debug for Model<G, Bytes> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Header { games, goal, tuples, shape, .. } = &self.header;
        let mut model = f.debug_struct("Model");
        model.field("bytes", &self.header.bytes()).field("games", games).field("goal", goal);
        model.field("tuples", tuples).field("width", &(shape.width as usize));
        model.finish_non_exhaustive()
    }
}
