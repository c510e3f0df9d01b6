//! A whole strategy: the guess for every sequence of scores.

use alloc::vec::Vec;
use core::fmt::{self, Debug};

use super::batch::all_codes;
use super::heuristic::Heuristic;
use super::optimal::Search;
use super::progress::Monitor;
use super::{Error, Progress, Row, Strategy};
use crate::bulls_cows::{Code, Rules, Score};
use crate::limits::{Budget, Stopped};
use crate::{Limits, Stop};

/// The guess that a strategy makes after every sequence of scores.
///
/// It displays as an indented outline. See also [`graphviz`](Tree::graphviz) and
/// [`compact`](Tree::compact).
///
/// ```
/// use threeply::bulls_cows::Rules;
/// use threeply::codebreaker::{Strategy, Tree};
///
/// let knuth = Tree::new(Rules::MASTERMIND, Strategy::Minimax)?;
/// assert_eq!((knuth.total(), knuth.worst()), (5801, 5));
/// knuth.check()?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Tree {
    rules: Rules,
    /// Each node is followed by its branches, lowest score first.
    pub(super) nodes: Vec<Node>,
    pub(super) histogram: Vec<u64>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Node {
    /// The score of the guess before, which means nothing at the root.
    pub(super) score: Score,
    pub(super) guess: Code,
    /// The number of guesses before this one.
    pub(super) depth: u8,
    /// The number of secrets still possible.
    pub(super) secrets: u32,
    /// The index after this node's last descendant.
    end: u32,
}

impl Tree {
    /// Works out a strategy for every secret. [`Strategy::Optimal`] always searches, which takes
    /// seconds under the default rules and far longer near its limit: see
    /// [`within`](Tree::within).
    ///
    /// # Errors
    ///
    /// [`Error::Unsupported`] or [`Error::TooManySecrets`], at once.
    pub fn new(rules: Rules, strategy: Strategy) -> Result<Self, Error> {
        Self::within(rules, strategy, Limits::new(), |_| {})
    }

    /// Like [`new`](Tree::new), but reports its progress and gives up at the limits. A node is a
    /// set of secrets for which a guess is chosen. The depth limit is not used.
    ///
    /// # Errors
    ///
    /// Those of `new`, or [`Error::Cancelled`] at a limit.
    ///
    /// ```
    /// use threeply::Limits;
    /// use threeply::bulls_cows::Rules;
    /// use threeply::codebreaker::{Error, Strategy, Tree};
    ///
    /// let limits = Limits::new().nodes(100);
    /// let tree = Tree::within(Rules::MASTERMIND, Strategy::Optimal, limits, |_| {});
    /// assert_eq!(tree, Err(Error::Cancelled));
    /// ```
    pub fn within(
        rules: Rules,
        strategy: Strategy,
        mut limits: Limits<impl Stop>,
        mut progress: impl FnMut(Progress),
    ) -> Result<Self, Error> {
        Self::search(rules, strategy, limits.start(), &mut progress)
    }

    fn search(
        rules: Rules,
        strategy: Strategy,
        budget: Budget<'_>,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<Self, Error> {
        Error::check_listable(rules)?;
        Error::check_support(strategy, rules)?;
        let mut monitor = Monitor::new(budget, progress);
        let all = all_codes(rules, rules.secret_digits());
        let count = all.len();
        let share = |found: usize| found as f64 / count as f64;
        match strategy {
            Strategy::Consistent => Self::grow(rules, all, &mut |secrets, _, found| {
                let spent = monitor.report(share(found)).and_then(|()| monitor.budget.spend_node());
                spent.map_err(|Stopped| Error::Cancelled)?;
                // More copies of the low values is earlier in the order of sorted values.
                let rank = |secret: &&Code| core::cmp::Reverse(secret.frequencies());
                Ok(*secrets.iter().min_by_key(rank).unwrap_or(&secrets[0]))
            }),
            Strategy::Optimal => {
                let mut search = Search::new(rules, &all, monitor);
                Self::grow(rules, all, &mut |secrets, _, _| search.choose(secrets).if_finished())
            }
            _ => {
                let heuristic = Heuristic::new(rules, strategy, count);
                Self::grow(rules, all, &mut |secrets, _, found| {
                    monitor.report(share(found)).map_err(|Stopped| Error::Cancelled)?;
                    heuristic.choose(secrets, &mut monitor.budget).if_finished()
                })
            }
        }
    }

    /// Builds a tree for the sorted secrets. `choose` is given each set of two or more, the
    /// number of guesses before it, and the number of secrets that the tree finds so far.
    pub(super) fn grow<E>(
        rules: Rules,
        secrets: Vec<Code>,
        choose: &mut impl FnMut(&[Code], u8, usize) -> Result<Code, E>,
    ) -> Result<Self, E> {
        let mut tree = Self { rules, nodes: Vec::new(), histogram: Vec::new() };
        tree.add(Score::new(0, 0), &secrets, 0, choose).map(|()| tree)
    }

    fn add<E>(
        &mut self,
        score: Score,
        secrets: &[Code],
        depth: u8,
        choose: &mut impl FnMut(&[Code], u8, usize) -> Result<Code, E>,
    ) -> Result<(), E> {
        let guess = match secrets {
            &[secret] => secret,
            _ => choose(secrets, depth, self.histogram.iter().sum::<u64>() as usize)?,
        };
        let index = self.nodes.len();
        self.nodes.push(Node { score, guess, depth, secrets: secrets.len() as u32, end: 0 });
        self.histogram.resize(self.histogram.len().max(usize::from(depth) + 1), 0);
        let others = secrets.iter().filter(|&&secret| secret != guess);
        let mut scored: Vec<_> = others.map(|&secret| (secret.score(guess), secret)).collect();
        self.histogram[usize::from(depth)] += (secrets.len() - scored.len()) as u64;
        scored.sort_by_key(|&(score, _)| score);
        for part in scored.chunk_by(|a, b| a.0 == b.0) {
            let secrets: Vec<Code> = part.iter().map(|&(_, secret)| secret).collect();
            self.add(part[0].0, &secrets, depth + 1, choose)?;
        }
        self.nodes[index].end = self.nodes.len() as u32;
        Ok(())
    }

    /// The rules that it plays by.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// How many secrets take one guess, how many take two, and so on.
    pub fn histogram(&self) -> &[u64] {
        &self.histogram
    }

    /// The number of guesses, summed over all secrets.
    pub fn total(&self) -> u64 {
        (1..).zip(&self.histogram).map(|(guesses, secrets)| guesses * secrets).sum()
    }

    /// The most guesses that any secret takes.
    pub fn worst(&self) -> usize {
        self.histogram.len()
    }

    /// The guess after these rows, unless they leave the tree or the game is won.
    pub fn guess(&self, rows: &[Row]) -> Option<Code> {
        let mut index = 0;
        for row in rows {
            let node = self.nodes[index];
            (node.guess == row.guess()).then_some(())?;
            index += 1;
            while self.nodes[..node.end as usize].get(index)?.score != row.score() {
                index = self.nodes[index].end as usize;
            }
        }
        Some(self.nodes[index].guess)
    }
}

impl Debug for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tree")
            .field("rules", &self.rules)
            .field("histogram", &self.histogram)
            .finish_non_exhaustive()
    }
}
