//! The whole workbench for Nim, from its rules alone. Try `balance`, or `--help`.

mod games {
    pub mod nim;
}

use threeply::workbench::Workbench;

fn main() -> std::process::ExitCode {
    Workbench::<games::nim::Nim>::new(10).variant("twelve", 12).run()
}
