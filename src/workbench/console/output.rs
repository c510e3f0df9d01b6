//! The one way that the workbench and the examples write a file.

use std::cell::RefCell;
use std::fmt::{self, Display};
use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use fs4::{FileExt, TryLockError};
use same_file::{Handle, is_same_file};
use tempfile::NamedTempFile;

use super::{Stop, interrupt};
use crate::workbench::prelude::*;

/// How much of an old file is read to tell its kind: room for the comments above a record.
const HEAD_BYTES: u64 = 64 << 10;
/// Linux gives up on a chain of links at the same length.
const MAX_LINKS: usize = 40;
const IN_USE: &str = "another run is writing it";

/// What an output holds. It replaces only an empty file or one of its own kind.
#[derive(Clone, Copy, Debug)]
pub struct Kind {
    /// Such as "a proof", for the refusal.
    pub name: &'static str,
    /// Whether a file that begins with these bytes (its first 64 KiB) is of this kind.
    pub is: fn(&[u8]) -> bool,
}

/// A file that has been found safe and possible to write, and that no other run may write.
///
/// Make it before the work starts, and [`write`](Self::write) whenever there is something to keep:
///
/// ```
/// use threeply::workbench::console::{Kind, Output};
///
/// const NOTES: Kind = Kind { name: "notes", is: |head| head.starts_with(b"notes") };
/// let folder = tempfile::tempdir()?;
/// let path = folder.path().join("game.notes");
/// let output = Output::new(&path, NOTES, [])?;
/// output.write(|file| file.write_all(b"notes: 3 2 r2"))?;
/// assert_eq!(std::fs::read_to_string(&path)?, "notes: 3 2 r2");
/// assert!(Output::new(&path, NOTES, []).is_err_and(|error| error.is_refusal()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Output {
    /// As the user typed it, for messages.
    path: PathBuf,
    /// The file behind any links, or `None` for a device or a pipe.
    file: Option<PathBuf>,
    /// The file, open and locked, once it exists. The system unlocks it however the run ends.
    held: RefCell<Option<File>>,
}

impl Output {
    /// Checks that `path` can be written, holds nothing of another kind, and is none of the run's
    /// `others` files, nor its standard output. It leaves the file as it is.
    ///
    /// # Errors
    ///
    /// One of those checks fails, or another run is writing the file.
    pub fn new<'a>(
        path: &Path,
        kind: Kind,
        others: impl IntoIterator<Item = &'a Path>,
    ) -> Result<Self, WriteError> {
        let file = check(path, kind, &mut others.into_iter());
        let (file, held) = file.map_err(|cause| WriteError { path: path.into(), cause })?;
        Ok(Self { path: path.into(), file: Some(file), held: held.into() })
    }

    /// As [`new`](Self::new), but `path` may also be a device or a pipe, such as `/dev/stdout`.
    /// That suits only an output that is written once.
    pub fn file_or_stream(path: &Path, kind: Kind) -> Result<Self, WriteError> {
        let is_stream =
            ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|s| path.starts_with(s))
                || fs::metadata(path).is_ok_and(|old| !old.is_file() && !old.is_dir());
        if is_stream {
            Ok(Self { path: path.into(), file: None, held: None.into() })
        } else {
            Self::new(path, kind, [])
        }
    }

    /// The path as it was given.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The file from its start, if it exists. Where locks are strict, nothing else can read it.
    pub(crate) fn reader(&self) -> io::Result<Option<File>> {
        let rewound = |mut file: &File| file.rewind().and_then(|()| file.try_clone());
        self.held.borrow().as_ref().map(rewound).transpose()
    }

    /// Replaces the file with what `write` writes, all at once or not at all.
    pub fn write(
        &self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), WriteError> {
        let written = match &self.file {
            Some(file) => replace(file, &mut self.held.borrow_mut(), write),
            None => File::options().append(true).open(&self.path).and_then(|to| fill(&to, write)),
        };
        written.map_err(|cause| self.error(cause))
    }

    /// Adds to what [`write`](Self::write) wrote. If that fails, the file is cut back as it was.
    pub fn append(&self, bytes: &[u8]) -> Result<(), WriteError> {
        let append = || {
            let _saving = interrupt::defer();
            let held = self.held.borrow();
            let mut file = held.as_ref().ok_or(io::ErrorKind::NotFound)?;
            let length = file.seek(SeekFrom::End(0))?;
            let written = file.write_all(bytes).and_then(|()| file.sync_all());
            written.inspect_err(|_| drop(file.set_len(length)))
        };
        append().map_err(|cause| self.error(cause))
    }

    fn error(&self, cause: io::Error) -> WriteError {
        WriteError { path: self.path.clone(), cause }
    }
}

/// Displays as `cannot write FILE: cause`. With `?` it ends the program with status 1.
#[derive(Debug)]
pub struct WriteError {
    /// The file, as it was given.
    pub path: PathBuf,
    /// What went wrong.
    pub cause: io::Error,
}

impl WriteError {
    /// Whether the file could be written, but holds something that must not be lost.
    pub fn is_refusal(&self) -> bool {
        self.cause.kind() == io::ErrorKind::AlreadyExists
    }
}

impl Display for WriteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cannot write {}: {}", self.path.display(), self.cause)
    }
}

impl std::error::Error for WriteError {}

impl From<WriteError> for Stop {
    fn from(error: WriteError) -> Self {
        Self::failed(error)
    }
}

fn refusal(cause: impl Into<String>) -> io::Error {
    io::Error::new(io::ErrorKind::AlreadyExists, cause.into())
}

/// Gives the file behind `path`, and that file locked if it exists.
fn check(
    path: &Path,
    kind: Kind,
    others: &mut dyn Iterator<Item = &Path>,
) -> io::Result<(PathBuf, Option<File>)> {
    let refuse = |cause: String| Err(refusal(cause));
    let file = resolve(path)?;
    interrupt::watch();
    let saving = interrupt::defer();
    new_sibling(&file)?;
    drop(saving);
    for other in others {
        // Two files that do not exist yet can be told apart only by name.
        let both_exist = file.is_file() && other.is_file();
        if resolve(other).is_ok_and(|other| other == file)
            || both_exist && is_same_file(&file, other)?
        {
            return refuse(format!("this run also uses it, as {}", other.display()));
        }
    }
    if !file.exists() {
        return Ok((file, None));
    }
    let old = Handle::from_path(&file)?;
    if [Handle::stdout(), Handle::stderr()].into_iter().flatten().any(|own| own == old) {
        return refuse("this run also prints to it".into());
    }
    lock(old.as_file())?;
    // A run that has just replaced the file has given up its lock on the one that was opened.
    if Handle::from_path(&file)? != old {
        return refuse(IN_USE.into());
    }
    let mut head = Vec::new();
    old.as_file().take(HEAD_BYTES).read_to_end(&mut head)?;
    if !head.is_empty() && !(kind.is)(&head) {
        return refuse(format!("it exists, and is not {}", kind.name));
    }
    Ok((file, Some(old.as_file().try_clone()?)))
}

fn lock(file: &File) -> io::Result<()> {
    match FileExt::try_lock(file) {
        Err(TryLockError::WouldBlock) => Err(refusal(IN_USE)),
        // Some network file systems have no locks, and must still be written to.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(()),
    }
}

/// The file that `path` names, which need not exist. Renaming over a link would replace the link.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let names_folder = path.to_string_lossy().ends_with(std::path::is_separator);
        let (Some(folder), Some(name), false) = (path.parent(), path.file_name(), names_folder)
        else {
            return Err(io::Error::other("it is a folder"));
        };
        match fs::read_link(&path) {
            Ok(target) => path = folder.join(target),
            Err(_) => return Ok(fs::canonicalize(folder)?.join(name)),
        }
    }
    Err(io::Error::other("its links form a loop"))
}

/// A temporary file that can take the place of `file`, with the same permissions.
fn new_sibling(file: &Path) -> io::Result<NamedTempFile> {
    let old = match fs::metadata(file) {
        Ok(old) if old.is_dir() => return Err(io::Error::other("it is a folder")),
        Ok(old) if !old.is_file() || old.permissions().readonly() => {
            return Err(io::Error::other("it is not a writable file"));
        }
        Ok(old) => Some(old),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    // `File` follows the umask, where `tempfile` itself would hide a new file from other users.
    let folder = file.parent().unwrap_or(file);
    let new = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    old.map_or(Ok(()), |old| new.as_file().set_permissions(old.permissions()))?;
    Ok(new)
}

fn replace(
    file: &Path,
    held: &mut Option<File>,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let _saving = interrupt::defer();
    let new = new_sibling(file)?;
    fill(new.as_file(), write)?;
    new.as_file().sync_all()?;
    lock(new.as_file())?;
    // There was no file to lock when this run began, so one that is there now is another run's.
    let placed = if held.is_some() { new.persist(file) } else { new.persist_noclobber(file) };
    *held = Some(placed.map_err(|failure| match failure.error.kind() {
        io::ErrorKind::AlreadyExists => refusal(IN_USE),
        _ => failure.error,
    })?);
    Ok(())
}

fn fill(file: &File, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut writer = BufWriter::new(file);
    write(&mut writer)?;
    writer.flush()
}
