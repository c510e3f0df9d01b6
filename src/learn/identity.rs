//! Telling whether a model was trained for this game. Frozen.
//!
//! A hash of the rules tells any two apart at no cost, but Rust may change what `Hash` shows a
//! hasher. So a model also notes how its compiler hashed, and how the game played. Under a compiler
//! that hashes otherwise, the rules are known by that play.

use core::hash::{Hash, Hasher};

use super::description::MAX_VALUES;
use super::digest::Digest;
use super::format::MAX_SPAN;
use super::{Describe, Description, Layout, ModelError};
use crate::name::{Name, compiler};
use crate::{Rng, Standing};

/// Enough that a rule which matters in one random game of fifty is usually seen.
const GAMES: u32 = 128;
/// Keeps the play to some milliseconds, whatever the length of a game.
const PLIES: u32 = 4096;

/// Digests of what a model was trained for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Identity {
    pub name: u64,
    pub rules: u64,
    pub layout: u64,
    pub compiler: u64,
    pub play: Play,
}

impl Identity {
    /// With no play yet.
    pub fn of<G: Describe>(rules: &G::Rules) -> Self {
        Self {
            name: Digest::of(G::NAME.as_bytes()),
            rules: Name::of(rules).0,
            layout: layout_digest(&G::layout(rules)),
            compiler: compiler().0,
            play: Play { digest: 0, plies: 0 },
        }
    }

    /// Checks a stored identity, and gives it as this compiler would store it.
    pub fn check<G: Describe>(self, rules: &G::Rules) -> Result<Self, ModelError> {
        let ours = Self { play: self.play, ..Self::of::<G>(rules) };
        let plays_alike = || {
            self.play.plies > 0
                && Play::of::<G>(rules, |plies| plies < self.play.plies) == self.play
        };
        if self.name != ours.name {
            Err(ModelError::OtherGame)
        } else if self.rules != ours.rules && (self.compiler == ours.compiler || !plays_alike()) {
            Err(ModelError::OtherRules)
        } else if self.layout != ours.layout {
            Err(ModelError::OtherLayout)
        } else {
            Ok(ours)
        }
    }

    /// Version 1 has only a hash to know the rules by, and that from another hasher.
    pub fn check_first_version<G: Describe>(
        rules: &G::Rules,
        [name, hash, layout]: [u64; 3],
    ) -> Result<Self, ModelError> {
        let (ours, mut digest) = (Self::of::<G>(rules), Digest::START);
        rules.hash(&mut digest);
        let stored_rules = if hash == digest.finish() { ours.rules } else { !ours.rules };
        Self { name, rules: stored_rules, layout, ..ours }.check::<G>(rules)
    }
}

/// The digest of some seeded games, which owes nothing to `Hash`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Play {
    pub digest: u64,
    pub plies: u32,
}

impl Play {
    /// Digests each description, number of moves and result. Before each ply, `goes_on` is told how
    /// many there have been.
    #[inline(never)]
    pub fn of<G: Describe>(rules: &G::Rules, mut goes_on: impl FnMut(u32) -> bool) -> Self {
        let (mut name, mut plies, mut rng) = (Name::EMPTY, 0, Rng::new(0));
        let layout = G::layout(rules);
        'games: for _ in 0..GAMES {
            let mut game = G::start(rules, &mut rng);
            while let Some(player) = game.status().turn() {
                if plies == PLIES || !goes_on(plies) {
                    break 'games;
                }
                plies += 1;
                let view = game.view(player);
                let moves = G::list_moves(&view).count();
                name = name.and(description_digest(&game, &layout)).and(moves as u64);
                let mv = G::list_moves(&view).nth(rng.below(moves as u32) as usize);
                if mv.is_none_or(|mv| game.play(mv).is_err()) {
                    break;
                }
            }
            for player in game.players() {
                let half_wins = game.standing(player).map_or(0, |standing| match standing {
                    Standing::Won => 2,
                    Standing::Lost => 0,
                    Standing::Tied => 1,
                });
                let points = game.final_points(player).map_or(0, |points| points.get());
                name = name.and(half_wins).and(points as u64);
            }
        }
        Self { digest: name.0, plies }
    }
}

fn description_digest<G: Describe>(game: &G, layout: &Layout) -> u64 {
    let mut cells = [0; MAX_SPAN];
    let mut description = Description::new(layout, &mut cells[..layout.span().min(MAX_SPAN)]);
    game.describe(&mut description);
    description.unpack_bitboards();
    let mut digest = Digest::START;
    digest.write(description.cells);
    digest.write(&description.values[..layout.values().min(MAX_VALUES)]);
    digest.finish()
}

/// What version 1 could not hold is digested only if it is there, so its layouts keep their digests.
fn layout_digest(layout: &Layout) -> u64 {
    let &Layout { lines, length, stride, contents, lines_touch, numbers, digits, sets } = layout;
    let mut low_bytes = [0; MAX_VALUES];
    low_bytes.iter_mut().zip(numbers).for_each(|(byte, &greatest)| *byte = greatest as u8);
    let mut digest = Digest::START;
    digest.write(&[lines, length, stride, contents]);
    digest.write(&low_bytes[..numbers.len().min(MAX_VALUES)]);
    if !lines_touch || digits > numbers.len() || !sets.is_empty() {
        digest.write(&[lines_touch.into()]);
        numbers.iter().for_each(|&greatest| digest.write_u32(greatest));
        sets.iter().for_each(|&size| digest.write_u16(size));
    }
    digest.finish()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Newton;
    use crate::newton::Rules;

    fn stored(rules: &Rules, most_plies: u32) -> Identity {
        let play = Play::of::<Newton>(rules, |plies| plies < most_plies);
        Identity { play, ..Identity::of::<Newton>(rules) }
    }

    fn by_another_compiler(identity: Identity) -> Identity {
        Identity { rules: !identity.rules, compiler: !identity.compiler, ..identity }
    }

    #[test]
    fn under_another_compiler_the_rules_are_known_by_their_play() {
        let (rules, others) = (Rules::default(), Rules::new(7).unwrap());
        for most_plies in [500, PLIES] {
            let ours = stored(&rules, most_plies);
            assert_eq!(by_another_compiler(ours).check::<Newton>(&rules), Ok(ours));
            let theirs = by_another_compiler(stored(&others, most_plies));
            let theirs = Identity { layout: ours.layout, ..theirs };
            assert_eq!(theirs.check::<Newton>(&rules), Err(ModelError::OtherRules));
        }
        let unplayed = by_another_compiler(stored(&rules, 0));
        assert_eq!(unplayed.check::<Newton>(&rules), Err(ModelError::OtherRules));
    }

    #[test]
    fn under_the_same_compiler_rules_that_play_alike_are_still_told_apart() {
        let ours = stored(&Rules::default(), PLIES);
        let theirs = Identity { rules: !ours.rules, ..ours };
        assert_eq!(theirs.check::<Newton>(&Rules::default()), Err(ModelError::OtherRules));
    }

    #[test]
    fn the_play_of_a_game_never_changes() {
        assert_eq!(
            stored(&Rules::default(), PLIES).play,
            Play { digest: 11_768_306_342_675_257_801, plies: 4096 }
        );
    }

    #[test]
    fn every_part_of_a_layout_shows_in_its_digest() {
        let grid = Layout::grid(4, 13);
        let layouts = [
            grid,
            Layout::cards(4, 13),
            grid.numbers(&[1]),
            grid.numbers(&[257]),
            grid.numbers(&[513]),
            grid.sets(&[1]),
            grid.sets(&[1, 2]),
            grid.sets(&[2, 1]),
        ];
        for (a, b) in layouts.iter().flat_map(|a| layouts.iter().map(move |b| (a, b))) {
            assert_eq!(layout_digest(a) == layout_digest(b), a == b);
        }
    }
}
