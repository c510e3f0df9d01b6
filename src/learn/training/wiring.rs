//! Connecting a game's cells, numbers and sets to the rows of a network of a given size.

use alloc::vec;
use alloc::vec::Vec;
use core::iter;

use super::learner::Inputs;
use super::symmetry::{Permutation, combinations, symmetries};
use super::tuples::{Tuple, cuts};
use crate::learn::format::{Header, MAX_ROWS, MAX_SPAN, Version, identity};
use crate::learn::network::{Active, Shape, Width};
use crate::learn::reader::{CHUNK, Reader};
use crate::learn::{Describe, Goal, Layout, TrainError};

/// Most processors can keep this much in their second-level cache.
pub(super) const DEFAULT_BYTES: usize = 1 << 20;

/// A model, but for its network.
#[derive(Clone)]
pub(crate) struct Wiring {
    pub(super) header: Header,
    /// The first row of each *lane*, in little-endian bytes as a model stores it. A tuple has two
    /// lanes: one for the position, and one for its image.
    first_rows: Vec<[u8; 2]>,
    /// One for each way to turn the board, beginning with the way that it stands.
    orientations: Vec<PlaceValues>,
}

/// For each cell, its place value in the pattern of each lane, or 0 if that lane does
/// not read it. A [`CHUNK`] of zeros follows, since they are read so many at a time.
#[derive(Clone)]
struct PlaceValues(Vec<u8>);

/// What makes the pattern of a lane.
pub(super) enum Source {
    /// Each cell, with its place value.
    Cells(Vec<(usize, usize)>),
    /// A digit of a number.
    Digit { patterns: usize },
    /// Some members of a set, a bit for each.
    Members { patterns: usize },
}

impl Wiring {
    /// The best wiring for a model of at most `bytes`.
    pub(super) fn new<G: Describe>(
        rules: &G::Rules,
        goal: Goal,
        bytes: usize,
    ) -> Result<Self, TrainError> {
        let layout = G::layout(rules);
        let cells = usize::from(layout.lines) * usize::from(layout.length);
        if layout.span() > MAX_SPAN {
            return Err(TrainError::LayoutTooLarge);
        } else if cells + layout.values() == 0 {
            return Err(TrainError::EmptyLayout);
        }
        let image = symmetries::<G>(rules, &layout)?.into_iter().next();
        let cuts = cuts::<G>(rules, &layout);
        let shape = Shape { rows: 0, width: Width::Narrow };
        let blank = Header {
            version: Version::Second,
            layout,
            identity: identity::<G>(rules),
            games: 0,
            goal,
            unit_log2: 0,
            knows_views: false,
            tuples: 0,
            cell_tuples: 0,
            shape,
        };

        let mut smallest = None;
        for (tuples, width) in cuts.iter().flat_map(|cut| iter::repeat(cut).zip(widths(bytes))) {
            let (first_rows, rows) = first_rows(&layout, tuples, image.is_some());
            let header = Header {
                tuples: first_rows.len(),
                cell_tuples: tuples.len(),
                shape: Shape { rows, width },
                ..blank
            };
            if header.tuples > Active::CAPACITY || rows > MAX_ROWS {
                continue;
            } else if header.bytes() > bytes {
                smallest = Some(header.bytes().min(smallest.unwrap_or(usize::MAX)));
                continue;
            }
            let first_rows = first_rows.into_iter().flatten().map(|row| (row as u16).to_le_bytes());
            let place_values = place_values(&header, tuples, image.as_ref());
            return Self::of::<G>(rules, header, first_rows.collect(), &place_values);
        }
        Err(smallest.map_or(TrainError::LayoutTooLarge, TrainError::TooSmall))
    }

    /// The wiring of a model that has been checked.
    pub(super) fn read<G: Describe>(
        rules: &G::Rules,
        header: Header,
        model: &[u8],
    ) -> Result<Self, TrainError> {
        let Reader { first_rows, place_values, .. } = Reader::of(&header, model);
        let first_rows = first_rows.chunks_exact(2).map(|row| [row[0], row[1]]).collect();
        Self::of::<G>(
            rules,
            Header { version: Version::Second, ..header },
            first_rows,
            place_values,
        )
    }

    fn of<G: Describe>(
        rules: &G::Rules,
        header: Header,
        first_rows: Vec<[u8; 2]>,
        place_values: &[u8],
    ) -> Result<Self, TrainError> {
        let lanes = first_rows.len();
        let turned = |permutation: Permutation| {
            let values =
                permutation.into_iter().flat_map(|to| &place_values[to * lanes..][..lanes]);
            PlaceValues(values.chain(&[0; CHUNK]).copied().collect())
        };
        let group = combinations(&symmetries::<G>(rules, &header.layout)?, header.layout.span());
        Ok(Self { header, first_rows, orientations: group.into_iter().map(turned).collect() })
    }

    /// The first rows and then the place values, as a model stores them.
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        [self.first_rows.as_flattened(), self.place_values()].concat()
    }

    fn place_values(&self) -> &[u8] {
        &self.orientations[0].0[..self.header.layout.span() * self.first_rows.len()]
    }

    /// The first of each run of rows, with what chooses among them.
    pub(super) fn sources(&self) -> impl Iterator<Item = (usize, Source)> {
        let Header { layout, cell_tuples, .. } = &self.header;
        let (first_rows, lanes) = (&self.first_rows, self.first_rows.len());
        let value_patterns: Vec<_> = layout.value_patterns().collect();
        let source = move |lane: usize| match (lane / 2).checked_sub(*cell_tuples) {
            None => {
                let values = self.place_values().iter().skip(lane).step_by(lanes);
                let cells = values.map(|&value| usize::from(value)).enumerate();
                Source::Cells(cells.filter(|&(_, value)| value > 0).collect())
            }
            Some(at) if at < layout.digits => Source::Digit { patterns: value_patterns[at] },
            Some(at) => Source::Members { patterns: value_patterns[at] },
        };
        let has_own_rows =
            |&lane: &usize| lane % 2 == 0 || first_rows[lane] != first_rows[lane - 1];
        let own = (0..lanes).filter(has_own_rows);
        own.map(move |lane| (u16::from_le_bytes(first_rows[lane]).into(), source(lane)))
    }

    /// The rows of `game` as it stands, unless its description is faulty.
    pub(super) fn rows<G: Describe>(&self, game: &G) -> Result<Active, TrainError> {
        let mut active = Active::new();
        let fault = self.reader(0).read(|description| game.describe(description), &mut active);
        fault.map_or(Ok(active), Err)
    }

    #[inline]
    fn reader(&self, orientation: u32) -> Reader<'_> {
        let PlaceValues(place_values) = &self.orientations[orientation as usize];
        Reader { header: &self.header, first_rows: self.first_rows.as_flattened(), place_values }
    }
}

impl<G: Describe> Inputs<G> for Wiring {
    fn orientations(&self) -> u32 {
        self.orientations.len() as u32
    }

    fn check(&self, game: &G) -> Result<(), TrainError> {
        self.rows(game).map(drop)
    }

    #[inline]
    fn select(&self, game: &G, orientation: u32, active: &mut Active) {
        self.reader(orientation).read(|description| game.describe(description), active);
    }
}

/// The strongest first. Wide rows are slower to train and to read, and repay only a long run.
fn widths(bytes: usize) -> impl Iterator<Item = Width> {
    Width::ALL.into_iter().rev().filter(move |&width| width != Width::Wide || bytes > DEFAULT_BYTES)
}

/// The first row of each tuple of cells and then each value, for the position and for its image, and the
/// number of rows. With no symmetry, the image is the position again but has rows of its own.
fn first_rows(layout: &Layout, tuples: &[Tuple], has_image: bool) -> (Vec<[usize; 2]>, usize) {
    let of_tuples = tuples.iter().map(|tuple| usize::from(layout.contents).pow(tuple.len() as u32));
    let mut rows = 0;
    let claim = |patterns: usize| {
        let first = [rows, if has_image { rows } else { rows + patterns }];
        rows = first[1] + patterns;
        first
    };
    (of_tuples.chain(layout.value_patterns()).map(claim).collect(), rows)
}

/// A pattern is a number whose digits are the contents of a tuple's cells.
fn place_values(header: &Header, tuples: &[Tuple], image: Option<&Permutation>) -> Vec<u8> {
    let (layout, lanes) = (&header.layout, 2 * header.tuples);
    let mut values = vec![0; layout.span() * lanes];
    for (index, tuple) in tuples.iter().enumerate() {
        for (digit, &place) in (0..).zip(tuple) {
            for (lane, place) in [place, image.map_or(place, |to| to[place])].iter().enumerate() {
                values[place * lanes + 2 * index + lane] = layout.contents.pow(digit);
            }
        }
    }
    values
}
