//! `--save` and `--load`.

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;
use threeply::record::{MAX_BYTES, Record, RecordErrorKind, Recordable};

use super::{Stop, warn};

#[derive(clap::Args)]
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
    pub fn load<T, E: Error + 'static>(
        &self,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>, Stop> {
        let Some(path) = &self.load else { return Ok(None) };
        let loaded = read_text(path).and_then(|text| Ok(Some(parse(&text)?)));
        loaded.map_err(|cause| Stop::Failed(format!("cannot load {}: {cause}", path.display())))
    }

    /// Saves a game that is about to be played, unless that would swap an older record for one
    /// with no moves: the player may only have forgotten `--load`.
    pub fn save_opening<G: Recordable>(&self, record: &Record<G>) {
        if !record.moves().is_empty() || !self.save.as_deref().is_some_and(Path::exists) {
            self.save(record);
        }
    }

    /// Replaces the `--save` file, if there is one. A failure is reported, and play goes on.
    pub fn save<G: Recordable>(&self, record: &Record<G>) {
        let Some(path) = &self.save else { return };
        let write = |file: &mut dyn Write| {
            file.write_all(record.to_text().map_err(io::Error::other)?.as_bytes())
        };
        if let Err(cause) = replace_file(path, write) {
            warn(format_args!("warning: cannot save {}: {cause}", path.display()));
        }
    }
}

fn read_text(path: &Path) -> Result<String, Box<dyn Error>> {
    let mut bytes = Vec::new();
    if File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)? > MAX_BYTES {
        return Err(RecordErrorKind::TooLong.to_string().into());
    }
    // This follows a byte-order mark, so it also reads the UTF-16 of Windows editors.
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// Replaces a file with what `write` writes, all at once or not at all. Writes are not buffered.
pub fn replace_file(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Box<dyn Error>> {
    // Renaming over a link or a device would replace the link or the device itself.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let old = fs::metadata(&path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
        return Err("it is not a writable file".into());
    }
    let mut file = NamedTempFile::new_in(path.parent().ok_or("it is not in a folder")?)?;
    write(&mut file)?;
    old.map_or(Ok(()), |old| file.as_file().set_permissions(old.permissions()))?;
    file.as_file().sync_all()?;
    file.persist(&path)?;
    Ok(())
}
