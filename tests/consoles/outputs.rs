//! The one way that the examples write a file.

use std::fs;

use crate::run_example::{example, run_example};
use crate::saving::{NEWTON, scratch, text_of};

/// The programs, each with the flags that come before the name of its output.
const WRITERS: [(&str, &[&str]); 4] = [
    ("newton", &["--moves", "3", "--save"]),
    ("newton_vs_ai", &["--moves", "3", "--save"]),
    ("bulls", &["--save"]),
    ("codebreaker", &["--slots", "3", "--strategy", "consistent", "--tree"]),
];
const INPUT: &str = "0\n1234\n";

#[test]
fn a_file_of_another_kind_is_refused_before_any_work() {
    let (_folder, path) = scratch();
    for (name, flags) in WRITERS {
        let is_tree = name == "codebreaker";
        let sibling = if is_tree { NEWTON } else { "digraph strategy {\n}\n" };
        for text in ["text\n", "# Notes\n", "threeply proof 1 X 0 0\n", "\0\0", sibling] {
            fs::write(&path, text).unwrap();
            let run = run_example(name, &[flags, &[&path]].concat(), INPUT);
            assert_eq!((run.status, &*run.stdout, &*text_of(&path)), (1, "", text), "{name}");
            assert!(run.stderr.contains("it exists, and is not"), "{}", run.stderr);
        }
    }
}

#[test]
fn an_empty_file_or_one_of_the_same_kind_is_replaced() {
    for (name, flags) in WRITERS {
        for file in ["out.txt", "out.dot", "out.strategy"] {
            let (folder, _) = scratch();
            let path = folder.path().join(file).to_str().unwrap().to_owned();
            fs::write(&path, "").unwrap();
            for _ in 0..2 {
                let run = run_example(name, &[flags, &[&path]].concat(), INPUT);
                assert_eq!((run.status, &*run.stderr), (0, ""), "{name}");
                // As a Windows editor would save it.
                let text = format!("\u{feff}{}", text_of(&path).replace('\n', "\r\n"));
                assert!(text.len() > 40);
                fs::write(&path, Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)))
                    .unwrap();
            }
        }
    }
}

#[test]
fn the_file_that_a_run_prints_to_is_refused() {
    let (_folder, path) = scratch();
    let stdout = fs::File::create(&path).unwrap();
    let output = example("newton").args(["--save", &path]).stdout(stdout).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("also prints to it"));
}

#[test]
fn two_outputs_cannot_share_a_file_under_any_name() {
    let (folder, path) = scratch();
    let alias = folder.path().join(".").join("game.txt");
    let flags =
        ["--memory", "1", "--nodes", "1", "--proof", &path, "--resume", alias.to_str().unwrap()];
    let run = run_example("newton_solve", &flags, "\n");
    assert_eq!((run.status, &*run.stdout, fs::read_dir(&folder).unwrap().count()), (1, "", 0));
    assert!(run.stderr.contains("this run also uses it"), "{}", run.stderr);
}

#[test]
fn a_folder_is_refused_before_a_search_that_would_not_end() {
    let (folder, path) = scratch();
    let endless = ["--secret-digits", "repeats", "--strategy", "optimal", "--tree"];
    for target in [folder.path().to_str().unwrap(), &format!("{path}/"), &format!("{path}/tree")] {
        let run = run_example("codebreaker", &[&endless[..], &[target]].concat(), "");
        assert_eq!(run.status, 1);
        assert!(
            run.stderr.starts_with(&format!("error: cannot write {target}: ")),
            "{}",
            run.stderr
        );
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::process::{Command, Stdio};

    use super::*;
    use crate::run_example::{Run, finish};

    /// Runs a writer from a shell, after the commands in `setup`.
    fn write_after(setup: &str, (name, flags): (&str, &[&str]), path: &str) -> Run {
        let mut shell = Command::new("sh");
        shell
            .arg("-c")
            .arg(format!("{setup}; exec \"$0\" \"$@\""))
            .arg(example(name).get_program());
        shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        finish(shell.args(flags).arg(path), INPUT)
    }

    fn mode(path: &str) -> u32 {
        fs::metadata(path).unwrap().permissions().mode() & 0o777
    }

    #[test]
    fn a_new_file_follows_the_umask_and_an_old_one_keeps_its_mode() {
        for writer in WRITERS {
            let (_folder, path) = scratch();
            write_after("umask 022", writer, &path);
            assert_eq!(mode(&path), 0o644);
            fs::set_permissions(&path, PermissionsExt::from_mode(0o600)).unwrap();
            assert_eq!(write_after("umask 022", writer, &path).stderr, "");
            assert_eq!(mode(&path), 0o600);
        }
    }

    #[test]
    fn links_are_followed_even_to_a_file_that_is_not_there_yet() {
        for writer in WRITERS {
            let (_folder, path) = scratch();
            let [outer, inner, endless] =
                ["outer", "inner", "loop"].map(|end| format!("{path}.{end}"));
            symlink("game.txt", &inner).unwrap();
            symlink(&inner, &outer).unwrap();
            symlink(&endless, &endless).unwrap();
            for _ in 0..2 {
                assert_eq!(write_after(":", writer, &outer).stderr, "");
                assert!(!text_of(&path).is_empty());
            }
            assert!(write_after(":", writer, &endless).stderr.contains("its links form a loop"));
            assert!([outer, inner, endless].iter().all(|link| fs::read_link(link).is_ok()));
        }
    }

    #[test]
    fn a_write_that_runs_out_of_room_leaves_the_old_file_and_no_other() {
        for writer in WRITERS {
            let (folder, path) = scratch();
            write_after(":", writer, &path);
            let old = text_of(&path);
            let run = write_after("trap '' XFSZ; ulimit -f 0", writer, &path);
            assert!(run.stderr.contains("cannot"), "{}", run.stderr);
            assert_eq!(run.status, i32::from(writer.0 == "codebreaker"));
            assert_eq!((text_of(&path), fs::read_dir(&folder).unwrap().count()), (old, 1));
        }
    }

    #[test]
    fn a_tree_can_go_to_standard_output() {
        let run = write_after(":", WRITERS[3], "/dev/stdout");
        assert!(run.stdout.starts_with("slots 3, range 10"), "{}", run.stderr);
    }
}
