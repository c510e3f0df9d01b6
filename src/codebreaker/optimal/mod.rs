//! The exact search for the least total of guesses: branch and bound over sets of secrets.
//!
//! The total for a set is its size plus, for the best guess, the totals of the parts. Nearly all
//! the work goes into proving that other guesses are no better, so the parts' lower bounds are
//! raised in stages, cheapest first, until their sum rules the guess out.

pub(super) mod book;
mod bounds;
mod parts;
mod scores;
mod table;

use alloc::vec::Vec;

use self::bounds::{Bound, estimate};
use self::parts::{Part, Parts};
use self::scores::{Guess, Scan, Scores, Secret};
use self::table::Table;
use super::Error;
use super::progress::{Monitor, Span};
use super::symmetry::{Symmetry, canonical_hash};
use crate::bulls_cows::{Code, Rules};

/// More than any total.
const UNLIMITED: u32 = 1 << 23;

// Sizes of set at which a technique starts or stops paying. They change only the speed.
const TRY_MEMBERS_UP_TO: usize = 10;
const TABLE_FROM: usize = 12;
const SYMMETRY_FROM: usize = 20;
const SMALL_UP_TO: usize = 30;
const ESTIMATE_FROM: usize = 100;

pub(super) struct Search<'a> {
    scores: Scores,
    table: Table,
    scan: Scan,
    /// The [`estimate`] for each size.
    estimates: Vec<f32>,
    monitor: Monitor<'a>,
}

impl<'a> Search<'a> {
    /// A search for subsets of these sorted secrets.
    pub(super) fn new(rules: Rules, secrets: &[Code], monitor: Monitor<'a>) -> Self {
        let estimates = (0..=secrets.len()).map(estimate).collect();
        let scores = Scores::new(rules, secrets);
        Self { scores, table: Table::new(), scan: Scan::default(), estimates, monitor }
    }

    /// A guess with the least total for some of the secrets, sorted and not empty.
    pub(super) fn choose(&mut self, secrets: &[Code]) -> Result<Code, Error> {
        let index = |code| self.scores.secrets.partition_point(|secret| secret < code) as Secret;
        let set: Vec<Secret> = secrets.iter().map(index).collect();
        let classes = self.scores.classes;
        let member = (set.len() <= classes).then(|| self.scores.best_member(&set)).flatten();
        let guess = match member {
            Some((guess, _)) => Some(guess),
            None => {
                let known = self.table.get(self.hash(&set)).filter(|known| known.exact);
                let mut bound = known.unwrap_or(Bound::of_size(set.len(), classes as u8, classes));
                let limit = known.map_or(UNLIMITED, |known| known.total + 1);
                self.branch(&set, &mut bound, limit, Span::WHOLE)?
            }
        };
        self.monitor.report(1.0)?;
        Ok(guess.map_or(secrets[0], |guess| self.scores.guesses[usize::from(guess)]))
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
    ) -> Result<Option<Guess>, Error> {
        if set.len() > SMALL_UP_TO {
            self.monitor.report(span.start)?;
        }
        let scanned = self.scores.scan(set, bound.reach, u8::MAX, &mut self.scan);
        *bound = Bound { total: bound.total.max(scanned.total), ..scanned };
        if bound.total >= limit {
            return Ok(None);
        }
        let (mut contenders, mut least) = self.scores.contenders(&self.scan, set.len(), limit);
        self.narrow_and_order(set, &mut contenders);
        let (mut best, mut parts, size) = (None, Parts::new(set), set.len() as u32);
        for (rank, &(floor, guess)) in contenders.iter().enumerate() {
            if floor >= limit {
                least = least.min(floor);
            } else if parts.split(&self.scores, set, guess, bound.reach) {
                let span = span.turn(rank, contenders.len());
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
    fn narrow_and_order(&self, set: &[Secret], contenders: &mut Vec<(u32, Guess)>) {
        if set.len() >= SYMMETRY_FROM && contenders.len() > 8 {
            let symmetry = Symmetry::new(self.scores.rules, self.scores.codes(set));
            contenders
                .retain(|&(_, g)| !symmetry.is_redundant(self.scores.guesses[usize::from(g)]));
        }
        if set.len() < ESTIMATE_FROM {
            return contenders.sort_unstable();
        }
        contenders.sort_by_cached_key(|&(_, guess)| {
            let sizes = &self.scores.sizes(set, guess)[1..self.scores.classes];
            // Positive floats are ordered like their bits.
            sizes.iter().map(|&size| self.estimates[usize::from(size)]).sum::<f32>().to_bits()
        });
    }

    /// The sum of the parts' totals if it is under `limit`, or else a bound of at least `limit`.
    fn sum(&mut self, parts: &mut Parts, limit: u32, span: Span) -> Result<u32, Error> {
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
        // Proving a little of every part is cheaper than proving a lot of one, so each is first
        // asked only for its share of the shortfall. If that fails, each is asked for all of it.
        for sharing in [true, false] {
            let mut rooms: f32 = parts.iter().map(|part| part.room(&self.estimates)).sum();
            let mut spans = span.divide(parts.iter().map(Part::effort).sum());
            for part in parts.iter_mut().filter(|part| !part.bound.exact) {
                if sum >= limit {
                    return Ok(sum);
                }
                let mut rise = limit - sum;
                if sharing {
                    let room = part.room(&self.estimates);
                    rise = rise.min((rise as f32 * room / rooms.max(room)) as u32 + 1);
                    rooms -= room;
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
        *bound = self.scores.scan(set, bound.reach, enough, &mut self.scan);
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
    ) -> Result<(), Error> {
        while !part.bound.exact && part.bound.total < limit {
            // A small set's total is at or near its bound, and few guesses contend for that.
            let step = if set.len() <= SMALL_UP_TO { part.bound.total + 1 } else { limit };
            self.branch(set, &mut part.bound, step, span)?;
        }
        if let Some(hash) = part.hash {
            self.table.insert(hash, part.bound);
        }
        Ok(())
    }
}
