//! The code-breaker as an agent.

use alloc::vec::Vec;

use super::{Codebreaker, Row, Strategy};
use crate::agent::Agent;
use crate::bulls_cows::{Feedback, Move, View};
use crate::{Game, Rng};

/// The [`Agent`] that plays a strategy, against [`BullsCows`](crate::bulls_cows::BullsCows) or an
/// [`Adversary`](super::Adversary). It has no move where [`Codebreaker::suggest`] has an error.
///
/// ```
/// use threeply::codebreaker::{Adversary, AdversaryRules, Guesser, Strategy};
/// use threeply::{Game, Outcome, Rng, Solo, agent};
///
/// let mut game = Adversary::new(AdversaryRules::default());
/// let mut guesser = Guesser::new(Strategy::Minimax);
/// agent::play(&mut game, &mut [(Solo, &mut guesser)], 7, &mut Rng::new(0))?;
/// assert_eq!(game.status().outcome(), Some(Outcome::Win(Solo)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Guesser {
    strategy: Strategy,
    rows: Vec<Row>,
}

impl Guesser {
    /// An agent that has seen no guesses. It takes the rules from the game.
    pub const fn new(strategy: Strategy) -> Self {
        Self { strategy, rows: Vec::new() }
    }
}

impl<G: Game<View = View, Move = Move, Feedback = Feedback>> Agent<G> for Guesser {
    fn choose(&mut self, view: &View, _: &mut Rng) -> Option<Move> {
        view.status().turn()?;
        let mut breaker = Codebreaker::new(view.rules());
        self.rows.iter().try_for_each(|row| breaker.record(row.guess(), row.score())).ok()?;
        breaker.suggest(self.strategy).ok().map(Move::Guess)
    }

    fn observe(&mut self, mv: Move, feedback: &Feedback) {
        if let (Move::Guess(guess), &Feedback::Scored(score)) = (mv, feedback) {
            self.rows.push(Row::new(guess, score));
        }
    }

    fn reset(&mut self) {
        self.rows.clear();
    }
}
