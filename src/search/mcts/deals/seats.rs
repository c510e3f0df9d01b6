//! Numbers for players, who need not be `Hash`.

use core::fmt::{self, Debug, Write};

use crate::Game;
use crate::search::mcts::hashing::{combine, number_of};

/// More than nearly any game has. Any further player is known by its `Debug` text, which is slower.
pub(super) const QUICK_SEATS: usize = 16;

/// A player, and a number that no other player has.
#[derive(Clone, Copy)]
pub(super) struct Seat<Player> {
    pub(super) player: Player,
    pub(super) number: u64,
}

impl<Player> Seat<Player> {
    /// A place in an array of [`QUICK_SEATS`], which the seats beyond those share.
    #[inline]
    pub(super) fn index(&self) -> usize {
        self.number as usize % QUICK_SEATS
    }
}

/// The first players met.
#[derive(Clone)]
pub(super) struct Seats<Player>([Option<Player>; QUICK_SEATS]);

impl<Player: Copy + Eq + Debug> Seats<Player> {
    pub(super) fn new() -> Self {
        Self([None; QUICK_SEATS])
    }

    #[inline]
    pub(super) fn of(&mut self, player: Player) -> Seat<Player> {
        let place = self.0.iter_mut().position(|met| *met.get_or_insert(player) == player);
        Seat { player, number: place.map_or_else(|| hash_of_text(&player), |place| place as u64) }
    }

    /// How many teams there are: those that the game lists, or else those met so far.
    pub(super) fn teams<G: Game<Player = Player>>(&self, game: &G) -> usize {
        let met = || self.0.iter().flatten().map(|&player| game.team(player));
        let is_first = |&(place, team): &(usize, Player)| !met().take(place).any(|it| it == team);
        match crate::game::teams(game).count() {
            0 => met().enumerate().filter(is_first).count(),
            listed => listed,
        }
    }
}

#[cold]
fn hash_of_text(value: &dyn Debug) -> u64 {
    struct Hashed(u64);

    impl Write for Hashed {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.0 = combine(self.0, number_of(&text));
            Ok(())
        }
    }

    let mut hashed = Hashed(0);
    // Hashing cannot fail.
    let _ = write!(hashed, "{value:?}");
    hashed.0
}
