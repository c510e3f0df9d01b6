//! Games and counts that were computed independently.

use std::collections::HashSet;

use threeply::newton::{Direction, Line};
use threeply::{Adversarial, Game, Newton, Outcome};

use super::game;
use crate::common::cases::{self, Case};

fn assert_ends_as_listed(case: &Case) -> Newton {
    let game = game(&case["moves"]);
    let winner = game.status().outcome().and_then(Outcome::winner);
    assert_eq!(winner.map_or("-".into(), |side| side.to_string()), case["winner"], "{case:?}");
    assert_eq!(game.winning_line().map(Line::owner), winner, "{case:?}");
    assert_eq!(game.to_string().split(' ').next(), Some(&case["board"]), "{case:?}");
    game
}

fn kind(line: Option<Line>) -> &'static str {
    line.map_or("-", |line| match line.direction() {
        Direction::Row => "row",
        Direction::Column => "column",
        Direction::Falling => "down",
        Direction::Rising => "up",
    })
}

#[test]
fn whole_games_end_on_the_listed_lines() {
    for case in cases::read("newton-games.tsv") {
        let game = assert_ends_as_listed(&case);
        assert_eq!(kind(game.winning_line()), &case["line"], "{case:?}");
        assert_eq!(kind(game.losing_line()), &case["losers_line"], "{case:?}");
    }
}

#[test]
fn edge_cases_end_as_listed() {
    for case in cases::read("newton-edges.tsv") {
        let game = assert_ends_as_listed(&case);
        if let ["line", direction, column, row] = case["what"].split(' ').collect::<Vec<_>>()[..] {
            let line = game.winning_line().unwrap();
            let first = line.cells().next().unwrap();
            assert!(kind(Some(line)).starts_with(direction), "{case:?}");
            assert_eq!(format!("c{} h{}", first.column, first.row), format!("{column} {row}"));
        }
    }
}

fn successors(game: &Newton) -> impl Iterator<Item = Newton> {
    game.legal_moves().map(|mv| {
        let mut next = *game;
        next.play(mv).unwrap();
        next
    })
}

fn sequences(game: &Newton, depth: u8) -> u64 {
    match depth {
        1 => game.legal_moves().count() as u64,
        _ => successors(game).map(|next| sequences(&next, depth - 1)).sum(),
    }
}

fn assert_sequence_counts(wanted: impl Fn(u8) -> bool) {
    for case in cases::read("newton-perft.tsv").iter().filter(|case| wanted(case.parse("depth"))) {
        let counted = sequences(&game(&case["moves"]), case.parse("depth"));
        assert_eq!(counted, case.parse::<u64>("sequences"), "{case:?}");
    }
}

#[test]
fn sequences_are_as_many_as_listed() {
    assert_sequence_counts(|depth| depth < 9);
}

#[test]
#[ignore = "a billion sequences"]
fn the_deepest_sequences_are_as_many_as_listed() {
    assert_sequence_counts(|depth| depth >= 9);
}

#[test]
fn distinct_positions_are_as_many_as_known_and_have_distinct_keys() {
    let mut layer = HashSet::from([Newton::default()]);
    for expected in [6, 36, 151, 621, 2071, 7081, 21016, 64226] {
        layer = layer.iter().flat_map(successors).collect();
        assert_eq!(layer.len(), expected);
        assert_eq!(layer.iter().map(Newton::key).collect::<HashSet<_>>().len(), expected);
    }
}

#[test]
fn a_position_is_at_most_24_bytes() {
    assert!(size_of::<Newton>() <= 24);
}
