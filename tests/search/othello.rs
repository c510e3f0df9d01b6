//! A game with points: the engine plays for discs once it knows the result.

#[allow(dead_code)]
#[path = "../../examples/games/othello.rs"]
mod game;

use threeply::search::{Engine, Evaluator, Limits, Slot};
use threeply::{Adversarial, Game, Points, Rng, Side};

use crate::plain::{after, near_the_end};
use crate::slices::sliced;
use game::Othello;

/// The discs by which `side` finishes ahead with best play, by plain minimax.
fn lead(game: &Othello, side: Side) -> i32 {
    let leads = game.legal_moves().map(|mv| lead(&after(game, mv), side));
    let discs = |side| game.discs(side).count_ones() as i32;
    let best = if game.status().turn() == Some(side) { leads.max() } else { leads.min() };
    best.unwrap_or(discs(side) - discs(side.opponent()))
}

fn endings() -> impl Iterator<Item = (u64, Othello, Side)> {
    (0..200).map(|seed| {
        let game: Othello = near_the_end(&(), seed, seed as usize % 8);
        (seed, game, game.status().turn().unwrap())
    })
}

#[test]
fn the_engine_gives_no_disc_away() {
    let mut engine = Engine::with_table(Othello::estimate, vec![Slot::EMPTY; 512]);
    for (seed, game, mover) in endings() {
        let report = match seed % 3 {
            0 => sliced(&mut engine, &game, (20, 3)),
            _ => engine.choose(&game, Limits::new(), &mut Rng::new(seed)).unwrap(),
        };
        assert_eq!(lead(&after(&game, report.best_move()), mover), lead(&game, mover), "\n{game}");
    }
}

#[test]
fn a_search_for_discs_that_is_cut_short_keeps_the_result() {
    for (seed, game, mover) in endings() {
        let mut engine = Engine::with_table(Othello::estimate, vec![Slot::EMPTY; 64]);
        let limits = Limits::new().nodes(10 * seed).depth(1 + seed as u8 % 9);
        let report = engine.analyze(&game, limits, |_| {}).unwrap();
        let result = |game: &Othello| lead(game, mover).signum();
        assert!(!report.is_solved() || result(&after(&game, report.best_move())) == result(&game));
    }
}

fn solves_to_the_disc(mut engine: Engine<Othello, impl Evaluator<Othello>>, count: usize) {
    for (_, game, mover) in endings().take(count) {
        let (solution, expected) =
            (engine.solve(&game, Limits::new()).unwrap(), lead(&game, mover));
        assert_eq!((solution.lead(), solution.plies()), (Some(Points::new(expected)), None));
        assert_eq!(lead(&after(&game, solution.best_move()), mover), expected);
        let winner = Side::ALL.into_iter().find(|&side| lead(&game, side) > 0);
        assert_eq!(solution.winner(), winner);
    }
}

#[test]
fn endings_are_solved_to_the_disc() {
    let engine = |slots| Engine::with_table(Othello::estimate, vec![Slot::EMPTY; slots]);
    solves_to_the_disc(engine(0), 200);
    solves_to_the_disc(engine(4096), 200);
    #[cfg(feature = "std")]
    solves_to_the_disc(engine(256).threads(3.try_into().unwrap()), 24);
}
