//! The moves that race: those that the game lists, or else more and more that it samples.

use super::Deal;
use crate::game::after;
use crate::limits::{Budget, Stopped};
use crate::search::mcts::Job;
use crate::search::mcts::node::Node;
use crate::{Rng, Simulate, Standing};

/// A win that needs luck as good as five in six comes up on this many deals one time in 340.
const SURE_DEALS: usize = 32;
/// A game that lists no moves starts with this many, and then has about the square root of the
/// deals more (progressive widening).
const FIRST_SAMPLES: usize = 8;

#[derive(Clone, Default)]
pub(super) struct Entrants {
    /// How many nodes hold them.
    pub(super) count: usize,
    /// Draws the candidates in a game that lists no moves. It is alike on every thread.
    sampler: Option<u64>,
}

impl Entrants {
    /// Puts the moves in `room` in a random order, or a fair sample of them if they do not fit.
    pub(super) fn list<G: Simulate, P, L>(
        job: &Job<'_, G, P, L>,
        room: &mut [Node<G::Move>],
        rng: &mut Rng,
    ) -> Self {
        // Only `random_move` is bound to know that a game is over.
        if G::random_move(job.view, rng).is_none() {
            return Self::default();
        }
        let listed = G::list_moves(job.view).fold(0, |count, mv| {
            let place =
                if count < room.len() { count } else { rng.below(count as u32 + 1) as usize };
            if let Some(node) = room.get_mut(place) {
                *node = Node::untried(mv);
            }
            count + 1
        });
        let mut entrants =
            Self { count: listed.min(room.len()), sampler: (listed == 0).then(|| rng.bits()) };
        rng.shuffle(&mut room[..entrants.count]);
        entrants.widen(job, room, 0);
        entrants
    }

    pub(super) fn are_listed(&self) -> bool {
        self.sampler.is_none()
    }

    /// Whether there is anything to compare, now or after more sampling.
    pub(super) fn offer_a_choice(&self) -> bool {
        self.count > usize::from(self.are_listed())
    }

    /// Samples one more move, if the game lists none and there have been enough `deals` for it.
    pub(super) fn widen<G: Simulate, P, L>(
        &mut self,
        job: &Job<'_, G, P, L>,
        room: &mut [Node<G::Move>],
        deals: u32,
    ) {
        let is_due = self.count < room.len().min(FIRST_SAMPLES + deals.isqrt() as usize);
        let Some(seed) = self.sampler.as_mut().filter(|_| is_due) else { return };
        let mut rng = Rng::quick(*seed);
        let mv = G::sample_move(job.view, job.memory, &mut rng);
        *seed = rng.bits();
        if let Some(mv) = mv.filter(|&mv| room[..self.count].iter().all(|it| it.mv != Some(mv))) {
            room[self.count] = Node::untried(mv);
            self.count += 1;
        }
    }
}

/// Puts first a move that wins at once on every deal that is tried, if there is one. The first move
/// leads until another does better, so even the shortest search takes a sure win.
pub(super) fn lead_with_sure_win<G: Simulate, P, L>(
    moves: &mut [Node<G::Move>],
    deal: &Deal<G>,
    job: &Job<'_, G, P, L>,
    rng: &mut Rng,
    budget: &mut Budget<'_>,
) -> Result<(), Stopped> {
    for index in 0..moves.len() {
        let wins = |game: &G| {
            let end = moves[index].mv.and_then(|mv| after(game, mv));
            end.and_then(|end| end.standing(deal.viewer.player)) == Some(Standing::Won)
        };
        let mut others = (1..SURE_DEALS).filter_map(|_| G::imagine(job.view, job.memory, rng));
        if wins(&deal.game) && others.all(|game| wins(&game) && budget.work(1).is_ok()) {
            moves.swap(0, index);
            break;
        }
        budget.work(1)?;
    }
    Ok(())
}
