//! An agent that is lent to a match, or a way to make as many as it needs.

#[cfg(feature = "alloc")]
use alloc::{boxed::Box, vec::Vec};

use super::{Agent, KeyOf};
use crate::Game;

/// One side of a [`Match`](super::Match): `&mut agent`, or with `alloc` a closure `|| agent`.
///
/// A closure makes an agent for each thread and for each partner in a team. A lent agent keeps the
/// match on the caller's thread. If it has several seats, it is [`reset`](Agent::reset) as it passes
/// from one to another, so that no seat learns another's secrets.
///
/// The compiler works out `Kind`, which only tells the two forms apart.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot play in a match of `{G}`",
    note = "give `&mut agent`, or a closure that makes the agent: `|| agent`"
)]
pub trait Entrant<G: Game, Kind> {
    #[doc(hidden)]
    fn enter<'a>(&'a mut self) -> Contestant<'a, G>
    where
        Kind: 'a;
}

/// An unsized agent cannot be made `dyn` by generic code, so each kind has its own impl.
macro_rules! lend {
    ($([$($sized:ident)?] $agent:ty),*) => {$(
        impl<G: Game $(, $sized: Agent<G>)?> Entrant<G, ()> for &mut $agent {
            fn enter<'a>(&'a mut self) -> Contestant<'a, G>
            where
                (): 'a,
            {
                Contestant::Lent(None, *self)
            }
        }
    )*};
}

lend!([A] A, [] (dyn Agent<G> + '_), [] (dyn Agent<G> + Send + '_));

#[cfg(feature = "alloc")]
impl<G: Game, A: Agent<G>, F: Fn() -> A + Sync> Entrant<G, (A,)> for F {
    fn enter<'a>(&'a mut self) -> Contestant<'a, G>
    where
        (A,): 'a,
    {
        Contestant::made_by(self)
    }
}

/// A closure that makes agents.
#[cfg(feature = "alloc")]
pub trait Maker<'a, G>: Sync {
    fn make(&self) -> Box<dyn Agent<G> + 'a>;
}

#[cfg(feature = "alloc")]
impl<'a, G: Game, A: Agent<G> + 'a, F: Fn() -> A + Sync> Maker<'a, G> for F {
    fn make(&self) -> Box<dyn Agent<G> + 'a> {
        Box::new(self())
    }
}

/// Lets a stored maker be lent for less than its whole life.
#[cfg(feature = "alloc")]
impl<'a: 'b, 'b, G: Game> Maker<'b, G> for Box<dyn Maker<'a, G> + 'a> {
    fn make(&self) -> Box<dyn Agent<G> + 'b> {
        (**self).make()
    }
}

#[cfg(feature = "alloc")]
type Seated<'a, G> = (Option<<G as Game>::Player>, Box<dyn Agent<G> + 'a>);

/// An entrant's agents on one thread, each with the player whose game it has been following.
#[expect(missing_debug_implementations, reason = "it cannot be named outside the crate")]
pub enum Contestant<'a, G: Game> {
    Lent(Option<G::Player>, &'a mut dyn Agent<G>),
    #[cfg(feature = "alloc")]
    Made(&'a dyn Maker<'a, G>, Vec<Seated<'a, G>>),
}

impl<'a, G: Game> Contestant<'a, G> {
    #[cfg(feature = "alloc")]
    pub(crate) fn made_by(maker: &'a dyn Maker<'a, G>) -> Self {
        Self::Made(maker, Vec::new())
    }

    pub(crate) fn position_key(&mut self) -> KeyOf<G> {
        match self {
            Self::Lent(_, agent) => agent.position_key(),
            #[cfg(feature = "alloc")]
            Self::Made(maker, agents) => {
                agents.extend(agents.is_empty().then(|| (None, maker.make())));
                agents[0].1.position_key()
            }
        }
    }

    /// Frees every seat, ready for a new game.
    pub(crate) fn leave(&mut self) {
        match self {
            Self::Lent(seat, _) => *seat = None,
            #[cfg(feature = "alloc")]
            Self::Made(_, agents) => agents.iter_mut().for_each(|(seat, _)| *seat = None),
        }
    }

    /// The agent that moves for `player`, which knows nothing of any other seat or game.
    pub(crate) fn agent(&mut self, player: G::Player) -> &mut dyn Agent<G> {
        let (seat, agent): (_, &mut dyn Agent<G>) = match self {
            Self::Lent(seat, agent) => (seat, *agent),
            #[cfg(feature = "alloc")]
            Self::Made(maker, agents) => {
                // Seats are taken in order, so the player's own comes before any that is free.
                let found = agents.iter().position(|(seat, _)| seat.is_none_or(|p| p == player));
                let index = found.unwrap_or_else(|| {
                    agents.push((None, maker.make()));
                    agents.len() - 1
                });
                let (seat, agent) = &mut agents[index];
                (seat, &mut **agent)
            }
        };
        if seat.replace(player) != Some(player) {
            agent.reset();
        }
        agent
    }
}
