//! The text forms of codes, moves, rules and positions, written and read.

use core::fmt::{self, Display};
use core::str::FromStr;

use super::{BullsCows, Code, CodeError, Digits, Feedback, Move, Rules, RulesError};
use crate::{Game, Outcome, Solo, Status};

const STATUSES: [(&str, Status<Solo>); 3] = [
    ("playing", Status::Turn(Solo)),
    ("won", Status::Over(Outcome::Win(Solo))),
    ("lost", Status::Over(Outcome::Loss(Solo))),
];

/// White space, a comma, or the byte-order mark that some editors put first.
pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == '\u{feff}'
}

fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// The text after these words, which match in any case.
fn after<'a>(text: &'a str, keywords: &[&str]) -> Option<&'a str> {
    keywords.iter().try_fold(text, |text, keyword| {
        let (word, rest) = text.trim_start_matches(is_separator).split_at_checked(keyword.len())?;
        word.eq_ignore_ascii_case(keyword).then_some(rest)
    })
}

fn is_exactly(text: &str, keywords: &[&str]) -> bool {
    after(text, keywords).is_some_and(|rest| rest.chars().all(is_separator))
}

/// The value of ASCII digits, or 255 if it is larger.
fn number(digits: &str) -> u8 {
    digits.bytes().fold(0, |sum: u8, digit| sum.saturating_mul(10).saturating_add(digit - b'0'))
}

/// Reads a code, for a particular game if there are `rules`.
fn parse_code(text: &str, rules: Option<Rules>) -> Result<Code, CodeError> {
    let text = text.trim_matches(is_separator);
    let bracketed = text.strip_prefix('[').and_then(|text| text.strip_suffix(']'));
    let text = bracketed.unwrap_or(text);
    if let Some(junk) = text.chars().find(|&c| !c.is_ascii_digit() && !is_separator(c)) {
        return Err(CodeError::NotADigit(junk));
    }
    let run_together = bracketed.is_none() && text.len() > 1 && !text.contains(is_separator);
    let split = match rules {
        Some(rules) if rules.slots() == 1 => false,
        Some(rules) if run_together && rules.range() > 10 => {
            return Err(CodeError::NeedsSeparators);
        }
        _ => run_together,
    };
    let found = if split { text.len() } else { words(text).count() };
    match rules.map(Rules::slots) {
        _ if found == 0 => return Err(CodeError::Empty),
        Some(expected) if found != expected.into() => {
            return Err(CodeError::Count { expected, found });
        }
        _ if found > Rules::MAX_SLOTS => return Err(CodeError::TooLong),
        _ => {}
    }
    let range = rules.map_or(Rules::MAX_RANGE as u8, Rules::range);
    let push = |code: Code, value| match value < range {
        true => Ok(code.pushed(value)),
        false => Err(CodeError::OutOfRange { range }),
    };
    match split {
        true => text.bytes().map(|digit| digit - b'0').try_fold(Code::EMPTY, push),
        false => words(text).map(number).try_fold(Code::EMPTY, push),
    }
}

fn gives_up(text: &str) -> bool {
    let is_negative = |word: &str| {
        word.strip_prefix(['-', '\u{2212}']).is_some_and(|digits| {
            digits.bytes().all(|digit| digit.is_ascii_digit()) && number(digits) > 0
        })
    };
    words(text).any(is_negative) || is_exactly(text, &["give", "up"])
}

impl Rules {
    /// Reads a move as a player types it in this game. Values may be run together, as in `3675`,
    /// only if the range is at most 10.
    ///
    /// # Errors
    ///
    /// The text neither gives up nor is a guess that these rules allow.
    ///
    /// ```
    /// use threeply::bulls_cows::{Move, Rules};
    ///
    /// assert_eq!(Rules::default().parse_move("-1"), Ok(Move::GiveUp));
    /// let error = Rules::default().parse_move("367").unwrap_err();
    /// assert_eq!(error.to_string(), "a code has 4 values, not 3");
    /// ```
    pub fn parse_move(self, text: &str) -> Result<Move, CodeError> {
        if gives_up(text) {
            return Ok(Move::GiveUp);
        }
        let guess = parse_code(text, Some(self))?;
        self.check(guess, self.guess_digits()).map(|()| Move::Guess(guess))
    }

    /// Reads a secret as [`parse_move`](Rules::parse_move) reads a guess.
    ///
    /// # Errors
    ///
    /// The text is not a secret that these rules allow.
    pub fn parse_secret(self, text: &str) -> Result<Code, CodeError> {
        let secret = parse_code(text, Some(self))?;
        self.check(secret, self.secret_digits()).map(|()| secret)
    }
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        parse_code(text, None)
    }
}

impl Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let first = self.value(0);
        if self.slots() == 1 && first > 9 {
            return write!(f, "[{first}]");
        }
        write!(f, "{first}")?;
        self.values().skip(1).try_for_each(|value| write!(f, " {value}"))
    }
}

impl FromStr for Move {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        if gives_up(text) { Ok(Self::GiveUp) } else { text.parse().map(Self::Guess) }
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Guess(guess) => guess.fmt(f),
            Self::GiveUp => f.write_str("give up"),
        }
    }
}

/// Splits text into runs of digits and runs of anything else, dropping separators and `marks`.
pub(super) fn tokens<'a>(mut text: &'a str, marks: &'a str) -> impl Iterator<Item = &'a str> {
    let is_gap = move |c| is_separator(c) || marks.contains(c);
    core::iter::from_fn(move || {
        text = text.trim_start_matches(is_gap);
        let numeric = text.chars().next()?.is_ascii_digit();
        let end = text.find(|c: char| is_gap(c) || c.is_ascii_digit() != numeric);
        let (token, rest) = text.split_at(end.unwrap_or(text.len()));
        text = rest;
        Some(token)
    })
}

impl FromStr for Feedback {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match after(text, &["solution", "was"]) {
            Some(secret) => secret.parse().map(Self::Revealed).map_err(ParseError::Secret),
            None => text.parse().map(Self::Scored),
        }
    }
}

impl Display for Feedback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Scored(score) => score.fmt(f),
            Self::Revealed(secret) => write!(f, "Solution was {secret}"),
        }
    }
}

impl FromStr for Digits {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text {
            _ if is_exactly(text, &["distinct"]) => Ok(Self::Distinct),
            _ if is_exactly(text, &["repeats"]) => Ok(Self::Repeats),
            _ => Err(ParseError::NotDigits),
        }
    }
}

impl Display for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Distinct => "distinct",
            Self::Repeats => "repeats",
        })
    }
}

impl FromStr for Rules {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut tokens = tokens(text, ":");
        let mut field = |name: &str| {
            let named = tokens.next().is_some_and(|word| word.eq_ignore_ascii_case(name));
            tokens.next().filter(|_| named).ok_or(ParseError::NotRules)
        };
        let size = |word: &str| word.parse().map_err(|_| ParseError::NotRules);
        let (slots, range) = (size(field("slots")?)?, size(field("range")?)?);
        let (secrets, guesses) = (field("secrets")?.parse()?, field("guesses")?.parse()?);
        match tokens.next() {
            None => Self::new(slots, range, secrets, guesses).map_err(ParseError::Rules),
            Some(_) => Err(ParseError::NotRules),
        }
    }
}

impl Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "slots {}, range {}, ", self.slots(), self.range())?;
        write!(f, "secrets {}, guesses {}", self.secret_digits(), self.guess_digits())
    }
}

impl FromStr for BullsCows {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (rules, rest) = text.split_once(';').ok_or(ParseError::NotAPosition)?;
        let (secret, status) = rest.split_once(';').ok_or(ParseError::NotAPosition)?;
        let rules: Rules = rules.parse()?;
        let secret = after(secret, &["secret"]).ok_or(ParseError::NotAPosition)?;
        let game = rules.parse_secret(secret).and_then(|secret| Self::new(rules, secret));
        let mut game = game.map_err(ParseError::Secret)?;
        let known = STATUSES.iter().find(|(name, _)| is_exactly(status, &[name]));
        game.view.status = known.ok_or(ParseError::NotAPosition)?.1;
        Ok(game)
    }
}

impl Display for BullsCows {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let known = STATUSES.iter().find(|(_, status)| *status == self.status());
        write!(f, "{}; secret {}; {}", self.rules(), self.secret(), known.ok_or(fmt::Error)?.0)
    }
}

/// Why text is not a [`Score`](super::Score), [`Feedback`], [`Digits`], [`Rules`] or [`BullsCows`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseError {
    /// The text is in none of the forms of a score.
    NotAScore,
    /// The word is neither `distinct` nor `repeats`.
    NotDigits,
    /// The text is not in the form of rules.
    NotRules,
    /// The text is not in the form of a position.
    NotAPosition,
    /// There are no such rules.
    Rules(RulesError),
    /// There is no such secret.
    Secret(CodeError),
}

impl Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAScore => f.write_str("a score is bulls then cows, such as 1 2 or 1A2B"),
            Self::NotDigits => f.write_str("digits are either 'distinct' or 'repeats'"),
            Self::NotRules => write!(f, "rules are written like '{}'", Rules::default()),
            Self::NotAPosition => {
                f.write_str("a position is 'RULES; secret CODE; playing', or ends 'won' or 'lost'")
            }
            Self::Rules(cause) => cause.fmt(f),
            Self::Secret(cause) => write!(f, "the secret: {cause}"),
        }
    }
}

impl core::error::Error for ParseError {}
