//! Each game's workbench: `workbench GAME [COMMAND] [FLAGS]`.

use std::process::ExitCode;

use gauntlet::games::tricks::{Rules, Tricks};
use gauntlet::games::{backgammon, breakthrough, goofspiel, kalah, liars_dice, piles, twenty48, ultimate};
use threeply::workbench::Workbench;

const GAMES: &str = "breakthrough kalah ultimate backgammon twenty48 liars_dice hearts whist goofspiel piles";

fn main() -> ExitCode {
    // The game's name stands where the workbench expects the program's.
    let arguments = std::env::args_os().skip(1);
    match std::env::args_os().nth(1).unwrap_or_default().to_str().unwrap_or_default() {
        "breakthrough" => Workbench::<breakthrough::Breakthrough>::new(()).learnable().run_with(arguments),
        "kalah" => Workbench::<kalah::Kalah>::new(()).learnable().run_with(arguments),
        "ultimate" => Workbench::<ultimate::Ultimate>::new(()).learnable().run_with(arguments),
        "backgammon" => Workbench::<backgammon::Backgammon>::new(()).learnable().run_with(arguments),
        "twenty48" => Workbench::<twenty48::Twenty48>::new(()).learnable().run_with(arguments),
        "liars_dice" => Workbench::<liars_dice::LiarsDice>::new(()).run_with(arguments),
        "hearts" => Workbench::<Tricks>::new(Rules::Hearts).name("Hearts").learnable().run_with(arguments),
        "whist" => Workbench::<Tricks>::new(Rules::Partners).name("Whist").learnable().run_with(arguments),
        "goofspiel" => Workbench::<goofspiel::Goofspiel>::new(()).run_with(arguments),
        "piles" => Workbench::<piles::Piles>::new(()).learnable().run_with(arguments),
        _ => {
            eprintln!("usage: workbench GAME [COMMAND] [FLAGS]\ngames: {GAMES}");
            ExitCode::from(2)
        }
    }
}
