//! Renamings of slots and values, which change no score if applied to both codes.
//!
//! Both uses work from the set of secrets alone, not from the guesses that led to it. Both find
//! their renamings from how often each value fills each slot, so they may miss one, which costs
//! time. They never use a false one, short of a collision of 128-bit hashes.

use alloc::vec::Vec;

use crate::bulls_cows::{Code, Digits, Rules};

const SLOTS: usize = Rules::MAX_SLOTS;
const RANGE: usize = Rules::MAX_RANGE;
/// The most orders of the slots that are tried: all of them, for up to five slots.
const MAX_ORDERS: usize = 120;

/// Slot `i` of the new code is `values[v]`, where `v` is in slot `slots[i]` of the old one.
#[derive(Clone, Copy)]
struct Renaming {
    slots: [u8; SLOTS],
    values: [u8; RANGE],
}

impl Renaming {
    const IDENTITY: Self = Self {
        slots: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
        values: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15],
    };

    #[inline]
    fn apply(&self, code: Code) -> impl Iterator<Item = u8> {
        let slots = self.slots[..code.slots().into()].iter();
        slots.map(move |&slot| self.values[usize::from(code.value(slot))])
    }

    /// A hash of the renamed secrets that does not depend on their order.
    fn hash(&self, secrets: impl Iterator<Item = Code>) -> u128 {
        secrets.fold(0, |sum: u128, secret| {
            let packed = self.apply(secret).fold(1, |packed, value| packed << 4 | u64::from(value));
            sum.wrapping_add(u128::from(mix(packed)) << 64 | u128::from(mix(!packed)))
        })
    }
}

/// The finaliser of SplitMix64.
#[inline]
fn mix(x: u64) -> u64 {
    let x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ x >> 31
}

/// How often each value fills each slot.
struct Frequencies {
    slots: usize,
    range: usize,
    counts: [[u32; RANGE]; SLOTS],
    totals: [u32; RANGE],
}

impl Frequencies {
    fn new(rules: Rules, secrets: impl Iterator<Item = Code>) -> Self {
        let (slots, range) = (rules.slots().into(), rules.range().into());
        let mut counts = [[0; RANGE]; SLOTS];
        for secret in secrets {
            for (counts, value) in counts.iter_mut().zip(secret.values()) {
                counts[usize::from(value)] += 1;
            }
        }
        let totals = core::array::from_fn(|v| counts[..slots].iter().map(|slot| slot[v]).sum());
        Self { slots, range, counts, totals }
    }

    /// A figure for each slot that no renaming changes.
    fn slot_invariants(&self) -> [u64; SLOTS] {
        let mut invariants = [0_u64; SLOTS];
        for (invariant, counts) in invariants.iter_mut().zip(&self.counts[..self.slots]) {
            for (&count, &total) in counts.iter().zip(&self.totals[..self.range]) {
                *invariant = invariant.wrapping_add(mix(u64::from(total) << 32 | u64::from(count)));
            }
        }
        invariants
    }

    /// The values, each in the low four bits of a hash of its counts in these slots, sorted.
    fn ranked_values(&self, slots: &[u8; SLOTS]) -> [u64; RANGE] {
        let mut ranked = [u64::MAX; RANGE];
        for (value, ranked) in ranked[..self.range].iter_mut().enumerate() {
            let counts = slots[..self.slots].iter().map(|&s| self.counts[usize::from(s)][value]);
            let hash = counts.fold(0_u64, |hash, count| hash.wrapping_mul(8191) ^ u64::from(count));
            *ranked = hash << 4 | value as u64;
        }
        ranked[..self.range].sort_unstable();
        ranked
    }
}

/// A hash that two sets share only if they are renamings of each other, and then usually do.
pub(super) fn canonical_hash(rules: Rules, secrets: impl Iterator<Item = Code> + Clone) -> u128 {
    let frequencies = Frequencies::new(rules, secrets.clone());
    let invariants = frequencies.slot_invariants();
    let mut renaming = Renaming::IDENTITY;
    renaming.slots[..frequencies.slots].sort_unstable_by_key(|&slot| invariants[usize::from(slot)]);
    for (rank, value) in (0..rules.range()).zip(frequencies.ranked_values(&renaming.slots)) {
        renaming.values[value as usize & 15] = rank;
    }
    renaming.hash(secrets)
}

/// Renamings that map a set of secrets to itself, and so map each guess to one just as good.
pub(super) struct Symmetry {
    renamings: Vec<Renaming>,
    /// For each value, the set of those that it can be swapped with, itself included.
    orbits: [u16; RANGE],
    /// The values in no secret, if guesses may repeat, so that the lowest can stand for them all.
    absent: u16,
}

impl Symmetry {
    pub(super) fn new(rules: Rules, secrets: impl Iterator<Item = Code> + Clone) -> Self {
        let frequencies = Frequencies::new(rules, secrets.clone());
        let hash = Renaming::IDENTITY.hash(secrets.clone());
        let holds = |renaming: &Renaming| renaming.hash(secrets.clone()) == hash;
        let ranked = frequencies.ranked_values(&Renaming::IDENTITY.slots);
        let ranked = &ranked[..frequencies.range];

        let mut orbits: [u16; RANGE] = core::array::from_fn(|value| 1 << value);
        for pair in ranked.windows(2).filter(|pair| pair[0] >> 4 == pair[1] >> 4) {
            let (a, b) = (pair[0] as usize & 15, pair[1] as usize & 15);
            let mut swap = Renaming::IDENTITY;
            swap.values.swap(a, b);
            if frequencies.totals[a] == 0 || holds(&swap) {
                let both = orbits[a] | orbits[b];
                (0..RANGE).filter(|v| both >> v & 1 == 1).for_each(|v| orbits[v] = both);
            }
        }

        let mut orders = Vec::new();
        let invariants = &frequencies.slot_invariants()[..frequencies.slots];
        slot_orders(invariants, Renaming::IDENTITY.slots, 0, &mut orders);
        let renamings = orders.into_iter().filter_map(|slots| {
            let mut renaming = Renaming { slots, ..Renaming::IDENTITY };
            for (old, new) in frequencies.ranked_values(&slots).into_iter().zip(ranked) {
                (old >> 4 == new >> 4).then_some(())?;
                renaming.values[old as usize & 15] = *new as u8 & 15;
            }
            (slots == Renaming::IDENTITY.slots || holds(&renaming)).then_some(renaming)
        });

        let repeats = rules.guess_digits() == Digits::Repeats;
        let absent = (0..frequencies.range).filter(|&v| repeats && frequencies.totals[v] == 0);
        Self { renamings: renamings.collect(), orbits, absent: absent.map(|v| 1 << v).sum() }
    }

    /// Whether a lower guess is known to split the secrets in the same way.
    pub(super) fn is_redundant(&self, guess: Code) -> bool {
        self.renamings.iter().any(|renaming| {
            // Each value in turn becomes the lowest of its orbit that is still free.
            let (mut names, mut named, mut taken) = ([0; RANGE], 0_u16, 0_u16);
            let mut lowest = Code::EMPTY;
            for value in renaming.apply(guess).map(|value| usize::from(value) % RANGE) {
                let free = (self.orbits[value] & !taken).trailing_zeros() as u8;
                let name = if named >> value & 1 == 1 { names[value] } else { free };
                names[value] = name;
                named |= 1 << value;
                taken |= 1 << name & !self.absent;
                lowest = lowest.pushed(name);
            }
            lowest < guess
        })
    }
}

/// Lists the orders that keep `order[..fixed]` and swap only slots with equal invariants.
fn slot_orders(
    invariants: &[u64],
    mut order: [u8; SLOTS],
    fixed: usize,
    all: &mut Vec<[u8; SLOTS]>,
) {
    if fixed == invariants.len() {
        return all.push(order);
    }
    for slot in fixed..invariants.len() {
        if invariants[slot] == invariants[fixed] && all.len() < MAX_ORDERS {
            order.swap(fixed, slot);
            slot_orders(invariants, order, fixed + 1, all);
            order.swap(fixed, slot);
        }
    }
}
