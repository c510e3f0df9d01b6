//! What the bare-metal builds run. Each function says whether the library gave the right answers.
#![allow(dead_code, reason = "each build uses a different part")]

use core::hint::black_box;

use threeply::bulls_cows::{self, BullsCows, Feedback, Move, Score};
use threeply::codebreaker::{Candidates, Row};
use threeply::learn::Model;
use threeply::newton::{self, Heuristic};
use threeply::search::{self, Engine, Evaluator, Limits, Slot, ThreePly};
use threeply::{Game, Newton, Outcome, Rng, Side, Solo, Status};

/// How deep the engine searches. Set `DEPTH` when building, to measure the stack for another.
const DEPTH: u8 = match option_env!("DEPTH") {
    None => 8,
    Some(text) => match u8::from_str_radix(text, 10) {
        Ok(depth @ 7..) => depth,
        _ => panic!("DEPTH must be at least 7, the length of the known win"),
    },
};

/// Draws a secret, and scores a typed guess and then the secret itself.
#[inline(never)]
pub fn bulls_and_cows(rng: &mut Rng) -> bool {
    let rules = black_box(bulls_cows::Rules::default());
    let mut game = BullsCows::start(&rules, rng);
    rules.parse_move(black_box("1 1 2 2")).is_ok_and(|mv| game.play(mv).is_ok())
        && game.play(Move::Guess(game.secret())) == Ok(Feedback::Scored(Score::new(4, 0)))
}

/// Counts the opening lookahead, then lets it beat a player who types the same move every turn.
#[inline(never)]
pub fn newton_three_ply(rng: &mut Rng) -> bool {
    let (mut game, search) = (black_box(Newton::default()), ThreePly::new(Heuristic));
    let Ok(typed) = black_box("r1").parse() else { return false };
    let sequences = search.choose(&game, rng).map(|choice| choice.sequences());
    for _ in 0..100 {
        let Some(choice) = search.choose(&game, rng) else { break };
        let _ = game.play(choice.best_move()).and_then(|()| game.play(typed));
    }
    sequences == Some(1110) && game.status() == Status::Over(Outcome::Win(Side::X))
}

/// Searches the opening, and finds a known win.
#[inline(never)]
pub fn newton_deep(table: &mut [Slot], rng: &mut Rng) -> bool {
    let mut engine = Engine::with_table(Heuristic, table);
    let mut search = |moves| {
        let game = Newton::from_moves(newton::Rules::default(), black_box(moves)).ok()?;
        let report = engine.choose(&game, Limits::new().depth(DEPTH), rng)?;
        Some((report.depth(), report.score()))
    };
    matches!(search(""), Some((DEPTH, _)))
        && matches!(
            search("2 r4 3 2 r2 3 2 4 1 4 2 r5 r5 4 r5 r4 4 5 5 r2 r5 r3 r4 r5 5 1"),
            Some((_, search::Score::Win(7)))
        )
}

/// Reads a 16 KiB model in place, and expects the estimates that it gives on a desktop.
#[inline(never)]
pub fn newton_model() -> bool {
    static BYTES: &[u8] = include_bytes!("../tests/fixtures/newton-v1.model");
    let rules = newton::Rules::default();
    let Ok(model) = Model::<Newton>::new(black_box(BYTES), &rules) else { return false };
    let points = |moves| Some(model.evaluate(&Newton::from_moves(rules, moves).ok()?).get());
    ["", "1 3 1 4 1", "3 2 r2 5 5 4 r5 1"].map(points) == [80, -136, -188].map(Some)
}

/// Breaks a code with the strategy that needs no memory for secrets.
#[inline(never)]
pub fn break_a_code(rng: &mut Rng) -> bool {
    let rules = black_box(bulls_cows::Rules::default());
    let mut game = BullsCows::start(&rules, rng);
    let mut rows = [Row::new(game.secret(), Score::new(0, 0)); 12];
    for played in 0..rows.len() {
        let Some(guess) = Candidates::new(rules, &rows[..played]).next() else { break };
        let Ok(Feedback::Scored(score)) = game.play(Move::Guess(guess)) else { break };
        rows[played] = Row::new(guess, score);
    }
    game.status() == Status::Over(Outcome::Win(Solo))
}
