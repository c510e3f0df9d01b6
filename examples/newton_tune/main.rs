//! Learns the weights of Newton's evaluator from nothing, and prints them as Rust source.
//!
//! Each generation plays itself with the weights so far. Every position is labelled with a blend
//! of the searches that followed it and the result, and logistic regression fits the labels.
//! Everything is seeded, so the output is the same on every run.

#[path = "../../tests/common/bitboards.rs"]
mod bitboards;
#[allow(dead_code)]
#[path = "../../src/newton/board.rs"]
mod board;
#[path = "../../src/newton/players/heuristic/features.rs"]
mod features;
mod model;

use clap::Parser;
use rand::RngExt;
use rand::seq::SliceRandom;
use threeply::newton::Rules;
use threeply::search::{Engine, Estimate, Limits, Score, Slot};
use threeply::{Game, Newton, Rng};

use features::Features;
use model::{Model, POINTS, chance};

/// Mostly the full board, but the weights serve every height.
const ROWS: [u8; 8] = [8, 8, 8, 8, 8, 7, 6, 5];
const PLY_LIMIT: usize = 80;
/// The share of moves made at random. A search judges mostly positions that nobody would choose.
const EXPLORATION: f64 = 0.15;
/// How much of a label comes from later in the game, rather than from the position's own search.
const HINDSIGHT: f64 = 0.7;

/// Learns the weights of Newton's evaluator by self-play, and prints them as Rust source.
#[derive(Parser)]
#[command(name = "newton_tune", version)]
struct Flags {
    /// Rounds of playing and fitting
    #[arg(long, value_name = "N", default_value_t = 12)]
    generations: u32,
    /// Games in each generation
    #[arg(long, value_name = "N", default_value_t = 6000)]
    games: usize,
    /// Plies searched for each move
    #[arg(long, value_name = "N", default_value_t = 4)]
    depth: u8,
}

fn features(game: &Newton) -> Features {
    let [own, other] = bitboards::bitboards(game);
    let playable = (board::BOTTOM << game.rules().rows()) - board::BOTTOM;
    Features::of(own, other, board::landing_cells(own | other) & playable)
}

/// The positions of one game, each with its mover's chance of winning.
fn self_play(model: &Model, rules: Rules, depth: u8, rng: &mut Rng) -> Vec<(Newton, f64)> {
    let (lines, stacks) = model.rounded();
    let evaluator = |game: &Newton| Estimate::new(features(game).weigh(&lines, &stacks));
    let mut engine = Engine::with_table(evaluator, [Slot::EMPTY; 1024]);
    let (mut game, mut turns) = (Newton::new(rules), Vec::new());
    while turns.len() < PLY_LIMIT {
        let Some(report) = engine.choose(&game, Limits::new().depth(depth), rng) else { break };
        let searched = match report.score() {
            Score::Win(_) => 1.0,
            Score::Loss(_) => 0.0,
            Score::Estimate(estimate) => chance(f64::from(estimate.get()) / POINTS),
        };
        let random = Newton::random_move(&game, rng).filter(|_| rng.random_bool(EXPLORATION));
        turns.push((game, searched, random.is_some()));
        game.play(random.unwrap_or(report.best_move())).expect("the move is legal");
    }

    // What follows a random move says nothing about the position before it.
    let mut next_label = None;
    let labelled = turns.into_iter().rev().map(|(game, searched, random)| {
        let later = next_label.filter(|_| !random).map_or(searched, |label: f64| 1.0 - label);
        (game, *next_label.insert(searched + HINDSIGHT * (later - searched)))
    });
    labelled.collect()
}

fn main() {
    let flags = Flags::parse();
    let (mut model, mut rng) = (Model::new(), Rng::new(1));
    for generation in 1..=flags.generations {
        let rules = ROWS.map(|rows| Rules::new(rows).expect("the height is valid"));
        let games = rules.into_iter().cycle().take(flags.games);
        let mut samples: Vec<_> =
            games.flat_map(|rules| self_play(&model, rules, flags.depth, &mut rng)).collect();
        samples.shuffle(&mut rng);
        let error = model.fit(samples.iter().map(|(game, label)| (features(game), *label)));
        eprintln!("generation {generation}: {} positions, error {error:.4}", samples.len());
    }
    print!("{model}");
}
