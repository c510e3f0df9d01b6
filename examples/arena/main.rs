//! Any players at any of the games: a match, a game at the console, or advice on positions.

#[path = "../games/mod.rs"]
mod games;
mod guest;
mod guests;
mod player;
mod series;
mod table;

use std::num::{NonZeroU32, NonZeroUsize};
use std::process::ExitCode;

use clap::{Parser, ValueEnum};
use threeply::workbench::console::{self, Console, Stop};
use threeply::{BullsCows, Newton};

use games::{connect_four::ConnectFour, hex::Hex, othello::Othello, pig::Pig, whist::Whist};
use guest::Guest;
use player::{Kind, Player};

/// Plays a match, and prints the first player's result on the last line
#[derive(Parser)]
#[command(name = "arena", version, after_help = player::HELP)]
struct Flags {
    #[arg(ignore_case = true)]
    game: Name,
    /// One for each seat. In whist, the last also takes any seats that are left
    #[arg(required = true, value_name = "PLAYER")]
    players: Vec<Player>,
    /// Games to play, rounded up so that everybody has each seat equally often
    /// [default: 100, or 1 with a human]
    #[arg(long, value_name = "N")]
    games: Option<NonZeroU32>,
    /// Make the games repeatable, unless a player has a time limit or threads
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Games to play at once. The result does not depend on it
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZeroUsize,
    /// Score Othello by discs, not by wins
    #[arg(long)]
    points: bool,
    /// Random moves that open each round of a board game [default: 4]
    #[arg(long, value_name = "N")]
    opening: Option<u32>,
    /// Read a position from each line of standard input, and print the one player's move.
    /// A position is the moves played, or for Pig `mine theirs pot`
    #[arg(long, conflicts_with_all = ["games", "points", "opening", "threads"])]
    advise: bool,
    /// In newton, the height of the board, 1 to 8
    #[arg(long, value_name = "N", default_value_t = 8)]
    rows: u8,
    /// In bulls, the number of values in a code, 1 to 10
    #[arg(long, value_name = "N", default_value_t = 4)]
    slots: u8,
    /// In bulls, values are below this number, 1 to 16
    #[arg(long, value_name = "N", default_value_t = 10)]
    range: u8,
}

#[derive(Clone, Copy, ValueEnum)]
enum Name {
    Newton,
    Bulls,
    #[value(alias = "connect_four")]
    ConnectFour,
    Othello,
    Hex,
    Pig,
    Whist,
}

fn advise<G: Guest>(console: &mut Console, flags: &Flags) -> Result<(), Stop> {
    let [player] = &flags.players[..] else {
        return Err(Stop::bad_flag("--advise takes one player"));
    };
    let read =
        G::READER.ok_or_else(|| Stop::bad_flag("this game has no positions to advise on"))?;
    let rules = G::rules(flags).map_err(Stop::BadFlag)?;
    let mut agent = G::agent(player, &rules).map_err(Stop::BadFlag)?;
    let mut rng = console::rng(flags.seed);
    console.answer_lines(|line| {
        agent.reset();
        Ok(Some(agent.choose(&read(&rules, line)?, &mut rng).ok_or("the game is over")?))
    })
}

fn run<G: Guest>(console: &mut Console, flags: &Flags) -> Result<(), Stop> {
    if flags.advise {
        return advise::<G>(console, flags);
    }
    let rules = G::rules(flags).map_err(Stop::BadFlag)?;
    let seats = G::seats(&rules);
    let mut players = flags.players.clone();
    if G::FILLS_SEATS && players.len() > 1 {
        players.resize(seats.len().max(players.len()), players[players.len() - 1].clone());
    }
    if players.len() != seats.len() {
        let (wanted, given) = (seats.len(), players.len());
        return Err(Stop::bad_flag(format_args!(
            "this game takes {wanted} of PLAYER, not {given}"
        )));
    }
    let seated: Vec<_> = seats.into_iter().zip(players).collect();
    if seated.iter().any(|(_, player)| player.kind == Kind::Human) {
        table::play::<G>(console, flags, &rules, &seated)
    } else {
        series::play::<G>(console, flags, rules, &seated)
    }
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    let run = match flags.game {
        Name::Newton => run::<Newton>,
        Name::Bulls => run::<BullsCows>,
        Name::ConnectFour => run::<ConnectFour>,
        Name::Othello => run::<Othello>,
        Name::Hex => run::<Hex>,
        Name::Pig => run::<Pig>,
        Name::Whist => run::<Whist>,
    };
    console::run(|console| run(console, &flags))
}
