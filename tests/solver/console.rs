//! The `newton_solve` example.

use std::fs;
use std::io::{BufRead, BufReader, Write};

use crate::WIN_IN_17;
use crate::common::cases;
use crate::run_example::{Run, example, run_example};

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
    for flags in [["--rows", "9"], ["--memory", "0"], ["--nodes", "many"], ["--threads", "0"]] {
        assert_eq!(run_example("newton_solve", &flags, "").status, 2, "{flags:?}");
    }
}

#[test]
fn a_proof_file_that_cannot_or_must_not_be_written_is_refused_before_any_work() {
    let folder = tempfile::tempdir().unwrap();
    let name = |file| folder.path().join(file).to_str().unwrap().to_owned();
    fs::write(name("notes"), "notes").unwrap();
    // The empty board would take minutes.
    for file in ["missing/proof", "", "notes", "work"] {
        let run = solve(&["--proof", &name(file), "--resume", &name("work")], "\n");
        assert_eq!(
            (run.status, run.stderr.starts_with("error: cannot write")),
            (1, true),
            "{file}"
        );
    }
    assert_eq!(solve(&["--resume", &name("missing/work")], "\n").status, 1);
    assert_eq!(fs::read_to_string(name("notes")).unwrap(), "notes");
}

#[test]
fn finished_proofs_outlive_a_run_that_is_killed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("proof");
    let flags = ["--memory", "16", "--rows", "5", "--threads", "2", "--proof"];
    let mut child = example("newton_solve").args(flags).arg(&path).spawn().unwrap();
    write!(child.stdin.as_mut().unwrap(), "{WIN_IN_17}\n1 1 2 2 3 3 4 4\n").unwrap();
    assert_eq!(BufReader::new(child.stdout.as_mut().unwrap()).lines().take(2).count(), 2);
    child.kill().unwrap();
    child.wait().unwrap();
    let run = solve(&["--check", path.to_str().unwrap()], "");
    assert_eq!((run.status, run.stdout.lines().count()), (0, 2), "{}", run.stderr);
}

#[test]
fn a_check_whose_output_is_closed_still_finds_a_later_flaw() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("proof");
    // More lines than a pipe holds, so that some are written after it has closed.
    let sound = "threeply proof 1 X 13 0\nOOOO./XXXX. X\n".repeat(5000);
    for (last, status) in [("X", 0), ("O", 1)] {
        fs::write(&path, format!("{sound}threeply proof 1 {last} 13 0\nOOOO./XXXX. X\n")).unwrap();
        let mut child = example("newton_solve").arg("--check").arg(&path).spawn().unwrap();
        drop(child.stdout.take());
        assert_eq!(child.wait().unwrap().code(), Some(status));
    }
}

#[test]
fn every_known_line_on_four_rows_is_decided() {
    let cases = cases::read("newton-exact.tsv");
    let cases = cases.iter().filter(|case| &case["rows"] == "4");
    let (input, results): (String, Vec<_>) =
        cases.map(|case| (format!("{}\n", &case["moves"]), &case["result"])).unzip();
    let run = solve(&["--rows", "4"], &input);
    let verdicts: Vec<_> = run.stdout.lines().filter_map(|line| line.split('\t').next()).collect();
    assert_eq!((verdicts.len(), verdicts), (201, results));
}

#[test]
fn a_drawn_ending_on_a_higher_board_is_settled() {
    let ending = "r1 5 2 5 3 r2 4 r5 r1 r1 2 r5 3 5 r3 1 5 2 r5 1 r1 4 2 5 1 1 3 4 2 4";
    let flags = ["--rows", "5", "--memory", "128", "--nodes", "1500000"];
    let run = run_example("newton_solve", &flags, ending);
    assert!(run.stdout.starts_with("draw\t"), "{}", run.stdout);
}
