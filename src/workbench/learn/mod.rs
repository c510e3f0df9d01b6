//! The `learn` command, and the players that use its models.

mod curve;
mod run;
mod sparring;

use std::fs::File;
use std::io::Read;
use std::num::{NonZeroU64, NonZeroUsize};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::agents::{SharedEvaluator, agent};
use super::console::{Console, Stop};
use super::prelude::*;
use super::{Maker, Playable, Player, Workbench, job};
use crate::agent::Agent;
use crate::game::Route;
use crate::learn::{Describe, Model};
use crate::search::{Engine, Mcts};
use crate::{Adversarial, Game};

/// Twice the size of the largest model, which has 65,536 rows of 128 bytes.
const MAX_MODEL_BYTES: u64 = 16 << 20;
const NOT_LEARNABLE: &str =
    "this game has no models; they need `Describe`, and then `Workbench::learnable`";

/// The flags of [`Workbench::learn`].
#[derive(clap::Args, Debug)]
#[command(about = None, long_about = None)]
pub struct LearnFlags {
    /// Go on from the model in this file, if it exists, and save to it
    #[arg(long, value_name = "FILE")]
    model: PathBuf,
    /// Stop after this long [default: 60, unless --games is given]
    #[arg(long, value_name = "N", value_parser = job::seconds)]
    seconds: Option<Duration>,
    /// Stop after this many games; on one thread, a seed then repeats a new model exactly
    #[arg(long, value_name = "N")]
    games: Option<NonZeroU64>,
    /// The most that a new model may take, in KiB [default: 1024]
    #[arg(long, value_name = "N")]
    kib: Option<usize>,
    /// The seed of the games and of the first weights
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Threads to train on
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZeroUsize,
    /// Draw the scores of this run as SVG
    #[arg(long, value_name = "FILE")]
    curve: Option<PathBuf>,
}

type Trained<G> = Model<G, Vec<u8>>;
type Opener<G> = fn(File, &<G as Game>::Rules) -> Result<SharedEvaluator<G>, String>;
type PlayerOpener<G> = fn(Player, File, &<G as Game>::Rules) -> Result<Maker<G>, String>;

/// What needs a game's description.
pub(super) struct Learning<G: Game> {
    open: Opener<G>,
    pub monte_carlo: fn(&Player, SharedEvaluator<G>) -> Box<dyn Agent<G>>,
    pub strongest: PlayerOpener<G>,
}

impl<G: Playable + Describe> Learning<G> {
    pub fn new() -> Self {
        Self {
            open: |file, rules| Ok(SharedEvaluator::new(open::<G>(read(file)?, rules)?)),
            monte_carlo: |player, model| {
                agent(player, Mcts::new().evaluator(model).threads(player.threads))
            },
            strongest: |player, file, rules| {
                let model = open::<G>(read(file)?, rules)?;
                Ok(Arc::new(move || G::route(Strongest(&player, &model))))
            },
        }
    }
}

/// A board game gets the workbench's own searches, so that none is compiled twice.
struct Strongest<'a, G>(&'a Player, &'a Trained<G>);

impl<G: Playable + Describe> Route<G> for Strongest<'_, G> {
    type Output = Box<dyn Agent<G>>;

    fn adversarial(self) -> Self::Output
    where
        G: Adversarial,
    {
        let model = SharedEvaluator::new(self.1.clone());
        match self.1.favours_monte_carlo() {
            true => agent(self.0, Mcts::new().evaluator(model)),
            false => agent(self.0, Engine::new(model)),
        }
    }

    fn other(self) -> Self::Output {
        agent(self.0, self.1.clone().into_search())
    }
}

impl<G: Playable> Workbench<G> {
    pub(super) fn learning(&self) -> Result<&Learning<G>, String> {
        self.learning.as_ref().ok_or_else(|| NOT_LEARNABLE.into())
    }

    pub(super) fn read_model(&self, path: &Path) -> Result<SharedEvaluator<G>, String> {
        let open = self.learning()?.open;
        open(File::open(path).map_err(|cause| cause.to_string())?, self.rules())
    }

    pub(super) fn learn_command(
        &self,
        console: &mut Console,
        flags: &LearnFlags,
    ) -> Result<(), Stop> {
        self.trainer.ok_or_else(|| Stop::bad_flag(NOT_LEARNABLE))?(self, console, flags)
    }
}

/// Reads no more than a model can hold, since the file may be huge, or have no end.
fn read(file: File) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    let length = file
        .take(MAX_MODEL_BYTES + 1)
        .read_to_end(&mut bytes)
        .map_err(|cause| cause.to_string())?;
    if length as u64 > MAX_MODEL_BYTES {
        Err("it is larger than any model".into())
    } else {
        Ok(bytes)
    }
}

fn open<G: Describe>(bytes: Vec<u8>, rules: &G::Rules) -> Result<Trained<G>, String> {
    Model::new(bytes, rules).map_err(|cause| cause.to_string())
}
