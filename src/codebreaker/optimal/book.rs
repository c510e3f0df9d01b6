//! The optimal strategy for the default rules, computed once and shipped.

use crate::bulls_cows::{Code, Rules};
use crate::codebreaker::{Row, Tree};

/// `docs/codebreaker.md` has the command that writes this file.
const STRATEGY: &str = include_str!("default.strategy");

/// The shipped guess after these rows, if they are its own.
pub(in crate::codebreaker) fn guess(rules: Rules, rows: &[Row]) -> Option<Code> {
    (rules == Rules::default()).then_some(())?;
    Tree::from_compact(STRATEGY).ok()?.guess(rows)
}
