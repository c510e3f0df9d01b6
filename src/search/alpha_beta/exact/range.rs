//! Choosing the questions that narrow a value down.

use super::search::Answer;
use super::solution::SolveError;
use crate::search::score::{MAX_LEAD, Value, WIN};

/// The horizon moves in longer steps until each multiplies the work by this. Then all the earlier
/// horizons together cost a third of the last, and the last does not overshoot by much.
const GROWTH: u64 = 4;

/// Tests whether the position is worth at least some value, and gives the nodes so far.
type Ask<'a> = &'a mut dyn FnMut(Value) -> Result<(Answer, u64), SolveError>;

/// What is known so far about the value of the position.
pub(in crate::search) struct Range<'a> {
    pub(in crate::search) least: Value,
    most: Value,
    /// The index of a move that is worth at least `least`.
    pub(in crate::search) best_move: Option<usize>,
    nodes: u64,
    ask: Ask<'a>,
}

impl<'a> Range<'a> {
    pub(in crate::search) fn new(ask: Ask<'a>) -> Self {
        Self { least: -WIN, most: WIN, best_move: None, nodes: 0, ask }
    }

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
    pub(in crate::search) fn find_distance(
        &mut self,
        plies_left: Option<u16>,
        max_depth: u8,
    ) -> Result<(), SolveError> {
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
    pub(in crate::search) fn find_lead(&mut self) -> Result<(), SolveError> {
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
