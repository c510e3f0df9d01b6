//! The `match` command.

use std::num::NonZeroU32;

use super::console::{Console, Stop};
use super::job::{self, Job, JobFlags};
use super::prelude::*;
use super::report::{self, Block, Report};
use super::survey::Survey;
use super::{Playable, Player, Workbench};
use crate::agent::{Figure, Match};
use crate::analysis::{Ratings, Tournament, Verdict};
use crate::{Aim, Rng, game};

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
    /// For two players who play to win: stop once one is surely stronger, or they are within 20
    /// Elo points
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
        self.play_match(flags)?.deliver(console, None)
    }

    fn play_match(&self, flags: &MatchFlags) -> Result<Report, Stop> {
        let count = flags.players.len() as u32;
        if flags.until_sure && count != 2 {
            return Err(Stop::BadFlag(format!("--until-sure takes two players, not {count}")));
        }
        let start = G::start(self.rules(), &mut Rng::new(0));
        let is_for_points =
            start.aim() == Aim::Points && Survey::<G>::of(self.rules()).counts_points;
        if flags.until_sure && is_for_points {
            return Err(Stop::bad_flag(
                "--until-sure counts wins, and this game is played for points; \
                 give --games or --seconds",
            ));
        }
        let makers: Vec<_> =
            flags.players.iter().map(|player| self.maker(player)).collect::<Result<_, _>>()?;
        let has_two_sides = game::teams(&start).count() == 2;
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
        let describe = if is_for_points { describe_points } else { describe_ratings };
        describe(&mut report, flags, &ratings);
        Ok(report)
    }
}

/// Elo ratings would mislead here: a player can win most hands and still lose chips.
fn describe_points(report: &mut Report, flags: &MatchFlags, ratings: &Ratings) {
    let value = |figure: Option<Figure>| figure.map_or(f64::NEG_INFINITY, |figure| figure.value);
    let results = ratings.players.iter().map(|rated| rated.report);
    let mut ranked: Vec<_> = flags.players.iter().zip(results).collect();
    ranked.sort_by(|(_, a), (_, b)| value(b.points()).total_cmp(&value(a.points())));
    let headings = ["Player", "Points", "Score", "Own moves a game"].map(String::from);
    let rows = ranked.iter().map(|(player, result)| {
        let (points, score) = (report::points(result.points()), report::percent(result.share()));
        [player.to_string(), points, score, report::number(result.moves())]
    });
    report.add(Block::Table([headings].into_iter().chain(rows).map(Vec::from).collect()));
    note_unfinished(report, ratings);
    let [(leader, result), (other, _)] = ranked[..] else { return };
    if let Some(lead) = result.lead() {
        report.text(format!("{leader} leads {other} by {} points a game.", report::points(lead)));
    }
}

fn describe_ratings(report: &mut Report, flags: &MatchFlags, ratings: &Ratings) {
    let mut ranked: Vec<_> = flags.players.iter().zip(&ratings.players).collect();
    ranked.sort_by(|(_, a), (_, b)| b.rating.value.total_cmp(&a.rating.value));
    let has_points = ranked.iter().any(|(_, rated)| rated.report.points().is_some());
    let headings =
        ["Player", "Elo rating", "Score", "Own moves a game", "Points"].map(String::from);
    let rows = ranked.iter().map(|(player, rated)| {
        let is_rated = ranked.len() > 1 && rated.report.share().is_some();
        let rating = if is_rated { format!("{:.0}", rated.rating) } else { "-".into() };
        let (score, points) =
            (report::percent(rated.report.share()), report::points(rated.report.points()));
        [player.to_string(), rating, score, report::number(rated.report.moves()), points]
    });
    let columns = headings.len() - usize::from(!has_points);
    report.add(Block::Table(
        [headings].into_iter().chain(rows).map(|row| row[..columns].to_vec()).collect(),
    ));
    note_unfinished(report, ratings);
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

fn note_unfinished(report: &mut Report, ratings: &Ratings) {
    if ratings.unfinished > 0 {
        report.text(format!(
            "{} did not finish, and are left out.",
            report::count(ratings.unfinished, "game")
        ));
    }
}

#[cfg(test)]
mod tests {
    use clap::{Args, FromArgMatches};

    use super::*;
    use crate::{Game, IllegalMove, Outcome, Points, Simulate, Solo, Status};

    /// Keep one point, or stake it for a one in four chance of twenty.
    #[derive(Clone)]
    struct Wager {
        prize: i32,
        points: Option<i32>,
    }

    impl Game for Wager {
        type Rules = ();
        type Player = Solo;
        type Move = bool;
        type Feedback = ();
        type View = Option<i32>;
        type Error = IllegalMove;

        fn start((): &(), rng: &mut Rng) -> Self {
            Self { prize: rng.pick([0, 0, 0, 20]).unwrap(), points: None }
        }

        fn status(&self) -> Status<Solo> {
            self.points.map_or(Status::Turn(Solo), |_| Status::Over(Outcome::Draw))
        }

        fn view(&self, _: Solo) -> Option<i32> {
            self.points
        }

        fn play(&mut self, stakes: bool) -> Result<(), IllegalMove> {
            self.status().turn().ok_or(IllegalMove)?;
            self.points = Some(if stakes { self.prize } else { 1 });
            Ok(())
        }

        fn random_move(points: &Option<i32>, rng: &mut Rng) -> Option<bool> {
            rng.pick([false, true]).filter(|_| points.is_none())
        }

        fn final_points(&self, _: Solo) -> Option<Points> {
            self.points.map(Points::new)
        }
    }

    impl Simulate for Wager {
        type Memory = ();

        fn imagine(&points: &Option<i32>, (): &(), rng: &mut Rng) -> Option<Self> {
            Some(Self { points, ..Self::start(&(), rng) })
        }
    }

    fn play_match(line: &str) -> Result<Report, Stop> {
        let always = |stakes| move || move |_: &Option<i32>, _: &mut Rng| Some(stakes);
        let bench = Workbench::<Wager>::with_picture((), |_| String::new())
            .player("timid", always(false))
            .player("bold", always(true));
        let command = MatchFlags::augment_args(clap::Command::new("match"));
        let flags = MatchFlags::from_arg_matches(&command.get_matches_from(line.split(' ')));
        bench.play_match(&flags.unwrap())
    }

    #[test]
    fn a_game_for_points_is_led_by_the_most_points_and_not_the_most_wins() {
        let text = play_match("match timid bold --games 400 --seed 1").unwrap().to_string();
        let lines: Vec<_> = text.lines().collect();
        assert!(lines[2].starts_with("  bold ") && lines[3].starts_with("  timid  "), "{text}");
        let (_, lead) = lines[4].split_once("bold leads timid by ").unwrap();
        let lead: f64 = lead.split(' ').next().unwrap().parse().unwrap();
        assert!((2.0..6.0).contains(&lead), "{text}");
        let refusal = play_match("match timid bold --until-sure");
        assert!(matches!(refusal, Err(Stop::BadFlag(cause)) if cause.contains("for points")));
    }
}
