//! What a game with dice, secrets or more players must add to be searched.

use core::hash::Hash;

use super::{Adversarial, Game, Rng};

/// A game in which a player can imagine the whole position from its view. That is all that
/// [`Mcts`](crate::search::Mcts) needs to play it.
///
/// Every [`Adversarial`] game has this trait already. Implement it for a game with dice, hidden
/// cards, or any other number of players than two.
///
/// # Laws
///
/// - An imagined position has the same player to move, and gives that player the same view.
/// - A view and a memory hold nothing that their player cannot know, such as [`Dice`](super::Dice).
/// - [`list_moves`](Simulate::list_moves) lists every legal move or none, always in one order.
/// - [`sample_move`](Simulate::sample_move) is legal in every position that gives the view.
///
/// # Examples
///
/// Roll a die as often as you dare: a one loses, and a total of 10 wins.
///
/// ```
/// use threeply::{Dice, Game, Limits, Outcome, Rng, Simulate, Solo, Status, search::Mcts};
///
/// #[derive(Clone)]
/// struct Dare {
///     total: Option<u32>,
///     dice: Dice,
/// }
///
/// impl Game for Dare {
///     /// The total, and not the dice.
///     type View = Option<u32>;
///     /// The number of sides on the die.
///     type Move = u32;
///     // ...
/// #   type Rules = ();
/// #   type Player = Solo;
/// #   type Feedback = ();
/// #   type Error = std::fmt::Error;
/// #   fn start(_: &(), rng: &mut Rng) -> Self { Self { total: Some(0), dice: Dice::new(rng) } }
/// #   fn status(&self) -> Status<Solo> {
/// #       match self.total {
/// #           None => Status::Over(Outcome::Loss(Solo)),
/// #           Some(10..) => Status::Over(Outcome::Win(Solo)),
/// #           Some(_) => Status::Turn(Solo),
/// #       }
/// #   }
/// #   fn view(&self, _: Solo) -> Option<u32> { self.total }
/// #   fn play(&mut self, sides: u32) -> Result<(), std::fmt::Error> {
/// #       let total = self.total.filter(|&total| total < 10).ok_or(std::fmt::Error)?;
/// #       self.total = Some(self.dice.roll(sides)).filter(|&pips| pips > 1).map(|pips| total + pips);
/// #       Ok(())
/// #   }
/// #   fn random_move(total: &Option<u32>, rng: &mut Rng) -> Option<u32> {
/// #       total.filter(|&total| total < 10).and(rng.pick([4, 20]))
/// #   }
/// }
///
/// impl Simulate for Dare {
///     type Memory = ();
///
///     fn imagine(&total: &Option<u32>, _: &(), rng: &mut Rng) -> Option<Self> {
///         Some(Self { total, dice: Dice::new(rng) })
///     }
///
///     fn list_moves(_: &Option<u32>) -> impl Iterator<Item = u32> {
///         [4, 20].into_iter()
///     }
/// }
///
/// let report = Mcts::<Dare>::new().search(&Some(0), Limits::new().nodes(1000), &mut Rng::new(1));
/// assert_eq!(report.unwrap().best_move(), 20);
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` must implement `Simulate` to be searched",
    note = "a game with dice, secrets or other than two players implements `Simulate`",
    note = "a two-player game with no chance and nothing hidden implements `Adversarial` instead"
)]
pub trait Simulate: Game<View: Hash> {
    /// What a player knows beyond its view, such as earlier feedback; usually `()`.
    type Memory: Clone + Default + Hash;

    /// A position that gives this view to the player whose turn it is. All that the player cannot
    /// know is drawn afresh: cards, a secret, future dice. It is `None` if none can be found.
    fn imagine(view: &Self::View, memory: &Self::Memory, rng: &mut Rng) -> Option<Self>;

    /// The legal moves, given the view of the player whose turn it is.
    ///
    /// A search asks only about unfinished games. One with too many moves to list leaves the
    /// default, which lists none, and a search then draws candidates from [`sample_move`](Simulate::sample_move).
    fn list_moves(view: &Self::View) -> impl Iterator<Item = Self::Move> {
        let _ = view;
        core::iter::empty()
    }

    /// Draws a legal move that is worth trying. By default it is any [`Game::random_move`].
    #[inline]
    fn sample_move(view: &Self::View, memory: &Self::Memory, rng: &mut Rng) -> Option<Self::Move> {
        let _ = memory;
        Self::random_move(view, rng)
    }

    /// Adds the player's own move, and the feedback that it got, to the player's memory.
    #[inline]
    fn remember(memory: &mut Self::Memory, mv: Self::Move, feedback: &Self::Feedback) {
        let _ = (memory, mv, feedback);
    }

    /// Does any slow work that lets [`imagine`](Simulate::imagine) be quick. It is called before
    /// each search, and must return soon after `stop` returns true. By default it does nothing.
    fn prepare(
        view: &Self::View,
        memory: &mut Self::Memory,
        rng: &mut Rng,
        stop: &mut dyn FnMut() -> bool,
    ) {
        let _ = (view, memory, rng, stop);
    }

    /// Lets generic code use all that [`Adversarial`] offers, where the game has it.
    #[doc(hidden)]
    #[inline]
    fn route<R: Route<Self>>(route: R) -> R::Output {
        route.other()
    }
}

/// How often `imagine` is asked for one deal. If it fails half the time, one deal in 65,536 is
/// left out.
const DEAL_ATTEMPTS: usize = 16;

/// An [imagined](Simulate::imagine) position, even from a game that finds one only now and then.
#[inline]
pub(crate) fn find_deal<G: Simulate>(
    view: &G::View,
    memory: &G::Memory,
    rng: &mut Rng,
) -> Option<G> {
    (0..DEAL_ATTEMPTS).find_map(|_| G::imagine(view, memory, rng))
}

/// Work that is done one way for an [`Adversarial`] game, and another way for any other.
/// It cannot be named outside the crate, so no game can override [`Simulate::route`].
pub trait Route<G: Game> {
    type Output;

    fn adversarial(self) -> Self::Output
    where
        G: Adversarial;

    fn other(self) -> Self::Output;
}

/// Whether `G` is [`Adversarial`], and so has no chance and hides nothing.
#[cfg(feature = "alloc")]
#[inline]
pub(crate) fn is_adversarial<G: Simulate>() -> bool {
    struct Ask;

    impl<G: Game> Route<G> for Ask {
        type Output = bool;

        fn adversarial(self) -> bool {
            true
        }

        fn other(self) -> bool {
            false
        }
    }

    G::route(Ask)
}

// Otherwise the compiler would tell a dice game to implement `Adversarial`.
#[diagnostic::do_not_recommend]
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

    #[inline]
    fn sample_move(view: &Self, (): &(), rng: &mut Rng) -> Option<Self::Move> {
        rng.pick(view.legal_moves())
    }

    #[inline]
    fn route<R: Route<Self>>(route: R) -> R::Output {
        route.adversarial()
    }
}
