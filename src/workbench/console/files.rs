//! `--save` and `--load`.

use std::error::Error;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::output::{Kind, Output, WriteError};
use super::{Stop, warn};
use crate::record::{self, MAX_BYTES, Record, RecordErrorKind, Recordable};
use crate::workbench::prelude::*;

const RECORD: Kind =
    Kind { name: "the record of a game", is: |head| begins(head, &["threeply", "record"]) };

/// The flags `--save` and `--load`.
#[derive(clap::Args, Clone, Debug, Default)]
#[command(about = None, long_about = None)]
pub struct Files {
    /// Keep a record of the game in this file, replaced after every move
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Carry on with the game recorded in this file
    #[arg(long, value_name = "FILE")]
    load: Option<PathBuf>,
}

impl Files {
    /// Reads the `--load` file, if there is one, with `parse`.
    pub fn load<T, E: Into<Box<dyn Error>>>(
        &self,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>, Stop> {
        self.load.as_deref().map(|path| load(path, parse)).transpose()
    }

    /// Checks the `--save` file. One that holds something else is refused; one that cannot be
    /// written is reported, and the game is played without it.
    pub fn saver(&self) -> Result<Saver, Stop> {
        self.saver_of(RECORD)
    }

    pub(crate) fn saves(&self) -> bool {
        self.save.is_some()
    }

    pub(crate) fn loads(&self) -> bool {
        self.load.is_some()
    }

    pub(crate) fn saver_of(&self, kind: Kind) -> Result<Saver, Stop> {
        let output = match self.save.as_deref().map(|path| Output::new(path, kind, [])) {
            Some(Err(error)) if error.is_refusal() => return Err(error.into()),
            output => output.and_then(|output| output.map_err(warn_unsaved).ok()),
        };
        Ok(Saver { output, comment: String::new() })
    }
}

/// Keeps the `--save` file, if there is one, up to date.
#[derive(Debug)]
pub struct Saver {
    output: Option<Output>,
    comment: String,
}

impl Saver {
    /// Puts a one-line comment in every save. Readers of records skip it.
    pub fn with_comment(self, comment: &str) -> Self {
        Self { comment: format!("# {comment}\n"), ..self }
    }

    /// Saves a game that is about to be played, unless that would swap an older record for one
    /// with no moves: the player may only have forgotten `--load`.
    pub fn save_opening<G: Recordable>(&self, record: &Record<G>) {
        if !record.moves().is_empty() || !self.has_older_game() {
            self.save(record);
        }
    }

    /// Replaces the file. A failure is reported, and play goes on.
    pub fn save<G: Recordable>(&self, record: &Record<G>) {
        self.save_text(&|| record.to_text().map_err(io::Error::other));
    }

    pub(crate) fn has_older_game(&self) -> bool {
        self.output.as_ref().is_some_and(|output| output.path().exists())
    }

    pub(crate) fn save_text(&self, text: &dyn Fn() -> io::Result<String>) {
        let Some(output) = &self.output else { return };
        let saved = output.write(|file| {
            let text = text()?;
            // The first line stays first, because it says what kind of file this is.
            let (first, rest) = text.split_once('\n').unwrap_or_default();
            write!(file, "{first}\n{}{rest}", self.comment)
        });
        saved.unwrap_or_else(warn_unsaved);
    }
}

fn warn_unsaved(WriteError { path, cause }: WriteError) {
    warn(format_args!("warning: cannot save {}: {cause}", path.display()));
}

/// Whether the first line that is not a comment begins with these words.
pub(crate) fn begins(head: &[u8], words: &[&str]) -> bool {
    let text = decode(head);
    let first = record::numbered_lines(&text).find(|(_, line)| record::has_content(line));
    first.is_some_and(|(_, line)| record::after(line, words).is_some())
}

/// Reads a saved game with `parse`.
pub(crate) fn load<T, E: Into<Box<dyn Error>>>(
    path: &Path,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<T, Stop> {
    let loaded = read_text(path).and_then(|text| parse(&text).map_err(Into::into));
    loaded.map_err(|cause| Stop::Failed(format!("cannot load {}: {cause}", path.display())))
}

fn read_text(path: &Path) -> Result<String, Box<dyn Error>> {
    let mut bytes = Vec::new();
    if File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)? > MAX_BYTES {
        return Err(RecordErrorKind::TooLong.to_string().into());
    }
    Ok(decode(&bytes))
}

/// The text of a file. It follows a byte-order mark, so it also reads the UTF-16 of Windows editors.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}
