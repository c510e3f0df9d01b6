//! The engine over a whole game: it finishes its wins, and does not shuffle.

use std::collections::HashSet;

use threeply::agent::{Agent, Match, Random};
use threeply::newton::{Heuristic, Move, Rules};
use threeply::search::{
    Engine, Estimate, Evaluator, Level, Limits, Score, Slot, Strength, ThreePly,
};
use threeply::{Adversarial, Game, Newton, Outcome, Rng, Side, Status};

use crate::plain::{after, newton};

type NewtonEngine = Engine<Newton, Heuristic, Vec<Slot>>;

fn engine(slots: usize) -> NewtonEngine {
    Engine::with_table(Heuristic, vec![Slot::EMPTY; slots])
}

/// A hundred wins each of 5, 7 and 9 plies, from the ends of different games.
fn forced_wins() -> Vec<(Newton, u16)> {
    let (mut judge, mut rng) = (engine(1 << 16), Rng::new(1));
    let mut attempt = |plies: u16| {
        let mut games = vec![Newton::default()];
        while !games.last()?.status().is_over() && games.len() < 50 {
            let game = games.last()?;
            let mv = match games.len() {
                ..=8 => Newton::random_move(game, &mut rng)?,
                _ => ThreePly::new(Heuristic).choose(game, &mut rng)?.best_move(),
            };
            games.push(after(game, mv));
        }
        let game = *games.iter().nth_back(plies.into())?;
        let report = judge.analyze(&game, Limits::new().depth(plies as u8), |_| {})?;
        (report.score() == Score::Win(plies)).then_some((game, plies))
    };
    let find = |plies| std::iter::repeat_with(|| attempt(plies)).flatten().next().unwrap();
    [5, 7, 9].repeat(100).into_iter().map(find).collect()
}

/// Plays out a win against the longest defence. The first move has the depth to announce it.
fn finish(
    attacker: &mut NewtonEngine,
    defender: &mut NewtonEngine,
    win: (Newton, u16),
    later: Limits,
) {
    let (mut game, plies) = win;
    let (winner, mut rng) = (game.status().turn().unwrap(), Rng::new(0));
    for left in (1..=plies).rev() {
        let report = if game.status() != Status::Turn(winner) {
            let defence = defender.analyze(&game, Limits::new().depth(9), |_| {}).unwrap();
            assert_eq!(defence.score(), Score::Loss(left), "{game}");
            defence
        } else if left == plies {
            let announcement = attacker.choose(&game, Limits::new().depth(9), &mut rng).unwrap();
            assert_eq!(announcement.score(), Score::Win(plies), "{game}");
            announcement
        } else {
            attacker.choose(&game, later, &mut rng).unwrap()
        };
        game = after(&game, report.best_move());
    }
    assert_eq!(game.status(), Status::Over(Outcome::Win(winner)), "from {}", win.0);
}

#[test]
fn one_engine_finishes_300_forced_wins_on_time() {
    let (wins, mut defender) = (forced_wins(), engine(1 << 16));
    let (mut roomy, mut cramped, mut hurried) = (engine(1 << 16), engine(64), engine(1 << 18));
    for (number, win) in wins.into_iter().enumerate() {
        // With the depth to see the win, any table will do.
        finish(&mut roomy, &mut defender, win, Limits::new().depth(9));
        finish(&mut cramped, &mut defender, win, Limits::new().depth(9));
        // With less, it takes a table that has room to keep the proof.
        hurried.clear();
        let hurry = [Limits::new().depth(2), Limits::new().nodes(0)][number % 2];
        finish(&mut hurried, &mut defender, win, hurry);
    }
}

#[test]
fn an_engine_that_is_ahead_does_not_shuffle() {
    // X is always ahead, and most of all on this very board, so passing looks best every time.
    let start = newton("1 2");
    let passed = after(&start, "r5".parse().unwrap());
    let lead = |game: &Newton| if *game == passed { 50 } else { 10 };
    let sign = |game: &Newton| if game.status() == start.status() { 1 } else { -1 };
    let evaluator = |game: &Newton| Estimate::new(sign(game) * lead(game));
    let (mut ahead, limits) = (Engine::with_table(evaluator, []), Limits::new().depth(1));
    let choice = ahead.choose(&start, limits, &mut Rng::new(0)).unwrap();
    assert_ne!(after(&start, choice.best_move()), passed);
    // Analysis knows of no repetition.
    let analysis = ahead.analyze(&start, limits, |_| {}).unwrap();
    assert_eq!(analysis.score(), Score::Estimate(Estimate::new(50)));

    // Behind, it is glad to repeat.
    let evaluator = |game: &Newton| Estimate::new(sign(game) * (lead(game) - 100));
    let mut behind = Engine::with_table(evaluator, []);
    for _ in 0..3 {
        let report = behind.choose(&start, limits, &mut Rng::new(0)).unwrap();
        assert_eq!(after(&start, report.best_move()), passed);
    }
}

/// X is a little ahead, and more so when it has just turned the first column, whose two pieces come
/// back after two turns. O only passes.
#[test]
fn nor_does_it_go_round_a_longer_cycle() {
    let start = newton("1 1");
    let evaluator = |game: &Newton| {
        let is_pass = game.pieces(Side::X) == start.pieces(Side::X);
        let lead = if game.pieces(Side::X).len() > 1 { 10 } else { 50 - 5 * i32::from(is_pass) };
        Estimate::new(-lead)
    };
    let (mut engine, mut game) =
        (Engine::with_table(&evaluator as &dyn Evaluator<_>, Vec::new()), start);
    let mut seen = HashSet::new();
    while game.pieces(Side::X).len() == 1 {
        assert!(seen.insert(game), "{game}");
        let report = engine.choose(&game, Limits::new().depth(1), &mut Rng::new(0)).unwrap();
        game = after(&after(&game, report.best_move()), "r5".parse().unwrap());
    }
}

#[test]
fn asking_commits_nothing_and_an_undo_leaves_nothing_stale() {
    let (mut engine, mut rng, limits) = (engine(0), Rng::new(1), Limits::new().depth(3));
    let (mut game, mut answers) = (Newton::default(), Vec::new());
    while answers.len() < 30 {
        let Some(first) = engine.choose(&game, limits, &mut rng) else { break };
        let again = engine.choose(&game, limits, &mut rng).unwrap();
        assert_eq!((again.best_move(), again.score()), (first.best_move(), first.score()));
        answers.push((game, first.score()));
        game = after(&game, first.best_move());
    }
    for (game, score) in answers.into_iter().rev().step_by(3) {
        assert_eq!(engine.choose(&game, limits, &mut rng).unwrap().score(), score, "{game}");
    }
}

#[test]
fn nothing_learnt_under_other_rules_is_used() {
    let (mut kept, limits) = (engine(4096), Limits::new().depth(5));
    for rows in [8, 1, 5, 2] {
        let game = Newton::from_moves(Rules::new(rows).unwrap(), "1 2").unwrap();
        let score = |engine: &mut NewtonEngine| {
            engine.choose(&game, limits, &mut Rng::new(1)).unwrap().score()
        };
        assert_eq!(score(&mut kept), score(&mut engine(4096)));
    }
}

/// The first replies to the same moves.
fn replies(mut choose: impl FnMut(&Newton) -> Move) -> Vec<Move> {
    let mut game = Newton::default();
    let reply = |mv: &str| {
        game.play(mv.parse().unwrap()).unwrap();
        Some(choose(&game)).inspect(|&reply| game = after(&game, reply)).unwrap()
    };
    ["3", "2", "4", "3"].map(reply).into()
}

#[test]
fn strong_players_vary_from_seed_to_seed() {
    for strength in Strength::all().take(9) {
        let line = |seed| {
            let (mut player, mut rng) = (engine(4096).at_strength(strength), Rng::new(seed));
            replies(|game| player.choose(game, &mut rng).unwrap())
        };
        let lines: HashSet<_> = (0..8).map(line).collect();
        assert!(lines.len() >= 3, "strength {strength}: {lines:?}");
    }
}

#[test]
fn thinking_at_a_strength_plays_as_its_agent_does() {
    for (seed, strength) in (0..).zip(Strength::all().take(7)) {
        let (mut player, mut rng) = (engine(4096).at_strength(strength), Rng::new(seed));
        let whole = replies(|game| player.choose(game, &mut rng).unwrap());
        let (mut engine, mut rng) = (engine(4096), Rng::new(seed));
        let thought = replies(|game| {
            let mut thinking = engine.think_at(game, strength, &mut rng).unwrap();
            thinking.advance(&mut engine, Limits::new());
            assert!(thinking.is_finished());
            thinking.finish(&mut engine).best_move()
        });
        // Only the agent searches before a random move, so later tables may differ.
        assert_eq!(thought[0], whole[0]);
        assert!(strength.get() < 7 || thought == whole);
    }
}

#[test]
fn an_opponent_who_only_rotates_is_beaten() {
    let mut rotator = |game: &Newton, rng: &mut Rng| {
        rng.choose(game.legal_moves().filter(|mv| matches!(mv, Move::Rotate(_))))
    };
    let mut player = engine(4096).into_agent(Limits::new().depth(4));
    let terms = Match::new(Rules::default()).rounds(10).ply_limit(40);
    assert_eq!(terms.run(&mut player, &mut rotator).unwrap().wins(), 20);
}

#[test]
fn the_seed_varies_equal_moves() {
    let pick = |seed| {
        let mut engine = Engine::with_table(|_: &Newton| Estimate::new(0), []);
        let report = engine.choose(&Newton::default(), Limits::new().depth(2), &mut Rng::new(seed));
        report.unwrap().best_move()
    };
    assert_eq!((0..60).map(pick).collect::<HashSet<_>>().len(), 6);
}

#[test]
fn each_level_beats_the_one_below() {
    let level = |level: Level| level.agent(engine(1 << 16));
    let score = |rounds, first: &mut dyn Agent<Newton>, second: &mut dyn Agent<Newton>| {
        Match::new(Rules::default())
            .rounds(rounds)
            .opening_plies(2)
            .ply_limit(60)
            .run(first, second)
            .unwrap()
            .score()
    };
    assert!(score(25, &mut level(Level::Easy), &mut Random) > 0.75);
    assert!(score(25, &mut level(Level::Normal), &mut level(Level::Easy)) > 0.75);
    assert!(score(1, &mut level(Level::Hard), &mut level(Level::Normal)) > 0.5);
}

#[test]
fn levels_parse_and_display() {
    for level in [Level::Easy, Level::Normal, Level::Hard] {
        assert_eq!(format!(" {} ", level.to_string().to_uppercase()).parse(), Ok(level));
    }
    let error = "expert".parse::<Level>().unwrap_err();
    assert_eq!(error.to_string(), "the levels are easy, normal and hard");
}

#[test]
fn strengths_parse_and_display() {
    let numbers: Vec<_> = Strength::all().map(Strength::get).collect();
    assert_eq!(numbers, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    for strength in Strength::all() {
        assert_eq!(format!(" {strength}\r\n").parse(), Ok(strength));
    }
    for text in ["0", "11", "-1", "2.5", "256", "hard", ""] {
        let error = text.parse::<Strength>().unwrap_err();
        assert_eq!(error.to_string(), "a strength is a whole number from 1 to 10");
    }
}

#[test]
fn every_strength_takes_a_win_in_one_and_only_the_weak_overlook_a_threat() {
    let (can_win, must_block) = (newton("1 3 1 4 1 4 1 2"), newton("1 3 1 4 1 4 1"));
    let misses = |strength, game: &Newton| {
        let (mut player, mut rng) = (engine(64).at_strength(strength), Rng::new(1));
        (0..30).filter(|_| player.choose(game, &mut rng) != "1".parse().ok()).count()
    };
    assert!(Strength::all().all(|strength| misses(strength, &can_win) == 0));
    assert!(misses(Strength::MIN, &must_block) > 10);
    assert_eq!(misses(Strength::new(7).unwrap(), &must_block), 0);
}
