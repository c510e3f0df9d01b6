//! Long proofs of many positions, with checkpoints and a file of the proofs.

mod checkpoints;
mod proofs;
mod solver;

use std::fmt::Display;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::str::FromStr;

use super::console::{Console, Stop};
use super::prelude::*;
use crate::Adversarial;
use crate::search::Evaluator;
use crate::solver::{Prover, Verdict};
use checkpoints::Checkpoints;
use proofs::ProofFile;
use solver::{Found, Solver};

/// The flags of [`BatchProver::run`].
#[derive(clap::Args, Debug)]
#[command(about = None, long_about = None)]
pub struct ProverFlags {
    /// Expand at most N positions for each game [default: no limit]
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// Memory for the search, in MiB; writing a proof takes more, and settling a draw up to as much again
    #[arg(long, value_name = "MB", default_value_t = 1024)]
    memory: usize,
    /// Search with this many threads
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZeroUsize,
    /// Forget each game before the next, so that a line's nodes do not depend on earlier lines
    #[arg(long, conflicts_with = "resume")]
    fresh: bool,
    /// Write the proof of every win and loss to this file, each as it is finished
    #[arg(long, value_name = "FILE")]
    proof: Option<PathBuf>,
    /// Go on from the work saved in this file, if it exists, and save to it every few minutes
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
    /// Verify the proofs in this file, instead of solving
    #[arg(long, value_name = "FILE", conflicts_with_all = ["proof", "resume", "fresh"])]
    check: Option<PathBuf>,
}

/// A tool that proves who wins the game on each line of its input, for work that takes hours.
/// It can be stopped and resumed, and writes proofs that can be checked. The `newton_solve`
/// example is this tool.
#[derive(Debug)]
pub struct BatchProver<G, E> {
    /// Steers the [`Prover`].
    pub guide: E,
    /// At least the number of positions that can be reached from this one. Where those fit in
    /// memory, a tablebase settles what the prover cannot, such as a draw by endless play.
    pub most_positions_from: fn(&G) -> u64,
    /// The start of the game, if it is small enough to be solved whole.
    pub small_start: Option<G>,
}

impl<G, E> BatchProver<G, E>
where
    G: Adversarial<Move: Display + Send + Sync> + Display + FromStr + Send + Sync,
    E: Evaluator<G> + Sync,
{
    /// Prints the verdict, the best move and the nodes for each line that `read` turns into a game.
    /// A proof holds its position as the game's `Display`, which `FromStr` must read back.
    ///
    /// # Errors
    ///
    /// A file cannot be used, a line cannot be answered, or a proof that is checked is invalid.
    pub fn run<Cause: Display>(
        self,
        console: &mut Console,
        flags: &ProverFlags,
        read: impl Fn(&str) -> Result<G, Cause>,
    ) -> Result<(), Stop> {
        if let Some(path) = &flags.check {
            return proofs::check::<G>(console, path);
        }
        let Self { guide, most_positions_from, small_start } = self;
        let (proof, resume) = (flags.proof.as_deref(), flags.resume.as_deref());
        let mut proofs = proof.map(|path| ProofFile::new(path, resume)).transpose()?;
        let bytes = flags.memory.saturating_mul(1 << 20);
        let mut prover = Prover::new(guide, bytes).map_err(Stop::bad_flag)?.threads(flags.threads);
        let (checkpoints, found) = (Checkpoints::open(resume, &mut prover)?, Found::default());
        let mut solver =
            Solver { prover, checkpoints, bytes, most_positions_from, small_start, found };

        let answered = console.answer_games(read, |game| {
            if flags.fresh {
                solver.forget();
            }
            let (verdict, nodes) = solver.solve(game, flags.nodes.unwrap_or(u64::MAX));
            if let (Some(proofs), Verdict::Win(_) | Verdict::Loss(_)) = (&mut proofs, verdict) {
                let proof =
                    solver.export(game).map_err(|cause| format!("a {verdict}, but {cause}"))?;
                proofs.add(&proof).map_err(|cause| format!("a {verdict}, but {cause}"))?;
            }
            let best = verdict.best_move().map_or("-".into(), |mv| mv.to_string());
            Ok(format!("{verdict}\t{best}\t{nodes}"))
        });
        solver.save();
        proofs.inspect(ProofFile::warn_if_unwritten);
        answered
    }
}
