//! A stranger's game for teams, which can be broken in a chosen way. Players take turns to score
//! 0, 1 or 2 points for their team, and the most points win.

use threeply::conformance::Law;
use threeply::{Game, IllegalMove, Outcome, Points, Rng, Simulate, Standing, Status};

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Rules {
    /// Each seat's team.
    pub teams: &'static [usize],
    pub plies: usize,
    /// Whether a random seat leads.
    is_dealt: bool,
    /// The law to break, by its number.
    flaw: Option<usize>,
}

impl Rules {
    pub fn new(teams: &'static [usize], plies: usize) -> Self {
        Self { teams, plies, is_dealt: true, flaw: None }
    }

    pub fn dealt(self, is_dealt: bool) -> Self {
        Self { is_dealt, ..self }
    }

    pub fn breaking(self, law: Law) -> Self {
        Self { flaw: Some(law as usize), ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Harvest {
    rules: Rules,
    pub turn: usize,
    pub played: usize,
    points: [i32; 4],
}

impl Harvest {
    fn breaks(&self, law: Law) -> bool {
        self.rules.flaw == Some(law as usize)
    }

    fn leaders(&self) -> Vec<usize> {
        let most = self.rules.teams.iter().map(|&team| self.points[team]).max();
        let leads =
            |&team: &usize| self.rules.teams[team] == team && Some(self.points[team]) == most;
        (0..self.rules.teams.len()).filter(leads).collect()
    }
}

impl Game for Harvest {
    type Rules = Rules;
    type Player = usize;
    type Move = i32;
    type Feedback = ();
    type View = Self;
    type Error = IllegalMove;

    fn start(&rules: &Rules, rng: &mut Rng) -> Self {
        let turn = if rules.is_dealt { rng.pick(0..rules.teams.len()).unwrap() } else { 0 };
        Self { rules, turn, played: 0, points: [0; 4] }
    }

    fn status(&self) -> Status<usize> {
        if self.played < self.rules.plies {
            return Status::Turn(self.turn);
        }
        Status::Over(match self.leaders()[..] {
            [winner] if self.breaks(Law::StandingsFitOutcome) => Outcome::Loss(winner),
            [winner] => Outcome::Win(winner),
            _ => Outcome::Draw,
        })
    }

    fn view(&self, _: usize) -> Self {
        self.clone()
    }

    fn play(&mut self, points: i32) -> Result<(), IllegalMove> {
        let is_open = self.played < self.rules.plies || self.breaks(Law::NoMoveAfterEnd);
        if !is_open || !(0..=2).contains(&points) {
            return Err(IllegalMove);
        }
        self.points[self.rules.teams[self.turn]] += points;
        (self.turn, self.played) = ((self.turn + 1) % self.rules.teams.len(), self.played + 1);
        Ok(())
    }

    fn random_move(game: &Self, rng: &mut Rng) -> Option<i32> {
        rng.pick(0..3).filter(|_| game.played < game.rules.plies)
    }

    fn players(&self) -> impl Iterator<Item = usize> {
        0..self.rules.teams.len() - usize::from(self.breaks(Law::PlayersAreListedOnce))
    }

    fn team(&self, seat: usize) -> usize {
        self.rules.teams[seat] ^ usize::from(self.breaks(Law::TeamsAreNamedByMembers))
    }

    fn points_so_far(&self, seat: usize) -> Option<Points> {
        let team =
            if self.breaks(Law::PartnersShareResult) { seat } else { self.rules.teams[seat] };
        let sign = if self.breaks(Law::WinnersHaveMostPoints) { -1 } else { 1 };
        let is_silent = self.breaks(Law::PointsAreAlwaysOrNever) && self.played == 0;
        (!is_silent).then(|| Points::new(sign * self.points[team]))
    }

    fn standing(&self, seat: usize) -> Option<Standing> {
        let leaders = self.status().outcome().map(|_| self.leaders())?;
        Some(match (leaders.contains(&self.rules.teams[seat]), leaders.len()) {
            (false, _) => Standing::Lost,
            (true, 1) => Standing::Won,
            (true, _) => Standing::Tied,
        })
    }
}

impl Simulate for Harvest {
    type Memory = ();

    fn imagine(game: &Self, (): &(), _: &mut Rng) -> Option<Self> {
        Some(game.clone())
    }

    fn list_moves(_: &Self) -> impl Iterator<Item = i32> {
        0..3
    }
}

/// An agent that always scores this many.
pub fn always(points: i32) -> impl FnMut(&Harvest, &mut Rng) -> Option<i32> {
    move |_, _| Some(points)
}
