//! A move for a view that the solver never met, by flat Monte Carlo.

use super::Strategy;
use super::name::{Recall, Turn};
use crate::{ForAim, Payoff, Rng, Simulate};

/// Enough to tell a blunder from a fair move, in about a millisecond.
const DEALS: u64 = 32;
/// Far longer than a game that is going anywhere.
const PLY_LIMIT: u32 = 1000;

/// The place in the list of the move that does best when the strategy plays on for both seats.
///
/// The deals are seeded by the view, so the answer is fixed, and can be measured exactly.
pub(super) fn improvise<G: Simulate>(
    strategy: &Strategy<G, impl AsRef<[u8]>>,
    view: &G::View,
    recall: &Recall<G>,
    turn: Turn,
) -> usize {
    let mut best = (f32::MIN, 0);
    for (index, mv) in G::list_moves(view).enumerate() {
        let payoff = |deal| {
            let rng = &mut Rng::quick(turn.view.and(deal).0);
            let mut game = G::imagine(view, &recall.memory, rng)?;
            let (me, mut mine) = (game.status().turn()?, recall.clone());
            mine.note(turn.history, index, mv, &game.play(mv).ok()?);
            play_on(strategy, &mut game, me, [mine, Recall::new()], rng)?;
            Some(ForAim.payoff(&game, me))
        };
        let total: f32 = (0..DEALS).filter_map(payoff).sum();
        if total > best.0 {
            best = (total, index);
        }
    }
    best.1
}

/// Follows the strategy where it can, and elsewhere plays at random. `recalls` begin with `me`.
fn play_on<G: Simulate>(
    strategy: &Strategy<G, impl AsRef<[u8]>>,
    game: &mut G,
    me: G::Player,
    mut recalls: [Recall<G>; 2],
    rng: &mut Rng,
) -> Option<()> {
    for _ in 0..PLY_LIMIT {
        let Some(player) = game.status().turn() else { break };
        let (view, recall) = (game.view(player), &mut recalls[usize::from(player != me)]);
        let moves = G::list_moves(&view).count();
        let turn = recall.turn(strategy.coarse, &view, moves);
        let index = strategy.draw(turn, moves, rng).or_else(|| rng.pick(0..moves))?;
        let mv = G::list_moves(&view).nth(index)?;
        recall.note(turn.history, index, mv, &game.play(mv).ok()?);
    }
    Some(())
}
