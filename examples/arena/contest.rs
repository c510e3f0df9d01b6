//! What the arena does with any game.

use threeply::agent::{Figure, Match};
use threeply::analysis::Tournament;
use threeply::workbench::console::{self, Console, Stop};
use threeply::workbench::{Playable, Player, Workbench};
use threeply::{Game, Limits, Rng, Standing};

use crate::Flags;

/// Reads a position for `--advise`, or gives `None` for a line to skip.
type Reader<G> = fn(&<G as Game>::Rules, &str) -> Result<Option<<G as Game>::View>, String>;

#[derive(Clone, Copy, PartialEq)]
pub enum Scoring {
    Wins,
    Guesses,
    /// What the points are called, and how many there are to share.
    Points(&'static str, u8),
}

pub struct Guest<G: Playable> {
    pub workbench: Workbench<G>,
    pub scoring: Scoring,
    pub reader: Option<Reader<G>>,
    /// Where a game is left unfinished, if the default does not suit it.
    pub ply_limit: Option<u32>,
}

impl Scoring {
    /// The last line of the output, from the first player's mean.
    fn summary(self, mean: f64) -> String {
        match self {
            Self::Wins => format!("score {:.1}%", 100.0 * mean),
            Self::Points(_, total) => format!("score {:.1}%", 100.0 * mean / f64::from(total)),
            Self::Guesses => format!("mean {mean:.2} guesses"),
        }
    }
}

impl<G: Playable> Guest<G> {
    pub fn run(&self, console: &mut Console, flags: &Flags) -> Result<(), Stop> {
        if flags.advise {
            return self.advise(console, flags);
        }
        let seats = G::start(self.workbench.rules(), &mut Rng::new(0)).players().count();
        let (mut players, given) = (flags.players.clone(), flags.players.len());
        if flags.game == crate::Name::Whist && given > 1 {
            players.resize(seats.max(given), players[given - 1].clone());
        }
        match players.iter().any(Player::is_human) {
            _ if players.len() != seats => {
                Err(Stop::BadFlag(format!("this game takes {seats} of PLAYER, not {given}")))
            }
            true => self.play(console, flags, players),
            false => self.series(console, flags, &players),
        }
    }

    fn advise(&self, console: &mut Console, flags: &Flags) -> Result<(), Stop> {
        let [player] = &flags.players[..] else {
            return Err(Stop::bad_flag("--advise takes one player"));
        };
        let read = self.reader.ok_or(Stop::bad_flag("this game has no positions to advise on"))?;
        let (mut agent, mut rng) = (self.workbench.maker(player)?(), console::rng(flags.seed));
        console.answer_lines(|line| {
            agent.reset();
            let advise = |view| agent.choose(&view, &mut rng).ok_or("the game is over");
            Ok(read(self.workbench.rules(), line)?.map(advise).transpose()?)
        })
    }

    fn play(
        &self,
        console: &mut Console,
        flags: &Flags,
        mut players: Vec<Player>,
    ) -> Result<(), Stop> {
        let (games, mut rng) = (flags.games.map_or(1, u32::from), console::rng(flags.seed));
        let mut total = 0.0;
        for number in 0..games as usize {
            let start = G::start(self.workbench.rules(), &mut rng);
            let record = self.workbench.play(console, start, &players, &mut rng)?;
            let end = record.position();
            let first = end.players().nth(number % players.len()).expect("each player has a seat");
            total += match self.scoring {
                Scoring::Wins => end.standing(first).map_or(0.0, Standing::share).into(),
                Scoring::Points(..) => {
                    end.final_points(first).map_or(0, |points| points.get()).into()
                }
                Scoring::Guesses => record.moves().len() as f64,
            };
            players.rotate_right(1);
        }
        console.say(self.scoring.summary(total / f64::from(games)))
    }

    fn series(&self, console: &mut Console, flags: &Flags, players: &[Player]) -> Result<(), Stop> {
        let rounds = flags.games.map_or(100, u32::from).div_ceil(players.len() as u32);
        let (rules, seed) = (self.workbench.rules().clone(), console::seed(flags.seed));
        let terms = Match::<G>::new(rules).rounds(rounds).seed(seed).threads(flags.threads);
        let terms = flags.opening.into_iter().fold(terms, Match::opening_plies);
        let mut tournament =
            Tournament::new(self.ply_limit.into_iter().fold(terms, Match::ply_limit));
        for player in players {
            let maker = self.workbench.maker(player)?;
            tournament = tournament.player(move || maker());
        }
        let bar = console::Progress::bar();
        let ratings =
            tournament.run(Limits::new(), |now| bar.set_share(now.done as f64 / now.total as f64));
        drop(bar);
        let report = &ratings.map_err(Stop::failed)?.players[0].report;

        let (games, unfinished) = (report.games(), report.unfinished());
        if unfinished > 0 {
            console.say(format_args!("unfinished: {unfinished} of {games} games"))?;
        }
        let figure = match self.scoring {
            Scoring::Wins => report.share(),
            Scoring::Points(..) => report.points(),
            // The games that were left are the longest, so a mean of the rest would be too low.
            Scoring::Guesses => report.moves().filter(|_| unfinished == 0),
        };
        let Some(Figure { value: mean, low, high }) = figure else { return Ok(()) };
        let interval = match self.scoring {
            Scoring::Wins => {
                format!("; 95% confidence: {:.1}% to {:.1}%", 100.0 * low, 100.0 * high)
            }
            Scoring::Points(name, total) => {
                let [low, high] = [low, high].map(|points| points.clamp(0.0, total.into()));
                format!("; mean {mean:.2} {name} of {total}; 95% confidence: {low:.2} to {high:.2}")
            }
            Scoring::Guesses => String::new(),
        };
        console.say(format_args!("games: {games}{interval}\n{}", self.scoring.summary(mean)))
    }
}
