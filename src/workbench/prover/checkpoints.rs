//! `--resume`.

use std::error::Error;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::time::{Duration, Instant};

use crate::Adversarial;
use crate::solver::Prover;
use crate::workbench::console::{Kind, Output, Stop, warn};
use crate::workbench::prelude::*;

/// An old file has been read as a checkpoint before it is ever replaced.
const CHECKPOINT: Kind = Kind { name: "a checkpoint", is: |_| true };
/// The most work that a stop can lose, unless saving is slow.
const LEAST_INTERVAL: Duration = Duration::from_secs(30);
/// Work goes on for this many times as long as the last save took.
const WORK_PER_SAVE: u32 = 30;

pub struct Checkpoints {
    output: Option<Output>,
    /// When to save next, if ever.
    due: Option<Instant>,
}

impl Checkpoints {
    /// Gives the prover what the file holds, if there is a file yet.
    pub fn open<G: Adversarial, E>(
        path: Option<&Path>,
        prover: &mut Prover<G, E>,
    ) -> Result<Self, Stop> {
        if let Some(path) = path.filter(|path| path.exists()) {
            restore(path, prover).map_err(|cause| {
                Stop::Failed(format!("cannot resume from {}: {cause}", path.display()))
            })?;
        }
        let output = match path.map(|path| Output::new(path, CHECKPOINT, [])).transpose() {
            // Work that was saved earlier is still worth going on from.
            Err(error) if error.path.is_file() && !error.is_refusal() => {
                warn(format_args!("warning: {error}"));
                None
            }
            output => output?,
        };
        Ok(Self { due: output.as_ref().map(|_| Instant::now() + LEAST_INTERVAL), output })
    }

    pub fn is_due(&self) -> bool {
        self.due.is_some_and(|due| Instant::now() >= due)
    }

    /// A failure is reported, and work goes on.
    pub fn save<G: Adversarial, E>(&mut self, prover: &Prover<G, E>) {
        let Some(output) = &self.output else { return };
        let began = Instant::now();
        let saved =
            output.write(|file| prover.checkpoint().try_for_each(|block| file.write_all(&block)));
        if let Err(error) = saved {
            warn(format_args!("warning: cannot save {}: {}", error.path.display(), error.cause));
        }
        self.due = Some(Instant::now() + LEAST_INTERVAL.max(WORK_PER_SAVE * began.elapsed()));
    }
}

fn restore<G: Adversarial, E>(
    path: &Path,
    prover: &mut Prover<G, E>,
) -> Result<(), Box<dyn Error>> {
    let mut file = BufReader::new(File::open(path)?);
    let mut block = [0; 4096];
    while !file.fill_buf()?.is_empty() {
        file.read_exact(&mut block).map_err(|_| "it is cut short, or is not a checkpoint")?;
        prover.restore(&block)?;
    }
    Ok(())
}
