//! Timing a game's methods.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::fmt::{self, Display};
use core::hint::black_box;
use core::time::Duration;

use crate::agent::Sum;
use crate::analysis::Figure;
use crate::analysis::watch::spend;
use crate::game::{Route, after, successors};
use crate::limits::{Budget, Stopped};
use crate::{Adversarial, Game, Key, Rng, Simulate, Standing};

/// A timing lasts this long, so that a clock which counts microseconds is right to a twentieth.
const LONG_ENOUGH: Duration = Duration::from_micros(20);
/// It also ends after this many passes over the positions, in case the clock stands still.
const MOST_PASSES: u32 = 256;
/// The least of this many timings is taken, as other work on the machine only ever adds time.
const TIMINGS: usize = 3;

/// A method of a game that searches call often. It displays as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Copying a position.
    Clone,
    /// [`Game::play`].
    Play,
    /// [`Game::status`].
    Status,
    /// [`Game::view`].
    View,
    /// [`Game::random_move`].
    RandomMove,
    /// [`Adversarial::legal_moves`] or [`Simulate::list_moves`], read to the end.
    ListMoves,
    /// [`Simulate::imagine`], in a game that is not [`Adversarial`].
    Imagine,
    /// [`Adversarial::winning_move`].
    WinningMove,
    /// [`Adversarial::key`].
    Key,
}

impl Method {
    pub(super) const ALL: [(Self, &str); 9] = [
        (Self::Clone, "clone"),
        (Self::Play, "play"),
        (Self::Status, "status"),
        (Self::View, "view"),
        (Self::RandomMove, "random_move"),
        (Self::ListMoves, "listing the moves"),
        (Self::Imagine, "imagine"),
        (Self::WinningMove, "winning_move"),
        (Self::Key, "key"),
    ];
}

impl Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Self::ALL[*self as usize].1)
    }
}

/// What one method takes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Timing {
    /// The method.
    pub method: Method,
    /// The time of one call.
    pub nanoseconds: Figure,
}

/// What was measured in the positions of one game.
#[derive(Default)]
pub(super) struct Times {
    /// For each [`Method`] that the game has.
    pub(super) nanoseconds: [Option<f64>; Method::ALL.len()],
    pub(super) lists_moves: bool,
    /// What it takes to find a winning move by trying them all, as the provided method does.
    pub(super) plain_winning_move: f64,
    pub(super) has_provided_key: bool,
    /// How many of the distinct moves reach the same position as another.
    pub(super) duplicates: Sum,
}

/// A position with its mover, a legal move and the mover's view.
type Turn<'a, G> = (&'a G, <G as Game>::Player, <G as Game>::Move, <G as Game>::View);

pub(super) struct Stopwatch<'a, 'b> {
    pub(super) clock: &'a dyn Fn() -> Duration,
    pub(super) budget: &'a mut Budget<'b>,
}

impl Stopwatch<'_, '_> {
    /// Times every method in these unfinished positions.
    pub(super) fn time<G: Simulate>(
        mut self,
        games: &[G],
        rng: &mut Rng,
    ) -> Result<Times, Stopped> {
        let turn = |game| {
            let mover = Game::status(game).turn()?;
            let view = G::view(game, mover);
            Some((game, mover, G::random_move(&view, rng)?, view))
        };
        let turns: &[Turn<'_, G>] = &Vec::from_iter(games.iter().filter_map(turn));
        let clone = self.each(turns, |&(game, ..)| game.clone())?;
        let clone_and_play = self.each(turns, |&(game, _, mv, _)| after(game, mv))?;
        let mut times = Times::default();
        for (method, nanoseconds) in [
            (Method::Clone, clone),
            (Method::Play, clone_and_play.zip(clone).map(|(both, clone)| (both - clone).max(0.0))),
            (Method::Status, self.each(turns, |(game, ..)| game.status())?),
            (Method::View, self.each(turns, |&(game, mover, ..)| game.view(mover))?),
            (Method::RandomMove, self.each(turns, |(.., view)| G::random_move(view, rng))?),
            (
                Method::ListMoves,
                self.each(turns, |(.., view)| G::list_moves(view).map(black_box).last())?,
            ),
        ] {
            times.nanoseconds[method as usize] = nanoseconds;
        }
        times.lists_moves = turns.iter().any(|(.., view)| G::list_moves(view).next().is_some());
        G::route(Specials { stopwatch: self, turns, rng, times })
    }

    /// The nanoseconds that `call` takes for one item, if there are any.
    fn each<Item, Output>(
        &mut self,
        items: &[Item],
        mut call: impl FnMut(&Item) -> Output,
    ) -> Result<Option<f64>, Stopped> {
        let pass = &mut || items.iter().for_each(|item| drop(black_box(call(black_box(item)))));
        let nanoseconds = self.quickest(pass)?;
        Ok((!items.is_empty()).then(|| nanoseconds / items.len() as f64))
    }

    fn quickest(&mut self, pass: &mut dyn FnMut()) -> Result<f64, Stopped> {
        let mut least = f64::INFINITY;
        for _ in 0..TIMINGS {
            spend(self.budget, 1)?;
            let (start, mut passes, mut taken) = ((self.clock)(), 0, Duration::ZERO);
            while taken < LONG_ENOUGH && passes < MOST_PASSES {
                pass();
                (passes, taken) = (passes + 1, (self.clock)().saturating_sub(start));
            }
            least = least.min(taken.as_nanos() as f64 / f64::from(passes));
        }
        Ok(least)
    }
}

/// Times the methods that only one kind of game has.
struct Specials<'a, 'b, 'c, G: Game> {
    stopwatch: Stopwatch<'a, 'b>,
    turns: &'c [Turn<'c, G>],
    rng: &'c mut Rng,
    times: Times,
}

impl<G: Simulate> Route<G> for Specials<'_, '_, '_, G> {
    type Output = Result<Times, Stopped>;

    fn adversarial(self) -> Self::Output
    where
        G: Adversarial,
    {
        let Self { mut stopwatch, turns, mut times, .. } = self;
        let games: Vec<&G> = turns.iter().map(|&(game, ..)| game).collect();
        times.nanoseconds[Method::WinningMove as usize] =
            stopwatch.each(&games, |game| game.winning_move())?;
        times.plain_winning_move =
            stopwatch.each(&games, |game| try_every_move(*game))?.unwrap_or(0.0);
        times.nanoseconds[Method::Key as usize] = stopwatch.each(&games, |game| game.key())?;
        times.has_provided_key = games.iter().all(|&game| game.key() == Key::of(game));
        for game in games {
            spend(stopwatch.budget, 1)?;
            let mut reached = BTreeSet::new();
            for (_, next) in successors(game) {
                times.duplicates.add(Some(f64::from(!reached.insert(next.key().bits()))));
            }
        }
        Ok(times)
    }

    fn other(self) -> Self::Output {
        let Self { mut stopwatch, turns, rng, mut times } = self;
        let memory = G::Memory::default();
        times.nanoseconds[Method::Imagine as usize] =
            stopwatch.each(turns, |(.., view)| G::imagine(view, &memory, rng))?;
        Ok(times)
    }
}

fn try_every_move<G: Adversarial>(game: &G) -> Option<G::Move> {
    let mover = game.status().turn()?;
    let wins = |end: G| end.standing(mover) == Some(Standing::Won);
    game.legal_moves().find(|&mv| after(game, mv).is_some_and(wins))
}
