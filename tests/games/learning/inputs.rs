//! What a model can read: large numbers, sets, cards and wide boards.

use std::fmt;

use threeply::learn::{Describe, Description, Layout, Model, ModelError, TrainError, Trainer};
use threeply::search::Evaluator;
use threeply::{Adversarial, Game, Limits, Outcome, Rng, Side, Status};

/// How the deal is written down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Form {
    /// As a number from 0 to 999, between two others.
    Number,
    NumberAboveItsGreatest,
    /// As the members of a set, one for each bit.
    Set,
    StrayMember,
    StraySet,
    Cards,
    /// As three stones somewhere on a board of 19 by 19, which are in a row if X wins.
    Stones,
}

/// X makes one move, and then wins or loses by the deal alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Lottery {
    form: Form,
    deal: u32,
    is_over: bool,
}

impl Lottery {
    /// But for stones, it takes both the highest and the lowest bit of a deal to tell.
    fn wins(&self) -> bool {
        (self.deal >= 512 || self.form == Form::Stones) && self.deal % 2 == 1
    }

    fn stones(&self) -> [usize; 3] {
        let (place, direction) = (self.deal as usize / 8, self.deal as usize / 2 % 4);
        let (first, step) = (19 * (place / 13) + 3 + place % 13, [1, 18, 19, 20][direction]);
        [0, 1, if self.wins() { 2 } else { 3 }].map(|steps| first + steps * step)
    }

    fn bits(&self) -> impl Iterator<Item = usize> {
        (0..10).filter(|bit| self.deal >> bit & 1 == 1)
    }
}

impl Game for Lottery {
    type Rules = Form;
    type Player = Side;
    type Move = ();
    type Feedback = ();
    type View = Self;
    type Error = fmt::Error;

    fn start(&form: &Form, rng: &mut Rng) -> Self {
        Self { form, deal: rng.pick(0..1000).unwrap(), is_over: false }
    }

    fn status(&self) -> Status<Side> {
        match self.is_over {
            true => Status::Over(Outcome::Win(if self.wins() { Side::X } else { Side::O })),
            false => Status::Turn(Side::X),
        }
    }

    fn view(&self, _: Side) -> Self {
        *self
    }

    fn play(&mut self, (): ()) -> Result<(), fmt::Error> {
        if std::mem::replace(&mut self.is_over, true) { Err(fmt::Error) } else { Ok(()) }
    }

    fn random_move(view: &Self, _: &mut Rng) -> Option<()> {
        view.legal_moves().next()
    }
}

impl Adversarial for Lottery {
    fn legal_moves(&self) -> impl Iterator<Item = ()> {
        (!self.is_over).then_some(()).into_iter()
    }

    fn winning_move(&self) -> Option<()> {
        None
    }
}

impl Describe for Lottery {
    const NAME: &str = "lottery";

    fn layout(form: &Form) -> Layout {
        match form {
            Form::Number => Layout::new().numbers(&[256, 999, 1]),
            Form::NumberAboveItsGreatest => Layout::new().numbers(&[256, 500, 1]),
            Form::Cards => Layout::cards(2, 5).contents(2),
            Form::Stones => Layout::grid(19, 19),
            _ => Layout::grid(1, 2).numbers(&[256]).sets(&[7, 10]),
        }
    }

    fn describe(&self, description: &mut Description) {
        match self.form {
            Form::Number | Form::NumberAboveItsGreatest => description.number(1, self.deal),
            Form::Set => description.set(1, self.bits().chain(self.bits())),
            Form::StrayMember => description.set(0, self.bits()),
            Form::StraySet => description.set(2, []),
            Form::Stones => self.stones().into_iter().for_each(|cell| match cell {
                0..64 => description.cells(1 << cell, 1),
                _ => description.cell(cell, 1),
            }),
            Form::Cards => self.bits().for_each(|card| description.cell(card, 1)),
        }
    }
}

fn train(form: Form, games: u64) -> Result<Model<Lottery, Vec<u8>>, TrainError> {
    Trainer::new(form).train(Limits::new().nodes(games), |_, _| {})
}

#[test]
fn large_numbers_sets_and_cards_are_read_exactly() {
    for form in [Form::Number, Form::Set, Form::Cards] {
        let trained = train(form, 50_000).unwrap();
        let model = Model::<Lottery, _>::new(trained.as_bytes(), &form).unwrap();
        let deals = (0..1000).map(|deal| Lottery { form, deal, is_over: false });
        let missed = deals.filter(|game| (model.evaluate(game).get() > 0) != game.wins());
        assert!(missed.count() <= 10, "{form:?}");
    }
}

#[test]
fn on_a_wide_board_a_pattern_is_known_where_it_was_never_seen() {
    let form = Form::Stones;
    let trained = train(form, 30_000).unwrap();
    let resumed = Trainer::new(form).resume(&trained).train(Limits::new().nodes(0), |_, _| {});
    assert_eq!(resumed.unwrap().as_bytes(), trained.as_bytes());
    let model = Model::<Lottery, _>::new(trained.as_bytes(), &form).unwrap();
    for game in (0..1600).step_by(3).map(|deal| Lottery { form, deal, is_over: false }) {
        assert_eq!(model.evaluate(&game).get() > 0, game.wins(), "{game:?}");
    }
}

#[test]
fn what_the_layout_has_no_room_for_is_refused() {
    for (form, cause) in [
        (Form::NumberAboveItsGreatest, TrainError::NumberTooLarge(1)),
        (Form::StrayMember, TrainError::OutsideLayout),
        (Form::StraySet, TrainError::OutsideLayout),
    ] {
        assert_eq!(train(form, 1).unwrap_err(), cause);
    }
}

#[test]
fn a_model_of_other_rules_is_refused() {
    let model = train(Form::Set, 0).unwrap();
    let opened = Model::<Lottery, _>::new(model.as_bytes(), &Form::StrayMember);
    assert_eq!(opened.unwrap_err(), ModelError::OtherRules);
}

#[test]
fn stored_models_of_version_2_keep_their_estimates() {
    let stored: [(_, &[u8], _); 3] = [
        (Form::Stones, include_bytes!("../../fixtures/stones-v2.model"), [-10, 75, 118]),
        (Form::Number, include_bytes!("../../fixtures/number-v2.model"), [-1100, -512, 440]),
        (Form::Set, include_bytes!("../../fixtures/set-v2.model"), [-883, -529, 451]),
    ];
    for (form, bytes, estimates) in stored {
        let model = Model::new(bytes, &form).unwrap();
        let estimate = |deal| model.evaluate(&Lottery { form, deal, is_over: false }).get();
        assert_eq!([2, 511, 777].map(estimate), estimates, "{form:?}");
    }
}
