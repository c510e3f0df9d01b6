//! Bulls and Cows: guess the computer's secret.

mod dialogue;

use std::process::ExitCode;

use clap::Parser;
use threeply::bulls_cows::{Digits, Rules};
use threeply::codebreaker::{Adversary, AdversaryRules};
use threeply::record::{Record, RecordError, RecordErrorKind};
use threeply::workbench::console::{self, Console, Files, Stop};
use threeply::{BullsCows, Game, Rng};

use dialogue::Table;

const DIGITS: &str = "distinct|repeats";

/// Bulls and Cows: guess the computer's secret
#[derive(Parser)]
#[command(name = "bulls", version)]
struct Flags {
    /// Make the secrets repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The secret of the first game, such as 3675
    #[arg(long, value_name = "CODE", conflicts_with_all = ["adversary", "load"])]
    secret: Option<String>,
    /// Show the secret before each game
    #[arg(long, conflicts_with = "adversary")]
    show_solution: bool,
    /// Show the counting behind each score
    #[arg(long, conflicts_with = "adversary")]
    debug: bool,
    /// The number of values in a code, 1 to 10
    #[arg(long, value_name = "N", default_value_t = 4, conflicts_with = "load")]
    slots: u8,
    /// Values are below this number, 1 to 16
    #[arg(long, value_name = "N", default_value_t = 10, conflicts_with = "load")]
    range: u8,
    /// Whether a secret may repeat values
    #[arg(long, value_name = DIGITS, default_value = "distinct", conflicts_with = "load")]
    secret_digits: Digits,
    /// Whether a guess may repeat values
    #[arg(long, value_name = DIGITS, default_value = "repeats", conflicts_with = "load")]
    guess_digits: Digits,
    /// Face a code-maker with no secret, whose every answer leaves the most secrets possible
    #[arg(long)]
    adversary: bool,
    #[command(flatten)]
    files: Files,
}

enum FirstGame {
    Secret(Record<BullsCows>),
    Adversary(Record<Adversary>),
}

impl Flags {
    fn first_game(&self, rng: &mut Rng) -> Result<FirstGame, Stop> {
        if let Some(game) = self.files.load(|text| self.parse_record(text))? {
            return Ok(game);
        }
        let rules = Rules::new(self.slots, self.range, self.secret_digits, self.guess_digits);
        let rules = rules.map_err(Stop::bad_flag)?;
        if self.adversary {
            let rules = AdversaryRules::new(rules);
            let rules = rules.map_err(|cause| Stop::BadFlag(format!("--adversary: {cause}")))?;
            return Ok(FirstGame::Adversary(Record::new(Adversary::new(rules))));
        }
        let game = match &self.secret {
            Some(text) => rules.parse_secret(text).and_then(|code| BullsCows::new(rules, code)),
            None => Ok(BullsCows::start(&rules, rng)),
        };
        let game = game.map_err(|cause| Stop::BadFlag(format!("--secret: {cause}")))?;
        Ok(FirstGame::Secret(Record::new(game)))
    }

    /// The record itself says which code-maker it was played against.
    fn parse_record(&self, text: &str) -> Result<FirstGame, RecordError> {
        let is_other_game = |e: &RecordError| matches!(e.kind(), RecordErrorKind::OtherGame { .. });
        match text.parse() {
            Err(error) if is_other_game(&error) && !self.adversary => {
                text.parse().map(FirstGame::Secret)
            }
            record => record.map(FirstGame::Adversary),
        }
    }
}

fn play(console: &mut Console, flags: &Flags) -> Result<(), Stop> {
    let mut rng = console::rng(flags.seed);
    let Flags { show_solution, debug, ref files, .. } = *flags;
    let first_game = flags.first_game(&mut rng)?;
    let mut table = Table { console, saver: files.saver()?, show_solution, debug };
    match first_game {
        FirstGame::Secret(record) => {
            let rules = record.start().rules();
            table.play_games(record, || BullsCows::start(&rules, &mut rng))
        }
        FirstGame::Adversary(_) if show_solution || debug => {
            Err(Stop::bad_flag("this game is against the adversary, which has no secret to show"))
        }
        FirstGame::Adversary(record) => {
            let rules = record.start().rules();
            table.play_games(record, || Adversary::new(rules))
        }
    }
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    console::run(|console| play(console, &flags))
}
