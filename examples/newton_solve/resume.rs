//! `--resume`.

use std::error::Error;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use threeply::Newton;
use threeply::newton::Guide;
use threeply::solver::Prover;

use crate::console::files::replace_file;
use crate::console::{Stop, warn};

const LEAST_INTERVAL: Duration = Duration::from_secs(30);
/// Work goes on for this many times as long as the last save took.
const WORK_PER_SAVE: u32 = 30;

pub struct Checkpoints {
    path: Option<PathBuf>,
    /// When to save next, if ever.
    due: Option<Instant>,
}

impl Checkpoints {
    /// Gives the prover what the file holds, if there is a file yet.
    pub fn open(path: Option<&Path>, prover: &mut Prover<Newton, Guide>) -> Result<Self, Stop> {
        if let Some(path) = path.filter(|path| path.exists()) {
            restore(path, prover).map_err(|cause| {
                Stop::Failed(format!("cannot resume from {}: {cause}", path.display()))
            })?;
        }
        Ok(Self { path: path.map(Into::into), due: path.map(|_| Instant::now() + LEAST_INTERVAL) })
    }

    pub fn is_due(&self) -> bool {
        self.due.is_some_and(|due| Instant::now() >= due)
    }

    /// A failure is reported, and work goes on.
    pub fn save(&mut self, prover: &Prover<Newton, Guide>) {
        let Some(path) = &self.path else { return };
        let began = Instant::now();
        if let Err(cause) = replace_file(path, |file| {
            prover.checkpoint().try_for_each(|block| file.write_all(&block))
        }) {
            warn(format_args!("warning: cannot save {}: {cause}", path.display()));
        }
        self.due = Some(Instant::now() + LEAST_INTERVAL.max(WORK_PER_SAVE * began.elapsed()));
    }
}

fn restore(path: &Path, prover: &mut Prover<Newton, Guide>) -> Result<(), Box<dyn Error>> {
    let mut file = BufReader::new(File::open(path)?);
    let mut block = [0; 4096];
    while !file.fill_buf()?.is_empty() {
        file.read_exact(&mut block).map_err(|_| "it is cut short, or is not a checkpoint")?;
        prover.restore(&block)?;
    }
    Ok(())
}
