//! The `arena` example.

use crate::run_example::{Run, run_example};

fn arena(flags: &str, input: &str) -> Run {
    run_example("arena", &flags.split(' ').collect::<Vec<_>>(), input)
}

/// The number on the last line, between these words.
fn result(flags: &str, before: &str, after: &str) -> f64 {
    let run = arena(&format!("{flags} --seed 1"), "");
    assert_eq!((run.status, &*run.stderr), (0, ""), "{flags}");
    let last = run.stdout.lines().last().unwrap();
    last.strip_prefix(before)
        .and_then(|rest| rest.strip_suffix(after))
        .expect(last)
        .parse()
        .unwrap()
}

#[test]
fn the_searches_beat_random_play_at_every_game() {
    for game in ["newton", "connect-four", "othello", "hex", "pig"] {
        assert!(
            result(&format!("{game} mcts,nodes=150 random --games 6"), "score ", "%") > 80.0,
            "{game}"
        );
    }
    assert!(result("connect-four random engine,strength=6 --games 6", "score ", "%") < 20.0);
    assert!(
        result("othello mcts,nodes=60,payoff=points random --points --games 4", "score ", "%")
            > 65.0
    );
    assert!(result("whist mcts,nodes=100 random --games 16", "score ", "%") > 28.0);
    assert!(result("pig hold20 random random random --games 40", "score ", "%") > 80.0);
    assert!((4.5..6.5).contains(&result("bulls mcts,nodes=20 --games 20", "mean ", " guesses")));
}

#[test]
fn a_seed_repeats_a_match_on_any_number_of_threads() {
    let play = |threads| {
        arena(
            &format!("pig mcts,nodes=9 random hold20 --games 10 --seed 3 --threads {threads}"),
            "",
        )
    };
    assert!(play(1).stdout.starts_with("games: 12; "));
    assert_eq!(play(1), play(3));
}

#[test]
fn games_that_were_left_unfinished_give_no_mean() {
    let run = arena("bulls random --slots 10 --range 16 --games 1 --seed 1", "");
    assert_eq!((run.status, &*run.stdout), (0, "unfinished: 1 of 1 games\n"));
}

#[test]
fn any_number_of_threads_gives_an_answer() {
    let most = usize::MAX;
    let players = format!("mcts,nodes=9,threads={most} engine,nodes=9,threads={most}");
    result(&format!("connect4 {players} --games 2 --threads {most}"), "score ", "%");
}

#[test]
fn it_advises_on_each_line() {
    let advice = |flags, input| arena(&format!("{flags} --advise --seed 1"), input).stdout;
    assert_eq!(advice("newton mcts", "1 3 1 4 1 4 1\n"), "1\n");
    assert_eq!(
        advice("connect-four engine,depth=2", "\u{feff}121212 18\r\n3 4 3 4 3\r\n"),
        "1\n3\n"
    );
    assert_eq!(advice("pig mcts,nodes=2000", "10 10 2\n10, 10, 70\n"), "roll\nhold\n");
    assert_eq!(advice("hex mcts,nodes=0", "a1 g1 A2 g2 a3 g3 a4 g4 a5 g5 a6 g6\n"), "a7\n");
    let blanks = arena("pig hold20 --advise", "\n0 0 25\n \n\n");
    assert_eq!((blanks.status, &*blanks.stdout), (0, "hold\n"));

    let run = arena("pig hold20 --advise", "100 0 0\n1 2\n0 0 25\n");
    assert_eq!((run.status, &*run.stdout), (1, "error\nerror\nhold\n"));
    assert!(run.stderr.starts_with("line 1: a position is two scores below 100"));
}

#[test]
fn people_can_play_any_game() {
    let run = arena("connect-four human human", "1\n2\n9\nhelp\n1\n2\n1\n2\n1\n");
    assert!(run.stdout.contains("*** Sorry, the columns are 1 to 7."));
    assert!(run.stdout.ends_with("*** X wins. ***\nscore 100.0%\n"), "{}", run.stdout);

    for (game, mv) in [("newton", "r1"), ("othello", "d3"), ("hex", "D4"), ("pig", "h")] {
        let run = arena(&format!("{game} human random --seed 1"), &format!("{mv}\nq\n"));
        assert!(
            run.status == 0 && run.stdout.contains(" plays ") && !run.stdout.contains("Sorry"),
            "{run:?}"
        );
    }
    assert!(arena("bulls human", "1234\n").stdout.contains("Bulls: "));
    assert_eq!(arena("whist greedy human", "").stdout.matches("Your hand:").count(), 1);
}

#[test]
fn a_bad_player_is_refused_with_the_cause() {
    for (flags, cause) in [
        ("newton mcts", "takes 2 of PLAYER, not 1"),
        ("newton mcts,nodes=many random", "nodes=many: invalid digit"),
        ("newton mcts,time=-1 random", "time=-1"),
        ("newton mcts,strength=11 random", "from 1 to 10"),
        ("newton mcts,strength=1,nodes=1 random", "one or the other"),
        ("newton mcts,speed=1 random", "no such setting"),
        ("newton random,nodes=1 random", "only mcts, engine and learnt"),
        ("newton mcts,payoff=points random", "counts no points"),
        ("newton mcts random --points", "only othello and whist"),
        ("othello mcts random --rows 5", "only newton"),
        ("pig mcts random --range 5", "only bulls"),
        ("hex human random --opening 2", "no --opening"),
        ("newton hold20 random", "players are human, random, mcts and engine"),
        ("pig engine random", "board games"),
        ("pig random random random random random", "2 to 4"),
        ("whist mcts --advise", "no positions"),
        ("bulls mcts --slots 11", "1 to 10 slots"),
        ("hex random random --games 0", "--games"),
    ] {
        let run = arena(flags, "");
        assert!(run.status == 2 && run.stderr.contains(cause), "{flags}: {run:?}");
    }
}
