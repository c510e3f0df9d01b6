//! Finding the mistakes in a game that was played.

mod judge;
mod line;
mod rivals;
mod turn;

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt::{self, Debug};
use core::num::NonZeroUsize;
use core::ops::ControlFlow;

use judge::{Job, Judge};

use super::watch::{Jobs, play_randomly};
use super::{Figure, Progress, ThreadSafe, Unit};
use crate::agent::{Finish, RANDOM_PLIES};
use crate::limits::Budget;
use crate::record::Record;
use crate::{Aim, Game, Limits, Rng, Simulate, Stop};

/// The game is gone through with these fractions of the simulations, so that a review that is
/// stopped has still seen all of it. The first two add a quarter to the work.
const PASSES: [u64; 3] = [25, 5, 1];
/// An earlier pass is left out if it would have fewer simulations than a position may have moves.
const FEWEST_SIMULATIONS: u64 = 64;

/// A search for the mistakes in a recorded game.
///
/// Each move is judged from its player's view and memory alone, so bad luck is no mistake, and a
/// gamble that came off can be one. Several searches look for a better move. If they find one, fresh
/// and longer searches measure both moves with equal effort, and the cost must stand clear of their
/// noise. The intervals are of that noise: they cannot show what every search overlooks.
///
/// ```
/// use threeply::analysis::Review;
/// use threeply::{Limits, Newton, newton::Rules, record::Record};
///
/// // X has four in the first column, and O looks elsewhere.
/// let mut record = Record::new(Newton::from_moves(Rules::default(), "1 3 1 4 1 4 1")?);
/// record.play("5".parse()?)?;
/// let report = Review::new(&record).run(Limits::new(), |_| {});
/// let (_, mistake) = report.mistakes().next().unwrap();
/// assert_eq!(mistake.line, [(threeply::Side::X, "1".parse()?)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Review<G: Game> {
    start: G,
    moves: Vec<G::Move>,
    simulations: u64,
    least_cost: Option<f64>,
    seed: u64,
    threads: NonZeroUsize,
}

impl<G: Simulate + ThreadSafe> Review<G> {
    /// A review of the moves in `record`, from seed 0.
    pub fn new(record: &Record<G>) -> Self {
        let (start, moves) = (record.start().clone(), record.moves().to_vec());
        Self {
            start,
            moves,
            simulations: 2000,
            least_cost: None,
            seed: 0,
            threads: NonZeroUsize::MIN,
        }
    }

    /// Sets the simulations in one search: 2,000 by default. A move takes four times as many, and
    /// up to about 150 times if it is suspect.
    pub fn simulations(self, simulations: u64) -> Self {
        Self { simulations, ..self }
    }

    /// Sets the least cost that makes a move a mistake. By default that is a tenth of a win. In
    /// points it is a fifth of the standard deviation of random play from the position, and at least
    /// half a point.
    pub fn least_cost(self, cost: f64) -> Self {
        Self { least_cost: Some(cost), ..self }
    }

    /// Sets the seed of the searches.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Shares the moves among [up to](Limits#threads) this many threads.
    #[cfg(feature = "std")]
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Judges the moves in order, up to three times over with growing effort, and keeps the last
    /// judgement of each. A node of the `limits` is one judgement.
    pub fn run(
        &self,
        mut limits: Limits<impl Stop>,
        mut progress: impl FnMut(Progress),
    ) -> ReviewReport<G> {
        let budget = &mut limits.start();
        let (unit, mut seeds, mut moves) = (self.unit(budget), Rng::new(self.seed), Vec::new());
        let mut efforts = PASSES.map(|fraction| self.simulations / fraction).to_vec();
        efforts.retain(|&effort| effort >= FEWEST_SIMULATIONS.min(self.simulations));
        efforts.dedup();
        let plies = self.moves.len();
        let passes = efforts.iter().flat_map(|&effort| (0..plies).map(move |ply| (ply, effort)));
        let all =
            &mut passes.map(|(ply, simulations)| Job { ply, simulations, seed: seeds.bits() });
        let total = (efforts.len() * plies) as u64;
        let ended = Jobs { all, total, threads: self.threads }.run::<G, _>(
            budget,
            &|| {
                let mut judge = Judge::new(self, unit);
                Box::new(move |job, budget| Ok(judge.judge(job, budget)?))
            },
            &mut |judgement: Option<Judgement<G>>| {
                match judgement.as_ref().and_then(|new| moves.get_mut(new.ply)) {
                    Some(old) => judgement.into_iter().for_each(|new| *old = new),
                    None => moves.extend(judgement),
                }
                ControlFlow::Continue(())
            },
            &mut progress,
        );
        ReviewReport { moves, unit, is_complete: matches!(ended, Ok(true)) }
    }

    /// Some games say that they count points only at their end.
    fn unit(&self, budget: &mut Budget<'_>) -> Unit {
        let start = &self.start;
        let mut counts_points = |player| {
            let mut end =
                || play_randomly(start, RANDOM_PLIES, &mut Rng::quick(0), budget, &mut |_| {});
            start.points_so_far(player).is_some()
                || end()
                    .is_ok_and(|end| Finish::of(&end, player, 0).and_then(Finish::stakes).is_some())
        };
        match start.status().turn() {
            Some(player) if start.aim() == Aim::Points && counts_points(player) => Unit::Points,
            _ => Unit::Wins,
        }
    }
}

impl<G: Game> Debug for Review<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Review").field("moves", &self.moves).finish_non_exhaustive()
    }
}

/// The result of a [`Review`].
#[derive(Clone)]
#[non_exhaustive]
pub struct ReviewReport<G: Game> {
    /// The moves, in order. A review that was stopped in its first pass has the first ones.
    pub moves: Vec<Judgement<G>>,
    /// What prospects and costs are counted in.
    pub unit: Unit,
    /// Whether every move was judged with all the simulations.
    pub is_complete: bool,
}

impl<G: Game> ReviewReport<G> {
    /// The moves that were mistakes, in order.
    pub fn mistakes(&self) -> impl Iterator<Item = (&Judgement<G>, &Mistake<G>)> {
        self.moves.iter().filter_map(|judgement| Some((judgement, judgement.mistake.as_ref()?)))
    }
}

/// What a review made of one move.
#[derive(Clone)]
#[non_exhaustive]
pub struct Judgement<G: Game> {
    /// How many moves came before it.
    pub ply: usize,
    /// Who made it.
    pub player: G::Player,
    /// The move.
    pub played: G::Move,
    /// The simulations of the searches that judged it. They are fewer if the review was stopped.
    pub simulations: u64,
    /// What the player could expect before it, by the best move. It is `None` if there was no choice.
    pub prospects: Option<Figure>,
    /// What was wrong with it, if anything.
    pub mistake: Option<Mistake<G>>,
}

/// Why a move was a mistake.
#[derive(Clone)]
#[non_exhaustive]
pub struct Mistake<G: Game> {
    /// How much less the player could expect than by the better move.
    pub cost: Figure,
    /// The better move.
    pub better: G::Move,
    /// Whether the results of both moves are proved, so that the cost is exact.
    pub is_proved: bool,
    /// The moves that follow it and punish it. With dice or secrets, they are one way in which it
    /// can go badly, in a deal that fits what the player saw, and last until the player's next turn.
    pub line: Vec<(G::Player, G::Move)>,
    /// The position that the line leads to.
    pub line_end: G,
}

// Deriving these would demand `G: Debug`.
impl<G: Game> Debug for ReviewReport<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { moves, unit, is_complete } = self;
        f.debug_tuple("ReviewReport").field(moves).field(unit).field(is_complete).finish()
    }
}

impl<G: Game> Debug for Judgement<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { ply, player, played, simulations, prospects, mistake } = self;
        f.debug_tuple("Judgement")
            .field(&(ply, player, played, simulations, prospects, mistake))
            .finish()
    }
}

impl<G: Game> Debug for Mistake<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cost, better, is_proved, line, .. } = self;
        f.debug_tuple("Mistake").field(&(cost, better, is_proved, line)).finish_non_exhaustive()
    }
}
