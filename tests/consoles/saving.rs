use std::fs;
use std::io::Write;

use tempfile::{TempDir, tempdir};

use crate::dialogue;
use crate::every_console::wait_for;
use crate::newton::{game, prompt};
use crate::run_example::{example, run_example};

pub const NEWTON: &str = include_str!("../fixtures/newton-v1.txt");
const VS_AI: &str = include_str!("../fixtures/newton-vs-ai-v1.txt");
const BULLS: &str = include_str!("../fixtures/bulls-and-cows-v1.txt");
const ADVERSARY: &str = include_str!("../fixtures/adversary-v1.txt");

/// A path in a folder that lasts as long as the first value.
pub fn scratch() -> (TempDir, String) {
    let folder = tempdir().unwrap();
    let path = folder.path().join("game.txt").to_str().unwrap().to_owned();
    (folder, path)
}

pub fn text_of(path: &str) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn the_consoles_write_the_frozen_records_and_nothing_else() {
    let (folder, path) = scratch();
    dialogue("newton", &["--save", &path, "--moves", "3 2"], "2\nr2\nr2\n9\n2\n4\nu\n");
    assert_eq!(text_of(&path), NEWTON);
    dialogue("bulls", &["--save", &path, "--secret", "3675"], "0\n3321\nh\n12\n2314\n");
    assert_eq!(text_of(&path), BULLS);
    dialogue("bulls", &["--save", &path, "--adversary"], "0\n0123\n4567\n");
    assert_eq!(text_of(&path), ADVERSARY);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_kill_loses_nothing() {
    let (_folder, path) = scratch();
    let mut child = example("newton_vs_ai").args(["--save", &path]).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(b"3\n").unwrap();
    wait_for(&mut child, &prompt(3));
    child.kill().unwrap();
    child.wait().unwrap();
    let resumed = game("newton_vs_ai", &["--load", &path], "x");
    assert!(resumed.ends_with(&prompt(3)) && !resumed.contains("plays"), "{resumed}");
}

#[test]
fn one_file_can_be_loaded_and_saved() {
    let (_folder, path) = scratch();
    fs::write(&path, NEWTON).unwrap();
    dialogue("newton", &["--load", &path], "5\n");
    assert_eq!(text_of(&path), NEWTON);
    dialogue("newton", &["--load", &path, "--save", &path], "5\n");
    assert_eq!(text_of(&path), format!("{NEWTON}5\n"));
}

#[test]
fn an_old_record_survives_until_the_first_move() {
    let (_folder, path) = scratch();
    dialogue("newton", &["--save", &path, "--rows", "5"], "x");
    assert!(text_of(&path).ends_with("start: rows 5\nmoves:\n"));
    fs::write(&path, NEWTON).unwrap();
    dialogue("newton", &["--save", &path], "x");
    assert_eq!(text_of(&path), NEWTON);
}

#[test]
fn bulls_shows_the_guesses_so_far_and_goes_on() {
    let (_folder, path) = scratch();
    fs::write(&path, BULLS).unwrap();
    let flags = ["--load", &path, "--save", &path];
    let so_far = "Need help (0/1)? Guess #1: 3 3 2 1\nBulls: 1, cows: 0\n\
                  Guess #2: 2 3 1 4\nBulls: 0, cows: 1\n";
    let ending = "Bulls: 4, cows: 0\nCongratulations!\nPlay again (0/1)? ";
    assert_eq!(dialogue("bulls", &flags, "0\n3675\n0"), format!("{so_far}Guess #3? {ending}"));
    assert_eq!(dialogue("bulls", &flags, "0\n0"), format!("{so_far}Guess #3: 3 6 7 5\n{ending}"));
}

#[test]
fn the_record_says_whether_the_code_maker_is_the_adversary() {
    let (_folder, path) = scratch();
    fs::write(&path, ADVERSARY).unwrap();
    let live = dialogue("bulls", &["--adversary"], "0\n0123\n4567\n-1\n0");
    let (_, ending) = live.split_once("Guess #3? ").unwrap();
    assert!(dialogue("bulls", &["--load", &path], "0\n-1\n0").ends_with(ending));
    assert!(dialogue("bulls", &["--load", &path, "--adversary"], "0\n-1\n0").ends_with(ending));
    assert_eq!(run_example("bulls", &["--load", &path, "--debug"], "").status, 2);
    fs::write(&path, BULLS).unwrap();
    assert_eq!(run_example("bulls", &["--load", &path, "--adversary"], "").status, 1);
}

#[test]
fn records_from_windows_editors_load() {
    let (_folder, path) = scratch();
    let text = format!("\u{feff}{}", NEWTON.trim_end().replace('\n', "\r\n"));
    let encodings = [
        text.clone().into_bytes(),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        [b"# caf\xe9\r\n", NEWTON.as_bytes()].concat(),
    ];
    let expected = dialogue("newton", &["--moves", "3 2 2 r2 r2 2"], "");
    for bytes in encodings {
        fs::write(&path, bytes).unwrap();
        assert_eq!(dialogue("newton", &["--load", &path], ""), expected);
    }
}

#[test]
fn a_file_that_fails_to_load_is_left_untouched() {
    let (_folder, path) = scratch();
    let cases = [
        ("newton", format!("{NEWTON}7\n"), "line 11: move 7: the columns are 1 to 5"),
        ("newton_vs_ai", BULLS.into(), "line 2: the record is of \"bulls-and-cows\""),
        ("bulls", NEWTON.into(), "line 2: the record is of \"newton\", not \"bulls-and-cows\""),
        ("bulls", format!("{ADVERSARY}123"), "line 7: move 3 (1 2 3): a code has 4 values, not 3"),
        ("newton", "#".repeat(33 << 20), "a record holds at most 32 MiB"),
    ];
    for (name, text, cause) in cases {
        fs::write(&path, &text).unwrap();
        let run = run_example(name, &["--load", &path, "--save", &path], "0\n1\n");
        assert_eq!((run.status, run.stdout.as_str()), (1, ""));
        assert!(run.stderr.contains(&format!("cannot load {path}: {cause}")), "{}", run.stderr);
        assert!(text_of(&path) == text);
    }
    assert_eq!(run_example("newton", &["--load", &format!("{path}.missing")], "").status, 1);
}

#[test]
fn a_failed_save_is_reported_and_play_goes_on() {
    let (folder, path) = scratch();
    fs::write(&path, NEWTON).unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    for target in [&path, &format!("{path}.missing/game"), folder.path().to_str().unwrap()] {
        let run = run_example("newton", &["--save", target], "1\n2\n");
        assert_eq!((run.status, run.stdout), (0, dialogue("newton", &[], "1\n2\n")));
        assert!(run.stderr.starts_with(&format!("warning: cannot save {target}: ")));
    }
    assert_eq!(text_of(&path), NEWTON);
}

#[test]
fn a_save_keeps_the_computers_side_and_skill() {
    let (_folder, path) = scratch();
    let play = |flags: &str, more: &[&str], input| {
        game("newton_vs_ai", &[&Vec::from_iter(flags.split_whitespace()), more].concat(), input)
    };
    play("--computer-first --level HARD --moves 3", &["--save", &path], "x");
    assert_eq!(text_of(&path), VS_AI);
    assert_eq!(
        dialogue("newton", &["--load", &path], ""),
        dialogue("newton", &["--moves", "3"], "")
    );

    let input = "r1\n1\n5\nr5\n2\n";
    let mut games = Vec::new();
    for skill in ["--level easy", "", "--strength 2", "--depth 1 --time 60000"] {
        let flags = format!("--computer-first --moves 3 --seed 1 {skill}");
        play(&flags, &["--save", &path], "x");
        games.push(play("--seed 1", &["--load", &path], input));
        assert_eq!(games.last(), Some(&play(&flags, &[], input)), "{skill}");
    }
    assert!(games[1..].iter().all(|game| *game != games[0]));
}

#[test]
fn flags_override_a_save_and_are_saved_in_turn() {
    let (_folder, path) = scratch();
    for (flags, saved) in [
        (&[][..], "--computer-first --level hard"),
        (&["--depth", "2"], "--computer-first --depth 2"),
        (&["--computer-second", "--strength", "1"], "--computer-second --strength 1"),
    ] {
        fs::write(&path, VS_AI.to_uppercase().replace('\n', " \r")).unwrap();
        let output =
            game("newton_vs_ai", &[flags, &["--load", &path, "--save", &path]].concat(), "");
        assert_eq!(output.contains("2. O plays"), flags.contains(&"--computer-second"));
        assert_eq!(text_of(&path).lines().nth(1), Some(&*format!("# newton_vs_ai 1: {saved}")));
    }
}

#[test]
fn a_saved_opponent_that_cannot_be_read_is_named() {
    let (_folder, path) = scratch();
    for (from, to, cause) in [
        ("hard", "best", "line has \"best\", but a level is"),
        ("--level", "--save", "line has \"--save\", which is not"),
        ("ai 1", "ai 2", "line is from a later release"),
    ] {
        fs::write(&path, VS_AI.replace(from, to)).unwrap();
        let run = run_example("newton_vs_ai", &["--load", &path], "");
        assert_eq!((run.status, run.stderr.contains(cause)), (1, true), "{}", run.stderr);
    }
}

#[test]
fn a_saved_perfect_level_that_cannot_be_played_says_what_to_do() {
    let (_folder, path) = scratch();
    fs::write(&path, VS_AI.replace("first --level hard", "second --level perfect")).unwrap();
    let run = run_example("newton_vs_ai", &["--load", &path], "");
    assert_eq!(run.status, 1);
    assert!(run.stderr.contains("the game was saved at the perfect level"), "{}", run.stderr);
    assert!(run.stderr.contains("add `--level hard`"), "{}", run.stderr);
    assert!(game("newton_vs_ai", &["--load", &path, "--level", "hard"], "").contains("2. O plays"));
}
