//! Plain minimax over every sequence of three moves.

use core::cmp::Ordering;
use core::convert::Infallible;

use super::score::{Value, WIN, final_value, is_win, lead};
use super::{Decision, Evaluator, Score, Search, Strength};
use crate::game::after;
use crate::{Adversarial, Limits, Rng, Side, Status, Stop};

const PLIES: u8 = 3;

/// Minimax over every sequence of up to three moves, with no pruning and no table.
///
/// It takes the fastest win and the slowest loss that three plies show, and otherwise the move
/// that the evaluator likes best. In a game with points, the lead comes before the speed. It holds
/// three positions on the stack and nothing else.
///
/// ```
/// use threeply::{Newton, Rng, newton::Heuristic, search::ThreePly};
///
/// let choice = ThreePly::new(Heuristic).choose(&Newton::default(), &mut Rng::new(1)).unwrap();
/// assert_eq!(choice.sequences(), 10 + 100 + 1000);
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct ThreePly<E> {
    evaluator: E,
}

impl<E> ThreePly<E> {
    /// A search that judges positions after the third ply with `evaluator`.
    pub const fn new(evaluator: E) -> Self {
        Self { evaluator }
    }

    /// Picks a move with the best score; `rng` decides between equals.
    /// Returns `None` if the game is over.
    pub fn choose<G: Adversarial>(&self, game: &G, rng: &mut Rng) -> Option<Choice<G::Move>>
    where
        E: Evaluator<G>,
    {
        Walk::new(&self.evaluator, game, PLIES, unlimited)?.choose(game, rng)
    }

    /// The score of every legal move, in the order of [`Adversarial::legal_moves`].
    ///
    /// ```
    /// use threeply::newton::{Heuristic, Rules};
    /// use threeply::search::{Score, ThreePly};
    ///
    /// let game = threeply::Newton::from_moves(Rules::default(), "1 3 1 4 1 4 1")?;
    /// let search = ThreePly::new(Heuristic);
    /// let safe = search.score_moves(&game).filter(|&(_, score)| score != Score::Loss(2));
    /// assert_eq!(safe.map(|(mv, _)| mv.to_string()).collect::<Vec<_>>(), ["1"]);
    /// # Ok::<(), threeply::newton::MoveListError>(())
    /// ```
    pub fn score_moves<G: Adversarial>(&self, game: &G) -> impl Iterator<Item = (G::Move, Score)>
    where
        E: Evaluator<G>,
    {
        game.legal_moves().filter_map(move |mv| {
            let Ok(worth) = Walk::new(&self.evaluator, game, PLIES, unlimited)?.after(game, mv, 1);
            Some((mv, Score::from_value(worth.value, PLIES)))
        })
    }
}

/// A node is one sequence of moves. When a limit stops it, it gives a win in one if there is any,
/// and otherwise the best of the moves that it has finished with.
impl<G: Adversarial, E: Evaluator<G>> Search<G> for ThreePly<E> {
    fn decide(
        &mut self,
        game: &G,
        mut limits: Limits<impl Stop>,
        rng: &mut Rng,
    ) -> Option<Decision<G::Move>> {
        let mut budget = limits.start();
        let plies = budget.max_depth().clamp(1, PLIES);
        let choice =
            Walk::new(&self.evaluator, game, plies, || budget.spend_node())?.choose(game, rng)?;
        let is_proved = !matches!(choice.score, Score::Estimate(_));
        Some(Decision::new(choice.best_move, choice.score.share(), is_proved, choice.sequences))
    }

    fn decide_at(&mut self, game: &G, _: Strength, rng: &mut Rng) -> Option<Decision<G::Move>> {
        self.decide(game, Limits::new(), rng)
    }

    fn memory(&self) -> &() {
        &()
    }

    fn clear(&mut self) {}
}

fn unlimited() -> Result<(), Infallible> {
    Ok(())
}

/// What a line is worth to the side that moves at the root. A better one is greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Worth {
    /// The value, with all wins alike and all losses alike.
    result: Value,
    lead: i32,
    value: Value,
}

impl Worth {
    fn of(value: Value) -> Self {
        Self { result: value, lead: 0, value }
    }
}

/// One walk of the tree. Values are for `side`, who moves at the root.
struct Walk<'a, E, Spend> {
    evaluator: &'a E,
    side: Side,
    plies: u8,
    sequences: u64,
    /// Asks for one more sequence.
    spend: Spend,
}

impl<'a, E, Stopped, Spend: FnMut() -> Result<(), Stopped>> Walk<'a, E, Spend> {
    fn new<G: Adversarial>(evaluator: &'a E, root: &G, plies: u8, spend: Spend) -> Option<Self> {
        Some(Self { evaluator, side: root.status().turn()?, plies, sequences: 0, spend })
    }

    fn choose<G: Adversarial>(mut self, game: &G, rng: &mut Rng) -> Option<Choice<G::Move>>
    where
        E: Evaluator<G>,
    {
        let (mut best, mut equals) = (None::<(G::Move, Worth)>, 0u32);
        for mv in game.legal_moves() {
            let Ok(worth) = self.after(game, mv, 1) else {
                let win = game.winning_move().map(|mv| (mv, Worth::of(WIN - 1)));
                let unrefuted = best.filter(|(_, worth)| !is_win(-worth.value));
                best = win.or(unrefuted).or(Some((mv, Worth::of(0))));
                break;
            };
            match best.map_or(Ordering::Greater, |(_, best)| worth.cmp(&best)) {
                Ordering::Less => continue,
                Ordering::Equal => equals = equals.saturating_add(1),
                Ordering::Greater => equals = 1,
            }
            if equals == 1 || rng.below(equals) == 0 {
                best = Some((mv, worth));
            }
        }
        let (best_move, worth) = best?;
        let score = Score::from_value(worth.value, self.plies);
        Some(Choice { best_move, score, sequences: self.sequences })
    }

    #[inline]
    fn after<G: Adversarial>(&mut self, game: &G, mv: G::Move, ply: u8) -> Result<Worth, Stopped>
    where
        E: Evaluator<G>,
    {
        (self.spend)()?;
        let Some(next) = after(game, mv) else { return Ok(Worth::of(-WIN)) };
        self.sequences += 1;
        match next.status() {
            Status::Over(outcome) => Ok(Worth {
                result: final_value(outcome, self.side, 0),
                lead: lead(&next, self.side).unwrap_or(0),
                value: final_value(outcome, self.side, ply),
            }),
            Status::Turn(mover) if ply == self.plies => {
                let estimate = self.evaluator.evaluate(&next).get();
                Ok(Worth::of(if mover == self.side { estimate } else { -estimate }))
            }
            Status::Turn(mover) => self.best_reply(&next, mover, ply + 1),
        }
    }

    fn best_reply<G: Adversarial>(
        &mut self,
        game: &G,
        mover: Side,
        ply: u8,
    ) -> Result<Worth, Stopped>
    where
        E: Evaluator<G>,
    {
        let is_ours = mover == self.side;
        let worst = Worth::of(if is_ours { -WIN - 1 } else { WIN + 1 });
        game.legal_moves().try_fold(worst, |best, mv| {
            let worth = self.after(game, mv, ply)?;
            Ok(if is_ours { best.max(worth) } else { best.min(worth) })
        })
    }
}

/// What [`ThreePly`] chose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice<Move> {
    best_move: Move,
    score: Score,
    sequences: u64,
}

impl<Move: Copy> Choice<Move> {
    /// The move to play.
    pub fn best_move(&self) -> Move {
        self.best_move
    }

    /// What the move is worth to its player.
    pub fn score(&self) -> Score {
        self.score
    }

    /// How many sequences of one, two or three moves were played out.
    pub fn sequences(&self) -> u64 {
        self.sequences
    }
}
