//! What random games show about a game: who plays, and whether a move can be a secret.

use super::Playable;
use super::prelude::*;
use crate::analysis::seats;
use crate::game::{after, is_adversarial};
use crate::{Key, Rng};

/// Enough to meet every phase of most games, and to take a few milliseconds.
const GAMES: u64 = 8;
const PLIES: usize = 500;
/// Two moves may look alike because of one roll, but hardly in this many imagined positions.
const DEALS: usize = 12;

pub(super) struct Survey<G: Playable> {
    pub seats: Vec<G::Player>,
    pub counts_points: bool,
    pub has_secret_moves: bool,
}

impl<G: Playable> Survey<G> {
    pub fn of(rules: &G::Rules) -> Self {
        let mut survey = Self {
            seats: seats(&G::start(rules, &mut Rng::new(0))),
            counts_points: false,
            has_secret_moves: false,
        };
        for mut rng in (0..GAMES).map(Rng::new) {
            let mut game = G::start(rules, &mut rng);
            for _ in 0..PLIES {
                let Some(mover) = game.status().turn() else { break };
                let [first, second] = [(); 2].map(|()| G::random_move(&game.view(mover), &mut rng));
                let Some((mv, other)) = first.zip(second) else { break };
                survey.has_secret_moves = survey.has_secret_moves
                    || !is_adversarial::<G>()
                        && survey.is_secret(&game, mover, [mv, other], &mut rng);
                if game.play(mv).is_err() {
                    break;
                }
            }
            let points = |&seat: &_| match game.status().is_over() {
                true => game.final_points(seat),
                false => game.points_so_far(seat),
            };
            survey.counts_points |= survey.seats.first().and_then(points).is_some();
        }
        survey
    }

    /// Whether two moves look the same to another player, whatever the dice, and yet differ.
    fn is_secret(&self, game: &G, mover: G::Player, moves: [G::Move; 2], rng: &mut Rng) -> bool {
        let results = |game: &G| after(game, moves[0]).zip(after(game, moves[1]));
        let hides = |game: &G| {
            let others = self.seats.iter().filter(|&&seat| seat != mover);
            results(game)
                .is_some_and(|(a, b)| others.into_iter().any(|&seat| look_alike(&a, &b, seat)))
        };
        let (view, memory) = (game.view(mover), G::Memory::default());
        moves[0] != moves[1]
            && hides(game)
            && (0..DEALS).filter_map(|_| G::imagine(&view, &memory, rng)).all(|game| hides(&game))
            && results(game).is_some_and(|(a, b)| self.part_ways(a, b, rng))
    }

    /// Whether anybody can tell two positions apart, now or after the same moves in both.
    fn part_ways(&self, mut a: G, mut b: G, rng: &mut Rng) -> bool {
        for _ in 0..PLIES {
            if a.status() != b.status() || !self.seats.iter().all(|&seat| look_alike(&a, &b, seat))
            {
                return true;
            }
            let Some(mover) = a.status().turn() else {
                return self.seats.iter().any(|&seat| a.final_points(seat) != b.final_points(seat));
            };
            let Some(mv) = G::random_move(&a.view(mover), rng) else { break };
            if a.play(mv).is_ok() != b.play(mv).is_ok() {
                return true;
            }
        }
        false
    }
}

fn look_alike<G: Playable>(a: &G, b: &G, seat: G::Player) -> bool {
    Key::of(&a.view(seat)) == Key::of(&b.view(seat))
}
