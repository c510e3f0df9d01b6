//! Each of the engine's strengths against the one below, at three games.
//!
//! `cargo bench --bench dial -- 2 3` plays only those strengths' matches. No clock is read, so every
//! run gives the same scores.

#[path = "../examples/games/mod.rs"]
mod games;

use threeply::agent::Match;
use threeply::newton::Heuristic;
use threeply::search::{Engine, Evaluator, Strength};
use threeply::{Adversarial, Newton};

use games::connect_four::ConnectFour;
use games::othello::Othello;

/// The percentage that `upper` scores against the strength below it.
fn score<G: Adversarial<Rules: Default>>(
    evaluator: impl Evaluator<G> + Copy,
    upper: Strength,
    rounds: u32,
) -> f64 {
    let lower = Strength::new(upper.get() - 1).expect("there is a strength below");
    let player = |strength| Engine::new(evaluator).at_strength(strength);
    let series = Match::<G>::new(Default::default()).rounds(rounds).ply_limit(200).seed(1);
    100.0 * series.run(&mut player(upper), &mut player(lower)).expect("every move is legal").score()
}

fn main() {
    // `cargo test --benches` runs this too, without the flag, and wants only to see it work.
    let measuring = std::env::args().any(|argument| argument == "--bench");
    let chosen: Vec<Strength> = std::env::args().filter_map(|word| word.parse().ok()).collect();
    let wanted = |strength: &Strength| chosen.is_empty() || chosen.contains(strength);
    println!("strength  games  Newton  Connect Four  Othello");
    for upper in Strength::all().skip(1).filter(wanted).take(if measuring { 9 } else { 1 }) {
        // The strongest take seconds for a game.
        let rounds = match upper.get() {
            _ if !measuring => 1,
            ..=8 => 200,
            9 => 60,
            _ => 25,
        };
        let scores = [
            score::<Newton>(Heuristic, upper, rounds),
            score(ConnectFour::threats, upper, rounds),
            score(Othello::estimate, upper, rounds),
        ];
        let [newton, four, othello] = scores;
        println!("{upper:8}  {:5}  {newton:5.0}%  {four:11.0}%  {othello:6.0}%", 2 * rounds);
        assert!(!measuring || scores.iter().all(|score| (55.0..=90.0).contains(score)));
    }
}
