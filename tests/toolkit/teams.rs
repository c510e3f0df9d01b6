//! What a default match measures, in games of teams, points and any length.

use std::num::NonZeroUsize;

use threeply::agent::{Agent, Match, Random, Seat};
use threeply::{ForAim, Rng};

use crate::harvest::{Harvest, Rules, always};

fn series(teams: &'static [usize], plies: usize) -> Match<Harvest> {
    Match::new(Rules::new(teams, plies)).rounds(10)
}

#[test]
fn two_teams_play_for_the_result_and_more_for_points() {
    let pairs = series(&[0, 1, 0, 1], 8).run(&mut always(2), &mut always(1)).unwrap();
    assert_eq!((pairs.games(), pairs.mean(), pairs.mean_moves()), (20, 1.0, 4.0));
    assert_eq!((pairs.points().unwrap().value, pairs.lead().unwrap().value), (8.0, 4.0));

    let four = series(&[0, 1, 2, 3], 12).run(&mut always(1), &mut always(2)).unwrap();
    assert_eq!((four.losses(), four.mean(), four.lead().unwrap().value), (40, 3.0, -3.0));
    let level = series(&[0, 1, 2, 3], 12).run(&mut always(1), &mut always(1)).unwrap();
    assert_eq!(level.draws(), 40);
}

#[test]
fn one_team_races_for_points() {
    for teams in [&[0][..], &[0, 0]] {
        let report = series(teams, 6).run(&mut always(2), &mut always(1)).unwrap();
        assert_eq!(
            report.to_string(),
            "10 wins, 0 draws, 0 losses: 100.0% (95% confidence: 67.9% to 100.0%); \
             lead in points 6.00 (95% confidence: 4.08 to 7.92)"
        );
    }
}

#[test]
fn rotation_keeps_partners_together() {
    for (teams, points, games) in
        [(&[0, 0, 2, 2], [2, 2, 0, 0], 20), (&[0, 1, 0, 1], [2, 0, 2, 0], 40)]
    {
        let [mut a, mut b, mut c, mut d] = points.map(always);
        let seats: &mut [Seat<Harvest>] = &mut [(0, &mut a), (1, &mut b), (2, &mut c), (3, &mut d)];
        let report = series(teams, 4).rotate(seats, ForAim).unwrap();
        assert_eq!((report.games(), report.wins()), (games, games));
    }
}

/// Refuses to move once it has seen two seats' views in one game.
#[derive(Default)]
struct Honest(Option<usize>);

impl Agent<Harvest> for Honest {
    fn choose(&mut self, game: &Harvest, _: &mut Rng) -> Option<i32> {
        (*self.0.get_or_insert(game.turn) == game.turn).then_some(1)
    }

    fn reset(&mut self) {
        self.0 = None;
    }
}

#[test]
fn no_agent_remembers_a_partners_view() {
    let series = series(&[0, 1, 0, 1], 8);
    assert_eq!(series.run(&mut Honest::default(), Honest::default).unwrap().draws(), 20);
}

#[test]
fn a_game_that_ends_is_played_to_its_end() {
    let report = series(&[0, 1], 30_000).rounds(1).run(&mut always(2), &mut Random).unwrap();
    assert_eq!((report.wins(), report.mean_moves()), (2, 15_000.0));
}

#[test]
fn an_unfinished_game_is_counted_and_enters_no_mean() {
    let endless = series(&[0, 1, 2], usize::MAX).rounds(1).run(&mut Random, &mut Random).unwrap();
    assert_eq!(endless.to_string(), "0 wins, 0 draws, 0 losses, 3 unfinished: no game finished");
    assert!(endless.mean().is_nan() && endless.points().is_none() && endless.moves().is_none());
}

#[test]
fn only_a_game_without_chance_opens_at_random() {
    let moves = |teams, plies, is_dealt| {
        let series = Match::<Harvest>::new(Rules::new(teams, plies).dealt(is_dealt)).rounds(1);
        series.run(&mut always(1), &mut always(1)).unwrap().mean_moves()
    };
    assert_eq!([moves(&[0, 1], 40, true), moves(&[0], 40, false)], [20.0, 40.0]);
    assert_eq!([40, 8, 2].map(|plies| moves(&[0, 1], plies, false)), [18.0, 3.0, 1.0]);
}

#[test]
fn equal_payoffs_claim_no_certainty() {
    for payoff in [0.0, 1.0, -250.0] {
        let report = series(&[0], 2).rotate(&mut [(0, &mut Random)], |_: &Harvest, _| payoff);
        let (low, high) = report.unwrap().confidence_interval().into_inner();
        assert!(high - low > 0.3 && (low..=high).contains(&payoff.into()), "{low} to {high}");
    }
}

#[test]
fn the_result_does_not_depend_on_the_threads() {
    for teams in [&[0][..], &[0, 1, 0, 1], &[0, 1, 2]] {
        let series = series(teams, 12).rounds(200);
        let alone = series.run(&mut Random, &mut always(1)).unwrap();
        for threads in [1, 2, 7, usize::MAX].map(|threads| NonZeroUsize::new(threads).unwrap()) {
            assert_eq!(
                series.clone().threads(threads).run(|| Random, || always(1)).unwrap(),
                alone
            );
        }
    }
}
