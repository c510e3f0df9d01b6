//! A position and the moves that led to it.

use alloc::vec::Vec;

use crate::Game;

/// A game with its history: the starting position, which holds the rules, and the moves since.
///
/// Two records are equal if they have the same start and [`moves`](Self::moves). Moves that were
/// undone are neither compared nor saved.
///
/// ```
/// use threeply::{Newton, record::Record};
///
/// let mut record = Record::new(Newton::default());
/// record.play("3".parse()?)?;
/// let after = *record.position();
/// record.undo();
/// assert_eq!(record.position(), record.start());
/// record.redo();
/// assert_eq!(*record.position(), after);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record<G: Game> {
    start: G,
    position: G,
    /// The moves played, then those that can be redone.
    moves: Vec<G::Move>,
    played: usize,
    /// Earlier positions by rising move count. Their gaps halve towards the present, so undoing
    /// n moves replays O(n log n) and keeps O(log n) positions.
    checkpoints: Vec<(usize, G)>,
}

impl<G: Game> Record<G> {
    /// A record with no moves yet.
    pub fn new(start: G) -> Self {
        let position = start.clone();
        Self { start, position, moves: Vec::new(), played: 0, checkpoints: Vec::new() }
    }

    /// The position before the first move.
    pub fn start(&self) -> &G {
        &self.start
    }

    /// The position after the last move.
    pub fn position(&self) -> &G {
        &self.position
    }

    /// The moves from the start to the present position.
    pub fn moves(&self) -> &[G::Move] {
        &self.moves[..self.played]
    }

    /// The moves that [`redo`](Self::redo) would play, the next one first.
    ///
    /// ```
    /// use threeply::{Newton, record::Record};
    ///
    /// let mut record = Record::new(Newton::default());
    /// record.play("3".parse()?)?;
    /// record.undo();
    /// assert_eq!((record.moves(), record.undone_moves()), (&[][..], &["3".parse()?][..]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undone_moves(&self) -> &[G::Move] {
        &self.moves[self.played..]
    }

    /// Makes a move, and forgets any that could have been redone.
    ///
    /// # Errors
    ///
    /// The game refuses the move. The record is then unchanged.
    pub fn play(&mut self, mv: G::Move) -> Result<G::Feedback, G::Error> {
        let feedback = self.position.play(mv)?;
        self.moves.truncate(self.played);
        self.moves.push(mv);
        self.played += 1;
        Ok(feedback)
    }

    /// Takes back the last move and returns it, or `None` at the start.
    pub fn undo(&mut self) -> Option<G::Move> {
        let target = self.played.checked_sub(1)?;
        self.checkpoints.retain(|&(count, _)| count <= target);
        let nearest = self.checkpoints.last().cloned();
        let (mut count, mut position) = nearest.unwrap_or_else(|| (0, self.start.clone()));
        while count < target {
            let halfway = count + (target - count).div_ceil(2);
            for &mv in &self.moves[count..halfway] {
                position.play(mv).ok()?;
            }
            count = halfway;
            self.checkpoints.push((count, position.clone()));
        }
        (self.position, self.played) = (position, target);
        Some(self.moves[target])
    }

    /// Plays again the move last undone and returns it, or `None` if there is none.
    pub fn redo(&mut self) -> Option<G::Move> {
        let mv = *self.moves.get(self.played)?;
        self.position.play(mv).ok()?;
        self.played += 1;
        Some(mv)
    }

    /// Goes through the game from the start: each move, its feedback and the position after it.
    ///
    /// ```
    /// use threeply::bulls_cows::{BullsCows, Rules};
    /// use threeply::record::Record;
    ///
    /// let mut record = Record::new(BullsCows::new(Rules::default(), "3675".parse()?)?);
    /// record.play("3321".parse()?)?;
    /// for (guess, score, _position) in record.replay() {
    ///     assert_eq!(format!("{guess}: {score}"), "3 3 2 1: Bulls: 1, cows: 0");
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn replay(&self) -> impl Iterator<Item = (G::Move, G::Feedback, G)> {
        self.moves().iter().scan(self.start.clone(), |position, &mv| {
            let feedback = position.play(mv).ok()?;
            Some((mv, feedback, position.clone()))
        })
    }
}

impl<G: Game + PartialEq> PartialEq for Record<G> {
    fn eq(&self, other: &Self) -> bool {
        self.start == other.start && self.moves() == other.moves()
    }
}

impl<G: Game + Eq> Eq for Record<G> {}
