//! Playing a simulation out to the end of the game.

use super::points::{READING_PLY, standing_lead};
use super::policy::kind_of;
use super::{Rewards, Search};
use crate::game::after;
use crate::limits::Stopped;
use crate::search::mcts::Playout;
use crate::search::mcts::reward::lead;
use crate::{Adversarial, Payoff, Rng, Side};

/// One playout in this many looks for threats, to see whether all should.
const SURVEY_SHARE: u32 = 32;
/// A playout's move is drawn from at most this many, which are a fair sample if there are more.
const LISTED: usize = 128;
/// A playout makes the best of this many random moves. Two are too weak in Othello, and four too
/// alike from one playout to the next in Hex.
const TOURNAMENT: u32 = 3;
/// Where points last, this many moves in 100 take the most points. The rest keep playouts varied.
const GREEDY_PERCENT: usize = 60;
/// A caller's policy may be so quick that counting each ply would slow it down.
const PLIES_PER_COUNT: u32 = 64;

impl<G: Adversarial, P: Payoff<G>, L: Playout<G>> Search<'_, '_, G, P, L> {
    #[inline]
    pub(super) fn play_out(&mut self, mut game: G) -> Result<Rewards, Stopped> {
        if let Some(rewards) = self.estimate(&game) {
            return Ok(rewards);
        }
        let plies = match Self::LEARNS {
            true => self.play_by_learnt_policy(&mut game)?,
            false => self.play_by_callers_policy(&mut game)?,
        };
        let has_ended = game.status().is_over();
        self.tree.horizon.record(plies, has_ended);
        Ok(if has_ended { self.final_rewards(&game) } else { self.cut_off_rewards(&game) })
    }

    #[inline(always)]
    fn play_by_callers_policy(&mut self, game: &mut G) -> Result<u32, Stopped> {
        let (mut plies, horizon) = (0, self.tree.horizon.plies());
        loop {
            for done in 0..PLIES_PER_COUNT {
                let mv = game.status().turn().and_then(|_| {
                    self.playout
                        .choose(game, self.rng)
                        .or_else(|| self.rng.pick(game.legal_moves()))
                });
                if mv.is_none_or(|mv| game.play(mv).is_err()) {
                    return self.budget.work(done.into()).map(|()| plies + done);
                }
            }
            plies += PLIES_PER_COUNT;
            self.budget.work(PLIES_PER_COUNT.into())?;
            if plies >= horizon {
                return Ok(plies);
            }
        }
    }

    #[inline(never)]
    fn play_by_learnt_policy(&mut self, game: &mut G) -> Result<u32, Stopped> {
        let Some(any) = game.legal_moves().next() else { return Ok(0) };
        let (mut list, horizon) = ([any; LISTED], self.tree.horizon.plies());
        let surveys = self.tree.simulations % SURVEY_SHARE == 0;
        let is_tactical = self.tree.for_result && (self.style.is_tactical || surveys);
        let (mut plies, mut listed) = (0, 0);
        let (mut unarmed, mut last_mover, mut early_lead) = (None, None, None);
        while let Some(mover) = game.status().turn().filter(|_| plies < horizon) {
            let count = list_moves(game, &mut list, self.rng);
            let moves = &list[..count.min(LISTED)];
            let Some(mv) = self.draw(game, mover, moves, last_mover == Some(mover)) else { break };
            if is_tactical {
                let next = self.play_tactically(game, mover, (mv, moves), &mut unarmed)?;
                let Some(next) = next else { break };
                *game = next;
            } else if game.play(mv).is_err() {
                break;
            }
            (plies, listed, last_mover) = (plies + 1, listed + count, Some(mover));
            if plies == READING_PLY {
                early_lead = lead(game, Side::X, G::points_so_far);
            }
            self.budget.work(1)?;
        }
        self.tree.shape.add(plies, listed);
        if let Some(early_lead) = early_lead.filter(|_| game.status().is_over()) {
            self.tree.worth.add(early_lead, lead(game, Side::X, G::final_points).unwrap_or(0.0));
        }
        Ok(plies)
    }

    /// The best of a few random `moves` by what has been learnt of their kinds, or else a greedier.
    #[inline(always)]
    fn draw(&mut self, game: &G, mover: Side, moves: &[G::Move], again: bool) -> Option<G::Move> {
        let mut draws = Draws(self.rng.bits());
        let with_kind = |&mv: &G::Move| (mv, kind_of(game, mv, mover));
        let (policy, mut best) =
            (&self.tree.policy, with_kind(moves.get(draws.below(moves.len()))?));
        for _ in 1..TOURNAMENT {
            let other = with_kind(&moves[draws.below(moves.len())]);
            // Indexed, since a branch here would be mispredicted half the time.
            best = [best, other][usize::from(policy.merit(other.1) > policy.merit(best.1))];
        }
        let points_last = game.points_so_far(mover).is_some() && self.tree.worth.share() > 0.5;
        // A run of extra turns is only as good as its weakest move, so none of it is left to chance.
        if points_last && (again || draws.below(100) < GREEDY_PERCENT) {
            let (earlier, later) = moves.split_at(draws.below(moves.len()));
            best = with_kind(&greediest(game, mover, best.0, later.iter().chain(earlier).copied()));
        }
        self.tree.policy.mark_played(best.1);
        Some(best.0)
    }
}

/// The first of `favourite` and the `others` that gains the most at once.
fn greediest<G: Adversarial>(
    game: &G,
    mover: Side,
    favourite: G::Move,
    others: impl Iterator<Item = G::Move>,
) -> G::Move {
    let gain =
        |mv| after(game, mv).and_then(|next| standing_lead(&next, mover)).unwrap_or(f32::MIN);
    let scored = others.filter(|&mv| mv != favourite).map(|mv| (gain(mv), mv));
    scored
        .fold((gain(favourite), favourite), |best, next| if next.0 > best.0 { next } else { best })
        .1
}

/// Several random numbers for the price of one, by a linear congruential generator.
struct Draws(u64);

impl Draws {
    #[inline(always)]
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(0xd134_2543_de82_ef95).wrapping_add(1);
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }
}

/// Fills `list` with the legal moves, or a fair sample of them, and returns how many there are.
#[inline(always)]
fn list_moves<G: Adversarial>(game: &G, list: &mut [G::Move; LISTED], rng: &mut Rng) -> usize {
    game.legal_moves().fold(0, |count, mv| {
        let place = if count < LISTED { count } else { rng.below(count as u32 + 1) as usize };
        if let Some(place) = list.get_mut(place) {
            *place = mv;
        }
        count + 1
    })
}
