//! The laws of `Game`.

use super::Law;
use super::explore::{Visit, after};
use super::violation::{Verdict, require};
use crate::{Game, Rng};

/// How many random moves are drawn in each position.
const DRAWS: usize = 8;

pub(super) fn check<G: Game<Feedback: PartialEq> + PartialEq>(visit: &Visit<'_, G>) -> Verdict<G> {
    let position = visit.position;
    for &mv in visit.probes {
        check_move(position, mv)?;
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
        drawn.map_or(Ok(()), |mv| check_move(position, mv))?;
        let is_legal = drawn.is_some_and(|mv| after(position, &[mv]).is_some());
        require(is_legal, Law::RandomMoveIsLegal, drawn)
    })
}

fn check_move<G: Game<Feedback: PartialEq> + PartialEq>(position: &G, mv: G::Move) -> Verdict<G> {
    let (mut next, mut again) = (position.clone(), position.clone());
    let feedback = next.play(mv).ok();
    let repeats = feedback == again.play(mv).ok() && next == again;
    require(repeats, Law::PlayIsDeterministic, Some(mv))?;
    match feedback {
        Some(_) => require(!position.status().is_over(), Law::NoMoveAfterEnd, Some(mv)),
        None => require(next == *position, Law::RefusalChangesNothing, Some(mv)),
    }
}
