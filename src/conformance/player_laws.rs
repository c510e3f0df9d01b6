//! The laws of what a `Game` says of its players, their teams and their results.

use alloc::vec::Vec;

use super::Law;
use super::explore::Visit;
use super::violation::{Verdict, require};
use crate::{Game, Outcome, Standing, Status};

pub(super) fn check<G: Game>(visit: &Visit<'_, G>) -> Verdict<G> {
    let (game, listed) = (visit.position, Vec::from_iter(visit.position.players()));
    let named = match game.status() {
        Status::Turn(player) | Status::Over(Outcome::Win(player) | Outcome::Loss(player)) => {
            Some(player)
        }
        Status::Over(Outcome::Draw) => None,
    };
    let is_known = |player| listed.is_empty() || listed.contains(&player);
    let is_listed_once = visit.start.players().eq(game.players())
        && listed.iter().enumerate().all(|(seat, player)| !listed[..seat].contains(player))
        && named.is_none_or(is_known);
    require(is_listed_once, Law::PlayersAreListedOnce, None)?;

    let players = if listed.is_empty() { met_so_far(visit, named) } else { listed.clone() };
    let first_mover = visit.start.status().turn();
    let is_running = first_mover.map(|first| visit.start.points_so_far(first).is_some());
    for &player in &players {
        let team = game.team(player);
        require(is_known(team) && game.team(team) == team, Law::TeamsAreNamedByMembers, None)?;
        let has_points = game.points_so_far(player).is_some();
        require(is_running != Some(!has_points), Law::PointsAreAlwaysOrNever, None)?;
        let fits = game.standing(player).is_some() == game.status().is_over();
        require(fits, Law::StandingsFitOutcome, None)?;
    }
    game.status().outcome().map_or(Ok(()), |outcome| check_end(game, outcome, &players))
}

fn check_end<G: Game>(end: &G, outcome: Outcome<G::Player>, players: &[G::Player]) -> Verdict<G> {
    let result = |player| (end.standing(player), end.final_points(player));
    for &player in players {
        let (standing, points) = result(player);
        require(result(end.team(player)) == (standing, points), Law::PartnersShareResult, None)?;
        // A tie for first place may be written as a draw, or as a win for one of those who tie.
        let fits = match outcome {
            Outcome::Win(winner) => end.standing(winner) >= standing.max(Some(Standing::Tied)),
            Outcome::Loss(loser) => end.standing(loser) == Some(Standing::Lost),
            Outcome::Draw => standing != Some(Standing::Won),
        };
        require(fits, Law::StandingsFitOutcome, None)?;
        for &other in players {
            let (other_standing, other_points) = result(other);
            let has_points = other_points.is_some() || end.points_so_far(other).is_some();
            require(points.is_some() == has_points, Law::PointsAreAlwaysOrNever, None)?;
            let is_in_order = standing <= other_standing || points >= other_points;
            require(is_in_order, Law::WinnersHaveMostPoints, None)?;
        }
    }
    Ok(())
}

/// The players of a game that lists none: the one that its status names, and at its end all that
/// have moved.
fn met_so_far<G: Game>(visit: &Visit<'_, G>, named: Option<G::Player>) -> Vec<G::Player> {
    let (mut game, mut met) = (visit.start.clone(), Vec::from_iter(named));
    if visit.position.status().is_over() {
        for &mv in visit.moves {
            met.extend(game.status().turn().filter(|mover| !met.contains(mover)));
            let _ = game.play(mv);
        }
    }
    met
}
