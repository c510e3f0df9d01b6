//! Learning points, many players, teams and secrets, and playing with what was learnt.

use threeply::learn::{Goal, Model, Trainer};
use threeply::search::{Evaluator, Mcts, Search};
use threeply::{Limits, Rng, Simulate};

use super::rerolls::{Move, PIP, Rerolls, Rules, SOLO, View};

type Trained = Model<Rerolls, Vec<u8>>;

const THREE: Rules = Rules { players: 3, turns: 3, ..SOLO };
const PARTNERS: Rules = Rules { players: 4, turns: 4, has_partners: true, ..SOLO };

fn train(rules: Rules, games: u64) -> Trained {
    Trainer::new(rules).train(Limits::new().nodes(games), |_, _| {}).unwrap()
}

fn openings(rules: Rules) -> impl Iterator<Item = View> {
    (1..=6).flat_map(move |face| [1, 2].map(|rerolls| View::opening(rules, face, rerolls)))
}

fn dealt(view: &View, seed: u64) -> Rerolls {
    Rerolls::imagine(view, &(), &mut Rng::new(seed)).unwrap()
}

fn assert_plays_best(mut search: impl Search<Rerolls>, rules: Rules, nodes: u64) {
    for view in openings(rules) {
        let decision = search.decide(&view, Limits::new().nodes(nodes), &mut Rng::new(1)).unwrap();
        let pips = view.after_reroll().max(view.face as f32);
        assert_eq!(decision.mv, view.best_move(), "{view:?}");
        assert!((decision.value / PIP as f32 - pips).abs() < 0.3, "{view:?}: {decision:?}");
    }
}

#[test]
fn every_search_plays_a_model_of_points_for_its_points() {
    let foreseen = |rules| Rules { is_foreseen: true, ..rules };
    for (rules, games) in [(SOLO, 50_000), (foreseen(SOLO), 200_000)] {
        let model = train(rules, games);
        assert_eq!(model.goal(), Goal::Points);
        assert_plays_best(Mcts::new().evaluator(model.by_ref()), rules, 600);
        let reopened = Model::new(model.as_bytes(), &rules).unwrap();
        assert_plays_best(reopened.into_search(), rules, 2000);
    }
}

#[test]
fn a_forecast_rests_on_its_players_view_alone() {
    let (model, view) = (train(THREE, 30_000), View::opening(THREE, 2, 2));
    let mut game = dealt(&view, 1);
    let mut forecasts = |face| {
        game.faces[1] = face;
        [0, 1].map(|seat| model.forecast(&game, seat).unwrap() / PIP as f32)
    };
    let ([mine, poor], [mine_again, rich]) = (forecasts(1), forecasts(6));
    assert_eq!(mine, mine_again);
    assert!((poor - 4.25).abs() < 0.4 && (rich - 6.0).abs() < 0.4, "{poor} and {rich}");
}

#[test]
fn partners_learn_to_win_together() {
    let model = train(PARTNERS, 10_000);
    assert_eq!(model.goal(), Goal::Winning);
    // The last player trails by four, and its partner's pips count.
    let view = View { turn: 3, pips: [5, 6, 5, 0], ..View::opening(PARTNERS, 5, 1) };
    let mut search = model.clone().into_search();
    let mut decide =
        |view| search.decide(&view, Limits::new().nodes(500), &mut Rng::new(1)).unwrap();
    assert_eq!(decide(view).mv, Move::Keep);
    assert_eq!(decide(View { pips: [6, 6, 6, 0], ..view }).mv, Move::Reroll);

    let ahead = dealt(&View { turn: 2, pips: [6, 2, 0, 0], ..view }, 1);
    let chances = [0, 1, 2].map(|seat| model.forecast(&ahead, seat).unwrap());
    assert!(chances[0] > 0.7 && chances[1] < 0.3 && chances[2] > 0.7, "{chances:?}");
}

#[test]
fn a_game_of_thousands_of_moves_is_played_to_its_end() {
    let (rules, mut positions) = (Rules { turns: 5000, ..SOLO }, 0);
    Trainer::<Rerolls>::new(rules)
        .train(Limits::new().nodes(1), |progress, _| positions = progress.positions())
        .unwrap();
    assert!(positions >= 5000, "{positions}");
}

#[test]
fn a_models_search_keeps_any_limit_and_repeats_for_a_seed() {
    let (mut search, view) = (train(THREE, 10).into_search(), View::opening(THREE, 4, 2));
    for nodes in [0, 1, 2, 13, 3000] {
        let mut decide =
            || search.decide(&view, Limits::new().nodes(nodes), &mut Rng::new(1)).unwrap();
        let decision = decide();
        assert_eq!((decision.nodes, decide()), (nodes, decision));
    }
    let over = View { turn: 3, ..view };
    assert_eq!(search.decide(&over, Limits::new().nodes(9), &mut Rng::new(1)), None);
}

#[test]
fn a_model_of_points_is_continued_in_its_own_unit() {
    let first = train(SOLO, 50_000);
    let second = Trainer::new(SOLO).resume(&first).train(Limits::new().nodes(300), |_, _| {});
    assert_plays_best(second.unwrap().into_search(), SOLO, 2000);
}

#[test]
fn a_stored_model_of_version_2_keeps_its_forecasts() {
    let rules = Rules { is_foreseen: true, ..THREE };
    let bytes = include_bytes!("../../fixtures/rerolls-v2.model").as_slice();
    let (model, game) = (Model::new(bytes, &rules).unwrap(), dealt(&View::opening(rules, 2, 2), 1));
    let forecasts = [0, 1, 2].map(|seat| model.forecast(&game, seat).unwrap());
    assert_eq!(forecasts, [4294.8125, 4271.9375, 5016.8125]);
    assert_plays_best(Mcts::new().evaluator(model), rules, 600);
    assert_plays_best(model.into_search(), rules, 2000);
}
