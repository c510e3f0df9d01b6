//! Matches at Newton: each level against the one below, and the engine against the `minimax` crate
//! at equal time. The last line is the score with the tuned evaluator against counting lines.
//!
//! The openings are seeded, but the clock and the peer's own shuffling are not.

mod support;

use std::time::{Duration, Instant};

use minimax::Strategy;
use threeply::agent::{Agent, Match, MatchReport};
use threeply::newton::{Heuristic, Move, Rules};
use threeply::search::{Engine, Evaluator, Level, Limits};
use threeply::{Game, Newton, Rng};

use support::{count_lines, peer, table};

const TIME: Duration = Duration::from_millis(5);

/// The peer, made anew for each move. One that is kept fails to finish some games that it has won.
fn rival(evaluator: impl Evaluator<Newton> + Copy) -> impl Agent<Newton> {
    move |game: &Newton, rng: &mut Rng| {
        let mut searcher = peer::searcher(evaluator, peer::options());
        searcher.set_timeout(TIME);
        searcher.choose_move(&peer::Position::new(game)).or_else(|| Newton::random_move(game, rng))
    }
}

/// An agent, and the time that it has really taken.
struct Timed<A> {
    agent: A,
    spent: Duration,
    moves: u32,
}

impl<A: Agent<Newton>> Agent<Newton> for Timed<A> {
    fn choose(&mut self, game: &Newton, rng: &mut Rng) -> Option<Move> {
        let start = Instant::now();
        let mv = self.agent.choose(game, rng);
        (self.spent, self.moves) = (self.spent + start.elapsed(), self.moves + 1);
        mv
    }

    fn reset(&mut self) {
        self.agent.reset();
    }
}

fn play(
    title: &str,
    rounds: u32,
    first: impl Agent<Newton>,
    second: impl Agent<Newton>,
) -> MatchReport {
    let mut first = Timed { agent: first, spent: Duration::ZERO, moves: 0 };
    let mut second = Timed { agent: second, spent: Duration::ZERO, moves: 0 };
    let terms = Match::new(Rules::default()).rounds(rounds).opening_plies(4).ply_limit(200).seed(1);
    let report = terms.run(&mut first, &mut second).expect("every move is legal");
    let (ours, theirs) = (first.spent / first.moves, second.spent / second.moves);
    println!("{title}\n  {report}\n  {ours:.1?} and {theirs:.1?} a move");
    report
}

fn main() {
    // `cargo test --benches` runs this too, without the flag, and wants only to see it work.
    let measuring = std::env::args().any(|argument| argument == "--bench");
    let rounds = |rounds| if measuring { rounds } else { 1 };

    let level = |level: Level| level.agent(Engine::new(Heuristic));
    for (upper, lower, count) in
        [(Level::Normal, Level::Easy, 100), (Level::Hard, Level::Normal, 20)]
    {
        let title = format!("{upper} against {lower}");
        let report = play(&title, rounds(count), level(upper), level(lower));
        assert!(!measuring || *report.confidence_interval().start() > 0.5, "{upper} is no better");
    }

    let engine = || Engine::with_table(Heuristic, table()).into_agent(Limits::new().time(TIME));
    play("against minimax, with the same evaluator", rounds(100), engine(), rival(Heuristic));
    let report = play("against minimax, counting lines", rounds(100), engine(), rival(count_lines));
    println!("score {:.1}%", 100.0 * report.score());
}
