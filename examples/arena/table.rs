//! Games at the console, with one person or more.

use threeply::workbench::console::{self, Console, Stop};
use threeply::{Outcome, Rng, Status};

use crate::Flags;
use crate::guest::{Guest, Scoring};
use crate::player::{Boxed, Kind, Player};

/// A seat, and its computer player unless a person has it.
type Seat<G> = (<G as threeply::Game>::Player, Option<Boxed<G>>);

pub fn play<G: Guest>(
    console: &mut Console,
    flags: &Flags,
    rules: &G::Rules,
    seated: &[(G::Player, Player)],
) -> Result<(), Stop> {
    let scoring = Scoring::of::<G>(flags)?;
    let agent =
        |player: &Player| (player.kind != Kind::Human).then(|| G::agent(player, rules)).transpose();
    let seats = seated.iter().map(|(seat, player)| Ok((*seat, agent(player)?)));
    let mut seats: Vec<Seat<G>> = seats.collect::<Result<_, _>>().map_err(Stop::BadFlag)?;
    let help = format!("{} Enter x to exit.", G::MOVES);
    console.set_help(&help);
    console.say(help)?;

    let (games, mut rng) = (flags.games.map_or(1, u32::from), console::rng(flags.seed));
    let (mut payoff, mut moves) = (0.0, 0.0);
    for number in 0..games as usize {
        for (index, (seat, agent)) in seats.iter_mut().enumerate() {
            *seat = seated[(index + number) % seated.len()].0;
            agent.iter_mut().for_each(|agent| agent.reset());
        }
        let mut game = G::start(rules, &mut rng);
        moves += f64::from(play_one(console, &mut game, &mut seats, &mut rng)?);
        payoff += f64::from(scoring.payoff(&game, seats[0].0));
    }
    console.say(scoring.summary(payoff / f64::from(games), moves / f64::from(games)))
}

/// Plays a game to its end, and returns the number of moves.
fn play_one<G: Guest>(
    console: &mut Console,
    game: &mut G,
    seats: &mut [Seat<G>],
    rng: &mut Rng,
) -> Result<u32, Stop> {
    let mut shown = String::new();
    let mut show = |console: &mut Console, game: &G, viewer| {
        let picture = G::show(&game.view(viewer));
        if picture == shown {
            return Ok(());
        }
        shown = picture;
        console.say(format_args!("\n{shown}\n"))
    };
    let mut moves = 0;
    let outcome = loop {
        let mover = match game.status() {
            Status::Turn(mover) => mover,
            Status::Over(outcome) => break outcome,
        };
        let feedback = match seats.iter_mut().find(|(seat, _)| *seat == mover) {
            Some((_, Some(agent))) => {
                let mv =
                    agent.choose(&game.view(mover), rng).ok_or_else(|| Stop::failed("no move"))?;
                let feedback = game.play(mv).map_err(Stop::failed)?;
                agent.observe(mv, &feedback);
                console.say(format_args!("{} plays {mv}.", G::name(mover)))?;
                feedback
            }
            _ => {
                show(console, game, mover)?;
                ask(console, game, mover)?
            }
        };
        G::tell(&game.view(mover), &feedback).map_or(Ok(()), |feedback| console.say(feedback))?;
        moves += 1;
    };
    if let Some(&(person, _)) = seats.iter().find(|(_, agent)| agent.is_none()) {
        show(console, game, person)?;
    }
    console.say(match outcome {
        Outcome::Win(winner) => format!("*** {} wins. ***", G::name(winner)),
        Outcome::Loss(loser) => format!("*** {} loses. ***", G::name(loser)),
        Outcome::Draw => "*** A draw. ***".into(),
    })?;
    Ok(moves)
}

/// Asks until the game accepts a move.
fn ask<G: Guest>(
    console: &mut Console,
    game: &mut G,
    mover: G::Player,
) -> Result<G::Feedback, Stop> {
    loop {
        let line = console
            .ask(format_args!("{}, your move: ", G::name(mover)))?
            .map_err(|cause| cause.to_string());
        let mv = line.and_then(|line| line.parse::<G::Move>().map_err(|cause| cause.to_string()));
        match mv.and_then(|mv| game.play(mv).map_err(|cause| cause.to_string())) {
            Ok(feedback) => return Ok(feedback),
            Err(cause) => console.say(format_args!("*** Sorry, {cause}."))?,
        }
    }
}
