//! Finding the wins that are a ply or two away.

use super::Search;
use super::select::contenders;
use crate::game::{after, loses_by};
use crate::limits::Stopped;
use crate::search::mcts::Playout;
use crate::search::mcts::node::Proof;
use crate::{Adversarial, Outcome, Payoff, Side, Status};

/// Whether `side` is to move, and wins at once by `mv`, which need not be legal.
#[inline]
pub(super) fn wins_by<G: Adversarial>(game: &G, side: Side, mv: G::Move) -> bool {
    let winner = |end: G| end.status().outcome().and_then(Outcome::winner);
    game.status() == Status::Turn(side) && after(game, mv).and_then(winner) == Some(side)
}

impl<G: Adversarial, P: Payoff<G>, L: Playout<G>> Search<'_, '_, G, P, L> {
    /// Proves the leaf at the end of `path` won, if its mover can win at once.
    #[inline(never)]
    pub(super) fn find_win(
        &mut self,
        root: &G,
        path: &[u32],
        game: &G,
        mover: Side,
    ) -> Result<bool, Stopped> {
        let (is_wanted, [above @ .., at]) = (self.tree.for_result && !self.is_refining, path)
        else {
            return Ok(false);
        };
        let Some(win) = is_wanted.then(|| game.winning_move()).flatten() else { return Ok(false) };
        let rewards = after(game, win).map(|end| self.final_rewards(&end)).unwrap_or_default();
        let node = &mut self.nodes[*at as usize];
        node.mean = rewards[node.mover as usize];
        node.prove_won(mover, 1);
        if Self::LEARNS && node.mover != mover {
            self.refute_siblings(root, above, mover, win)?;
        }
        Ok(true)
    }

    /// A threat that beats one move usually beats nearly all, so it is tried against every child of
    /// the node at the end of `path`. That takes two plays for each, however wide the game is.
    fn refute_siblings(
        &mut self,
        root: &G,
        path: &[u32],
        winner: Side,
        threat: G::Move,
    ) -> Result<(), Stopped> {
        let step = |game: G, &at: &u32| after(&game, self.nodes[at as usize].mv?);
        let game = path.iter().skip(1).try_fold(root.clone(), step);
        let Some((game, &parent)) = game.zip(path.last()) else { return Ok(()) };
        for child in contenders(&self.nodes[parent as usize]) {
            self.budget.work(2)?;
            let child = &mut self.nodes[child];
            let next =
                child.mv.filter(|_| child.proof == Proof::Open).and_then(|mv| after(&game, mv));
            if next.is_some_and(|next| wins_by(&next, winner, threat)) {
                child.prove_won(winner, 1);
            }
        }
        Ok(())
    }

    /// For a playout: the position after a move that wins, or else after `drawn` unless that loses
    /// and one of the other `moves` does not. `unarmed` is a side that is known to have no win.
    #[inline]
    pub(super) fn play_tactically(
        &mut self,
        game: &G,
        mover: Side,
        (drawn, moves): (G::Move, &[G::Move]),
        unarmed: &mut Option<Side>,
    ) -> Result<Option<G>, Stopped> {
        if let Some(win) = (unarmed.take() != Some(mover)).then(|| game.winning_move()).flatten() {
            return Ok(after(game, win));
        }
        let Some(next) = after(game, drawn) else { return Ok(None) };
        self.tree.shape.looks += 1.0;
        if loses_by(&next, mover).is_none() {
            *unarmed = Some(mover.opponent());
            return Ok(Some(next));
        }
        let threat = next.winning_move();
        let (earlier, later) = moves.split_at(self.rng.below(moves.len() as u32) as usize);
        for other in later.iter().chain(earlier).filter_map(|&mv| after(game, mv)) {
            self.budget.work(2)?;
            let falls = threat.is_some_and(|threat| wins_by(&other, mover.opponent(), threat));
            if !falls && loses_by(&other, mover).is_none() {
                self.tree.shape.rescues += 1.0;
                *unarmed = Some(mover.opponent());
                return Ok(Some(other));
            }
        }
        Ok(Some(next))
    }
}
