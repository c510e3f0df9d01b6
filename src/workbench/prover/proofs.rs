//! `--proof` and `--check`.

use std::error::Error;
use std::fmt::Display;
use std::fs;
use std::path::Path;
use std::str::FromStr;

use crate::Adversarial;
use crate::solver::Proof;
use crate::workbench::console::{Console, Kind, Output, Stop, WriteError, warn};
use crate::workbench::prelude::*;

const PROOFS: Kind = Kind { name: "a proof", is: |head| head.starts_with(b"threeply proof ") };

/// A file that gains each proof as it is finished, so that stopping the run loses none.
pub struct ProofFile {
    output: Output,
    is_begun: bool,
}

impl ProofFile {
    /// Checks that the file can be written. An older one is kept until the first proof is ready.
    pub fn new(path: &Path, checkpoint: Option<&Path>) -> Result<Self, WriteError> {
        Ok(Self { output: Output::new(path, PROOFS, checkpoint)?, is_begun: false })
    }

    pub fn add(&mut self, proof: &Proof<impl Adversarial + Display>) -> Result<(), WriteError> {
        let bytes = proof.to_bytes();
        if self.is_begun {
            return self.output.append(&bytes);
        }
        self.output.write(|file| file.write_all(&bytes))?;
        self.is_begun = true;
        Ok(())
    }

    pub fn warn_if_unwritten(&self) {
        if !self.is_begun {
            let path = self.output.path().display();
            warn(format_args!("warning: no win or loss was proved, so {path} is not written"));
        }
    }
}

pub fn check<G: Adversarial + Display + FromStr>(
    console: &mut Console,
    path: &Path,
) -> Result<(), Stop> {
    let read = || Ok::<_, Box<dyn Error>>(Proof::<G>::from_bytes(&fs::read(path)?)?);
    let proofs =
        read().map_err(|cause| Stop::Failed(format!("cannot read {}: {cause}", path.display())))?;
    for (number, proof) in (1..).zip(proofs) {
        let moves = proof
            .check()
            .map_err(|flaw| Stop::Failed(format!("proof {number} is invalid: {flaw}")))?;
        let (winner, position) = (proof.winner(), proof.position());
        match console.say(format_args!("valid\t{winner} wins\t{position}\t{moves} moves")) {
            // Status 0 says that every proof holds, so a closed output does not end the check.
            Ok(()) | Err(Stop::Quit) => {}
            Err(failure) => return Err(failure),
        }
    }
    Ok(())
}
