//! What a second thread gains in time to depth at Newton, beside `minimax`'s `ParallelSearch`.
//!
//! The most that a machine can give is what two searches that share nothing gain, so each gain is
//! also given as a share of that. Every time is the least of three runs.

mod support;

use std::num::NonZeroUsize;
use std::time::Instant;

use minimax::{ParallelOptions, ParallelSearch, Strategy};
use threeply::newton::Heuristic;
use threeply::search::{Engine, Slot};
use threeply::{Limits, Newton, Rng};

use support::peer;

const TABLE_BYTES: usize = 16 << 20;

fn main() {
    // `cargo test --benches` runs this too, without the flag, and wants only to see it work.
    let measuring = std::env::args().any(|argument| argument == "--bench");
    let (depth, runs) = if measuring { (16, 3) } else { (4, 1) };
    let games = support::positions(6, 0..6, depth);

    let ours = |game: &Newton, threads| {
        let table = vec![Slot::EMPTY; TABLE_BYTES / size_of::<Slot>()];
        let mut engine =
            Engine::with_table(Heuristic, table).threads(NonZeroUsize::new(threads).unwrap());
        let start = Instant::now();
        let report = engine.choose(game, Limits::new().depth(depth), &mut Rng::new(1));
        assert_eq!(report.unwrap().depth(), depth);
        start.elapsed().as_secs_f64()
    };
    let apart = |game: &Newton| {
        std::thread::scope(|scope| {
            let other = scope.spawn(|| ours(game, 1));
            (ours(game, 1) + other.join().unwrap()) / 2.0
        })
    };
    let theirs = |game: &Newton, searcher: &mut dyn Strategy<peer::Position<Newton>>| {
        searcher.set_max_depth(depth);
        let start = Instant::now();
        searcher.choose_move(&peer::Position::new(game)).unwrap();
        start.elapsed().as_secs_f64()
    };
    let options = peer::fixed_depth_options().with_table_byte_size(TABLE_BYTES);
    let two = ParallelOptions::new().with_num_threads(2);

    let mut totals = [0.0; 5];
    for game in &games {
        let mut least = [f64::MAX; 5];
        for _ in 0..runs {
            let times = [
                ours(game, 1),
                ours(game, 2),
                apart(game),
                theirs(game, &mut peer::searcher(Heuristic, options)),
                theirs(game, &mut ParallelSearch::new(peer::Judge::new(Heuristic), options, two)),
            ];
            least = std::array::from_fn(|who| least[who].min(times[who]));
        }
        totals = std::array::from_fn(|who| totals[who] + least[who]);
    }

    let [one, two, apart, their_one, their_two] = totals;
    let most = 2.0 * one / apart;
    println!("two searches that share nothing gain {most:.2} times");
    for (name, one, two) in [("threeply", one, two), ("minimax", their_one, their_two)] {
        let (gain, share) = (one / two, 100.0 * one / two / most);
        println!(
            "{name}: {one:.2} s on one thread, {two:.2} s on two: {gain:.2} times, {share:.0}%"
        );
    }
}
