//! The position, and how a move changes it.

use core::fmt::{self, Debug, Display};

use super::{Breakdown, Code, CodeError, Feedback, Move, Rules, Score};
use crate::{Game, Outcome, Rng, Solo, Status};

/// A position in Bulls and Cows: the rules, the secret and whether the game is over.
///
/// [`Game::start`] draws the secret uniformly. `Debug` and the [`View`] leave it out, but **the
/// text form contains the secret**: the rules, the secret, then `playing`, `won` or `lost`.
///
/// ```
/// use threeply::{Game, Rng, bulls_cows::{BullsCows, Rules}};
///
/// let game = BullsCows::start(&Rules::MASTERMIND, &mut Rng::new(1));
/// assert_eq!(game.to_string().parse(), Ok(game));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct BullsCows {
    secret: Code,
    pub(super) view: View,
}

impl BullsCows {
    /// A new game with a chosen secret.
    ///
    /// # Errors
    ///
    /// The rules do not allow that secret.
    pub fn new(rules: Rules, secret: Code) -> Result<Self, CodeError> {
        rules.check(secret, rules.secret_digits())?;
        Ok(Self { secret, view: View::new(rules) })
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.view.rules
    }

    /// The secret. Hand a guesser the [`View`], which does not have it.
    pub const fn secret(&self) -> Code {
        self.secret
    }

    /// Shows the counting behind the score of a guess, without playing it.
    ///
    /// # Errors
    ///
    /// The rules do not allow that guess.
    ///
    /// ```
    /// use threeply::bulls_cows::{BullsCows, Rules};
    ///
    /// let game = BullsCows::new(Rules::default(), "3675".parse()?)?;
    /// let breakdown = game.breakdown("3321".parse()?)?;
    /// assert_eq!((breakdown.guess()[3], breakdown.minimum()[3], breakdown.matches()), (2, 1, 1));
    /// # Ok::<(), threeply::bulls_cows::CodeError>(())
    /// ```
    pub fn breakdown(&self, guess: Code) -> Result<Breakdown, CodeError> {
        self.rules().check(guess, self.rules().guess_digits())?;
        Ok(Breakdown::new(self.rules(), self.secret, guess))
    }
}

/// Leaves out the secret.
impl Debug for BullsCows {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let View { rules, status } = &self.view;
        f.debug_struct("BullsCows")
            .field("rules", rules)
            .field("status", status)
            .finish_non_exhaustive()
    }
}

impl Game for BullsCows {
    type Rules = Rules;
    type Player = Solo;
    type Move = Move;
    type Feedback = Feedback;
    type View = View;
    type Error = MoveError;

    fn start(rules: &Rules, rng: &mut Rng) -> Self {
        Self { secret: rules.draw(rules.secret_digits(), rng), view: View::new(*rules) }
    }

    fn status(&self) -> Status<Solo> {
        self.view.status
    }

    fn view(&self, _: Solo) -> View {
        self.view
    }

    fn play(&mut self, mv: Move) -> Result<Feedback, MoveError> {
        self.view.play(mv, self.secret, |guess| self.secret.score(guess))
    }

    /// Draws a guess, and never gives up.
    fn random_move(view: &View, rng: &mut Rng) -> Option<Move> {
        view.status.turn().map(|_| Move::Guess(view.rules.draw(view.rules.guess_digits(), rng)))
    }
}

/// What the guesser may know of a position. Earlier scores are for the guesser to remember.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct View {
    rules: Rules,
    pub(super) status: Status<Solo>,
}

impl View {
    pub(crate) const fn new(rules: Rules) -> Self {
        Self { rules, status: Status::Turn(Solo) }
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// Whether the game goes on, or how it ended.
    pub const fn status(&self) -> Status<Solo> {
        self.status
    }

    /// Referees a move for any code-maker. `answer` is called only for a legal guess.
    pub(crate) fn play(
        &mut self,
        mv: Move,
        secret: Code,
        answer: impl FnOnce(Code) -> Score,
    ) -> Result<Feedback, MoveError> {
        if self.status.is_over() {
            return Err(MoveError::GameOver);
        }
        let Move::Guess(guess) = mv else {
            self.status = Status::Over(Outcome::Loss(Solo));
            return Ok(Feedback::Revealed(secret));
        };
        self.rules.check(guess, self.rules.guess_digits()).map_err(MoveError::Guess)?;
        let score = answer(guess);
        if score.bulls() == self.rules.slots() {
            self.status = Status::Over(Outcome::Win(Solo));
        }
        Ok(Feedback::Scored(score))
    }
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// The rules do not allow the guess.
    Guess(CodeError),
    /// The secret has been found, or the guesser has given up.
    GameOver,
}

impl Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Guess(cause) => Display::fmt(cause, f),
            Self::GameOver => f.write_str("the game is over"),
        }
    }
}

impl core::error::Error for MoveError {}
