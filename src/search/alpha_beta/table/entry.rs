//! What the table knows about one position.
//!
//! An entry holds facts about a position alone. Distances count from that position, and nothing
//! about the route to it, such as a repetition, is ever stored.

use crate::limits::MAX_DEPTH;
use crate::search::score::{Bound, Value, WIN, is_win};

/// Generations count searches modulo this. That leaves twelve bits to the best move.
const GENERATIONS: u16 = 16;

/// What a search found out about a position.
pub(in crate::search) struct Finding {
    pub(in crate::search) bound: Bound,
    /// The plies that were searched below the position; at least one.
    pub(in crate::search) depth: u8,
    /// The position's distance from the root.
    pub(in crate::search) ply: u8,
    /// The index of a move that is worth at least the bound, if one is known to be.
    pub(in crate::search) best_move: Option<usize>,
    /// No move is worth more than the bound.
    pub(in crate::search) is_upper: bool,
}

/// A value that one side can get at least.
#[derive(Clone, Copy, Debug)]
#[repr(C, packed)]
struct Floor {
    value: i16,
    /// The plies searched to find it, plus [`Floor::CERTAIN`] if it holds at every depth.
    /// So a greater draft is always the more trustworthy, and zero means that nothing is known.
    draft: u8,
}

impl Floor {
    const UNKNOWN: Self = Self { value: 0, draft: 0 };
    const CERTAIN: u8 = MAX_DEPTH + 1;

    #[inline]
    fn new(Bound { value, certain }: Bound, depth: u8, ply: u8) -> Self {
        let certainty = if certain || is_win(value) { Self::CERTAIN } else { 0 };
        Self { value: nearer(value, ply.into()) as i16, draft: depth | certainty }
    }

    #[inline]
    fn is_certain(self) -> bool {
        self.draft >= Self::CERTAIN
    }

    /// The floor as a search sees it, `ply` plies from the root with `depth` plies left.
    #[inline]
    fn bound(self, depth: u8, ply: u8) -> Option<Bound> {
        let value = nearer(self.value.into(), -Value::from(ply));
        (self.draft >= depth).then_some(Bound { value, certain: self.is_certain() })
    }

    /// The value of the win that it proves, or else the lowest of all values.
    #[inline]
    fn proved_win(self, ply: u8) -> Value {
        let value = Value::from(self.value);
        if is_win(value) { value - Value::from(ply) } else { -WIN }
    }

    /// Becomes `new`, unless it is the better founded, and says whether it did. A certain floor
    /// gives way only to a higher one, so a proof is never forgotten.
    #[inline]
    fn update(&mut self, new: Self, opponents: &mut Self) -> bool {
        let replace = match self.is_certain() {
            true => new.is_certain() && new.value >= self.value,
            false => new.draft >= self.draft,
        };
        if replace {
            *self = new;
            let contradicts = Value::from(new.value) + Value::from(opponents.value) > 0;
            if contradicts && !opponents.is_certain() {
                *opponents = Self::UNKNOWN;
            }
        }
        replace
    }
}

/// `value` with the end of the game, if it names one, `plies` closer.
#[inline]
fn nearer(value: Value, plies: Value) -> Value {
    if is_win(value.abs()) { value + value.signum() * plies } else { value }
}

/// Both bounds of a position's value, and its best move. The upper bound is kept as the
/// opponent's floor, so that one rule serves for both.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(8))]
pub(in crate::search) struct Entry {
    movers: Floor,
    opponents: Floor,
    /// The generation of the last search to write here, plus [`GENERATIONS`] times one more than
    /// the index of the move behind the mover's floor.
    stamp: u16,
}

impl Entry {
    pub(in crate::search) const EMPTY: Self =
        Self { movers: Floor::UNKNOWN, opponents: Floor::UNKNOWN, stamp: 0 };

    /// A bound that puts the position outside the window, if it is met `ply` plies from the root
    /// with `depth` plies left.
    #[inline]
    pub(in crate::search) fn outside(
        self,
        (alpha, beta): (Value, Value),
        depth: u8,
        ply: u8,
    ) -> Option<Bound> {
        let reaching = |floor: Floor, goal| floor.bound(depth, ply).filter(|it| it.value >= goal);
        reaching(self.movers, beta).or_else(|| Some(-reaching(self.opponents, -alpha)?))
    }

    /// The least and the most that the position is worth, going by proved wins and losses alone.
    #[inline]
    pub(in crate::search) fn forced(self, ply: u8) -> (Value, Value) {
        (self.movers.proved_win(ply), -self.opponents.proved_win(ply))
    }

    /// The index among the distinct moves of the best one found.
    #[inline]
    pub(in crate::search) fn best_move(self) -> Option<usize> {
        usize::from(self.stamp / GENERATIONS).checked_sub(1)
    }

    /// How much it would cost to lose this entry.
    #[inline]
    pub(super) fn worth(self, generation: u16) -> i32 {
        // The game moves on two plies between searches, and half of what is stored then lies on
        // lines that were not played. So an entry loses twice that depth for each search since.
        const PLIES_PER_GENERATION: i32 = 4;
        let depth = (self.movers.draft & MAX_DEPTH).max(self.opponents.draft & MAX_DEPTH);
        let age = generation.wrapping_sub(self.stamp) % GENERATIONS;
        i32::from(depth) - PLIES_PER_GENERATION * i32::from(age)
    }

    /// This entry with `finding` added.
    #[inline(always)]
    pub(super) fn with(mut self, finding: &Finding, generation: u16) -> Self {
        let Finding { bound, depth, ply, .. } = *finding;
        let mut move_number = self.stamp / GENERATIONS;
        if let Some(index) = finding.best_move {
            if self.movers.update(Floor::new(bound, depth, ply), &mut self.opponents) {
                let fits = index < usize::from(u16::MAX / GENERATIONS);
                move_number = if fits { index as u16 + 1 } else { 0 };
            }
        }
        if finding.is_upper {
            self.opponents.update(Floor::new(-bound, depth, ply), &mut self.movers);
        }
        Self { stamp: move_number * GENERATIONS + generation % GENERATIONS, ..self }
    }
}

/// An entry as one word, which threads can read and write whole.
#[cfg(feature = "std")]
impl Entry {
    #[inline]
    pub(super) fn to_bits(self) -> u64 {
        let bits = |floor: Floor| u64::from(floor.value as u16) | u64::from(floor.draft) << 16;
        bits(self.movers) | bits(self.opponents) << 24 | u64::from(self.stamp) << 48
    }

    #[inline]
    pub(super) fn from_bits(bits: u64) -> Self {
        let floor = |bits: u64| Floor { value: bits as i16, draft: (bits >> 16) as u8 };
        Self { movers: floor(bits), opponents: floor(bits >> 24), stamp: (bits >> 48) as u16 }
    }
}
