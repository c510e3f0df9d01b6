//! The stored form of a model.

use threeply::learn::{Model, ModelError, Trainer};
use threeply::newton::Rules;
use threeply::search::Evaluator;
use threeply::{Game, Limits, Newton, Rng};

use super::NEWTON;
use crate::games::hex::Hex;

pub fn open(bytes: &[u8]) -> Result<Model<Newton, &[u8]>, ModelError> {
    Model::new(bytes, &Rules::default())
}

/// Version 1 of the format, read one weight at a time.
fn plain_estimate(bytes: &[u8], game: &Newton) -> i32 {
    let word = |at: usize| i16::from_le_bytes([bytes[at], bytes[at + 1]]);
    let (width, tuples, rows) = (usize::from(bytes[57]), word(58) as usize, word(60) as usize);
    let (units, lanes) = (if width == 128 { 32 } else { 16 }, 2 * tuples);
    let network = (64 + 2 * lanes + 40 * lanes).next_multiple_of(64);

    let mover = game.status().turn().unwrap();
    let [own, other] = [mover, mover.opponent()].map(|side| game.pieces(side).bits() as usize);
    let row = |lane: usize| {
        let value = |cell: usize| usize::from(bytes[64 + 2 * lanes + cell * lanes + lane]);
        let digit = |cell| value(cell) * ((own >> cell & 1) + 2 * (other >> cell & 1));
        word(64 + 2 * lane) as usize + (0..40).map(digit).sum::<usize>()
    };
    let active: Vec<_> = (0..lanes).map(row).collect();
    let sum = |list: usize, index: usize| {
        let weight = |row: &usize| i64::from(bytes[network + row * width + index] as i8);
        active.iter().skip(list).step_by(2).map(weight).sum::<i64>().clamp(0, 255)
    };
    let product = |input: usize| {
        let (list, index) = (input / (width / 2), input % (width / 2));
        (sum(list, index) * sum(list, index + width / 2)) >> 7
    };
    let products: Vec<_> = (0..width).map(product).collect();
    let dense = |index: usize| i64::from(word(network + rows * width + 2 * index));
    let term = |unit: usize| {
        let input = |at: usize| products[at] * dense(2 * (at / 2 * units + unit) + at % 2);
        let hidden = ((0..width).map(input).sum::<i64>() >> 7) + dense(width * units + unit);
        (hidden.clamp(0, 32767) * dense((width + 1) * units + unit)) >> 4
    };
    (((0..units).map(term).sum::<i64>() * 400 + 32768) >> 16) as i32
}

#[test]
fn a_model_equals_the_plain_reading_of_its_bytes() {
    let (model, mut rng) = (open(NEWTON).unwrap(), Rng::new(1));
    for _ in 0..20 {
        let mut game = Newton::default();
        while let Some(mv) = Newton::random_move(&game, &mut rng) {
            assert_eq!(model.evaluate(&game).get(), plain_estimate(NEWTON, &game), "{game}");
            game.play(mv).unwrap();
        }
    }
}

/// `.ci/workloads.rs` expects the same of a Cortex-M.
#[test]
fn a_stored_model_keeps_its_estimates() {
    let model = open(NEWTON).unwrap();
    let points =
        |moves| model.evaluate(&Newton::from_moves(Rules::default(), moves).unwrap()).get();
    assert_eq!(["", "1 3 1 4 1", "3 2 r2 5 5 4 r5 1"].map(points), [80, -136, -188]);
    assert!(NEWTON.len() <= 16 << 10);
}

#[test]
fn a_model_of_version_1_is_trained_further_as_version_2() {
    let old = open(NEWTON).unwrap();
    let trainer = Trainer::<Newton>::new(Rules::default()).resume(&old);
    let new = trainer.train(Limits::new().nodes(0), |_, _| {}).unwrap();
    assert_eq!((NEWTON[14], new.as_bytes()[14], new.games()), (1, 2, old.games()));
    let (new, mut game, mut rng) = (open(new.as_bytes()).unwrap(), Newton::default(), Rng::new(1));
    while let Some(mv) = Newton::random_move(&game, &mut rng) {
        assert_eq!(new.evaluate(&game), old.evaluate(&game));
        game.play(mv).unwrap();
    }
}

#[test]
fn any_damage_is_refused() {
    for at in (0..200).chain((200..NEWTON.len()).step_by(97)).chain([NEWTON.len() - 1]) {
        let mut changed = NEWTON.to_vec();
        changed[at] ^= 1 << (at % 8);
        let cause = match at {
            0..14 => ModelError::NotAModel,
            14..16 => ModelError::Version(u16::from_le_bytes([changed[14], changed[15]])),
            _ => ModelError::Damaged,
        };
        assert_eq!(open(&changed).unwrap_err(), cause, "byte {at}");
        let cause = if at < 14 { ModelError::NotAModel } else { ModelError::Damaged };
        assert_eq!(open(&NEWTON[..at]).unwrap_err(), cause, "{at} bytes");
    }
    assert_eq!(open(&[NEWTON, &[0]].concat()).unwrap_err(), ModelError::Damaged);
}

#[test]
fn a_model_for_another_game_or_other_rules_is_refused() {
    assert_eq!(Model::<Hex>::new(NEWTON, &()).unwrap_err(), ModelError::OtherGame);
    let seven_rows = Model::<Newton>::new(NEWTON, &Rules::new(7).unwrap());
    assert_eq!(seven_rows.unwrap_err(), ModelError::OtherRules);
}
