//! One training run: its files, its progress bar and its matches.

use std::cell::Cell;
use std::time::{Duration, Instant};

use indicatif::HumanCount;

use super::curve::{self, Scores};
use super::sparring::{self, Until, Yardstick};
use super::{LearnFlags, Trained};
use crate::agent::Figure;
use crate::analysis::Verdict;
use crate::game::is_adversarial;
use crate::learn::{Describe, Progress, Trainer};
use crate::workbench::console::{Console, Kind, Output, Stop};
use crate::workbench::job::{Job, JobFlags};
use crate::workbench::prelude::*;
use crate::workbench::{Maker, Playable, Workbench, report};

const MODEL: Kind = Kind { name: "a model", is: |head| head.starts_with(b"threeply model") };
const DEFAULT_TIME: Duration = Duration::from_secs(60);
const SAVE_EVERY: Duration = Duration::from_secs(2);
/// Matches are played at these shares of the run. Most of the learning comes early.
const MATCHES_AT: [f64; 11] = [0.0, 0.01, 0.03, 0.06, 0.1, 0.2, 0.3, 0.45, 0.6, 0.8, 1.0];
/// The matches at each of those take this share of the run's expected length, up to a limit.
const MATCH_SHARE: f64 = 0.005;
const MAX_MATCH_SECONDS: f64 = 2.0;
/// The last challenge to a saved model decides what the whole run was worth, so it may take this
/// share of the run's length, and at least a second.
const CHALLENGE_SHARE: f64 = 0.2;
/// Enough to show a large gain on a slow machine. Only board games are quick enough to insist.
const CHALLENGE_ROUNDS: u64 = 50;

struct Run<'a, G: Playable + Describe> {
    bench: &'a Workbench<G>,
    console: &'a mut Console,
    job: &'a Job,
    model_file: Output,
    curve_file: Option<Output>,
    opponents: Vec<Maker<G>>,
    scores: Vec<Scores>,
    /// The saved model, in a run that goes on from one. Only a stronger one may replace it: the
    /// high learning rate at the start of a run first makes a settled model worse.
    champion: Option<Trained<G>>,
    saved: Instant,
    /// The share of the run at which the last matches were played.
    matched_at: f64,
}

impl<G: Playable + Describe> Workbench<G> {
    /// Trains a model, as the `learn` command does. As it learns, it plays short matches against
    /// each [`player`](Self::player) that was added.
    ///
    /// # Errors
    ///
    /// A file cannot be read or written, or the game cannot be learnt as it is described.
    pub fn learn(&self, console: &mut Console, flags: &LearnFlags) -> Result<(), Stop> {
        let model_file = Output::new(&flags.model, MODEL, flags.curve.as_deref())?;
        let curve_file =
            flags.curve.as_ref().map(|path| Output::new(path, curve::KIND, [])).transpose()?;
        let champion = self.saved_model(&model_file).map_err(|cause| {
            Stop::Failed(format!("cannot go on from {}: {cause}", flags.model.display()))
        })?;
        let mut trainer =
            Trainer::<G>::new(self.rules().clone()).seed(flags.seed).threads(flags.threads);
        let max_bytes = flags.kib.map(|kib| kib.saturating_mul(1 << 10));
        if let Some(max_bytes) = max_bytes {
            trainer = trainer.max_bytes(max_bytes);
        }
        if let Some(model) = &champion {
            if max_bytes.is_some_and(|max_bytes| model.as_bytes().len() > max_bytes) {
                return Err(Stop::bad_flag(
                    "the saved model is larger than --kib, and cannot shrink",
                ));
            }
            console.say(format_args!("Going on from {} games.", HumanCount(model.games())))?;
            trainer = trainer.resume(model);
        }

        let (seconds, seed, threads) = (flags.seconds, Some(flags.seed), flags.threads);
        let job = &Job::start(
            &JobFlags { seconds, seed, threads },
            flags.games.is_none().then_some(DEFAULT_TIME),
        );
        let named = [G::route(Yardstick)].into_iter().chain(self.players.iter().cloned());
        let (scores, opponents) = named
            .map(|(opponent, maker)| (Scores { opponent, figures: Vec::new() }, maker))
            .unzip();
        let (saved, matched_at) = (Instant::now(), -1.0);
        let mut run = Run {
            bench: self,
            console,
            job,
            model_file,
            curve_file,
            opponents,
            scores,
            champion,
            saved,
            matched_at,
        };
        let (has_failed, mut outcome) = (Cell::new(false), Ok(()));
        let limits = job.limits(1).nodes(flags.games.map_or(u64::MAX, Into::into));
        let model = trainer.train(limits.stop_when(|| has_failed.get()), |progress, model| {
            if outcome.is_ok() {
                outcome = run.report(progress, model).inspect_err(|_| has_failed.set(true));
            }
        });
        let ending = run.finish(&model.map_err(Stop::bad_flag)?);
        outcome.and(job.bar.suspend(|| run.console.say(ending?)))
    }

    fn saved_model(&self, file: &Output) -> Result<Option<Trained<G>>, String> {
        let bytes =
            file.reader().map_err(|cause| cause.to_string())?.map(super::read).transpose()?;
        bytes
            .filter(|bytes| !bytes.is_empty())
            .map(|bytes| super::open(bytes, self.rules()))
            .transpose()
    }
}

impl<G: Playable + Describe> Run<'_, G> {
    fn report(&mut self, progress: Progress, model: &Trained<G>) -> Result<(), Stop> {
        let share = progress.share_done();
        self.job.bar.set_message(report::count(model.games(), "game"));
        self.job.show(share);
        let match_is_due = MATCHES_AT.iter().any(|&at| self.matched_at < at && at <= share);
        if self.champion.is_none() && (match_is_due || self.saved.elapsed() >= SAVE_EVERY) {
            self.save(model)?;
        }
        if !match_is_due || self.job.is_interrupted() {
            return Ok(());
        }
        self.matched_at = share;
        let run_seconds = self.job.elapsed().as_secs_f64() / share.max(MATCHES_AT[1]);
        let time = Duration::from_secs_f64((run_seconds * MATCH_SHARE).min(MAX_MATCH_SECONDS));
        if share < 1.0 {
            self.challenge(model, Until::Sure(time, 0))?;
        }
        self.play_matches(model, time)
    }

    /// Saves the last model if it may, and says what became of it.
    fn finish(&mut self, model: &Trained<G>) -> Result<String, Stop> {
        let path = self.model_file.path().display().to_string();
        // A person who has pressed Ctrl-C is waiting.
        let share = if self.job.is_interrupted() { 0.0 } else { CHALLENGE_SHARE };
        let time = self.job.elapsed().mul_f64(share).max(Duration::from_secs(1));
        let rounds = if share > 0.0 && is_adversarial::<G>() { CHALLENGE_ROUNDS } else { 0 };
        let score = self.challenge(model, Until::Sure(time, rounds))?;
        match &self.champion {
            Some(kept) if kept.as_bytes() != model.as_bytes() => {
                let (kept, score) = (HumanCount(kept.games()), report::percent(score));
                return Ok(format!(
                    "Kept {path} at {kept} games. The model after {} scored {score} against it, \
                     so it is not surely stronger. A longer run may be.",
                    HumanCount(model.games()),
                ));
            }
            Some(_) => {}
            None => self.save(model)?,
        }
        let (games, kib) = (HumanCount(model.games()), model.as_bytes().len().div_ceil(1 << 10));
        Ok(format!("Saved {path}: {games} games, {kib} KiB."))
    }

    /// Lets `model` replace the champion, if there is one, by beating it beyond doubt.
    fn challenge(&mut self, model: &Trained<G>, until: Until) -> Result<Option<Figure>, Stop> {
        let Some(champion) = &self.champion else { return Ok(None) };
        let players = [&sparring::player(model), &sparring::player(champion)];
        let found = sparring::play::<G>(self.bench.rules(), players, model.games(), until);
        let found = found.map_err(Stop::Failed)?;
        let score = found.players[0].report.share();
        if found.verdict == Some(Verdict::FirstIsStronger)
            || score.is_some_and(|score| score.low > 0.5)
        {
            self.save(model)?;
            self.champion = Some(model.clone());
        }
        Ok(score)
    }

    fn save(&mut self, model: &Trained<G>) -> Result<(), Stop> {
        self.saved = Instant::now();
        Ok(self.model_file.write(|file| file.write_all(model.as_bytes()))?)
    }

    fn play_matches(&mut self, model: &Trained<G>, time: Duration) -> Result<(), Stop> {
        let (player, mut games) = (sparring::player(model), 0);
        let mut until = Until::Time(time / self.opponents.len() as u32);
        let mut line = format!("{:>11} games:", HumanCount(model.games()).to_string());
        for (opponent, scores) in self.opponents.iter().zip(&mut self.scores) {
            // The same openings every time, so that the scores can be compared.
            let found = sparring::play::<G>(self.bench.rules(), [&player, opponent], 0, until)
                .map_err(Stop::Failed)?;
            if found.rounds == 0 {
                return Ok(());
            }
            (until, games) = (Until::Rounds(found.rounds as u32), found.games);
            let Some(score) = found.players[0].report.share() else { continue };
            line += &format!(" {:3.0}% against {},", 100.0 * score.value, scores.opponent);
            scores.figures.push((model.games() as f64, score));
        }
        if let Some(output) = &self.curve_file {
            let title = format!("Score of the {} model, {}", G::NAME, sparring::method::<G>());
            output.write(|file| file.write_all(curve::svg(&title, &self.scores).as_bytes()))?;
        }
        self.job.bar.suspend(|| self.console.say(format_args!("{line} in {games} games each")))
    }
}
