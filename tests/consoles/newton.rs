use crate::run_example::{example, finish};
use crate::{dialogue, refuses_flags};

const INVALID: &str = "*** Invalid input. Please retry...\n";

pub fn prompt(number: usize) -> String {
    let side = ["O", "X"][number % 2];
    format!("{number}. Enter column number to place {side} or 'r' to rotate: ")
}

/// An eight-row board as the console shows it, given its lowest rows from the top down.
pub fn board(lowest: &str) -> String {
    let lowest: Vec<&str> = lowest.split('/').collect();
    let mut text = String::from("\n 1   2   3   4   5\n--- --- --- --- ---\n");
    for row in std::iter::repeat_n(".....", 8 - lowest.len()).chain(lowest) {
        text += &format!(" {}\n", row.chars().map(String::from).collect::<Vec<_>>().join("   "));
    }
    text + "--- --- --- --- ---\n 1   2   3   4   5\n\n"
}

/// The output from the first board on.
pub fn game(name: &str, flags: &[&str], input: impl AsRef<[u8]>) -> String {
    let output = dialogue(name, flags, input);
    output[output.find("\n 1   2").expect("a board is shown")..].into()
}

#[test]
fn the_header_names_the_program_and_explains_the_commands() {
    let output = dialogue("newton", &[], "x\n");
    assert!(output.starts_with(concat!("Newton (threeply ", env!("CARGO_PKG_VERSION"), ")\n")));
    assert!(output.contains("h for a hint, u to take a move back, x to exit"));
    assert!(output.ends_with(&(board(".....") + &prompt(1))));
}

#[test]
fn the_sample_game() {
    let tall = ".X.../.O.../.X.../.O.../.X.../.O...";
    let turns = [
        ("3", 1, board("..X..")),
        ("6", 2, INVALID.into()),
        ("2", 2, board(".OX..")),
        ("2", 3, board(".X.../.OX..")),
        ("R 2", 4, board(".O.../.XX..")),
        ("r2", 5, board(".X.../.OX..")),
        ("2", 6, board(".O.../.X.../.OX..")),
        ("2", 7, board(".X.../.O.../.X.../.OX..")),
        ("2", 8, board(".O.../.X.../.O.../.X.../.OX..")),
        ("2", 9, board(".X.../.O.../.X.../.O.../.X.../.OX..")),
        ("2", 10, board(".O.../.X.../.O.../.X.../.O.../.X.../.OX..")),
        ("2", 11, board(&format!("{tall}/.X.../.OX.."))),
        ("2", 12, "*** Sorry, that column is already full. Please choose another.\n".into()),
        ("1", 12, board(&format!("{tall}/.X.../OOX.."))),
        ("3", 13, board(&format!("{tall}/.XX../OOX.."))),
        ("X", 14, String::new()),
    ];
    let (mut input, mut expected) = (String::new(), board("....."));
    for (typed, number, reply) in turns {
        input += &format!("{typed}\n");
        expected += &(prompt(number) + &reply);
    }
    assert_eq!(game("newton", &[], input), expected);
}

#[test]
fn every_spelling_of_a_rotation_is_one_move() {
    for input in ["r2", "R 2", " r \t 2 ", "r\n2", "R\n\n 2"] {
        let output = game("newton", &["--moves", "2 2"], input);
        assert!(output.ends_with(&(board(".X.../.O...") + &prompt(4) + "\n")), "{input:?}");
    }
}

#[test]
fn a_bad_line_gets_one_error_and_no_redraw() {
    let expected = board(".....") + &prompt(1) + INVALID + &prompt(1) + "\n";
    for line in ["12", "r6", "rr", "0", "-1", "1 2", "xx", "hint", "3.", "r 2 2", "３", "\0"] {
        assert_eq!(game("newton", &[], format!("{line}\n")), expected, "{line:?}");
    }
}

#[test]
fn a_bare_r_asks_for_its_column() {
    let asked = board(".....") + &prompt(1) + "Enter column number to rotate: ";
    assert_eq!(game("newton", &[], "r\nx\n3\n"), asked);
    assert_eq!(game("newton", &[], "r"), format!("{asked}\n"));
    for line in ["6", "r", "r2", "u"] {
        let expected = format!("{asked}{INVALID}{}\n", prompt(1));
        assert_eq!(game("newton", &[], format!("r\n{line}\n")), expected);
    }
}

#[test]
fn a_blank_line_asks_again_without_an_error() {
    assert_eq!(game("newton", &[], "\n \t\nx"), board(".....") + &prompt(1).repeat(3));
}

#[test]
fn the_owner_of_the_line_wins_after_the_final_board() {
    let output = game("newton", &["--moves", "5 3 1 1 3 1 2 3 4"], "r3\n1\n");
    let ending = board("O.O../O.O../XXXXX") + "*** Congratulations X, you just won! ***\n";
    assert!(output.ends_with(&(prompt(10) + &ending)), "{output}");
}

#[test]
fn two_lines_are_explained() {
    assert_eq!(
        game("newton", &["--moves", "5 5 3 4 2 3 1 1 4 2 r4"], ""),
        board("OOOOO/XXXXX")
            + "*** Congratulations O, you just won! ***\nBoth players completed a line: \
               O's (row 2) comes before X's (row 1), because rows are checked from the top.\n"
    );
}

#[test]
fn undo_goes_back_one_move_as_far_as_the_start() {
    let expected = [
        board(".OX..") + &prompt(3),
        board("..X..") + &prompt(2),
        board(".....") + &prompt(1),
        "*** There is no move to take back.\n".to_owned() + &prompt(1),
    ];
    assert_eq!(game("newton", &["--moves", "3 2"], "u\nU\nu\nx"), expected.concat());
}

#[test]
fn a_hint_finds_the_win_and_plays_nothing() {
    let output = game("newton", &["--moves", "1 3 1 4 1 4 1 2"], "H\nx");
    assert!(output.ends_with(&(prompt(9) + "Hint: 1 (wins at once)\n" + &prompt(9))), "{output}");
}

#[test]
fn rows_sets_the_height() {
    let output = game("newton", &["--rows", "1"], "1\n1\n");
    assert!(output.contains("---\n X   .   .   .   .\n---") && output.contains("already full"));
}

#[test]
fn colour_marks_the_last_move_and_the_winning_line() {
    let mut command = example("newton");
    command.args(["--moves", "1 1 2 2 3 3 4 4 5"]).env("CLICOLOR_FORCE", "1");
    let output = finish(&mut command, "").stdout;
    let [red, cyan, reversed, underlined] = [31, 36, 7, 4].map(|code| format!("\x1b[{code}m"));
    let counts = [&red, &cyan, &reversed, &underlined].map(|style| output.matches(style).count());
    assert_eq!(counts, [5, 4, 5, 1]);
    assert!(output.contains(&format!("{underlined}{reversed}{red}X\x1b[0m\n")));
    assert!(!finish(command.env("NO_COLOR", "1"), "").stdout.contains('\x1b'));
}

#[test]
fn bad_flags_are_refused() {
    for name in ["newton", "newton_vs_ai"] {
        refuses_flags(name, &["--rows", "9"], "1 to 8 rows, not 9");
        refuses_flags(name, &["--rows", "0"], "1 to 8 rows, not 0");
        refuses_flags(name, &["--moves", "1 7"], "move 2: the columns are 1 to 5");
        refuses_flags(name, &["--rows", "1", "--moves", "1 1"], "move 2 (1): column 1 is full");
        refuses_flags(name, &["--load", "game", "--rows", "5"], "cannot be used with");
        refuses_flags(name, &["--load", "game", "--moves", "1"], "cannot be used with");
    }
}
