//! The strongest player for a model.

use alloc::boxed::Box;
use core::fmt::{self, Debug};

use super::judge::Judge;
use super::rollouts::Rollouts;
use crate::agent::{Agent, Effort, Searcher};
use crate::game::Route;
use crate::learn::{Describe, Goal, Model};
use crate::search::mcts::Evaluated;
use crate::search::{Decision, Engine, Mcts, Search, Strength};
use crate::{Adversarial, Aim, Limits, Rng, Stop};

/// For each strength, the positions that the rollouts judge for a move.
const STRENGTHS: [u64; 10] = [3, 6, 12, 25, 50, 120, 400, 1_500, 6_000, 30_000];
/// What a depth limit allows for each ply, if no other limit would end the rollouts.
const NODES_PER_PLY: u64 = 1000;

/// The search that plays best with a [`Model`] of its game. [`Model::into_search`] makes one.
///
/// For a board game of two sides that is the [`Engine`], unless [`Mcts`] beat it in a match near
/// the end of training. In any other game the model judges each move, and then plays on from the
/// best few, on imagined deals. A node is then one position judged.
#[derive(Clone)]
pub struct ModelSearch<G: Describe, Bytes = &'static [u8]> {
    method: Method<G, Bytes>,
    memory: G::Memory,
}

#[derive(Clone)]
enum Method<G: Describe, Bytes> {
    Board(Board<G, Bytes>),
    Rollouts(Box<(Model<G, Bytes>, Rollouts<G>)>),
}

/// A search that is used only through a [`Route`], so that no other game compiles it.
#[derive(Clone)]
enum Board<G: Describe, Bytes> {
    AlphaBeta(Box<Engine<G, Model<G, Bytes>>>),
    MonteCarlo(Box<Informed<G, Model<G, Bytes>>>),
}

type Informed<G, E> = Mcts<G, Aim, Evaluated<E>>;

impl<G: Describe, Bytes: AsRef<[u8]> + Sync> Model<G, Bytes> {
    /// The search that plays best with this model.
    ///
    /// ```
    /// use threeply::search::Search;
    /// use threeply::{Limits, Newton, Rng, learn::Trainer};
    ///
    /// let model = Trainer::<Newton>::new(Default::default()).train(Limits::new().nodes(20), |_, _| {})?;
    /// let mut search = model.into_search();
    /// assert!(search.decide(&Newton::default(), Limits::new().nodes(1000), &mut Rng::new(1)).is_some());
    /// # Ok::<(), threeply::learn::TrainError>(())
    /// ```
    pub fn into_search(self) -> ModelSearch<G, Bytes> {
        let method = match self.goal() {
            Goal::Points => Suited(self).other(),
            _ => G::route(Suited(self)),
        };
        ModelSearch { method, memory: G::Memory::default() }
    }

    /// The strongest player with this model, which searches each move within `limits`.
    ///
    /// ```
    /// use threeply::{Limits, Newton, Rng, agent::Agent, learn::Trainer};
    ///
    /// let model = Trainer::<Newton>::new(Default::default()).train(Limits::new().nodes(20), |_, _| {})?;
    /// let mut player = model.into_agent(Limits::new().nodes(1000));
    /// assert!(player.choose(&Newton::default(), &mut Rng::new(1)).is_some());
    /// # Ok::<(), threeply::learn::TrainError>(())
    /// ```
    pub fn into_agent(self, limits: Limits<impl Stop>) -> impl Agent<G> {
        Searcher::new(self.into_search(), limits)
    }
}

struct Suited<G, Bytes>(Model<G, Bytes>);

impl<G: Describe, Bytes: AsRef<[u8]> + Sync> Route<G> for Suited<G, Bytes> {
    type Output = Method<G, Bytes>;

    fn adversarial(self) -> Self::Output
    where
        G: Adversarial,
    {
        Method::Board(match self.0.header.favours_monte_carlo {
            true => Board::MonteCarlo(Box::new(Mcts::new().evaluator(self.0))),
            false => Board::AlphaBeta(Box::new(Engine::new(self.0))),
        })
    }

    fn other(self) -> Self::Output {
        Method::Rollouts(Box::new((self.0, Rollouts::new())))
    }
}

impl<G: Describe, Bytes: AsRef<[u8]> + Sync> Search<G> for ModelSearch<G, Bytes> {
    fn decide(
        &mut self,
        view: &G::View,
        limits: Limits<impl Stop>,
        rng: &mut Rng,
    ) -> Option<Decision<G::Move>> {
        let (model, rollouts) = match &mut self.method {
            Method::Board(board) => return G::route(Ask(board, view, Effort::Within(limits), rng)),
            Method::Rollouts(parts) => (&parts.0, &mut parts.1),
        };
        let mut limits = limits.nodes_for_depth(NODES_PER_PLY);
        let (budget, rng) = (&mut limits.start(), &mut Rng::quick(rng.bits()));
        G::prepare(view, &mut self.memory, rng, &mut || budget.poll().is_err());
        let judge =
            &mut Judge { values: model, outlook: model.outlook(), budget, spends_nodes: true };
        let (mv, worth) = rollouts.search(judge, (view, &self.memory), rng)?;
        Some(Decision::new(mv, model.goal().payoff(worth.unwrap_or(0.0)), false, budget.nodes()))
    }

    fn decide_at(
        &mut self,
        view: &G::View,
        strength: Strength,
        rng: &mut Rng,
    ) -> Option<Decision<G::Move>> {
        match &mut self.method {
            Method::Board(board) => {
                G::route(Ask(board, view, Effort::<fn() -> bool>::At(strength), rng))
            }
            Method::Rollouts(_) => {
                self.decide(view, Limits::new().nodes(strength.select(STRENGTHS)), rng)
            }
        }
    }

    fn observe(&mut self, mv: G::Move, feedback: &G::Feedback) {
        G::remember(&mut self.memory, mv, feedback);
    }

    fn memory(&self) -> &G::Memory {
        &self.memory
    }

    fn clear(&mut self) {
        self.memory = G::Memory::default();
        if let Method::Board(board) = &mut self.method {
            G::route(Clear(board));
        }
    }
}

/// Asks for a move, within limits or else at a strength.
struct Ask<'a, G: Describe, Bytes, Checks>(
    &'a mut Board<G, Bytes>,
    &'a G::View,
    Effort<Checks>,
    &'a mut Rng,
);

impl<G: Describe, Bytes: AsRef<[u8]> + Sync, Checks: Stop> Route<G> for Ask<'_, G, Bytes, Checks> {
    type Output = Option<Decision<G::Move>>;

    fn adversarial(mut self) -> Self::Output
    where
        G: Adversarial,
    {
        match self.0 {
            Board::AlphaBeta(search) => self.2.ask(&mut **search, self.1, self.3),
            Board::MonteCarlo(search) => self.2.ask(&mut **search, self.1, self.3),
        }
    }

    fn other(self) -> Self::Output {
        None
    }
}

struct Clear<'a, G: Describe, Bytes>(&'a mut Board<G, Bytes>);

impl<G: Describe, Bytes: AsRef<[u8]> + Sync> Route<G> for Clear<'_, G, Bytes> {
    type Output = ();

    fn adversarial(self)
    where
        G: Adversarial,
    {
        match self.0 {
            Board::AlphaBeta(search) => search.clear(),
            Board::MonteCarlo(search) => search.clear(),
        }
    }

    fn other(self) {}
}

impl<G: Describe, Bytes> Debug for ModelSearch<G, Bytes> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ModelSearch").finish_non_exhaustive()
    }
}
