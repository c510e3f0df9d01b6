//! Bare searches, by which the checks compare WebAssembly with native code. The page makes none.

use std::time::Duration;

use threeply::newton::Heuristic;
use threeply::search::Engine;
use threeply::{Limits, Newton, Rng};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

/// The move, its score and the nodes searched.
fn search(position: &str, limits: Limits, seed: u64) -> Option<String> {
    let game: Newton = position.parse().ok()?;
    let report = Engine::new(Heuristic).choose(&game, limits, &mut Rng::new(seed))?;
    Some(format!("{}, {}, {}", report.best_move(), report.score(), report.nodes()))
}

#[wasm_bindgen(js_name = searchToDepth)]
pub fn search_to_depth(position: &str, depth: u8, seed: u64) -> Option<String> {
    search(position, Limits::new().depth(depth), seed)
}

#[wasm_bindgen(js_name = searchForTime)]
pub fn search_for_time(position: &str, millis: u32, with_clock: bool) -> Option<String> {
    let limits = Limits::new().time(Duration::from_millis(millis.into()));
    let clock = || Duration::from_secs_f64(milliseconds() / 1000.0);
    search(position, if with_clock { limits.clock(clock) } else { limits }, 0)
}
