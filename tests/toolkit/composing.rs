//! Boxing, lending and storing the library's parts, as a larger program does.

use threeply::agent::{self, Agent, Random};
use threeply::newton::{Heuristic, Move};
use threeply::search::{Engine, Estimate, Evaluator, ThreePly};
use threeply::{Adversarial, Game, Limits, Newton, Rng, Side};

#[test]
fn a_boxed_agent_is_an_agent() {
    let game = |x: &mut dyn Agent<Newton>| {
        let mut game = Newton::default();
        let rng = &mut Rng::new(1);
        agent::play(&mut game, &mut [(Side::X, x), (Side::O, &mut Random)], 20, rng).unwrap();
        game
    };
    let mut boxed: Box<dyn Agent<Newton>> = Box::new(Random);
    assert_eq!(game(&mut boxed), game(&mut Random));
}

#[test]
fn an_evaluator_can_be_lent() {
    struct NotClone(i16);

    impl Evaluator<Newton> for NotClone {
        fn evaluate(&self, game: &Newton) -> Estimate {
            Estimate::new((game.pieces(Side::X).len() as i16 * self.0).into())
        }
    }

    let (owned, game) = (NotClone(3), Newton::default());
    let lent = ThreePly::new(owned.by_ref()).choose(&game, &mut Rng::new(1));
    assert_eq!(lent, ThreePly::new(owned).choose(&game, &mut Rng::new(1)));
}

#[test]
fn an_engine_can_be_a_field() {
    struct Server {
        engine: Engine<Newton, Heuristic>,
    }

    let mut server = Server { engine: Engine::new(Heuristic) };
    let report = server.engine.analyze(&Newton::default(), Limits::new().depth(2), |_| {});
    assert_eq!(report.unwrap().depth(), 2);
}

#[test]
fn sides_parse_and_newtons_moves_are_listed() {
    assert_eq!(["X", " o\r\n"].map(str::parse), [Ok(Side::X), Ok(Side::O)]);
    assert!(["", "0", "XO"].iter().all(|text| text.parse::<Side>().is_err()));
    assert!(Newton::default().legal_moves().eq(Move::ALL));
    assert!(Move::ALL.iter().all(|&mv| Newton::default().play(mv).is_ok()));
}
