//! Connecting a game's cells, numbers and sets to the rows of a network of a given size.

use alloc::vec;
use alloc::vec::Vec;
use core::iter;

use super::kinds::{kinds, tables};
use super::learner::Inputs;
use super::symmetry::{Permutation, combinations, symmetries};
use super::tuples::{Cut, Tuple, cuts};
use crate::learn::describe::describe_for;
use crate::learn::format::{Header, MAX_ROWS, MAX_SPAN, Version};
use crate::learn::identity::{Identity, Play};
use crate::learn::network::{Active, Shape, Width};
use crate::learn::outlook::Chance;
use crate::learn::reader::{CHUNK, Reader};
use crate::learn::windows::LEVELS;
use crate::learn::{Describe, Goal, Layout, TrainError};
use crate::limits::Budget;

/// Most processors can keep this much in their second-level cache.
pub(super) const DEFAULT_BYTES: usize = 1 << 20;
/// Noting how a slow game plays stops at this share of the run's time.
const PLAY_SHARE: f64 = 0.01;

/// A model, but for its network.
#[derive(Clone)]
pub(crate) struct Wiring {
    pub(super) header: Header,
    /// One for each way to turn the board, beginning with the way that it stands. Each is as a
    /// model stores it, and then a [`CHUNK`] of zeros.
    orientations: Vec<Vec<u8>>,
}

/// What makes the pattern of a lane.
pub(super) enum Source {
    /// Each cell with its place value, and which of the network's two lists the lane is in.
    Cells { cells: Vec<(usize, usize)>, list: usize },
    /// A digit of a number.
    Digit { patterns: usize },
    /// Some members of a set, a bit for each.
    Members { patterns: usize },
    /// The level of the windows of one kind, which hold these contents.
    Windows { contents: Vec<u8> },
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
        // With no symmetry each pattern takes two rows and is met less often. Short runs with rows
        // of medium width then learn much better than long ones with narrow rows.
        let most_patterns = bytes.max(DEFAULT_BYTES) / (2 * Width::Medium as usize);
        let cuts = cuts::<G>(rules, &layout, image.is_none().then_some(most_patterns));
        let shape = Shape { rows: 0, width: Width::Narrow };
        let blank = Header {
            version: Version::Second,
            layout,
            identity: Identity::of::<G>(rules),
            games: 0,
            goal,
            unit_log2: 0,
            knows_views: false,
            chance: Chance::None,
            favours_monte_carlo: false,
            tuples: 0,
            cell_tuples: 0,
            window_tuples: 0,
            shape,
        };

        let mut smallest = None;
        for (cut, width) in cuts.iter().flat_map(|cut| iter::repeat(cut).zip(widths(bytes))) {
            let tuples = &lanes(cut, image.as_ref());
            let window_tuples = if cut.is_wide { kinds(&layout).len().div_ceil(2) } else { 0 };
            let (first_rows, rows) = first_rows(&layout, tuples, window_tuples, image.is_some());
            let header = Header {
                tuples: first_rows.len(),
                cell_tuples: tuples.len(),
                window_tuples,
                shape: Shape { rows, width },
                ..blank
            };
            if header.tuples > Active::CAPACITY || rows > MAX_ROWS {
                continue;
            } else if header.bytes() > bytes {
                smallest = Some(header.bytes().min(smallest.unwrap_or(usize::MAX)));
                continue;
            }
            let first_rows = first_rows.into_iter().flatten();
            let mut wiring: Vec<_> =
                first_rows.flat_map(|row| (row as u16).to_le_bytes()).collect();
            wiring.extend(place_values(&layout, tuples));
            if cut.is_wide {
                wiring.extend(tables(&layout));
            }
            return Self::of::<G>(rules, header, &wiring);
        }
        Err(smallest.map_or(TrainError::LayoutTooLarge, TrainError::TooSmall))
    }

    /// The wiring of a model that has been checked.
    pub(super) fn read<G: Describe>(
        rules: &G::Rules,
        header: Header,
        model: &[u8],
    ) -> Result<Self, TrainError> {
        Self::of::<G>(rules, header, &model[header.wiring_at()..])
    }

    /// Turns `wiring` in every way, and brings it up to the latest version.
    fn of<G: Describe>(
        rules: &G::Rules,
        stored: Header,
        wiring: &[u8],
    ) -> Result<Self, TrainError> {
        let header = Header { version: Version::Second, ..stored };
        let (first_rows, place_values) = wiring.split_at(stored.first_rows_bytes());
        let tables = &wiring[stored.window_tables_at()..stored.wiring_bytes()];
        let of_cell = |cell: usize| {
            &place_values[cell * stored.place_values_of_cell()..][..header.place_values_of_cell()]
        };
        let turned = |permutation: Permutation| {
            let place_values = permutation.into_iter().flat_map(of_cell);
            first_rows
                .iter()
                .chain(place_values)
                .chain(tables)
                .chain(&[0; CHUNK])
                .copied()
                .collect()
        };
        let group = combinations(&symmetries::<G>(rules, &header.layout)?, header.layout.span());
        Ok(Self { header, orientations: group.into_iter().map(turned).collect() })
    }

    /// Notes how the game plays in the model's identity, unless more play is noted already.
    pub(super) fn note_play<G: Describe>(&mut self, rules: &G::Rules, budget: &mut Budget<'_>) {
        let play =
            Play::of::<G>(rules, |_| budget.work(1).is_ok() && budget.share_used() < PLAY_SHARE);
        if play.plies >= self.header.identity.play.plies {
            self.header.identity.play = play;
        }
    }

    pub(super) fn has_symmetry(&self) -> bool {
        self.orientations.len() > 1
    }

    /// The wiring as a model stores it.
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        self.orientations[0][..self.header.wiring_bytes()].to_vec()
    }

    /// The first of each run of rows, with what chooses among them.
    pub(super) fn sources(&self) -> Vec<(usize, Source)> {
        let (header, layout) = (&self.header, &self.header.layout);
        let (first_rows, place_values) = self.orientations[0].split_at(header.first_rows_bytes());
        let lanes = header.place_values_of_cell();
        let cells = (0..lanes).map(|lane| {
            let values =
                (0..layout.span()).map(|cell| (cell, place_values[cell * lanes + lane].into()));
            Source::Cells {
                cells: values.filter(|&(_, value)| value > 0).collect(),
                list: lane % 2,
            }
        });
        let values = layout.value_patterns().enumerate().flat_map(|value| [value; 2]);
        let values = values.map(|(index, patterns)| match index < layout.digits {
            true => Source::Digit { patterns },
            false => Source::Members { patterns },
        });
        let windows = iter::once_with(|| kinds(layout))
            .flatten()
            .map(|contents| Source::Windows { contents });
        let first_rows =
            first_rows.chunks_exact(2).map(|row| u16::from_le_bytes([row[0], row[1]]).into());
        let mut sources: Vec<_> = first_rows.zip(cells.chain(values).chain(windows)).collect();
        // A tuple's second lane may share the rows of its first.
        sources.dedup_by_key(|(first_row, _)| *first_row);
        sources
    }

    /// The rows of `game` as it stands, unless its description is faulty.
    pub(super) fn rows<G: Describe>(
        &self,
        game: &G,
        viewer: Option<G::Player>,
    ) -> Result<Active, TrainError> {
        let mut active = Active::new();
        let fault =
            self.reader(0).read(|description| describe_for(game, viewer, description), &mut active);
        fault.map_or(Ok(active), Err)
    }

    #[inline]
    fn reader(&self, orientation: u32) -> Reader<'_> {
        Reader { header: &self.header, wiring: &self.orientations[orientation as usize] }
    }
}

impl<G: Describe> Inputs<G> for Wiring {
    fn orientations(&self) -> u32 {
        self.orientations.len() as u32
    }

    fn check(&self, game: &G, viewer: Option<G::Player>) -> Result<(), TrainError> {
        self.rows(game, viewer).map(drop)
    }

    #[inline]
    fn select(&self, game: &G, viewer: Option<G::Player>, orientation: u32, active: &mut Active) {
        self.reader(orientation)
            .read(|description| describe_for(game, viewer, description), active);
    }
}

/// The strongest first. Wide rows are slower to train and to read, and repay only a long run.
fn widths(bytes: usize) -> impl Iterator<Item = Width> {
    Width::ALL.into_iter().rev().filter(move |&width| width != Width::Wide || bytes > DEFAULT_BYTES)
}

/// The cells that the two lanes of each tuple read. To leave room for its windows, a wide board is
/// read once between the two, and has no image.
fn lanes(cut: &Cut, image: Option<&Permutation>) -> Vec<[Tuple; 2]> {
    if cut.is_wide {
        let pair = |pair: &[Tuple]| [0, 1].map(|lane| pair.get(lane).cloned().unwrap_or_default());
        return cut.tuples.chunks(2).map(pair).collect();
    }
    let turned =
        |tuple: &Tuple| tuple.iter().map(|&cell| image.map_or(cell, |to| to[cell])).collect();
    cut.tuples.iter().map(|tuple| [tuple.clone(), turned(tuple)]).collect()
}

/// The first row of each lane, and the number of rows. With no symmetry, the image is the position
/// again but has rows of its own.
fn first_rows(
    layout: &Layout,
    tuples: &[[Tuple; 2]],
    window_tuples: usize,
    has_image: bool,
) -> (Vec<[usize; 2]>, usize) {
    let patterns = |tuple: &Tuple| usize::from(layout.contents).pow(tuple.len() as u32);
    let of_cells = tuples
        .iter()
        .map(|lanes| (lanes.each_ref().map(patterns), has_image && window_tuples == 0));
    let of_values = layout.value_patterns().map(|patterns| ([patterns; 2], has_image));
    let of_windows = iter::repeat_n(([LEVELS; 2], false), window_tuples);
    let mut rows = 0;
    let claim = |(patterns, lanes_share): ([usize; 2], bool)| {
        let first = [rows, if lanes_share { rows } else { rows + patterns[0] }];
        rows = first[1] + patterns[1];
        first
    };
    (of_cells.chain(of_values).chain(of_windows).map(claim).collect(), rows)
}

/// For each cell, its place value in the pattern of each lane, or 0 if that lane does not read it.
fn place_values(layout: &Layout, tuples: &[[Tuple; 2]]) -> Vec<u8> {
    let lanes = tuples.as_flattened();
    let mut values = vec![0; layout.span() * lanes.len()];
    for (lane, cells) in lanes.iter().enumerate() {
        for (digit, &cell) in (0..).zip(cells) {
            values[cell * lanes.len() + lane] = layout.contents.pow(digit);
        }
    }
    values
}
