//! Monte Carlo tree search: an opponent for any game, from its rules alone.
//!
//! [`Mcts`] plays many quick games from the present position, and spends more and more of them on
//! the moves that do well. It is shown only a player's view, so it cannot cheat.
//!
//! ```
//! use threeply::{Limits, Newton, Rng, search::Mcts};
//!
//! let mut search = Mcts::<Newton>::new();
//! let report = search.search(&Newton::default(), Limits::new().nodes(1000), &mut Rng::new(1));
//! println!("play {}", report.unwrap().best_move());
//! for candidate in search.moves() {
//!     println!("{}: {:.2} after {} visits", candidate.mv, candidate.value, candidate.visits);
//! }
//! ```

mod candidate;
mod deals;
mod decide;
mod hashing;
mod horizon;
mod node;
mod playout;
mod report;
mod reward;
mod statistics;
#[cfg(feature = "std")]
mod threads;
mod tree;
mod worker;

#[cfg(feature = "alloc")]
use alloc::{vec, vec::Vec};
use core::fmt::{self, Debug};

pub use node::Node;
pub use playout::{Evaluated, ForChances, Playout, Policy};
pub use report::{MoveReport, Report, Solved};

use super::Evaluator;
use crate::limits::Budget;
use crate::{Aim, ForAim, Limits, Payoff, Rng, Simulate, Stop};
use candidate::Candidate;
#[cfg(feature = "alloc")]
pub(crate) use horizon::Horizon;
use worker::{Job, Worker};

/// What a depth limit allows for each ply, if no other limit would end the search.
const SIMULATIONS_PER_PLY: u64 = 1000;

/// Monte Carlo tree search for the game `G`, with the payoff `P`, the playouts `L` and the
/// memory `T`.
///
/// It plays any [`Simulate`] game, and never allocates while it searches. Keep one for a whole
/// game: each search builds on the last.
///
/// In an [`Adversarial`](crate::Adversarial) game that it plays for wins, it proves wins and losses
/// as it goes. Under any limit and with any memory, it takes a win in one ply and avoids a loss in
/// two if it can. In a game with secrets it does not bluff, nor guard against a bluff.
///
/// ```
/// use threeply::bulls_cows::{BullsCows, Rules};
/// use threeply::{Game, Limits, Rng, Solo, search::Mcts};
///
/// let mut rng = Rng::new(1);
/// let (mut game, mut search) = (BullsCows::start(&Rules::default(), &mut rng), Mcts::<BullsCows>::new());
/// while let Some(report) = search.search(&game.view(Solo), Limits::new().nodes(100), &mut rng) {
///     let feedback = game.play(report.best_move())?;
///     search.observe(report.best_move(), &feedback);
/// }
/// # Ok::<(), threeply::bulls_cows::MoveError>(())
/// ```
#[derive(Clone)]
pub struct Mcts<
    G: Simulate,
    P = ForAim,
    L = (),
    #[cfg(feature = "alloc")] T = Vec<Node<<G as crate::Game>::Move>>,
    #[cfg(not(feature = "alloc"))] T = (),
> {
    payoff: P,
    playout: L,
    nodes: T,
    memory: G::Memory,
    worker: Worker<G>,
    #[cfg(feature = "std")]
    helpers: threads::Helpers<G>,
}

#[cfg(feature = "alloc")]
impl<G: Simulate> Mcts<G> {
    /// A search that plays for the game's [`aim`](crate::Game::aim), and owns 262,144 nodes:
    /// about 11 MiB.
    pub fn new() -> Self {
        Self::with_empty_nodes(vec![Node::EMPTY; 1 << 18])
    }
}

#[cfg(feature = "alloc")]
impl<G: Simulate> Default for Mcts<G> {
    fn default() -> Self {
        Self::new()
    }
}

impl<G: Simulate, T: AsRef<[Node<G::Move>]> + AsMut<[Node<G::Move>]>> Mcts<G, ForAim, (), T> {
    /// A search whose memory is `nodes`: a borrowed slice, an array or a `Vec`, of any length.
    /// When they are full it frees the least useful. It needs at least twice as many as a position
    /// has moves, and with fewer may play at random.
    ///
    /// ```
    /// use threeply::search::mcts::{Mcts, Node};
    /// use threeply::{Limits, Newton, Rng};
    ///
    /// let mut search = Mcts::<Newton, _, _, _>::with_nodes([Node::EMPTY; 256]);
    /// assert!(search.search(&Newton::default(), Limits::new().nodes(1000), &mut Rng::new(1)).is_some());
    /// ```
    pub fn with_nodes(mut nodes: T) -> Self {
        nodes.as_mut().fill(Node::EMPTY);
        Self::with_empty_nodes(nodes)
    }

    fn with_empty_nodes(nodes: T) -> Self {
        Self {
            payoff: ForAim,
            playout: (),
            nodes,
            memory: G::Memory::default(),
            worker: Worker::new(),
            #[cfg(feature = "std")]
            helpers: threads::Helpers::none(),
        }
    }
}

impl<G: Simulate, P, L, T: AsMut<[Node<G::Move>]>> Mcts<G, P, L, T> {
    /// Plays for `payoff`, such as [`ForPoints`](crate::ForPoints). Every player in a simulation is
    /// taken to play for its own payoff.
    ///
    /// ```
    /// use threeply::{Newton, Side, search::Mcts};
    ///
    /// let hoarder = Mcts::new().payoff(|end: &Newton, side: Side| end.pieces(side).len() as f32);
    /// # let _: &Mcts<Newton, _> = &hoarder;
    /// ```
    ///
    /// An [`evaluator`](Self::evaluator) brings its own aim, so it cannot be mixed with this:
    ///
    /// ```compile_fail,E0277
    /// use threeply::{ForPoints, Newton, newton::Heuristic, search::Mcts};
    ///
    /// let mixed = Mcts::<Newton>::new().evaluator(Heuristic).payoff(ForPoints);
    /// ```
    pub fn payoff<Q: Payoff<G> + Sync>(self, payoff: Q) -> Mcts<G, Q, L, T>
    where
        L: Policy<G>,
    {
        self.with(|_, playout| (payoff, playout))
    }

    /// Has `policy` make every player's moves beyond the tree. It replaces the search's own policy,
    /// which takes wins, blocks threats and learns which moves are good.
    ///
    /// ```
    /// use threeply::{Game, Newton, search::Mcts};
    ///
    /// let uniform = Mcts::<Newton>::new().playouts(Newton::random_move);
    /// ```
    pub fn playouts<Q: Policy<G>>(self, policy: Q) -> Mcts<G, P, Q, T> {
        self.with(|payoff, _| (payoff, policy))
    }

    /// Asks `evaluator` about positions instead of playing them out, and plays for what it
    /// [judges](Evaluator::aim). That is wins, unless it is a model of a game for points.
    ///
    /// An estimate is the chance that the mover's team wins, and 100 points are one unit of
    /// log-odds: three wins in four. The other teams share the rest of the chance equally.
    ///
    /// ```
    /// use threeply::{Newton, newton::Heuristic, search::Mcts};
    ///
    /// let informed = Mcts::<Newton>::new().evaluator(Heuristic);
    /// ```
    pub fn evaluator<E: Evaluator<G> + Sync>(self, evaluator: E) -> Mcts<G, Aim, Evaluated<E>, T>
    where
        P: ForChances,
    {
        self.with(|_, _| (evaluator.aim(), Evaluated(evaluator)))
    }

    /// The same search with other settings. What it had found under the old ones is dropped.
    fn with<Q, M>(mut self, settings: impl FnOnce(P, L) -> (Q, M)) -> Mcts<G, Q, M, T> {
        self.forget_searches();
        let (payoff, playout) = settings(self.payoff, self.playout);
        Mcts {
            payoff,
            playout,
            nodes: self.nodes,
            memory: self.memory,
            worker: self.worker,
            #[cfg(feature = "std")]
            helpers: self.helpers,
        }
    }

    fn forget_searches(&mut self) {
        self.worker.clear(self.nodes.as_mut());
        #[cfg(feature = "std")]
        self.helpers.clear();
    }
}

impl<G, P, L, T> Mcts<G, P, L, T>
where
    G: Simulate,
    P: Payoff<G> + Sync,
    L: Playout<G>,
    T: AsRef<[Node<G::Move>]> + AsMut<[Node<G::Move>]>,
{
    /// Searches for the player whose turn it is, given that player's view. Returns `None` if the
    /// game is over.
    ///
    /// A node of the `limits` is one simulation. A depth limit keeps the tree within that many
    /// plies; if it is the only limit, it also allows 1,000 simulations for each.
    ///
    /// The move is not taken as played. Another call with the same view carries on where this one
    /// stopped, so a frame loop can search in slices, which add up to exactly one long search:
    ///
    /// ```
    /// use threeply::{Limits, Newton, Rng, search::Mcts};
    ///
    /// let (game, mut rng) = (Newton::default(), Rng::new(1));
    /// let mut search = Mcts::<Newton>::new();
    /// let mut best = None;
    /// for _frame in 0..10 {
    ///     best = search.search(&game, Limits::new().nodes(100), &mut rng).map(|report| report.best());
    /// }
    /// let whole = Mcts::<Newton>::new().search(&game, Limits::new().nodes(1000), &mut Rng::new(1));
    /// assert_eq!(best, whole.map(|report| report.best()));
    /// ```
    pub fn search(
        &mut self,
        view: &G::View,
        limits: Limits<impl Stop>,
        rng: &mut Rng,
    ) -> Option<Report<G::Move>> {
        let mut limits = limits.nodes_for_depth(SIMULATIONS_PER_PLY);
        let mut budget = limits.start();
        let mut seeds = Rng::quick(rng.bits());
        let (seed, shared_seed) = (seeds.bits(), seeds.bits());
        G::prepare(view, &mut self.memory, &mut seeds, &mut || budget.poll().is_err());

        let (payoff, playout, memory) = (&self.payoff, &self.playout, &self.memory);
        let job = Job { view, memory, payoff, playout, seed, shared_seed };
        let lead =
            &mut |budget: &mut Budget<'_>| self.worker.run(self.nodes.as_mut(), &job, budget);
        #[cfg(feature = "std")]
        {
            let help = |number: u64,
                        helper: &mut threads::Helper<G>,
                        (view, memory): threads::Known<'_, G>,
                        budget: &mut Budget<'_>| {
                let seed = crate::Key::new(seed.wrapping_add(number)).bits();
                let job = Job { view, memory, payoff, playout, seed, shared_seed };
                helper.worker.run(&mut helper.nodes, &job, budget);
            };
            self.helpers.run((view, memory), &mut budget, &help, lead);
            self.helpers.merge(&self.worker, self.nodes.as_ref());
        }
        #[cfg(not(feature = "std"))]
        lead(&mut budget);
        let best = self.worker.decide(|| self.candidates(), &job)?.report;
        Some(Report { best, simulations: budget.nodes() })
    }

    /// What is known of each move in the position that was last searched, in no fixed order.
    /// Of moves that reach the same position, only one is given.
    pub fn moves(&self) -> impl Iterator<Item = MoveReport<G::Move>> {
        self.candidates().map(|candidate| candidate.report)
    }

    fn candidates(&self) -> impl Iterator<Item = Candidate<G::Move>> {
        #[cfg(feature = "std")]
        let merged = &self.helpers.merged[..];
        #[cfg(not(feature = "std"))]
        let merged = &[][..];
        let own = merged.is_empty().then(|| self.worker.candidates(self.nodes.as_ref()));
        own.into_iter().flatten().chain(merged.iter().copied())
    }

    /// Learns the feedback to a move that the searching player made. Only a game with a
    /// [`Memory`](Simulate::Memory) needs this.
    pub fn observe(&mut self, mv: G::Move, feedback: &G::Feedback) {
        G::remember(&mut self.memory, mv, feedback);
    }

    /// Forgets every earlier search and move, as for a new game.
    pub fn clear(&mut self) {
        self.memory = G::Memory::default();
        self.forget_searches();
    }
}

impl<G: Simulate, P, L, T> Debug for Mcts<G, P, L, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Mcts").finish_non_exhaustive()
    }
}
