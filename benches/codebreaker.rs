//! Scoring beside the one-pair scorer, whole heuristic trees, and optimal searches.

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use threeply::bulls_cows::Digits::{Distinct, Repeats};
use threeply::bulls_cows::{Code, Rules};
use threeply::codebreaker::{Batch, Candidates, Strategy, Tree};

fn bulls(range: u8) -> Rules {
    Rules::new(4, range, Distinct, Distinct).unwrap()
}

/// One guess against all 5,040 secrets, with the size of each part.
fn scoring(c: &mut Criterion) {
    let secrets: Vec<Code> = Candidates::new(Rules::default(), &[]).collect();
    let (batch, guess) = (Batch::new(Rules::default(), &secrets).unwrap(), secrets[1234]);
    let mut group = c.benchmark_group("scoring");
    group.throughput(Throughput::Elements(secrets.len() as u64));
    group.bench_function("batch", |b| b.iter(|| batch.rate(black_box(guess))));
    group.bench_function("pairs", |b| {
        b.iter(|| {
            let mut sizes = [[0_u32; 5]; 5];
            for score in secrets.iter().map(|secret| secret.score(black_box(guess))) {
                sizes[usize::from(score.bulls())][usize::from(score.cows())] += 1;
            }
            sizes
        });
    });
}

fn trees(c: &mut Criterion) {
    use Strategy::{Entropy, ExpectedSize, Minimax, MostParts, Optimal};
    let all = [Minimax, ExpectedSize, Entropy, MostParts, Optimal];
    let mut group = c.benchmark_group("tree");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for (name, rules, strategies) in [
        ("mastermind-4x6", Rules::MASTERMIND, &all[..]),
        ("mastermind-4x7", Rules::new(4, 7, Repeats, Repeats).unwrap(), &[Optimal]),
        ("bulls-4of9", bulls(9), &[Optimal]),
        ("bulls-4of10", bulls(10), &all),
    ] {
        for &strategy in strategies {
            let id = format!("{name}/{strategy}");
            group.bench_function(id, |b| b.iter(|| Tree::new(rules, strategy).unwrap()));
        }
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2));
    targets = scoring, trees
}
criterion_main!(benches);
