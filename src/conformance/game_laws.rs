//! The laws of `Game`.

use super::Law;
use super::explore::{Visit, after};
use super::violation::{Verdict, require};
use crate::{Game, Rng};

/// How many random moves are drawn in each position.
const DRAWS: usize = 8;

pub(super) fn check<G: Game>(visit: &Visit<'_, G>) -> Verdict<G> {
    let position = visit.position;
    for &mv in visit.probes {
        check_move(visit, mv)?;
    }
    let mut rng = Rng::new(visit.seed);
    let Some(player) = position.status().turn() else {
        // A finished game names nobody to move, so ask the player who moved first.
        let view = visit.start.status().turn().map(|player| position.view(player));
        let drawn = view.and_then(|view| G::random_move(&view, &mut rng));
        return require(drawn.is_none(), Law::NoMoveAfterEnd, drawn);
    };
    let view = position.view(player);
    (0..DRAWS).try_for_each(|_| {
        let [first, drawn] = [&mut rng.clone(), &mut rng].map(|rng| G::random_move(&view, rng));
        require(first == drawn, Law::RandomMoveIsDeterministic, None)?;
        drawn.map_or(Ok(()), |mv| check_move(visit, mv))?;
        let is_legal = drawn.is_some_and(|mv| after(position, &[mv]).is_some());
        require(is_legal, Law::RandomMoveIsLegal, drawn)
    })
}

fn check_move<G: Game>(visit: &Visit<'_, G>, mv: G::Move) -> Verdict<G> {
    let Visit { kit, position, .. } = *visit;
    let (mut next, mut again) = (position.clone(), position.clone());
    let feedback = next.play(mv).ok();
    let tells_the_same = match (&feedback, again.play(mv).ok()) {
        (Some(first), Some(second)) => (kit.is_same_feedback)(first, &second),
        (first, second) => first.is_none() && second.is_none(),
    };
    require(tells_the_same && (kit.is_same)(&next, &again), Law::PlayIsDeterministic, Some(mv))?;
    match feedback {
        Some(_) => require(!position.status().is_over(), Law::NoMoveAfterEnd, Some(mv)),
        None => require((kit.is_same)(&next, position), Law::RefusalChangesNothing, Some(mv)),
    }
}
