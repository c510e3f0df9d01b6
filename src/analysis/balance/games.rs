//! The games of a study of balance.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::Balance;
use crate::agent::{Contestant, Finish, Halt, PlayError, Sum, key_of, play_out};
use crate::analysis::seats::{Teams, head_to_head};
use crate::analysis::watch::{search, spend};
use crate::limits::Budget;
use crate::search::Mcts;
use crate::{Key, Rng, Simulate, Standing};

/// The weaker search has this many times fewer simulations.
const HANDICAP: u64 = 10;
/// The careless player makes one move in this many at random. That nearly always loses a long game
/// of skill, where wholly random play is so bad that it nearly always loses even at dice.
const LAPSE_ODDS: u32 = 4;

/// Who makes a team's moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Player {
    Good,
    Random,
    Careless,
    Weaker,
}

#[derive(Clone, Copy)]
pub(super) enum Kind {
    SelfPlay,
    Opening,
    Against(Player),
}

impl Kind {
    /// A round's games. The later ones are compared with the first, and the last needs a search.
    pub(super) const ALL: [Self; 5] = [
        Self::SelfPlay,
        Self::Opening,
        Self::Against(Player::Random),
        Self::Against(Player::Careless),
        Self::Against(Player::Weaker),
    ];
}

pub(super) struct Job {
    pub(super) round: usize,
    pub(super) kind: Kind,
    pub(super) rng: Rng,
}

/// What a game showed.
pub(super) enum Played<Move> {
    /// Each seat's finish, if it ended, and what was chosen from.
    SelfPlay(Option<Vec<Finish>>, Choices<Move>),
    /// The first move, and its maker's finish. There is none if the moves are not listed.
    Opening(Option<(Move, Option<Finish>)>),
    /// How the good player stood against each team of this player, if the game ended.
    Against(Player, Option<Vec<Standing>>),
    /// This player's attempt at a game of one team.
    Attempt(Player, Option<Finish>),
}

/// The choices in one game.
pub(super) struct Choices<Move> {
    pub(super) plies: u32,
    pub(super) listed: Sum,
    /// By the key of the move.
    pub(super) offers: BTreeMap<u64, Offers<Move>>,
}

/// The turns on which a move was one of several.
pub(super) struct Offers<Move> {
    pub(super) mv: Move,
    /// How often it was chosen, out of those turns.
    pub(super) chosen: Sum,
    /// How often random play would choose it.
    pub(super) by_chance: f64,
}

impl<Move: Copy + Eq + core::hash::Hash> Choices<Move> {
    fn add(&mut self, listed: &[Move], chosen: Move) {
        self.plies += 1;
        if !listed.is_empty() {
            self.listed.add(Some(listed.len() as f64));
        }
        for &mv in listed.iter().filter(|_| listed.len() > 1) {
            let unseen = Offers { mv, chosen: Sum::default(), by_chance: 0.0 };
            let offers = self.offers.entry(Key::of(&mv).bits()).or_insert(unseen);
            offers.chosen.add(Some(f64::from(mv == chosen)));
            offers.by_chance += 1.0 / listed.len() as f64;
        }
    }
}

/// One thread's players.
pub(super) struct Table<'a, G: Simulate> {
    rules: &'a G::Rules,
    ply_limit: Option<u32>,
    simulations: u64,
    /// The caller's good player, if there is one.
    agents: Option<Contestant<'a, G>>,
    /// Each seat has a search of its own, since a search remembers what its player saw.
    seats: &'a [G::Player],
    searches: Vec<Option<Mcts<G>>>,
}

impl<'a, G: Simulate> Table<'a, G> {
    pub(super) fn new(balance: &'a Balance<'_, G>, seats: &'a [G::Player]) -> Self {
        Self {
            rules: &balance.terms.rules,
            ply_limit: balance.terms.ply_limit,
            simulations: balance.simulations,
            agents: balance.player.as_ref().map(|make| Contestant::made_by(make)),
            seats,
            searches: seats.iter().map(|_| None).collect(),
        }
    }

    pub(super) fn play(
        &mut self,
        Job { round, kind, mut rng }: Job,
        budget: &mut Budget<'_>,
    ) -> Result<Played<G::Move>, Halt<G>> {
        self.agents.iter_mut().for_each(Contestant::leave);
        self.searches.iter_mut().flatten().for_each(Mcts::clear);
        let start = G::start(self.rules, &mut rng);
        match kind {
            Kind::SelfPlay => self.self_play(&start, &mut rng, budget),
            Kind::Opening => self.open(start, round, &mut rng, budget),
            Kind::Against(rival) => self.against(rival, &start, round, &mut rng, budget),
        }
    }

    fn self_play(
        &mut self,
        start: &G,
        rng: &mut Rng,
        budget: &mut Budget<'_>,
    ) -> Result<Played<G::Move>, Halt<G>> {
        let mut choices = Choices { plies: 0, listed: Sum::default(), offers: BTreeMap::new() };
        let end =
            play_out(start, self.ply_limit, key_of(), &mut |game, mover| -> Result<(), Halt<G>> {
                let listed: Vec<_> = G::list_moves(&game.view(mover)).collect();
                choices.add(&listed, self.turn(Player::Good, game, mover, rng, budget)?);
                Ok(())
            })?;
        let finishes = self.seats.iter().map(|&seat| Finish::of(&end, seat, choices.plies));
        Ok(Played::SelfPlay(finishes.collect(), choices))
    }

    /// The rounds take the first moves in turn.
    fn open(
        &mut self,
        mut game: G,
        round: usize,
        rng: &mut Rng,
        budget: &mut Budget<'_>,
    ) -> Result<Played<G::Move>, Halt<G>> {
        let Some(first) = game.status().turn() else { return Ok(Played::Opening(None)) };
        let listed: Vec<_> = G::list_moves(&game.view(first)).collect();
        let Some(&mv) = listed.get(round % listed.len().max(1)) else {
            return Ok(Played::Opening(None));
        };
        self.play_for(&mut game, first, mv)?;
        let end = play_out(&game, self.ply_limit, key_of(), &mut |game, mover| {
            self.turn(Player::Good, game, mover, rng, budget).map(drop)
        })?;
        Ok(Played::Opening(Some((mv, Finish::of(&end, first, 0)))))
    }

    /// The good player takes each team in turn. If there is only one, it has played already.
    fn against(
        &mut self,
        rival: Player,
        start: &G,
        round: usize,
        rng: &mut Rng,
        budget: &mut Budget<'_>,
    ) -> Result<Played<G::Move>, Halt<G>> {
        let (teams, mut plies) = (Teams::new(start, self.seats), 0);
        let good = (teams.leaders.len() > 1).then(|| round % teams.leaders.len());
        let end = play_out(start, self.ply_limit, key_of(), &mut |game, mover| {
            plies += 1;
            let player = if Some(teams.number(mover)?) == good { Player::Good } else { rival };
            self.turn(player, game, mover, rng, budget).map(drop)
        })?;
        let finishes = teams.leaders.iter().map(|&team| Finish::of(&end, team, plies));
        let finishes: Option<Vec<_>> = finishes.collect();
        let Some(good) = good else {
            return Ok(Played::Attempt(rival, finishes.and_then(|mut only| only.pop())));
        };
        let standings = finishes.map(|mut finishes| {
            let ours = finishes.remove(good);
            finishes.into_iter().filter_map(|theirs| head_to_head(ours, theirs)).collect()
        });
        Ok(Played::Against(rival, standings))
    }

    fn turn(
        &mut self,
        player: Player,
        game: &mut G,
        mover: G::Player,
        rng: &mut Rng,
        budget: &mut Budget<'_>,
    ) -> Result<G::Move, Halt<G>> {
        spend(budget, 1)?;
        let lapses = player == Player::Careless && rng.below(LAPSE_ODDS) == 0;
        let (view, handicap) =
            (game.view(mover), if player == Player::Weaker { HANDICAP } else { 1 });
        let mv = match &mut self.agents {
            _ if lapses || player == Player::Random => G::random_move(&view, rng),
            Some(agents) => agents.agent(mover).choose(&view, rng),
            None => {
                let simulations = self.simulations / handicap;
                let report = search(self.search_of(mover)?, &view, simulations, rng, budget)?;
                report.map(|report| report.best_move())
            }
        };
        let mv = mv.ok_or(PlayError::NoMove(mover))?;
        self.play_for(game, mover, mv)?;
        Ok(mv)
    }

    /// Makes a move, and tells its feedback to whoever thinks for `player`.
    fn play_for(
        &mut self,
        game: &mut G,
        player: G::Player,
        mv: G::Move,
    ) -> Result<(), PlayError<G>> {
        let feedback = game.play(mv).map_err(|cause| PlayError::Illegal { player, mv, cause })?;
        match &mut self.agents {
            Some(agents) => agents.agent(player).observe(mv, &feedback),
            None => self.search_of(player)?.observe(mv, &feedback),
        }
        Ok(())
    }

    fn search_of(&mut self, player: G::Player) -> Result<&mut Mcts<G>, PlayError<G>> {
        let seat = self.seats.iter().position(|&seat| seat == player);
        Ok(self.searches[seat.ok_or(PlayError::NoAgent(player))?].get_or_insert_with(Mcts::new))
    }
}
