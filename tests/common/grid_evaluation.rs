//! Newton's evaluator, cell by cell on the plain grid.

use threeply::Side;
use threeply::newton::Direction;
use threeply::search::Estimate;

use super::grid::{Grid, LINES, Place};

#[path = "../../src/newton/players/heuristic/weights.rs"]
mod weights;

/// The same estimate as `Heuristic` gives.
pub fn evaluate(grid: &Grid) -> Estimate {
    let mover = grid.status.turn().expect("the game is not over");
    let heights: [usize; 5] = std::array::from_fn(|column| grid.height(column));
    let mut turned = *grid;
    (0..5).for_each(|column| turned.rotate(column));
    let open = |(column, row): Place| row == heights[column] && row < grid.rows;

    let mut points = 0;
    for (lane, side) in [mover, mover.opponent()].into_iter().enumerate() {
        let weight = |kind: usize, diagonal: bool| {
            i32::from(weights::LINES[4 * kind + 2 * usize::from(diagonal) + lane])
        };
        let held = |place| grid.at(place) == Some(side);
        let mut upright_threat = false;
        for (direction, places) in &LINES {
            if *direction == Direction::Column {
                upright_threat |= places.iter().all(|&place| held(place) || open(place));
                continue;
            }
            let count = |test: &dyn Fn(Place) -> bool| places.iter().filter(|&&p| test(p)).count();
            let pieces = count(&held);
            let reach = count(&|p| held(p) || open(p) || turned.at(p) == Some(side));
            let opposed = count(&|p| grid.at(p) == Some(side.opponent())) > 0;
            let kinds = [
                pieces == 4 && reach == 5,
                pieces == 4,
                pieces == 3 && reach == 5,
                pieces == 3 && reach >= 4,
                pieces == 3,
                pieces == 2 && reach >= 4,
                (pieces == 2 || pieces == 3) && !opposed,
            ];
            points += (0..7)
                .filter(|&kind| kinds[kind])
                .map(|kind| weight(kind, *direction != Direction::Row))
                .sum::<i32>();
        }
        points += if upright_threat { weight(7, false) } else { 0 };
    }
    Estimate::new(points + grid.cells.iter().map(|stack| stack_points(stack, mover)).sum::<i32>())
}

/// Stacks are numbered in base two from the bottom up, with the digits 1 for the opponent's piece
/// and 2 for the mover's.
fn stack_points(stack: &[Option<Side>; 8], mover: Side) -> i32 {
    let digit = |(row, &side): (usize, &Side)| (if side == mover { 2 } else { 1 }) << row;
    4 * i32::from(weights::STACKS[stack.iter().flatten().enumerate().map(digit).sum::<usize>()])
}
