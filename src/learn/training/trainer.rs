//! The settings of a training run, and the run itself.

use alloc::vec;
use alloc::vec::Vec;
use core::cell::Cell;
use core::fmt::{self, Debug};

use super::factors::Factors;
use super::learner::Learner;
use super::playoff::Playoff;
use super::progress::Progress;
use super::self_play::{SelfPlay, Settings};
use super::session::Threads;
use super::survey::Survey;
use super::unit::Unit;
use super::weights::Weights;
use super::wiring::{DEFAULT_BYTES, Wiring};
use crate::game::is_adversarial;
use crate::learn::format::Header;
use crate::learn::network::Network;
use crate::learn::outlook::Chance;
use crate::learn::{Describe, Goal, Model, TrainError};
use crate::{Limits, Rng, Stop};

/// Far longer than a board game that is going anywhere.
const PLY_LIMIT: u32 = 1000;
/// The searches play off when the model is nearly done, but there is still time for their games.
const PLAYOFF_SHARE: f64 = 0.85;
/// A position that is fitted more often than this is only learnt by heart.
const MOST_REUSE: u64 = 256;

/// Learns a [`Model`] of `G` by playing against itself.
///
/// ```
/// use threeply::learn::Trainer;
/// use threeply::{Limits, Newton};
///
/// let trainer = Trainer::<Newton>::new(Default::default()).max_bytes(16 << 10).seed(7);
/// let model = trainer.train(Limits::new().nodes(50), |_, _| {})?;
/// assert!(model.as_bytes().len() <= 16 << 10);
///
/// let model = trainer.resume(&model).train(Limits::new().nodes(25), |progress, _| {
///     println!("{:.0}% done", 100.0 * progress.share_done());
/// })?;
/// assert_eq!(model.games(), 75);
/// # Ok::<(), threeply::learn::TrainError>(())
/// ```
#[must_use]
pub struct Trainer<G: Describe> {
    rules: G::Rules,
    max_bytes: usize,
    goal: Option<Goal>,
    seed: u64,
    resumed: Option<Vec<u8>>,
    threads: Threads<G, Learner<Wiring>>,
}

impl<G: Describe> Trainer<G> {
    /// A trainer of a new model of at most 1 MiB, with seed 0 and one thread. It learns what the
    /// game is played for.
    pub fn new(rules: G::Rules) -> Self {
        let (goal, threads) = (None, Threads::one());
        Self { rules, max_bytes: DEFAULT_BYTES, goal, seed: 0, resumed: None, threads }
    }

    /// Sets the most bytes that a new model may take. A small game uses fewer. Above 1 MiB, the
    /// network may also be wider, which is slower and repays only a long run.
    pub fn max_bytes(self, max_bytes: usize) -> Self {
        Self { max_bytes, ..self }
    }

    /// Sets what a new model learns to predict.
    pub fn goal(self, goal: Goal) -> Self {
        Self { goal: Some(goal), ..self }
    }

    /// Sets the seed. On one thread, a seed and a number of games give the same bytes on every run
    /// and platform, within one release.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Goes on from a copy of `model`, which keeps its size and goal. The fewer games this run
    /// adds to those that the model has had, the more gently it learns.
    pub fn resume(self, model: &Model<G, impl AsRef<[u8]>>) -> Self {
        Self { resumed: Some(model.as_bytes().to_vec()), ..self }
    }

    /// Plays and learns on [up to](Limits#threads) this many threads. With more than one, no two
    /// runs are the same.
    #[cfg(feature = "std")]
    pub fn threads(self, threads: core::num::NonZeroUsize) -> Self
    where
        G: Send + Describe<Rules: Send, Player: Send, Move: Send>,
    {
        Self { threads: Threads::up_to(threads), ..self }
    }

    /// Trains until `limits` are reached. A node is one game, and the depth is ignored.
    ///
    /// Learning slows down as the time or the games run out, which settles the weights, so set one
    /// of those limits. `progress` sees the model so far a few times a second, and at the end.
    ///
    /// # Errors
    ///
    /// The game cannot be learnt as it is described, or not in so few bytes. That is found before
    /// training starts, unless random play does not show it.
    pub fn train(
        &self,
        mut limits: Limits<impl Stop>,
        mut progress: impl FnMut(Progress, &Model<G, Vec<u8>>),
    ) -> Result<Model<G, Vec<u8>>, TrainError> {
        let budget = &mut limits.start();
        let (mut wiring, weights) = self.starting_point()?;
        wiring.note_play::<G>(&self.rules, budget);
        let survey = Survey::of::<G>(&self.rules, budget, |game, imagined| {
            let agree = wiring.rows(game, None)?.pairs() == wiring.rows(imagined, None)?.pairs();
            if agree { Ok(()) } else { Err(TrainError::Hidden) }
        })?;
        let Header { goal, games, knows_views, unit_log2, .. } = wiring.header;
        let given_goal = self.resumed.as_ref().map(|_| goal).or(self.goal);
        let mut outlook = survey.outlook(given_goal);
        outlook.knows_views |= knows_views;
        (wiring.header.goal, wiring.header.knows_views) = (outlook.goal, outlook.knows_views);
        let settings = Settings {
            rules: vec![self.rules.clone()],
            outlook,
            is_goal_given: given_goal.is_some(),
            ply_limit: is_adversarial::<G>().then_some(PLY_LIMIT),
            reuse: reuse::<G>(survey.mean_moves, outlook.chance),
        };
        let (mean_moves, verdict) = (survey.mean_moves, Cell::new(None));
        let model = |report: Progress, learner: &Learner<Wiring>| {
            let header = Header {
                games: games.saturating_add(report.games),
                chance: report.chance,
                unit_log2: learner.unit.log2(),
                favours_monte_carlo: verdict
                    .get()
                    .unwrap_or(learner.inputs.header.favours_monte_carlo),
                ..learner.inputs.header
            };
            Model::checked(header, header.write(&learner.inputs.to_bytes(), &learner.weights.bytes))
        };
        let factors = Factors::of(&wiring);
        let mut learner = Learner::new(wiring, weights, factors, outlook.goal);
        learner.unit = Unit::new(unit_log2);
        // A resumed run must not play the same games again.
        let seed = self.seed ^ games.rotate_left(32);
        let (report, learner) = self.threads.train(
            (learner, games),
            &SelfPlay::new(settings, survey),
            seed,
            budget,
            &mut |report, learner, budget| {
                let is_due = (PLAYOFF_SHARE..1.0).contains(&report.share_done)
                    && outlook.goal == Goal::Winning;
                if is_due && verdict.get().is_none() {
                    let (model, rules, training_games) =
                        (&model(report, learner), &self.rules, report.games);
                    verdict.set(G::route(Playoff {
                        model,
                        rules,
                        training_games,
                        mean_moves,
                        budget,
                    }));
                }
                progress(report, &model(report, learner));
            },
        )?;
        Ok(model(report, &learner))
    }

    fn starting_point(&self) -> Result<(Wiring, Weights), TrainError> {
        let Some(bytes) = &self.resumed else {
            let wiring =
                Wiring::new::<G>(&self.rules, self.goal.unwrap_or_default(), self.max_bytes)?;
            let Header { shape, tuples, .. } = wiring.header;
            return Ok((wiring, Weights::random(shape, tuples, &mut Rng::quick(self.seed))));
        };
        let header = Model::<G, _>::new(bytes, &self.rules).map_err(TrainError::Model)?.header;
        let network = Network { shape: header.shape, bytes: &bytes[header.network_at()..] };
        Ok((Wiring::read::<G>(&self.rules, header, bytes)?, Weights::of(network)))
    }
}

/// How many times to fit a position. The more that it costs to play, the more often that pays: once
/// more for every eight positions judged, of which a move that is rolled has about six. Where there
/// is luck, new games are worth more than a second look at old ones.
fn reuse<G: Describe>(mean_moves: u64, chance: Chance) -> u64 {
    let judged = mean_moves * if chance == Chance::Rolled { 6 } else { 1 };
    (1 + u64::from(is_adversarial::<G>()) + judged / 8).min(MOST_REUSE)
}

impl<G: Describe> Debug for Trainer<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut trainer = f.debug_struct("Trainer");
        trainer.field("max_bytes", &self.max_bytes).field("goal", &self.goal);
        trainer.field("seed", &self.seed).finish_non_exhaustive()
    }
}
