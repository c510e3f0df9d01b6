//! One training run: its files, its progress bar and its matches.

use std::cell::Cell;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use threeply::Limits;
use threeply::learn::{Describe, Model, Progress, Trainer};
use threeply::workbench::console::{Console, Kind, Output, Stop};

use crate::Flags;
use crate::curve::{self, Curve};
use crate::opponents::Opponents;

const MODEL: Kind = Kind { name: "a model", is: |head| head.starts_with(b"threeply model") };
const DEFAULT_SECONDS: u64 = 60;
const SAVE_EVERY: Duration = Duration::from_secs(2);
/// Matches are played at these shares of the run. Most of the learning comes early.
const MATCHES_AT: [f64; 11] = [0.0, 0.01, 0.03, 0.06, 0.1, 0.2, 0.3, 0.45, 0.6, 0.8, 1.0];
/// The matches at each of those take this share of the run's expected length, up to a limit.
const MATCH_SHARE: f64 = 0.005;
const MAX_MATCH_SECONDS: f64 = 2.0;

struct Run<'a, G: Describe> {
    console: &'a mut Console,
    rules: G::Rules,
    opponents: Opponents<G>,
    model_file: Output,
    curve_file: Option<Output>,
    curve: Curve,
    bar: ProgressBar,
    saved: Instant,
    /// The share of the run at which the last matches were played.
    matched_at: f64,
}

pub fn train<G>(
    console: &mut Console,
    flags: &Flags,
    rules: G::Rules,
    opponents: Opponents<G>,
) -> Result<(), Stop>
where
    G: Describe<Rules: Send, Player: Send, Move: Send> + Send + 'static,
{
    let model_file = Output::new(&flags.model, MODEL, flags.curve.as_deref())?;
    let curve_file = flags.curve.as_ref().map(|path| Output::new(path, curve::KIND, []));
    let curve_file = curve_file.transpose()?;
    let mut trainer = Trainer::<G>::new(rules.clone()).seed(flags.seed).threads(flags.threads);
    let max_bytes = flags.kib.map(|kib| kib.saturating_mul(1 << 10));
    if let Some(max_bytes) = max_bytes {
        trainer = trainer.max_bytes(max_bytes);
    }
    if let Some(model) = read::<G>(&flags.model, &rules)? {
        if max_bytes.is_some_and(|max_bytes| model.as_bytes().len() > max_bytes) {
            return Err(Stop::bad_flag("the saved model is larger than --kib, and cannot shrink"));
        }
        console.say(format_args!("Going on from {} games.", HumanCount(model.games())))?;
        trainer = trainer.resume(&model);
    }

    let style = ProgressStyle::with_template("{wide_bar} {percent}% {msg}, {elapsed_precise}");
    let bar = ProgressBar::new(1000).with_style(style.expect("the template is valid"));
    let curve = Curve::new(G::NAME, opponents.method, opponents.names());
    let (saved, matched_at) = (Instant::now(), -1.0);
    let mut run =
        Run { console, rules, opponents, model_file, curve_file, curve, bar, saved, matched_at };
    let (has_failed, mut outcome) = (Cell::new(false), Ok(()));
    let limits = limits(flags).stop_when(|| has_failed.get());
    let model = trainer.train(limits, |progress, model| {
        if outcome.is_ok() {
            outcome = run.report(progress, model).inspect_err(|_| has_failed.set(true));
        }
    });
    run.bar.finish_and_clear();
    let model = model.map_err(Stop::bad_flag)?;
    run.save(&model)?;
    outcome?;
    let (games, kib) = (HumanCount(model.games()), model.as_bytes().len().div_ceil(1 << 10));
    run.console.say(format_args!("Saved {}: {games} games, {kib} KiB.", flags.model.display()))
}

fn limits(flags: &Flags) -> Limits {
    let limits = Limits::new().nodes(flags.games.map_or(u64::MAX, Into::into));
    let seconds = flags.seconds.map(u64::from).or(flags.games.is_none().then_some(DEFAULT_SECONDS));
    seconds.map_or(limits, |seconds| limits.time(Duration::from_secs(seconds)))
}

fn read<G: Describe>(path: &Path, rules: &G::Rules) -> Result<Option<Model<G, Vec<u8>>>, Stop> {
    let cannot = |cause: &dyn std::error::Error| {
        Stop::Failed(format!("cannot go on from {}: {cause}", path.display()))
    };
    match fs::read(path) {
        Ok(bytes) if bytes.is_empty() => Ok(None),
        Ok(bytes) => Model::new(bytes, rules).map(Some).map_err(|cause| cannot(&cause)),
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
        Err(cause) => Err(cannot(&cause)),
    }
}

impl<G: Describe + 'static> Run<'_, G> {
    fn report(&mut self, progress: Progress, model: &Model<G, Vec<u8>>) -> Result<(), Stop> {
        let share = progress.share_done();
        self.bar.set_position((share * 1000.0) as u64);
        self.bar.set_message(format!("{} games", HumanCount(model.games())));
        let match_is_due = MATCHES_AT.iter().any(|&at| self.matched_at < at && at <= share);
        if match_is_due || self.saved.elapsed() >= SAVE_EVERY {
            self.save(model)?;
        }
        if match_is_due {
            self.matched_at = share;
            self.play_matches(model, self.bar.elapsed().as_secs_f64() / share.max(MATCHES_AT[1]))?;
        }
        Ok(())
    }

    fn save(&mut self, model: &Model<G, Vec<u8>>) -> Result<(), Stop> {
        self.saved = Instant::now();
        Ok(self.model_file.write(|file| file.write_all(model.as_bytes()))?)
    }

    fn play_matches(&mut self, model: &Model<G, Vec<u8>>, run_seconds: f64) -> Result<(), Stop> {
        let time = Duration::from_secs_f64((run_seconds * MATCH_SHARE).min(MAX_MATCH_SECONDS));
        let (scores, games) = self.opponents.scores(model, &self.rules, time);
        let mut line = format!("{:>11} games:", HumanCount(model.games()).to_string());
        for (name, score) in self.opponents.names().into_iter().zip(&scores) {
            line += &format!(" {:3.0}% against {name},", 100.0 * score);
        }
        self.curve.add(model.games(), scores);
        if let Some(output) = &self.curve_file {
            output.write(|file| write!(file, "{}", self.curve))?;
        }
        self.bar.suspend(|| self.console.say(format_args!("{line} in {games} games each")))
    }
}
