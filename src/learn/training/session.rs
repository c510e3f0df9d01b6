//! The training loop: play a game, fit recent positions, and repeat.

use alloc::vec::Vec;

use super::function::{Halt, Sample, ValueFunction};
use super::progress::Progress;
use super::self_play::SelfPlay;
use crate::Rng;
use crate::learn::{Describe, TrainError};
use crate::limits::Budget;

/// Batches between reports of progress.
const ROUND_BATCHES: u64 = 64;
/// Threads meet this often in a round. With fewer, their copies drift too far to be averaged well.
#[cfg(feature = "std")]
const MEETINGS: u64 = 4;
/// Positions are drawn from the latest eighth of those played, as older values are out of date.
const RECENT_SHARE: u64 = 8;
/// Room for that eighth in a run of some minutes.
const REPLAY_BYTES: usize = 32 << 20;
/// The learning rate falls evenly from the start to this share of itself at the end.
const FINAL_RATE: f32 = 0.01;
/// Threads split a batch no finer than this, below which the steps would take most of their time.
const LEAST_BATCH: usize = 32;

/// One thread's copy of the function, with the games that it plays.
pub(crate) struct Worker<G: Describe, F> {
    function: F,
    self_play: SelfPlay<G>,
    rng: Rng,
    /// A ring of the latest positions.
    replay: Vec<Sample<G>>,
    batch_size: u64,
    games: u64,
    played: u64,
    fitted: u64,
    /// A running mean.
    squared_error: f32,
}

/// How far the run had come when a round began.
#[derive(Clone, Copy)]
pub(crate) struct Stage {
    share_done: f64,
    /// The games of this run, and of those before it.
    games: u64,
    earlier_games: u64,
}

impl Stage {
    /// The learning rate, as a share of the highest. A run that goes on from a trained model is the
    /// tail of one long run, so a short one does not shake the settled weights.
    fn rate(self, budget: &Budget<'_>) -> f32 {
        let share_done = budget.share_used().max(self.share_done);
        let tail = match (self.earlier_games, self.games as f64) {
            (0, _) => 1.0,
            (earlier, games) if self.share_done > 0.0 => {
                games / (games + earlier as f64 * self.share_done)
            }
            (earlier, games) => games / (games + earlier as f64),
        };
        (((1.0 - share_done) * tail) as f32).max(FINAL_RATE)
    }
}

impl<G: Describe, F: ValueFunction<G>> Worker<G, F> {
    const REPLAY: u64 = 1 + (REPLAY_BYTES / size_of::<Sample<G>>()) as u64;

    fn new(function: F, self_play: SelfPlay<G>, rng: Rng, threads: usize) -> Self {
        let batch_size = (function.batch_size() / threads).max(LEAST_BATCH) as u64;
        let (replay, games, played, fitted, squared_error) = Default::default();
        Self { function, self_play, rng, replay, batch_size, games, played, fitted, squared_error }
    }

    fn run(&mut self, batches: u64, budget: &mut Budget<'_>, stage: Stage) -> Result<(), Halt> {
        for _ in 0..batches {
            while self.played * self.self_play.settings.reuse < self.fitted + self.batch_size {
                if !budget.has_nodes_left() {
                    return Ok(());
                }
                budget.spend_node()?;
                self.games += 1;
                self.play(budget)?;
            }
            self.fit(stage.rate(budget));
            budget.poll()?;
        }
        Ok(())
    }

    /// A few games fill no batch, so they are gone over until they have had one round.
    fn finish_first_round(&mut self, budget: &mut Budget<'_>) {
        let batches_left = ROUND_BATCHES.saturating_sub(self.fitted / self.batch_size);
        for left in (1..=batches_left).rev() {
            if self.played == 0 || budget.poll().is_err() {
                break;
            }
            self.fit(left as f32 / batches_left as f32);
        }
    }

    fn play(&mut self, budget: &mut Budget<'_>) -> Result<(), Halt> {
        self.self_play.play(&self.function, &mut self.rng, budget, |sample| {
            match self.replay.get_mut((self.played % Self::REPLAY) as usize) {
                Some(oldest) => *oldest = sample,
                None => self.replay.push(sample),
            }
            self.played += 1;
        })
    }

    fn fit(&mut self, rate: f32) {
        let batch_size = self.batch_size;
        let recent = (self.replay.len() as u64).min(batch_size + self.played / RECENT_SHARE);
        let draw = |_| {
            let age = u64::from(self.rng.below(recent as u32));
            &self.replay[((self.played - 1 - age) % Self::REPLAY) as usize]
        };
        let batch: Vec<_> = (0..batch_size).map(draw).collect();
        // Steps are scaled to their own noise, so the mean of n steps from an nth of a batch each
        // is √n times shorter than one step from the whole batch.
        let lengthening = libm::sqrtf(self.function.batch_size() as f32 / batch_size as f32);
        let error = self.function.fit(&batch, rate * lengthening, &mut self.rng);
        self.fitted += batch_size;
        let batches = (self.fitted / batch_size).min(ROUND_BATCHES);
        self.squared_error += (error / batch_size as f32 - self.squared_error) / batches as f32;
    }
}

/// Runs one round on every worker. It is a pointer so that only threads need `Send`.
type Round<G, F> = fn(&mut [Worker<G, F>], &mut Budget<'_>, Stage) -> Result<(), TrainError>;

/// How many threads train, and how they do it.
pub(crate) struct Threads<G: Describe, F> {
    count: usize,
    round: Round<G, F>,
}

impl<G: Describe, F: ValueFunction<G>> Threads<G, F> {
    pub fn one() -> Self {
        Self {
            count: 1,
            round: |workers, budget, stage| {
                Halt::refusal(workers[0].run(ROUND_BATCHES, budget, stage))
            },
        }
    }

    /// Trains `function`, which has had `earlier_games`, until the budget is spent. A game is a node.
    pub fn train(
        &self,
        (function, earlier_games): (F, u64),
        self_play: &SelfPlay<G>,
        seed: u64,
        budget: &mut Budget<'_>,
        progress: &mut dyn FnMut(Progress, &F, &mut Budget<'_>),
    ) -> Result<(Progress, F), TrainError> {
        let mut seeds = Rng::new(seed);
        let worker = |_| {
            Worker::new(function.clone(), self_play.clone(), Rng::quick(seeds.bits()), self.count)
        };
        let mut workers: Vec<_> = (0..self.count).map(worker).collect();
        let mut stage = Stage { share_done: 0.0, games: 0, earlier_games };
        loop {
            (self.round)(&mut workers, budget, stage)?;
            let is_over = budget.poll().is_err() || !budget.has_nodes_left();
            if is_over && earlier_games == 0 {
                let busiest = (0..self.count).max_by_key(|&index| workers[index].played);
                workers.swap(0, busiest.unwrap_or(0));
                workers[0].finish_first_round(budget);
            }
            // Games that were stopped before anything was learnt from them do not count.
            let taught = workers.iter().any(|worker| worker.fitted > 0);
            stage.games = workers.iter().map(|worker| worker.games).sum();
            stage.share_done = budget.share_used();
            let report = Progress {
                games: if taught { stage.games } else { 0 },
                positions: workers.iter().map(|worker| worker.played).sum(),
                share_done: stage.share_done,
                error: libm::sqrtf(workers[0].squared_error),
                chance: workers[0].self_play.survey.chance(),
            };
            progress(report, &workers[0].function, budget);
            if is_over {
                return Ok((report, workers.swap_remove(0).function));
            }
        }
    }
}

#[cfg(feature = "std")]
impl<G, I> Threads<G, super::learner::Learner<I>>
where
    G: Describe<Rules: Send, Player: Send, Move: Send> + Send,
    I: super::learner::Inputs<G> + Send,
{
    /// Each thread trains its own copy on its share of each batch, so none writes to another's
    /// memory. When one has fitted its batches, the rest stop, and the copies are averaged.
    pub fn up_to(threads: core::num::NonZeroUsize) -> Self {
        let round: Round<G, super::learner::Learner<I>> = |workers, budget, stage| {
            let work = |worker: &mut Worker<_, _>, budget: &mut Budget<'_>| {
                Halt::refusal(worker.run(ROUND_BATCHES / MEETINGS, budget, stage))
            };
            for _ in 0..MEETINGS {
                let goes_on = budget.has_nodes_left() && budget.poll().is_ok();
                let Some((lead, helpers)) = workers.split_first_mut().filter(|_| goes_on) else {
                    break;
                };
                let (led, helped) = budget.with_helpers(helpers, work, |budget| work(lead, budget));
                helped.into_iter().fold(led, Result::and)?;
                let functions = workers.iter_mut().map(|worker| &mut worker.function);
                super::learner::Learner::average(functions.collect());
            }
            Ok(())
        };
        match crate::limits::thread_count(threads) {
            1 => Self::one(),
            count => Self { count, round },
        }
    }
}
