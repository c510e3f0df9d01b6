//! Telling whether a strategy's names still mean what they did. Frozen.

use super::StrategyError;
use super::name::{CoarseView, Name};
use crate::name::compiler;
use crate::{Rng, Simulate};

/// Enough that a rule which matters in one random game of a hundred is nearly always seen.
const GAMES: u32 = 512;
/// Keeps the opening of a strategy quick, whatever the length of a game.
const PLIES: u32 = 16_384;

/// Digests of how a compiler hashes, and of how a game behaves.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fingerprint {
    /// It is `None` with a coarse view, whose names owe nothing to `Hash`.
    pub compiler: Option<Name>,
    pub game: Name,
}

impl Fingerprint {
    pub fn of<G: Simulate>(rules: &G::Rules, coarse: Option<CoarseView<G>>) -> Self {
        Self { compiler: coarse.is_none().then(compiler), game: game::<G>(rules, coarse) }
    }

    pub fn check(self, stored: Self) -> Result<(), StrategyError> {
        if self.compiler.is_some() != stored.compiler.is_some() {
            Err(StrategyError::OtherView)
        } else if self.compiler != stored.compiler {
            Err(StrategyError::OtherCompiler)
        } else if self.game != stored.game {
            Err(StrategyError::OtherGame)
        } else {
            Ok(())
        }
    }
}

/// Plays seeded games, and digests each view's name and each result. Moves are drawn by their place
/// in the list, so a change of order shows in the views that follow.
///
/// The deals must stay as they are even if [`Rng::pick`] is changed; a fixture checks that.
fn game<G: Simulate>(rules: &G::Rules, coarse: Option<CoarseView<G>>) -> Name {
    let (mut digest, mut rng, mut plies) = (Name::EMPTY, Rng::new(0), 0..PLIES);
    for _ in 0..GAMES {
        let mut game = G::start(rules, &mut rng);
        let mut memories = [G::Memory::default(), G::Memory::default()];
        while let Some(player) = game.status().turn() {
            let seat = usize::from(game.players().next() != Some(player));
            let (view, memory) = (game.view(player), &mut memories[seat]);
            let moves = G::list_moves(&view).count();
            digest =
                digest.and(seat as u64).and(Name::of_view::<G>(coarse, &view, memory, moves).0);
            let mv = plies.next().and(G::list_moves(&view).nth(rng.below(moves as u32) as usize));
            let Some((mv, Ok(feedback))) = mv.map(|mv| (mv, game.play(mv))) else { return digest };
            G::remember(memory, mv, &feedback);
        }
        for player in game.players() {
            let half_wins =
                game.standing(player).map_or(0, |standing| (2.0 * standing.share()) as u64);
            let points = game.final_points(player).map_or(0, |points| points.get());
            digest = digest.and(half_wins).and(points as u64);
        }
    }
    digest
}

#[cfg(test)]
mod tests {
    use super::{Fingerprint, Name, StrategyError, compiler};

    #[test]
    fn another_compilers_names_are_refused_even_if_the_games_agree() {
        let ours = Fingerprint { compiler: Some(compiler()), game: Name(1) };
        let theirs = Fingerprint { compiler: Some(compiler().and(0)), ..ours };
        assert_eq!(ours.check(ours), Ok(()));
        assert_eq!(ours.check(theirs), Err(StrategyError::OtherCompiler));
    }
}
