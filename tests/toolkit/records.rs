use std::cell::Cell;
use std::convert::Infallible;
use std::error::Error;
use std::fmt::{self, Display};
use std::str::FromStr;

use threeply::bulls_cows::{self, BullsCows};
use threeply::codebreaker::Adversary;
use threeply::record::{MAX_BYTES, MAX_MOVES, Record, RecordErrorKind, Recordable};
use threeply::{Game, Newton, Rng, Solo, Status, newton};

pub const NEWTON: &str = include_str!("../fixtures/newton-v1.txt");
pub const BULLS: &str = include_str!("../fixtures/bulls-and-cows-v1.txt");
const HEAD: &str = "threeply record 1\ngame: newton\nstart: rows 2\nmoves:\n";

/// A game that never ends and counts its work. Its moves display as any text.
#[derive(Clone, Debug, PartialEq)]
struct Echo(usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Word(&'static str);

thread_local!(static PLAYS: Cell<usize> = const { Cell::new(0) });

impl Game for Echo {
    type Rules = ();
    type Player = Solo;
    type Move = Word;
    type Feedback = ();
    type View = ();
    type Error = Infallible;

    fn start((): &(), _: &mut Rng) -> Self {
        Self(0)
    }

    fn status(&self) -> Status<Solo> {
        Status::Turn(Solo)
    }

    fn view(&self, _: Solo) {}

    fn play(&mut self, _: Word) -> Result<(), Infallible> {
        PLAYS.set(PLAYS.get() + 1);
        self.0 += 1;
        Ok(())
    }

    fn random_move((): &(), _: &mut Rng) -> Option<Word> {
        Some(Word("hello"))
    }
}

impl Recordable for Echo {
    const NAME: &str = "echo";

    fn start_text(&self) -> Option<String> {
        (self.0 == 0).then(String::new)
    }

    fn parse_start(_: &str) -> Result<Self, Box<dyn Error>> {
        Ok(Self(0))
    }
}

impl Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl FromStr for Word {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(Self(text.to_owned().leak()))
    }
}

#[test]
fn frozen_records_load_and_are_written_the_same() {
    let newton: Record<Newton> = NEWTON.parse().unwrap();
    assert_eq!(newton.position().to_string(), "...../...../...../...../...../.O.../.X.../.OX.. X");
    assert_eq!(newton.to_text().unwrap(), NEWTON);

    let bulls: Record<BullsCows> = BULLS.parse().unwrap();
    let scores: Vec<_> = bulls.replay().map(|(_, score, _)| score.to_string()).collect();
    assert_eq!(scores, ["Bulls: 1, cows: 0", "Bulls: 0, cows: 1"]);
    assert_eq!(bulls.to_text().unwrap(), BULLS);
    assert!(!format!("{bulls:?}").contains("3 6 7 5"));
}

#[test]
fn the_adversary_is_saved_only_from_a_new_game() {
    let text = include_str!("../fixtures/adversary-v1.txt");
    let record: Record<Adversary> = text.parse().unwrap();
    let scores: Vec<_> = record.replay().map(|(_, score, _)| score.to_string()).collect();
    assert_eq!(scores, ["Bulls: 0, cows: 1", "Bulls: 0, cows: 2"]);
    assert_eq!(record.to_text().unwrap(), text);
    let midway = Record::new(record.position().clone()).to_text().unwrap_err();
    assert_eq!(midway.kind(), &RecordErrorKind::Unwritable);
}

#[test]
fn a_record_may_be_typed_loosely() {
    let typed = "\u{feff}# my game\n\nThreePly  Record 1 \n\tGAME : Newton\nStart:ROWS 8\n\
                 Moves: 3, 2\n# hm\n\n2 R 2\nr2,2";
    for ending in ["\n", "\r\n", "\r"] {
        assert_eq!(typed.replace('\n', ending).parse(), NEWTON.parse::<Record<Newton>>());
    }
}

#[test]
fn a_start_keeps_its_board_and_turn() {
    for start in ["...../..... O", "..O../..X.. O", "XXXXX"] {
        let record = Record::new(start.parse::<Newton>().unwrap());
        assert_eq!(record.to_text().unwrap().parse(), Ok(record));
    }
    let mut lost = BullsCows::start(&Default::default(), &mut Rng::new(1));
    lost.play(bulls_cows::Move::GiveUp).unwrap();
    assert_eq!(Record::new(lost).to_text().unwrap().parse(), Ok(Record::new(lost)));
}

#[test]
fn a_bad_record_is_refused_with_its_line_and_cause() {
    let cases = [
        (String::new(), "line 1: expected 'threeply record 1'"),
        ("\n\n3 2 r2".into(), "line 3: expected 'threeply record 1'"),
        (
            HEAD.replace("d 1", "d 2"),
            "line 1: the record has version 2, and only version 1 can be read",
        ),
        (BULLS.into(), r#"line 2: the record is of "bulls-and-cows", not "newton""#),
        (HEAD.replace("game", "gam"), "line 2: expected 'game:'"),
        (HEAD.replace("moves:\n", ""), "line 4: expected 'moves:'"),
        (HEAD.replace("s 2", "s 9"), "line 3: the start: a board has 1 to 8 rows, not 9"),
        (HEAD.replace("rows 2", "2"), "line 3: the start: rules are written 'rows 1' to 'rows 8'"),
        (
            HEAD.replace("rows 2", "X..../..... O"),
            "line 3: the start: the piece in column 1, row 2 has nothing under it",
        ),
        (format!("{HEAD}1\r\n\r\n2 6"), "line 7: move 3: the columns are 1 to 5"),
        (format!("{HEAD}1\n1\n1"), "line 7: move 3 (1): column 1 is full"),
        (format!("{HEAD}1 1 2 2 3 3 4 4 5\n5"), "line 6: move 10 (5): the game is over"),
    ];
    for (text, message) in cases {
        assert_eq!(text.parse::<Record<Newton>>().unwrap_err().to_string(), message);
    }
}

#[test]
fn the_limits_are_exact_for_reading_and_writing() {
    let full = format!("{HEAD}{}", "r1\n".repeat(MAX_MOVES));
    let mut record: Record<Newton> = full.parse().unwrap();
    assert!(record.to_text().unwrap() == full);
    record.play("r1".parse().unwrap()).unwrap();
    for error in [record.to_text().err(), format!("{full}r1").parse::<Record<Newton>>().err()] {
        let error = error.unwrap();
        assert_eq!((error.line(), error.kind()), (MAX_MOVES + 5, &RecordErrorKind::TooManyMoves));
    }

    let padded = format!("{HEAD}#{}", "#".repeat(MAX_BYTES - HEAD.len() - 1));
    assert!(padded.parse::<Record<Newton>>().is_ok());
    let error = (padded + "#").parse::<Record<Newton>>().unwrap_err();
    assert_eq!(error.to_string(), "line 5: a record holds at most 32 MiB");
}

#[test]
fn text_that_would_not_read_back_is_not_written() {
    for word in ["", "# note", "two\nlines", "two\rlines", " padded"] {
        let mut record = Record::new(Echo(0));
        record.play(Word("fine: # really")).unwrap();
        record.play(Word(word)).unwrap();
        let error = record.to_text().unwrap_err();
        assert_eq!((error.line(), error.kind()), (6, &RecordErrorKind::Unwritable), "{word:?}");
    }
    assert_eq!(Record::new(Echo(1)).to_text().unwrap_err().line(), 3);
}

#[test]
fn loading_plays_each_move_once_and_undoing_all_is_not_quadratic() {
    let text = format!("threeply record 1\ngame: echo\nstart:\nmoves:\n{}", "a\n".repeat(1 << 14));
    PLAYS.set(0);
    let mut record: Record<Echo> = text.parse().unwrap();
    assert_eq!(PLAYS.replace(0), 1 << 14);
    while record.undo().is_some() {
        assert_eq!(record.position().0, record.moves().len());
    }
    assert!(PLAYS.get() <= 14 << 14, "{}", PLAYS.get());
}

#[test]
fn undo_and_redo_agree_with_a_stack_of_positions() {
    for seed in 0..50 {
        let mut rng = Rng::new(seed);
        let start = Newton::new(newton::Rules::new(3).unwrap());
        let mut record = Record::new(start);
        let (mut done, mut undone) = (Vec::<(newton::Move, Newton)>::new(), Vec::new());
        for _ in 0..300 {
            match rng.choose(0..7).unwrap() {
                0 | 1 => {
                    assert_eq!(record.undo(), done.last().map(|&(mv, _)| mv));
                    undone.extend(done.pop());
                }
                2 => {
                    assert_eq!(record.redo(), undone.last().map(|&(mv, _)| mv));
                    done.extend(undone.pop());
                }
                _ => {
                    let mv = Newton::random_move(&start, &mut rng).unwrap();
                    let mut next = done.last().map_or(start, |&(_, position)| position);
                    let result = next.play(mv);
                    assert_eq!(record.play(mv), result);
                    if result.is_ok() {
                        done.push((mv, next));
                        undone.clear();
                    }
                }
            }
            assert_eq!(*record.position(), done.last().map_or(start, |&(_, position)| position));
        }
        assert!(record.replay().map(|(mv, (), position)| (mv, position)).eq(done));
    }
}
