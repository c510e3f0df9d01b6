//! The checker, on sound proofs and on damaged ones.

use threeply::newton::Guide;
use threeply::solver::{ExportError, Flaw, ParseProofError, Proof, Prover};
use threeply::{Limits, Newton, Side};

use crate::graph::Graph;
use crate::{WIN_IN_17, position, prove};

fn check(graph: &str, moves: &[u8]) -> Result<u64, Flaw> {
    let header = format!("threeply proof 1 X {} {}\n{graph}\n", graph.len(), moves.len());
    Proof::<Graph>::from_bytes(&[header.as_bytes(), moves].concat()).unwrap()[0].check()
}

#[test]
fn each_kind_of_flaw_is_found() {
    // From vertex 1, X can go back to the start, lose, draw or go on to win.
    let graph = "O:1,2 X:0,3,4,5 X:5 O! = O:6 X!";
    assert_eq!(check(graph, &[0, 3]), Ok(2));
    assert_eq!(check(graph, &[0]), Err(Flaw::Unanswered));
    assert_eq!(check(graph, &[0, 0x83]), Err(Flaw::Unanswered));
    assert_eq!(check(graph, &[0, 0]), Err(Flaw::Cycle));
    assert_eq!(check(graph, &[0, 1]), Err(Flaw::NotWon));
    assert_eq!(check(graph, &[0, 2]), Err(Flaw::NotWon));
    assert_eq!(check(graph, &[0, 4]), Err(Flaw::IllegalMove));
    assert_eq!(check(graph, &[[0xff; 20], [1; 20]].concat()), Err(Flaw::IllegalMove));
    assert_eq!(check(graph, &[0, 3, 0]), Err(Flaw::Leftover));
    assert_eq!(check("O:1,2 O:0 X!", &[]), Err(Flaw::Cycle));
}

fn stored() -> Vec<u8> {
    include_bytes!("../fixtures/newton-v1.proof").to_vec()
}

#[test]
fn a_proof_stored_in_version_1_still_holds() {
    let proofs = Proof::<Newton>::from_bytes(&stored().repeat(2)).unwrap();
    assert_eq!(proofs.len(), 2);
    assert_eq!((proofs[1].position(), proofs[1].winner()), (&position(5, WIN_IN_17), Side::X));
    assert!(proofs[1].check().unwrap() > 100);
    assert_eq!(proofs[1].to_bytes(), stored());
}

#[test]
fn damage_to_a_real_proof_is_found() {
    let holds = |bytes: &[u8]| {
        Proof::<Newton>::from_bytes(bytes).is_ok_and(|proofs| proofs[0].check().is_ok())
    };
    let file = stored();
    assert!((0..file.len()).all(|len| !holds(&file[..len])));
    let mut for_the_loser = file.clone();
    for_the_loser["threeply proof 1 ".len()] = b'O';
    assert!(!holds(&for_the_loser));

    // Another move may win just as well, but hardly ever by the same continuation.
    let harmless = (0..file.len()).filter(|&at| {
        let mut damaged = file.clone();
        damaged[at] ^= 2;
        holds(&damaged)
    });
    assert!(harmless.count() < file.len() / 20);
}

#[test]
fn a_file_that_is_not_a_proof_is_refused_with_the_cause() {
    let cause = |text: &str| Proof::<Newton>::from_bytes(text.as_bytes()).unwrap_err();
    assert_eq!(cause(""), ParseProofError::NotAProof);
    assert_eq!(cause("threeply proof 1 Z 0 0\n\n"), ParseProofError::NotAProof);
    assert_eq!(cause("threeply proof 2\n"), ParseProofError::Version);
    assert_eq!(cause("threeply proof 1 X 2 0\nhi\n"), ParseProofError::Position);
    assert_eq!(cause("threeply proof 1 X 7 999999999\n..... X\n"), ParseProofError::CutShort);
}

#[test]
fn only_what_is_proved_is_exported() {
    let mut prover = Prover::new(Guide, 1 << 20).unwrap();
    prove(&mut prover, &Newton::default(), 100);
    assert_eq!(prover.export(&Newton::default()), Err(ExportError::NotProved));
}

#[test]
fn a_stopped_check_or_export_is_not_a_pass() {
    let proof = &Proof::<Newton>::from_bytes(&stored()).unwrap()[0];
    assert_eq!(proof.check_within(Limits::new().nodes(100), |_, _| {}), Err(Flaw::Unchecked));
    let mut shown = Vec::new();
    let moves = proof.check_within(Limits::new(), |&game, _| shown.push(game));
    assert_eq!((moves, &shown[0]), (Ok(shown.len() as u64), proof.position()));

    let mut prover = Prover::new(Guide, 1 << 20).unwrap();
    prove(&mut prover, proof.position(), u64::MAX);
    let stopped = prover.export_within(proof.position(), Limits::new().nodes(100));
    assert_eq!(stopped, Err(ExportError::Stopped));
}

#[test]
fn a_crowded_table_still_gives_a_whole_proof() {
    let game = position(5, "1 4 4 2 3 r1");
    let mut prover = Prover::new(Guide, 256 << 10).unwrap();
    let nodes = prove(&mut prover, &game, 100_000).nodes();
    assert!(nodes > 10_240, "the table has that many slots, and {nodes} nodes do not crowd it");
    assert!(prover.export(&game).unwrap().check().is_ok());
}
