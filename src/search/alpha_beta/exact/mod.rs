//! Exact solving: narrowing a position's value down with questions that have a yes or no answer.
//!
//! "Is it worth at least this much?" is far cheaper to answer than "what is it worth?", and the
//! table carries most of the work from one question to the next.

mod children;
mod frame;
mod null_window;
mod solution;

use super::{Engine, Slot};
use crate::game::after;
use crate::limits::Budget;
use crate::search::Evaluator;
use crate::search::score::{Goal, MAX_LEAD, Value, WIN, WIN_ON_POINTS, is_win, result_of_points};
use crate::{Adversarial, Limits, Points, Stop};

pub(super) use null_window::{Answer, Test};
pub use solution::{Solution, SolveError};

/// The horizon moves in longer steps until each multiplies the work by this. Then all the earlier
/// horizons together cost a third of the last, and the last does not overshoot by much.
const GROWTH: u64 = 4;

impl<G: Adversarial, E: Evaluator<G>, T: AsMut<[Slot]>> Engine<G, E, T> {
    /// Finds how the game ends with perfect play: who wins and how soon, or by how many points if
    /// the game has [`final_points`](crate::Game::final_points).
    ///
    /// The evaluator only decides which moves are tried first, so the answer is exact with any.
    /// The search is much faster with a large table and the optional hints of [`Adversarial`].
    ///
    /// # Errors
    ///
    /// The game is over, or a limit came first. A draw by endless play is never proved.
    ///
    /// ```
    /// use threeply::newton::{Heuristic, Rules};
    /// use threeply::search::{Engine, Limits};
    /// use threeply::{Newton, Side};
    ///
    /// let game = Newton::from_moves(Rules::default(), "1 3 1 4 1 4 1 2")?;
    /// let solution = Engine::new(Heuristic).solve(&game, Limits::new().nodes(1_000_000))?;
    /// assert_eq!((solution.winner(), solution.plies()), (Some(Side::X), Some(1)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(
        &mut self,
        game: &G,
        mut limits: Limits<impl Stop>,
    ) -> Result<Solution<G::Move>, SolveError> {
        let mover = game.status().turn().ok_or(SolveError::GameOver)?;
        self.generation = self.generation.wrapping_add(1);
        let (mut budget, goal) = (limits.start(), Goal::of(game));
        let max_depth = budget.max_depth();
        let mut ask = |at_least| {
            let answer = self.run_test(game, Test { goal, at_least }, &mut budget);
            answer.map(|answer| (answer, budget.nodes()))
        };
        let mut range = Range { least: -WIN, most: WIN, best_move: None, nodes: 0, ask: &mut ask };
        let best_move = match goal {
            Goal::Points => {
                range.find_lead()?;
                range.best_move.and_then(|index| game.distinct_moves().nth(index))
            }
            Goal::Win => match foregone_result(game) {
                Some((mv, value)) => {
                    range.least = value;
                    Some(mv)
                }
                None => {
                    range.find_distance(game.plies_left(), max_depth)?;
                    range.best_move.and_then(|index| game.safe_moves().nth(index))
                }
            },
        };

        let Range { least: value, nodes, .. } = range;
        let result = if goal == Goal::Points { result_of_points(value) } else { value.cmp(&0) };
        let winner = result.is_ne().then(|| if result.is_gt() { mover } else { mover.opponent() });
        let plies = is_win(value.abs()).then(|| (WIN - value.abs()) as u16);
        let lead = (goal == Goal::Points).then(|| value - result as Value * WIN_ON_POINTS);
        if lead.is_some_and(|lead| lead.abs() >= MAX_LEAD) {
            return Err(SolveError::TooManyPoints);
        }
        let best_move = best_move.ok_or(SolveError::GameOver)?;
        Ok(Solution { best_move, winner, plies, lead: lead.map(Points::new), nodes })
    }

    fn run_test(
        &mut self,
        game: &G,
        test: Test,
        budget: &mut Budget<'_>,
    ) -> Result<Answer, SolveError> {
        #[cfg(feature = "std")]
        if let Some(super::threads::Together { run_test, .. }) = self.together() {
            return run_test(self.worker(budget), game, test);
        }
        test.run(self.worker(budget), game)
    }
}

/// The best move and its value, if the mover can win at once or has no safe move.
fn foregone_result<G: Adversarial>(game: &G) -> Option<(G::Move, Value)> {
    if let Some(mv) = game.winning_move() {
        return Some((mv, WIN - 1));
    }
    game.safe_moves().next().map_or_else(|| slowest_loss(game), |_| None)
}

/// The best move and its value, in a position with no safe move.
#[inline]
fn slowest_loss<G: Adversarial>(game: &G) -> Option<(G::Move, Value)> {
    let goes_on = |&mv: &G::Move| after(game, mv).is_some_and(|next| !next.status().is_over());
    let in_two = game.distinct_moves().find(goes_on).map(|mv| (mv, 2 - WIN));
    in_two.or_else(|| Some((game.distinct_moves().next()?, 1 - WIN)))
}

/// What is known so far about the value of the position.
struct Range<'a> {
    least: Value,
    most: Value,
    /// The index of a move that is worth at least `least`.
    best_move: Option<usize>,
    nodes: u64,
    /// Runs a test, and gives the nodes so far.
    ask: &'a mut dyn FnMut(Value) -> Result<(Answer, u64), SolveError>,
}

impl Range<'_> {
    /// Whether the value is at least `goal`. It searches only if that is not yet known.
    fn reaches(&mut self, goal: Value) -> Result<bool, SolveError> {
        if self.least < goal && goal <= self.most {
            let (answer, nodes) = (self.ask)(goal)?;
            self.nodes = nodes;
            match answer.best_move {
                Some(_) => (self.least, self.best_move) = (answer.value, answer.best_move),
                None => self.most = answer.value,
            }
        }
        Ok(self.least >= goal)
    }

    fn bisect(&mut self) -> Result<(), SolveError> {
        while self.least < self.most {
            self.reaches(self.least + (self.most - self.least + 1) / 2)?;
        }
        Ok(())
    }

    /// Asks whether either side wins within a horizon, which it moves out until one does or the
    /// game is shown to be drawn. A short horizon is cheap, and also ends lines that would repeat.
    fn find_distance(&mut self, plies_left: Option<u16>, max_depth: u8) -> Result<(), SolveError> {
        let end = plies_left.map_or(Value::MAX, Value::from);
        let (mut horizon, mut step) = (0, 2);
        loop {
            let nodes_before = self.nodes;
            horizon = (horizon + step).min(end).min(max_depth.into());
            if self.reaches(WIN - horizon)? || !self.reaches(horizon + 1 - WIN)? {
                return self.bisect();
            } else if self.least == self.most {
                return Ok(());
            } else if horizon == end {
                (self.least, self.most) = (0, 0);
                return Ok(());
            } else if horizon == max_depth.into() {
                return Err(SolveError::TooDeep);
            }
            if self.nodes < GROWTH * nodes_before {
                step += 2;
            }
        }
    }

    /// Settles the result, and then steps away from a draw in strides that double.
    fn find_lead(&mut self) -> Result<(), SolveError> {
        let mut stride = 1;
        if self.reaches(MAX_LEAD + 1)? {
            while self.reaches(self.least + stride)? {
                stride *= 2;
            }
        } else {
            while !self.reaches((self.most + 1 - stride).max(1 - WIN))? {
                stride *= 2;
            }
        }
        self.bisect()
    }
}
