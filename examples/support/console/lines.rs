//! Reading lines in bounded memory.

use std::fmt::{self, Display};
use std::io::{self, BufRead, Read};

/// A line that cannot be used. The next line is unaffected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadLine {
    TooLong { limit: usize },
    NotUtf8,
}

impl Display for BadLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLong { limit } => write!(f, "the line is longer than {limit} bytes"),
            Self::NotUtf8 => f.write_str("the line is not UTF-8 text"),
        }
    }
}

impl std::error::Error for BadLine {}

pub struct Lines<R> {
    reader: R,
    limit: usize,
}

impl<R: BufRead> Lines<R> {
    /// Lines of at most `limit` bytes, not counting the line ending.
    pub fn new(reader: R, limit: usize) -> Self {
        Self { reader, limit }
    }

    /// The next line, trimmed, or `None` at the end of input.
    pub fn read(&mut self) -> io::Result<Option<Result<String, BadLine>>> {
        let mut bytes = Vec::new();
        let room = self.limit + "\r\n".len();
        if self.reader.by_ref().take(room as u64).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        if bytes.len() == room && !bytes.ends_with(b"\n") {
            self.reader.skip_until(b'\n')?;
        }
        let line = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        Ok(Some(match std::str::from_utf8(line) {
            _ if line.len() > self.limit => Err(BadLine::TooLong { limit: self.limit }),
            Ok(text) => {
                Ok(text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}').into())
            }
            Err(_) => Err(BadLine::NotUtf8),
        }))
    }
}
