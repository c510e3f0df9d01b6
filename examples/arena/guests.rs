//! Each of the arena's games, with its workbench.

use std::fmt::Display;
use std::str::FromStr;

use threeply::bulls_cows::{self, Digits};
use threeply::newton::{self, Heuristic};
use threeply::workbench::console::Stop;
use threeply::workbench::{Playable, Workbench};
use threeply::{BullsCows, Newton, Rng};

use super::contest::{Guest, Scoring};
use crate::Flags;
use crate::games::pig::{self, Pig, Players};
use crate::games::whist::{self, Whist};
use crate::games::{columns::columns_in, connect_four::ConnectFour, hex::Hex, othello::Othello};

trait Parsed: Playable<Move: FromStr<Err: Display>> {}
impl<G: Playable<Move: FromStr<Err: Display>>> Parsed for G {}

fn guest<G: Parsed>(workbench: Workbench<G>, moves: &str) -> Guest<G> {
    let workbench = workbench.parse_moves().instructions(moves);
    Guest { workbench, scoring: Scoring::Wins, reader: None, ply_limit: None }
}

/// The position after moves that are separated by spaces or commas.
fn replay<G: Parsed>(rules: &G::Rules, line: &str) -> Result<Option<G>, String> {
    let mut game = G::start(rules, &mut Rng::new(0));
    for (number, word) in (1..).zip(words(line)) {
        let explain = |cause: &dyn Display| format!("move {number}: {cause}");
        game.play(word.parse().map_err(|cause| explain(&cause))?)
            .map_err(|cause| explain(&cause))?;
    }
    Ok(Some(game))
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty())
}

pub fn newton(flags: &Flags) -> Result<Guest<Newton>, Stop> {
    let rules = newton::Rules::new(flags.rows.unwrap_or(8)).map_err(Stop::bad_flag)?;
    let workbench = Workbench::with_picture(rules, |game: &Newton| game.picture().to_string());
    let moves = "Enter 1 to 5 to drop a piece, or r1 to r5 to rotate a column.";
    Ok(Guest {
        reader: Some(|&rules, line| {
            Newton::from_moves(rules, line).map(Some).map_err(|cause| cause.to_string())
        }),
        // Play can go on for ever.
        ply_limit: Some(200),
        ..guest(workbench.evaluator(Heuristic).models(), moves)
    })
}

pub fn connect_four() -> Guest<ConnectFour> {
    let workbench = Workbench::new(()).evaluator(ConnectFour::threats).models();
    Guest {
        reader: Some(|(), line| ConnectFour::from_moves(&columns_in(line)?).map(Some)),
        ..guest(workbench, "Enter a column from 1 to 7.")
    }
}

pub fn othello(flags: &Flags) -> Guest<Othello> {
    let workbench = Workbench::new(()).evaluator(Othello::estimate).models().payoffs();
    let scoring = if flags.points { Scoring::Points("discs", 64) } else { Scoring::Wins };
    Guest { scoring, reader: Some(replay), ..guest(workbench, "Enter a cell from a1 to h8.") }
}

pub fn hex() -> Guest<Hex> {
    Guest {
        reader: Some(replay),
        ..guest(Workbench::new(()).models(), "Enter a cell from a1 to g7.")
    }
}

pub fn bulls(flags: &Flags) -> Result<Guest<BullsCows>, Stop> {
    let (slots, range) = (flags.slots.unwrap_or(4), flags.range.unwrap_or(10));
    let secrets = if slots <= range { Digits::Distinct } else { Digits::Repeats };
    let rules =
        bulls_cows::Rules::new(slots, range, secrets, Digits::Repeats).map_err(Stop::bad_flag)?;
    let workbench =
        Workbench::<BullsCows>::with_picture(rules, |view| format!("The rules: {}.", view.rules()))
            .seat_names(|_| "Guesser".into())
            .narrate(|_, feedback| feedback.to_string());
    let guest = guest(workbench, "Enter a guess, such as 1234, or give up.");
    // Guessing at random takes about 10,000 guesses under the default rules.
    Ok(Guest { scoring: Scoring::Guesses, ply_limit: Some(1_000_000), ..guest })
}

pub fn pig(flags: &Flags) -> Result<Guest<Pig>, Stop> {
    let players = match flags.players.len() {
        0..=2 => Players::Two,
        3 => Players::Three,
        4 => Players::Four,
        given => return Err(Stop::BadFlag(format!("pig takes 2 to 4 players, not {given}"))),
    };
    let workbench = Workbench::<Pig>::new(players)
        .seat_names(|seat| seat.to_string())
        .narrate(|table, ()| {
            if table.pot == 0 {
                "The turn ends.".into()
            } else {
                format!("The pot is {}.", table.pot)
            }
        })
        .player("hold20", || pig::hold_at_twenty);
    Ok(Guest {
        reader: Some(read_pig),
        ..guest(workbench.models(), "Enter roll or hold, or r or h.")
    })
}

fn read_pig(&players: &Players, line: &str) -> Result<Option<pig::Table>, String> {
    match words(line).map(str::parse).collect::<Result<Vec<u16>, _>>().as_deref() {
        Ok([]) => Ok(None),
        Ok(&[mine, theirs, pot]) if u32::from(mine.max(theirs)) < pig::GOAL => {
            let banked = [mine.into(), theirs.into(), 0, 0];
            Ok(Some(pig::Table { players, banked, pot: pot.into(), turn: pig::Seat(0) }))
        }
        _ => Err("a position is two scores below 100 and the pot, such as 51 48 5".into()),
    }
}

pub fn whist() -> Guest<Whist> {
    let workbench = Workbench::<Whist>::new(())
        .seat_names(|seat| seat.to_string())
        .player("greedy", || whist::greedy);
    let guest = guest(workbench.payoffs(), "Enter a card, such as 2C, TD, QH or AS.");
    Guest { scoring: Scoring::Points("tricks", whist::TRICKS), ..guest }
}
