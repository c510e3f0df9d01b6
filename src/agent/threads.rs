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
    use std::sync::{Arc, Mutex, mpsc};

    /// The jobs in hand for each thread: enough that one long game seldom idles the others.
    const BACKLOG: usize = 16;
    /// Between looks at the limits. No person notices it, and it takes no time from the workers.
    const PATIENCE: core::time::Duration = core::time::Duration::from_millis(2);

    let (queue, waiting) = mpsc::channel::<(Job, mpsc::SyncSender<Result<Done, Halt<G>>>)>();
    let waiting = Arc::new(Mutex::new(waiting));
    let most_jobs = jobs.size_hint().1.unwrap_or(usize::MAX);
    let helpers =
        (0..crate::limits::thread_count(threads).min(most_jobs)).map(|_| Arc::clone(&waiting));
    let help = |waiting: Arc<Mutex<mpsc::Receiver<_>>>, budget: &mut Budget<'_>| {
        let mut worker = hire();
        loop {
            let (job, reply): (_, mpsc::SyncSender<_>) = waiting.lock().ok()?.recv().ok()?;
            budget.poll().ok()?;
            reply.send(worker(job, budget)).ok()?;
        }
    };
    let lead = |budget: &mut Budget<'_>| {
        let (queue, running, mut replies) =
            (queue, Arc::strong_count(&waiting) - 1, VecDeque::new());
        loop {
            for job in (&mut *jobs).take(running * BACKLOG - replies.len()) {
                let (reply, answer) = mpsc::sync_channel(1);
                queue.send((job, reply)).map_err(|_| Stopped)?;
                replies.push_back(answer);
            }
            let Some(answer) = replies.pop_front() else { return Ok(()) };
            budget.spend_node()?;
            let done = loop {
                match answer.recv_timeout(PATIENCE) {
                    Ok(done) => break done?,
                    Err(_) => budget.poll()?,
                }
            };
            budget.obey(take(done))?;
        }
    };
    budget.with_helpers::<_, Option<()>, _>(helpers, help, lead).0
}
