//! What a game with dice, secrets or more players must add to be searched.

use core::hash::Hash;

use super::{Adversarial, Game, Rng};

/// A game in which a player can imagine the whole position from its view.
///
/// Every [`Adversarial`] game has this trait already.
pub trait Simulate: Game<View: Hash> {
    /// What a player knows beyond its view; usually `()`.
    type Memory: Clone + Default + Hash;

    /// A position that gives this view to the player whose turn it is. All that the player cannot
    /// know is drawn afresh: cards, a secret, future dice.
    fn imagine(view: &Self::View, memory: &Self::Memory, rng: &mut Rng) -> Option<Self>;

    /// The legal moves of the player whose turn it is, given that player's view.
    fn list_moves(view: &Self::View) -> impl Iterator<Item = Self::Move>;
}

impl<G: Adversarial> Simulate for G {
    type Memory = ();

    #[inline]
    fn imagine(view: &Self, (): &(), _: &mut Rng) -> Option<Self> {
        Some(view.clone())
    }

    #[inline]
    fn list_moves(view: &Self) -> impl Iterator<Item = Self::Move> {
        view.legal_moves()
    }
}
