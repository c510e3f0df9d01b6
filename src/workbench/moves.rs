//! Moves as text, for a game that has no parser.

use std::collections::HashSet;

use super::prelude::*;
use super::{Playable, Workbench};

/// The legal moves of one turn, each with a label of one line that no other has.
pub(super) struct Legal<Move> {
    moves: Vec<Move>,
    pub labels: Vec<String>,
}

impl<Move: Copy + Eq + ToString> Legal<Move> {
    pub fn new(moves: impl Iterator<Item = Move>) -> Self {
        let moves: Vec<_> = moves.collect();
        Self { labels: labels(moves.iter().map(ToString::to_string).collect()), moves }
    }

    pub fn label(&self, mv: Move) -> String {
        let index = self.moves.iter().position(|&legal| legal == mv);
        index.map_or_else(|| one_line(&mv.to_string()), |index| self.labels[index].clone())
    }

    /// The move whose label is exactly `text`.
    pub fn exactly(&self, text: &str) -> Option<Move> {
        self.labels.iter().position(|label| label == text).map(|index| self.moves[index])
    }
}

impl<G: Playable> Workbench<G> {
    /// The move that a person means by `text`. One from the game's own parser may be illegal.
    pub(super) fn read_move(&self, legal: &Legal<G::Move>, text: &str) -> Result<G::Move, String> {
        let parsed = legal.exactly(text).map(Ok).or(self.parser.map(|parse| parse(text)));
        match (parsed, find(&legal.labels, text)) {
            (Some(Ok(mv)), _) => Ok(mv),
            (_, Ok(index)) => Ok(legal.moves[index]),
            (Some(Err(cause)), _) | (None, Err(cause)) => Err(cause),
        }
    }
}

/// The text with each run of white space and control characters as one space.
pub(super) fn one_line(text: &str) -> String {
    let is_gap = |c: char| c.is_whitespace() || c.is_control() || c == '\u{feff}';
    text.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Numbers each text that is blank or repeats an earlier one: `pass`, `pass (2)`.
fn labels(texts: Vec<String>) -> Vec<String> {
    let (mut taken, mut repeats) = (HashSet::from([String::new()]), 1);
    let mut label = |text: String| {
        let text = one_line(&text);
        let mut label = text.clone();
        while !taken.insert(label.clone()) {
            repeats += 1;
            label = format!("{text} ({repeats})").trim_start().into();
        }
        label
    };
    texts.into_iter().map(&mut label).collect()
}

/// The one label that `typed` matches most closely.
fn find(labels: &[String], typed: &str) -> Result<usize, String> {
    /// Case, spacing and commas do not count.
    fn words(text: &str) -> String {
        one_line(&text.to_lowercase().replace(',', " "))
    }
    /// Nor does punctuation, except a sign at the start.
    fn plain(text: &str) -> String {
        let counts = |at, c: char| c.is_alphanumeric() || at == 0 && "+-".contains(c);
        let spaced = text.char_indices().map(|(at, c)| if counts(at, c) { c } else { ' ' });
        words(&spaced.collect::<String>())
    }
    // What the person did type always counts: `1 12` is not `11 2`, and `3+` is not `3-`.
    let (exact, loose) = (one_line(typed), words(typed));
    let tests: [&dyn Fn(&str) -> bool; 4] = [
        &|label| label == exact,
        &|label| words(label) == loose,
        &|label| plain(label) == loose,
        &|label| [words(label), plain(label)].iter().any(|text| text.replace(' ', "") == loose),
    ];
    for fits in tests {
        match (0..labels.len()).filter(|&index| fits(&labels[index])).collect::<Vec<_>>()[..] {
            [] => {}
            [index] => return Ok(index),
            [first, second, ..] => {
                return Err(format!("that could be {} or {}", labels[first], labels[second]));
            }
        }
    }
    Err("that is not one of the legal moves".into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_is_found_however_it_is_typed_and_never_guessed() {
        let texts = ["a2-a3", "Bid 3,\n4", "11 2", "-5", "3+", "b", "B", "pass", "pass", ""];
        let labels = labels(texts.map(String::from).into());
        assert_eq!(labels[7..], ["pass", "pass (2)", "(3)"]);
        for (typed, index) in [
            ("A2-A3", 0),
            ("a2 a3", 0),
            ("a2a3", 0),
            ("bid 3 4", 1),
            ("11,2", 2),
            ("-5", 3),
            ("B", 6),
            ("PASS", 7),
            ("pass 2", 8),
        ] {
            assert_eq!(find(&labels, typed), Ok(index), "{typed}");
        }
        for typed in ["1 12", "5", "3-", "3", ",", "a2"] {
            assert!(find(&labels, typed).is_err(), "{typed}");
        }
    }
}
