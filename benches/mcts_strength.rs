//! Matches of the Monte Carlo search: against that of the `minimax` crate at equal time, and at
//! each strength against the one below. Name `minimax` or `dial` to play only those.

#[path = "../examples/games/mod.rs"]
mod games;
#[path = "monte_carlo/peer.rs"]
mod peer;

use std::time::Duration;

use threeply::agent::Match;
use threeply::search::{Mcts, Strength};
use threeply::{Adversarial, Limits, Newton};

use games::{connect_four::ConnectFour, hex::Hex, othello::Othello};

const TIME: Duration = Duration::from_millis(5);

fn against_minimax<G: Adversarial<Rules = (), Move: Sync> + Send + Sync>(name: &str) {
    let mut ours = Mcts::<G>::new().into_agent(Limits::new().time(TIME));
    let mut peer = peer::Peer::<G, true>::new(0).time(TIME);
    let report = Match::<G>::new(()).rounds(50).seed(1).run(&mut ours, &mut peer).unwrap();
    println!("{name:12} against minimax: {report}");
}

fn dial<G: Adversarial<Rules: Default>>(name: &str) {
    print!("{name:12} each strength against the one below:");
    for (lower, higher) in Strength::all().zip(Strength::all().skip(1)) {
        let [mut lower, mut higher_player] =
            [lower, higher].map(|strength| Mcts::<G>::new().at_strength(strength));
        // The top strengths take far longer.
        let rounds = if higher.get() <= 7 { 100 } else { 25 };
        let series = Match::<G>::new(Default::default()).rounds(rounds).opening_plies(2).seed(1);
        print!(" {:.0}%", 100.0 * series.run(&mut higher_player, &mut lower).unwrap().score());
    }
    println!();
}

fn main() {
    let names: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let is_wanted = |part| names.is_empty() || names.iter().any(|name| name == part);
    if is_wanted("minimax") {
        against_minimax::<ConnectFour>("Connect Four");
        against_minimax::<Hex>("Hex");
        against_minimax::<Othello>("Othello");
    }
    if is_wanted("dial") {
        dial::<ConnectFour>("Connect Four");
        dial::<Othello>("Othello");
        dial::<Newton>("Newton");
    }
}
