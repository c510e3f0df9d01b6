//! The training loop: play a game, study recent positions, and repeat.

use alloc::vec::Vec;

use super::self_play::{Course, SelfPlay};
use super::survey::Survey;
use super::{Progress, Sample, Student};
use crate::limits::{Budget, Stopped};
use crate::{Limits, Rng, Simulate, Stop};

/// Batches between reports of progress, and between meetings of the threads.
const ROUND_BATCHES: u32 = 64;
/// Positions are drawn from the latest eighth of those played, as older values are out of date.
const RECENT_SHARE: u64 = 8;
const REPLAY_BYTES: usize = 32 << 20;
/// The learning rate falls evenly from the start to this share of itself at the end.
const FINAL_RATE: f32 = 0.01;

/// One thread's student, with the games that it plays.
pub(crate) struct Worker<G: Simulate, S> {
    student: S,
    self_play: SelfPlay<G>,
    rng: Rng,
    /// A ring of the latest positions.
    replay: Vec<Sample<G>>,
    batch: Vec<Sample<G>>,
    games: u64,
    played: u64,
    studied: u64,
    /// A running mean.
    squared_error: f32,
}

impl<G: Simulate, S: Student<G>> Worker<G, S> {
    const REPLAY: u64 = 1 + (REPLAY_BYTES / size_of::<Sample<G>>()) as u64;

    fn new(student: S, self_play: SelfPlay<G>, rng: Rng) -> Self {
        let (replay, batch, games, played, studied, squared_error) = Default::default();
        Self { student, self_play, rng, replay, batch, games, played, studied, squared_error }
    }

    /// `share_done` is the share of the whole run that was done when the round began.
    fn round(&mut self, budget: &mut Budget<'_>, share_done: f64) -> Result<(), Stopped> {
        let batch_size = self.student.batch_size() as u64;
        for _ in 0..ROUND_BATCHES {
            while self.played * self.self_play.course.reuse < self.studied + batch_size {
                budget.spend_node()?;
                self.games += 1;
                self.play(budget)?;
            }
            self.study(batch_size, (1.0 - budget.share_used().max(share_done)) as f32);
        }
        Ok(())
    }

    fn play(&mut self, budget: &mut Budget<'_>) -> Result<(), Stopped> {
        self.self_play.play(&self.student, &mut self.rng, budget, |sample| {
            match self.replay.get_mut((self.played % Self::REPLAY) as usize) {
                Some(oldest) => *oldest = sample,
                None => self.replay.push(sample),
            }
            self.played += 1;
        })
    }

    fn study(&mut self, batch_size: u64, share_left: f32) {
        let recent = (self.replay.len() as u64).min(batch_size + self.played / RECENT_SHARE);
        self.batch.clear();
        for _ in 0..batch_size {
            let age = u64::from(self.rng.below(recent as u32));
            self.batch.push(self.replay[((self.played - 1 - age) % Self::REPLAY) as usize].clone());
        }
        let error = self.student.study(&self.batch, share_left.max(FINAL_RATE), &mut self.rng);
        self.studied += batch_size;
        let batches = (self.studied / batch_size).min(ROUND_BATCHES.into());
        self.squared_error += (error / batch_size as f32 - self.squared_error) / batches as f32;
    }
}

/// Runs one round on every worker. It is a pointer so that only threads need `Send`.
type Round<G, S> = fn(&mut [Worker<G, S>], &mut Budget<'_>);

/// How many threads train, and how they do it.
pub(crate) struct Crew<G: Simulate, S> {
    threads: usize,
    round: Round<G, S>,
}

impl<G: Simulate, S: Student<G>> Crew<G, S> {
    pub fn alone() -> Self {
        let round: Round<G, S> = |workers, budget| {
            let _ = workers[0].round(budget, 0.0);
        };
        Self { threads: 1, round }
    }

    /// Trains `student` until `limits` are reached, counting a game as a node.
    pub fn train(
        &self,
        student: S,
        course: &Course<G>,
        survey: &Survey<G::Player>,
        seed: u64,
        mut limits: Limits<impl Stop>,
        progress: &mut dyn FnMut(Progress, &S),
    ) -> (Progress, S) {
        let mut seeds = Rng::new(seed);
        let mut hire = |student| {
            let self_play = SelfPlay::new(course.clone(), survey.clone());
            Worker::new(student, self_play, Rng::quick(seeds.bits()))
        };
        let mut workers: Vec<_> = (0..self.threads).map(|_| hire(student.clone())).collect();
        let mut budget = limits.start();
        loop {
            (self.round)(&mut workers, &mut budget);
            let is_over = budget.poll().is_err();
            let report = Progress {
                games: workers.iter().map(|worker| worker.games).sum(),
                positions: workers.iter().map(|worker| worker.played).sum(),
                share_done: budget.share_used(),
                error: libm::sqrtf(workers[0].squared_error),
            };
            progress(report, &workers[0].student);
            if is_over {
                return (report, workers.swap_remove(0).student);
            }
        }
    }
}

#[cfg(feature = "std")]
impl<G, I> Crew<G, super::Learner<I>>
where
    G: Simulate<Rules: Send, Player: Send, Move: Send> + Send,
    I: super::Inputs<G> + Send,
{
    /// Each thread trains its own copy, and the copies are averaged after every round. So threads
    /// never wait for each other, nor write to the same memory.
    pub fn of(threads: core::num::NonZeroUsize) -> Self {
        let round: Round<G, super::Learner<I>> = |workers, budget| {
            let Some((lead, helpers)) = workers.split_first_mut() else { return };
            let share_done = budget.share_used();
            let work = |worker: &mut Worker<_, _>, budget: &mut Budget<'_>| {
                let _ = worker.round(budget, share_done);
            };
            budget.with_helpers(helpers, work, |budget| work(lead, budget));
            super::Learner::average(workers.iter_mut().map(|worker| &mut worker.student).collect());
            if budget.share_used() >= 1.0 {
                let _ = budget.obey(core::ops::ControlFlow::Break(()));
            }
        };
        if threads.get() == 1 {
            Self::alone()
        } else {
            Self { threads: crate::limits::thread_count(threads), round }
        }
    }
}
