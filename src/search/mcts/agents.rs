//! The Monte Carlo search as a player.

use super::{Mcts, Node, Playout};
use crate::agent::Agent;
use crate::game::after;
use crate::search::Strength;
use crate::{ForWins, Limits, Payoff, Rng, Simulate};

/// For each strength, the simulations for a move.
/// The steps are sized so that each strength scores 55% to 90% against the one below, at three
/// different games: `cargo bench --bench mcts_strength -- dial`.
const STRENGTHS: [u64; 10] = [8, 15, 25, 40, 70, 130, 300, 1_000, 3_500, 15_000];

impl<G, P, L, T, const THREADED: bool> Mcts<G, P, L, T, THREADED>
where
    G: Simulate,
    P: Payoff<G>,
    L: Playout<G>,
    T: AsRef<[Node<G::Move>]> + AsMut<[Node<G::Move>]>,
{
    /// A player that [`search`](Self::search)es each move within `limits`,
    /// [`observe`](Self::observe)s its feedback, and is [`clear`](Self::clear)ed when it is reset.
    ///
    /// ```
    /// use threeply::agent::{Match, Random};
    /// use threeply::{Limits, Newton, search::Mcts};
    ///
    /// let mut player = Mcts::new().into_agent(Limits::new().nodes(200));
    /// let report = Match::<Newton>::new(Default::default()).rounds(5).run(&mut player, &mut Random)?;
    /// assert_eq!(report.wins(), 10);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn into_agent(self, limits: Limits<impl FnMut() -> bool>) -> impl Agent<G> {
        Player { search: self, limits, lapses: 0 }
    }

    /// A player of this strength. The lower ones overlook threats, but all take a win in one.
    ///
    /// ```
    /// use threeply::search::{Mcts, Strength};
    /// use threeply::{Newton, Rng, agent::Agent};
    ///
    /// let mut computer = Mcts::<Newton>::new().at_strength(Strength::new(3)?);
    /// assert!(computer.choose(&Newton::default(), &mut Rng::new(1)).is_some());
    /// # Ok::<(), threeply::search::StrengthError>(())
    /// ```
    pub fn at_strength(self, strength: Strength) -> impl Agent<G> {
        let (simulations, lapses) = (strength.select(STRENGTHS), strength.lapse_percent());
        Player { search: self, limits: Limits::new().nodes(simulations), lapses }
    }
}

struct Player<Search, Stop> {
    search: Search,
    limits: Limits<Stop>,
    /// How many moves in 100 are made at random.
    lapses: u32,
}

impl<G, P, L, T, Stop, const THREADED: bool> Agent<G> for Player<Mcts<G, P, L, T, THREADED>, Stop>
where
    G: Simulate,
    P: Payoff<G>,
    L: Playout<G>,
    T: AsRef<[Node<G::Move>]> + AsMut<[Node<G::Move>]>,
    Stop: FnMut() -> bool,
{
    fn choose(&mut self, view: &G::View, rng: &mut Rng) -> Option<G::Move> {
        let best = self.search.search(view, self.limits.by_ref(), rng)?.best_move();
        let memory = &self.search.memory;
        let wins = |game: G| {
            let (mover, end) = (game.status().turn(), after(&game, best));
            mover.zip(end).is_some_and(|(mover, end)| ForWins.payoff(&end, mover) == 1.0)
        };
        if self.lapses == 0
            || rng.below(100) >= self.lapses
            || G::imagine(view, memory, rng).is_some_and(wins)
        {
            return Some(best);
        }
        G::sample_move(view, memory, rng).or(Some(best))
    }

    fn observe(&mut self, mv: G::Move, feedback: &G::Feedback) {
        self.search.observe(mv, feedback);
    }

    fn reset(&mut self) {
        self.search.clear();
    }
}
