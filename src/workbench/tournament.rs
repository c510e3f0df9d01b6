//! The `match` command.

use std::num::NonZeroU32;

use super::console::{Console, Stop};
use super::job::{self, Job, JobFlags};
use super::prelude::*;
use super::report::{self, Block, Report};
use super::{Playable, Player, Workbench};
use crate::agent::Match;
use crate::analysis::{Ratings, Tournament, Verdict};
use crate::{Rng, game};

/// With two players that is 100 games.
const ROUNDS: u32 = 50;
/// A score of 53%. A smaller difference takes thousands of games to find.
const MARGIN_ELO: f64 = 20.0;

#[derive(clap::Args, Debug)]
pub(super) struct MatchFlags {
    /// Any number of computer players
    #[arg(required = true, value_name = "PLAYER")]
    players: Vec<Player>,
    /// Games to play, rounded up so that everybody has each seat equally often [default: 50 from
    /// each seat against each opponent, or as many as --seconds or --until-sure needs]
    #[arg(long, value_name = "N")]
    games: Option<NonZeroU32>,
    /// For two players: stop once one is surely stronger, or they are within 20 Elo points
    #[arg(long)]
    until_sure: bool,
    /// Random moves that open each round [default: a few, unless the deal already varies]
    #[arg(long, value_name = "N")]
    opening: Option<u32>,
    /// Give up on a game after this many moves, and count it as unfinished
    #[arg(long, value_name = "N")]
    ply_limit: Option<NonZeroU32>,
    #[command(flatten)]
    job: JobFlags,
}

impl<G: Playable> Workbench<G> {
    pub(super) fn tournament(&self, console: &mut Console, flags: &MatchFlags) -> Result<(), Stop> {
        let count = flags.players.len() as u32;
        if flags.until_sure && count != 2 {
            return Err(Stop::BadFlag(format!("--until-sure takes two players, not {count}")));
        }
        let makers: Vec<_> =
            flags.players.iter().map(|player| self.maker(player)).collect::<Result<_, _>>()?;
        let has_two_sides = game::teams(&G::start(self.rules(), &mut Rng::new(0))).count() == 2;
        let round = if has_two_sides { count.saturating_mul(count - 1).max(1) } else { count };
        let is_open = flags.games.is_none() && (flags.until_sure || flags.job.seconds.is_some());
        let rounds = flags
            .games
            .map_or(if is_open { u32::MAX } else { ROUNDS }, |games| games.get().div_ceil(round));

        let job = Job::start(&flags.job, None);
        let mut terms = Match::<G>::new(self.rules().clone())
            .rounds(rounds)
            .seed(job.seed)
            .threads(job.threads);
        if let Some(plies) = flags.opening {
            terms = terms.opening_plies(plies);
        }
        if let Some(plies) = flags.ply_limit {
            terms = terms.ply_limit(plies.get());
        }
        let mut tournament = Tournament::new(terms);
        for maker in makers {
            tournament = tournament.player(move || maker());
        }
        if flags.until_sure {
            tournament = tournament.until_sure(MARGIN_ELO);
        }
        let show = |progress: crate::analysis::Progress| {
            job.bar.set_message(report::count(progress.done.saturating_mul(round.into()), "game"));
            job.show(job::share(progress));
        };
        let ratings = tournament.run(job.limits(1), show).map_err(Stop::failed)?;

        let mut report = Report::new(format!(
            "{} of {}, with seed {}",
            report::count(ratings.games, "game"),
            self.name,
            job.seed
        ));
        if !ratings.is_complete && ratings.verdict.is_none() && (!is_open || job.is_interrupted()) {
            report.text(format!("{}, so the intervals are wider.", job.why_stopped()));
        }
        drop(job);
        describe(&mut report, flags, &ratings);
        report.deliver(console, None)
    }
}

fn describe(report: &mut Report, flags: &MatchFlags, ratings: &Ratings) {
    let mut ranked: Vec<_> = flags.players.iter().zip(&ratings.players).collect();
    ranked.sort_by(|(_, a), (_, b)| b.rating.value.total_cmp(&a.rating.value));
    let has_points = ranked.iter().any(|(_, rated)| rated.report.points().is_some());
    let headings =
        ["Player", "Elo rating", "Score", "Own moves a game", "Points"].map(String::from);
    let rows = ranked.iter().map(|(player, rated)| {
        let is_rated = ranked.len() > 1 && rated.report.share().is_some();
        let rating = if is_rated { format!("{:.0}", rated.rating) } else { "-".into() };
        let (score, points) =
            (report::percent(rated.report.share()), report::number(rated.report.points()));
        [player.to_string(), rating, score, report::number(rated.report.moves()), points]
    });
    let columns = headings.len() - usize::from(!has_points);
    report.add(Block::Table(
        [headings].into_iter().chain(rows).map(|row| row[..columns].to_vec()).collect(),
    ));
    if ratings.unfinished > 0 {
        report.text(format!(
            "{} did not finish, and are left out.",
            report::count(ratings.unfinished, "game")
        ));
    }
    let [first, second] = &flags.players[..] else { return };
    let ahead = usize::from(ratings.players[1].rating.value > ratings.players[0].rating.value);
    if let Some(lead) = ratings.difference(ahead, 1 - ahead) {
        let (leader, other) = (&flags.players[ahead], &flags.players[1 - ahead]);
        report.text(format!("{leader} leads {other} by {lead:.0} Elo points."));
    }
    match ratings.verdict {
        Some(Verdict::FirstIsStronger) => report.text(format!("{first} is stronger.")),
        Some(Verdict::SecondIsStronger) => report.text(format!("{second} is stronger.")),
        Some(Verdict::WithinMargin) => {
            report.text(format!("They are within {MARGIN_ELO} Elo points of each other."))
        }
        None if flags.until_sure => report.text("The test is not yet sure."),
        None => {}
    }
}
