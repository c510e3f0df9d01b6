use rand::RngExt;
use threeply::agent::{Match, PlayError};
use threeply::analysis::{Ratings, Tournament, Verdict};
use threeply::{Game, IllegalMove, Limits, Outcome, Rng, Status};

use super::THREE;

/// Each seat throws once, and the longest throw wins. It does not list its players.
#[derive(Clone)]
struct Throws {
    seats: usize,
    lengths: Vec<i32>,
}

impl Game for Throws {
    type Rules = usize;
    type Player = usize;
    type Move = i32;
    type Feedback = ();
    type View = ();
    type Error = IllegalMove;

    fn start(&seats: &usize, _: &mut Rng) -> Self {
        Self { seats, lengths: Vec::new() }
    }

    fn status(&self) -> Status<usize> {
        let longest = self.lengths.iter().max();
        let mut best = (0..self.lengths.len()).filter(|&seat| Some(&self.lengths[seat]) == longest);
        match (self.lengths.len() < self.seats, best.next(), best.next()) {
            (true, ..) => Status::Turn(self.lengths.len()),
            (false, Some(winner), None) => Status::Over(Outcome::Win(winner)),
            (false, ..) => Status::Over(Outcome::Draw),
        }
    }

    fn view(&self, _: usize) {}

    fn play(&mut self, length: i32) -> Result<(), IllegalMove> {
        self.status().turn().map(|_| self.lengths.push(length)).ok_or(IllegalMove)
    }

    fn random_move((): &(), _: &mut Rng) -> Option<i32> {
        Some(0)
    }
}

/// Throws that vary by a Gumbel distribution beat each other just as Elo ratings say.
fn thrower(elo: f64) -> impl FnMut(&(), &mut Rng) -> Option<i32> {
    move |(), rng| Some((1e3 * (elo - 400.0 * (-rng.random::<f64>().ln()).log10())) as i32)
}

fn terms(seats: usize, rounds: u32, seed: u64) -> Match<Throws> {
    Match::new(seats).opening_plies(0).rounds(rounds).seed(seed)
}

fn tournament(terms: Match<Throws>, elos: &[f64]) -> Tournament<'static, Throws> {
    elos.iter().fold(Tournament::new(terms), |all, &elo| all.player(move || thrower(elo)))
}

fn run(tournament: Tournament<Throws>) -> Ratings {
    tournament.run(Limits::new(), |_| {}).unwrap()
}

#[test]
fn the_intervals_cover_the_truth_about_95_times_in_100() {
    let spread = [-300.0, -50.0, 100.0, 250.0];
    for (seats, elos) in
        [(2, &[-40.0, 40.0][..]), (2, &spread), (3, &spread), (4, &[-90.0, 0.0, 90.0])]
    {
        let (mut ratings, mut differences) = (0, 0);
        for seed in 0..300 {
            let found = run(tournament(terms(seats, 40, seed), elos));
            let players = found.players.iter().zip(elos);
            ratings += players.filter(|(rated, elo)| rated.rating.interval().contains(elo)).count();
            let difference = found.difference(1, 0).unwrap();
            differences += usize::from(difference.interval().contains(&(elos[1] - elos[0])));
        }
        let shares = [ratings as f64 / elos.len() as f64, differences as f64].map(|n| n / 300.0);
        assert!(shares.iter().all(|share| (0.92..=0.98).contains(share)), "{seats}: {shares:?}");
    }
}

#[test]
fn a_clean_sweep_or_nothing_but_draws_claims_no_certainty() {
    let sweep = run(tournament(terms(2, 50, 0), &[9e3, 0.0]));
    let lead = sweep.difference(0, 1).unwrap();
    assert!(lead.high == f64::INFINITY && (300.0..700.0).contains(&lead.low), "{lead}");
    assert_eq!(sweep.players[1].rating.low, f64::NEG_INFINITY);
    // The shortest sweep that settles the sequential test must not leave the ratings in doubt.
    let short = run(tournament(terms(2, 50, 0), &[9e3, 0.0]).until_sure(20.0));
    assert!(short.rounds == 9 && short.players[1].rating.high < 0.0, "{short:?}");

    let steady = || |(): &(), _: &mut Rng| Some(1);
    let draws = run(Tournament::new(terms(2, 50, 0)).player(steady).player(steady));
    let lead = draws.difference(0, 1).unwrap();
    assert!(lead.value == 0.0 && (20.0..40.0).contains(&lead.high), "{lead}");
}

#[test]
fn the_sequential_test_is_seldom_wrong_and_stops_early() {
    let verdicts = |lead: f64, margin: f64| {
        let (mut counts, mut rounds) = ([0; 3], 0);
        for seed in 0..200 {
            let found = run(tournament(terms(2, 100_000, seed), &[lead, 0.0]).until_sure(margin));
            counts[found.verdict.unwrap() as usize] += 1;
            rounds += found.rounds;
        }
        (counts, rounds / 200)
    };
    assert!(verdicts(0.0, 50.0).0[Verdict::WithinMargin as usize] >= 190);
    assert!(verdicts(-50.0, 50.0).0[Verdict::SecondIsStronger as usize] >= 190);
    let (counts, rounds) = verdicts(200.0, 50.0);
    assert!(counts[Verdict::FirstIsStronger as usize] == 200 && rounds < 30);
}

#[test]
fn a_stopped_tournament_is_a_shorter_one_on_any_number_of_threads() {
    let elos = [0.0, 100.0, 200.0];
    let whole = run(tournament(terms(3, 25, 1), &elos));
    for terms in [terms(3, 1000, 1), terms(3, 1000, 1).threads(THREE)] {
        let mut heard = Vec::new();
        let hear = |progress: threeply::analysis::Progress| heard.push(progress.done);
        let stopped = tournament(terms, &elos).run(Limits::new().nodes(25), hear).unwrap();
        assert_eq!((&stopped.players, stopped.is_complete), (&whole.players, false));
        assert!(whole.is_complete && heard.into_iter().eq(1..=25));
    }
}

#[test]
fn few_players_or_no_games_give_no_false_rating() {
    let nobody = tournament(terms(2, 5, 0), &[]).run(Limits::new(), |_| {});
    assert!(matches!(nobody, Err(PlayError::NoAgent(0))));
    assert_eq!(run(tournament(terms(1, 5, 0), &[0.0])).players[0].report.wins(), 5);
    let unfinished = run(tournament(terms(2, 5, 0).ply_limit(1), &[0.0, 0.0]).until_sure(20.0));
    assert_eq!((unfinished.unfinished, unfinished.verdict), (10, None));
    assert_eq!(unfinished.players[0].rating.interval(), f64::NEG_INFINITY..=f64::INFINITY);
}
