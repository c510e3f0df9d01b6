//! Several threads on one proof.
//!
//! Every thread seeks a win from the root, through the one table, and [claims](crate::limits::Claims) keep
//! them on different defences. Only the caller's thread seeks safe sets, and gives the verdict.

use core::num::NonZeroUsize;
use core::sync::atomic::AtomicU64;
use core::sync::atomic::Ordering::Relaxed;

use super::prover::Prover;
use super::schedule::{Role, Schedule};
use super::verdict::Progress;
use super::worker::{Meter, Worker};
use crate::Adversarial;
use crate::limits::{Marks, thread_count};
use crate::search::Evaluator;

impl<G: Adversarial + Send + Sync, E: Evaluator<G> + Sync> Prover<G, E> {
    /// Proves with [up to](crate::Limits#threads) this many threads, the caller's included. They
    /// share the table and the limits, and have all ended when a call returns.
    ///
    /// With more than one, the verdict is as sure as ever, but the nodes, the proof and the choice
    /// among winning moves vary from run to run. Each further thread needs memory for its own line
    /// of play, which is about 100 KiB in most games and at most 64 MiB.
    ///
    /// ```
    /// use threeply::newton::{Guide, Rules};
    /// use threeply::solver::{Prover, Verdict};
    /// use threeply::{Limits, Newton};
    ///
    /// let game = Newton::from_moves(Rules::new(5)?, "2 4 2 4 4 4 3 r3 5 3 r2 5 3 r5 4 3")?;
    /// let mut prover = Prover::new(Guide, 16 << 20)?.threads(std::thread::available_parallelism()?);
    /// let report = prover.prove_within(&game, Limits::new(), |_| {}).ok_or("game over")?;
    /// assert!(matches!(report.verdict(), Verdict::Win(_)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        let helpers = thread_count(threads) - 1;
        Self { helpers: (helpers > 0).then_some((helpers, run_with_helpers)), ..self }
    }
}

/// Works with some helpers until any thread is done. What they found is then in the table.
fn run_with_helpers<G: Adversarial + Send + Sync, E: Evaluator<G> + Sync>(
    helpers: usize,
    root: &G,
    schedule: &mut Schedule,
    lead: &mut Worker<'_, '_, G, E>,
    passes: &mut u32,
) {
    let Some(mover) = root.status().turn() else { return };
    let (table, evaluator, marks) = (lead.table, lead.evaluator, Marks::new());
    let (helped_nodes, helped_proved) = (AtomicU64::new(0), AtomicU64::new(0));
    let equip = |thread| (thread, lead.path.twin(), lead.leaves.clone());
    let helpers: std::vec::Vec<_> = (1..=helpers).map(equip).collect();
    let (path, leaves, observer) = (&mut *lead.path, &mut *lead.leaves, &mut *lead.meter.observer);

    let (led, helped) = lead.meter.budget.with_helpers(
        helpers,
        |(thread, mut path, mut leaves), budget| {
            let mut published = Progress::default();
            let publish = &mut |now: Progress| {
                helped_nodes.fetch_add(now.nodes - published.nodes, Relaxed);
                helped_proved.fetch_add(now.proved - published.proved, Relaxed);
                published = now;
            };
            let (meter, claims) = (Meter::new(budget, publish), Some(marks.for_thread(thread)));
            let (path, leaves) = (&mut path, &mut leaves);
            let mut worker = Worker { table, evaluator, path, leaves, meter, claims };
            Schedule::new(mover).run(root, &mut worker, Role::Helper);
            worker.meter.proved
        },
        |budget| {
            let report = &mut |own: Progress| {
                let nodes = own.nodes + helped_nodes.load(Relaxed);
                observer(Progress { nodes, proved: own.proved + helped_proved.load(Relaxed) });
            };
            let (meter, claims) = (Meter::new(budget, report), Some(marks.for_thread(0)));
            let mut worker = Worker { table, evaluator, path, leaves, meter, claims };
            schedule.run(root, &mut worker, Role::Lead { passes });
            worker.meter.proved
        },
    );
    lead.meter.proved = led + helped.iter().sum::<u64>();
}
