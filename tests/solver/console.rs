//! The `newton_solve` example.

use std::fs;

use crate::WIN_IN_17;
use crate::run_example::{Run, run_example};

fn solve(flags: &[&str], input: &str) -> Run {
    run_example("newton_solve", &[&["--memory", "16"], flags].concat(), input)
}

#[test]
fn each_line_gets_one_answer() {
    let input = "\u{feff}1 3 1 4 1 4 1 2\r\n\n1 2 1 2 1 2 1 2 1\n1 9\n";
    let run = solve(&["--nodes", "500"], input);
    assert_eq!(run.stdout, "win\t1\t1\nunknown\t-\t500\nover X\nerror\n");
    assert!(run.stderr.starts_with("line 4: move 2: the columns are 1 to 5"), "{}", run.stderr);
    assert_eq!(run.status, 1);
    assert!(solve(&["--rows", "2"], "\n").stdout.starts_with("draw\t"));
}

#[test]
fn a_written_proof_is_valid_until_it_is_damaged() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("proof");
    let name = path.to_str().unwrap();
    let run =
        solve(&["--rows", "5", "--proof", name], &format!("{WIN_IN_17}\n1 1 2 2 3 3 4 4 5\n"));
    assert!(run.stdout.starts_with("win\t"), "{}", run.stdout);
    let run = solve(&["--check", name], "");
    assert_eq!(
        (run.status, run.stdout.starts_with("valid\tX wins\t")),
        (0, true),
        "{}",
        run.stderr
    );

    let mut bytes = fs::read(&path).unwrap();
    *bytes.last_mut().unwrap() = 99;
    fs::write(&path, &bytes).unwrap();
    let run = solve(&["--check", name], "");
    assert_eq!(
        (run.status, run.stderr.trim()),
        (1, "error: proof 1 is invalid: a move is not legal")
    );
}

#[test]
fn a_stopped_run_resumes_and_a_foreign_file_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("work");
    let flags = ["--rows", "5", "--nodes", "300", "--resume", path.to_str().unwrap()];
    let mut answers = (0..50).map(|_| solve(&flags, WIN_IN_17).stdout);
    assert_eq!(answers.next().unwrap(), "unknown\t-\t300\n");
    assert!(answers.any(|answer| answer.starts_with("win\t")));

    fs::write(&path, "notes").unwrap();
    let run = solve(&flags, WIN_IN_17);
    assert_eq!((run.status, run.stdout.as_str()), (1, ""));
    assert_eq!(fs::read_to_string(&path).unwrap(), "notes");
}

#[test]
fn bad_flags_exit_2() {
    for flags in [["--rows", "9"], ["--memory", "0"], ["--nodes", "many"]] {
        assert_eq!(run_example("newton_solve", &flags, "").status, 2, "{flags:?}");
    }
}

#[test]
fn an_unwritable_proof_file_is_reported_before_any_work() {
    let folder = tempfile::tempdir().unwrap();
    let run = solve(&["--proof", folder.path().join("missing/proof").to_str().unwrap()], "\n");
    assert_eq!((run.status, run.stderr.starts_with("error: cannot write")), (1, true));
}
