//! The moves that punish a mistake.

use alloc::vec::Vec;

use super::turn::Turn;
use crate::agent::Sum;
use crate::analysis::watch::search;
use crate::game::after;
use crate::limits::{Budget, Stopped};
use crate::search::Mcts;
use crate::search::mcts::Solved;
use crate::{Game, Rng, Simulate};

/// The length of a line, unless it is a forced loss. A reader can follow about this many moves.
const PLIES: usize = 8;
/// A forced loss is shown to its end, up to this length.
const PROOF_PLIES: usize = 64;
/// The deals of which the worst is shown: enough that a one-in-six risk nearly always comes up.
const DEALS: u64 = 24;
/// The random games that tell how badly a deal turned out.
const PLAYOUTS: usize = 16;

/// Some moves, and the position after them.
pub(super) type Line<G> = (Vec<(<G as Game>::Player, <G as Game>::Move)>, G);

/// The line after the move that was played. A game `is_open` if it has no chance or secret.
pub(super) fn find<G: Simulate>(
    turn: &Turn<G>,
    is_open: bool,
    mcts: &mut Mcts<G>,
    simulations: u64,
    rng: &mut Rng,
    budget: &mut Budget<'_>,
) -> Result<Option<Line<G>>, Stopped> {
    let mut worst: Option<(f64, Line<G>)> = None;
    for _ in 0..if is_open { 1 } else { DEALS } {
        let Some(mut game) = turn.deal(rng).and_then(|deal| after(&deal, turn.played)) else {
            continue;
        };
        let (mut moves, mut length) = (Vec::new(), PLIES);
        // The first reply must find what the longest search found.
        let effort =
            if is_open { simulations.saturating_mul(4) } else { simulations.div_ceil(DEALS) };
        mcts.clear();
        while let Some(mover) = game.status().turn().filter(|_| moves.len() < length) {
            if !is_open {
                if mover == turn.player {
                    break;
                }
                mcts.clear();
            }
            let Some(report) = search(mcts, &game.view(mover), effort, rng, budget)? else { break };
            if matches!(report.best().solved, Some(Solved::Win(_))) && mover != turn.player {
                length = PROOF_PLIES;
            }
            let Some(next) = after(&game, report.best_move()) else { break };
            moves.push((mover, report.best_move()));
            game = next;
        }
        let mut payoff = Sum::default();
        for _ in 0..if is_open { 0 } else { PLAYOUTS } {
            payoff.add(turn.random_payoff(&game, rng, budget)?);
        }
        let payoff = payoff.total / payoff.count;
        if worst.as_ref().is_none_or(|(least, _)| payoff < *least) {
            worst = Some((payoff, (moves, game)));
        }
    }
    Ok(worst.map(|(_, line)| line))
}
