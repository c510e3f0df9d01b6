//! Adding up the games of a study of balance.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::hash::Hash;

use super::games::{Choices, Played, Player};
use super::{BalanceReport, MoveUse, Opening, SeatResult, Skill};
use crate::agent::{Finish, Sample, Sum};
use crate::analysis::{Figure, Unit};
use crate::{Game, Key, Standing};

/// A move is never worth making if it was never chosen, where random play would have chosen it this
/// often. That is chance one time in 22,000, so even among a thousand moves it is seldom said wrongly.
const MISSED_CHANCES: f64 = 10.0;

#[derive(Clone, Default)]
struct Seat {
    wins: Sample,
    share: Sample,
    points: Sample,
}

pub(super) struct Tally<Move> {
    unit: Unit,
    seats: Vec<Seat>,
    draws: Sample,
    length: Sample,
    lengths: BTreeMap<u32, u64>,
    choices: Sample,
    /// These two are by the key of the move.
    openings: BTreeMap<u64, (Move, Sample)>,
    moves: BTreeMap<u64, (Move, Sample, f64)>,
    /// The good player's share against each [`Player`].
    against: [Sample; 4],
    /// The careless player's share of the games that were not tied.
    upsets: Sample,
    /// The good player's finish in this round, for a game of one team.
    attempt: Option<Finish>,
}

impl<Move: Copy + Hash> Tally<Move> {
    pub(super) fn new(seats: usize) -> Self {
        let none = Sample::default();
        Self {
            unit: Unit::Wins,
            seats: vec![Seat::default(); seats],
            draws: none,
            length: none,
            lengths: BTreeMap::new(),
            choices: none,
            openings: BTreeMap::new(),
            moves: BTreeMap::new(),
            against: [none; 4],
            upsets: none,
            attempt: None,
        }
    }

    pub(super) fn add(&mut self, game: Played<Move>) {
        match game {
            Played::SelfPlay(finishes, choices) => {
                self.add_result(finishes.as_deref());
                self.add_choices(choices);
            }
            Played::Opening(None) => {}
            Played::Opening(Some((mv, finish))) => {
                let key = Key::of(&mv).bits();
                let (_, value) = self.openings.entry(key).or_insert((mv, Sample::default()));
                value.add(Sum::of([finish.map(Finish::payoff)]));
                self.see_unit(finish);
            }
            Played::Against(rival, Some(standings)) => {
                self.add_skill(rival, &standings.into_iter().map(Some).collect::<Vec<_>>());
            }
            Played::Against(rival, None) => self.add_skill(rival, &[None]),
            Played::Attempt(rival, theirs) => {
                self.add_skill(rival, &[Finish::race(self.attempt, theirs)]);
            }
        }
    }

    fn see_unit(&mut self, finish: Option<Finish>) {
        if finish.and_then(Finish::stakes).is_some() {
            self.unit = Unit::Points;
        }
    }

    fn add_result(&mut self, finishes: Option<&[Finish]>) {
        for (index, seat) in self.seats.iter_mut().enumerate() {
            let finish = finishes.map(|finishes| finishes[index]);
            seat.wins.add(Sum::of([finish.map(|end| f64::from(end.standing == Standing::Won))]));
            seat.share.add(Sum::of([finish.map(|end| end.standing.share().into())]));
            seat.points.add(Sum::of([finish.and_then(|end| end.points)]));
        }
        let is_tied = |all: &[Finish]| all.iter().any(|end| end.standing == Standing::Tied);
        self.draws.add(Sum::of([finishes.map(|all| f64::from(is_tied(all)))]));
        let plies = finishes.and_then(|all| all.first()?.moves);
        self.length.add(Sum::of([plies.map(f64::from)]));
        if let Some(plies) = plies {
            *self.lengths.entry(plies).or_default() += 1;
        }
        self.attempt = finishes.and_then(|all| all.first().copied());
        self.see_unit(self.attempt);
    }

    fn add_choices(&mut self, choices: Choices<Move>) {
        self.choices.add(choices.listed);
        for (key, offers) in choices.offers {
            let (_, chosen, by_chance) =
                self.moves.entry(key).or_insert((offers.mv, Sample::default(), 0.0));
            chosen.add(offers.chosen);
            *by_chance += offers.by_chance;
        }
    }

    fn add_skill(&mut self, rival: Player, standings: &[Option<Standing>]) {
        let share = |standing: &Option<Standing>| standing.map(|known| f64::from(known.share()));
        self.against[rival as usize].add(Sum::of(standings.iter().map(share)));
        if rival == Player::Careless {
            let decided = standings.iter().filter(|&&standing| standing != Some(Standing::Tied));
            self.upsets.add(Sum::of(decided.map(|standing| share(standing).map(|won| 1.0 - won))));
        }
    }

    pub(super) fn into_report<G: Game<Move = Move>>(
        self,
        start: &G,
        players: &[G::Player],
        is_complete: bool,
    ) -> BalanceReport<G> {
        let result = |(&player, seat): (&G::Player, &Seat)| {
            let (wins, share, points) =
                (seat.wins.share()?, seat.share.share()?, seat.points.mean());
            Some(SeatResult { player, team: start.team(player), wins, share, points })
        };
        let doubled = |Figure { value, low, high }| {
            let [value, low, high] = [value, low, high].map(|share: f64| (2.0 * share).min(1.0));
            Figure { value, low, high }
        };
        let Sum { count, missing, .. } = self.draws.sum;
        BalanceReport {
            games: (count + missing) as u64,
            unfinished: missing as u64,
            repetitions: (self.length.sum.missing - missing) as u64,
            unit: self.unit,
            seats: players.iter().zip(&self.seats).filter_map(result).collect(),
            draws: self.draws.share(),
            length: self.length.count(),
            choices: self.choices.count(),
            openings: self.ranked_openings(),
            moves: self.ranked_moves(),
            skill: Skill {
                against_random: self.against[Player::Random as usize].share(),
                against_careless: self.against[Player::Careless as usize].share(),
                against_weaker: self.against[Player::Weaker as usize].share(),
                luck: self.upsets.share().map(doubled),
            },
            lengths: self.lengths.into_iter().collect(),
            is_complete,
        }
    }

    fn ranked_openings(&self) -> Vec<Opening<Move>> {
        let opening = |&(mv, sample): &(Move, Sample)| {
            let value = if self.unit == Unit::Wins { sample.share() } else { sample.mean() }?;
            Some(Opening { mv, games: sample.sum.count as u64, value })
        };
        let mut openings: Vec<_> = self.openings.values().filter_map(opening).collect();
        openings.sort_by(|one, other| other.value.value.total_cmp(&one.value.value));
        openings
    }

    fn ranked_moves(&self) -> Vec<MoveUse<Move>> {
        let usage = |&(mv, sample, by_chance): &(Move, Sample, f64)| {
            let (offered, chosen) = (sample.sum.count as u64, sample.sum.total as u64);
            let is_never_worth_making = chosen == 0 && by_chance >= MISSED_CHANCES;
            Some(MoveUse { mv, offered, chosen, rate: sample.share()?, is_never_worth_making })
        };
        let mut moves: Vec<_> = self.moves.values().filter_map(usage).collect();
        moves.sort_by(|a, b| a.rate.value.total_cmp(&b.rate.value).then(b.offered.cmp(&a.offered)));
        moves
    }
}
