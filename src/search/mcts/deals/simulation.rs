//! Playing one move on one deal.

use super::earnings::Earnings;
use super::estimator::SNAPSHOTS;
use super::features::last_number;
use super::policy::Situation;
use super::seats::{QUICK_SEATS, Seat};
use super::table::{Keys, Table};
use super::trail::Trail;
use super::{Deal, Knowledge};
use crate::limits::{Budget, Stopped};
use crate::search::mcts::hashing::{combine, number_of};
use crate::search::mcts::playout::Method;
use crate::search::mcts::{Job, Playout};
use crate::{Key, Payoff, Rng, Simulate};

/// A snapshot waits at most this many plies for the turn to pass: enough for a double in backgammon.
const MOST_WAITING: u32 = 3;
/// A snapshot costs about two plies, so they are at least this far apart.
const LEAST_STRIDE: u32 = 6;
/// An evaluator speaks for a position until that has been met this often. Before then, luck picks
/// the wrong move so often that searching deeper plays worse.
const EVALUATED_VISITS: u32 = 256;
/// The table starts out making the move of a caller's policy twenty times as often as any other.
const FAVOURITE: f32 = 3.0;

/// How far a simulation goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    /// To the end of the game, or to a caller's evaluator.
    Playout { teaches_estimator: bool },
    /// To the end of the viewer's turn, where the estimator is asked.
    Estimate,
}

/// How a simulation ended.
#[derive(Clone, Copy)]
pub(super) enum End<Player> {
    Over,
    /// The caller's evaluator is to judge the position, in which this player is to move.
    Evaluated(Player),
    /// The estimator expects the viewer to get this payoff.
    Estimated(f32),
    CutOff,
}

pub(super) struct Simulation<'a, 'b, G: Simulate, P, L> {
    pub(super) job: &'a Job<'a, G, P, L>,
    pub(super) knowledge: &'a mut Knowledge<G>,
    pub(super) table: Table<'a, G::Move>,
    pub(super) trail: &'a mut Trail<G::Player>,
    pub(super) budget: &'a mut Budget<'b>,
    pub(super) deal: &'a Deal<G>,
    pub(super) reach: Reach,
    /// What the other players are taken to remember.
    pub(super) blank: &'a G::Memory,
}

/// Where a simulation has got to.
pub(super) struct Progress<G: Simulate> {
    pub(super) game: G,
    pub(super) plies: u32,
    /// `None` unless the game is played for points, counts them as it goes, and rewards haste.
    pub(super) earnings: Option<Earnings>,
    /// The viewer's.
    memory: G::Memory,
    mover: Seat<G::Player>,
    /// The number of the seat that names the mover's team.
    team: u64,
    last_move: u64,
    /// Names the moves since the root, while the table knows the decisions on them.
    line: Option<u64>,
    /// How many moves each seat has made.
    turns: [u32; QUICK_SEATS],
    /// The ply after which the estimator next wants to see the position.
    next_snapshot: u32,
    rng: Rng,
}

type Step<G, T> = Result<T, End<<G as crate::Game>::Player>>;

impl<G: Simulate, P: Payoff<G>, L: Playout<G>> Simulation<'_, '_, G, P, L> {
    /// Plays `first` and goes on, leaving the decisions in the trail. `line` names the root, unless
    /// the game lists no moves.
    pub(super) fn play(
        &mut self,
        first: G::Move,
        line: Option<u64>,
    ) -> Result<(Progress<G>, End<G::Player>), Stopped> {
        self.trail.clear();
        let is_watched = self.reach != Reach::Playout { teaches_estimator: false };
        let is_alone = self.deal.game.players().take(2).count() == 1;
        let hurries = L::METHOD != Method::Evaluator
            && Earnings::suit(is_alone, self.knowledge.horizon.longest());
        let mut at = Progress {
            game: self.deal.game.clone(),
            plies: 0,
            earnings: self.deal.banked(&self.deal.game).filter(|_| hurries).map(Earnings::new),
            memory: self.job.memory.clone(),
            mover: self.deal.viewer,
            team: self.knowledge.seats.of(self.deal.game.team(self.deal.viewer.player)).number,
            last_move: 0,
            line,
            turns: [0; QUICK_SEATS],
            next_snapshot: if is_watched { 1 } else { u32::MAX },
            rng: Rng::quick(self.deal.seed),
        };
        let (mut mv, horizon) = (first, self.knowledge.horizon.plies());
        loop {
            self.budget.work(1).inspect_err(|_| self.knowledge.horizon.record(at.plies, false))?;
            match self.make(&mut at, mv).and_then(|()| self.choose(&mut at)) {
                Ok(next) if at.plies < horizon => mv = next,
                Ok(_) => return Ok((at, End::CutOff)),
                Err(end) => return Ok((at, end)),
            }
        }
    }

    #[inline(always)]
    fn make(&mut self, at: &mut Progress<G>, mv: G::Move) -> Step<G, ()> {
        let feedback = at.game.play(mv).map_err(|_| End::CutOff)?;
        if at.mover.player == self.deal.viewer.player {
            G::remember(&mut at.memory, mv, &feedback);
        }
        (at.plies, at.last_move) = (at.plies + 1, number_of(&mv));
        if let Some(earnings) = &mut at.earnings {
            earnings.add_ply(self.deal.banked(&at.game).unwrap_or(0.0));
        }
        let next = at.game.status().turn().ok_or(End::Over)?;
        let turn_passes = next != at.mover.player;
        if turn_passes {
            let (seats, team) = (&mut self.knowledge.seats, at.game.team(next));
            at.mover = seats.of(next);
            at.team = if team == next { at.mover.number } else { seats.of(team).number };
        }
        // A position in the middle of a turn is hard to judge, so a snapshot waits a little.
        match at.plies.checked_sub(at.next_snapshot) {
            Some(late) if turn_passes || late >= MOST_WAITING => self.take_snapshot(at),
            _ => Ok(()),
        }
    }

    fn take_snapshot(&mut self, at: &mut Progress<G>) -> Step<G, ()> {
        let (viewer, knowledge) = (self.deal.viewer.player, &*self.knowledge);
        let Some(snapshot) = self.trail.next_snapshot() else {
            at.next_snapshot = u32::MAX;
            return Ok(());
        };
        snapshot.features.read(&at.game.view(viewer), at.mover.player == viewer);
        snapshot.banked = self.deal.banked(&at.game).unwrap_or(0.0);
        if self.reach == Reach::Estimate {
            return Err(End::Estimated(knowledge.estimator.estimate(snapshot)));
        }
        at.next_snapshot =
            at.plies + (knowledge.lengths.mean as u32 / SNAPSHOTS as u32).max(LEAST_STRIDE);
        Ok(())
    }

    #[inline(always)]
    fn choose(&mut self, at: &mut Progress<G>) -> Step<G, G::Move> {
        let (seat, view) = (at.mover, at.game.view(at.mover.player));
        let anchor =
            if self.knowledge.secrecy.hides_moves() { last_number(&view) } else { at.last_move };
        let situation = Situation { team: at.team, anchor };
        // Luck goes by a seat's own turns, which stay in step when the order of play changes.
        at.turns[seat.index()] += 1;
        let seed =
            combine(self.deal.seed.wrapping_add(seat.number << 32), at.turns[seat.index()].into());

        if at.line.is_some() {
            if let Some(mv) = self.choose_from_table(at, &view, situation, seed)? {
                return Ok(mv);
            }
            at.line = None;
        }
        if L::METHOD == Method::Evaluator {
            return Err(End::Evaluated(seat.player));
        }
        if L::METHOD == Method::LearntPolicy {
            if let Some((mv, choice)) =
                self.knowledge.policy.draw(situation, G::list_moves(&view), seed)
            {
                choice.inspect(|&choice| self.trail.add_choice(seat, choice));
                return Ok(mv);
            }
        }
        let memory = if seat.player == self.deal.viewer.player { &at.memory } else { self.blank };
        let chosen = self.job.playout.choose(&view, &mut at.rng);
        chosen.or_else(|| G::sample_move(&view, memory, &mut at.rng)).ok_or(End::CutOff)
    }

    /// `None` if the table has too little to go by. The decision is then counted, and no more.
    fn choose_from_table(
        &mut self,
        at: &mut Progress<G>,
        view: &G::View,
        situation: Situation,
        seed: u64,
    ) -> Step<G, Option<G::Move>> {
        if self.trail.is_full_of_visits() || at.plies >= self.budget.max_depth().into() {
            return Ok(None);
        }
        let (seat, knowledge) = (at.mover, &*self.knowledge);
        let memory = if seat.player == self.deal.viewer.player { &at.memory } else { self.blank };
        // A view need not say whose it is. Estimates and payoffs are kept apart.
        let owner = (seat.number, self.reach == Reach::Estimate);
        at.line = at.line.map(|line| combine(line, at.last_move));
        let has_line = L::METHOD != Method::Evaluator && !knowledge.secrecy.hides_moves();
        let has_view = !has_line
            || !knowledge.secrecy.hides_cards
            || knowledge.recurrence.is_worth_trying(self.deal.seed);
        let keys = Keys {
            line: at.line.filter(|_| has_line).map(|line| combine(line, number_of(&owner))),
            view: has_view.then(|| Key::of(&(view, memory, owner)).bits()),
        };
        let decision = self.table.look_up(keys);
        let is_ready = match L::METHOD {
            Method::Evaluator => decision.view_visits() >= EVALUATED_VISITS,
            _ => decision.is_familiar(),
        };
        let favourite = is_ready.then(|| self.job.playout.choose(view, &mut at.rng)).flatten();
        let preference = |mv| match L::METHOD {
            Method::LearntPolicy => knowledge.policy.preference(situation.traits(number_of(&mv))),
            _ => FAVOURITE * f32::from(Some(mv) == favourite),
        };
        let deviation = knowledge.usual(self.reach)[seat.index()].unit();
        let choose =
            || self.table.choose(&decision, G::list_moves(view), preference, deviation, seed);
        let mv = is_ready.then(choose).flatten();
        // The viewer's own views recur whenever the line does, and so add nothing to it.
        if has_view && seat.player != self.deal.viewer.player {
            self.knowledge.recurrence.add(&decision);
        }
        self.trail.add_visit(seat, keys, mv.map(|mv| number_of(&mv)));
        Ok(mv)
    }
}
