//! Matches at Newton: each level against the one below, the evaluators against each other at equal
//! time, and the engine against the `minimax` crate at equal time and with the same evaluator.
//! The peer plays once with a searcher that it keeps for the whole game, and once with a new one for
//! each move. The last line is the engine's lower score with `Heuristic`.
//!
//! The openings are seeded, but the clock and the peer's own shuffling are not.

mod support;

use std::time::{Duration, Instant};

use minimax::{IterativeSearch, Strategy};
use threeply::agent::{Agent, Match, MatchReport};
use threeply::learn::Model;
use threeply::newton::{Guide, Heuristic, Move, Rules};
use threeply::search::{Engine, Evaluator, Level, Limits};
use threeply::{Adversarial, Game, Newton, Rng};

use support::{count_lines, peer, table};

const TIME: Duration = Duration::from_millis(5);
static MODEL: &[u8] = include_bytes!("../examples/newton_console/newton.model");

/// The peer as a player.
struct Rival<E: Evaluator<Newton>> {
    evaluator: E,
    keeps_searcher: bool,
    searcher: Option<IterativeSearch<peer::Judge<Newton, E>>>,
}

impl<E: Evaluator<Newton> + Copy> Agent<Newton> for Rival<E> {
    fn choose(&mut self, game: &Newton, rng: &mut Rng) -> Option<Move> {
        let kept = self.searcher.take().filter(|_| self.keeps_searcher);
        let searcher = kept.unwrap_or_else(|| peer::searcher(self.evaluator, peer::options()));
        let searcher = self.searcher.insert(searcher);
        searcher.set_timeout(TIME);
        let chosen = searcher.choose_move(&peer::Position::new(game)).map(|mv| mv.0);
        game.winning_move().or(chosen).or_else(|| Newton::random_move(game, rng))
    }

    fn reset(&mut self) {
        self.searcher = None;
    }
}

fn on_the_clock(evaluator: impl Evaluator<Newton>) -> impl Agent<Newton> {
    Engine::with_table(evaluator, table()).into_agent(Limits::new().time(TIME))
}

/// The engine's score against the better of the peer's two ways of playing.
fn against_peer(name: &str, evaluator: impl Evaluator<Newton> + Copy, rounds: u32) -> f64 {
    let scores = [("kept", true), ("made anew", false)].map(|(how, keeps_searcher)| {
        let rival = Rival { evaluator, keeps_searcher, searcher: None };
        play(&format!("{name}, against minimax {how}"), rounds, on_the_clock(evaluator), rival)
            .score()
    });
    scores[0].min(scores[1])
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

    play("Guide against Heuristic", rounds(200), on_the_clock(Guide), on_the_clock(Heuristic));
    let model = Model::<Newton>::new(MODEL, &Rules::default()).expect("it is Newton's");
    play("model against Heuristic", rounds(200), on_the_clock(&model), on_the_clock(Heuristic));
    play("model against Guide", rounds(200), on_the_clock(&model), on_the_clock(Guide));

    against_peer("counting lines", count_lines, rounds(100));
    println!("score {:.1}%", 100.0 * against_peer("Heuristic", Heuristic, rounds(100)));
}
