//! A code-maker that never commits to a secret.

use alloc::vec::Vec;
use core::cmp::Reverse;
use core::fmt::{self, Debug};

use super::batch::all_codes;
use super::classes::class_scores;
use super::{Batch, Error};
use crate::bulls_cows::{BullsCows, Code, Feedback, Move, MoveError, Rules, View};
use crate::{Game, Rng, Solo, Status};

/// [`Rules`] small enough for an [`Adversary`], which holds every secret.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct AdversaryRules(Rules);

impl AdversaryRules {
    /// Checks the size of the rules.
    ///
    /// # Errors
    ///
    /// They have more than 2,000,000 secrets.
    pub fn new(rules: Rules) -> Result<Self, Error> {
        Error::check_listable(rules).map(|()| Self(rules))
    }
}

impl From<AdversaryRules> for Rules {
    fn from(rules: AdversaryRules) -> Self {
        rules.0
    }
}

/// Bulls and Cows against a code-maker that has no secret, and gives the score that leaves the
/// most secrets possible. Among equals it gives the fewest bulls, then the fewest cows.
///
/// It never lies: some secret fits all its scores. If the guesser gives up, it names the lowest.
///
/// ```
/// use threeply::Game;
/// use threeply::codebreaker::{Adversary, AdversaryRules};
///
/// let mut game = Adversary::new(AdversaryRules::default());
/// assert_eq!(game.play("0123".parse()?)?.to_string(), "Bulls: 0, cows: 1");
/// assert_eq!(game.secrets().len(), 1440);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Adversary {
    view: View,
    secrets: Vec<Code>,
}

impl Adversary {
    /// A new game.
    pub fn new(AdversaryRules(rules): AdversaryRules) -> Self {
        Self { view: View::new(rules), secrets: all_codes(rules, rules.secret_digits()) }
    }

    /// The rules in force.
    pub const fn rules(&self) -> AdversaryRules {
        AdversaryRules(self.view.rules())
    }

    /// The secrets that fit every score so far, in order. There is always at least one.
    pub fn secrets(&self) -> &[Code] {
        &self.secrets
    }
}

impl Debug for Adversary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Adversary").field("view", &self.view).finish_non_exhaustive()
    }
}

impl Game for Adversary {
    type Rules = AdversaryRules;
    type Player = Solo;
    type Move = Move;
    type Feedback = Feedback;
    type View = View;
    type Error = MoveError;

    fn start(rules: &AdversaryRules, _: &mut Rng) -> Self {
        Self::new(*rules)
    }

    fn status(&self) -> Status<Solo> {
        self.view.status()
    }

    fn view(&self, _: Solo) -> View {
        self.view
    }

    fn play(&mut self, mv: Move) -> Result<Feedback, MoveError> {
        let (rules, lowest) = (self.view.rules(), self.secrets[0]);
        self.view.play(mv, lowest, |guess| {
            let parts =
                class_scores(rules.slots()).zip(Batch::of(rules, &self.secrets).sizes(guess));
            let largest = parts.max_by_key(|&(score, size)| (size, Reverse(score)));
            let answer = largest.map_or(lowest.score(guess), |(score, _)| score);
            self.secrets.retain(|secret| secret.score(guess) == answer);
            answer
        })
    }

    fn random_move(view: &View, rng: &mut Rng) -> Option<Move> {
        BullsCows::random_move(view, rng)
    }
}
