//! Fitting the search to the game, so that no game needs settings.
//!
//! The constants come from matches at Connect Four, Othello, Hex and Newton.

use crate::search::mcts::Playout;
use crate::search::mcts::playout::MAX_PLIES;
use crate::{Adversarial, Payoff, Rng};

/// The random games that are played to learn the shape of a position's future.
const PROBES: u32 = 4;
/// Unless a game overrides it, `winning_move` tries every move. With more moves than this, asking
/// it at every ply of a playout costs more than it gains.
const WIDEST_TACTICAL: f32 = 12.0;

/// How to search one position.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// Playouts take a win in one, and avoid giving one.
    pub(super) is_tactical: bool,
    /// The weight of doubt in choosing a child, in standard deviations of the payoff.
    pub(super) exploration: f32,
    /// The most visits that a move's borrowed results can count for.
    pub(super) handover: f32,
    /// The visits that a leaf needs before it is given children.
    pub(super) ripeness: u32,
}

impl Style {
    /// For a caller's policy. A leaf's first playouts tell as much without children as with them.
    pub(super) const PLAIN: Self =
        Self { is_tactical: false, exploration: 1.0, handover: 0.0, ripeness: 2 };
    /// An evaluator is less noisy than a playout, and has nothing new to say on a second visit.
    const EVALUATED: Self = Self { exploration: 0.35, ripeness: 0, ..Self::PLAIN };

    pub(super) fn fit<G: Adversarial, P: Payoff<G>, L: Playout<G>>(
        root: &G,
        rng: &mut Rng,
    ) -> Self {
        if !L::IS_BUILT_IN {
            return if L::ESTIMATES { Self::EVALUATED } else { Self::PLAIN };
        }
        let (width, ends_suddenly) = probe(root, rng);
        // The more moves there are, the longer their own results stay too few to trust, so the
        // search leans on borrowed results for longer, explores less and adds children later.
        Self {
            is_tactical: P::IS_RESULT && ends_suddenly && width <= WIDEST_TACTICAL,
            exploration: 1.0 / width,
            handover: 4.0 * width * width,
            ripeness: 1 + (width / 5.0) as u32,
        }
    }
}

/// The mean number of moves in random games from `root`, and whether most end while there is
/// still a choice. If they end by running out of moves, there are few threats to look for.
fn probe<G: Adversarial>(root: &G, rng: &mut Rng) -> (f32, bool) {
    let (mut plies, mut moves, mut sudden_ends) = (0.0, 0.0, 0);
    for _ in 0..PROBES {
        let (mut game, mut choices) = (root.clone(), 0);
        for _ in 0..MAX_PLIES {
            let Some(mv) = rng.pick(game.legal_moves()) else { break };
            choices = game.legal_moves().count();
            (plies, moves) = (plies + 1.0, moves + choices as f32);
            if game.play(mv).is_err() {
                break;
            }
        }
        sudden_ends += u32::from(choices > 1 && game.status().is_over());
    }
    (f32::max(moves / plies, 1.0), sudden_ends >= PROBES / 2)
}
