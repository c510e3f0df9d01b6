//! Between a solver's table and the [bytes](crate::equilibrium::format) of a strategy.

use alloc::vec::Vec;

use super::table::{Allowance, Cell, Row, Table, match_regrets, normalise};
use crate::equilibrium::StrategyError;
use crate::equilibrium::format::{CERTAIN, Header, entry};
use crate::equilibrium::name::Name;

/// Sets `policy` to the average strategy, rounded as it will be stored.
pub(super) fn stored_policy(cells: &[Cell], policy: &mut [f64]) {
    if cells.iter().any(|cell| cell.weight > 0.0) {
        normalise(cells, policy, |cell| cell.weight);
    } else {
        match_regrets(cells, policy);
    }
    // Rounding the running total makes the parts add up.
    let certain = f64::from(CERTAIN);
    let (mut total, mut parts_so_far) = (0.0, 0);
    for share in policy {
        total += *share;
        let parts = (total * certain + 0.5) as u32;
        (*share, parts_so_far) = (f64::from(parts - parts_so_far) / certain, parts);
    }
}

/// Writes `table`, and sets the counts in `header`.
pub(super) fn write(header: &mut Header, table: &Table) -> Vec<u8> {
    let mut rows: Vec<&Row> = table.rows.iter().filter(|row| !row.cells().is_empty()).collect();
    rows.sort_unstable_by_key(|row| row.name);
    (header.rows, header.cells) = (rows.len(), table.cells.len());
    header.write(|bytes| {
        bytes.extend(rows.iter().flat_map(|row| row.name.0.to_le_bytes()));
        let (mut end, mut policy) = (0, Vec::new());
        for row in &rows {
            end += row.cells().len() as u32;
            bytes.extend(end.to_le_bytes());
        }
        for row in &rows {
            policy.resize(row.cells().len(), 0.0);
            stored_policy(&table.cells[row.cells()], &mut policy);
            let parts = policy.iter().map(|share| (share * f64::from(CERTAIN)) as u32);
            bytes.extend(parts.flat_map(u32::to_le_bytes));
        }
        if header.is_checkpoint {
            bytes.extend(
                rows.iter()
                    .flat_map(|row| row.history.0.to_le_bytes().into_iter().chain([row.seat])),
            );
            let cells = rows.iter().flat_map(|row| &table.cells[row.cells()]);
            bytes.extend(
                cells.flat_map(|cell| [cell.regret, cell.weight]).flat_map(f64::to_le_bytes),
            );
        }
    })
}

/// The table of a checkpoint, whose `header` has been checked.
pub(super) fn read(header: &Header, bytes: &[u8]) -> Result<Table, StrategyError> {
    let (histories, cells) = header.checkpoint_of(bytes).ok_or(StrategyError::NotACheckpoint)?;
    let (rows, mut table) = (header.rows_of(bytes), Table::default());
    table.rows.reserve_exact(header.rows);
    table.cells.reserve_exact(header.cells);
    for row in 0..header.rows {
        let [history @ .., seat] = entry::<9>(histories, row);
        let (history, moves) = (Name(u64::from_le_bytes(history)), rows.cells(row).len());
        let added =
            table.add(rows.name(row), history, seat.into(), moves, &mut Allowance(usize::MAX));
        added.ok().filter(|_| moves > 1).ok_or(StrategyError::Damaged)?;
    }
    for (index, cell) in table.cells.iter_mut().enumerate() {
        let [regret, weight] =
            [0, 1].map(|half| f64::from_le_bytes(entry(cells, 2 * index + half)));
        // No run comes near this, and below it no sum overflows.
        let is_sane = regret.abs() < 1e200 && (0.0..1e200).contains(&weight);
        *cell = is_sane.then_some(Cell { regret, weight }).ok_or(StrategyError::Damaged)?;
    }
    Ok(table)
}
