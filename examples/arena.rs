//! Any players at any of the games: a match, a game at the console, or advice on positions.

mod arena {
    pub mod contest;
    pub mod guests;
}
mod games;

use std::num::{NonZeroU32, NonZeroUsize};
use std::process::ExitCode;

use clap::{Parser, ValueEnum};
use threeply::workbench::Player;
use threeply::workbench::console::{self, Console, Stop};

use arena::guests;

const PLAYERS: &str = "\
Players:
  human, random  Any game
  mcts           Any game: Monte Carlo tree search, 10,000 simulations a move
  engine         The four board games: alpha-beta, 100,000 positions a move
  hold20         Pig: holds on a pot of 20, or on one that wins
  greedy         Whist: takes the trick if it can";

/// Plays a match, and prints the first player's result on the last line
#[derive(Parser)]
#[command(name = "arena", version, after_help = format!("{PLAYERS}\n\n{}", Player::SETTINGS))]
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
    /// In newton, the height of the board, 1 to 8 [default: 8]
    #[arg(long, value_name = "N")]
    rows: Option<u8>,
    /// In bulls, the number of values in a code, 1 to 10 [default: 4]
    #[arg(long, value_name = "N")]
    slots: Option<u8>,
    /// In bulls, values are below this number, 1 to 16 [default: 10]
    #[arg(long, value_name = "N")]
    range: Option<u8>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Name {
    Newton,
    Bulls,
    #[value(aliases = ["connect_four", "connect4"])]
    ConnectFour,
    Othello,
    Hex,
    Pig,
    Whist,
}

fn run(console: &mut Console, flags: &Flags) -> Result<(), Stop> {
    let (game, has_human) = (flags.game, flags.players.iter().any(Player::is_human));
    let refuse = |is_misfit, cause| if is_misfit { Err(Stop::bad_flag(cause)) } else { Ok(()) };
    let has_size = flags.slots.or(flags.range).is_some();
    refuse(flags.rows.is_some() && game != Name::Newton, "only newton takes --rows")?;
    refuse(has_size && game != Name::Bulls, "only bulls takes --slots and --range")?;
    let counts_points = matches!(game, Name::Othello | Name::Whist);
    refuse(flags.points && !counts_points, "only othello and whist count points")?;
    refuse(has_human && flags.opening > Some(0), "a game with a human has no --opening")?;
    refuse(has_human && flags.threads.get() > 1, "a game with a human has no --threads")?;
    match game {
        Name::Newton => guests::newton(flags)?.run(console, flags),
        Name::Bulls => guests::bulls(flags)?.run(console, flags),
        Name::ConnectFour => guests::connect_four().run(console, flags),
        Name::Othello => guests::othello(flags).run(console, flags),
        Name::Hex => guests::hex().run(console, flags),
        Name::Pig => guests::pig(flags)?.run(console, flags),
        Name::Whist => guests::whist().run(console, flags),
    }
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    console::run(|console| run(console, &flags))
}
