//! The `review` command.

use std::num::NonZeroU64;
use std::path::PathBuf;

use super::console::{Console, Stop, files};
use super::job::{self, Job, JobFlags};
use super::moves::Legal;
use super::prelude::*;
use super::report::chart::{Chart, Mark, Scale, Series};
use super::report::{self, Block, Report};
use super::{Playable, Workbench};
use crate::agent::Figure;
use crate::analysis::{Judgement, Mistake, Review, Unit};

#[derive(clap::Args, Debug)]
pub(super) struct ReviewFlags {
    /// A game that `play --save` wrote
    file: PathBuf,
    /// Simulations for each search. More find smaller mistakes
    #[arg(long, value_name = "N")]
    simulations: Option<NonZeroU64>,
    /// Also write a page with a chart and the positions
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    #[command(flatten)]
    job: JobFlags,
}

/// One judged move, for the chart.
struct Point {
    seat: String,
    number: usize,
    prospects: Figure,
    is_mistake: bool,
}

impl<G: Playable> Workbench<G> {
    pub(super) fn review(
        &mut self,
        console: &mut Console,
        flags: &ReviewFlags,
    ) -> Result<(), Stop> {
        let (heading, record) = files::load(&flags.file, |text| self.resume(text))?;
        let page = Report::output(flags.report.as_deref(), Some(&flags.file))?;
        let mut job = Job::start(&flags.job, None);
        // The same game gets the same review.
        job.seed = flags.job.seed.unwrap_or(0);
        let mut review = Review::new(&record).seed(job.seed).threads(job.threads);
        if let Some(simulations) = flags.simulations {
            review = review.simulations(simulations.get());
        }
        let found = review.run(job.limits(1), |progress| job.show(job::share(progress)));

        let mut report = Report::new(format!("Review of a game of {}", self.name));
        let (end, moves) = (record.position(), record.moves().len() as u64);
        let verdict = end
            .status()
            .outcome()
            .map_or("It is unfinished.".into(), |outcome| self.verdict(end, outcome));
        report.text(format!(
            "{} under the {} rules. {verdict}",
            report::count(moves, "move"),
            heading.rules
        ));
        if !found.is_complete {
            let (why, seen) = (job.why_stopped(), found.moves.len());
            report.text(match seen as u64 == moves {
                true => format!("{why}, so some moves had only a quick look."),
                false => format!("{why}, after move {seen}."),
            });
        }
        drop(job);
        let mistakes = report::count(found.mistakes().count() as u64, "mistake");
        report.text(format!("{mistakes} found. A player is judged only on what they could see."));
        let points = found.moves.iter().filter_map(|judged| {
            let (seat, is_mistake) = ((self.seat_name)(judged.player), judged.mistake.is_some());
            Some(Point { seat, number: judged.ply + 1, prospects: judged.prospects?, is_mistake })
        });
        add_chart(&mut report, found.unit, &points.collect::<Vec<_>>());

        let positions =
            [record.start().clone()].into_iter().chain(record.replay().map(|(.., game)| game));
        let mut mistakes = found.mistakes().peekable();
        for (ply, game) in positions.enumerate() {
            if let Some((judged, mistake)) = mistakes.next_if(|(judged, _)| judged.ply == ply) {
                self.explain(&mut report, found.unit, &game, judged, mistake);
            }
        }
        report.deliver(console, page.as_ref())
    }

    fn explain(
        &self,
        report: &mut Report,
        unit: Unit,
        game: &G,
        judged: &Judgement<G>,
        mistake: &Mistake<G>,
    ) {
        let (name, view) = ((self.seat_name)(judged.player), game.view(judged.player));
        let legal = Legal::new(G::list_moves(&view));
        report.heading(format!(
            "Move {}: {name} plays {}",
            judged.ply + 1,
            legal.label(judged.played)
        ));
        let cost = report::in_unit(unit, mistake.cost)
            + if unit == Unit::Wins { " of a win" } else { " points" };
        let proof = if mistake.is_proved { ", which is proved" } else { "" };
        report.text(format!("It costs {cost}{proof}. Better is {}.", legal.label(mistake.better)));

        let mut pictures = vec![(format!("What {name} saw"), (self.picture)(&view))];
        let step = |&(seat, mv): &(G::Player, G::Move)| {
            format!("{} plays {}", (self.seat_name)(seat), super::moves::one_line(&mv.to_string()))
        };
        let line: Vec<_> = mistake.line.iter().map(step).collect();
        if !line.is_empty() {
            let may = if crate::game::is_adversarial::<G>() { "follows" } else { "may follow" };
            report.text(format!("What {may}: {}.", line.join("; ")));
            pictures.push((
                "Where that leads".into(),
                (self.picture)(&mistake.line_end.view(judged.player)),
            ));
        }
        report.add(Block::Pictures(pictures));
    }
}

fn add_chart(report: &mut Report, unit: Unit, points: &[Point]) {
    let mut series: Vec<Series> = Vec::new();
    for Point { seat, .. } in points {
        if series.iter().any(|series| series.name == *seat) {
            continue;
        }
        let own = points.iter().filter(|point| point.seat == *seat);
        let figures: Vec<_> =
            own.clone().map(|point| (point.number as f64, point.prospects)).collect();
        let dots = own
            .filter(|point| point.is_mistake)
            .map(|point| Mark::Dot((point.number as f64, point.prospects.value)));
        series.push(Series {
            name: seat.clone(),
            marks: Mark::banded(&figures).into_iter().chain(dots).collect(),
        });
    }
    let (y, worth) = match unit {
        Unit::Wins => (Scale::Share(0.0..1.0), "chance"),
        _ => (Scale::Number("Points"), "expected points"),
    };
    let title = format!("Each player's {worth} before their move. A dot marks a mistake.");
    if !series.is_empty() {
        report.add(Block::Chart(Chart { title, x: Scale::Count("Move"), y, series }));
    }
}
