//! A trained evaluator, read in place from its bytes.

use core::fmt::{self, Debug};
use core::marker::PhantomData;

use super::describe::describe_for;
use super::format::Header;
use super::network::{Active, Network, OUTPUT_SCALE};
use super::outlook::{Chance, Outlook, Values};
use super::reader::Reader;
use super::{Describe, Goal, ModelError};
use crate::Aim;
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

    #[cfg(feature = "workbench")]
    pub(crate) fn favours_monte_carlo(&self) -> bool {
        self.header.favours_monte_carlo
    }

    #[inline]
    pub(super) fn outlook(&self) -> Outlook {
        let Header { goal, knows_views, chance, .. } = self.header;
        Outlook { goal, knows_views, chance }
    }

    /// The network, and the rows that `game` selects in it.
    #[inline(always)]
    fn read(&self, game: &G, viewer: Option<G::Player>, active: &mut Active) -> Network<'_> {
        let (header, bytes) = (&self.header, self.as_bytes());
        Reader::of(header, bytes).read(|it| describe_for(game, viewer, it), active);
        Network { shape: header.shape, bytes: &bytes[header.network_at()..] }
    }
}

impl<G: Describe, Bytes: AsRef<[u8]>> Values<G> for Model<G, Bytes> {
    #[inline]
    fn value(&self, game: &G, viewer: Option<G::Player>) -> f32 {
        let (Header { goal, unit_log2, .. }, mut active) = (self.header, Active::new());
        let output = self.read(game, viewer, &mut active).output(&active);
        let value = goal.bounded(goal.value(output as f32 / OUTPUT_SCALE as f32));
        libm::scalbnf(value, unit_log2.into())
    }
}

impl<G: Describe, Bytes: AsRef<[u8]>> Evaluator<G> for Model<G, Bytes> {
    #[inline]
    fn evaluate(&self, game: &G) -> Estimate {
        if self.header.goal == Goal::Points || self.header.chance == Chance::Foreseen {
            return self.estimate_by_worth(game);
        }
        let viewer = self.header.knows_views.then(|| game.status().turn()).flatten();
        let mut active = Active::new();
        self.read(game, viewer, &mut active).estimate(&active, self.header.goal.points())
    }

    fn aim(&self) -> Aim {
        if self.header.goal == Goal::Points { Aim::Points } else { Aim::Result }
    }

    #[inline]
    fn forecast(&self, game: &G, player: G::Player) -> Option<f32> {
        let outlook = Some(self.outlook()).filter(|it| it.goal != Goal::SmallProofs)?;
        Some(outlook.goal.payoff(outlook.worth_of_any(self, game, player)))
    }
}

impl<G: Describe, Bytes: AsRef<[u8]>> Model<G, Bytes> {
    /// For points, that is by how much the mover should end ahead of the best other team, in
    /// parts of the model's unit.
    #[inline(never)]
    fn estimate_by_worth(&self, game: &G) -> Estimate {
        let Some(mover) = game.status().turn() else { return Estimate::default() };
        let worth = |player| self.outlook().worth_of_any(self, game, player);
        if self.header.goal != Goal::Points {
            return Estimate::new((100.0 * 2.0 * libm::atanhf(worth(mover))) as i32);
        }
        let rivals = game.players().filter(|&other| game.team(other) != game.team(mover));
        let lead = worth(mover) - rivals.map(worth).reduce(f32::max).unwrap_or(0.0);
        let units = libm::scalbnf(lead, -i32::from(self.header.unit_log2));
        Estimate::new((units * Goal::Points.points() as f32) as i32)
    }
}

impl<G: Describe, Bytes: AsRef<[u8]>> Evaluator<G> for &Model<G, Bytes> {
    crate::search::evaluator_methods!(G);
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
