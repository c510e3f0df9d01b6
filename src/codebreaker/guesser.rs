//! The code-breaker as an agent.

use alloc::vec::Vec;

use super::{Codebreaker, Error, Row, Strategy};
use crate::agent::Agent;
use crate::bulls_cows::{Feedback, Move, Rules, View};
use crate::{Game, Rng};

/// The [`Agent`] that plays a strategy, against [`BullsCows`](crate::bulls_cows::BullsCows) or an
/// [`Adversary`](super::Adversary). It has no move where the rules are too large for the strategy.
///
/// It forgets its guesses when a game ends, when the rules change, and as far as later scores
/// contradict them, so it needs no [`reset`](Agent::reset) to go on playing.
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
    /// The rules under which the rows were played.
    rules: Option<Rules>,
    rows: Vec<Row>,
}

impl Guesser {
    /// An agent that has seen no guesses. It takes the rules from the game.
    pub const fn new(strategy: Strategy) -> Self {
        Self { strategy, rules: None, rows: Vec::new() }
    }
}

impl<G: Game<View = View, Move = Move, Feedback = Feedback>> Agent<G> for Guesser {
    fn choose(&mut self, view: &View, _: &mut Rng) -> Option<Move> {
        view.status().turn()?;
        if self.rules.replace(view.rules()).is_some_and(|earlier| earlier != view.rules()) {
            self.rows.clear();
        }
        loop {
            let mut breaker = Codebreaker::new(view.rules());
            self.rows.iter().try_for_each(|row| breaker.record(row.guess(), row.score())).ok()?;
            match breaker.suggest(self.strategy) {
                // The oldest row was about another secret.
                Err(Error::Contradiction(_)) if !self.rows.is_empty() => _ = self.rows.remove(0),
                suggestion => return suggestion.ok().map(Move::Guess),
            }
        }
    }

    fn observe(&mut self, mv: Move, feedback: &Feedback) {
        match (mv, feedback) {
            (Move::Guess(guess), &Feedback::Scored(score)) if score != guess.score(guess) => {
                self.rows.push(Row::new(guess, score));
            }
            _ => self.rows.clear(),
        }
    }

    fn reset(&mut self) {
        *self = Self::new(self.strategy);
    }
}
