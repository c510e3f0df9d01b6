//! A game whose first move must be one of two.
//!
//! A search spends little on a move that it dislikes, and in a game that lists no moves it would
//! never try the one that was played. Given only two, it measures both, and on the same deals.

use crate::{Aim, Game, Points, Rng, Simulate, Standing, Status};

/// A position or a view of `G`, with the two moves if neither has yet been made.
#[derive(Clone, Hash)]
pub(super) struct Rivals<T, Move> {
    pub(super) of: T,
    pub(super) moves: Option<[Move; 2]>,
}

pub(super) type Narrowed<G> = Rivals<G, <G as Game>::Move>;

impl<G: Game> Game for Rivals<G, G::Move> {
    type Rules = G::Rules;
    type Player = G::Player;
    type Move = G::Move;
    type Feedback = G::Feedback;
    type View = Rivals<G::View, G::Move>;
    type Error = G::Error;

    fn start(rules: &G::Rules, rng: &mut Rng) -> Self {
        Self { of: G::start(rules, rng), moves: None }
    }

    fn status(&self) -> Status<G::Player> {
        self.of.status()
    }

    fn view(&self, player: G::Player) -> Self::View {
        Rivals { of: self.of.view(player), moves: self.moves }
    }

    fn play(&mut self, mv: G::Move) -> Result<G::Feedback, G::Error> {
        self.of.play(mv).inspect(|_| self.moves = None)
    }

    fn random_move(view: &Self::View, rng: &mut Rng) -> Option<G::Move> {
        match view.moves {
            Some(moves) => rng.pick(moves),
            None => G::random_move(&view.of, rng),
        }
    }

    fn players(&self) -> impl Iterator<Item = G::Player> {
        self.of.players()
    }

    fn team(&self, player: G::Player) -> G::Player {
        self.of.team(player)
    }

    fn points_so_far(&self, player: G::Player) -> Option<Points> {
        self.of.points_so_far(player)
    }

    fn final_points(&self, player: G::Player) -> Option<Points> {
        self.of.final_points(player)
    }

    fn standing(&self, player: G::Player) -> Option<Standing> {
        self.of.standing(player)
    }

    fn aim(&self) -> Aim {
        self.of.aim()
    }
}

impl<G: Simulate> Simulate for Rivals<G, G::Move> {
    type Memory = G::Memory;

    fn imagine(view: &Self::View, memory: &G::Memory, rng: &mut Rng) -> Option<Self> {
        Some(Self { of: G::imagine(&view.of, memory, rng)?, moves: view.moves })
    }

    fn list_moves(view: &Self::View) -> impl Iterator<Item = G::Move> {
        let all = view.moves.is_none().then(|| G::list_moves(&view.of));
        view.moves.into_iter().flatten().chain(all.into_iter().flatten())
    }

    fn sample_move(view: &Self::View, memory: &G::Memory, rng: &mut Rng) -> Option<G::Move> {
        match view.moves {
            Some(moves) => rng.pick(moves),
            None => G::sample_move(&view.of, memory, rng),
        }
    }

    fn remember(memory: &mut G::Memory, mv: G::Move, feedback: &G::Feedback) {
        G::remember(memory, mv, feedback);
    }

    fn prepare(
        view: &Self::View,
        memory: &mut G::Memory,
        rng: &mut Rng,
        stop: &mut dyn FnMut() -> bool,
    ) {
        G::prepare(&view.of, memory, rng, stop);
    }
}
