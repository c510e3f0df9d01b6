//! The text forms of a strategy tree.

use alloc::vec::Vec;
use core::fmt::{self, Display};

use super::batch::all_codes;
use super::tree::Node;
use super::{Error, Tree};
use crate::bulls_cows::{Code, ParseError, Rules};

/// No real strategy comes near this many guesses, and the limit keeps loading linear.
const MAX_DEPTH: u8 = 64;

impl Node {
    fn write_score(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}A{}B", self.score.bulls(), self.score.cows())
    }
}

/// One guess a line, under the guess before it: the score that leads to it, the guess, and the
/// number of secrets still possible.
impl Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.rules())?;
        writeln!(f, "total {} worst {}", self.total(), self.worst())?;
        self.nodes.iter().try_for_each(|node| {
            if node.depth > 0 {
                write!(f, "{:1$}", "", 2 * usize::from(node.depth))?;
                node.write_score(f)?;
                f.write_str(": ")?;
            }
            writeln!(f, "{} ({})", node.guess, node.secrets)
        })
    }
}

struct Graphviz<'a>(&'a Tree);

impl Display for Graphviz<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "digraph strategy {{\n  rankdir=LR;\n  node [shape=box];")?;
        let mut path = Vec::new();
        for (index, node) in self.0.nodes.iter().enumerate() {
            writeln!(f, "  n{index} [label=\"{} ({})\"];", node.guess, node.secrets)?;
            path.truncate(node.depth.into());
            if let Some(parent) = path.last() {
                write!(f, "  n{parent} -> n{index} [label=\"")?;
                node.write_score(f)?;
                writeln!(f, "\"];")?;
            }
            path.push(index);
        }
        writeln!(f, "}}")
    }
}

struct Compact<'a>(&'a Tree);

impl Display for Compact<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0.rules())?;
        for (index, node) in self.0.nodes.iter().filter(|node| node.secrets > 1).enumerate() {
            f.write_str(if index % 16 == 0 { "\n" } else { " " })?;
            node.guess.values().try_for_each(|value| write!(f, "{value:x}"))?;
        }
        writeln!(f)
    }
}

fn parse_guess(rules: Rules, word: &str) -> Option<Code> {
    (word.len() == rules.slots().into()).then_some(())?;
    let push = |code: Code, digit: char| Some(code.pushed(digit.to_digit(16)? as u8));
    let guess = word.chars().try_fold(Code::EMPTY, push)?;
    rules.check(guess, rules.guess_digits()).ok().map(|()| guess)
}

impl Tree {
    /// The tree in Graphviz's DOT language.
    pub fn graphviz(&self) -> impl Display {
        Graphviz(self)
    }

    /// The short form that [`from_compact`](Tree::from_compact) reads: a line with the rules,
    /// then the outline's guesses for two or more secrets, one hexadecimal digit a value.
    ///
    /// ```
    /// use threeply::bulls_cows::Rules;
    /// use threeply::codebreaker::{Strategy, Tree};
    ///
    /// let tree = Tree::new(Rules::MASTERMIND, Strategy::Entropy)?;
    /// assert_eq!(Tree::from_compact(&tree.compact().to_string())?, tree);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn compact(&self) -> impl Display {
        Compact(self)
    }

    /// Reads the [`compact`](Tree::compact) form.
    ///
    /// # Errors
    ///
    /// The text is not a whole strategy that finds every secret within 64 guesses.
    pub fn from_compact(text: &str) -> Result<Self, ParseTreeError> {
        let text = text.trim_start_matches('\u{feff}').trim_start();
        let (rules, guesses) = text.split_once('\n').unwrap_or((text, ""));
        let rules: Rules = rules.parse().map_err(ParseTreeError::Rules)?;
        Error::check_listable(rules).map_err(|_| ParseTreeError::TooManySecrets)?;
        let mut words = (1..).zip(guesses.split_whitespace());
        let secrets = all_codes(rules, rules.secret_digits());
        let tree = Self::grow(rules, secrets, &mut |_, depth, _| match words.next() {
            _ if depth + 1 == MAX_DEPTH => Err(ParseTreeError::TooDeep),
            Some((number, word)) => parse_guess(rules, word).ok_or(ParseTreeError::Guess(number)),
            None => Err(ParseTreeError::Unfinished),
        })?;
        words.next().map_or(Ok(tree), |(number, _)| Err(ParseTreeError::Surplus(number)))
    }
}

/// Why text is not the compact form of a [`Tree`]. Guesses are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseTreeError {
    /// The first line is not rules.
    Rules(ParseError),
    /// The rules have more than 2,000,000 secrets.
    TooManySecrets,
    /// This word is not a guess that the rules allow.
    Guess(usize),
    /// Some secret takes more than 64 guesses.
    TooDeep,
    /// The text ends before every secret is found.
    Unfinished,
    /// Every secret is found before this word.
    Surplus(usize),
}

impl Display for ParseTreeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rules(cause) => write!(f, "the first line: {cause}"),
            Self::TooManySecrets => Error::TooManySecrets.fmt(f),
            Self::Guess(number) => write!(f, "guess {number} is not one that the rules allow"),
            Self::TooDeep => write!(f, "a secret takes more than {MAX_DEPTH} guesses"),
            Self::Unfinished => f.write_str("the strategy ends before it finds every secret"),
            Self::Surplus(number) => write!(f, "the strategy is complete before guess {number}"),
        }
    }
}

impl core::error::Error for ParseTreeError {}
