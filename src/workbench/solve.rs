//! The `solve` command.

use std::path::PathBuf;
use std::time::Duration;

use super::agents::SharedEvaluator;
use super::console::{Console, Stop, files};
use super::equilibrium::EquilibriumFlags;
use super::job::{Job, JobFlags};
use super::moves::Legal;
use super::prelude::*;
use super::{Playable, Workbench, report};
use crate::game::Route;
use crate::record::Record;
use crate::search::{Engine, Search};
use crate::solver::{Prover, Tablebase, Verdict};
use crate::{Adversarial, Limits, Points, Rng, Side};

const DEFAULT_TIME: Duration = Duration::from_secs(60);
/// About a second of search, which settles small games and short tactics.
const QUICK_NODES: u64 = 1_000_000;

#[derive(clap::Args, Debug)]
pub(super) struct SolveFlags {
    /// Solve the position after these moves
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
    /// Start from where this saved game stands
    #[arg(long, value_name = "FILE")]
    pub load: Option<PathBuf>,
    /// The most memory for a table, in MiB
    #[arg(long, value_name = "MB", default_value_t = 256, value_parser = clap::value_parser!(u32).range(1..))]
    memory: u32,
    #[command(flatten)]
    job: JobFlags,
    #[command(flatten)]
    equilibrium: EquilibriumFlags,
}

impl SolveFlags {
    fn bytes(&self) -> usize {
        (self.memory as usize).saturating_mul(1 << 20)
    }
}

impl<G: Playable> Workbench<G> {
    pub(super) fn solve(&mut self, console: &mut Console, flags: &SolveFlags) -> Result<(), Stop> {
        let mut record = match &flags.load {
            Some(path) => files::load(path, |text| self.resume(text))?.1,
            None => Record::new(self.begin(flags.job.seed.unwrap_or(0)).1),
        };
        for (number, text) in (1..).zip(&flags.moves) {
            let played = self.play_text(&mut record, text);
            played.map_err(|cause| Stop::BadFlag(format!("move {number} ({text}): {cause}")))?;
        }
        let game = record.position();
        match game.status().outcome() {
            Some(outcome) => {
                console.say(format_args!("The game has ended. {}", self.verdict(game, outcome)))
            }
            None => G::route(Solve { bench: self, console, flags, game }),
        }
    }
}

struct Solve<'a, G: Playable> {
    bench: &'a Workbench<G>,
    console: &'a mut Console,
    flags: &'a SolveFlags,
    game: &'a G,
}

impl<G: Playable> Route<G> for Solve<'_, G> {
    type Output = Result<(), Stop>;

    fn adversarial(self) -> Result<(), Stop>
    where
        G: Adversarial,
    {
        if self.flags.equilibrium.are_given() {
            return Err(Stop::bad_flag(
                "--target, --strategy, --table and --measure are for a game with secrets or chance",
            ));
        }
        let job = Job::start(&self.flags.job, Some(DEFAULT_TIME));
        let bytes = self.flags.bytes();
        let text = settle(self.game, &self.bench.evaluator_or_none(), bytes, &job)?;
        drop(job);
        self.console.say(text)
    }

    fn other(self) -> Result<(), Stop> {
        let Self { bench, console, flags, .. } = self;
        if flags.load.is_some() || !flags.moves.is_empty() {
            return Err(Stop::bad_flag(
                "a game with secrets or chance is solved only from its start",
            ));
        }
        let job = Job::start(&flags.job, Some(DEFAULT_TIME));
        bench.solve_for_equilibrium(console, &flags.equilibrium, flags.bytes(), job)
    }
}

/// Tries each solver in turn, as each is best at something, and says what they found.
fn settle<G: Playable + Adversarial>(
    game: &G,
    evaluator: &SharedEvaluator<G>,
    bytes: usize,
    job: &Job,
) -> Result<String, Stop> {
    let limits = |parts| {
        job.limits(parts).stop_when(|| {
            job.show(0.0);
            false
        })
    };
    let legal = Legal::new(game.legal_moves());
    let mut engine = Engine::new(evaluator.clone()).threads(job.threads);
    // Only the exact search gives the margin in points.
    let mut search = |limits| {
        let found = engine.solve(game, limits).ok()?;
        let result = result(found.winner(), found.plies().map(u32::from), found.lead());
        let (mv, nodes) =
            (legal.label(found.best_move()), report::count(found.nodes(), "position"));
        Some(format!("{result}\nA best move is {mv}.\nThe exact search looked at {nodes}."))
    };
    let winner = |verdict: Verdict<G::Move>| match verdict {
        Verdict::Win(_) => game.status().turn(),
        Verdict::Loss(_) => game.status().turn().map(Side::opponent),
        _ => None,
    };
    if let Some(text) = search(limits(4).nodes(QUICK_NODES)) {
        return Ok(text);
    }
    // Only the tablebase proves a draw by endless play.
    if let Ok(table) = Tablebase::new(game, bytes, limits(3)) {
        let result = result(winner(table.verdict(game)), table.plies(game), None);
        let moves: Vec<_> = table.best_moves(game).map(|mv| legal.label(mv)).collect();
        let positions = report::count(table.positions() as u64, "position");
        return Ok(format!(
            "{result}\nBest moves: {}.\nAll {positions} were solved.",
            moves.join(", ")
        ));
    }
    // The prover is the quickest to find a long win.
    let mut prover =
        Prover::new(evaluator.clone(), bytes).map_err(Stop::bad_flag)?.threads(job.threads);
    let proved = prover.prove_within(game, limits(2), |_| {});
    if let Some((proved, mv)) =
        proved.and_then(|proved| Some((proved, proved.verdict().best_move()?)))
    {
        let (result, nodes) = (
            result(winner(proved.verdict()), None, None),
            report::count(proved.nodes(), "position"),
        );
        return Ok(format!(
            "{result}\nA best move is {}.\nThe prover looked at {nodes}.",
            legal.label(mv)
        ));
    }
    drop(prover);
    Ok(search(limits(1)).unwrap_or_else(|| {
        let limits = Limits::new().nodes(QUICK_NODES / 10).time(Duration::from_secs(1));
        let guess = engine.decide(game, limits, &mut Rng::new(job.seed));
        let guess = guess.map(|guess| format!(" A search suggests {}.", legal.label(guess.mv)));
        format!("Not solved. {}.{}", job.why_stopped(), guess.unwrap_or_default())
    }))
}

fn result(winner: Option<Side>, plies: Option<u32>, lead: Option<Points>) -> String {
    let Some(winner) = winner else { return "With best play it is a draw.".into() };
    let margin = lead
        .map(|lead| format!(" by {}", report::count(lead.get().unsigned_abs().into(), "point")));
    let time = plies
        .map(|plies| format!(" in {}, counting both sides'", report::count(plies.into(), "move")));
    format!("With best play {winner} wins{}.", margin.or(time).unwrap_or_default())
}
