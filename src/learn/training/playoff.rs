//! Finding out which search plays a board game better with a model.
//!
//! Alpha-beta wins where a few forcing moves decide, and the Monte Carlo search where the model is
//! often wrong and many of its opinions must be averaged. Only a match tells which a game is.

use alloc::vec::Vec;

use crate::float::sqrt;
use crate::game::Route;
use crate::learn::{Describe, Model};
use crate::limits::Budget;
use crate::search::Search;
use crate::{Adversarial, Limits, Rng, Side, Standing};

/// Each side judges the moves of about this many positions for a move of its own.
const SIMULATIONS: u64 = 64;
/// One game is played for this many of training, which takes a few hundredths of the run.
const TRAINING_GAMES_EACH: u64 = 1200;
/// With fewer games the result says nothing, and more would change few verdicts.
const LEAST_GAMES: u64 = 20;
const MOST_GAMES: u64 = 400;
/// Enough to make the games differ, and too few to decide them.
const OPENING_PLIES: u32 = 3;
/// A game that is longer than this is a draw.
const PLY_LIMIT: u32 = 400;

/// Gives whether the Monte Carlo search is the stronger, or `None` if that was not tried.
pub(super) struct Playoff<'a, 'b, G: Describe> {
    pub model: &'a Model<G, Vec<u8>>,
    pub rules: &'a G::Rules,
    pub training_games: u64,
    pub mean_moves: u64,
    pub budget: &'a mut Budget<'b>,
}

impl<G: Describe> Route<G> for Playoff<'_, '_, G> {
    type Output = Option<bool>;

    fn adversarial(self) -> Option<bool>
    where
        G: Adversarial,
    {
        let games = (self.training_games / TRAINING_GAMES_EACH).min(MOST_GAMES);
        if games < LEAST_GAMES {
            return None;
        }
        let entrant = |favours_monte_carlo, nodes| {
            let mut model = self.model.clone();
            model.header.favours_monte_carlo = favours_monte_carlo;
            (model.into_search(), nodes)
        };
        let mut entrants =
            [entrant(false, SIMULATIONS * self.mean_moves), entrant(true, SIMULATIONS)];
        let mut wins = 0.0;
        for number in 0..games {
            let (rng, sampler) = (&mut Rng::quick(number / 2), Side::ALL[number as usize % 2]);
            let mut game = G::start(self.rules, rng);
            for ply in 0..PLY_LIMIT {
                let Some(mover) = game.status().turn() else { break };
                let (search, nodes) = &mut entrants[usize::from(mover == sampler)];
                let limits = Limits::new().nodes(*nodes).stop_when(|| self.budget.poll().is_err());
                let mv = match ply < OPENING_PLIES {
                    true => G::random_move(&game, rng)?,
                    false => search.decide(&game, limits, rng)?.mv,
                };
                self.budget.poll().ok()?;
                game.play(mv).ok()?;
            }
            wins += game.standing(sampler).map_or(0.5, Standing::share);
        }
        // Alpha-beta is more often the stronger, so it must be beaten by a standard error.
        Some(wins > (games as f32 + sqrt(games as f32)) / 2.0)
    }

    fn other(self) -> Option<bool> {
        None
    }
}
