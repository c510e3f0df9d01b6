//! The `check` command.

use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use super::console::{Console, Stop};
use super::job::{self, Job, JobFlags};
use super::prelude::*;
use super::report::{self, Block, Report};
use super::{Playable, Workbench};
use crate::analysis::{CheckUp, CheckUpReport};
use crate::conformance::Conformance;
use crate::limits::{Budget, thread_count};

/// A slow game in an unoptimised build could otherwise take minutes.
const DEFAULT_TIME: Duration = Duration::from_secs(30);
/// The kit takes no limits, so it is given this few games at a time.
const BATCH: u64 = 5;

#[derive(clap::Args, Debug)]
pub(super) struct CheckFlags {
    /// Random games to try in each variant
    #[arg(long, value_name = "N", default_value = "100")]
    games: NonZeroU32,
    #[command(flatten)]
    job: JobFlags,
}

impl<G: Playable> Workbench<G> {
    pub(super) fn check(&self, console: &mut Console, flags: &CheckFlags) -> Result<(), Stop> {
        let mut job = Job::start(&flags.job, Some(DEFAULT_TIME));
        // A fault must show again on the next run.
        job.seed = flags.job.seed.unwrap_or(0);
        let (count, mut broken) = (self.variants.len(), Vec::new());
        for (index, (name, rules)) in self.variants.iter().enumerate() {
            let mut report = Report::new(format!("Check of {}, under the {name} rules", self.name));
            let parts = 2 * (count - index);
            report.heading("The laws");
            match check_laws::<G>(rules, flags.games.get().into(), &job, parts) {
                Ok(games) => report
                    .text(format!("No law is broken in {}.", report::count(games, "random game"))),
                Err(violation) => {
                    report.text(violation);
                    broken.push(name.clone());
                }
            }
            let check_up = CheckUp::<G>::new(rules.clone()).games(flags.games.get()).seed(job.seed);
            let show = |progress| job.show((index as f64 + job::share(progress)) / count as f64);
            match check_up.run(|| job.elapsed(), job.limits(parts - 1), show) {
                Ok(found) => describe(&mut report, &found, &job),
                Err(cause) => report.text(format!("The check-up could not go on: {cause}.")),
            }
            job.bar.suspend(|| {
                console.say(format_args!("{}{report}", if index > 0 { "\n" } else { "" }))
            })?;
        }
        match broken.is_empty() {
            true => Ok(()),
            false => Err(Stop::Failed(format!("the {} rules break a law", report::list(&broken)))),
        }
    }
}

/// Runs the conformance kit on as many of `games` as the time allows, and gives their number.
fn check_laws<G: Playable>(
    rules: &G::Rules,
    games: u64,
    job: &Job,
    parts: usize,
) -> Result<u64, String> {
    let (begun, first_seed) = (AtomicU64::new(0), job.seed);
    let check = |budget: &mut Budget<'_>| {
        while budget.poll().is_ok() {
            let first = begun.fetch_add(BATCH, Relaxed);
            let Some(left) = games.checked_sub(first).filter(|&left| left > 0) else { break };
            let kit = Conformance::<G>::by_views(rules.clone()).playouts(left.min(BATCH) as u32);
            kit.seed(first_seed.wrapping_add(first))
                .check_all()
                .map_err(|broken| (first, broken.to_string()))?;
        }
        Ok(())
    };
    let helpers = 1..thread_count(job.threads);
    let (lead, helped) =
        job.limits(parts).start().with_helpers(helpers, |_, budget| check(budget), check);
    let earliest = helped.into_iter().chain([lead]).filter_map(Result::err).min();
    earliest.map_or(Ok(begun.into_inner().min(games)), |(_, violation)| Err(violation))
}

fn describe(report: &mut Report, found: &CheckUpReport, job: &Job) {
    report.heading("Whether games end");
    if !found.is_complete {
        report.text(format!(
            "{}, after {}.",
            job.why_stopped(),
            report::count(found.games, "game")
        ));
    }
    let games = report::count(found.games, "random game");
    report.text(match found.unfinished {
        0 if found.games == 0 => return,
        0 => format!("All {games} ended, after {} moves on average.", report::number(found.length)),
        endless => format!(
            "{endless} of {games}, or {}, had not ended after {} moves. A search learns nothing from those.",
            report::percent(found.endless),
            found.ply_limit,
        ),
    });
    if found.can_repeat {
        report.text(
            "A position can come back, so play can go on for ever. Consider a rule that ends it.",
        );
    }
    if !found.lists_players {
        report.text("The game does not implement `Game::players`, so a search cannot tell how many teams there are.");
    }
    if !found.lists_moves {
        report.text("The game does not implement `Simulate::list_moves`, so a search can only sample its moves.");
    }

    report.heading("Speed");
    report.text(format!(
        "Random play makes {} moves a second.",
        report::number(found.plies_per_second)
    ));
    let rows = found
        .timings
        .iter()
        .map(|timing| vec![timing.method.to_string(), report::number(timing.nanoseconds)]);
    report.add(Block::Table(
        [vec!["Method".into(), "Nanoseconds a call".into()]].into_iter().chain(rows).collect(),
    ));
    if cfg!(debug_assertions) {
        report.text("This is a debug build. `cargo run --release` may be many times as fast.");
    }

    report.heading("What would pay most");
    for advice in &found.advice {
        report.text(format!(
            "To save up to {} of a search's time, {}.",
            report::percent(advice.saving),
            advice.hint
        ));
    }
    if found.advice.is_empty() {
        report.text("No hint would make a search much faster.");
    }
}
