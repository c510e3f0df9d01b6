//! Several threads on one budget.

use core::num::NonZeroUsize;
use core::sync::atomic::Ordering::Relaxed;
use core::sync::atomic::{AtomicBool, AtomicU64};
use std::thread;
use std::vec::Vec;

use super::clock::Stopwatch;
use super::{Bounds, Budget, Limits};

/// What a helper has on its stack beyond the limit: as much as a thread usually has in all.
const SPARE_STACK: usize = 2 << 20;

/// This many threads are started on any machine, so that a program can be tried with more than it
/// has cores.
const THREADS_ON_ANY_MACHINE: usize = 16;
/// More threads than this only get in each other's way.
const MOST_THREADS: usize = 256;

/// The threads to use, the caller's among them, when `asked` are allowed. [`Limits`] states the rule.
pub(crate) fn thread_count(asked: NonZeroUsize) -> usize {
    if asked.get() <= THREADS_ON_ANY_MACHINE {
        return asked.get();
    }
    let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    asked.get().min(cores.clamp(THREADS_ON_ANY_MACHINE, MOST_THREADS))
}

/// What the threads of one search share.
pub(super) struct Team {
    /// The nodes that no thread has been granted yet, or `None` if there is no node limit.
    nodes_left: Option<AtomicU64>,
    done: AtomicBool,
}

impl Team {
    pub(super) fn grant(&self, wanted: u64) -> u64 {
        let Some(left) = &self.nodes_left else { return wanted };
        let take = |left: u64| Some(left.saturating_sub(wanted));
        left.fetch_update(Relaxed, Relaxed, take).unwrap_or(0).min(wanted)
    }

    fn is_done(&self) -> bool {
        self.done.load(Relaxed)
    }
}

/// Ends the search when its thread returns or panics.
struct EndOnDrop<'a>(&'a Team);

impl Drop for EndOnDrop<'_> {
    fn drop(&mut self) {
        self.0.done.store(true, Relaxed);
    }
}

impl Budget<'_> {
    /// Runs `lead` on this thread, and `help` on a thread of its own for each of `helpers`.
    ///
    /// They share the node limit, and the first to return stops the rest at their next poll. Only
    /// `lead` polls the clock and the caller's checks. Every thread has ended when this returns,
    /// and a panic in any is passed on. A helper whose thread cannot start is left out.
    pub(crate) fn with_helpers<Helper: Send, Help: Send, Lead>(
        &mut self,
        helpers: impl IntoIterator<Item = Helper>,
        help: impl Fn(Helper, &mut Budget<'_>) -> Help + Sync,
        lead: impl FnOnce(&mut Budget<'_>) -> Lead,
    ) -> (Lead, Vec<Help>) {
        let left = (self.bounds.nodes != u64::MAX).then(|| self.bounds.nodes - self.nodes());
        let team = &Team { nodes_left: left.map(AtomicU64::new), done: AtomicBool::new(false) };
        let (depth, stack) = (self.max_depth(), self.bounds.stack);
        let help = &|helper| {
            let _end = EndOnDrop(team);
            let mut limits = Limits::new().depth(depth).stack(stack).stop_when(|| team.is_done());
            let mut budget = Budget { team: Some(team), ..limits.start() };
            (help(helper, &mut budget), budget.nodes(), budget.out_of_stack)
        };
        thread::scope(|scope| {
            let end = EndOnDrop(team);
            let spawn = |helper| {
                let thread = thread::Builder::new().stack_size(stack.saturating_add(SPARE_STACK));
                thread.spawn_scoped(scope, move || help(helper)).ok()
            };
            let threads: Vec<_> = helpers.into_iter().filter_map(spawn).collect();

            let (stop, mut cancelled) = (&mut *self.stop, false);
            let stop = &mut || {
                cancelled = stop.should_stop();
                cancelled || team.is_done()
            };
            let mut budget = Budget {
                bounds: Bounds { has_checks: true, ..self.bounds },
                stop,
                stopwatch: self
                    .bounds
                    .time
                    .map_or_else(|| Stopwatch::start(None), |_| self.stopwatch),
                team: Some(team),
                nodes: self.nodes.due(),
                work: self.work.due(),
                granted: self.nodes.done,
                ..*self
            };
            let led = lead(&mut budget);
            (self.nodes, self.work, self.out_of_stack) =
                (budget.nodes, budget.work, budget.out_of_stack);
            self.stopped |= cancelled;
            drop(end);

            let join = |thread: thread::ScopedJoinHandle<'_, (Help, u64, bool)>| {
                let (helped, nodes, out_of_stack) =
                    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                self.nodes.done += nodes;
                self.out_of_stack |= out_of_stack;
                helped
            };
            let helped = threads.into_iter().map(join).collect();
            (self.nodes, self.work, self.granted) =
                (self.nodes.due(), self.work.due(), self.nodes());
            (led, helped)
        })
    }
}
