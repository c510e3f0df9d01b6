//! Listing every way that a game's random draws can fall, with its exact chance.
//!
//! A scripted [`Rng`](super::Rng), and any [`Dice`](super::Dice) made from it, hold a *ticket*
//! where their state would be. A draw with a ticket is answered by the script that its thread is
//! following. Nothing else could reach dice that are private to a position, and it costs real dice
//! one comparison.

use core::cell::Cell;

use super::rng::SplitMix;

/// The top half of every ticket. Real dice have it once in 2³² rolls, and then roll as ever, since
/// no script is being followed.
const TICKET: u64 = 0x7c1c_e75a << 32;
/// The generator, and the sets of dice made from it.
const SOURCES: usize = 8;

/// How many draws each source has made so far in a game. A ticket is a source and that count, so a
/// copy that repeats a draw is caught.
#[derive(Clone, Copy, Default)]
pub(crate) struct Ledger {
    draws: [u16; SOURCES],
    dice: u8,
}

/// Why the ways cannot be listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unlisted {
    /// Raw bits were drawn, or a copy of a source repeated a draw.
    Opaque,
    /// There are more than 2⁶⁴, or no end to them.
    TooMany,
}

/// One way for a series of draws to fall. It is their results as the digits of a number, lowest
/// first, each in the base of its draw's bound.
#[derive(Clone, Copy)]
pub(crate) struct Way(pub u64);

impl Way {
    pub const FIRST: Self = Self(0);
}

/// What came of following one [`Way`].
#[derive(Clone, Copy)]
pub(crate) struct Followed {
    /// Its chance is one in this many.
    pub one_in: u64,
    pub next: Option<Way>,
    pub ledger: Ledger,
}

#[derive(Clone, Copy)]
struct Script {
    way: Way,
    so_far: Result<Followed, Unlisted>,
}

std::thread_local! {
    static SCRIPT: Cell<Option<Script>> = const { Cell::new(None) };
    static STRAYED: Cell<bool> = const { Cell::new(false) };
}

/// Puts back the script that was being followed before, even after a panic.
struct Restore(Option<Script>);

impl Drop for Restore {
    fn drop(&mut self) {
        SCRIPT.set(self.0);
    }
}

/// Runs `act` with its scripted draws falling this `way`.
#[inline]
pub(crate) fn follow<T>(
    way: Way,
    ledger: Ledger,
    act: impl FnOnce() -> T,
) -> Result<(T, Followed), Unlisted> {
    let so_far = Ok(Followed { one_in: 1, next: None, ledger });
    let _restore = Restore(SCRIPT.replace(Some(Script { way, so_far })));
    let value = act();
    Ok((value, SCRIPT.get().ok_or(Unlisted::Opaque)?.so_far?))
}

/// Whether a ticket was used outside [`follow`] since this was last asked.
pub(crate) fn take_strayed() -> bool {
    STRAYED.take()
}

pub(super) const fn ticket(source: u8, draws: u16) -> SplitMix {
    SplitMix(TICKET | (source as u64) << 16 | draws as u64)
}

#[inline(always)]
pub(super) fn is_ticket(state: SplitMix) -> bool {
    state.0 >> 32 == TICKET >> 32
}

/// Takes one step of the script. Once a step has failed, all later ones give `None`, and their
/// callers draw at random, so that a loop that waits for some result still ends.
fn advance<T>(step: impl FnOnce(Way, &mut Followed) -> Result<T, Unlisted>) -> Option<T> {
    let Some(Script { way, so_far }) = SCRIPT.get() else {
        STRAYED.set(true);
        return None;
    };
    let mut followed = so_far.ok()?;
    let result = step(way, &mut followed);
    let so_far = result.as_ref().map(|_| followed).map_err(|&cause| cause);
    SCRIPT.set(Some(Script { way, so_far }));
    result.ok()
}

/// The bits that [`below`](super::rng::below) turns into the script's next result.
#[cold]
pub(super) fn bits_below(state: &mut SplitMix, bound: u32) -> u32 {
    let bound = u64::from(bound.max(1));
    let scripted = advance(|Way(digits), followed| {
        let source = (state.0 >> 16) as u8;
        let draws = followed.ledger.draws.get_mut(usize::from(source));
        let draws = draws.filter(|draws| ticket(source, **draws) == *state);
        let draws = draws.ok_or(Unlisted::Opaque)?;
        *draws = draws.checked_add(1).ok_or(Unlisted::TooMany)?;
        *state = ticket(source, *draws);

        let place = followed.one_in;
        followed.one_in = place.checked_mul(bound).ok_or(Unlisted::TooMany)?;
        let result = digits / place % bound;
        // The next way keeps the draws before the last one that can rise, and raises that one.
        if result + 1 < bound {
            followed.next = Some(Way(digits % followed.one_in + place));
        }
        // The greatest bits that give a result are never rejected.
        Ok((((result + 1) << 32) - 1) / bound)
    });
    scripted.unwrap_or_else(|| state.next()) as u32
}

/// Raw bits, whose use no script can follow.
#[cold]
pub(super) fn raw_bits(state: &mut SplitMix) -> u64 {
    advance::<()>(|_, _| Err(Unlisted::Opaque));
    state.next()
}

/// The ticket for a new set of dice, made from the generator with this `state`.
#[cold]
pub(super) fn new_dice(state: &mut SplitMix) -> SplitMix {
    // This draw shows whether the generator is a copy, which would make the same dice twice.
    bits_below(state, 1);
    let scripted = advance(|_, Followed { ledger, .. }| {
        ledger.dice += 1;
        let has_room = usize::from(ledger.dice) < SOURCES;
        has_room.then_some(ticket(ledger.dice, 0)).ok_or(Unlisted::Opaque)
    });
    scripted.unwrap_or_else(|| SplitMix(state.next()))
}
