//! Saving what the prover knows, so that a stopped run can resume.
//!
//! A block holds entries of 12 bytes, zeros, and last an 8-byte checksum. The checksum starts
//! from the format's version and the game's type, because keys mean nothing outside those.

use core::fmt::{self, Display};

use super::Prover;
use super::table::Entry;
use super::value::Value;
use crate::{Adversarial, Key};

/// The release that fixed the format. It must change if keys or packed values ever do.
const VERSION: &str = "0.1.0";
const BLOCK: usize = 4096;
const BODY: usize = BLOCK - 8;
const ENTRY: usize = 12;

impl<G: Adversarial, E> Prover<G, E> {
    /// What the prover knows, in blocks for [`restore`](Self::restore). They are taken on trust, and
    /// suit only the same game type with the same keys; to keep a result, export its proof.
    ///
    /// ```
    /// use threeply::newton::Guide;
    /// use threeply::{Limits, Newton, solver::Prover};
    ///
    /// let mut first = Prover::new(Guide, 1 << 20)?;
    /// first.prove_within(&Newton::default(), Limits::new().nodes(1000), |_| {});
    /// let mut second = Prover::<Newton, _>::new(Guide, 2 << 20)?;
    /// for block in first.checkpoint() {
    ///     second.restore(&block)?;
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn checkpoint(&self) -> impl Iterator<Item = [u8; BLOCK]> {
        let lasting = |entry: Entry| !matches!(entry.value(), None | Some(Value::Visited(_)));
        let mut entries = self.table.iter().filter(move |&(_, entry)| lasting(entry)).peekable();
        core::iter::from_fn(move || {
            entries.peek()?;
            let mut block = [0; BLOCK];
            for (bytes, (key, entry)) in block[..BODY].chunks_exact_mut(ENTRY).zip(&mut entries) {
                bytes[..8].copy_from_slice(&key.to_le_bytes());
                bytes[8..].copy_from_slice(&entry.0.to_le_bytes());
            }
            let sum = checksum::<G>(&block[..BODY]);
            block[BODY..].copy_from_slice(&sum.to_le_bytes());
            Some(block)
        })
    }

    /// Takes in one block of a [`checkpoint`](Self::checkpoint). Blocks may come in any order
    /// and from a prover of any size, and any of them may be missing.
    ///
    /// # Errors
    ///
    /// The block is damaged, or is from another game or release. Nothing is then taken in.
    pub fn restore(&mut self, block: &[u8; BLOCK]) -> Result<(), RestoreError> {
        let (body, sum) = block.split_at(BODY);
        if little_endian(sum) != checksum::<G>(body) {
            return Err(RestoreError);
        }
        for bytes in body.chunks_exact(ENTRY) {
            let entry = Entry(little_endian(&bytes[8..]) as u32);
            if entry.value().is_some() {
                self.table.insert(little_endian(&bytes[..8]), entry);
            }
        }
        Ok(())
    }
}

#[inline]
fn little_endian(bytes: &[u8]) -> u64 {
    let mut word = [0; 8];
    word[..bytes.len()].copy_from_slice(bytes);
    u64::from_le_bytes(word)
}

fn checksum<G>(body: &[u8]) -> u64 {
    let game = core::any::type_name::<G>().bytes();
    let origin = VERSION.bytes().chain(game).map(u64::from);
    let words = origin.chain(body.chunks_exact(8).map(little_endian));
    words.fold(0, |sum, word| Key::new(sum ^ word).bits())
}

/// A block of a checkpoint is damaged, or is from another game or release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RestoreError;

impl Display for RestoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the checkpoint is damaged, or is from another game or release")
    }
}

impl core::error::Error for RestoreError {}
