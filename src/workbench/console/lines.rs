//! Reading lines in bounded memory.

use std::fmt::{self, Display};
use std::io::{self, BufRead, BufReader, Read};
use std::mem::{replace, take};

use encoding_rs_io::DecodeReaderBytes;

use crate::workbench::prelude::*;

/// A line that cannot be used. The next line is unaffected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BadLine {
    /// It has too many bytes.
    TooLong {
        /// The most that it may have.
        limit: usize,
    },
    /// It is not text.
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

/// Lines that end in LF, CRLF or CR, in UTF-8 or, after a byte-order mark, in UTF-16.
pub(super) struct Lines {
    reader: Box<dyn BufRead>,
    at_start: bool,
    /// An LF that comes next belongs to the last line. Waiting for it could wait for ever.
    after_cr: bool,
}

impl Lines {
    pub fn new(reader: impl BufRead + 'static) -> Self {
        Self { reader: Box::new(reader), at_start: true, after_cr: false }
    }

    /// The next line, trimmed, or `None` at the end of input. Its ending is not counted in `limit`.
    pub fn read(&mut self, limit: usize) -> io::Result<Option<Result<String, BadLine>>> {
        // The decoder waits for three bytes, and a person may type fewer. It is needed only for
        // the marks of UTF-16, whose bytes UTF-8 never has.
        if take(&mut self.at_start) && matches!(self.reader.fill_buf()?, [0xfe | 0xff, ..]) {
            let bytes = replace(&mut self.reader, Box::new(io::empty()));
            self.reader = Box::new(BufReader::new(DecodeReaderBytes::new(bytes)));
        }
        Ok(self.read_bytes(limit)?.map(|line| match std::str::from_utf8(&line) {
            _ if line.len() > limit => Err(BadLine::TooLong { limit }),
            Ok(text) => {
                Ok(text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}').into())
            }
            Err(_) => Err(BadLine::NotUtf8),
        }))
    }

    /// Consumes a whole line, and keeps at most one byte more of it than the limit.
    fn read_bytes(&mut self, limit: usize) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        for byte in self.reader.by_ref().bytes() {
            match (byte?, take(&mut self.after_cr)) {
                (b'\n', true) => {}
                (ending @ (b'\n' | b'\r'), _) => {
                    self.after_cr = ending == b'\r';
                    return Ok(Some(line));
                }
                (byte, _) if line.len() <= limit => line.push(byte),
                _ => {}
            }
        }
        Ok(Some(line).filter(|line| !line.is_empty()))
    }
}
