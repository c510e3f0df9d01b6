//! The engine's exact solver.

use super::engine::Engine;
use super::exact::{Range, Solution, SolveError, Test, slowest_loss};
use super::table::Slot;
use crate::limits::{Budget, MAX_DEPTH};
use crate::search::Evaluator;
use crate::search::score::{Goal, MAX_LEAD, Value, WIN, WIN_ON_POINTS, is_win, result_of_points};
use crate::{Adversarial, Limits, Points, Stop};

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
        let budget = &mut limits.start();
        self.next_generation();
        match self.find_goal_and_solve(game, budget) {
            Ok(solution) => Ok(Solution { nodes: budget.nodes(), ..solution }),
            Err(_) if budget.is_out_of_stack() => Err(SolveError::OutOfStack),
            Err(cause) => Err(cause),
        }
    }

    /// Only a finished game can say whether it counts points. The first move of each position
    /// mostly leads to one, and where it does not, best play for the result does.
    fn find_goal_and_solve(
        &mut self,
        game: &G,
        budget: &mut Budget<'_>,
    ) -> Result<Solution<G::Move>, SolveError> {
        let first_move = |game: &G| Ok(budget.work(1).map(|()| game.legal_moves().next())?);
        if let Some(goal) = goal_at_end(game, first_move)? {
            return self.solve_for(goal, game, budget);
        }
        let for_result = self.solve_for(Goal::Win, game, budget)?;
        let best_move = |game: &G| Ok(Some(self.solve_for(Goal::Win, game, budget)?.best_move));
        match goal_at_end(game, best_move)? {
            Some(Goal::Points) => self.solve_for(Goal::Points, game, budget),
            _ => Ok(for_result),
        }
    }

    fn solve_for(
        &mut self,
        goal: Goal,
        game: &G,
        budget: &mut Budget<'_>,
    ) -> Result<Solution<G::Move>, SolveError> {
        let mover = game.status().turn().ok_or(SolveError::GameOver)?;
        let max_depth = budget.max_depth();
        let mut ask = |at_least| {
            budget.expect_slower_steps();
            let answer = self.run_test(game, Test { goal, at_least }, budget);
            answer.map(|answer| (answer, budget.nodes()))
        };
        let mut range = Range::new(&mut ask);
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

        let value = range.least;
        let result = if goal == Goal::Points { result_of_points(value) } else { value.cmp(&0) };
        let winner = result.is_ne().then(|| if result.is_gt() { mover } else { mover.opponent() });
        let plies = is_win(value.abs()).then(|| (WIN - value.abs()) as u16);
        let lead = (goal == Goal::Points).then(|| value - result as Value * WIN_ON_POINTS);
        if lead.is_some_and(|lead| lead.abs() >= MAX_LEAD) {
            return Err(SolveError::TooManyPoints);
        }
        let best_move = best_move.ok_or(SolveError::GameOver)?;
        Ok(Solution { best_move, winner, plies, lead: lead.map(Points::new), nodes: 0 })
    }
}

/// What the game turns out to be played for, if the moves that `choose` gives finish it.
fn goal_at_end<G: Adversarial>(
    game: &G,
    mut choose: impl FnMut(&G) -> Result<Option<G::Move>, SolveError>,
) -> Result<Option<Goal>, SolveError> {
    let mut game = game.clone();
    for _ in 0..MAX_DEPTH {
        if game.status().is_over() || choose(&game)?.is_none_or(|mv| game.play(mv).is_err()) {
            break;
        }
    }
    Ok(game.status().is_over().then(|| Goal::shown_by(&game)))
}

/// The best move and its value, if the mover can win at once or has no safe move.
fn foregone_result<G: Adversarial>(game: &G) -> Option<(G::Move, Value)> {
    if let Some(mv) = game.winning_move() {
        return Some((mv, WIN - 1));
    }
    game.safe_moves().next().map_or_else(|| slowest_loss(game), |_| None)
}
