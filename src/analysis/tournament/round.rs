//! One round of a tournament.

use alloc::vec;
use alloc::vec::Vec;

use crate::agent::{Contestant, Finish, Halt, Match, Round, play_out, take_turn};
use crate::analysis::seats::{Teams, head_to_head};
use crate::analysis::watch::spend;
use crate::limits::Budget;
use crate::{Game, Rng, Standing};

/// How the earlier of two players did against the later.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Duel {
    /// Two for each time that it finished ahead, and one for each tie.
    pub(super) halves: u32,
    pub(super) games: u32,
    pub(super) unfinished: u32,
}

/// Every two players, the later first, in the order in which their duels are kept.
pub(super) fn pairs(players: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..players).flat_map(|later| (0..later).map(move |earlier| (later, earlier)))
}

pub(super) struct Played {
    pub(super) reports: Vec<Round>,
    pub(super) duels: Vec<Duel>,
    pub(super) games: u64,
    pub(super) unfinished: u64,
}

impl Played {
    fn new(players: usize) -> Self {
        let duels = vec![Duel::default(); pairs(players).count()];
        Self { reports: vec![Round::default(); players], duels, games: 0, unfinished: 0 }
    }

    pub(super) fn duel(&self, later: usize, earlier: usize) -> Option<Duel> {
        self.duels.get(Self::place(later, earlier)).copied()
    }

    fn place(later: usize, earlier: usize) -> usize {
        later * (later - 1) / 2 + earlier
    }

    fn add_duel(&mut self, later: usize, earlier: usize, standing: Option<Standing>) {
        let duel = &mut self.duels[Self::place(later, earlier)];
        match standing {
            Some(standing) => {
                (duel.halves, duel.games) = (duel.halves + standing as u32, duel.games + 1);
            }
            None => duel.unfinished += 1,
        }
    }

    fn count(&mut self, finish: Option<Finish>) {
        self.games += 1;
        self.unfinished += u64::from(finish.is_none());
    }

    /// Adds a game, given each team's player and finish.
    fn add_game(&mut self, teams: &[(usize, Option<Finish>)]) {
        self.count(teams.first().and_then(|&(_, finish)| finish));
        for &(player, ours) in teams {
            let rivals = teams.iter().filter(|&&(rival, _)| rival != player);
            let payoff = ours.map(Finish::payoff);
            self.reports[player].add_game(ours, rivals.clone().map(|&(_, theirs)| theirs), payoff);
            for &(rival, theirs) in rivals.filter(|&&(rival, _)| rival > player) {
                match ours.zip(theirs).map(|(ours, theirs)| head_to_head(ours, theirs)) {
                    Some(None) => {}
                    standing => self.add_duel(rival, player, standing.flatten()),
                }
            }
        }
    }

    /// Adds each player's attempt at a game of one team.
    fn add_race(&mut self, attempts: &[Option<Finish>]) {
        for (player, &ours) in attempts.iter().enumerate() {
            self.count(ours);
            let rivals = attempts[..player].iter().chain(&attempts[player + 1..]);
            self.reports[player].add_race(ours, rivals.copied());
        }
        for (later, earlier) in pairs(attempts.len()) {
            self.add_duel(later, earlier, Finish::race(attempts[earlier], attempts[later]));
        }
    }
}

/// For each game of a round, the player of each team.
fn seatings(players: usize, teams: usize, rng: &mut Rng) -> Vec<Vec<usize>> {
    if teams == 2 && players > 1 {
        return pairs(players).flat_map(|(a, b)| [vec![b, a], vec![a, b]]).collect();
    }
    let mut order: Vec<usize> = (0..players).collect();
    if teams > 1 {
        rng.shuffle(&mut order);
    }
    let seating = |first| order.iter().cycle().skip(first).take(teams).copied().collect();
    (0..players).map(seating).collect()
}

pub(super) fn play<G: Game>(
    terms: &Match<G>,
    opening_plies: u32,
    seats: &[G::Player],
    players: &mut [Contestant<'_, G>],
    mut rng: Rng,
    budget: &mut Budget<'_>,
) -> Result<Played, Halt<G>> {
    let start = terms.opening(opening_plies, &mut rng)?;
    let teams = Teams::new(&start, seats);
    let is_race = teams.leaders.len() == 1 && players.len() > 1;
    let (mut played, mut attempts) = (Played::new(players.len()), Vec::new());
    let key_of = players.iter_mut().find_map(Contestant::position_key);
    for seating in seatings(players.len(), teams.leaders.len(), &mut rng) {
        seating.iter().for_each(|&player| players[player].leave());
        let mut moves = vec![0; seating.len()];
        let end =
            play_out(&start, terms.ply_limit, key_of, &mut |game, mover| -> Result<(), Halt<G>> {
                spend(budget, 1)?;
                let team = teams.number(mover)?;
                moves[team] += 1;
                take_turn(game, mover, players[seating[team]].agent(mover), &mut rng)?;
                Ok(())
            })?;
        let finishes = teams.leaders.iter().zip(moves).map(|(&team, n)| Finish::of(&end, team, n));
        if is_race {
            attempts.extend(finishes);
        } else {
            played.add_game(&seating.into_iter().zip(finishes).collect::<Vec<_>>());
        }
    }
    played.add_race(&attempts);
    Ok(played)
}
