//! The `learn` example, as a user runs it.

use std::fs;

use threeply::learn::Model;

use super::NEWTON;
use crate::games::connect_four::ConnectFour;
use crate::run_example::{Run, example, finish};

fn learn(folder: &tempfile::TempDir, flags: &str) -> Run {
    finish(example("learn").current_dir(folder).args(flags.split(' ')), "")
}

#[test]
fn it_saves_a_model_and_a_curve_and_goes_on_from_there() {
    let folder = tempfile::tempdir().unwrap();
    let first = learn(&folder, "connect-four --model m --games 20 --kib 16 --curve c.svg");
    assert!(first.stdout.contains("% against mcts,"), "{first:?}");
    assert!(fs::read_to_string(folder.path().join("c.svg")).unwrap().ends_with("</svg>\n"));

    let second = learn(&folder, "connect-four --model m --games 10 --curve c.svg");
    assert!(second.status == 0 && second.stdout.starts_with("Going on from 20 games."));
    let model = Model::<ConnectFour, _>::new(fs::read(folder.path().join("m")).unwrap(), &());
    let model = model.unwrap();
    let games = if second.stdout.contains("Kept m at 20 games.") { 20 } else { 30 };
    assert!(model.games() == games && model.as_bytes().len() <= 16 << 10);
}

#[test]
fn going_on_briefly_keeps_a_stronger_model() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("m"), NEWTON).unwrap();
    let run = learn(&folder, "newton --model m --games 30");
    assert!(run.status == 0 && run.stdout.contains("Kept m at 300,000 games."), "{run:?}");
    assert!(fs::read(folder.path().join("m")).unwrap() == NEWTON);
}

#[test]
fn a_huge_file_that_begins_like_a_model_is_not_read_to_its_end() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("m"), NEWTON).unwrap();
    // The file is sparse, so it takes no room.
    fs::File::options()
        .write(true)
        .open(folder.path().join("m"))
        .unwrap()
        .set_len(1 << 30)
        .unwrap();
    let run = learn(&folder, "newton --model m");
    assert!(run.status == 1 && run.stderr.contains("larger than any model"), "{run:?}");
}

#[test]
fn it_names_what_is_wrong_and_leaves_files_alone() {
    let folder = tempfile::tempdir().unwrap();
    let files = [("notes", &b"text"[..]), ("newton", NEWTON), ("cut", &NEWTON[..999])];
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    for (flags, status, cause) in [
        ("hex --model notes", 1, "is not a model"),
        ("hex --model new --curve notes", 1, "is not a learning curve"),
        ("hex --model new --curve new", 1, "this run also uses it"),
        ("hex --model newton", 1, "another game"),
        ("newton --model newton --rows 5", 1, "other rules"),
        ("newton --model cut", 1, "damaged"),
        ("newton --model newton --kib 8", 2, "cannot shrink"),
        ("hex --model new --kib 1", 2, "needs at least"),
        ("hex --model new --games 0", 2, "--games"),
        ("hex --model new --rows 5", 2, "only Newton"),
    ] {
        let run = learn(&folder, flags);
        assert!(run.status == status && run.stderr.contains(cause), "{flags}: {run:?}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), files.len());
    assert!(
        files.iter().all(|(name, bytes)| fs::read(folder.path().join(name)).unwrap() == *bytes)
    );
}

#[test]
fn the_arena_plays_with_a_model_of_the_right_game() {
    let arena = |flags: &str| {
        let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");
        finish(example("arena").current_dir(fixtures).args(flags.split(' ')), "")
    };
    for search in ["engine", "mcts"] {
        let run = arena(&format!(
            "newton {search},nodes=300,model=newton-v1.model random --games 4 --seed 1"
        ));
        assert!(run.stdout.ends_with("score 100.0%\n"), "{run:?}");
    }
    let run = arena("hex engine,model=newton-v1.model random");
    assert!(run.status == 2 && run.stderr.contains("another game"), "{run:?}");
}
