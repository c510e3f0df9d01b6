//! The match loop, and the one figure that it gives for any game.

use std::time::Duration;

use threeply::{Game, Rng, Side, Simulate};

use crate::textbook::{Aim, Search};
use crate::{Maker, Player, cpu_time, ours, points, result};

/// Every game here ends by its own rules, long before this.
const PLY_LIMIT: u32 = 100_000;

/// Trains a player under these rules for this long, or says why it cannot.
pub type Learner<G> = fn(&<G as Game>::Rules, Duration) -> Result<Maker<G>, String>;

/// How two players are compared.
pub enum Format<Seat> {
    /// They play each other, twice on each deal, with sides swapped. A board game with no chance has no deal, and
    /// takes a `random_opening` of two to four plies.
    Sides { sides: [Vec<Seat>; 2], random_opening: bool },
    /// Each plays the same deal from the same seats, for points. The deals go round these sets of seats, and the
    /// rule of thumb takes any other seat.
    Paired(Vec<Vec<Seat>>),
}

impl Format<Side> {
    /// X against O, with no chance.
    pub fn board() -> Self {
        Self::Sides { sides: [vec![Side::X], vec![Side::O]], random_opening: true }
    }

    /// X against O, with dice or cards.
    pub fn dealt() -> Self {
        Self::Sides { sides: [vec![Side::X], vec![Side::O]], random_opening: false }
    }
}

impl Format<usize> {
    /// Each of this many players for itself.
    pub fn table(players: usize) -> Self {
        Self::Paired((0..players).map(|seat| vec![seat]).collect())
    }
}

/// A game, its rivals, and how long to measure it for.
pub struct Contest<G: Game> {
    pub name: &'static str,
    pub rules: G::Rules,
    pub format: Format<G::Player>,
    /// What the textbook search plays for. Ours is not told.
    pub aim: Aim,
    pub textbook: Search<G>,
    pub thumb: fn(&G::View, &mut Rng) -> Option<G::Move>,
    pub learner: Option<Learner<G>>,
    /// Makes [`Rival::Engine`], for this long a move.
    pub engine: Option<fn(Duration) -> Player<G>>,
    /// Processor time for a move.
    pub millis: f64,
    /// Games against the textbook search, or paired deals. With two sides, the rule of thumb gets half as many.
    pub games: u32,
}

/// Who plays in the first column.
#[derive(Clone, Copy, Debug)]
pub enum Rival {
    Textbook,
    /// Our own player with a tenth of the time.
    Tenth,
    /// The rule of thumb again, which is so quick that many more games can be played.
    Thumb,
    /// The alpha-beta engine, with the evaluator of the rule of thumb.
    Engine,
}

/// What the command line can change.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// How long to train for, or `None` to measure the search alone.
    pub training: Option<Duration>,
    pub rival: Rival,
    pub ms_scale: f64,
    pub games_scale: f64,
    pub seed: u64,
}

/// A [`Contest`] of any game.
pub trait Measure {
    fn name(&self) -> &'static str;
    fn can_learn(&self) -> bool;
    /// Plays the matches. It fails only if the learner refuses the game, or the game lacks the rival.
    fn measure(&self, settings: Settings) -> Result<Row, String>;
}

/// One game's results.
pub struct Row {
    pub time: Duration,
    pub textbook: Score,
    pub thumb: Score,
}

/// How our player did against one rival.
pub struct Score {
    /// Games played between two sides, or else paired deals.
    pub games: usize,
    /// Our share of each deal, from 0 to 1.
    shares: Vec<f64>,
    /// The processor time that a move really took: ours, and the rival's.
    pub used: [Duration; 2],
    /// The mean points of paired deals: ours, and the rival's.
    pub points: Option<[f64; 2]>,
}

impl Score {
    pub fn share(&self) -> f64 {
        mean(&self.shares)
    }

    /// The 95% confidence interval. A deal is one observation, since its two games are not independent. As in
    /// Agresti and Coull's interval, two wins and two losses are added, so that a clean sweep claims no certainty.
    pub fn interval(&self) -> (f64, f64) {
        let padded = [&self.shares[..], &[0.0, 0.0, 1.0, 1.0]].concat();
        let centre = mean(&padded);
        let squares: f64 = padded.iter().map(|share| (share - centre).powi(2)).sum();
        let margin = 1.96 * squares.sqrt() / padded.len() as f64;
        ((centre - margin).clamp(0.0, self.share()), (centre + margin).clamp(self.share(), 1.0))
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// A source of players, and the time that they have taken.
struct Entrant<'a, G: Game> {
    make: &'a dyn Fn() -> Player<G>,
    time: Duration,
    moves: u32,
}

impl<'a, G: Game> Entrant<'a, G> {
    fn new(make: &'a dyn Fn() -> Player<G>) -> Self {
        Self { make, time: Duration::ZERO, moves: 0 }
    }

    fn time_a_move(&self) -> Duration {
        self.time / self.moves.max(1)
    }
}

impl<G: Simulate<Memory = ()> + 'static> Measure for Contest<G> {
    fn name(&self) -> &'static str {
        self.name
    }

    fn can_learn(&self) -> bool {
        self.learner.is_some()
    }

    fn measure(&self, settings: Settings) -> Result<Row, String> {
        let Self { aim, textbook, thumb, .. } = *self;
        let time = Duration::from_secs_f64(self.millis * settings.ms_scale / 1000.0);
        if matches!(settings.rival, Rival::Engine) && self.engine.is_none() {
            return Err("the game has no evaluator for --engine".into());
        }
        let make_ours: Maker<G> = match settings.training {
            Some(training) => self.learner.ok_or("the game has no description")?(&self.rules, training)?,
            None => Box::new(ours::search::<G>),
        };
        let ours = || make_ours(time);
        let textbook = || -> Player<G> {
            match settings.rival {
                Rival::Textbook => Box::new(move |view, rng| textbook(view, aim, time, rng)),
                Rival::Tenth => make_ours(time / 10),
                Rival::Thumb => Box::new(thumb),
                Rival::Engine => self.engine.expect("a game without one was refused")(time),
            }
        };
        let thumb = || -> Player<G> { Box::new(thumb) };

        // Each seed has deals of its own.
        let seeds = |share: f64| {
            let count = (f64::from(self.games) * settings.games_scale * share).ceil() as u64;
            (0..count).map(|deal| settings.seed.rotate_left(32) ^ deal).collect::<Vec<_>>()
        };
        let [textbook, thumb] = match &self.format {
            Format::Sides { sides, .. } => {
                [self.duel(sides, &seeds(0.5), &ours, &textbook), self.duel(sides, &seeds(0.25), &ours, &thumb)]
            }
            Format::Paired(seats) => self.paired(seats, &seeds(1.0), [&ours, &textbook, &thumb]),
        };
        Ok(Row { time, textbook, thumb })
    }
}

impl<G: Game> Contest<G> {
    fn duel(
        &self,
        sides: &[Vec<G::Player>; 2],
        seeds: &[u64],
        ours: &dyn Fn() -> Player<G>,
        rival: &dyn Fn() -> Player<G>,
    ) -> Score {
        let (mut ours, mut rival) = (Entrant::new(ours), Entrant::new(rival));
        let mut play = |seed, seats: &[G::Player]| result(&self.play(seed, seats, [&mut ours, &mut rival]), seats);
        let shares = seeds.iter().map(|&seed| (play(seed, &sides[0]) + play(seed, &sides[1])) / 2.0).collect();
        Score { games: 2 * seeds.len(), shares, used: [ours.time_a_move(), rival.time_a_move()], points: None }
    }

    /// `players` are ours, the textbook search and the rule of thumb. Our one game on a deal is compared with both.
    fn paired(&self, seats: &[Vec<G::Player>], seeds: &[u64], players: [&dyn Fn() -> Player<G>; 3]) -> [Score; 2] {
        let (mut entrants, mut others) = (players.map(Entrant::new), Entrant::new(players[2]));
        let mut scored: [Vec<f64>; 3] = Default::default();
        for (&seed, seats) in seeds.iter().zip(seats.iter().cycle()) {
            for (entrant, scored) in entrants.iter_mut().zip(&mut scored) {
                scored.push(points(&self.play(seed, seats, [entrant, &mut others]), seats[0]));
            }
        }
        let share = |(ours, theirs): (&f64, &f64)| if ours == theirs { 0.5 } else { f64::from(ours > theirs) };
        [1, 2].map(|rival| Score {
            games: seeds.len(),
            shares: scored[0].iter().zip(&scored[rival]).map(share).collect(),
            used: [0, rival].map(|index| entrants[index].time_a_move()),
            points: Some([0, rival].map(|index| mean(&scored[index]))),
        })
    }

    /// Plays one game to its end, with the first entrant in `seats` and the second in the rest. Every seat has a
    /// player of its own, so partners share no secrets.
    fn play(&self, seed: u64, seats: &[G::Player], entrants: [&mut Entrant<'_, G>; 2]) -> G {
        let (mut game, mut rng) = (self.deal(seed), Rng::new(!seed));
        let mut players: Vec<(G::Player, Player<G>)> = Vec::new();
        for _ in 0..PLY_LIMIT {
            let Some(seat) = game.status().turn() else { return game };
            let entrant = &mut *entrants[usize::from(!seats.contains(&seat))];
            let index = players.iter().position(|(taken, _)| *taken == seat).unwrap_or_else(|| {
                players.push((seat, (entrant.make)()));
                players.len() - 1
            });
            let (view, start) = (game.view(seat), cpu_time());
            let mv = players[index].1(&view, &mut rng);
            entrant.time += cpu_time() - start;
            entrant.moves += 1;
            let is_legal = mv.is_some_and(|mv| game.play(mv).is_ok());
            assert!(is_legal, "{}, deal {seed}: {seat:?} chose {mv:?}, which is no legal move", self.name);
        }
        panic!("{}, deal {seed}: the game did not end", self.name)
    }

    fn deal(&self, seed: u64) -> G {
        let mut rng = Rng::new(seed);
        let mut game = G::start(&self.rules, &mut rng);
        if let Format::Sides { random_opening: true, .. } = self.format {
            for _ in 0..2 + seed % 3 {
                let mv = game.status().turn().and_then(|seat| G::random_move(&game.view(seat), &mut rng));
                game.play(mv.expect("no game ends in its opening")).expect("a random move is legal");
            }
        }
        game
    }
}
