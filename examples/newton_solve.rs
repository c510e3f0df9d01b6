//! Proves who wins Newton games, one to a line.

use std::process::ExitCode;

use clap::Parser;
use threeply::newton::{Column, Guide, Rules};
use threeply::workbench::console::{self, Stop};
use threeply::workbench::{BatchProver, ProverFlags};
use threeply::{Newton, Side};

/// Proves who wins Newton games.
///
/// Reads one game to a line from standard input, such as "3 2 r2"; an empty line is the empty
/// board. Prints a line for each, split by tabs: "win", "loss", "draw" or "unknown" for the side to
/// move, the move to play ("-" if unknown) and the nodes. A finished game prints "over X" or
/// "over O". A bad line prints "error", and the exit status is then 1.
#[derive(Parser)]
#[command(name = "newton_solve", version)]
struct Flags {
    /// Rows on the board, from 1 to 8
    #[arg(long, value_name = "N", default_value_t = 8)]
    rows: u8,
    #[command(flatten)]
    prover: ProverFlags,
}

/// A board of up to this many rows is solved whole, which takes under a second and no nodes.
const WHOLE_BOARD_ROWS: u8 = 4;

/// No more positions than this can be reached, because a column never loses a piece.
fn most_positions_from(game: &Newton) -> u64 {
    let stacks = |column: Column| {
        let count =
            |side| game.pieces(side).iter().filter(|cell| cell.column == column).count() as u32;
        let (xs, os) = (count(Side::X), count(Side::O));
        // A stack is a height, and a bit for each of its pieces that is X's.
        let all = (0..=game.rules().rows())
            .flat_map(|height| (0..1u32 << height).map(move |bits| (height, bits)));
        all.filter(|&(height, bits)| {
            bits.count_ones() >= xs && u32::from(height) - bits.count_ones() >= os
        })
        .count() as u64
    };
    2 * Column::ALL.map(stacks).iter().product::<u64>()
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    console::run(|console| {
        let rules = Rules::new(flags.rows).map_err(Stop::bad_flag)?;
        let small_start = (flags.rows <= WHOLE_BOARD_ROWS).then(|| Newton::new(rules));
        let prover = BatchProver { guide: Guide, most_positions_from, small_start };
        prover.run(console, &flags.prover, |line| Newton::from_moves(rules, line))
    })
}
