//! What the Newton programs show.

use anstyle::{AnsiColor, Style};
use threeply::newton::{Cell, Move};
use threeply::record::Record;
use threeply::search::Score;
use threeply::{Newton, Side};

pub const INSTRUCTIONS: &str = "\
Get five of your pieces in a row, a column or a diagonal. X moves first. Enter:
  1 to 5    to drop a piece into that column
  r1 to r5  to rotate that column: its bottom piece goes to the top of the stack
  h for a hint, u to take a move back, x to exit
A line wins for its owner, whoever's move completed it.";

pub fn welcome(computer: Option<Side>) -> String {
    let sides =
        computer.map(|side| format!("\nYou are {}; the computer is {side}.", side.opponent()));
    let version = env!("CARGO_PKG_VERSION");
    format!("Newton (threeply {version})\n\n{INSTRUCTIONS}{}", sides.unwrap_or_default())
}

/// The board between blank lines, with the last move underlined and the winning line reversed.
pub fn board(record: &Record<Newton>) -> String {
    let game = record.position();
    let last = record.moves().last().and_then(|mv| game.top(mv.column()));
    let line: Vec<Cell> = game.winning_line().into_iter().flat_map(|line| line.cells()).collect();
    let picture = game.picture_with(|cell, symbol| {
        let style = match game.piece(cell) {
            Some(Side::X) => AnsiColor::Red.on_default().bold(),
            Some(Side::O) => AnsiColor::Cyan.on_default().bold(),
            None => Style::new(),
        };
        let style = if last == Some(cell) { style.underline() } else { style };
        let style = if line.contains(&cell) { style.invert() } else { style };
        format!("{style}{symbol}{style:#}")
    });
    format!("\n{picture}\n")
}

pub fn hint(mv: Move, score: Score) -> String {
    match score {
        Score::Win(1) => format!("Hint: {mv} (wins at once)"),
        Score::Win(plies) => format!("Hint: {mv} (wins in {plies} moves, counting both sides')"),
        Score::Loss(_) => format!("Hint: {mv} (holds out longest against best play)"),
        _ => format!("Hint: {mv}"),
    }
}

/// Who won, and why if both sides have a line.
pub fn result(game: &Newton, computer: Option<Side>) -> String {
    let Some(first) = game.winning_line() else { return String::new() };
    let winner = first.owner();
    let verdict = match computer == Some(winner) {
        true => format!("*** {winner} wins. ***"),
        false => format!("*** Congratulations {winner}, you just won! ***"),
    };
    let Some(reason) = game.tie_break() else { return verdict };
    format!("{verdict}\nBoth players completed a line: {reason}.")
}
