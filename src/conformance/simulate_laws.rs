//! The laws of `Simulate`.

use super::Law;
use super::explore::{Visit, after};
use super::violation::{Verdict, require};
use crate::{Key, Rng, Simulate};

/// How many positions are imagined, and moves sampled, from each view.
const DEALS: usize = 4;

pub(super) fn check<G: Simulate>(visit: &Visit<'_, G>) -> Verdict<G> {
    let position = visit.position;
    let Some(mover) = position.status().turn() else { return Ok(()) };
    let (view, mut memory, mut rng) =
        (position.view(mover), memory_of(mover, visit), Rng::new(visit.seed));
    G::prepare(&view, &mut memory, &mut rng, &mut || false);

    let listed = || G::list_moves(&view);
    require(listed().eq(listed()), Law::ListedMovesAreExact, None)?;
    let is_unlisted =
        |mv: &G::Move| listed().next().is_some() && listed().all(|other| other != *mv);
    let left_out = visit
        .probes
        .iter()
        .copied()
        .filter(is_unlisted)
        .find(|&mv| after(position, &[mv]).is_some());
    require(left_out.is_none(), Law::ListedMovesAreExact, left_out)?;

    (0..DEALS).try_for_each(|_| {
        let [imagined, again] =
            [&mut rng.clone(), &mut rng].map(|rng| G::imagine(&view, &memory, rng));
        let repeats = match (&imagined, &again) {
            (Some(first), Some(second)) => (visit.kit.is_same)(first, second),
            (first, second) => first.is_none() && second.is_none(),
        };
        require(repeats, Law::ImagineIsDeterministic, None)?;
        let looks_alike = |game: &G| {
            game.status() == position.status() && Key::of(&game.view(mover)) == Key::of(&view)
        };
        let Some(imagined) = imagined.filter(looks_alike) else {
            return require(false, Law::ImaginedViewIsSame, None);
        };
        let is_legal = |mv| [position, &imagined].iter().all(|&game| after(game, &[mv]).is_some());
        let refused = listed().find(|&mv| !is_legal(mv));
        require(refused.is_none(), Law::ListedMovesAreExact, refused)?;
        let sampled = G::sample_move(&view, &memory, &mut rng);
        require(sampled.is_some_and(is_legal), Law::SampledMoveIsLegal, sampled)
    })
}

/// What `player` remembers of the moves that led to the position.
fn memory_of<G: Simulate>(player: G::Player, visit: &Visit<'_, G>) -> G::Memory {
    let (mut game, mut memory) = (visit.start.clone(), G::Memory::default());
    for &mv in visit.moves {
        let is_own = game.status().turn() == Some(player);
        if let Some(feedback) = game.play(mv).ok().filter(|_| is_own) {
            G::remember(&mut memory, mv, &feedback);
        }
    }
    memory
}
