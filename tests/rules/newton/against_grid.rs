//! The bitboards against the plain grid.

use std::collections::HashSet;

use rand::RngExt;
use threeply::newton::{Cells, Column, Line, Move, Rules};
use threeply::{Adversarial, Game, Newton, Side};

use crate::common::grid::{Grid, GridLine, cell};
use crate::common::seeded::for_seeds;

fn plain(line: Option<Line>) -> Option<GridLine> {
    line.map(|line| GridLine {
        owner: line.owner(),
        direction: line.direction(),
        cells: line.cells().collect(),
    })
}

fn reached(game: &Newton, moves: impl Iterator<Item = Move>) -> Vec<Newton> {
    let after = |mv| {
        let mut next = *game;
        next.play(mv).unwrap();
        next
    };
    moves.map(after).collect()
}

fn assert_same_pieces(game: &Newton, grid: &Grid) {
    let places = || (0..5).flat_map(|column| (0..8).map(move |row| (column, row)));
    for side in Side::ALL {
        let (pieces, owned) = (game.pieces(side), |&place: &_| grid.at(place) == Some(side));
        let cells: Vec<_> = places().filter(owned).map(cell).collect();
        assert_eq!(pieces.iter().collect::<Vec<_>>(), cells);
        assert_eq!((pieces.len(), pieces.is_empty()), (cells.len(), cells.is_empty()));
        assert!(places().all(|place| pieces.contains(cell(place)) == owned(&place)));
        assert_eq!(pieces.bits(), places().filter(owned).map(|(c, r)| 1 << (8 * c + r)).sum());
        assert_eq!(Cells::from_iter(cells), pieces);
    }
    let [x, o] = Side::ALL.map(|side| game.pieces(side));
    assert_eq!(((x & o).len(), (x | o).len(), (x | o) & x), (0, x.len() + o.len(), x));
}

fn assert_same(game: &Newton, grid: &Grid) {
    assert_eq!(Grid::of(game), *grid);
    assert!(game.legal_moves().eq(grid.legal_moves()));
    assert_eq!(game.winning_move(), grid.winning_move());
    assert_eq!(plain(game.winning_line()), grid.winning_line());
    let losing_line = grid.winner().and_then(|winner| grid.first_line_of(winner.opponent()));
    assert_eq!(plain(game.losing_line()), losing_line);
    for (index, column) in Column::ALL.into_iter().enumerate() {
        assert_eq!(
            game.top(column),
            grid.height(index).checked_sub(1).map(|row| cell((index, row)))
        );
    }

    let distinct = reached(game, game.distinct_moves());
    let all: HashSet<_> = reached(game, game.legal_moves()).into_iter().collect();
    assert_eq!(distinct.len(), all.len());
    assert_eq!(distinct.into_iter().collect::<HashSet<_>>(), all);

    assert_eq!(game.to_string().parse(), Ok(*game));
    assert_eq!(
        Newton::from_picture(&game.picture().to_string(), game.status().turn().unwrap_or(Side::O)),
        Ok(*game)
    );
}

#[test]
fn any_attempts_have_the_same_effects() {
    for_seeds(600, |rng| {
        let rules = Rules::new(if rng.random() { 8 } else { rng.random_range(1..=8) }).unwrap();
        let (mut game, mut grid) = (Newton::new(rules), Grid::new(rules));
        for _ in 0..rng.random_range(0..120) {
            let kind = if rng.random_bool(0.7) { Move::Drop } else { Move::Rotate };
            let mv = kind(rng.pick(Column::ALL).unwrap());
            assert_eq!(game.play(mv), grid.play(mv));
            assert_same(&game, &grid);
        }
        assert_same_pieces(&game, &grid);
    });
}
