//! The caller's own reasons to stop a search.

/// The checks that [`Limits::stop_when`](super::Limits::stop_when) has gathered: a closure, or a
/// pair of which either can stop the search. A function that takes any limits says
/// `Limits<impl Stop>`.
pub trait Stop {
    /// Whether the search should stop now.
    fn should_stop(&mut self) -> bool;
}

impl<F: FnMut() -> bool> Stop for F {
    fn should_stop(&mut self) -> bool {
        self()
    }
}

impl<Earlier: Stop, Later: Stop> Stop for (Earlier, Later) {
    fn should_stop(&mut self) -> bool {
        self.0.should_stop() || self.1.should_stop()
    }
}
