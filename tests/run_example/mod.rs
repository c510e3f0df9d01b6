//! Runs the real examples, building each on first use.
#![allow(dead_code, reason = "each test binary uses a different part")]

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError};

/// These hold many searches, which would take far longer to optimise than their tests take to run.
/// Cargo.toml keeps `cargo test` from building them itself.
const UNOPTIMISED: [&str; 4] = ["equilibrium", "arena", "learn", "nim"];

/// What a finished program left behind.
#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

/// Runs an example to its end with these flags and this standard input.
pub fn run_example(name: &str, flags: &[&str], input: impl AsRef<[u8]>) -> Run {
    finish(example(name).args(flags), input)
}

/// The command for an example, with all three streams piped and colour left at its default.
pub fn example(name: &str) -> Command {
    static BUILT: Mutex<BTreeMap<String, PathBuf>> = Mutex::new(BTreeMap::new());
    let mut built = BUILT.lock().unwrap_or_else(PoisonError::into_inner);
    let mut command = Command::new(built.entry(name.into()).or_insert_with(|| build(name)));
    command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Runs a command from [`example`] to its end.
pub fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command.spawn().expect("the example starts");
    let (mut stdin, input) = (child.stdin.take().expect("stdin is piped"), input.as_ref());
    let output = std::thread::scope(|scope| {
        // The program may exit before it has read everything.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().expect("the example ends")
    });
    Run {
        status: output.status.code().expect("no signal ends the example"),
        stdout: String::from_utf8(output.stdout).expect("stdout is UTF-8"),
        stderr: String::from_utf8(output.stderr).expect("stderr is UTF-8"),
    }
}

/// `cargo test --test x` builds no examples, so ask for one with the settings of this test.
fn build(name: &str) -> PathBuf {
    let features =
        [("serde", cfg!(feature = "serde")), ("newton-book", cfg!(feature = "newton-book"))];
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(env!("CARGO_MANIFEST_DIR"));
    let is_quick = cfg!(debug_assertions) && UNOPTIMISED.contains(&name);
    cargo.args([if is_quick { "rustc" } else { "build" }, "--package=threeply", "--example", name]);
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    cargo.arg("--target-dir").arg(target);
    cargo.args(features.iter().filter(|(_, on)| *on).map(|(name, _)| format!("--features={name}")));
    cargo.args((!cfg!(debug_assertions)).then_some("--release"));
    cargo.args(["--", "-Copt-level=0"].iter().filter(|_| is_quick));
    let output = cargo.output().expect("cargo starts");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let profile = if cfg!(debug_assertions) { "debug" } else { "release" };
    target.join(profile).join("examples").join(name).with_extension(std::env::consts::EXE_EXTENSION)
}
