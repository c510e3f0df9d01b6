//! Sharing jobs among threads, with the same result on any number of them.

use alloc::boxed::Box;
use core::num::NonZeroUsize;
use core::ops::ControlFlow;

use super::PlayError;
use crate::Game;
use crate::limits::{Budget, Stopped};

/// Why work was not finished.
pub(crate) enum Halt<G: Game> {
    Stopped,
    Failed(PlayError<G>),
}

impl<G: Game> From<Stopped> for Halt<G> {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

impl<G: Game> From<PlayError<G>> for Halt<G> {
    fn from(error: PlayError<G>) -> Self {
        Self::Failed(error)
    }
}

/// What one thread does with each job. It keeps its own agents.
type Worker<'a, G, Job, Done> = Box<dyn FnMut(Job, &mut Budget<'_>) -> Result<Done, Halt<G>> + 'a>;

/// Makes a thread's worker.
pub(crate) type Hire<'a, G, Job, Done> = dyn Fn() -> Worker<'a, G, Job, Done> + Sync + 'a;

/// Does the jobs, at a node each, and hands their results to `take` in order and on this thread.
///
/// Work that is stopped gives just its first results. Keeping later ones that happened to be ready
/// would favour short games.
pub(crate) fn in_order<G: Game<Player: Send, Move: Send, Error: Send>, Job: Send, Done: Send>(
    budget: &mut Budget<'_>,
    threads: NonZeroUsize,
    jobs: &mut dyn Iterator<Item = Job>,
    hire: &Hire<'_, G, Job, Done>,
    take: &mut dyn FnMut(Done) -> ControlFlow<()>,
) -> Result<(), Halt<G>> {
    #[cfg(feature = "std")]
    if threads.get() > 1 {
        share(budget, threads, jobs, hire, take)?;
    }
    #[cfg(not(feature = "std"))]
    let _ = threads;
    let mut worker = None;
    for job in jobs {
        budget.spend_node()?;
        let done = worker.get_or_insert_with(hire)(job, budget)?;
        budget.obey(take(done))?;
    }
    Ok(())
}

/// The caller's thread only hands out jobs and watches the limits, which no long game then holds
/// up. If no thread can be started, the jobs are left undone.
#[cfg(feature = "std")]
fn share<G: Game<Player: Send, Move: Send, Error: Send>, Job: Send, Done: Send>(
    budget: &mut Budget<'_>,
    threads: NonZeroUsize,
    jobs: &mut dyn Iterator<Item = Job>,
    hire: &Hire<'_, G, Job, Done>,
    take: &mut dyn FnMut(Done) -> ControlFlow<()>,
) -> Result<(), Halt<G>> {
    use std::collections::VecDeque;
    use std::sync::{Arc, Condvar, Mutex, PoisonError};

    /// The jobs in hand for each thread: enough that one long game seldom idles the others.
    const BACKLOG: usize = 16;
    /// Between looks at the limits. No person notices it, and it takes no time from the workers.
    const PATIENCE: core::time::Duration = core::time::Duration::from_millis(2);

    /// Channels would do, but take seconds to compile for each type of job.
    struct Desk<Job, Answer> {
        /// Each job that no thread has begun, with the place for its answer.
        waiting: VecDeque<(usize, Job)>,
        /// A ring, in which the answers follow the order of the jobs.
        answers: std::vec::Vec<Option<Answer>>,
    }

    let count = crate::limits::thread_count(threads).min(jobs.size_hint().1.unwrap_or(usize::MAX));
    let answers = (0..count * BACKLOG).map(|_| None).collect();
    let (desk, bell) = (Mutex::new(Desk { waiting: VecDeque::new(), answers }), Condvar::new());
    let lock = || desk.lock().unwrap_or_else(PoisonError::into_inner);
    let doze = |desk| drop(bell.wait_timeout(desk, PATIENCE));

    // Each thread that starts holds one of these.
    let badge = Arc::new(());
    let help = |_badge, budget: &mut Budget<'_>| {
        let mut worker = hire();
        while budget.poll().is_ok() {
            let mut desk = lock();
            let Some((place, job)) = desk.waiting.pop_front() else {
                doze(desk);
                continue;
            };
            drop(desk);
            let answer = worker(job, budget);
            lock().answers[place] = Some(answer);
            bell.notify_all();
        }
    };
    let lead = |budget: &mut Budget<'_>| {
        let mut places = (0..count * BACKLOG).cycle();
        let (mut in_hand, has_threads) = (VecDeque::new(), Arc::strong_count(&badge) > 1);
        loop {
            let room = if has_threads { count * BACKLOG - in_hand.len() } else { 0 };
            for (job, place) in (&mut *jobs).take(room).zip(&mut places) {
                in_hand.push_back(place);
                lock().waiting.push_back((place, job));
            }
            bell.notify_all();
            let Some(place) = in_hand.pop_front() else { return Ok(()) };
            budget.spend_node()?;
            let done = loop {
                let mut desk = lock();
                match desk.answers[place].take() {
                    Some(answer) => break answer?,
                    None => doze(desk),
                }
                budget.poll()?;
            };
            budget.obey(take(done))?;
        }
    };
    budget.with_helpers((0..count).map(|_| Arc::clone(&badge)), help, lead).0
}
