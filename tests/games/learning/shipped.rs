//! How well the stored Newton models play.

use threeply::agent::Match;
use threeply::newton::{Heuristic, Rules};
use threeply::search::{Engine, Level, Slot, ThreePly};
use threeply::{Limits, Newton};

use super::NEWTON;
use super::format::open;

#[test]
fn the_model_of_the_consoles_beats_the_heuristic() {
    let bytes = include_bytes!("../../../examples/newton_console/newton.model");
    let model = open(bytes).unwrap();
    assert_eq!(model.games(), 3_000_000);
    let limits = Limits::new().depth(4);
    let table = || [Slot::EMPTY; 256];
    let mut learnt = Engine::with_table(model, table()).into_agent(limits);
    let mut tuned = Engine::with_table(Heuristic, table()).into_agent(limits);
    let series = Match::<Newton>::new(Rules::default()).rounds(30);
    let report = series.run(&mut learnt, &mut tuned).unwrap();
    assert!(*report.confidence_interval().start() > 0.5, "{report}");
}

#[test]
#[ignore = "ten seconds: cargo test --release --test games small_model -- --ignored --nocapture"]
fn the_small_model_beats_normal_at_three_plies() {
    let mut normal = Level::Normal.agent(Engine::new(Heuristic));
    let series = Match::<Newton>::new(Rules::default()).rounds(500);
    let report = series.run(&mut ThreePly::new(open(NEWTON).unwrap()), &mut normal).unwrap();
    println!("{report}");
    assert!(*report.confidence_interval().start() > 0.5);
}
