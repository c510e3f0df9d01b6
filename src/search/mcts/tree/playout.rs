//! Playing a simulation out to the end of the game.

use super::{Payoffs, Search, shared, won_by};
use crate::game::{after, loses_by};
use crate::search::mcts::Playout;
use crate::search::mcts::playout::MAX_PLIES;
use crate::{Adversarial, Payoff, Side};

impl<G: Adversarial, P: Payoff<G>, L: Playout<G>> Search<'_, G, P, L> {
    #[inline]
    pub(super) fn play_out(&mut self, mut game: G) -> Payoffs {
        if let Some(mover) = game.status().turn().filter(|_| L::ESTIMATES) {
            return shared(mover, self.playout.estimate(&game));
        }
        if L::IS_BUILT_IN && self.style.is_tactical {
            return self.play_out_tactically(game);
        }
        for _ in 0..MAX_PLIES {
            let Some(mover) = game.status().turn() else { break };
            if self.draw(&game, mover).is_none_or(|mv| game.play(mv).is_err()) {
                break;
            }
        }
        self.payoffs(&game)
    }

    #[inline(never)]
    fn play_out_tactically(&mut self, mut game: G) -> Payoffs {
        let mut last_mover = None;
        for _ in 0..MAX_PLIES {
            let Some(mover) = game.status().turn() else { break };
            // When the turn has changed, the last mover has already looked for this.
            if last_mover != Some(mover.opponent()) && game.winning_move().is_some() {
                return won_by(mover);
            }
            let safely = |mv| after(&game, mv).filter(|next| loses_by(next, mover).is_none());
            let next = self.draw(&game, mover).and_then(safely).or_else(|| {
                let safe = game.distinct_moves().filter(|&mv| safely(mv).is_some());
                after(&game, self.rng.pick(safe)?)
            });
            let Some(next) = next else { return won_by(mover.opponent()) };
            (game, last_mover) = (next, Some(mover));
        }
        self.payoffs(&game)
    }

    #[inline(always)]
    fn draw(&mut self, game: &G, mover: Side) -> Option<G::Move> {
        if L::IS_BUILT_IN {
            return self.draw_learnt(game, mover);
        }
        self.playout.choose(game, self.rng).or_else(|| self.rng.pick(game.legal_moves()))
    }

    /// The better of two random moves. The best of more is slower, and plays no better.
    #[inline(always)]
    fn draw_learnt(&mut self, game: &G, mover: Side) -> Option<G::Move> {
        let kinds = &mut self.tree.kinds;
        let (first, second) =
            (self.rng.pick(game.legal_moves())?, self.rng.pick(game.legal_moves())?);
        let drawn =
            [(first, kinds.of(game, first, mover)), (second, kinds.of(game, second, mover))];
        // Indexed, since a branch here would be mispredicted half the time.
        let (mv, kind) = drawn[usize::from(kinds.merit(drawn[1].1) > kinds.merit(drawn[0].1))];
        kinds.mark_played(kind);
        Some(mv)
    }
}
