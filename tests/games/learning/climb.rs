//! What shows only later than the trainer's first random games look.

use threeply::learn::{Describe, Description, Goal, Layout, Model, TrainError, Trainer};
use threeply::search::Evaluator;
use threeply::{Dice, Game, IllegalMove, Limits, Outcome, Points, Rng, Simulate, Solo, Status};

const STEPS: u32 = 260;

#[derive(Clone, Copy, Hash)]
struct Seen {
    is_scored: bool,
    steps_left: u32,
    has_won: bool,
}

/// One player walks a long way, and then calls a coin.
#[derive(Clone)]
struct Climb(Seen, Dice);

impl Game for Climb {
    type Rules = bool;
    type Player = Solo;
    type Move = u32;
    type Feedback = ();
    type View = Seen;
    type Error = IllegalMove;

    fn start(&is_scored: &bool, rng: &mut Rng) -> Self {
        Self(Seen { is_scored, steps_left: STEPS, has_won: false }, Dice::new(rng))
    }

    fn status(&self) -> Status<Solo> {
        match self.0 {
            Seen { steps_left: 1.., .. } => Status::Turn(Solo),
            Seen { has_won: true, .. } => Status::Over(Outcome::Win(Solo)),
            _ => Status::Over(Outcome::Loss(Solo)),
        }
    }

    fn view(&self, _: Solo) -> Seen {
        self.0
    }

    fn play(&mut self, call: u32) -> Result<(), IllegalMove> {
        self.0.steps_left = self.0.steps_left.checked_sub(1).ok_or(IllegalMove)?;
        self.0.has_won = self.0.steps_left == 0 && self.1.roll(2) == call;
        Ok(())
    }

    fn random_move(view: &Seen, rng: &mut Rng) -> Option<u32> {
        rng.pick(Self::list_moves(view)).filter(|_| view.steps_left > 0)
    }

    fn final_points(&self, _: Solo) -> Option<Points> {
        self.0.is_scored.then_some(Points::new(self.0.has_won.into()))
    }
}

impl Simulate for Climb {
    type Memory = ();

    fn imagine(&view: &Seen, (): &(), rng: &mut Rng) -> Option<Self> {
        Some(Self(view, Dice::new(rng)))
    }

    fn list_moves(_: &Seen) -> impl Iterator<Item = u32> {
        1..=2
    }
}

impl Describe for Climb {
    const NAME: &str = "climb";

    fn layout(_: &bool) -> Layout {
        Layout::new().numbers(&[20])
    }

    fn describe(&self, description: &mut Description) {
        description.number(0, self.0.steps_left.min(20));
    }
}

fn train(is_scored: bool) -> Result<Model<Climb, Vec<u8>>, TrainError> {
    Trainer::new(is_scored).train(Limits::new().nodes(200), |_, _| {})
}

#[test]
fn a_score_that_shows_only_at_the_end_is_what_is_learnt() {
    assert_eq!(train(true).unwrap().goal(), Goal::Points);
}

/// A learner that read the coin would always call it rightly.
#[test]
fn a_late_roll_is_learnt_as_a_roll() {
    let last = Seen { is_scored: false, steps_left: 1, has_won: false };
    let points = train(false).unwrap().evaluate(&Climb(last, Dice::new(&mut Rng::new(1)))).get();
    assert!(points.abs() < 40, "{points}");
}
