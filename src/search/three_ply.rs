//! Plain minimax over every sequence of three moves.

use super::score::{Value, WIN, final_value};
use super::{Evaluator, Score};
use crate::game::after;
use crate::{Adversarial, Rng, Side, Status};

const PLIES: u8 = 3;

/// Minimax over every sequence of up to three moves, with no pruning and no table.
///
/// It takes the fastest win and the slowest loss that three plies show, and otherwise the move
/// that the evaluator likes best. It holds three positions on the stack and nothing else.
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
        self.choose_within(PLIES, game, rng)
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
            let value = Walk::new(&self.evaluator, game, PLIES)?.value_after(game, mv, 1);
            Some((mv, Score::from_value(value, PLIES)))
        })
    }

    pub(super) fn choose_within<G: Adversarial>(
        &self,
        plies: u8,
        game: &G,
        rng: &mut Rng,
    ) -> Option<Choice<G::Move>>
    where
        E: Evaluator<G>,
    {
        let mut walk = Walk::new(&self.evaluator, game, plies)?;
        let (mut best_move, mut best, mut equals) = (None, Value::MIN, 0u32);
        for mv in game.legal_moves() {
            let value = walk.value_after(game, mv, 1);
            if value > best {
                (best_move, best, equals) = (Some(mv), value, 1);
            } else if value == best {
                equals = equals.saturating_add(1);
                if rng.below(equals) == 0 {
                    best_move = Some(mv);
                }
            }
        }
        let best_move = best_move?;
        let score = Score::from_value(best, plies);
        Some(Choice { best_move, score, sequences: walk.sequences })
    }
}

/// One walk of the tree. Values are for `side`, who moves at the root.
struct Walk<'a, E> {
    evaluator: &'a E,
    side: Side,
    plies: u8,
    sequences: u64,
}

impl<'a, E> Walk<'a, E> {
    fn new<G: Adversarial>(evaluator: &'a E, root: &G, plies: u8) -> Option<Self> {
        Some(Self { evaluator, side: root.status().turn()?, plies, sequences: 0 })
    }

    #[inline]
    fn value_after<G: Adversarial>(&mut self, game: &G, mv: G::Move, ply: u8) -> Value
    where
        E: Evaluator<G>,
    {
        let Some(next) = after(game, mv) else { return -WIN };
        self.sequences += 1;
        match next.status() {
            Status::Over(outcome) => final_value(outcome, self.side, ply),
            Status::Turn(mover) => {
                let sign = if mover == self.side { 1 } else { -1 };
                if ply == self.plies {
                    sign * self.evaluator.evaluate(&next).get()
                } else {
                    sign * self.best_reply(&next, sign, ply + 1)
                }
            }
        }
    }

    /// The value of `game` to its mover, who is `side` if `sign` is 1.
    fn best_reply<G: Adversarial>(&mut self, game: &G, sign: Value, ply: u8) -> Value
    where
        E: Evaluator<G>,
    {
        game.legal_moves().map(|mv| sign * self.value_after(game, mv, ply)).max().unwrap_or(0)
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
