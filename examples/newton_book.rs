//! Regenerates the books of `newton::Perfect` from proofs of the empty board.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use threeply::Newton;
use threeply::newton::tuning::make_book;
use threeply::solver::Proof;
use threeply::workbench::console::{self, Console, Kind, Output, Stop};

/// The positions in the books for 5 to 8 rows. At about three bytes each, they keep the published
/// crate near 3 MB.
const POSITIONS: [(u8, usize); 4] = [(5, 6000), (6, 30_000), (7, 70_000), (8, 350_000)];
/// A book has no header, but it is never text.
const BOOK: Kind = Kind {
    name: "a book",
    is: |head| std::str::from_utf8(head).is_err() && !head.starts_with(b"threeply"),
};

/// Makes the perfect player's book for one board, from the proof that `newton_solve --proof` wrote
/// for the empty board.
#[derive(Parser)]
#[command(name = "newton_book", version)]
struct Flags {
    /// The file that holds the proof
    proof: PathBuf,
    /// The folder in which to write rows5.bin, rows6.bin, rows7.bin or rows8.bin
    #[arg(long, value_name = "FOLDER", default_value = "src/newton/players/perfect")]
    into: PathBuf,
    /// The positions to hold, before those that turn out to be slow [default: by the rows]
    #[arg(long, value_name = "N")]
    positions: Option<usize>,
}

/// The file's proof of an empty board, and the usual size of that board's book.
fn read_proof(path: &Path) -> Result<(Proof<Newton>, usize), Box<dyn Error>> {
    let of_empty_board = |proof: Proof<Newton>| {
        let rules = proof.position().rules();
        let (_, positions) = POSITIONS.into_iter().find(|&(rows, _)| rows == rules.rows())?;
        (*proof.position() == Newton::new(rules)).then_some((proof, positions))
    };
    let found = Proof::from_bytes(&fs::read(path)?)?.into_iter().find_map(of_empty_board);
    Ok(found.ok_or("it has no proof for an empty board of 5 to 8 rows")?)
}

fn make(console: &mut Console, flags: &Flags) -> Result<(), Stop> {
    let (proof, positions) = read_proof(&flags.proof)
        .map_err(|cause| Stop::Failed(format!("cannot read {}: {cause}", flags.proof.display())))?;
    let path = flags.into.join(format!("rows{}.bin", proof.position().rules().rows()));
    let output = Output::new(&path, BOOK, [&*flags.proof])?;

    let (bar, mut proved) = (console::Progress::counting("ends proved"), 0);
    let book = make_book(&proof, flags.positions.unwrap_or(positions), |ends| {
        bar.set_count(ends);
        proved = ends;
    });
    drop(bar);
    let book = book.map_err(|flaw| Stop::Failed(format!("the proof is invalid: {flaw}")))?;
    output.write(|file| file.write_all(&book))?;
    console.say(format_args!("{}: {} bytes, {proved} ends", path.display(), book.len()))
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    console::run(|console| make(console, &flags))
}
