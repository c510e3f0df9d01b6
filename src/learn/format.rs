//! A model's bytes. Every number is little-endian. Version 1 is read but no longer written.
//!
//! | Bytes | Holds |
//! |---|---|
//! | 14 | `threeply model` |
//! | 2 | The version |
//! | 8 | The digest of all that follows |
//! | 3 × 8 | The digests of the game's name, its rules and its layout |
//! | 8 | The games played in training |
//! | 1, 1, 2, 4 | The goal, the width of a row, the number of tuples and the number of rows |
//! | 8, 8, 4 | Not in version 1: the digests of the compiler and of some [play](super::identity), and its plies |
//! | 5 × 1, 7 | Nor these: the logarithm of the unit, whether it knows views, the tuples that count windows, how it judges chance, which search it favours, and zeros |
//! | 4 for each tuple | Its first row for the position, and for the position's image |
//! | 2 for each tuple of cells, for each cell | That cell's place value in the tuple's two patterns. Version 1 counts numbers among both the tuples and the cells |
//! | None on a small board | The tables of the [windows](super::windows) |
//! | Up to 63 | Zeros, so that no row straddles more cache lines than it must |
//! | The rest | The [network](super::network) |
//!
//! The tuples are those of the cells, then each number's top digit, then the lower digits of the
//! numbers above 255, then the parts of each set, then those that count windows.

use super::digest::Digest;
use super::identity::{Identity, Play};
use super::network::{Active, Shape, Width};
use super::outlook::Chance;
use super::{Describe, Goal, Layout, ModelError, windows};

const MAGIC: &[u8; 14] = b"threeply model";
/// Rows are numbered in 16 bits.
pub(super) const MAX_ROWS: usize = 1 << 16;
/// Cell numbers, spare ones included. Finding a board's lines takes the square of this.
pub(super) const MAX_SPAN: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Version {
    First = 1,
    Second = 2,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Header {
    pub version: Version,
    pub layout: Layout,
    #[cfg_attr(not(feature = "alloc"), expect(dead_code, reason = "only training writes it"))]
    pub identity: Identity,
    pub games: u64,
    pub goal: Goal,
    /// The binary logarithm of the points that an output of 1 stands for.
    pub unit_log2: i8,
    /// Whether it was trained on positions as players other than the mover see them.
    pub knows_views: bool,
    pub chance: Chance,
    /// Whether the Monte Carlo search has beaten alpha-beta with it.
    #[cfg_attr(not(feature = "alloc"), expect(dead_code, reason = "only `into_search` reads it"))]
    pub favours_monte_carlo: bool,
    pub tuples: usize,
    /// How many of those are made of cells.
    pub cell_tuples: usize,
    /// How many count [windows](super::windows), a kind in each lane.
    pub window_tuples: usize,
    pub shape: Shape,
}

impl Header {
    /// Checks a whole model.
    pub fn read<G: Describe>(bytes: &[u8], rules: &G::Rules) -> Result<Self, ModelError> {
        let mut rest = bytes.strip_prefix(MAGIC).ok_or(ModelError::NotAModel)?;
        let version = match u16::from_le_bytes(take(&mut rest)?) {
            1 => Version::First,
            2 => Version::Second,
            unknown => return Err(ModelError::Version(unknown)),
        };
        if word(&mut rest)? != Digest::of(rest) {
            return Err(ModelError::Damaged);
        }
        let digests = [word(&mut rest)?, word(&mut rest)?, word(&mut rest)?];
        let games = word(&mut rest)?;
        let [goal, width] = take(&mut rest)?;
        let goal = Goal::ALL.into_iter().find(|&known| known as u8 == goal);
        let width = Width::ALL.into_iter().find(|&known| known as u8 == width);
        let (goal, width) = goal.zip(width).ok_or(ModelError::Damaged)?;
        let tuples = usize::from(u16::from_le_bytes(take(&mut rest)?));
        let rows = u32::from_le_bytes(take(&mut rest)?) as usize;
        let identity = match version {
            Version::First => Identity::check_first_version::<G>(rules, digests)?,
            Version::Second => {
                let (compiler, digest) = (word(&mut rest)?, word(&mut rest)?);
                let play = Play { digest, plies: u32::from_le_bytes(take(&mut rest)?) };
                let [name, stored_rules, layout] = digests;
                Identity { name, rules: stored_rules, layout, compiler, play }.check::<G>(rules)?
            }
        };
        let layout = G::layout(rules);
        let [unit_log2, views, window_tuples, chance, search] = if version == Version::First {
            [0, 0, 0, Chance::Rolled as u8, 0]
        } else {
            take(&mut rest)?
        };

        let chance = *Chance::ALL.get(usize::from(chance)).ok_or(ModelError::Damaged)?;
        let (unit_log2, knows_views, shape) = (unit_log2 as i8, views == 1, Shape { rows, width });
        let window_tuples = usize::from(window_tuples);
        let cell_tuples =
            tuples.checked_sub(layout.values() + window_tuples).ok_or(ModelError::Damaged)?;
        let header = Self {
            version,
            layout,
            identity,
            games,
            goal,
            unit_log2,
            knows_views,
            chance,
            favours_monte_carlo: search == 1,
            tuples,
            cell_tuples,
            window_tuples,
            shape,
        };
        let is_whole = (1..=Active::CAPACITY).contains(&tuples)
            && views.max(search) <= 1
            && 2 * window_tuples <= windows::PATTERNS
            && layout.span() <= MAX_SPAN
            && (1..=MAX_ROWS).contains(&rows)
            && header.bytes() == bytes.len();
        if is_whole { Ok(header) } else { Err(ModelError::Damaged) }
    }

    /// A whole model. `wiring` is the first rows, the place values and any tables.
    #[cfg(feature = "alloc")]
    pub fn write(&self, wiring: &[u8], network: &[u8]) -> alloc::vec::Vec<u8> {
        let mut bytes = alloc::vec::Vec::with_capacity(self.bytes());
        bytes.extend(MAGIC);
        bytes.extend((self.version as u16).to_le_bytes());
        let digest_at = bytes.len();
        bytes.extend([0; 8]);
        let Identity { name, rules, layout, compiler, play } = self.identity;
        bytes.extend([name, rules, layout, self.games].into_iter().flat_map(u64::to_le_bytes));
        bytes.extend([self.goal as u8, self.shape.width as u8]);
        bytes.extend((self.tuples as u16).to_le_bytes());
        bytes.extend((self.shape.rows as u32).to_le_bytes());
        bytes.extend([compiler, play.digest].into_iter().flat_map(u64::to_le_bytes));
        bytes.extend(play.plies.to_le_bytes());
        bytes.extend([self.unit_log2 as u8, self.knows_views.into(), self.window_tuples as u8]);
        bytes.extend([self.chance as u8, self.favours_monte_carlo.into()]);
        bytes.resize(self.wiring_at(), 0);
        bytes.extend(wiring);
        bytes.resize(self.network_at(), 0);
        bytes.extend(network);
        let (digest, rest) = bytes[digest_at..].split_at_mut(8);
        digest.copy_from_slice(&Digest::of(rest).to_le_bytes());
        bytes
    }

    #[inline]
    pub fn wiring_at(&self) -> usize {
        match self.version {
            Version::First => 64,
            Version::Second => 96,
        }
    }

    #[inline]
    pub fn first_rows_bytes(&self) -> usize {
        4 * self.tuples
    }

    #[inline]
    pub fn place_values_of_cell(&self) -> usize {
        2 * if self.version == Version::First { self.tuples } else { self.cell_tuples }
    }

    /// Counted from the start of the wiring.
    #[inline]
    pub fn window_tables_at(&self) -> usize {
        let numbers = if self.version == Version::First { self.layout.numbers.len() } else { 0 };
        self.first_rows_bytes() + self.place_values_of_cell() * (self.layout.span() + numbers)
    }

    #[inline]
    pub fn wiring_bytes(&self) -> usize {
        let tables = if self.window_tuples > 0 { windows::table_bytes(&self.layout) } else { 0 };
        self.window_tables_at() + tables
    }

    #[inline]
    pub fn network_at(&self) -> usize {
        (self.wiring_at() + self.wiring_bytes()).next_multiple_of(64)
    }

    pub fn bytes(&self) -> usize {
        self.network_at() + self.shape.bytes()
    }
}

fn word(bytes: &mut &[u8]) -> Result<u64, ModelError> {
    take(bytes).map(u64::from_le_bytes)
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N], ModelError> {
    let (taken, rest) = bytes.split_first_chunk().ok_or(ModelError::Damaged)?;
    *bytes = rest;
    Ok(*taken)
}
