//! Scoring beside the one-pair scorer, and whole strategies beside `mmstrat`.
//!
//! Set `MMSTRAT` to the path of that program to time it too. An argument keeps only the rows that
//! contain it, such as `optimal`; `p4c10n/optimal` also runs the peer's slowest row.

use std::hint::black_box;
use std::process::Command;
use std::time::{Duration, Instant};

use threeply::bulls_cows::Digits::{Distinct, Repeats};
use threeply::bulls_cows::{Code, Rules};
use threeply::codebreaker::{Batch, Candidates, Strategy, Tree};

/// Each strategy with the peer's name for it.
const STRATEGIES: [(Strategy, &str); 5] = [
    (Strategy::Minimax, "minmax"),
    (Strategy::ExpectedSize, "minavg"),
    (Strategy::Entropy, "entropy"),
    (Strategy::MostParts, "parts"),
    (Strategy::Optimal, "optimal"),
];
/// The peer takes minutes over this row.
const SLOW_FOR_PEER: &str = "p4c10n/optimal";
/// Rules that the peer does not have.
const DEFAULT_RULES: &str = "default";

struct Row {
    /// The peer's name for the rules: pegs, colours, and `r` or `n` for repeats or none.
    size: &'static str,
    rules: Rules,
    strategy: (Strategy, &'static str),
}

impl Row {
    fn all() -> impl Iterator<Item = Self> {
        let rules = |range, digits| Rules::new(4, range, digits, digits).unwrap();
        let (every, optimal) = (&STRATEGIES[..], &STRATEGIES[4..]);
        let sizes = [
            ("p4c6r", rules(6, Repeats), every),
            ("p4c7r", rules(7, Repeats), optimal),
            ("p4c9n", rules(9, Distinct), optimal),
            ("p4c10n", rules(10, Distinct), every),
            (DEFAULT_RULES, Rules::default(), optimal),
        ];
        sizes.into_iter().flat_map(|(size, rules, strategies)| {
            strategies.iter().map(move |&strategy| Self { size, rules, strategy })
        })
    }

    fn name(&self) -> String {
        format!("{}/{}", self.size, self.strategy.0)
    }
}

/// Runs the jobs in turn, 15 times or for about three seconds, and gives each one's median time.
fn median_times(jobs: usize, mut run: impl FnMut(usize)) -> Vec<Duration> {
    let (began, mut times) = (Instant::now(), vec![Vec::new(); jobs]);
    while times[0].len() < 15 && began.elapsed() < Duration::from_secs(3) {
        for (job, times) in times.iter_mut().enumerate() {
            let start = Instant::now();
            run(job);
            times.push(start.elapsed());
        }
    }
    times.iter_mut().for_each(|times| times.sort_unstable());
    times.iter().map(|times| times[times.len() / 2]).collect()
}

/// A thousand guesses against all 5,040 secrets, with the size of each part.
fn scoring() {
    let secrets: Vec<Code> = Candidates::new(Rules::default(), &[]).collect();
    let (batch, guesses) = (Batch::new(Rules::default(), &secrets).unwrap(), &secrets[..1000]);
    let times = median_times(2, |job| {
        for &guess in black_box(guesses) {
            if job == 0 {
                black_box(batch.rate(guess).unwrap());
                continue;
            }
            let mut sizes = [[0_u32; 5]; 5];
            for score in secrets.iter().map(|secret| secret.score(guess)) {
                sizes[usize::from(score.bulls())][usize::from(score.cows())] += 1;
            }
            black_box(sizes);
        }
    });
    let billions = (guesses.len() * secrets.len()) as f64 / times[0].as_secs_f64() / 1e9;
    let ratio = times[1].div_duration_f64(times[0]);
    println!("scoring: {billions:.2} billion pairs a second, {ratio:.0}x one pair at a time");
}

/// Both sides run as processes of their own, so that both pay for starting up.
fn compare(row: &Row, peer: Option<&str>) {
    let mut commands = vec![Command::new(std::env::current_exe().unwrap())];
    commands[0].args(["--total-of", &row.name()]);
    if let Some(peer) = peer {
        commands.push(Command::new(peer));
        commands[1].args(["-r", row.size, "-s", row.strategy.1, "-S", "-q"]);
    }
    let mut totals = vec![0_u64; commands.len()];
    let times = median_times(commands.len(), |side| {
        let output = String::from_utf8(commands[side].output().unwrap().stdout).unwrap();
        totals[side] = output.split(':').next().unwrap().trim().parse().expect("a total");
    });
    print!("{:22} total {:5} in {:>8.1?}", row.name(), totals[0], times[0]);
    if let [ours, theirs] = times[..] {
        print!(
            "   mmstrat {:5} in {theirs:>8.1?}   {:.1}x",
            totals[1],
            theirs.div_duration_f64(ours)
        );
    }
    println!();
}

fn main() {
    let args: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    if let [flag, name] = &args[..]
        && flag == "--total-of"
    {
        let row = Row::all().find(|row| row.name() == *name).expect("a row of this benchmark");
        return println!("{}", Tree::new(row.rules, row.strategy.0).unwrap().total());
    }
    let filter = args.first().map_or("", String::as_str);
    if "scoring".contains(filter) {
        scoring();
    }
    let peer = std::env::var("MMSTRAT").ok();
    for row in Row::all().filter(|row| row.name().contains(filter)) {
        let is_skipped =
            row.size == DEFAULT_RULES || row.name() == SLOW_FOR_PEER && filter != SLOW_FOR_PEER;
        compare(&row, peer.as_deref().filter(|_| !is_skipped));
    }
}
