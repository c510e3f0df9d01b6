//! `solve` for a game with secrets or chance, and the `strategy` player.

use std::error::Error;
use std::fs::File;
use std::io::Read;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::console::{Console, Kind, Output, Stop};
use super::job::Job;
use super::moves::one_line;
use super::prelude::*;
use super::{Maker, Playable, Player, Workbench, report};
use crate::Limits;
use crate::equilibrium::{Bounds, MAGIC, Measurement, Progress, SolveError, Solver, Strategy};

const STRATEGY: Kind = Kind { name: "a strategy", is: |head| head.starts_with(MAGIC) };
const DEFAULT_TARGET: f64 = 0.001;
/// A table leaves out the moves that would show as 0.0%.
const LEAST_SHOWN: f64 = 0.0005;

/// A strategy whose clones share its bytes.
type Shared<G> = Strategy<G, Arc<[u8]>>;

#[derive(clap::Args, Debug)]
#[command(next_help_heading = "For a game with secrets or chance")]
pub(super) struct EquilibriumFlags {
    /// Stop at this exploitability, and never sample [default: 0.001, or sample a large game]
    #[arg(long, value_name = "E")]
    target: Option<f64>,
    /// Save the strategy here, going on from the one that is there
    #[arg(long, value_name = "FILE")]
    strategy: Option<PathBuf>,
    /// Print the strategy
    #[arg(long)]
    table: bool,
    /// Measure this player's exploitability instead
    #[arg(long, value_name = "PLAYER", conflicts_with_all = ["target", "strategy", "table"])]
    measure: Option<Player>,
    /// How often --measure asks a search for its move in each view
    #[arg(long, value_name = "N", default_value = "100", requires = "measure")]
    samples: NonZeroU32,
}

impl EquilibriumFlags {
    pub fn are_given(&self) -> bool {
        self.target.is_some() || self.strategy.is_some() || self.table || self.measure.is_some()
    }
}

impl<G: Playable> Workbench<G> {
    /// Each view of `strategy` with the probabilities of its moves, as `solve --table` prints them.
    ///
    /// # Errors
    ///
    /// The game is too large for `solver` to walk.
    pub fn strategy_table(
        &self,
        solver: &Solver<G>,
        strategy: &Strategy<G, Vec<u8>>,
    ) -> Result<String, Stop> {
        let mut rows = Vec::new();
        let walked = solver.for_each_view(strategy, Limits::new(), |view, moves| {
            let made = moves.iter().filter(|(_, share)| *share >= LEAST_SHOWN);
            let made = made.map(|(mv, share)| {
                format!("{} ({:.1}%)", one_line(&mv.to_string()), 100.0 * share)
            });
            rows.push((
                (self.picture)(view).trim_end().to_owned(),
                made.collect::<Vec<_>>().join(", "),
            ));
        });
        walked.map_err(|cause| Stop::Failed(format!("no table can be made: {cause}")))?;
        rows.sort();
        let widths =
            rows.iter().flat_map(|(view, _)| view.lines()).map(console::measure_text_width);
        let width = widths.max().unwrap_or(0);
        let row = |(view, moves): &(String, String)| {
            let gap = width - console::measure_text_width(view.lines().last().unwrap_or(""));
            format!("{view}{:gap$}  {moves}", "")
        };
        Ok(rows.iter().map(row).collect::<Vec<_>>().join("\n"))
    }

    /// Measures a computer player by a best response, as `solve --measure` does, and says so if the
    /// result is an estimate from `samples` moves in each view.
    ///
    /// # Errors
    ///
    /// The player does not suit the game, or the game is too large for `solver` to walk in `limits`.
    pub fn exploitability(
        &self,
        console: &mut Console,
        solver: &Solver<G>,
        player: &Player,
        samples: NonZeroU32,
        limits: Limits<impl crate::Stop>,
    ) -> Result<Bounds, Stop> {
        let mut agent = self.maker(player)?();
        let measured = match &player.file {
            Some(path) => {
                let strategy = self.strategy_at(path).map_err(Stop::Failed)?;
                solver.measure(&strategy, limits).map(Measurement::Exact)
            }
            None => solver.measure_agent(&mut *agent, samples, limits),
        };
        let measured =
            measured.map_err(|cause| Stop::Failed(format!("cannot measure {player}: {cause}")))?;
        if let Measurement::Estimated(_) = measured {
            let samples = report::count(samples.get().into(), "move");
            console.say(format_args!("This is an estimate, from {samples} in each view."))?;
        }
        Ok(measured.bounds())
    }

    pub(super) fn solve_for_equilibrium(
        &self,
        console: &mut Console,
        flags: &EquilibriumFlags,
        max_bytes: usize,
        job: Job,
    ) -> Result<(), Stop> {
        let mut solver = Solver::<G>::new(self.rules().clone()).max_bytes(max_bytes).seed(job.seed);
        if let Some(player) = &flags.measure {
            let bounds =
                self.exploitability(console, &solver, player, flags.samples, job.limits(1))?;
            drop(job);
            return console.say(bounds);
        }
        if let Some(coarse) = self.coarse_view {
            solver = solver.coarse_view(coarse);
        }
        let file =
            flags.strategy.as_ref().map(|path| Output::new(path, STRATEGY, [])).transpose()?;
        if let Some(file) = &file {
            solver = self.go_on(solver, file).map_err(|cause| {
                Stop::Failed(format!("cannot go on from {}: {cause}", file.path().display()))
            })?;
        }
        let (solver, strategy, summary) = solve(solver, flags.target, &job)?;
        drop(job);
        if let Some((file, checkpoint)) = file.and_then(|file| Some((file, solver.checkpoint()?))) {
            file.write(|file| file.write_all(checkpoint.as_bytes()))?;
        }
        let table = flags.table.then(|| self.strategy_table(&solver, &strategy)).transpose();
        table.iter().flatten().try_for_each(|table| console.say(table))?;
        console.say(summary)?;
        table.map(drop)
    }

    fn go_on(&self, solver: Solver<G>, file: &Output) -> Result<Solver<G>, Box<dyn Error>> {
        match file.reader()? {
            Some(saved) if saved.metadata()?.len() > 0 => {
                Ok(solver.resume(&self.read_strategy(saved)?)?)
            }
            _ => Ok(solver),
        }
    }

    pub(super) fn strategy_player(&self, player: &Player) -> Result<Maker<G>, String> {
        let path = player
            .file
            .as_ref()
            .ok_or("add the file that solve saved, as in strategy,file=FILE")?;
        let strategy = self.strategy_at(path)?;
        Ok(Arc::new(move || Box::new(strategy.clone())))
    }

    fn strategy_at(&self, path: &Path) -> Result<Shared<G>, String> {
        let opened = File::open(path).map_err(Into::into).and_then(|file| self.read_strategy(file));
        opened.map_err(|cause| cause.to_string())
    }

    fn read_strategy(&self, mut file: File) -> Result<Shared<G>, Box<dyn Error>> {
        // Any other file may be huge, or have no end.
        let mut bytes = Vec::new();
        (&mut file).take(MAGIC.len() as u64).read_to_end(&mut bytes)?;
        if bytes == MAGIC {
            file.read_to_end(&mut bytes)?;
        }
        Ok(match self.coarse_view {
            Some(coarse) => Strategy::with_coarse_view(bytes.into(), self.rules(), coarse),
            None => Strategy::new(bytes.into(), self.rules()),
        }?)
    }
}

type Solved<G> = (Solver<G>, Strategy<G, Vec<u8>>, String);

/// Tries the exact method and then, unless a `target` was given, sampling. It says what was done.
fn solve<G: Playable>(
    solver: Solver<G>,
    target: Option<f64>,
    job: &Job,
) -> Result<Solved<G>, Stop> {
    let (mut last, mut lines) = (None, Vec::new());
    let mut run = |solver: &mut Solver<G>| {
        solver.solve(job.limits(1), |progress: Progress| {
            job.show(0.0);
            last = Some(progress);
        })
    };
    let goal = target.unwrap_or(DEFAULT_TARGET);
    let mut solver = solver.target(goal);
    let mut solved = run(&mut solver);
    match solved {
        Err(cause)
            if target.is_none()
                && (cause.leaves_sampling() || cause == SolveError::OtherMethod) =>
        {
            lines.extend(
                cause.leaves_sampling().then(|| format!("The exact method was not used: {cause}.")),
            );
            solver = solver.sampled();
            solved = run(&mut solver);
        }
        _ => {}
    }
    let strategy = solved.map_err(|cause| match cause {
        SolveError::NotTwoPlayers => Stop::bad_flag("only a game for two opponents can be solved"),
        SolveError::Target => Stop::bad_flag(cause),
        SolveError::Stopped => Stop::Failed(format!("Not solved. {}.", job.why_stopped())),
        _ => Stop::Failed(format!("cannot solve the game: {cause}")),
    })?;

    let iterations = report::count(strategy.iterations(), "iteration");
    let views = report::count(last.map_or(0, |last| last.views() as u64), "view");
    lines.push(format!("The strategy has {views}, after {iterations}."));
    if last.is_some_and(|last| last.is_full()) {
        lines
            .push("The memory was full, so some views were left out (--memory gives more).".into());
    }
    match strategy.bounds() {
        Some(bounds) => {
            let is_short = bounds.exploitability() > goal;
            lines.extend(
                is_short.then(|| format!("{} before the target was reached.", job.why_stopped())),
            );
            let (least, most) = bounds.range().into_inner();
            lines.push(format!(
                "With best play the first player gets from {least:.9} to {most:.9}.\n{bounds}"
            ));
        }
        None => lines
            .push("It was found by sampling, so its distance from perfect is not known.".into()),
    }
    Ok((solver, strategy, lines.join("\n")))
}
