//! Every command of the workbench, on every game that it applies to.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

const BOARD_GAMES: [&str; 3] = ["breakthrough", "kalah", "ultimate"];
const OTHERS: [&str; 7] = ["backgammon", "twenty48", "liars_dice", "hearts", "whist", "goofspiel", "piles"];

/// The output of a run that must end well.
#[track_caller]
fn workbench(folder: &Path, flags: &str, input: &str) -> String {
    fs::write(folder.join("input"), input).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_workbench"));
    command
        .current_dir(folder)
        .args(flags.split(' '))
        .stdin(Stdio::from(fs::File::open(folder.join("input")).unwrap()));
    let run = command.output().unwrap();
    let (stdout, stderr) = (String::from_utf8(run.stdout).unwrap(), String::from_utf8(run.stderr).unwrap());
    assert!(run.status.success() && stderr.is_empty(), "{flags}\n{stdout}\n{stderr}");
    stdout
}

/// The number of players, from the first view.
fn seats(opening: &str) -> usize {
    if opening.contains("Score:") {
        1
    } else if opening.contains("The trick:") {
        4
    } else {
        2
    }
}

fn for_every_game(test: impl Fn(&dyn Fn(&str, &str) -> String, &Path)) {
    for game in BOARD_GAMES.into_iter().chain(OTHERS) {
        let folder = tempfile::tempdir().unwrap();
        test(&|flags, input| workbench(folder.path(), &format!("{game} {flags}"), input), folder.path());
    }
}

#[test]
fn a_person_plays_a_listed_move_and_goes_on_from_the_save() {
    for_every_game(|run, folder| {
        let opening = run("play --seed 1", "");
        let listed = opening.lines().find_map(|line| line.strip_prefix("Moves: ")).expect(&opening);
        let mv = listed.split(", ").next().unwrap();
        let players = format!("human{}", " random".repeat(seats(&opening) - 1));
        let played = run(&format!("play {players} --seed 1 --save game"), &format!("{}\n", mv.to_uppercase()));
        assert!(!played.contains("Sorry"), "{played}");
        assert!(fs::read_to_string(folder.join("game")).unwrap().contains(&format!("\n1. {mv}\n")));
        let resumed = run("play --load game", "");
        assert!(played.ends_with(resumed.split_once('\n').unwrap().1), "{played}\n{resumed}");
    });
}

#[test]
fn a_saved_game_is_reviewed() {
    for_every_game(|run, folder| {
        let seats = seats(&run("play --seed 1", ""));
        assert!(run(&format!("play{} --seed 1 --save game", " random".repeat(seats)), "").contains("\n*** "));
        assert!(run("review game --simulations 20 --seconds 0.5 --report page", "").contains(" found."));
        assert!(fs::read_to_string(folder.join("page")).unwrap().ends_with("</html>\n"));
    });
}

#[test]
fn the_rules_pass_the_check() {
    for_every_game(|run, _| assert!(run("check --games 2", "").contains("No law is broken in 2 random games.")));
}

#[test]
fn three_players_are_rated() {
    for_every_game(|run, _| {
        let table = run("match random mcts,nodes=2 random --games 1 --seed 1 --threads 2", "");
        assert_eq!(table.lines().filter(|line| line.starts_with("  ") && line.contains(" to ")).count(), 3, "{table}");
    });
}

#[test]
fn the_balance_is_measured() {
    for_every_game(|run, folder| {
        let summary = run("balance --games 2 --simulations 2 --seed 1 --report page", "");
        assert!(summary.contains("Results by seat") && summary.contains("Beats random play"), "{summary}");
        assert!(fs::read_to_string(folder.join("page")).unwrap().contains("<svg"));
    });
}

#[test]
fn a_described_game_learns_and_plays_with_its_model() {
    for game in BOARD_GAMES.into_iter().chain(["backgammon", "twenty48", "hearts", "whist", "piles"]) {
        let folder = tempfile::tempdir().unwrap();
        let run = |flags: &str| workbench(folder.path(), &format!("{game} {flags}"), "");
        assert!(run("learn --model m --games 1").contains("Saved m: 1 games"));
        let output = run("match mcts,nodes=2,model=m learnt,nodes=2,model=m --games 2");
        assert!(output.contains("learnt,nodes=2,model=m"), "{output}");
    }
}

#[test]
fn a_stronger_model_replaces_the_saved_one() {
    let folder = tempfile::tempdir().unwrap();
    workbench(folder.path(), "kalah learn --model m --games 1", "");
    let untrained = fs::read(folder.path().join("m")).unwrap();
    let output = workbench(folder.path(), "kalah learn --model m --games 3000", "");
    assert!(fs::read(folder.path().join("m")).unwrap() != untrained, "{output}");
}

#[test]
fn the_end_of_a_board_game_is_solved() {
    for game in BOARD_GAMES {
        let folder = tempfile::tempdir().unwrap();
        let run = |flags: &str| workbench(folder.path(), &format!("{game} {flags}"), "");
        run("play random random --seed 1 --save game");
        let saved = fs::read_to_string(folder.path().join("game")).unwrap();
        fs::write(folder.path().join("game"), saved.trim_end().rsplit_once('\n').unwrap().0).unwrap();
        assert!(run("solve --load game").starts_with("With best play "));
        assert!(run("solve --seconds 0.2 --memory 4").starts_with("Not solved."));
    }
}

#[test]
fn a_large_game_with_secrets_is_sampled_and_its_strategy_plays() {
    for game in ["liars_dice", "goofspiel"] {
        let folder = tempfile::tempdir().unwrap();
        let run = |flags: &str| workbench(folder.path(), &format!("{game} {flags}"), "");
        let solved = run("solve --seconds 0.5 --strategy s");
        assert!(solved.contains("does not fit") && solved.ends_with("is not known.\n"), "{solved}");
        assert!(run("solve --seconds 0.1 --strategy s").starts_with("The strategy has"));
        assert!(run("match strategy,file=s random --games 2").starts_with("2 games"));
    }
}

#[test]
fn a_face_down_move_is_not_announced_and_an_open_one_is() {
    let folder = tempfile::tempdir().unwrap();
    let bids = workbench(folder.path(), "goofspiel play random human --seed 1", "1\n2\n");
    assert!(bids.matches("X has moved.").count() == 3 && !bids.contains(" plays "), "{bids}");
    for game in ["backgammon", "liars_dice", "hearts", "piles"] {
        let dialogue = workbench(folder.path(), &format!("{game} play random human --seed 1"), "");
        assert!(dialogue.contains(" plays "), "{dialogue}");
    }
    let cards = workbench(folder.path(), "hearts play random human random random", "");
    assert_eq!(cards.matches("Your hand:").count(), 1);
}

/// The deal rests on the seed, through `Rng::pick`, `Rng::shuffle` and `Dice`.
#[test]
fn saved_games_of_version_1_still_open() {
    let (folder, fixtures) =
        (tempfile::tempdir().unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures"));
    for game in ["liars_dice", "hearts", "backgammon"] {
        fs::copy(fixtures.join(format!("{game}-v1.game")), folder.path().join("game")).unwrap();
        assert!(workbench(folder.path(), &format!("{game} play --load game"), "").contains(" wins. ***"));
    }
}
