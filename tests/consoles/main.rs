//! The three games, played through the real examples.

mod bulls;
mod every_console;
mod newton;
mod newton_vs_ai;
mod outputs;
#[path = "../run_example/mod.rs"]
mod run_example;
mod saving;
#[cfg(unix)]
mod signals;
mod workbench;

/// The output of a run that must end well and say nothing on standard error.
#[track_caller]
fn dialogue(name: &str, flags: &[&str], input: impl AsRef<[u8]>) -> String {
    let run = run_example::run_example(name, flags, input);
    assert_eq!((run.status, run.stderr.as_str()), (0, ""), "{}", run.stdout);
    run.stdout
}

/// Checks that the flags are refused with status 2 and the cause, before any dialogue.
#[track_caller]
fn refuses_flags(name: &str, flags: &[&str], cause: &str) {
    let run = run_example::run_example(name, flags, "");
    assert_eq!((run.status, run.stdout.as_str()), (2, ""), "{flags:?}");
    assert!(run.stderr.contains(cause), "{}", run.stderr);
}
