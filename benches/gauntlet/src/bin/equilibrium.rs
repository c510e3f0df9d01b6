//! Solves the gauntlet's Liar's Dice by sampling, and plays the strategy against both rivals.

use std::error::Error;
use std::sync::OnceLock;
use std::time::Duration;

use gauntlet::contest::{Contest, Format, Measure, Rival, Settings};
use gauntlet::games::liars_dice::{LiarsDice, View, rule_of_thumb};
use gauntlet::textbook::{Aim, ismcts};
use gauntlet::{Maker, cpu_time};
use threeply::Limits;
use threeply::agent::{Agent, Match};
use threeply::equilibrium::{Solver, Strategy};

/// The rule of thumb is quick, so it can play enough rounds to tell 52% from level.
const THUMB_ROUNDS: u32 = 50_000;

/// The contest's learner is a plain function, so this is how the other match gets its strategy.
static STRATEGY: OnceLock<Strategy<LiarsDice>> = OnceLock::new();

/// The player's own dice, and only the last bid.
fn cup_and_last_bid(view: &View, (): &()) -> u64 {
    let ([a, b, c, d, e], bid) = (view.cup, view.bids.last());
    let [count, face] = bid.map_or([0, 0], |bid| [bid.count, bid.face]);
    u64::from_le_bytes([a, b, c, d, e, count, face, 0])
}

fn solve((): &(), time: Duration) -> Result<Maker<LiarsDice>, String> {
    let mut solver = Solver::<LiarsDice>::new(()).coarse_view(cup_and_last_bid);
    let solved = solver.solve(Limits::new().time(time).clock(cpu_time), |_| {}).map_err(|cause| cause.to_string())?;
    println!("{} iterations, {} bytes", solved.iterations(), solved.as_bytes().len());
    let bytes: &[u8] = solved.as_bytes().to_vec().leak();
    let opened = Strategy::with_coarse_view(bytes, &(), cup_and_last_bid).map_err(|cause| cause.to_string())?;
    let strategy = STRATEGY.get_or_init(|| opened);
    Ok(Box::new(|_| {
        let mut strategy = strategy.clone();
        Box::new(move |view, rng| strategy.choose(view, rng))
    }))
}

fn main() -> Result<(), Box<dyn Error>> {
    let seconds = std::env::args().nth(1).map_or(Ok(600), |seconds| seconds.parse());
    let training = Some(Duration::from_secs(seconds.map_err(|_| "usage: equilibrium [SECONDS]")?));
    let contest = Contest::<LiarsDice> {
        name: "liars_dice",
        rules: (),
        format: Format::dealt(),
        aim: Aim::Wins,
        textbook: ismcts::<LiarsDice>,
        thumb: rule_of_thumb,
        learner: Some(solve),
        engine: None,
        millis: 5.0,
        games: 400,
    };
    let score = contest
        .measure(Settings { training, rival: Rival::Textbook, ms_scale: 1.0, games_scale: 5.0, seed: 1 })?
        .textbook;
    let [share, low, high] = [score.share(), score.interval().0, score.interval().1].map(|share| 100.0 * share);
    println!("against ISMCTS: {share:.1}% ({low:.1}% to {high:.1}%) of {} games", score.games);

    let mut strategy = STRATEGY.get().ok_or("nothing was solved")?.clone();
    let report = Match::<LiarsDice>::new(()).rounds(THUMB_ROUNDS).run(&mut strategy, &mut rule_of_thumb)?;
    println!("against the rule of thumb: {report}");
    Ok(())
}
