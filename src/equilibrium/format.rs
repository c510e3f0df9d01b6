//! A strategy's bytes. Version 1 is frozen. Every number is little-endian.
//!
//! A *row* is a turn with more than one move, and has a *cell* for each move.
//!
//! | Bytes | Holds |
//! |---|---|
//! | 17 | `threeply strategy` |
//! | 2 | The version |
//! | 8 | The digest of all that follows |
//! | 3 | Three flags, each 0 or 1: a coarse view, the exact method, a checkpoint |
//! | 2 × 8 | The [fingerprints](super::fingerprint) of the compiler (or 0) and of the game |
//! | 8 | The iterations run |
//! | 3 × 8 | The least, the value and the most of its [`Bounds`], as `f64` (or 0) |
//! | 2 × 4 | The numbers of rows and of cells |
//! | 8 for each row | Its [name](super::name), in rising order |
//! | 4 for each row | Where its cells end |
//! | 4 for each cell | Its probability, in parts of 2³¹ |
//!
//! A checkpoint goes on:
//!
//! | Bytes | Holds |
//! |---|---|
//! | 8 + 1 for each row | The name of the history that it is for, and the seat |
//! | 2 × 8 for each cell | Its regret and its weight in the average, as `f64` |

use super::fingerprint::Fingerprint;
use super::name::Name;
use super::{Bounds, StrategyError};

pub(crate) const MAGIC: &[u8; 17] = b"threeply strategy";
const VERSION: u16 = 1;
const HEADER_BYTES: usize = 86;
/// The parts of each row add up to this.
pub(super) const CERTAIN: u32 = 1 << 31;

#[derive(Clone, Copy, Debug)]
pub(super) struct Header {
    pub fingerprint: Fingerprint,
    pub iterations: u64,
    /// Only the exact method gives them.
    pub bounds: Option<Bounds>,
    pub is_checkpoint: bool,
    pub rows: usize,
    pub cells: usize,
}

impl Header {
    /// Checks a whole strategy, but not which game it is for.
    pub fn read(bytes: &[u8]) -> Result<Self, StrategyError> {
        let mut rest = bytes.strip_prefix(MAGIC).ok_or(StrategyError::NotAStrategy)?;
        let version = take(&mut rest).map(u16::from_le_bytes).ok_or(StrategyError::Damaged)?;
        if version != VERSION {
            return Err(StrategyError::Version(version));
        }
        let header = Self::parse(rest).filter(|header| header.bytes() == bytes.len() as u64);
        header.filter(|header| header.rows_of(bytes).are_sound()).ok_or(StrategyError::Damaged)
    }

    fn parse(mut rest: &[u8]) -> Option<Self> {
        let rest = &mut rest;
        let is_intact = Name(u64::from_le_bytes(take(rest)?)) == digest(rest);
        let flags = take(rest).filter(|flags| is_intact && flags.iter().all(|&flag| flag <= 1))?;
        let [is_coarse, is_exact, is_checkpoint] = flags.map(|flag| flag == 1);
        let mut word = || take(rest).map(u64::from_le_bytes);
        let (compiler, game, iterations) = (Name(word()?), Name(word()?), word()?);
        let [least, value, most] = [word()?, word()?, word()?].map(f64::from_bits);
        let [rows, cells] =
            [take(rest)?, take(rest)?].map(|count| u32::from_le_bytes(count) as usize);
        Some(Self {
            fingerprint: Fingerprint { compiler: (!is_coarse).then_some(compiler), game },
            iterations,
            bounds: is_exact.then_some(Bounds { least, value, most }),
            is_checkpoint,
            rows,
            cells,
        })
    }

    /// A whole strategy. `body` appends all that follows the header.
    #[cfg(feature = "std")]
    pub fn write(&self, body: impl FnOnce(&mut alloc::vec::Vec<u8>)) -> alloc::vec::Vec<u8> {
        let Self { fingerprint: Fingerprint { compiler, game }, bounds, .. } = *self;
        let mut bytes = alloc::vec::Vec::with_capacity(self.bytes() as usize);
        bytes.extend(MAGIC.iter().chain(&VERSION.to_le_bytes()).chain(&[0; 8]));
        let digested_from = bytes.len();
        bytes.extend([compiler.is_none(), bounds.is_some(), self.is_checkpoint].map(u8::from));
        let words = [compiler.map_or(0, |name| name.0), game.0, self.iterations];
        bytes.extend(words.map(u64::to_le_bytes).as_flattened());
        let figures = bounds.map_or([0.0; 3], |Bounds { least, value, most }| [least, value, most]);
        bytes.extend(figures.map(f64::to_le_bytes).as_flattened());
        bytes.extend(
            [self.rows, self.cells].map(|count| (count as u32).to_le_bytes()).as_flattened(),
        );
        body(&mut bytes);
        let (front, rest) = bytes.split_at_mut(digested_from);
        front[digested_from - 8..].copy_from_slice(&digest(rest).0.to_le_bytes());
        bytes
    }

    fn bytes(&self) -> u64 {
        let (row, cell) = if self.is_checkpoint { (12 + 9, 4 + 16) } else { (12, 4) };
        HEADER_BYTES as u64 + row * self.rows as u64 + cell * self.cells as u64
    }

    /// The rows in `bytes`, which this header was read from.
    #[inline]
    pub fn rows_of<'a>(&self, bytes: &'a [u8]) -> Rows<'a> {
        let (names, rest) = bytes[HEADER_BYTES..].split_at(8 * self.rows);
        let (ends, rest) = rest.split_at(4 * self.rows);
        Rows { names, ends, parts: &rest[..4 * self.cells] }
    }

    /// What a checkpoint in `bytes` adds for the rows, and for the cells.
    #[cfg(feature = "std")]
    pub fn checkpoint_of<'a>(&self, bytes: &'a [u8]) -> Option<(&'a [u8], &'a [u8])> {
        let rest = &bytes[HEADER_BYTES + 12 * self.rows + 4 * self.cells..];
        self.is_checkpoint.then(|| rest.split_at(9 * self.rows))
    }
}

/// The rows of a strategy, read in place.
#[derive(Clone, Copy)]
pub(super) struct Rows<'a> {
    names: &'a [u8],
    ends: &'a [u8],
    parts: &'a [u8],
}

impl<'a> Rows<'a> {
    fn len(self) -> usize {
        self.names.len() / 8
    }

    pub fn name(self, row: usize) -> Name {
        Name(u64::from_le_bytes(entry(self.names, row)))
    }

    pub fn cells(self, row: usize) -> core::ops::Range<usize> {
        let end = |row| u32::from_le_bytes(entry(self.ends, row)) as usize;
        row.checked_sub(1).map_or(0, end)..end(row)
    }

    /// Each move's parts of [`CERTAIN`].
    pub fn parts(self, row: usize) -> impl ExactSizeIterator<Item = u32> + use<'a> {
        self.cells(row).map(move |cell| u32::from_le_bytes(entry(self.parts, cell)))
    }

    /// The row with this name, if it has this many `moves`.
    pub fn find(self, name: Name, moves: usize) -> Option<usize> {
        let mut rows = 0..self.len();
        while !rows.is_empty() {
            let middle = rows.start + rows.len() / 2;
            match self.name(middle).cmp(&name) {
                core::cmp::Ordering::Less => rows.start = middle + 1,
                core::cmp::Ordering::Greater => rows.end = middle,
                core::cmp::Ordering::Equal => {
                    return (self.cells(middle).len() == moves).then_some(middle);
                }
            }
        }
        None
    }

    fn are_sound(self) -> bool {
        (0..self.len()).all(|row| {
            (row == 0 || self.name(row - 1) < self.name(row))
                && self.cells(row).end <= self.parts.len() / 4
                && self.parts(row).map(u64::from).sum::<u64>() == u64::from(CERTAIN)
        })
    }
}

/// The entry at `index` of a table whose entries take `N` bytes.
#[inline]
pub(super) fn entry<const N: usize>(table: &[u8], index: usize) -> [u8; N] {
    table[N * index..].first_chunk().copied().unwrap_or([0; N])
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    let taken;
    (taken, *bytes) = bytes.split_first_chunk()?;
    Some(*taken)
}

fn digest(bytes: &[u8]) -> Name {
    let words = (0..bytes.len() / 8).map(|index| u64::from_le_bytes(entry(bytes, index)));
    let rest = bytes.chunks_exact(8).remainder().iter().map(|&byte| u64::from(byte));
    words.chain(rest).fold(Name::EMPTY, Name::and)
}
