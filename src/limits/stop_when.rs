//! Adding the caller's checks to [`Limits`].
//!
//! The first `stop_when` returns `Limits<F>`, and programs rely on that type, so it has no room
//! for an earlier closure. Later calls reach other methods of the same name through `Deref`.

use core::ops::Deref;

use super::{Bounds, Limits};

impl Limits {
    /// Stops once `stop` returns true. It is called before the first node and then thousands of
    /// times a second. Use it to cancel from another thread.
    ///
    /// A second call adds to the first, and the search stops when either check says so:
    ///
    /// ```
    /// use threeply::search::Engine;
    /// use threeply::{Limits, Newton, newton::Heuristic};
    ///
    /// let limits = Limits::new().stop_when(|| true).stop_when(|| false);
    /// let report = Engine::new(Heuristic).analyze(&Newton::default(), limits, |_| {});
    /// assert_eq!(report.unwrap().nodes(), 0);
    /// ```
    ///
    /// To follow two closures, or one that is not `Clone`, use [`or_when`](Self::or_when); the
    /// compiler warns where that is needed. Use it too for more than four checks of the type
    /// `fn() -> bool`.
    pub fn stop_when<F: FnMut() -> bool>(self, stop: F) -> Limits<F> {
        let Parts { mut bounds, stop: earlier } = self.0.parts;
        bounds.pointers.rotate_right(1);
        bounds.pointers[0] = earlier;
        Limits::of(bounds, stop)
    }
}

impl<Stop: FnMut() -> bool> Limits<Stop> {
    /// Stops once `stop` or any earlier check returns true, whatever their types.
    ///
    /// ```
    /// use threeply::Limits;
    ///
    /// fn unless(limits: Limits<impl FnMut() -> bool>, closed: &bool) -> Limits<impl FnMut() -> bool> {
    ///     limits.or_when(|| *closed)
    /// }
    /// ```
    pub fn or_when(self, mut stop: impl FnMut() -> bool) -> Limits<impl FnMut() -> bool> {
        let Parts { bounds, stop: mut earlier } = self.0.parts;
        Limits::of(bounds, move || earlier() || stop())
    }
}

impl<Stop> Deref for Limits<Stop> {
    type Target = Checked<Stop>;

    fn deref(&self) -> &Checked<Stop> {
        &self.0
    }
}

/// Limits that already have a check.
#[derive(Clone, Copy)]
#[expect(missing_debug_implementations, reason = "it cannot be named outside the crate")]
pub struct Checked<Stop> {
    pub(super) parts: Parts<Stop>,
}

impl<Stop> Checked<Stop> {
    pub(super) const fn new(bounds: Bounds, stop: Stop) -> Self {
        Self { parts: Parts { bounds, stop } }
    }
}

impl<Stop: FnMut() -> bool + Clone> Checked<Stop> {
    /// Stops once `stop` or any earlier check returns true.
    pub fn stop_when<F: FnMut() -> bool>(
        &self,
        stop: F,
    ) -> Limits<impl FnMut() -> bool + use<Stop, F>> {
        Limits(self.clone()).or_when(stop)
    }
}

impl<Stop> Deref for Checked<Stop> {
    type Target = Parts<Stop>;

    fn deref(&self) -> &Parts<Stop> {
        &self.parts
    }
}

/// Limits whose check cannot be taken through a reference.
#[derive(Clone, Copy)]
#[expect(missing_debug_implementations, reason = "it cannot be named outside the crate")]
pub struct Parts<Stop> {
    pub(super) bounds: Bounds,
    pub(super) stop: Stop,
}

impl<Stop> Parts<Stop> {
    /// Replaces the earlier check with `stop`.
    #[deprecated(note = "this drops the earlier check; `or_when` keeps both")]
    pub fn stop_when<F: FnMut() -> bool>(&self, stop: F) -> Limits<F> {
        Limits::of(self.bounds, stop)
    }
}
