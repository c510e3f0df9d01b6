//! Moves and positions as text.

use threeply::newton::{Column, Move, ParseMoveError, ParsePositionError, Rules};
use threeply::{Adversarial, Newton, Side};

use super::game;
use crate::common::grid::cell;

#[test]
fn moves_round_trip_in_a_fixed_order() {
    let texts: Vec<_> = Newton::default().legal_moves().map(|mv| mv.to_string()).collect();
    assert_eq!(texts.join(" "), "1 2 3 4 5 r1 r2 r3 r4 r5");
    assert!(
        texts.iter().map(|text| text.parse::<Move>().unwrap()).eq(Newton::default().legal_moves())
    );
}

#[test]
fn moves_are_read_as_people_type_them() {
    for text in ["r2", "R 2", " r  2 ", "\u{feff}r\t2\r\n"] {
        assert_eq!(text.parse(), Ok(Move::Rotate(Column::Two)), "{text:?}");
    }
    assert_eq!(game("\u{feff}3,2 ,\tR 2\r\n"), game("3 2 r2"));
}

#[test]
fn a_bad_move_names_its_cause() {
    use ParseMoveError::*;
    let causes = [
        (" ", Empty),
        ("r", MissingColumn),
        ("12", NoSuchColumn),
        ("r6", NoSuchColumn),
        ("0", NoSuchColumn),
        ("rr", NotAMove),
        ("-1", NotAMove),
        ("é", NotAMove),
    ];
    for (text, cause) in causes {
        assert_eq!(text.parse::<Move>(), Err(cause), "{text:?}");
    }
    let error = |moves| Newton::from_moves(Rules::default(), moves).unwrap_err().to_string();
    assert_eq!(error("1 2 r"), "move 3: 'r' needs a column from 1 to 5 after it");
    assert_eq!(error("1 2 1 2 1 2 1 2 1 r3"), "move 10 (r3): the game is over");
}

#[test]
fn the_picture_is_the_console_board() {
    let frame = [" 1   2   3   4   5", "--- --- --- --- ---"];
    let lines =
        [frame[0], frame[1], " .   .   .   .   .", " .   O   X   .   .", frame[1], frame[0]];
    let game = Newton::from_moves(Rules::new(2).unwrap(), "3 2").unwrap();
    assert_eq!(game.picture().to_string(), lines.join("\n"));
    assert_eq!(Newton::from_picture(&lines.join("\r\n\r\n").to_lowercase(), Side::X), Ok(game));
    assert_eq!(format!("\u{feff}{}\nx\n", game.picture()).parse(), Ok(game));
}

#[test]
fn impossible_positions_are_refused() {
    use ParsePositionError::*;
    let causes = [
        ("", Height),
        ("...../...../...../...../...../...../...../...../..... X", Height),
        ("...../.... X", Width { from_top: 2 }),
        ("....../..... X", Width { from_top: 1 }),
        ("..Z.. X", Symbol('Z')),
        ("..X../.O... X", Floating(cell((2, 1)))),
        ("XO.../XO.../XO.../XO.../XO...", Unreachable),
        ("XXXXX/XXXXX", Unreachable),
        ("..X..", MissingTurn),
        (". . . . X", MissingTurn),
    ];
    for (text, cause) in causes {
        assert_eq!(text.parse::<Newton>(), Err(cause), "{text:?}");
    }
    assert!(Rules::new(0).is_err());
}
