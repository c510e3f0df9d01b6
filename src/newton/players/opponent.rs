//! The computer's side and skill, as a saved game keeps them.

use alloc::string::String;
use core::fmt::{self, Display};
use core::ops::RangeInclusive;

use crate::Side;
use crate::record::comments;
use crate::search::{Level, Strength};

/// The comment is named after the console game, and holds that program's flags.
const HEADING: &str = "newton_vs_ai";
const VERSION: u32 = 1;
const DEPTHS: RangeInclusive<u8> = 1..=127;
/// The most characters of a wrong word that an error repeats.
const QUOTED: usize = 40;

/// The computer in a saved game of Newton. Needs the `alloc` feature.
///
/// A [record](crate::record) keeps it in a comment, which other readers skip. It displays as the
/// text of that comment, without the `#`.
///
/// ```
/// use threeply::newton::{Opponent, Skill};
/// use threeply::{Side, search::Level};
///
/// let saved = "threeply record 1\n# newton_vs_ai 1: --computer-first --level hard\n";
/// let opponent = Opponent { side: Side::X, skill: Skill::Level(Level::Hard) };
/// assert_eq!(Opponent::saved_in(saved), Ok(Some(opponent)));
/// assert_eq!(opponent.to_string(), "newton_vs_ai 1: --computer-first --level hard");
/// assert!(Opponent::saved_in(&saved.replace("first", "frist")).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opponent {
    /// The side that the computer plays.
    pub side: Side,
    /// How well it plays.
    pub skill: Skill,
}

/// How well an [`Opponent`] plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    /// At a named level: `--level hard`.
    Level(Level),
    /// By the solved strategy: `--level perfect`.
    Perfect,
    /// At a strength: `--strength 7`.
    Strength(Strength),
    /// By a search that ends at the first of these limits: `--depth 6 --time 500`.
    Search {
        /// The moves to look ahead, from 1 to 127.
        depth: Option<u8>,
        /// The milliseconds for each move.
        millis: Option<u64>,
    },
}

/// O, at the normal level.
impl Default for Opponent {
    fn default() -> Self {
        Self { side: Side::O, skill: Skill::Level(Level::Normal) }
    }
}

impl Opponent {
    /// The opponent that the text of a record names, if it names one. Case and spacing make no
    /// difference, and what the comment leaves out is as in the [default](Self::default).
    ///
    /// # Errors
    ///
    /// The comment is there, but some part of it cannot be read.
    pub fn saved_in(record: &str) -> Result<Option<Self>, OpponentError> {
        let ours = comments(record).find_map(|comment| {
            let (heading, flags) = comment.split_once(':')?;
            let (program, version) = heading.split_once(char::is_whitespace)?;
            let version = version.trim().parse::<u32>().ok()?;
            program.eq_ignore_ascii_case(HEADING).then_some((version, flags))
        });
        match ours {
            None => Ok(None),
            Some((VERSION, flags)) => Self::from_flags(&flags.to_ascii_lowercase()).map(Some),
            Some((version, _)) => Err(OpponentError::Version(version)),
        }
    }

    fn from_flags(flags: &str) -> Result<Self, OpponentError> {
        let (mut side, mut skill) = (None, None);
        let mut words = flags.split_whitespace().flat_map(|word| word.splitn(2, '='));
        while let Some(flag) = words.next() {
            if let "--computer-first" | "--computer-second" = flag {
                let named = if flag == "--computer-first" { Side::X } else { Side::O };
                if side.replace(named).is_some() {
                    return Err(OpponentError::TwoSides);
                }
            } else {
                let named = Skill::from_flag(flag, words.next().unwrap_or_default())?;
                skill = Some(skill.map_or(Ok(named), |earlier| named.joined_to(earlier))?);
            }
        }
        let default = Self::default();
        Ok(Self { side: side.unwrap_or(default.side), skill: skill.unwrap_or(default.skill) })
    }
}

impl Skill {
    fn from_flag(flag: &str, value: &str) -> Result<Self, OpponentError> {
        let (skill, expected) = match flag {
            "--level" if value == "perfect" => return Ok(Self::Perfect),
            "--level" => {
                (value.parse().ok().map(Self::Level), "a level is easy, normal, hard or perfect")
            }
            "--strength" => (
                value.parse().ok().map(Self::Strength),
                "a strength is a whole number from 1 to 10",
            ),
            "--depth" => {
                let depth = value.parse().ok().filter(|plies| DEPTHS.contains(plies));
                let skill = depth.map(|_| Self::Search { depth, millis: None });
                (skill, "a depth is a whole number from 1 to 127")
            }
            "--time" => {
                let millis = value.parse().ok();
                let skill = millis.map(|_| Self::Search { depth: None, millis });
                (skill, "a time is a whole number of milliseconds")
            }
            _ => return Err(OpponentError::UnknownFlag(quote(flag))),
        };
        skill.ok_or_else(|| OpponentError::Value { found: quote(value), expected })
    }

    /// Only a depth and a time go together.
    fn joined_to(self, other: Self) -> Result<Self, OpponentError> {
        match (self, other) {
            (Self::Search { depth, millis: None }, Self::Search { depth: None, millis })
            | (Self::Search { depth: None, millis }, Self::Search { depth, millis: None }) => {
                Ok(Self::Search { depth, millis })
            }
            _ => Err(OpponentError::TwoSkills),
        }
    }
}

fn quote(word: &str) -> String {
    word.chars().take(QUOTED).collect()
}

impl Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let order = if self.side == Side::X { "first" } else { "second" };
        write!(f, "{HEADING} {VERSION}: --computer-{order}")?;
        match self.skill {
            Skill::Level(level) => write!(f, " --level {level}"),
            Skill::Perfect => f.write_str(" --level perfect"),
            Skill::Strength(strength) => write!(f, " --strength {strength}"),
            Skill::Search { depth, millis } => {
                depth.map_or(Ok(()), |plies| write!(f, " --depth {plies}"))?;
                millis.map_or(Ok(()), |millis| write!(f, " --time {millis}"))
            }
        }
    }
}

/// Why the comment that names an [`Opponent`] cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OpponentError {
    /// The comment has a version that this release does not know.
    Version(u32),
    /// This word, cut to 40 characters, is not one of the flags.
    UnknownFlag(String),
    /// A flag has a wrong value, or none.
    Value {
        /// The value, cut to 40 characters.
        found: String,
        /// What it may be, as a sentence.
        expected: &'static str,
    },
    /// The side is given twice.
    TwoSides,
    /// The skill is given twice.
    TwoSkills,
}

impl Display for OpponentError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "its `# {HEADING}` line ")?;
        match self {
            Self::Version(_) => f.write_str("is from a later release"),
            Self::UnknownFlag(word) => write!(
                f,
                "has {word:?}, which is not --computer-first, --computer-second, --level, \
                 --strength, --depth or --time"
            ),
            Self::Value { found, expected } if found.is_empty() => {
                write!(f, "lacks a value: {expected}")
            }
            Self::Value { found, expected } => write!(f, "has {found:?}, but {expected}"),
            Self::TwoSides => f.write_str("gives the computer's side twice"),
            Self::TwoSkills => f.write_str("says twice how well the computer plays"),
        }
    }
}

impl core::error::Error for OpponentError {}

#[cfg(test)]
mod tests {
    use alloc::format;
    use alloc::string::ToString;

    use super::*;

    fn read(flags: &str) -> Result<Option<Opponent>, OpponentError> {
        Opponent::saved_in(&format!("threeply record 1\r# a note: 1\r#Newton_vs_AI  1 :{flags}\r"))
    }

    #[test]
    fn every_opponent_reads_back() {
        let searches = [(Some(127), None), (None, Some(0)), (Some(1), Some(u64::MAX))];
        let skills = (Strength::all().map(Skill::Strength))
            .chain([Level::Easy, Level::Normal, Level::Hard].map(Skill::Level))
            .chain(searches.map(|(depth, millis)| Skill::Search { depth, millis }))
            .chain([Skill::Perfect]);
        for skill in skills {
            for opponent in [Side::X, Side::O].map(|side| Opponent { side, skill }) {
                assert_eq!(
                    Opponent::saved_in(&format!("\u{feff}# {opponent}")),
                    Ok(Some(opponent))
                );
            }
        }
    }

    #[test]
    fn flags_are_read_as_a_command_line_is() {
        let skill = Skill::Search { depth: Some(3), millis: Some(20) };
        let opponent = Opponent { side: Side::X, skill };
        assert_eq!(read("--TIME=20\t--computer-first  --depth 3"), Ok(Some(opponent)));
        assert_eq!(read(""), Ok(Some(Opponent::default())));
        assert_eq!(Opponent::saved_in("# newton_vs_ai game: a good one"), Ok(None));
    }

    #[test]
    fn every_wrong_word_is_refused_with_its_cause() {
        for (flags, cause) in [
            ("--computer-frist", "has \"--computer-frist\", which is not --computer-first,"),
            ("--strenght 2", "has \"--strenght\", which is not"),
            ("--level hard please", "has \"please\", which is not"),
            ("--level hrad", "has \"hrad\", but a level is easy, normal, hard or perfect"),
            ("--strength 11", "from 1 to 10"),
            ("--depth 128", "from 1 to 127"),
            ("--time", "lacks a value: a time is"),
            ("--computer-first --computer-second", "side twice"),
            ("--level easy --depth 2", "says twice"),
            ("--depth 2 --time 5 --depth 3", "says twice"),
        ] {
            let message = read(flags).unwrap_err().to_string();
            assert!(message.contains(cause), "{message}");
        }
    }
}
