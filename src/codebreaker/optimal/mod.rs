//! The exact search for the least total of guesses: branch and bound over sets of secrets.
//!
//! The total for a set is its size plus, for the best guess, the totals of the parts. Nearly all
//! the work goes into proving that other guesses are no better, so the parts' lower bounds are
//! raised in stages, cheapest first, until their sum rules the guess out.

pub(super) mod book;
mod bounds;
mod parts;
mod scan;
mod scores;
mod table;

use alloc::vec::Vec;

use self::bounds::{Bound, estimate};
use self::parts::{Part, Parts};
use self::scan::{Contender, Scanner};
use self::scores::{Guess, Scores, Secret};
use self::table::Table;
use super::Suggestion;
use super::progress::{Monitor, Span};
use super::symmetry::{Symmetry, canonical_hash};
use crate::bulls_cows::{Code, Rules};
use crate::limits::Stopped;

/// More than any total.
const UNLIMITED: u32 = 1 << 23;

// These thresholds change only the speed, never the total.

/// A larger set seldom has a member that tells all the others apart.
const TRY_MEMBERS_UP_TO: usize = 10;
/// A smaller set is scanned in about the time that it takes to hash it.
const TABLE_FROM: usize = 12;
/// Finding the symmetries costs several hashes of the set, which only a set of this size with more
/// than this many contenders repays.
const SYMMETRY_FROM: usize = 20;
const FEW_CONTENDERS: usize = 8;
/// Such a set's total is at or near its bound, and it is solved too quickly to report progress.
const SMALL_UP_TO: usize = 30;
/// From here, lower bounds are too loose to say which guess is most promising.
const ESTIMATE_FROM: usize = 100;

pub(super) struct Search<'a, 'b> {
    scores: Scores,
    table: Table,
    scanner: Scanner,
    /// The [`estimate`] for each size.
    estimates: Vec<f32>,
    monitor: Monitor<'a, 'b>,
    /// The size of the set that [`choose`](Self::choose) was given. Its subsets are all smaller.
    root_size: usize,
    /// The best guess for that set so far, to give if the search is stopped.
    leader: Option<Guess>,
}

impl<'a, 'b> Search<'a, 'b> {
    /// A search for subsets of these sorted secrets.
    pub(super) fn new(rules: Rules, secrets: &[Code], monitor: Monitor<'a, 'b>) -> Self {
        let estimates = (0..=secrets.len()).map(estimate).collect();
        let scores = Scores::new(rules, secrets);
        let (table, scanner) = (Table::new(), Scanner::default());
        Self { scores, table, scanner, estimates, monitor, root_size: 0, leader: None }
    }

    /// A guess with the least total for some of the secrets, sorted and not empty.
    pub(super) fn choose(&mut self, secrets: &[Code]) -> Suggestion {
        let index = |code| self.scores.secrets.partition_point(|secret| secret < code) as Secret;
        let set: Vec<Secret> = secrets.iter().map(index).collect();
        (self.root_size, self.leader) = (set.len(), None);
        let finished = self.solve_root(&set).and_then(|()| self.monitor.report(1.0)).is_ok();
        let guess = self.leader.map_or(secrets[0], |guess| self.scores.guesses[usize::from(guess)]);
        Suggestion { guess, finished }
    }

    fn solve_root(&mut self, set: &[Secret]) -> Result<(), Stopped> {
        let classes = self.scores.classes;
        let member = (set.len() <= classes).then(|| self.scores.best_member(set)).flatten();
        self.leader = match member {
            Some((guess, _)) => Some(guess),
            None => {
                let known = self.table.get(self.hash(set)).filter(|known| known.exact);
                let mut bound = known.unwrap_or(Bound::of_size(set.len(), classes as u8, classes));
                let limit = known.map_or(UNLIMITED, |known| known.total + 1);
                self.branch(set, &mut bound, limit, Span::WHOLE)?
            }
        };
        Ok(())
    }

    fn hash(&self, set: &[Secret]) -> u128 {
        canonical_hash(self.scores.rules, self.scores.codes(set))
    }

    /// Tries every guess for a set, and returns the best if its total is under `limit`.
    /// Afterwards `bound` is exact, or at least `limit`.
    fn branch(
        &mut self,
        set: &[Secret],
        bound: &mut Bound,
        mut limit: u32,
        span: Span,
    ) -> Result<Option<Guess>, Stopped> {
        self.monitor.budget.spend_node()?;
        if set.len() > SMALL_UP_TO {
            self.monitor.report(span.start)?;
        }
        let scan = self.scanner.scan(&self.scores, set, bound.reach);
        *bound = Bound { total: bound.total.max(scan.bound.total), ..scan.bound };
        if bound.total >= limit {
            return Ok(None);
        }
        let (mut contenders, mut least) = scan.contenders(limit);
        self.narrow_and_order(set, &mut contenders);
        let (mut best, mut parts, size) = (None, Parts::new(set), set.len() as u32);
        for (rank, &Contender { lower_bound, guess }) in contenders.iter().enumerate() {
            if set.len() == self.root_size {
                self.leader = best.or(Some(guess));
            }
            if lower_bound >= limit {
                least = least.min(lower_bound);
            } else if parts.split(&self.scores, set, guess, bound.reach) {
                let span = span.attempt(rank, contenders.len());
                let total = size + self.sum(&mut parts, limit - size, span)?;
                least = least.min(total);
                if total < limit {
                    (best, limit) = (Some(guess), total);
                    if total == bound.total {
                        break;
                    }
                }
            }
        }
        bound.exact = best.is_some();
        bound.total = least;
        Ok(best)
    }

    /// Keeps one guess of each kind, the most promising first.
    fn narrow_and_order(&self, set: &[Secret], contenders: &mut Vec<Contender>) {
        if set.len() >= SYMMETRY_FROM && contenders.len() > FEW_CONTENDERS {
            let symmetry = Symmetry::new(self.scores.rules, self.scores.codes(set));
            contenders
                .retain(|c| !symmetry.is_redundant(self.scores.guesses[usize::from(c.guess)]));
        }
        if set.len() < ESTIMATE_FROM {
            return contenders.sort_unstable();
        }
        contenders.sort_by_cached_key(|&Contender { guess, .. }| {
            let sizes = &self.scores.sizes(set, guess)[1..self.scores.classes];
            // Positive floats are ordered like their bits.
            sizes.iter().map(|&size| self.estimates[usize::from(size)]).sum::<f32>().to_bits()
        });
    }

    /// The sum of the parts' totals if it is under `limit`, or else a bound of at least `limit`.
    fn sum(&mut self, parts: &mut Parts, limit: u32, span: Span) -> Result<u32, Stopped> {
        let Parts { secrets, list: parts } = parts;
        let mut sum: u32 = parts.iter().map(|part| part.bound.total).sum();
        for part in parts.iter_mut().rev().filter(|part| !part.bound.exact) {
            if sum >= limit {
                return Ok(sum);
            }
            sum -= part.bound.total;
            self.look_ahead(&secrets[part.range()], part);
            sum += part.bound.total;
        }
        // The sum must rise to `limit`, and raising every part's bound a little is cheaper than
        // raising one a lot. So the first pass shares the rise among the parts, by how far each
        // can probably go. If that falls short, the second asks each part for all that is left.
        for sharing in [true, false] {
            let mut all_headroom: f32 =
                parts.iter().map(|part| part.headroom(&self.estimates)).sum();
            let mut spans = span.divide(parts.iter().map(Part::effort).sum());
            for part in parts.iter_mut().filter(|part| !part.bound.exact) {
                if sum >= limit {
                    return Ok(sum);
                }
                let mut rise = limit - sum;
                if sharing {
                    let headroom = part.headroom(&self.estimates);
                    rise =
                        rise.min((rise as f32 * headroom / all_headroom.max(headroom)) as u32 + 1);
                    all_headroom -= headroom;
                }
                sum -= part.bound.total;
                let (target, span) = (part.bound.total + rise, spans(part.effort()));
                self.solve(&secrets[part.range()], part, target, span)?;
                sum += part.bound.total;
            }
        }
        Ok(sum)
    }

    /// Raises a part's bound from the table, or by looking one guess ahead.
    fn look_ahead(&mut self, set: &[Secret], part: &mut Part) {
        let (size, bound) = (set.len(), &mut part.bound);
        let mut enough = bound.reach;
        if size <= TRY_MEMBERS_UP_TO {
            if let Some((_, pairs)) = self.scores.best_member(set) {
                *bound = Bound { total: 2 * size as u32 - 1 + pairs, exact: true, ..*bound };
                return;
            }
            enough = enough.min(size as u8);
        }
        part.hash = (size >= TABLE_FROM).then(|| self.hash(set));
        if let Some(known) = part.hash.and_then(|hash| self.table.get(hash)) {
            *bound = Bound { total: known.total.max(bound.total), ..known };
            return;
        }
        *bound = self.scanner.bound(&self.scores, set, bound.reach, enough);
        // A guess with such a reach leaves at most one pair together, so it meets the bound.
        bound.exact = usize::from(bound.reach) >= size;
        if let Some(hash) = part.hash {
            self.table.insert(hash, *bound);
        }
    }

    /// Makes a part's bound exact, or at least `limit`.
    fn solve(
        &mut self,
        set: &[Secret],
        part: &mut Part,
        limit: u32,
        span: Span,
    ) -> Result<(), Stopped> {
        while !part.bound.exact && part.bound.total < limit {
            // Few guesses contend for a total just above the bound, so a small set goes by steps.
            let step = if set.len() <= SMALL_UP_TO { part.bound.total + 1 } else { limit };
            self.branch(set, &mut part.bound, step, span)?;
        }
        if let Some(hash) = part.hash {
            self.table.insert(hash, part.bound);
        }
        Ok(())
    }
}
