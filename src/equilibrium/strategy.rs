//! A strategy, played in place from its bytes.

use core::fmt::{self, Debug};

use super::fingerprint::Fingerprint;
use super::format::{CERTAIN, Header, Rows};
use super::improvise::improvise;
use super::name::{CoarseView, Name, Recall, Turn};
use super::{Bounds, StrategyError};
use crate::agent::Agent;
use crate::{Rng, Simulate};

/// The probability of each move in each view of `G`, read in place from `Bytes`.
///
/// It is an [`Agent`] for either seat, and needs no allocator. In a view that its solver never met,
/// it tries each move in a few imagined games and makes the best.
///
/// If the game's views forget what their player knew, the strategy remembers it. So give each seat
/// a clone, and call [`observe`](Agent::observe) and [`reset`](Agent::reset), as a match does.
///
/// ```standalone_crate
/// # mod kuhn { include!("../../examples/equilibrium/games/kuhn.rs"); }
/// # use kuhn::{Card, Kuhn, Move, View};
/// use threeply::equilibrium::Strategy;
///
/// static BYTES: &[u8] = include_bytes!("../../tests/fixtures/kuhn-v1.strategy");
///
/// let strategy = Strategy::<Kuhn>::new(BYTES, &())?;
/// let view = View { card: Card::Jack, moves: vec![Move::Check] };
/// let (_, bluffs) = strategy.probabilities(&view).unwrap().find(|&(mv, _)| mv == Move::Bet).unwrap();
/// assert!((bluffs - 1.0 / 3.0).abs() < 0.001);
/// # Ok::<(), threeply::equilibrium::StrategyError>(())
/// ```
pub struct Strategy<G: Simulate, Bytes = &'static [u8]> {
    pub(super) header: Header,
    pub(super) coarse: Option<CoarseView<G>>,
    bytes: Bytes,
    recall: Recall<G>,
    /// The turn's history, and the move chosen at it with its place in the list, until it is made.
    chosen: Option<(Name, G::Move, usize)>,
}

impl<G: Simulate, Bytes: AsRef<[u8]>> Strategy<G, Bytes> {
    /// Checks `bytes`, which may be borrowed or owned, and keeps them. It plays a few hundred quick
    /// games to check that they are for this game and these rules.
    ///
    /// # Errors
    ///
    /// They are not a strategy, are damaged, or are for another game or other rules.
    pub fn new(bytes: Bytes, rules: &G::Rules) -> Result<Self, StrategyError> {
        Self::open(bytes, rules, None)
    }

    /// As [`new`](Self::new), for a strategy that was solved over this `coarse` view.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new), or the coarse view is another.
    pub fn with_coarse_view(
        bytes: Bytes,
        rules: &G::Rules,
        coarse: CoarseView<G>,
    ) -> Result<Self, StrategyError> {
        Self::open(bytes, rules, Some(coarse))
    }

    fn open(
        bytes: Bytes,
        rules: &G::Rules,
        coarse: Option<CoarseView<G>>,
    ) -> Result<Self, StrategyError> {
        let header = Header::read(bytes.as_ref())?;
        Fingerprint::of::<G>(rules, coarse).check(header.fingerprint)?;
        Ok(Self::checked(header, coarse, bytes))
    }

    pub(super) fn checked(header: Header, coarse: Option<CoarseView<G>>, bytes: Bytes) -> Self {
        Self { header, coarse, bytes, recall: Recall::new(), chosen: None }
    }

    /// The bytes to save. Every later release reads them, on any platform.
    pub fn as_bytes(&self) -> &[u8] {
        self.bytes.as_ref()
    }

    /// How far from perfect it is, or `None` if it was found by sampling.
    pub fn bounds(&self) -> Option<Bounds> {
        self.header.bounds
    }

    /// How many iterations found it, over all its runs.
    pub fn iterations(&self) -> u64 {
        self.header.iterations
    }

    /// Each move with its probability, given the view of the player whose turn it is and what the
    /// strategy has observed of this game. It is `None` for a view that its solver never met.
    pub fn probabilities(&self, view: &G::View) -> Option<impl Iterator<Item = (G::Move, f64)>> {
        let moves = G::list_moves(view).count();
        let parts = self.parts(self.recall.turn(self.coarse, view, moves), moves)?;
        Some(G::list_moves(view).zip(parts.map(|parts| f64::from(parts) / f64::from(CERTAIN))))
    }

    pub(super) fn rows(&self) -> Rows<'_> {
        self.header.rows_of(self.as_bytes())
    }

    /// Each move's parts of [`CERTAIN`] at a turn with this many `moves`.
    pub(super) fn parts(&self, turn: Turn, moves: usize) -> Option<impl Iterator<Item = u32>> {
        let rows = self.rows();
        let row = rows.find(turn.history, moves).or_else(|| rows.find(turn.view, moves));
        let forced = (moves == 1).then_some(CERTAIN);
        let parts = row.into_iter().flat_map(move |row| rows.parts(row)).chain(forced);
        (row.is_some() || forced.is_some()).then_some(parts)
    }

    /// Draws a move by its place in the list, unless the turn was never met.
    pub(super) fn draw(&self, turn: Turn, moves: usize, rng: &mut Rng) -> Option<usize> {
        let mut parts = self.parts(turn, moves)?;
        let (drawn, mut passed) = (rng.below(CERTAIN), 0);
        parts.position(|parts| {
            passed += parts;
            drawn < passed
        })
    }
}

impl<G: Simulate, Bytes: AsRef<[u8]>> Agent<G> for Strategy<G, Bytes> {
    fn choose(&mut self, view: &G::View, rng: &mut Rng) -> Option<G::Move> {
        // A game may list moves even when it is over, but then has no random one.
        G::random_move(view, &mut Rng::quick(0))?;
        let moves = G::list_moves(view).count();
        let turn = self.recall.turn(self.coarse, view, moves);
        let index = match self.draw(turn, moves, rng) {
            Some(index) => index,
            None => improvise(self, view, &self.recall, turn),
        };
        let mv = G::list_moves(view).nth(index)?;
        self.chosen = Some((turn.history, mv, index));
        Some(mv)
    }

    fn observe(&mut self, mv: G::Move, feedback: &G::Feedback) {
        // After a move that it did not choose, no row has its history, and it goes by views alone.
        let lost = (Name::EMPTY, mv, usize::MAX);
        let (history, _, index) =
            self.chosen.take().filter(|chosen| chosen.1 == mv).unwrap_or(lost);
        self.recall.note(history, index, mv, feedback);
    }

    fn reset(&mut self) {
        (self.recall, self.chosen) = (Recall::new(), None);
    }
}

impl<G: Simulate, Bytes: Clone> Clone for Strategy<G, Bytes> {
    fn clone(&self) -> Self {
        Self { bytes: self.bytes.clone(), recall: self.recall.clone(), ..*self }
    }
}

impl<G: Simulate, Bytes> Debug for Strategy<G, Bytes> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Header { rows, iterations, bounds, .. } = &self.header;
        let mut strategy = f.debug_struct("Strategy");
        strategy.field("views", rows).field("iterations", iterations).field("bounds", bounds);
        strategy.finish_non_exhaustive()
    }
}
