//! A proof as a value and as a file.

use core::fmt::{self, Debug, Display};
use core::str::FromStr;
use std::string::ToString;
use std::vec::Vec;

use super::checker::{Flaw, check};
use crate::limits::Budget;
use crate::{Adversarial, Limits, Side, Stop, varint};

const MAGIC: &str = "threeply proof ";
const VERSION: &str = "1";
const MAX_HEADER: usize = 80;

/// A claim that one side wins a position, with that side's move against every defence.
/// Nothing is known of it until [`check`](Proof::check) has passed.
///
/// ```
/// use threeply::newton::{Guide, Rules};
/// use threeply::solver::{Proof, Prover};
/// use threeply::{Limits, Newton, Side};
///
/// let game = Newton::from_moves(Rules::new(5)?, "2 4 2 4 4 4 3 r3 5 3 r2 5 3 r5 4 3")?;
/// let mut prover = Prover::new(Guide, 16 << 20)?;
/// prover.prove_within(&game, Limits::new(), |_| {});
/// let file = prover.export(&game)?.to_bytes();
///
/// for proof in Proof::<Newton>::from_bytes(&file)? {
///     proof.check()?;
///     assert_eq!((proof.position(), proof.winner()), (&game, Side::X));
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Proof<G> {
    position: G,
    winner: Side,
    /// Indices into the legal moves, seven bits to a byte, in the order that the checker asks.
    moves: Vec<u8>,
}

impl<G: Adversarial> Proof<G> {
    /// Records `strategy` while the checker tests it.
    pub(super) fn of(
        position: &G,
        winner: Side,
        budget: &mut Budget<'_>,
        mut strategy: impl FnMut(&G, &mut u32, &mut Budget<'_>) -> Result<G::Move, Flaw>,
    ) -> Result<Self, Flaw> {
        let mut moves = Vec::new();
        check(position, winner, budget, |game, countdown, budget| {
            let mv = strategy(game, countdown, budget)?;
            let index = game.legal_moves().position(|legal| legal == mv);
            varint::write(&mut moves, index.ok_or(Flaw::IllegalMove)? as u64);
            Ok(mv)
        })?;
        Ok(Self { position: position.clone(), winner, moves })
    }

    /// The position that it is about.
    pub fn position(&self) -> &G {
        &self.position
    }

    /// The side that it claims wins.
    pub fn winner(&self) -> Side {
        self.winner
    }

    /// Replays the proof against every legal defence, and returns the number of moves in it.
    /// Time and memory grow in proportion to that number.
    ///
    /// # Errors
    ///
    /// The first flaw found.
    pub fn check(&self) -> Result<u64, Flaw> {
        self.check_within(Limits::new(), |_, _| {})
    }

    /// As [`check`](Self::check), within limits, and showing `on_move` each position that the proof
    /// answers, with its move. Moves that win at once are not in a proof. A node is one step of the
    /// replay, and the depth is not limited.
    ///
    /// # Errors
    ///
    /// The first flaw found, or [`Flaw::Unchecked`] if a limit is reached first.
    pub fn check_within(
        &self,
        mut limits: Limits<impl Stop>,
        mut on_move: impl FnMut(&G, G::Move),
    ) -> Result<u64, Flaw> {
        let mut rest = &self.moves[..];
        let moves = check(&self.position, self.winner, &mut limits.start(), |game, _, _| {
            let index = varint::read(&mut rest).ok_or(Flaw::Unanswered)?;
            let mv = usize::try_from(index).ok().and_then(|index| game.legal_moves().nth(index));
            mv.inspect(|&mv| on_move(game, mv)).ok_or(Flaw::IllegalMove)
        })?;
        if rest.is_empty() { Ok(moves) } else { Err(Flaw::Leftover) }
    }

    /// The proof as a file. Such files can be joined end to end.
    pub fn to_bytes(&self) -> Vec<u8>
    where
        G: Display,
    {
        let (position, winner) = (self.position.to_string(), self.winner);
        let lengths = std::format!("{} {}", position.len(), self.moves.len());
        let header = std::format!("{MAGIC}{VERSION} {winner} {lengths}\n{position}\n");
        [header.as_bytes(), &self.moves].concat()
    }

    /// Reads the one or more proofs in a file, without checking them.
    ///
    /// # Errors
    ///
    /// The bytes are not such a file, or are cut short.
    pub fn from_bytes(mut bytes: &[u8]) -> Result<Vec<Self>, ParseProofError>
    where
        G: FromStr,
    {
        let mut proofs = Vec::new();
        while proofs.is_empty() || !bytes.is_empty() {
            let (winner, position_len, moves_len) = read_header(&mut bytes)?;
            let position = take(&mut bytes, position_len)?;
            let position = core::str::from_utf8(position).ok().and_then(|text| text.parse().ok());
            let position = position.ok_or(ParseProofError::Position)?;
            if take(&mut bytes, 1)? != b"\n" {
                return Err(ParseProofError::Position);
            }
            proofs.push(Self { position, winner, moves: take(&mut bytes, moves_len)?.to_vec() });
        }
        Ok(proofs)
    }
}

fn take<'a>(bytes: &mut &'a [u8], len: usize) -> Result<&'a [u8], ParseProofError> {
    let taken;
    (taken, *bytes) = bytes.split_at_checked(len).ok_or(ParseProofError::CutShort)?;
    Ok(taken)
}

/// The winner, and the lengths of the position and of the moves.
fn read_header(bytes: &mut &[u8]) -> Result<(Side, usize, usize), ParseProofError> {
    use ParseProofError::NotAProof;
    let end = bytes.iter().take(MAX_HEADER).position(|&byte| byte == b'\n').ok_or(NotAProof)?;
    let line = core::str::from_utf8(take(bytes, end + 1)?).map_err(|_| NotAProof)?;
    let words: Vec<_> = line.strip_prefix(MAGIC).ok_or(NotAProof)?.split_whitespace().collect();
    let (winner, lengths) = match words[..] {
        [VERSION, "X", position, moves] => (Side::X, (position.parse(), moves.parse())),
        [VERSION, "O", position, moves] => (Side::O, (position.parse(), moves.parse())),
        [] | [VERSION, ..] => return Err(NotAProof),
        _ => return Err(ParseProofError::Version),
    };
    Ok((winner, lengths.0.map_err(|_| NotAProof)?, lengths.1.map_err(|_| NotAProof)?))
}

impl<G: Debug> Debug for Proof<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut proof = f.debug_struct("Proof");
        proof
            .field("position", &self.position)
            .field("winner", &self.winner)
            .finish_non_exhaustive()
    }
}

/// Why bytes are not a file of proofs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseProofError {
    /// A proof's first line is missing or malformed.
    NotAProof,
    /// The format is from a later release.
    Version,
    /// The position is not one of this game.
    Position,
    /// The file ends in the middle of a proof.
    CutShort,
}

impl Display for ParseProofError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotAProof => "this is not a threeply proof",
            Self::Version => "the proof's format is from a later release",
            Self::Position => "the proof's position is not one of this game",
            Self::CutShort => "the proof is cut short",
        })
    }
}

impl core::error::Error for ParseProofError {}
