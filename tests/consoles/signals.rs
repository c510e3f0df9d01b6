//! Ctrl-C, and two runs at once.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command};

use crate::run_example::{example, run_example};
use crate::saving::{scratch, text_of};

fn signal(child: &Child, name: &str) {
    assert!(
        Command::new("sh")
            .arg("-c")
            .arg(format!("kill -{name} {}", child.id()))
            .status()
            .unwrap()
            .success()
    );
}

/// Starts a long run of `learn`, and waits for its first line.
fn learning(path: &str) -> (Child, impl Read) {
    let mut child = example("learn").args(["hex", "--kib", "16", "--model", path]).spawn().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap());
    output.read_line(&mut String::new()).unwrap();
    (child, output)
}

#[test]
fn a_second_run_on_one_model_is_refused_and_ctrl_c_saves_the_first() {
    let (folder, path) = scratch();
    // The second time, the first run goes on from a saved model.
    for _ in 0..2 {
        let (mut first, output) = learning(&path);
        let second = run_example("learn", &["hex", "--model", &path, "--games", "1"], "");
        assert!(
            second.status == 1 && second.stderr.contains("another run is writing it"),
            "{second:?}"
        );
        signal(&first, "INT");
        let rest = std::io::read_to_string(output).unwrap();
        assert!(
            first.wait().unwrap().success() && (rest.contains("Saved ") || rest.contains("Kept ")),
            "{rest}"
        );
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}

#[test]
fn a_signal_during_a_save_leaves_a_whole_file_and_no_other() {
    // Nearly all of this program's time goes to saving.
    let passes = "r1\n".repeat(20_000);
    for name in ["INT", "TERM"].repeat(4) {
        let (folder, path) = scratch();
        let (_other, input) = scratch();
        fs::write(&input, &passes).unwrap();
        let mut command = example("newton");
        command.args(["--save", &path]).stdin(fs::File::open(&input).unwrap());
        let mut child = command.stdout(std::process::Stdio::null()).spawn().unwrap();
        while !fs::exists(&path).unwrap() {
            std::thread::yield_now();
        }
        signal(&child, name);
        assert_eq!(child.wait().unwrap().code(), None, "the signal ends the program");
        assert!(
            text_of(&path).starts_with("threeply record 1\n") && text_of(&path).ends_with('\n')
        );
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
