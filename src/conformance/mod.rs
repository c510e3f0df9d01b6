//! Checks that a game keeps the laws of the traits. Needs the `alloc` feature.
//!
//! Call it from one `#[test]`:
//!
//! ```
//! use threeply::{Newton, conformance::Conformance};
//!
//! Conformance::<Newton>::new(Default::default()).check_adversarial().unwrap();
//! ```
//!
//! A [`Violation`] names the broken [`Law`], and gives a seed and the moves that show it.
#![cfg(feature = "alloc")]

mod adversarial_laws;
mod explore;
mod game_laws;
mod hint_laws;
mod player_laws;
mod shrink;
mod simulate_laws;
mod violation;

use alloc::vec::Vec;

pub use violation::{Law, Violation};

use crate::game::Route;
use crate::record::{Record, Recordable};
use crate::{Adversarial, Game, Key, Simulate};

/// A seeded test of a game. It plays random games, and in each position tries moves met in other
/// positions, legal or not. A panic in the game is not caught.
///
/// ```
/// use threeply::bulls_cows::{BullsCows, Move, Rules};
/// use threeply::conformance::Conformance;
///
/// let kit = Conformance::<BullsCows>::new(Rules::MASTERMIND)
///     .playouts(10)
///     .also_try([Move::GiveUp, "9 9".parse()?]);
/// kit.check()?;
/// kit.check_records()?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Conformance<G: Game> {
    rules: G::Rules,
    playouts: u32,
    ply_limit: u32,
    seed: u64,
    extra_moves: Vec<G::Move>,
    is_endless: bool,
    is_same: fn(&G, &G) -> bool,
    is_same_feedback: fn(&G::Feedback, &G::Feedback) -> bool,
}

impl<G: Game> Conformance<G> {
    /// A test of 100 playouts from seed 0.
    pub fn new(rules: G::Rules) -> Self
    where
        G: PartialEq + Game<Feedback: PartialEq>,
    {
        Self::comparing(rules, G::eq, G::Feedback::eq)
    }

    /// The same for a game that is not `PartialEq`. Positions count as equal if every player has
    /// the same view of them, so a fault in what nobody sees, or in feedback, can be missed.
    pub fn by_views(rules: G::Rules) -> Self
    where
        G: Simulate,
    {
        let look_alike = |one: &G, other: &G| {
            let mut viewers = one.players().chain(one.status().turn());
            one.status() == other.status()
                && viewers.all(|player| Key::of(&one.view(player)) == Key::of(&other.view(player)))
        };
        Self::comparing(rules, look_alike, |_, _| true)
    }

    fn comparing(
        rules: G::Rules,
        is_same: fn(&G, &G) -> bool,
        is_same_feedback: fn(&G::Feedback, &G::Feedback) -> bool,
    ) -> Self {
        Self {
            rules,
            playouts: 100,
            ply_limit: 200,
            seed: 0,
            extra_moves: Vec::new(),
            is_endless: false,
            is_same,
            is_same_feedback,
        }
    }

    /// Sets the number of random games. There is always at least one.
    pub fn playouts(self, playouts: u32) -> Self {
        Self { playouts: playouts.max(1), ..self }
    }

    /// Sets how many plies of each game are all checked: 200 by default. The game is then played on
    /// to its end, and checked there and now and then on the way.
    pub fn ply_limit(self, ply_limit: u32) -> Self {
        Self { ply_limit, ..self }
    }

    /// Says that random play cannot be expected to finish this game. Playouts then stop at the
    /// [`ply_limit`](Self::ply_limit), and [`Law::SomeGameEnds`] is waived.
    pub fn endless(self) -> Self {
        Self { is_endless: true, ..self }
    }

    /// Sets the seed of the first playout. Each later one has the next number.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Adds moves to try in every position. Give it those that [`Game::random_move`] never draws,
    /// such as resigning or a move off the board.
    pub fn also_try(mut self, moves: impl IntoIterator<Item = G::Move>) -> Self {
        self.extra_moves.extend(moves);
        self
    }

    /// Checks the laws of [`Game`].
    ///
    /// # Errors
    ///
    /// The first broken law.
    pub fn check(&self) -> Result<(), Violation<G>> {
        self.explore(&mut |visit| game_laws::check(visit).and_then(|()| player_laws::check(visit)))
    }

    /// Checks the laws of [`Game`] and of [`Adversarial`], with any provided methods that the game
    /// overrides.
    ///
    /// # Errors
    ///
    /// The first broken law.
    pub fn check_adversarial(&self) -> Result<(), Violation<G>>
    where
        G: Adversarial,
    {
        self.check()?;
        let mut keys = adversarial_laws::Keys::new();
        self.explore(&mut |visit| adversarial_laws::check(visit).and_then(|()| keys.check(visit)))?;
        let mut hints = hint_laws::Hints::new();
        self.explore(&mut |visit| hints.check(visit.position))
    }

    /// Checks the laws of [`Game`] and of [`Simulate`]. Two views count as the same if they hash
    /// alike.
    ///
    /// # Errors
    ///
    /// The first broken law.
    ///
    /// ```
    /// use threeply::bulls_cows::{BullsCows, Rules};
    /// use threeply::conformance::Conformance;
    ///
    /// Conformance::<BullsCows>::new(Rules::MASTERMIND).playouts(3).ply_limit(10).check_simulate()?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn check_simulate(&self) -> Result<(), Violation<G>>
    where
        G: Simulate,
    {
        self.check()?;
        self.explore(&mut simulate_laws::check)
    }

    /// Checks the laws of [`Adversarial`] if the game has that trait, and otherwise those of
    /// [`Simulate`], for generic code that does not know which.
    ///
    /// # Errors
    ///
    /// The first broken law.
    pub fn check_all(&self) -> Result<(), Violation<G>>
    where
        G: Simulate,
    {
        G::route(CheckAll(self))
    }

    /// Checks that starts and moves survive being saved in a [`Record`] and loaded.
    ///
    /// # Errors
    ///
    /// One does not, which breaks [`Law::RecordsLoad`].
    pub fn check_records(&self) -> Result<(), Violation<G>>
    where
        G: Recordable + PartialEq,
    {
        self.explore(&mut |visit| {
            let mut record = Record::new(visit.start.clone());
            let replays = visit.moves.iter().all(|&mv| record.play(mv).is_ok());
            let loaded = record.to_text().and_then(|text| text.parse());
            violation::require(replays && loaded == Ok(record), Law::RecordsLoad, None)
        })
    }
}

struct CheckAll<'a, G: Game>(&'a Conformance<G>);

impl<G: Simulate> Route<G> for CheckAll<'_, G> {
    type Output = Result<(), Violation<G>>;

    fn adversarial(self) -> Self::Output
    where
        G: Adversarial,
    {
        self.0.check_adversarial()
    }

    fn other(self) -> Self::Output {
        self.0.check_simulate()
    }
}
