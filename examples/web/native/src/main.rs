//! The baseline for `npm run measure`: the page's `searchToDepth` in native code. It prints a line
//! for each position, and then the milliseconds that they took.

use std::error::Error;
use std::time::Instant;

use threeply::newton::Heuristic;
use threeply::search::Engine;
use threeply::{Limits, Newton, Rng};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [depth, seed, positions @ ..] = &arguments[..] else {
        return Err("usage: native DEPTH SEED POSITION...".into());
    };
    let start = Instant::now();
    for position in positions {
        let (game, mut rng) = (position.parse::<Newton>()?, Rng::new(seed.parse()?));
        let report =
            Engine::new(Heuristic).choose(&game, Limits::new().depth(depth.parse()?), &mut rng);
        let report = report.ok_or("the game is over")?;
        println!("{}, {}, {}", report.best_move(), report.score(), report.nodes());
    }
    println!("{}", start.elapsed().as_secs_f64() * 1000.0);
    Ok(())
}
