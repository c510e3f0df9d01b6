//! The engine as Newton's opponent and adviser. The page calls it from a worker.

use threeply::agent::Agent;
use threeply::newton::Heuristic;
use threeply::search::{Engine, Report, Score, Strength};
use threeply::{Limits, Newton, Rng};
use wasm_bindgen::prelude::*;

/// No deeper round of opinions begins after this many nodes, so a phone answers in about a second.
const ADVICE_NODES: u64 = 500_000;

#[wasm_bindgen]
pub struct Opponent {
    agent: Box<dyn Agent<Newton>>,
    rng: Rng,
}

#[wasm_bindgen]
impl Opponent {
    #[wasm_bindgen(constructor)]
    pub fn new(strength: u8, seed: u64) -> Result<Self, JsError> {
        let agent = Engine::new(Heuristic).at_strength(Strength::new(strength)?);
        Ok(Self { agent: Box::new(agent), rng: Rng::new(seed) })
    }

    pub fn choose(&mut self, position: &str) -> Result<Option<String>, JsError> {
        Ok(self.agent.choose(&position.parse()?, &mut self.rng).map(|mv| mv.to_string()))
    }
}

/// What one move is worth to its player.
#[wasm_bindgen(getter_with_clone)]
pub struct Opinion {
    #[wasm_bindgen(js_name = move)]
    pub mv: String,
    #[wasm_bindgen(js_name = winsIn)]
    pub wins_in: Option<u16>,
    #[wasm_bindgen(js_name = losesIn)]
    pub loses_in: Option<u16>,
    /// As in `win 3`, `loss 4` or `-12`.
    pub score: String,
}

/// An opinion of every legal move, the best first.
#[wasm_bindgen]
pub fn opinions(position: &str) -> Result<Vec<Opinion>, JsError> {
    let (game, mut engine) = (position.parse::<Newton>()?, Engine::new(Heuristic));
    let (mut reports, mut nodes) = (Vec::new(), 0);
    // Every move is searched to the same depth, so that the estimates can be compared.
    for depth in 1..=u8::MAX {
        reports = engine.analyze_moves(&game, Limits::new().depth(depth)).collect();
        nodes += reports.iter().map(Report::nodes).sum::<u64>();
        if nodes > ADVICE_NODES || reports.iter().all(Report::is_solved) {
            break;
        }
    }
    reports.sort_by_key(|report| std::cmp::Reverse(report.score()));
    let opinion = |report: &Report<_>| Opinion {
        mv: ToString::to_string(&report.best_move()),
        wins_in: if let Score::Win(plies) = report.score() { Some(plies) } else { None },
        loses_in: if let Score::Loss(plies) = report.score() { Some(plies) } else { None },
        score: report.score().to_string(),
    };
    Ok(reports.iter().map(opinion).collect())
}
