//! Trains the guide by self-play, on the equations that a proof's size obeys: a winner needs
//! its cheapest move, and a loser must be answered on all of its moves.

use std::vec::Vec;

use super::DRAW_BITS;
use super::features::Features;
use super::learner::{Learner, Sample, uniform};
use super::network::Network;
use crate::newton::Rules;
use crate::{Adversarial, Game, Newton, Rng};

const BATCH: usize = 2048;
/// The highest learning rate. It falls evenly to nothing.
const RATE: f32 = 0.005;
/// The self-play network follows the learner once in this many batches.
const REFRESH: usize = 24;
const REPLAY: usize = 1 << 20;
const PLY_LIMIT: usize = 90;
/// How much of a position's target comes from the rest of its game, against the network.
const TRACE: f32 = 0.7;

/// A position in a game, with the worth to its mover of each move.
struct Step {
    game: Newton,
    worths: [f32; 10],
    moves: usize,
    played: usize,
}

/// The value of a position from the worth of its moves to the mover.
fn back_up(worths: &[f32]) -> f32 {
    let best = worths.iter().copied().fold(-1.0, f32::max);
    if best > 0.0 {
        return (best - 0.1 / DRAW_BITS).max(0.0);
    }
    let spread: f32 = worths.iter().map(|worth| libm::exp2f((worth - best) * DRAW_BITS)).sum();
    (best + libm::log2f(spread) / DRAW_BITS).min(0.0)
}

/// One game. As in a proof, the winner mostly plays its best and the loser tries everything.
fn self_play(network: Network, rules: Rules, rng: &mut Rng, steps: &mut Vec<Step>) {
    let mut game = Newton::new(rules);
    let random_plies = if rng.below(3) == 0 { rng.below(5 * u32::from(rules.rows())) } else { 0 };
    for _ in 0..random_plies {
        let mut next = game;
        let played = Newton::random_move(&game, rng).is_some_and(|mv| next.play(mv).is_ok());
        if played && !next.over && next.winning_move().is_none() {
            game = next;
        }
    }
    while steps.len() < PLY_LIMIT {
        let mut step = Step { game, worths: [-1.0; 10], moves: 0, played: 0 };
        let mut open = [None; 10];
        for mv in game.distinct_moves() {
            let mut next = game;
            // The mover has no winning move, so a move that ends the game loses it.
            if next.play(mv).is_ok() && !next.over && next.winning_move().is_none() {
                step.worths[step.moves] = -network.value(next.own, next.other);
                open[step.moves] = Some(next).filter(|next| steps.iter().all(|s| s.game != *next));
            }
            step.moves += 1;
        }
        let winning = step.worths.iter().any(|&worth| worth > 0.0);
        let noise_bits = match rng.below(24) {
            0 => 30.0,
            _ if winning => 1.5,
            _ => 4.0,
        };
        let mut choice = None;
        for (index, next) in open.into_iter().enumerate().filter_map(|(i, next)| Some((i, next?))) {
            let gumbel = -libm::logf(-libm::logf(uniform(rng)));
            let appeal = step.worths[index] * DRAW_BITS + noise_bits * gumbel;
            if choice.is_none_or(|(best, _)| appeal > best) {
                (choice, step.played) = (Some((appeal, next)), index);
            }
        }
        steps.push(step);
        let Some((_, next)) = choice else { break };
        game = next;
    }
}

/// Returns the file of a network for `rules`, trained for `batches` batches from nothing or from
/// the network of a taller board.
fn train(rules: Rules, batches: usize, taller: Option<(Features, &[u8])>) -> Vec<u8> {
    let features = Features { rows: rules.rows().into() };
    let mut rng = Rng::new(rules.rows().into());
    let mut learner = Learner::new(features, &mut rng);
    if let Some((taller, file)) = taller {
        learner.inherit(taller, file);
    }
    let (mut bytes, mut steps, mut replay) = (Vec::new(), Vec::new(), Vec::new());
    let (mut played, mut squared_error) = (0, 0.0);
    for batch in 0..batches {
        if batch % REFRESH == 0 {
            bytes = learner.to_file();
        }
        let network = Network::new(features, &bytes).unwrap();
        // Each sample is used twice on average.
        while played < (batch + 1) * BATCH / 2 {
            self_play(network, rules, &mut rng, &mut steps);
            let mut later: Option<f32> = None;
            while let Some(mut step) = steps.pop() {
                let worth = &mut step.worths[step.played];
                *worth += later.map_or(0.0, |later| TRACE * (-later - *worth));
                let value = *later.insert(back_up(&step.worths[..step.moves]));
                let sample = Sample { own: step.game.own, other: step.game.other, value };
                match replay.get_mut(played % REPLAY) {
                    Some(oldest) => *oldest = sample,
                    None => replay.push(sample),
                }
                played += 1;
            }
        }
        let recent = replay.len().min(BATCH + played / 8) as u32;
        let mut draw = || replay[(played - 1 - rng.below(recent) as usize) % REPLAY];
        for sample in core::array::from_fn::<_, BATCH, _>(|_| draw()) {
            squared_error += learner.observe(sample).powi(2);
        }
        let (warm_up, remaining) = (batch as f32 / 500.0, 1.0 - batch as f32 / batches as f32);
        learner.step(RATE * warm_up.min(1.0) * remaining.max(0.01));

        let period = batches.div_ceil(20);
        if (batch + 1) % period == 0 {
            let error = (core::mem::take(&mut squared_error) / (period * BATCH) as f32).sqrt();
            let start = network.value(0, 0);
            std::eprintln!("batch {}: error {error:.4}, empty board {start:.3}", batch + 1);
        }
    }
    learner.to_file()
}

/// Rows, batches and the network to start from, in the order of training.
const RECIPES: [(u8, usize, Option<u8>); 5] = [
    (8, 120_000, None),
    (7, 12_000, Some(8)),
    (6, 60_000, None),
    (5, 25_000, Some(6)),
    (4, 3000, Some(5)),
];

/// `ROWS` may name the one network to train.
#[test]
#[ignore = "rewrites the shipped networks, in about half an hour"]
fn regenerate_guide() {
    let path = |rows| {
        std::format!("{}/src/newton/players/guide/rows{rows}.bin", env!("CARGO_MANIFEST_DIR"))
    };
    let only = std::env::var("ROWS").ok().map(|rows| rows.parse::<u8>().unwrap());
    for (rows, batches, taller) in
        RECIPES.into_iter().filter(|recipe| only.is_none_or(|only| only == recipe.0))
    {
        let taller =
            taller.map(|rows| (Features { rows: rows.into() }, std::fs::read(path(rows)).unwrap()));
        let taller = taller.as_ref().map(|(features, file)| (*features, &file[..]));
        std::fs::write(path(rows), train(Rules::new(rows).unwrap(), batches, taller)).unwrap();
    }
}

#[test]
fn the_integer_network_agrees_with_the_floating_point_one() {
    let mut rng = Rng::new(1);
    for network in super::NETWORKS {
        let mut learner = Learner::new(network.features, &mut rng);
        let file = super::FILES[network.features.rows - 4];
        learner.inherit(network.features, file);
        assert!(learner.to_file() == file);
        let mut steps = Vec::new();
        self_play(network, Rules::new(network.features.rows as u8).unwrap(), &mut rng, &mut steps);
        for Step { game: Newton { own, other, .. }, .. } in steps {
            let error = learner.observe(Sample { own, other, value: network.value(own, other) });
            assert!(error.abs() < 0.05, "{error}");
        }
    }
}
