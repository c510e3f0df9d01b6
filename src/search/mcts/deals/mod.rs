//! The search of a game with dice, secrets, or other than two players.
//!
//! A *deal* is one imagined position, with all of its future luck. The moves [race](Race) on the
//! same deals, so that luck cancels out. Later decisions come from a [`table`] near the root and
//! from a [`policy`] beyond it. Both are learnt as the search runs, from what each player can see.
//!
//! In a long game a few playouts say little. There an [`estimator`] learns from them to judge
//! positions, and the same moves run a second race, in which it stands in for the rest of the game.
//! That race counts for less as the playouts grow, and never overrules a clear result of theirs.
//!
//! The first half of the nodes holds the moves of the two races, and the second half the table.

mod earnings;
mod entrants;
mod estimator;
mod features;
mod lessons;
mod policy;
mod race;
mod scale;
mod seats;
mod secrecy;
mod simulation;
mod table;
mod trail;
mod trust;

use super::candidate::Candidate;
use super::horizon::Horizon;
use super::node::Node;
use super::playout::Method;
use super::statistics::Moments;
use super::{Job, MoveReport, Playout};
use crate::game::find_deal;
use crate::limits::{Budget, Stopped};
use crate::{Aim, Game, Key, Payoff, Rng, Simulate};
use entrants::{Entrants, lead_with_sure_win};
use estimator::Estimator;
use policy::Policy;
use race::Race;
use scale::Scale;
use seats::{QUICK_SEATS, Seat, Seats};
use secrecy::Secrecy;
use simulation::{Reach, Simulation};
use table::{Recurrence, Table};
use trail::Trail;
use trust::Trust;

/// What the last position showed counts for this many simulations of the next.
const CARRIED_OVER: f32 = 6.0;
/// An estimate takes as long as about this many plies, so the races share the time equally.
const ESTIMATE_PLIES: f32 = 4.0;

/// One imagined position.
#[derive(Clone)]
struct Deal<G: Game> {
    game: G,
    viewer: Seat<G::Player>,
    aim: Option<Aim>,
    /// Fixes the players' luck in choosing their moves.
    seed: u64,
}

impl<G: Simulate> Deal<G> {
    fn imagine<P: Payoff<G>, L>(
        job: &Job<'_, G, P, L>,
        seats: &mut Seats<G::Player>,
        rng: &mut Rng,
    ) -> Option<Self> {
        let game = find_deal::<G>(job.view, job.memory, rng)?;
        let (viewer, aim) = (seats.of(game.status().turn()?), job.payoff.aim(&game));
        Some(Self { game, viewer, aim, seed: rng.bits() })
    }

    /// The part of the viewer's payoff that it already has in `game`, if the game says.
    #[inline]
    fn banked(&self, game: &G) -> Option<f32> {
        let points =
            (self.aim == Some(Aim::Points)).then(|| game.points_so_far(self.viewer.player))?;
        Some(points?.get() as f32)
    }
}

/// What simulations have shown about the game, beside the table.
#[derive(Clone)]
struct Knowledge<G: Game> {
    seats: Seats<G::Player>,
    secrecy: Secrecy,
    recurrence: Recurrence,
    horizon: Horizon,
    /// Of the plies of playouts.
    lengths: Moments,
    /// Of the share of a playout's choices that were of different moves.
    variety: Moments,
    scale: Scale,
    /// Of each seat's rewards: from playouts, and from estimates.
    usual: [[Moments; QUICK_SEATS]; 2],
    policy: Policy,
    estimator: Estimator,
    trust: Trust,
}

impl<G: Game> Knowledge<G> {
    fn usual(&self, reach: Reach) -> &[Moments; QUICK_SEATS] {
        &self.usual[usize::from(reach == Reach::Estimate)]
    }

    fn usual_mut(&mut self, reach: Reach) -> &mut [Moments; QUICK_SEATS] {
        &mut self.usual[usize::from(reach == Reach::Estimate)]
    }
}

/// What is kept between searches, beside the nodes.
#[derive(Clone)]
pub(super) struct Deals<G: Game> {
    /// The key of the view and memory that were last searched.
    root: Option<Key>,
    entrants: Entrants,
    playouts: Race,
    /// It is `None` if that race is not run.
    estimates: Option<Race>,
    /// The deal that is being played, and in which race.
    deal: Option<(Deal<G>, Reach)>,
    /// How many more simulations the estimates may have before the next deal of playouts.
    credit: f32,
    knowledge: Knowledge<G>,
}

impl<G: Game> Deals<G> {
    pub(super) fn new() -> Self {
        let knowledge = Knowledge {
            seats: Seats::new(),
            secrecy: Secrecy::default(),
            recurrence: Recurrence::NEW,
            horizon: Horizon::default(),
            lengths: Moments::default(),
            variety: Moments::default(),
            scale: Scale::default(),
            usual: Default::default(),
            policy: Policy::new(),
            estimator: Estimator::new(),
            trust: Trust::default(),
        };
        let (entrants, playouts) = Default::default();
        Self { root: None, entrants, playouts, estimates: None, deal: None, credit: 0.0, knowledge }
    }

    /// The share of the decision that the estimates deserve.
    fn estimates_share(&self) -> f32 {
        let Knowledge { trust, lengths, .. } = &self.knowledge;
        self.estimates.as_ref().map_or(0.0, |_| trust.share(lengths.mean, self.playouts.deals()))
    }

    pub(super) fn candidates<'a>(
        &'a self,
        nodes: &'a [Node<G::Move>],
    ) -> impl Iterator<Item = Candidate<G::Move>> + 'a {
        let (moves, twins) = nodes.split_at(self.entrants.count);
        let race = &self.playouts;
        let estimates = self.estimates.as_ref().filter(|estimates| estimates.deals() > 1);
        let share = estimates.map_or(0.0, |_| self.estimates_share());
        moves.iter().enumerate().filter_map(move |(index, node)| {
            let (report, mut bonus) = (node.report()?, race.tie_break(node));
            if let Some(estimates) = estimates {
                let [own, leader] =
                    [index, race.leader()].map(|at| estimates.lower_bound(&twins[at]));
                bonus = race
                    .within_doubt(node, bonus + share * (own - leader - node.mean.payoff - bonus));
            }
            let caution = (1.0 - share) * race.deviation() * node.error.min(1.0);
            let raw = race.value() + report.value;
            let value = self.knowledge.scale.plausible(raw);
            let report = MoveReport { value, ..report };
            Some(Candidate { report, bonus: raw - value + bonus - caution })
        })
    }
}

impl<G: Simulate> Deals<G> {
    /// Simulates until a limit is reached.
    pub(super) fn run<P: Payoff<G>, L: Playout<G>>(
        &mut self,
        nodes: &mut [Node<G::Move>],
        rng: &mut Rng,
        job: &Job<'_, G, P, L>,
        budget: &mut Budget<'_>,
    ) -> Result<(), Stopped> {
        let (room, slots) = nodes.split_at_mut(nodes.len().div_ceil(2));
        let root = Key::of(&(job.view, job.memory));
        if self.root.replace(root) != Some(root) {
            *rng = Rng::quick(job.seed);
            self.start(room, job, budget)?;
        }
        let (blank, mut trail) = (G::Memory::default(), None);
        while self.entrants.offer_a_choice() {
            // Estimates are not nodes, or a node limit would leave too few playouts to learn from.
            let reach = self.deal.as_ref().map_or_else(|| self.next_reach(), |&(_, reach)| reach);
            if reach != Reach::Estimate {
                budget.spend_node()?;
            }
            let deals = self.playouts.deals();
            if self.deal.is_none() {
                self.entrants.widen(job, room, deals);
                let deal = Deal::imagine(job, &mut self.knowledge.seats, rng);
                self.deal = deal.map(|deal| (deal, reach));
            }
            let earned = self.estimates_share() * self.knowledge.lengths.mean / ESTIMATE_PLIES;
            self.credit += if reach == Reach::Estimate { -1.0 } else { earned };
            let Some((deal, _)) = &self.deal else { continue };
            let count = self.entrants.count;
            let (race, moves) = match (reach, &mut self.estimates) {
                (Reach::Estimate, Some(race)) => (race, &mut room[count..2 * count]),
                _ => (&mut self.playouts, &mut room[..count]),
            };
            let Some(first) = moves[race.next()].mv else { break };
            let mut simulation = Simulation {
                job,
                knowledge: &mut self.knowledge,
                table: Table(slots),
                trail: trail.get_or_insert_with(|| Trail::new(deal.viewer)),
                budget,
                deal,
                reach,
                blank: &blank,
            };
            let (at, end) =
                simulation.play(first, self.entrants.are_listed().then_some(root.bits()))?;
            race.record(moves, simulation.learn(&at, end, deals));
            if race.needs_deal() {
                self.deal = None;
                self.knowledge.trust.add_deal(reach == Reach::Playout { teaches_estimator: true });
            }
            if self.knowledge.scale.take_overpaid_cut_off() {
                (self.playouts, self.deal) = (Race::start(&mut room[..count]), None);
            }
        }
        Ok(())
    }

    /// Shares the deals between the two races.
    fn next_reach(&self) -> Reach {
        let Knowledge { trust, lengths, .. } = &self.knowledge;
        if self.credit > 0.0 && self.estimates_share() > 0.0 {
            return Reach::Estimate;
        }
        let is_promising = trust.is_promising(lengths.mean, self.playouts.deals());
        Reach::Playout { teaches_estimator: self.estimates.is_some() && is_promising }
    }

    /// Starts the races for a new view.
    fn start<P: Payoff<G>, L: Playout<G>>(
        &mut self,
        room: &mut [Node<G::Move>],
        job: &Job<'_, G, P, L>,
        budget: &mut Budget<'_>,
    ) -> Result<(), Stopped> {
        let (rng, knowledge) = (&mut Rng::quick(job.shared_seed), &mut self.knowledge);
        knowledge.trust.end_search(self.playouts.deals());
        if self.estimates.as_ref().is_some_and(|race| race.deals() > 0) {
            let (moves, twins) = room.split_at(self.entrants.count);
            knowledge.trust.compare(moves, twins, self.playouts.deviation());
        }
        self.entrants = Entrants::list(job, room, rng);
        (self.playouts, self.estimates, self.deal) = (Race::default(), None, None);
        knowledge.scale.new_search();
        knowledge.lengths.fade_to(CARRIED_OVER);
        knowledge.usual.as_flattened_mut().iter_mut().for_each(|usual| usual.fade_to(CARRIED_OVER));
        let deal =
            self.entrants.offer_a_choice().then(|| Deal::imagine(job, &mut knowledge.seats, rng));
        let Some(deal) = deal.flatten() else { return Ok(()) };

        let count = self.entrants.count;
        lead_with_sure_win(&mut room[..count], &deal, job, rng, budget)?;
        if knowledge.secrecy.is_unsure() {
            let other = Deal::imagine(job, &mut knowledge.seats, rng);
            knowledge.secrecy.probe(
                [&deal.game, &other.as_ref().unwrap_or(&deal).game],
                rng,
                budget,
            )?;
        }
        // The estimator reads only the viewer's view, which says too little where cards are hidden.
        let estimates = L::METHOD == Method::LearntPolicy && !knowledge.secrecy.hides_cards;
        if estimates && self.entrants.are_listed() && 2 * count <= room.len() {
            room.copy_within(..count, count);
            // Two deals of estimates cost less than one playout, so they come first.
            (self.estimates, self.credit) = (Some(Race::default()), 2.0 * count as f32);
        }
        Ok(())
    }
}
