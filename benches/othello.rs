//! The time to find the exact disc difference of Othello endings, beside the `minimax` crate.
//!
//! Both get the same game code and 16 MiB of table, and order their moves with the same evaluator.
//! The peer is timed with several settings, and every one must agree with our answer.

#[allow(dead_code)]
#[path = "../examples/games/othello.rs"]
mod game;

use std::time::{Duration, Instant};

use minimax::{IterativeOptions, IterativeSearch, Negamax, Strategy, Winner};
use threeply::search::{Engine, Slot};
use threeply::{Adversarial, Game, Limits, Rng, Side};

use game::Othello;

const TABLE_BYTES: usize = 16 << 20;

/// A position and whose turn it is. The peer's turns must alternate, so one of its moves is all
/// that a side plays in a row, and a finished game is passed back and forth.
#[derive(Clone, Copy)]
struct Position(Othello, Side);

impl Position {
    /// Adds each position in which `side` has finished its turn.
    fn add_turns(game: Othello, side: Side, turns: &mut Vec<Othello>) {
        if game.status().turn() != Some(side) {
            return turns.push(game);
        }
        for mv in game.legal_moves() {
            let mut next = game;
            next.play(mv).expect("the move is legal");
            Self::add_turns(next, side, turns);
        }
    }
}

impl minimax::Game for Position {
    type S = Self;
    type M = Othello;

    fn generate_moves(&Self(game, side): &Self, turns: &mut Vec<Othello>) -> Option<Winner> {
        Self::add_turns(game, side, turns);
        // Nearer the end, sorting costs the peer more than it saves.
        if game.plies_left() > Some(4) {
            turns.sort_by_cached_key(|next| next.estimate());
        }
        None
    }

    fn apply(position: &mut Self, next: Othello) -> Option<Self> {
        Some(Self(next, position.1.opponent()))
    }

    fn get_winner(_: &Self) -> Option<Winner> {
        None
    }

    fn zobrist_hash(Self(game, side): &Self) -> u64 {
        // The peer takes a zero top half for an empty entry, and panics.
        (game.key().bits() ^ 0u64.wrapping_sub(*side as u64)) | 1 << 63
    }
}

struct Lead;

impl minimax::Evaluator for Lead {
    type G = Position;

    fn evaluate(&self, &Position(game, side): &Position) -> i16 {
        let discs = |side| game.discs(side).count_ones() as i16;
        match game.status().is_over() {
            true => discs(side) - discs(side.opponent()),
            // About ten points of estimate to a disc.
            false => game.estimate().get() as i16 / 10,
        }
    }
}

/// Endings of games in which a third of the moves are random and the rest look two plies ahead.
fn endings(count: usize, empty_cells: u8) -> Vec<Othello> {
    let (mut rng, mut engine) = (Rng::new(1), Engine::with_table(Othello::estimate, []));
    let attempt = || {
        let mut game = Othello::start(&(), &mut rng);
        while game.plies_left() > Some(empty_cells.into()) {
            let mv = match rng.choose(0..3)? {
                0 => Othello::random_move(&game, &mut rng)?,
                _ => engine.choose(&game, Limits::new().depth(2), &mut rng)?.best_move(),
            };
            game.play(mv).ok()?;
        }
        game.status().turn().map(|_| game)
    };
    std::iter::repeat_with(attempt).flatten().take(count).collect()
}

fn timed(games: &[Othello], solve: impl FnMut(&Othello) -> i32) -> (Vec<i32>, Duration) {
    let start = Instant::now();
    (games.iter().map(solve).collect(), start.elapsed())
}

fn main() {
    // `cargo test --benches` runs this too, without the flag, and wants only to see it work.
    let measuring = std::env::args().any(|argument| argument == "--bench");
    let (count, empty_cells) = if measuring { (100, 14) } else { (3, 8) };
    let games = endings(count, empty_cells);
    let position = |game: &Othello| Position(*game, game.status().turn().unwrap());

    let table = vec![Slot::EMPTY; TABLE_BYTES / size_of::<Slot>()];
    let mut engine = Engine::with_table(Othello::estimate, table);
    let (leads, ours) =
        timed(&games, |game| engine.solve(game, Limits::new()).unwrap().lead().unwrap().get());
    println!("threeply: {ours:.2?} for {count} endings with {empty_cells} empty cells");
    let compare = |name: &str, (their_leads, theirs): (Vec<i32>, Duration)| {
        assert_eq!(their_leads, leads, "{name}");
        println!(
            "minimax, {name}: {theirs:.2?} ({:.1} times as long)",
            theirs.div_duration_f64(ours)
        );
    };

    let mut plain = Negamax::new(Lead, empty_cells);
    compare(
        "plain alpha-beta",
        timed(&games, |game| {
            plain.choose_move(&position(game));
            plain.root_value().into()
        }),
    );
    let options =
        IterativeOptions::new().with_table_byte_size(TABLE_BYTES).with_double_step_increment();
    for (name, options) in [
        ("with a table", options),
        ("with aspiration", options.with_aspiration_window(4)),
        ("with MTD(f)", options.with_mtdf()),
    ] {
        let mut searcher = IterativeSearch::new(Lead, options);
        searcher.set_max_depth(empty_cells);
        compare(
            name,
            timed(&games, |game| {
                searcher.choose_move(&position(game));
                searcher.root_value().into()
            }),
        );
    }
}
