//! What the compiler tells a newcomer who has left something out.

use std::process::Command;
use std::{env, fs};

/// The errors for a program with an unmet bound, from the newest build of the library that this
/// compiler can read.
fn errors(program: &str) -> String {
    let (folder, this_test) = (tempfile::tempdir().unwrap(), env::current_exe().unwrap());
    let (source, built) = (folder.path().join("main.rs"), this_test.parent().unwrap());
    fs::write(&source, program).unwrap();
    let mut files: Vec<_> = fs::read_dir(built).unwrap().map(Result::unwrap).collect();
    files.retain(|file| {
        let name = file.file_name().to_string_lossy().into_owned();
        name.starts_with("libthreeply-") && name.ends_with(".rlib")
    });
    files.sort_by_key(|file| file.metadata().unwrap().modified().unwrap());
    let mut outputs = files.iter().rev().map(|library| {
        let mut rustc = Command::new(env::var("RUSTC").unwrap_or("rustc".into()));
        rustc.args(["--edition=2024", "--emit=metadata", "--out-dir"]).arg(folder.path());
        rustc.arg("-L").arg(built).arg(format!("--extern=threeply={}", library.path().display()));
        String::from_utf8(rustc.arg(&source).output().unwrap().stderr).unwrap()
    });
    outputs.find(|errors| errors.contains("E0277")).expect("a bound is unmet")
}

#[test]
fn a_dice_game_is_told_to_implement_simulate() {
    let tutorial = include_str!("../../docs/your-own-game.md");
    let pig = tutorial.split("```rust").find(|block| block.contains("struct Pig")).unwrap();
    let rules = pig.split("impl Simulate").next().unwrap();
    let rules = rules.replace("Self::list_moves(table)", "[Move::Roll]");
    let calls = "Mcts::<Pig>::new(); Conformance::<Pig>::new(()).check_simulate();";
    let errors = errors(&format!("{rules} fn main() {{ {calls} }}"));
    let mut headlines = errors.lines().filter(|line| line.starts_with("error"));
    let asks_for_simulate = |line: &str| line.contains("`Pig` must implement `Simulate`");
    assert!(headlines.next().is_some_and(asks_for_simulate), "{errors}");
    assert!(headlines.all(|line| !line.contains("Adversarial")), "{errors}");
}
