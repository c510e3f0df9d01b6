//! A smallest set of rows that cannot all be true.

use alloc::vec::Vec;

use super::steps::Steps;
use super::{Candidates, Row};
use crate::bulls_cows::{Code, Rules};
use crate::limits::{Budget, Stopped};

/// The work allowed for each of the two stages: about a second. Only huge inputs use it up.
const STEPS: u64 = 30_000_000;

/// The indices, in order, of the fewest rows that conflict, given that all of `rows` do.
pub(super) fn smallest(rules: Rules, rows: &[Row], budget: &mut Budget<'_>) -> Vec<usize> {
    let mut conflict: Vec<usize> = (0..rows.len()).collect();
    // Running out of steps leaves a set that still conflicts.
    let _ = Search { rules, rows, steps: Steps::new(STEPS, budget) }.shrink(&mut conflict);
    let mut search = Search { rules, rows, steps: Steps::new(STEPS, budget) };
    for size in 1..conflict.len() {
        let mut chosen = Vec::new();
        match search.extend(&mut chosen, size, &mut Vec::new()) {
            Ok(false) => {}
            Ok(true) => {
                chosen.sort_unstable();
                return chosen;
            }
            Err(Stopped) => break,
        }
    }
    conflict
}

struct Search<'a, 'b> {
    rules: Rules,
    rows: &'a [Row],
    steps: Steps<'a, 'b>,
}

impl Search<'_, '_> {
    /// A secret that fits the chosen rows.
    fn witness(&mut self, chosen: &[usize]) -> Result<Option<Code>, Stopped> {
        self.steps.spend(chosen.len() as u64)?;
        let rows: Vec<Row> = chosen.iter().map(|&index| self.rows[index]).collect();
        Candidates::new(self.rules, &rows).try_next(|| self.steps.spend(1))
    }

    /// Drops ever shorter runs of rows that the conflict does not need.
    fn shrink(&mut self, conflict: &mut Vec<usize>) -> Result<(), Stopped> {
        let mut run = conflict.len();
        while run > 1 {
            run = run.div_ceil(2);
            let mut start = 0;
            while start < conflict.len() {
                let end = conflict.len().min(start + run);
                let rest = [&conflict[..start], &conflict[end..]].concat();
                match self.witness(&rest)? {
                    None => *conflict = rest,
                    Some(_) => start = end,
                }
            }
        }
        Ok(())
    }

    /// Grows `chosen` into a conflict of at most `size` rows, none of them `tried`, if it can.
    /// Any such conflict has a row that rules out the witness, so only those rows are added.
    fn extend(
        &mut self,
        chosen: &mut Vec<usize>,
        size: usize,
        tried: &mut Vec<usize>,
    ) -> Result<bool, Stopped> {
        let Some(secret) = self.witness(chosen)? else { return Ok(true) };
        if chosen.len() == size {
            return Ok(false);
        }
        let inherited = tried.len();
        // Scoring a row is a step, and so is comparing it with about 16 indices.
        self.steps.spend((self.rows.len() * (1 + inherited / 16)) as u64)?;
        for (index, row) in self.rows.iter().enumerate() {
            if secret.score(row.guess()) != row.score() && !tried[..inherited].contains(&index) {
                chosen.push(index);
                if self.extend(chosen, size, tried)? {
                    return Ok(true);
                }
                chosen.pop();
                tried.push(index);
            }
        }
        tried.truncate(inherited);
        Ok(false)
    }
}
