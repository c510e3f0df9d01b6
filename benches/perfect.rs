//! How long the perfect player thinks, against a defender that mostly picks the hardest reply.
//! `GAMES` sets the games for each board, and `ROWS` picks one board.

use std::time::{Duration, Instant};

use threeply::agent::{Agent, play};
use threeply::newton::{Guide, Perfect, Rules};
use threeply::search::ThreePly;
use threeply::{Game, Newton, Outcome, Rng, Side, Status};

fn setting(name: &str) -> Option<u64> {
    std::env::var(name).ok().map(|text| text.parse().expect("a number"))
}

/// The time of each of the perfect player's moves in one game, which it must win.
fn move_times(rules: Rules, seed: u64) -> Vec<Duration> {
    let (mut game, mut times) = (Newton::new(rules), Vec::new());
    let mut perfect = Perfect::new(&game, Side::X).expect("the board is solved");
    let mut timed = |game: &Newton, rng: &mut Rng| {
        let began = Instant::now();
        let mv = perfect.choose(game, rng);
        times.push(began.elapsed());
        mv
    };
    let mut defender = |game: &Newton, rng: &mut Rng| match rng.choose(0..3) {
        Some(0) => Newton::random_move(game, rng),
        _ => Agent::choose(&mut ThreePly::new(Guide), game, rng),
    };
    let seats = &mut [(Side::X, &mut timed as _), (Side::O, &mut defender as _)];
    play(&mut game, seats, 10_000, &mut Rng::new(seed)).expect("both sides play legally");
    assert_eq!(game.status(), Status::Over(Outcome::Win(Side::X)), "seed {seed}");
    times
}

fn main() {
    let games = setting("GAMES").unwrap_or(200);
    for rows in (5..=8).filter(|&rows| setting("ROWS").is_none_or(|only| only == u64::from(rows))) {
        let rules = Rules::new(rows).expect("a valid height");
        let slowest = |seed| move_times(rules, seed).into_iter().max().expect("it moved");
        let mut times: Vec<_> = (0..games).map(slowest).collect();
        times.sort();
        let at = |percent: usize| times[(times.len() - 1) * percent / 100];
        println!(
            "{rows} rows: won {games} of {games}; a game's slowest move: median {:.0?}, 99% {:.0?}, worst {:.0?}",
            at(50),
            at(99),
            at(100),
        );
    }
}
