//! A match between computer players.

use rand::RngExt;
use threeply::agent::{Match, Seat};
use threeply::workbench::console::{self, Console, Stop};
use threeply::{ForPoints, ForWins, Payoff};

use crate::Flags;
use crate::guest::{Guest, Scoring};
use crate::player::Player;

impl Scoring {
    pub fn of<G: Guest>(flags: &Flags) -> Result<Self, Stop> {
        let scoring = if flags.points { G::POINTS } else { Some(G::SCORING) };
        scoring.ok_or_else(|| Stop::bad_flag("only othello and whist count points"))
    }

    pub fn payoff<G: Guest>(self, end: &G, player: G::Player) -> f32 {
        match self {
            Self::Points(..) => ForPoints.payoff(end, player),
            Self::Wins | Self::Guesses => ForWins.payoff(end, player),
        }
    }

    /// The last line of the output, from the first player's mean payoff and moves.
    pub fn summary(self, payoff: f64, moves: f64) -> String {
        match self {
            Self::Wins => format!("score {:.1}%", 100.0 * payoff),
            Self::Points(_, total) => format!("score {:.1}%", 100.0 * payoff / f64::from(total)),
            Self::Guesses => format!("mean {moves:.2} guesses"),
        }
    }
}

pub fn play<G: Guest>(
    console: &mut Console,
    flags: &Flags,
    rules: G::Rules,
    seated: &[(G::Player, Player)],
) -> Result<(), Stop> {
    let scoring = Scoring::of::<G>(flags)?;
    let seats = || -> Result<Vec<_>, String> {
        seated.iter().map(|(seat, player)| Ok((*seat, G::agent(player, &rules)?))).collect()
    };
    let mut agents = seats().map_err(Stop::BadFlag)?;
    let mut seats: Vec<Seat<G>> =
        agents.iter_mut().map(|(seat, agent)| (*seat, &mut **agent as _)).collect();
    let report = Match::<G>::new(rules.clone())
        .rounds(flags.games.map_or(100, u32::from).div_ceil(seated.len() as u32))
        .seed(flags.seed.unwrap_or_else(|| console::rng(None).random()))
        .opening_plies(flags.opening.map_or(G::OPENING_PLIES, |plies| plies.min(G::PLY_LIMIT)))
        .ply_limit(G::PLY_LIMIT)
        .threads(flags.threads)
        .rotate(&mut seats, |end: &G, player| scoring.payoff(end, player))
        .map_err(Stop::failed)?;

    let (games, mean) = (report.games(), report.mean());
    if report.unfinished() > 0 {
        console.say(format_args!("unfinished: {} of {games} games", report.unfinished()))?;
    }
    if report.unfinished() == games {
        return Ok(());
    }
    console.say(match scoring {
        Scoring::Wins => {
            let (low, high) = report.confidence_interval_within(0.0..=1.0).into_inner();
            format!("games: {games}; 95% confidence: {:.1}% to {:.1}%", 100.0 * low, 100.0 * high)
        }
        Scoring::Points(name, total) => {
            let (low, high) = report.confidence_interval().into_inner();
            let [low, high] = [low, high].map(|points| points.clamp(0.0, total.into()));
            format!("games: {games}; mean {mean:.2} {name} of {total}; 95% confidence: {low:.2} to {high:.2}")
        }
        Scoring::Guesses => format!("games: {games}"),
    })?;
    console.say(scoring.summary(mean, report.mean_moves()))
}
