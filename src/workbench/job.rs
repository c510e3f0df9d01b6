//! Long work: its flags, its progress bar, and Ctrl-C.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use super::console::interrupt::{self, Catch};
use super::console::{self, Progress};
use super::prelude::*;
use crate::Limits;

/// A seed that is drawn is also printed, so it is kept short enough to type.
const SEEDS: u64 = 1_000_000;

#[derive(clap::Args, Debug)]
pub(super) struct JobFlags {
    /// Stop after this long, and give what there is, as Ctrl-C does
    #[arg(long, value_name = "N", value_parser = seconds)]
    pub seconds: Option<Duration>,
    /// Repeat the results, unless a time limit ends the work or a search
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Threads to work on
    #[arg(long, value_name = "N", default_value = "1")]
    pub threads: NonZeroUsize,
}

pub(super) fn seconds(text: &str) -> Result<Duration, String> {
    let time =
        text.trim().parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or_else(|| "give a number of seconds above 0".into())
}

/// While it lives, Ctrl-C stops the work and not the program.
pub(super) struct Job {
    pub seed: u64,
    pub threads: NonZeroUsize,
    pub bar: Progress,
    time: Option<Duration>,
    began: Instant,
    _catch: Catch,
}

impl Job {
    /// Starts work that may take `default_time`, unless the flags give it another.
    pub fn start(flags: &JobFlags, default_time: Option<Duration>) -> Self {
        Self {
            seed: flags.seed.unwrap_or_else(|| console::seed(None) % SEEDS),
            threads: flags.threads,
            bar: Progress::bar(),
            time: flags.seconds.or(default_time),
            began: Instant::now(),
            _catch: interrupt::catch(),
        }
    }

    /// The limits of the next of the `parts` that are left, which share the time evenly.
    pub fn limits(&self, parts: usize) -> Limits<impl crate::Stop + use<>> {
        let limits = Limits::new().stop_when(interrupt::is_caught);
        let left = self.time.map(|time| time.saturating_sub(self.elapsed()));
        left.map_or(limits, |left| limits.time(left / parts.max(1) as u32))
    }

    pub fn elapsed(&self) -> Duration {
        self.began.elapsed()
    }

    /// Shows the share of the work that is done, or of the time if that is greater.
    pub fn show(&self, share: f64) {
        let spent = self.time.map_or(0.0, |time| self.elapsed().div_duration_f64(time));
        self.bar.set_share(share.max(spent));
    }

    pub fn is_interrupted(&self) -> bool {
        interrupt::is_caught()
    }

    /// Why the work stopped short, if it did.
    pub fn why_stopped(&self) -> &'static str {
        if self.is_interrupted() {
            "Ctrl-C stopped the work"
        } else {
            "The time ran out (--seconds gives more)"
        }
    }
}

pub(super) fn share(progress: crate::analysis::Progress) -> f64 {
    progress.done as f64 / progress.total.max(1) as f64
}
