//! The `balance` command.

mod report;

use std::num::{NonZeroU32, NonZeroU64};
use std::path::PathBuf;
use std::time::Duration;

use super::console::{Console, Stop};
use super::job::{self, Job, JobFlags};
use super::moves::one_line;
use super::prelude::*;
use super::report::Report;
use super::{Playable, Player, Workbench};
use crate::analysis::{Balance, BalanceReport};
use report::Variant;

/// Intervals of about seven points either way, if the time allows.
const GAMES: u32 = 200;
/// Long games, such as 2048, would otherwise take an hour.
const DEFAULT_TIME: Duration = Duration::from_secs(60);

#[derive(clap::Args, Debug)]
pub(super) struct BalanceFlags {
    /// Games of self-play for each variant. Up to four times as many more measure the openings
    /// and the skill [default: 200 in at most a minute, or as many as --seconds allows]
    #[arg(long, value_name = "N")]
    games: Option<NonZeroU32>,
    /// Simulations for each move [default: 1000]
    #[arg(long, value_name = "N")]
    simulations: Option<NonZeroU64>,
    /// Measure with this player, and not with the Monte Carlo search
    #[arg(long, value_name = "PLAYER")]
    player: Option<Player>,
    /// Give up on a game after this many moves, and count it as unfinished
    #[arg(long, value_name = "N")]
    ply_limit: Option<NonZeroU32>,
    /// Also write a page with charts
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    #[command(flatten)]
    job: JobFlags,
}

impl<G: Playable> Workbench<G> {
    pub(super) fn balance(
        &mut self,
        console: &mut Console,
        flags: &BalanceFlags,
    ) -> Result<(), Stop> {
        let page = Report::output(flags.report.as_deref(), None)?;
        // A model suits one variant, so each must have its player before the work starts.
        let mut makers = Vec::new();
        for _ in 0..self.variants.len() {
            makers.push(flags.player.as_ref().map(|player| self.maker(player)).transpose()?);
            self.variants.rotate_left(1);
        }
        let fills_time = flags.games.is_none() && flags.job.seconds.is_some();
        let rounds = flags.games.map_or(if fills_time { u32::MAX } else { GAMES }, u32::from);
        let job = Job::start(&flags.job, flags.games.is_none().then_some(DEFAULT_TIME));

        let (mut variants, mut is_complete, count) = (Vec::new(), true, makers.len());
        for (index, ((name, rules), maker)) in self.variants.iter().zip(makers).enumerate() {
            let mut balance =
                Balance::<G>::new(rules.clone()).rounds(rounds).seed(job.seed).threads(job.threads);
            if let Some(simulations) = flags.simulations {
                balance = balance.simulations(simulations.get());
            }
            if let Some(plies) = flags.ply_limit {
                balance = balance.ply_limit(plies.get());
            }
            if let Some(maker) = maker {
                balance = balance.player(move || maker());
            }
            let show = |progress| job.show((index as f64 + job::share(progress)) / count as f64);
            let found = balance.run(job.limits(count - index), show).map_err(Stop::failed)?;
            is_complete &= found.is_complete || fills_time && !job.is_interrupted();
            variants.push(self.name_all(name, found));
        }

        let player =
            flags.player.as_ref().map_or("the Monte Carlo search".into(), ToString::to_string);
        let mut report = Report::new(format!("Balance of {}", self.name));
        report.text(format!(
            "From games that {player} played against itself, with seed {}.",
            job.seed
        ));
        if !is_complete {
            report.text(format!("{}, so the intervals are wider.", job.why_stopped()));
        }
        drop(job);
        report::describe(&mut report, &variants);
        report.deliver(console, page.as_ref())
    }

    /// The findings with their seats and moves as text, so that the rest need not know the game.
    fn name_all(&self, name: &str, found: BalanceReport<G>) -> Variant {
        let label = |mv: G::Move| one_line(&mv.to_string());
        let seats = found.seats.iter().map(|seat| report::Seat {
            name: (self.seat_name)(seat.player),
            team: (self.seat_name)(seat.team),
            wins: seat.wins,
            share: seat.share,
            points: seat.points,
        });
        let moves =
            found.moves.iter().map(|used| (label(used.mv), used.rate, used.is_never_worth_making));
        Variant {
            name: name.into(),
            games: found.games,
            unfinished: found.unfinished,
            unit: found.unit,
            seats: seats.collect(),
            draws: found.draws,
            length: found.length,
            choices: found.choices,
            openings: found
                .openings
                .iter()
                .map(|opening| (label(opening.mv), opening.value))
                .collect(),
            moves: moves.collect(),
            skill: found.skill,
            lengths: found.lengths,
        }
    }
}
