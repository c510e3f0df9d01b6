//! The `play` command.

use super::console::{self, Console, Files, Stop};
use super::prelude::*;
use super::table::Table;
use super::{Playable, Player, Workbench, saved};
use crate::Rng;
use crate::record::Record;

pub(super) const NEEDS_PARSER: &str =
    "this game does not list its moves, so reading them needs `Workbench::parse_moves`";

#[derive(clap::Args, Debug)]
pub(super) struct PlayFlags {
    /// The players, in the order of their seats. The computer takes the seats that are left
    /// [default: human, or as a loaded game was saved]
    #[arg(value_name = "PLAYER")]
    players: Vec<Player>,
    /// Repeat the deal, the dice and the computer's choices
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    pub files: Files,
}

impl<G: Playable> Workbench<G> {
    pub(super) fn play_command(
        &mut self,
        console: &mut Console,
        flags: &PlayFlags,
    ) -> Result<(), Stop> {
        let seed = console::seed(flags.seed);
        let (mut heading, record) =
            flags.files.load(|text| self.resume(text))?.unwrap_or_else(|| {
                let (heading, start) = self.begin(seed);
                (heading, Record::new(start))
            });
        if !flags.players.is_empty() {
            heading.players.clone_from(&flags.players);
        } else if heading.players.is_empty() {
            heading.players.push("human".parse().map_err(Stop::Failed)?);
        }
        let start = record.start();
        let is_unlisted = |mover| G::list_moves(&start.view(mover)).next().is_none();
        if flags.files.saves()
            && self.parser.is_none()
            && start.status().turn().is_some_and(is_unlisted)
        {
            return Err(Stop::failed(NEEDS_PARSER));
        }
        let mut table = Table::new(self, record, &heading.players)?;

        let saver = flags.files.saver_of(saved::KIND)?;
        let save = |labels: &[String]| saver.save_text(&|| Ok(heading.text(labels)));
        if !table.labels.is_empty() || !saver.has_older_game() {
            save(&table.labels);
        }
        // The computer must not draw the numbers that dealt the cards.
        table.play(console, &mut Rng::new(!seed), &save)?;

        let end = table.record.position();
        let points =
            |seat| Some(format!("{} {}", (self.seat_name)(seat), end.final_points(seat)?.get()));
        let points: Vec<_> = end.players().filter_map(points).collect();
        if points.is_empty() {
            Ok(())
        } else {
            console.say(format_args!("Points: {}.", points.join(", ")))
        }
    }
}
