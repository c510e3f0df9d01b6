//! The `newton_analyze` program.

use crate::common::cases;
use crate::run_example::{Run, run_example};

fn analyze(flags: &[&str], input: impl AsRef<[u8]>) -> Run {
    run_example("newton_analyze", flags, input)
}

fn table(run: &Run) -> Vec<Vec<&str>> {
    run.stdout.lines().map(|line| line.split('\t').collect()).collect()
}

#[test]
fn every_tactic_is_answered() {
    let cases = cases::read("newton-tactics.tsv");
    let input: String = cases.iter().map(|case| format!("{}\n", &case["moves"])).collect();
    let run = analyze(&["--depth", "9"], input);
    assert_eq!((run.status, run.stderr.as_str(), table(&run).len()), (0, "", cases.len()));
    for (case, fields) in cases.iter().zip(table(&run)) {
        let [best, score, depth, nodes, line] = fields[..] else { panic!("{fields:?}") };
        assert!(case["best"].split([' ', ',']).any(|mv| mv == best));
        assert_eq!(score, format!("{} {}", &case["result"], &case["plies"]));
        assert_eq!(depth, &case["plies"]);
        assert!(nodes.parse::<u64>().unwrap() > 0);
        assert!(line.starts_with(best) && line.split(' ').count() == case.parse::<usize>("plies"));
    }
}

#[test]
fn a_game_has_one_answer_however_it_is_written_and_whatever_came_before() {
    let run = analyze(&["--nodes", "3000"], "\u{feff}3 2 r2\r\n\r\n 3,\t2, R 2\n \n3 2 r2");
    let lines = table(&run);
    assert_eq!((run.status, lines.len()), (0, 5));
    assert!(lines[0] == lines[2] && lines[0] == lines[4] && lines[1] == lines[3]);
    assert!(lines[1][1].parse::<i32>().is_ok() && lines[1][3] == "3000");
}

#[test]
fn bad_lines_are_named_and_the_rest_go_on() {
    let input = b"1 1 1\n1 6\n\xff\n1 1 2 2 3 3 4 4 5\n1 1 2 2 3 3 4 4 5 5\nr1 1 1 2 2 3 3 4 4 5\n";
    let run = analyze(&["--rows", "2", "--depth", "2"], input);
    assert_eq!(
        (run.status, run.stdout.as_str()),
        (1, "error\nerror\nerror\nover X\nerror\nover O\n")
    );
    let causes: Vec<_> = run.stderr.lines().collect();
    assert_eq!(causes[0], "line 1: move 3 (1): column 1 is full");
    assert_eq!(causes[1], "line 2: move 2: the columns are 1 to 5");
    assert!(causes[2].starts_with("line 3: ") && causes[2].contains("UTF-8"));
    assert_eq!(causes[3], "line 5: move 10 (5): the game is over");
}

#[test]
fn a_line_may_hold_one_mebibyte() {
    let longest = "r1  ".repeat(1 << 18);
    let run = analyze(&["--depth", "1"], format!("{longest}\n{longest}1\n\n"));
    let lines = table(&run);
    assert_eq!((run.status, &lines[0], &lines[1][..]), (1, &lines[2], &["error"][..]));
}

#[test]
fn limits_combine_and_zero_still_moves() {
    for flag in ["--depth", "--nodes", "--time"] {
        assert_eq!(table(&analyze(&[flag, "0"], "\n"))[0][2..4], ["0", "0"]);
    }
    assert_eq!(table(&analyze(&["--depth", "3", "--time", "600000"], "\n"))[0][2], "3");
    assert_eq!(table(&analyze(&[], "\n"))[0][3], "1000000");
}

#[test]
fn bad_flags_exit_with_2() {
    for flags in [["--rows", "9"], ["--rows", "0"], ["--depth", "128"], ["--time", "soon"]] {
        let run = analyze(&flags, "\n");
        assert_eq!((run.status, run.stdout.as_str()), (2, ""));
        assert!(run.stderr.contains(flags[1]));
    }
}

#[test]
fn several_threads_find_the_same_forced_results() {
    let cases = cases::read("newton-tactics.tsv");
    let input: String =
        cases.iter().step_by(10).map(|case| format!("{}\n", &case["moves"])).collect();
    let scores = |threads| {
        let run = analyze(&["--depth", "9", "--threads", threads], &input);
        table(&run).iter().map(|fields| fields[1].to_owned()).collect::<Vec<_>>()
    };
    let (one, three) = (scores("1"), scores("3"));
    assert_eq!((one.len(), one), (input.lines().count(), three));
    assert_eq!(analyze(&["--threads", "0"], "").status, 2);
}
