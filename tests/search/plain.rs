//! Minimax as a textbook gives it, and positions to try it on.

use threeply::newton::{Move, Rules};
use threeply::search::{Estimate, Evaluator, Score};
use threeply::{Adversarial, Newton, Rng, Status};

use crate::common::cases;

/// The score of a position to its mover, looking `depth` plies ahead.
pub fn minimax<G: Adversarial>(game: &G, evaluator: &impl Evaluator<G>, depth: u8) -> Score {
    if depth == 0 {
        return Score::Estimate(evaluator.evaluate(game));
    }
    game.legal_moves().map(|mv| move_score(game, mv, evaluator, depth)).max().unwrap()
}

/// The score of a move to its player, where `depth` counts the move.
pub fn move_score<G: Adversarial>(
    game: &G,
    mv: G::Move,
    evaluator: &impl Evaluator<G>,
    depth: u8,
) -> Score {
    let (mover, next) = (game.status().turn().unwrap(), after(game, mv));
    match next.status() {
        Status::Over(outcome) => match outcome.winner() {
            None => Score::Estimate(Estimate::new(0)),
            Some(winner) if winner == mover => Score::Win(1),
            Some(_) => Score::Loss(1),
        },
        Status::Turn(side) => match (minimax(&next, evaluator, depth - 1), side == mover) {
            (Score::Win(plies), true) | (Score::Loss(plies), false) => Score::Win(plies + 1),
            (Score::Loss(plies), true) | (Score::Win(plies), false) => Score::Loss(plies + 1),
            (Score::Estimate(estimate), true) => Score::Estimate(estimate),
            (Score::Estimate(estimate), false) => Score::Estimate(Estimate::new(-estimate.get())),
        },
    }
}

pub fn after<G: Adversarial>(game: &G, mv: G::Move) -> G {
    let mut next = game.clone();
    assert!(next.play(mv).is_ok(), "{mv:?} is illegal");
    next
}

/// The unfinished position that is `back` plies from the end of a random game, or its start.
pub fn near_the_end<G: Adversarial>(rules: &G::Rules, seed: u64, back: usize) -> G {
    let mut rng = Rng::new(seed);
    let mut positions = vec![G::start(rules, &mut rng)];
    while let Some(mv) = G::random_move(&positions[positions.len() - 1], &mut rng) {
        positions.push(after(&positions[positions.len() - 1], mv));
        if positions.len() > 80 {
            break;
        }
    }
    positions.swap_remove(positions.len().saturating_sub(back + 2))
}

pub fn newton(moves: &str) -> Newton {
    Newton::from_moves(Rules::default(), moves).unwrap()
}

/// A position with a forced result, and every move that achieves it.
pub struct Tactic {
    pub game: Newton,
    pub score: Score,
    pub plies: u8,
    pub best: Vec<Move>,
}

pub fn tactics() -> Vec<Tactic> {
    let tactic = |case: &cases::Case| Tactic {
        game: newton(&case["moves"]),
        score: match &case["result"] {
            "win" => Score::Win(case.parse("plies")),
            _ => Score::Loss(case.parse("plies")),
        },
        plies: case.parse("plies"),
        best: Move::parse_list(&case["best"]).map(Result::unwrap).collect(),
    };
    cases::read("newton-tactics.tsv").iter().map(tactic).collect()
}
