//! The text form of a record, version 1.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use core::error::Error;
use core::fmt::Display;
use core::str::FromStr;

use super::{MAX_BYTES, MAX_MOVES, Record, RecordError, RecordErrorKind as Kind};
use crate::Game;

pub(super) const VERSION: u32 = 1;
const START_LINE: usize = 3;
const FIRST_MOVE_LINE: usize = 5;

/// A game whose [`Record`]s can be saved. Its moves display as one line and parse back.
///
/// ```
/// # use threeply::{Game, Outcome, Rng, Solo, Status};
/// # #[derive(Clone)]
/// # struct Countdown { left: u8 }
/// # impl Game for Countdown {
/// #     type Rules = u8;
/// #     type Player = Solo;
/// #     type Move = u8;
/// #     type Feedback = ();
/// #     type View = u8;
/// #     type Error = std::fmt::Error;
/// #     fn start(&left: &u8, _: &mut Rng) -> Self { Self { left } }
/// #     fn status(&self) -> Status<Solo> {
/// #         if self.left == 0 { Status::Over(Outcome::Win(Solo)) } else { Status::Turn(Solo) }
/// #     }
/// #     fn view(&self, _: Solo) -> u8 { self.left }
/// #     fn play(&mut self, take: u8) -> Result<(), std::fmt::Error> {
/// #         self.left = self.left.checked_sub(take).filter(|_| take > 0).ok_or(std::fmt::Error)?;
/// #         Ok(())
/// #     }
/// #     fn random_move(&left: &u8, rng: &mut Rng) -> Option<u8> { rng.choose(1..=left) }
/// # }
/// use threeply::record::{Record, Recordable};
///
/// impl Recordable for Countdown {
///     const NAME: &str = "countdown";
///
///     fn start_text(&self) -> Option<String> {
///         Some(self.left.to_string())
///     }
///
///     fn parse_start(text: &str) -> Result<Self, Box<dyn std::error::Error>> {
///         Ok(Self { left: text.parse()? })
///     }
/// }
///
/// let text = "threeply record 1\ngame: countdown\nstart: 21\nmoves:\n3\n";
/// assert_eq!(text.parse::<Record<Countdown>>()?.position().left, 18);
/// # Ok::<(), threeply::record::RecordError>(())
/// ```
pub trait Recordable: Game<Move: Display + FromStr<Err: Display>> {
    /// Names the game in records, so that one game does not load another's.
    const NAME: &'static str;

    /// Describes this position in one line, with its rules and all that chance has decided.
    /// A game may return `None` for any position that [`Game::start`] does not give.
    fn start_text(&self) -> Option<String>;

    /// Reads what [`start_text`](Self::start_text) wrote, or a person typed.
    ///
    /// # Errors
    ///
    /// The text is not a possible position.
    fn parse_start(text: &str) -> Result<Self, Box<dyn Error>>;

    /// Reads the moves on one line, which is trimmed and not blank. By default there is one.
    fn parse_moves(
        line: &str,
    ) -> impl Iterator<Item = Result<Self::Move, <Self::Move as FromStr>::Err>> {
        core::iter::once(line.parse())
    }
}

impl<G: Recordable> Record<G> {
    /// Writes the text form, which [`str::parse`] reads. **It contains any secret** of the game.
    ///
    /// # Errors
    ///
    /// The text would not load: it is past [`MAX_MOVES`] or [`MAX_BYTES`], or the start or a move
    /// has no one-line text.
    pub fn to_text(&self) -> Result<String, RecordError> {
        let start = self.start_line().map_err(at(START_LINE))?;
        let name = G::NAME;
        let mut text = format!("threeply record {VERSION}\ngame: {name}\nstart: {start}\nmoves:\n");
        for (line, mv) in (FIRST_MOVE_LINE..).zip(self.move_lines()) {
            text += &mv.map_err(at(line))?;
            text.push('\n');
        }
        check_length(&text).map(|()| text)
    }

    pub(super) fn start_line(&self) -> Result<String, Kind> {
        let reads_back = |text: &String| is_one_line(text) && G::parse_start(trim(text)).is_ok();
        self.start().start_text().filter(reads_back).ok_or(Kind::Unwritable)
    }

    pub(super) fn move_lines(&self) -> impl Iterator<Item = Result<String, Kind>> {
        self.moves().iter().enumerate().map(|(index, &mv)| {
            if index == MAX_MOVES {
                return Err(Kind::TooManyMoves);
            }
            let text = mv.to_string();
            let reads_back = is_one_line(&text)
                && has_content(trim(&text))
                && G::parse_moves(trim(&text)).map(Result::ok).eq([Some(mv)]);
            if reads_back { Ok(text) } else { Err(Kind::Unwritable) }
        })
    }

    pub(super) fn from_start_line(text: &str) -> Result<Self, Kind> {
        G::parse_start(trim(text)).map(Self::new).map_err(|cause| Kind::Start(cause.to_string()))
    }

    pub(super) fn play_line(&mut self, line: &str) -> Result<(), Kind> {
        G::parse_moves(trim(line)).try_for_each(|mv| {
            let number = self.moves().len() + 1;
            if number > MAX_MOVES {
                return Err(Kind::TooManyMoves);
            }
            let mv = mv.map_err(|cause| Kind::Unreadable { number, cause: cause.to_string() })?;
            self.play(mv).map(drop).map_err(|cause| Kind::Illegal {
                number,
                mv: mv.to_string(),
                cause: cause.to_string(),
            })
        })
    }
}

/// Reads the text form and replays it, in time linear in its length. Case and spacing in the
/// headings, blank lines, lines that begin with `#`, byte-order marks and the kind of line ending
/// make no difference.
impl<G: Recordable> FromStr for Record<G> {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        check_length(text)?;
        let mut lines = numbered_lines(text).filter(|(_, line)| has_content(line));
        let mut last_line = 0;
        let mut heading = |words: &[&str], expected| {
            let (number, line) = lines.next().unwrap_or((last_line + 1, ""));
            last_line = number;
            let value = after(line, words).ok_or(Kind::Expected(expected)).map_err(at(number))?;
            Ok((number, value))
        };

        let (line, version) = heading(&["threeply", "record"], "threeply record 1")?;
        let version = version.parse().map_err(|_| Kind::Expected("threeply record 1"));
        version.and_then(check_version).map_err(at(line))?;
        let (line, name) = heading(&["game", ":"], "game:")?;
        check_name::<G>(name).map_err(at(line))?;
        let (line, start) = heading(&["start", ":"], "start:")?;
        let mut record = Self::from_start_line(start).map_err(at(line))?;
        let first_moves = Some(heading(&["moves", ":"], "moves:")?);
        for (line, moves) in
            first_moves.filter(|(_, rest)| has_content(rest)).into_iter().chain(lines)
        {
            record.play_line(moves).map_err(at(line))?;
        }
        Ok(record)
    }
}

pub(super) fn check_version(version: u32) -> Result<(), Kind> {
    if version == VERSION { Ok(()) } else { Err(Kind::Version(version)) }
}

pub(super) fn check_name<G: Recordable>(name: &str) -> Result<(), Kind> {
    if name.eq_ignore_ascii_case(G::NAME) {
        return Ok(());
    }
    Err(Kind::OtherGame { expected: G::NAME, found: name.chars().take(40).collect() })
}

fn check_length(text: &str) -> Result<(), RecordError> {
    match text.as_bytes().get(..=MAX_BYTES) {
        None => Ok(()),
        Some(head) => {
            let line_breaks = head[..MAX_BYTES].iter().filter(|&&byte| byte == b'\n').count();
            Err(at(line_breaks + 1)(Kind::TooLong))
        }
    }
}

fn at(line: usize) -> impl Fn(Kind) -> RecordError {
    move |kind| RecordError { line, kind }
}

/// The text after the `#` of each comment, trimmed.
pub(crate) fn comments(text: &str) -> impl Iterator<Item = &str> {
    numbered_lines(text).filter_map(|(_, line)| line.strip_prefix('#').map(trim))
}

/// Trimmed lines, ended by LF, CRLF or CR.
pub(crate) fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().flat_map(|line| line.split('\r')).map(trim))
}

fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
}

pub(crate) fn has_content(trimmed: &str) -> bool {
    !trimmed.is_empty() && !trimmed.starts_with('#')
}

fn is_one_line(text: &str) -> bool {
    !text.contains(['\n', '\r'])
}

/// The rest of a line that begins with these words, in any case.
pub(crate) fn after<'a>(line: &'a str, words: &[&str]) -> Option<&'a str> {
    words.iter().try_fold(line, |line, word| {
        let (head, rest) = line.split_at_checked(word.len())?;
        head.eq_ignore_ascii_case(word).then(|| trim(rest))
    })
}
