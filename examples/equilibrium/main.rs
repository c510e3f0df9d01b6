//! Solves four small games of bluff, and measures or plays them.

mod games;

use std::fmt::Display;
use std::num::NonZeroU32;
use std::process::ExitCode;
use std::time::Instant;

use clap::{Parser, ValueEnum};
use threeply::equilibrium::{Bounds, Solver};
use threeply::workbench::console::{self, Console, Progress, Stop};
use threeply::workbench::{Playable, Player, Workbench};
use threeply::{Limits, Side};

/// Finds an equilibrium of a game of bluff.
///
/// The last line is "value V exploitability E". V is what the first player wins when the strategy
/// plays itself. E is what the best opponent of it gains, and is 0 for perfect play.
#[derive(Parser)]
#[command(name = "equilibrium", version)]
struct Flags {
    #[arg(ignore_case = true)]
    game: GameName,
    /// Solve until the exploitability is at most E
    #[arg(long, value_name = "E", default_value_t = 0.001, allow_negative_numbers = true)]
    target: f64,
    /// Print the strategy
    #[arg(long)]
    table: bool,
    /// Play against the strategy, as X (who moves first) or O
    #[arg(long, value_name = "SEAT", num_args = 0..=1, default_missing_value = "X")]
    play: Option<Side>,
    /// Measure the uniformly random strategy instead
    #[arg(long, conflicts_with_all = ["table", "play", "measure"])]
    uniform: bool,
    /// Measure this player instead, such as mcts,nodes=1000
    #[arg(long, value_name = "PLAYER", conflicts_with_all = ["table", "play"])]
    measure: Option<Player>,
    /// How often --measure asks a search for its move in each view
    #[arg(long, value_name = "N", default_value = "100")]
    samples: NonZeroU32,
    /// Repeat the deal, or the samples
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Clone, Copy, ValueEnum)]
enum GameName {
    /// Poker with three cards and one bet
    Kuhn,
    /// Poker with six cards and two rounds
    Leduc,
    /// Liar's Dice with one die each
    #[value(alias = "liars_dice")]
    LiarsDice,
    /// Sealed bids with five cards
    Goofspiel,
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    console::run(|console| {
        let bounds = match flags.game {
            GameName::Kuhn => run::<games::kuhn::Kuhn>(console, &flags),
            GameName::Leduc => run::<games::leduc::Leduc>(console, &flags),
            GameName::LiarsDice => run::<games::liars_dice::LiarsDice>(console, &flags),
            GameName::Goofspiel => run::<games::goofspiel::Goofspiel>(console, &flags),
        }?;
        console.say(bounds)
    })
}

fn run<G>(console: &mut Console, flags: &Flags) -> Result<Bounds, Stop>
where
    G: Playable<Rules = (), Player = Side, View: Display>,
{
    let (bench, seed) = (Workbench::<G>::new(()), console::seed(flags.seed));
    let mut solver = Solver::<G>::new(()).target(flags.target).seed(seed);
    if flags.uniform {
        return solver.measure_weights(|_, _| 1.0, Limits::new()).map_err(Stop::failed);
    }
    if let Some(player) = &flags.measure {
        return bench.exploitability(console, &solver, player, flags.samples, Limits::new());
    }

    let (counter, began) = (Progress::counting("iterations"), Instant::now());
    let solved = solver.solve(Limits::new(), |progress| counter.set_count(progress.iterations()));
    let (strategy, seconds) = (solved.map_err(Stop::bad_flag)?, began.elapsed().as_secs_f64());
    drop(counter);
    if flags.table {
        console.say(bench.strategy_table(&solver, &strategy)?)?;
    }
    console
        .say(format_args!("Solved in {} iterations and {seconds:.4} s.", strategy.iterations()))?;
    let bounds = strategy.bounds().expect("a target makes the method exact");

    if let Some(seat) = flags.play {
        let (rng, opponent) = (&mut console::rng(Some(seed)), seat.opponent());
        let name = |side| if side == seat { "human" } else { "computer" };
        let players = Side::ALL.map(|side| name(side).parse().expect("the names are plain"));
        let bench = bench.player("computer", move || strategy.clone());
        let end = bench.play(console, G::start(&(), rng), &players, rng)?.position().clone();
        let (seen, points) = (end.view(opponent), end.final_points(seat).unwrap_or_default());
        console.say(format_args!("{opponent} saw {seen}\nYour payoff is {points}."))?;
    }
    Ok(bounds)
}
