//! Connecting a game's cells and numbers to the rows of a network of a given size.

use alloc::vec;
use alloc::vec::Vec;
use core::iter;

use super::learner::Inputs;
use super::symmetry::{Permutation, combinations, symmetries};
use super::tuples::{Tuple, cuts};
use crate::learn::description::CHUNK;
use crate::learn::format::{Header, MAX_ROWS, Version, identity};
use crate::learn::network::{Active, Shape, Width};
use crate::learn::{Describe, Description, Goal, Layout, TrainError};

/// Cell numbers, spare ones included. Finding the lines takes the square of this.
const MAX_SPAN: usize = 1024;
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

/// For each cell and number, its place value in the pattern of each lane, or 0 if that lane does
/// not read it. A [`CHUNK`] of zeros follows, since they are read so many at a time.
#[derive(Clone)]
struct PlaceValues(Vec<u8>);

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
        } else if cells + layout.numbers.len() == 0 {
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
            shape,
        };

        let mut smallest = None;
        for (tuples, width) in cuts.iter().flat_map(|cut| iter::repeat(cut).zip(widths(bytes))) {
            let (first_rows, rows) = first_rows(&layout, tuples, image.is_some());
            let header = Header { tuples: first_rows.len(), shape: Shape { rows, width }, ..blank };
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
        let (first_rows, place_values) =
            model[header.wiring_at()..].split_at(header.first_rows_bytes());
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
        let group = combinations(&symmetries::<G>(rules, &header.layout)?, header.layout.places());
        Ok(Self { header, first_rows, orientations: group.into_iter().map(turned).collect() })
    }

    /// The first rows and then the place values, as a model stores them.
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        [self.first_rows.as_flattened(), self.place_values()].concat()
    }

    fn place_values(&self) -> &[u8] {
        &self.orientations[0].0[..self.header.layout.places() * self.first_rows.len()]
    }

    /// The first of each run of rows, with the places that choose among them and their values.
    pub(super) fn tuples(&self) -> impl Iterator<Item = (usize, Vec<(usize, usize)>)> {
        let (first_rows, lanes) = (&self.first_rows, self.first_rows.len());
        let has_own_rows =
            |&lane: &usize| lane % 2 == 0 || first_rows[lane] != first_rows[lane - 1];
        (0..lanes).filter(has_own_rows).map(move |lane| {
            let values = self.place_values()[lane..].iter().step_by(lanes).map(|&v| usize::from(v));
            let places = values.enumerate().filter(|&(_, value)| value > 0);
            (u16::from_le_bytes(first_rows[lane]).into(), places.collect())
        })
    }

    #[inline(always)]
    pub(super) fn describe<G: Describe>(&self, game: &G, orientation: u32) -> Description<'_> {
        let header = &self.header;
        let PlaceValues(place_values) = &self.orientations[orientation as usize];
        let mut description = Description::new(&header.layout, place_values, header.tuples);
        game.describe(&mut description);
        description
    }
}

impl<G: Describe> Inputs<G> for Wiring {
    fn orientations(&self) -> u32 {
        self.orientations.len() as u32
    }

    fn check(&self, game: &G) -> Result<(), TrainError> {
        self.describe(game, 0).fault.map_or(Ok(()), Err)
    }

    #[inline]
    fn select(&self, game: &G, orientation: u32, active: &mut Active) {
        let first_rows = self.first_rows.as_flattened();
        self.describe(game, orientation).select(first_rows, self.header.shape.rows, active);
    }
}

/// The strongest first. Wide rows are slower to train and to read, and repay only a long run.
fn widths(bytes: usize) -> impl Iterator<Item = Width> {
    Width::ALL.into_iter().rev().filter(move |&width| width != Width::Wide || bytes > DEFAULT_BYTES)
}

/// The first row of each tuple and then each number, for the position and for its image, and the
/// number of rows. With no symmetry, the image is the position again but has rows of its own.
fn first_rows(layout: &Layout, tuples: &[Tuple], has_image: bool) -> (Vec<[usize; 2]>, usize) {
    let of_tuples = tuples.iter().map(|tuple| usize::from(layout.contents).pow(tuple.len() as u32));
    let of_numbers = layout.numbers.iter().map(|&greatest| usize::from(greatest) + 1);
    let mut rows = 0;
    let claim = |patterns: usize| {
        let first = [rows, if has_image { rows } else { rows + patterns }];
        rows = first[1] + patterns;
        first
    };
    (of_tuples.chain(of_numbers).map(claim).collect(), rows)
}

/// A pattern is a number whose digits are the contents of a tuple's cells.
fn place_values(header: &Header, tuples: &[Tuple], image: Option<&Permutation>) -> Vec<u8> {
    let (layout, lanes) = (&header.layout, 2 * header.tuples);
    let mut values = vec![0; layout.places() * lanes];
    let numbers: Vec<_> = (layout.span()..layout.places()).collect();
    for (index, tuple) in tuples.iter().map(Vec::as_slice).chain(numbers.chunks(1)).enumerate() {
        for (digit, &place) in (0..).zip(tuple) {
            for (lane, place) in [place, image.map_or(place, |to| to[place])].iter().enumerate() {
                values[place * lanes + 2 * index + lane] = layout.contents.pow(digit);
            }
        }
    }
    values
}
