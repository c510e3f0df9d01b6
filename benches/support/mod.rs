//! What the benchmarks share. Each uses only some of it.
#![allow(dead_code)]

#[path = "../../tests/common/mod.rs"]
pub mod common;
pub mod peer;

use threeply::newton::Heuristic;
use threeply::search::{Engine, Estimate, Limits, Score, Slot, ThreePly};
use threeply::{Game, Newton, Rng};

use common::bitboards::bitboards;

/// The size of both searchers' tables, which is the peer's default.
pub const TABLE_BYTES: usize = 1 << 20;

pub fn table() -> Vec<Slot> {
    vec![Slot::EMPTY; TABLE_BYTES / size_of::<Slot>()]
}

/// Positions from seeded games, in which a third of the moves are random and the rest are those of
/// three plies with [`count_lines`]. Their lengths cycle through `plies`, and none has a forced
/// result within `quiet_for` plies.
pub fn positions(count: usize, plies: std::ops::Range<usize>, quiet_for: u8) -> Vec<Newton> {
    let (mut rng, mut engine) = (Rng::new(1), Engine::new(Heuristic));
    let mut attempt = |plies| {
        let mut game = Newton::default();
        for _ in 0..plies {
            let mv = match rng.choose(0..3)? {
                0 => Newton::random_move(&game, &mut rng)?,
                _ => ThreePly::new(count_lines).choose(&game, &mut rng)?.best_move(),
            };
            game.play(mv).ok()?;
        }
        let report = engine.analyze(&game, Limits::new().depth(quiet_for), |_| {})?;
        matches!(report.score(), Score::Estimate(_)).then_some(game)
    };
    let mut find = |plies| std::iter::repeat_with(|| attempt(plies)).flatten().next();
    plies.cycle().take(count).filter_map(&mut find).collect()
}

/// The usual evaluator for a game of lines: each of the 36 that only one side has entered is worth
/// 1, 4, 16 or 64 to it, by its number of pieces. All the lines of a direction are counted at once.
#[inline]
pub fn count_lines(game: &Newton) -> Estimate {
    const UPRIGHT_STARTS: u64 = 0x0f_0f0f_0f0f;
    let [own, other] = bitboards(game);
    // For each line, its `i`th cell. Rows and diagonals fit between the bits of the columns.
    let cells = |pieces: u64| {
        [0, 1, 2, 3, 4].map(|i| {
            let (row, rising, falling) = (pieces >> (8 * i), pieces >> (9 * i), pieces >> (7 * i));
            pieces >> i & UPRIGHT_STARTS | falling & 0xf0 | (row & 0xff) << 40 | (rising & 15) << 48
        })
    };
    let worth = |[a, b, c, d, e]: [u64; 5], blockers: [u64; 5]| {
        let open = !blockers.iter().fold(0, |all, cell| all | cell);
        let add = |a: u64, b: u64, c: u64| (a ^ b ^ c, a & b | (a ^ b) & c);
        let (partial, first_carry) = add(a, b, c);
        let (ones, second_carry) = add(partial, d, e);
        let (twos, fours) = (first_carry ^ second_carry, first_carry & second_carry);
        let count = |lines: u64| (lines & open).count_ones() as i32;
        count(ones & !twos) + 4 * count(twos & !ones) + 16 * count(twos & ones) + 64 * count(fours)
    };
    let (own, other) = (cells(own), cells(other));
    Estimate::new(worth(own, other) - worth(other, own))
}
