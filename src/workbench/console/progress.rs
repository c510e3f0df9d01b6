//! Progress bars.

use indicatif::{ProgressBar, ProgressStyle};

use crate::workbench::prelude::*;

/// Finer than any terminal is wide.
const STEPS: u64 = 1000;

/// Shows progress on standard error, if that is a terminal, until it is dropped.
#[derive(Debug)]
pub struct Progress(ProgressBar);

impl Progress {
    /// A bar, for work that knows [how much is done](Self::set_share).
    pub fn bar() -> Self {
        Self::new(ProgressBar::new(STEPS), "{wide_bar} {percent:>3}% {msg} {elapsed_precise}")
    }

    /// A spinner, for work that can only [count](Self::set_count) its `things`.
    pub fn counting(things: &str) -> Self {
        let bar = ProgressBar::no_length().with_message(things.to_owned());
        Self::new(bar, "{spinner} {human_pos} {msg}, {elapsed_precise}")
    }

    fn new(bar: ProgressBar, template: &str) -> Self {
        Self(bar.with_style(ProgressStyle::with_template(template).expect("the template is valid")))
    }

    /// Sets the share of the work that is done, from 0 to 1.
    pub fn set_share(&self, share: f64) {
        self.0.set_position((share * STEPS as f64) as u64);
    }

    /// Sets the number of things that are done.
    pub fn set_count(&self, count: u64) {
        self.0.set_position(count);
    }

    pub(crate) fn set_message(&self, message: String) {
        self.0.set_message(message);
    }

    /// Hides the bar while `print` runs.
    pub(crate) fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.suspend(print)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
