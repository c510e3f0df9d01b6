//! The Newton dialogue, shared by `newton` and `newton_vs_ai`.

mod display;
pub mod judge;

use std::error::Error;

use threeply::agent::Agent;
use threeply::newton::{Move, MoveError, ParseMoveError, Rules};
use threeply::record::Record;
use threeply::search::{Engine, Limits};
use threeply::workbench::console::{Console, Files, Saver, Stop};
use threeply::{Game, Newton, Rng, Side};

const INVALID: &str = "*** Invalid input. Please retry...";
const FULL: &str = "*** Sorry, that column is already full. Please choose another.";
/// Enough for a strong move, and few enough to answer at once in an unoptimised build.
const HINT_NODES: u64 = 300_000;

/// The flags of both programs.
#[derive(clap::Args)]
pub struct Setup {
    /// Start after these moves, such as "3 2 r2"
    #[arg(long, conflicts_with = "load")]
    moves: Option<String>,
    /// The height of the board, 1 to 8
    #[arg(long, value_name = "N", default_value_t = 8, conflicts_with = "load")]
    rows: u8,
    #[command(flatten)]
    pub files: Files,
}

impl Setup {
    /// The game that the flags ask for, and what else `read` finds in a file that is loaded.
    pub fn record_with<T: Default>(
        &self,
        read: impl FnOnce(&str) -> Result<T, Box<dyn Error>>,
    ) -> Result<(Record<Newton>, T), Stop> {
        let parse = |text: &str| Ok::<_, Box<dyn Error>>((text.parse()?, read(text)?));
        self.files.load(parse)?.map_or_else(|| Ok((self.new_record()?, T::default())), Ok)
    }

    fn new_record(&self) -> Result<Record<Newton>, Stop> {
        let rules = Rules::new(self.rows).map_err(Stop::bad_flag)?;
        let moves = self.moves.as_deref().unwrap_or("");
        Newton::from_moves(rules, moves).map_err(|e| Stop::BadFlag(format!("--moves: {e}")))?;
        let mut record = Record::new(Newton::new(rules));
        for mv in Move::parse_list(moves).flatten() {
            record.play(mv).map_err(Stop::bad_flag)?;
        }
        Ok(record)
    }
}

pub struct Computer {
    pub side: Side,
    pub agent: Box<dyn Agent<Newton>>,
    pub rng: Rng,
}

enum Command {
    Play(Move),
    Hint,
    Undo,
    Invalid,
}

/// Plays one game to its end, with people on every side that the computer does not take.
pub fn play(
    console: &mut Console,
    saver: &Saver,
    mut record: Record<Newton>,
    mut computer: Option<Computer>,
) -> Result<(), Stop> {
    let computer_side = computer.as_ref().map(|computer| computer.side);
    console.set_help(display::INSTRUCTIONS);
    saver.save_opening(&record);
    console.say(display::welcome(computer_side))?;
    console.say(display::board(&record))?;
    while let Some(side) = record.position().status().turn() {
        let number = record.moves().len() + 1;
        if let Some(Computer { agent, rng, .. }) = computer.as_mut().filter(|c| c.side == side) {
            let mv = agent.choose(record.position(), rng);
            let mv = mv.ok_or_else(|| Stop::failed("the computer has no move"))?;
            record.play(mv).map_err(Stop::failed)?;
            saver.save(&record);
            console.say(format_args!("{number}. {side} plays {mv}"))?;
        } else if let Some(reply) = take_turn(console, &mut record, side, computer.as_mut())? {
            console.say(reply)?;
            continue;
        } else {
            saver.save(&record);
        }
        console.say(display::board(&record))?;
    }
    console.say(display::result(record.position(), computer_side))
}

/// Carries out one command, and returns the reply to any that leaves the board as it was.
fn take_turn(
    console: &mut Console,
    record: &mut Record<Newton>,
    side: Side,
    computer: Option<&mut Computer>,
) -> Result<Option<String>, Stop> {
    Ok(match read_command(console, record.moves().len() + 1, side)? {
        Command::Play(mv) => record.play(mv).err().map(|refusal| match refusal {
            MoveError::ColumnFull(_) => FULL.into(),
            _ => INVALID.into(),
        }),
        Command::Hint => Engine::new(judge::strongest(record.position().rules()))
            .analyze(record.position(), Limits::new().nodes(HINT_NODES), |_| {})
            .map(|report| display::hint(report.best_move(), report.score())),
        Command::Undo => {
            let plies = if computer.is_some() { 2 } else { 1 };
            if record.moves().len() < plies {
                return Ok(Some("*** There is no move to take back.".into()));
            }
            for _ in 0..plies {
                record.undo();
            }
            if let Some(computer) = computer {
                computer.agent.reset();
            }
            None
        }
        Command::Invalid => Some(INVALID.into()),
    })
}

fn read_command(console: &mut Console, number: usize, side: Side) -> Result<Command, Stop> {
    let mut ask = |prompt: &str| console.ask(prompt).map(Result::unwrap_or_default);
    let answer = ask(&format!("{number}. Enter column number to place {side} or 'r' to rotate: "))?;
    let mv = match (answer.as_str(), answer.parse()) {
        ("h" | "H", _) => return Ok(Command::Hint),
        ("u" | "U", _) => return Ok(Command::Undo),
        (_, Err(ParseMoveError::MissingColumn)) => {
            format!("r{}", ask("Enter column number to rotate: ")?).parse()
        }
        (_, mv) => mv,
    };
    Ok(mv.map_or(Command::Invalid, Command::Play))
}
