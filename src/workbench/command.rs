//! The command line.

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches};

use super::balance::BalanceFlags;
use super::check::CheckFlags;
use super::console::{self, Console, Stop};
use super::play::PlayFlags;
use super::prelude::*;
use super::review::ReviewFlags;
use super::solve::SolveFlags;
use super::tournament::MatchFlags;
use super::{LearnFlags, Playable, Player, Workbench, report};

#[derive(clap::Parser, Debug)]
#[command(args_conflicts_with_subcommands = true)]
struct Flags {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: PlayFlags,
    /// Use these rules
    #[arg(long, value_name = "NAME", global = true)]
    variant: Option<String>,
}

#[derive(clap::Subcommand, Debug)]
enum Command {
    /// Play a game at the console. This is the default
    Play(PlayFlags),
    /// Test the rules, and find what would make the searches faster
    Check(CheckFlags),
    /// Rate computer players against each other
    Match(MatchFlags),
    /// Measure how fair, long and skilful the game is, in each variant
    Balance(BalanceFlags),
    /// Find the mistakes in a saved game
    Review(ReviewFlags),
    /// Train a model by self-play, for the setting model=FILE
    Learn(LearnFlags),
    /// Find out who wins with best play
    Solve(SolveFlags),
}

impl<G: Playable> Workbench<G> {
    /// Runs the command that the program was given, and returns its exit status.
    pub fn run(self) -> ExitCode {
        self.run_with(std::env::args_os())
    }

    /// As [`run`](Self::run), with these arguments. The first is the program's name.
    pub fn run_with(self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
        let variants: Vec<_> = self.variants.iter().map(|(name, _)| name.clone()).collect();
        let arguments = arguments.into_iter().map(Into::into).collect();
        match parse(arguments, &self.name, &self.player_names(), &variants) {
            Ok(flags) => console::run(|console| self.payoffs().obey(console, flags)),
            Err(error) => {
                let _ = error.print();
                ExitCode::from(error.exit_code() as u8)
            }
        }
    }

    fn obey(mut self, console: &mut Console, flags: Flags) -> Result<(), Stop> {
        let command = flags.command.unwrap_or(Command::Play(flags.play));
        if let Some(name) = &flags.variant {
            if command.loads_a_game() {
                return Err(Stop::bad_flag(
                    "a saved game has its own rules, so leave out --variant",
                ));
            }
            self.choose_variant(name).map_err(Stop::BadFlag)?;
            self.variants.truncate(1);
        }
        match &command {
            Command::Play(flags) => self.play_command(console, flags),
            Command::Check(flags) => self.check(console, flags),
            Command::Match(flags) => self.tournament(console, flags),
            Command::Balance(flags) => self.balance(console, flags),
            Command::Review(flags) => self.review(console, flags),
            Command::Learn(flags) => self.learn_command(console, flags),
            Command::Solve(flags) => self.solve(console, flags),
        }
    }
}

impl Command {
    fn loads_a_game(&self) -> bool {
        match self {
            Self::Play(flags) => flags.files.loads(),
            Self::Solve(flags) => flags.load.is_some(),
            Self::Review(_) => true,
            Self::Check(_) | Self::Match(_) | Self::Balance(_) | Self::Learn(_) => false,
        }
    }
}

fn parse(
    arguments: Vec<OsString>,
    game: &str,
    players: &[String],
    variants: &[String],
) -> Result<Flags, clap::Error> {
    let help = format!("The players are {}.\n{}", report::list(players), Player::SETTINGS);
    let mut command = Flags::command()
        .about(format!("The workbench of {game}"))
        .after_help(&help)
        .mut_arg("variant", |flag| flag.help(format!("Use these rules: {}", variants.join(", "))));
    for name in ["play", "match", "balance"] {
        command = command.mut_subcommand(name, |command| command.after_help(&help));
    }
    Flags::from_arg_matches(&command.try_get_matches_from(arguments)?)
}
