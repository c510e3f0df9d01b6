//! The Monte Carlo search of games with dice, secrets and more players.

use std::num::NonZeroUsize;

use threeply::agent::{self, Match};
use threeply::bulls_cows::{BullsCows, Digits, Feedback, Move, Rules, Score};
use threeply::codebreaker::Clues;
use threeply::conformance::{Conformance, Law};
use threeply::record::{Record, Recordable};
use threeply::search::Estimate;
use threeply::search::mcts::{Mcts, Node};
use threeply::{Dice, ForPoints, ForWins, Game, Limits, Outcome, Rng, Simulate, Solo, Status};

use crate::common::cases;
use crate::common::tic_tac_toe::IllegalMove;
use crate::games::pig::{self, Pig, Players};
use crate::games::whist::{self, Whist};

fn nodes(count: u64) -> Limits {
    Limits::new().nodes(count)
}

fn sized<G: Simulate>(count: usize) -> Mcts<G> {
    Mcts::with_nodes(vec![Node::EMPTY; count])
}

fn table(mine: u32, theirs: u32, pot: u32) -> pig::Table {
    pig::Table { players: Players::Two, banked: [mine, theirs, 0, 0], pot, turn: pig::Seat(0) }
}

#[test]
fn its_pig_moves_give_away_less_than_holding_at_twenty_does() {
    let (mut search, rng) = (sized::<Pig>(8192), &mut Rng::new(1));
    let (mut searched, mut rule_of_thumb) = (0.0, 0.0);
    for row in cases::read("pig.tsv").iter().step_by(4) {
        let [mine, theirs, pot, roll, hold] =
            ["mine", "theirs", "pot", "roll", "hold"].map(|column| row.parse::<f64>(column));
        let table = table(mine as u32, theirs as u32, pot as u32);
        let regret = |mv| roll.max(hold) - if mv == pig::Move::Roll { roll } else { hold };
        searched += regret(search.search(&table, nodes(1500), rng).unwrap().best_move());
        rule_of_thumb += regret(pig::hold_at_twenty(&table, rng).unwrap());
    }
    assert!(searched < rule_of_thumb / 2.0, "{searched} against {rule_of_thumb}");
}

#[test]
fn a_sure_win_is_taken_under_any_limit() {
    for (seed, simulations) in (0..40).zip([0, 1, 2, 100].into_iter().cycle()) {
        let report =
            sized::<Pig>(64).search(&table(90, 0, 10), nodes(simulations), &mut Rng::new(seed));
        assert_eq!(report.unwrap().best_move(), pig::Move::Hold);
    }
}

#[test]
fn a_finished_game_has_no_move() {
    assert_eq!(sized::<Pig>(64).search(&table(100, 0, 0), nodes(10), &mut Rng::new(1)), None);
}

#[test]
fn an_evaluator_is_read_for_whoever_is_to_move() {
    let lead = |game: &Pig| {
        let table = game.view(pig::Seat(0));
        Estimate::new(
            4 * (2 * table.mine() + table.pot) as i32 - 4 * table.banked.iter().sum::<u32>() as i32,
        )
    };
    let mut search = sized::<Pig>(4096).evaluator(lead);
    let mut best = |pot| {
        search.search(&table(20, 20, pot), nodes(2000), &mut Rng::new(1)).unwrap().best_move()
    };
    assert_eq!([best(4), best(60)], [pig::Move::Roll, pig::Move::Hold]);
}

/// Holding leads to one position, so until that is well explored its value is the evaluator's.
#[test]
fn a_few_simulations_do_not_overrule_an_evaluator() {
    let value_of_holding = |limits| {
        let by_the_pot = |game: &Pig| Estimate::new(20 * game.view(pig::Seat(0)).pot as i32);
        let mut search = sized::<Pig>(4096).evaluator(by_the_pot);
        search.search(&table(20, 20, 10), limits, &mut Rng::new(1)).unwrap();
        search.moves().find(|report| report.mv == pig::Move::Hold).unwrap().value
    };
    assert_eq!(value_of_holding(nodes(100)), value_of_holding(nodes(100).depth(1)));
    assert!(value_of_holding(nodes(100_000)) < value_of_holding(nodes(100)));
}

#[test]
fn every_whist_move_is_legal_with_any_memory_limit_or_threads() {
    for (size, simulations, threads) in
        [(0, 9, 1), (1, 9, 1), (5, 0, 1), (40, 30, 1), (4096, 60, 3)]
    {
        let player = || {
            sized(size)
                .payoff(ForPoints)
                .threads(NonZeroUsize::new(threads).unwrap())
                .into_agent(nodes(simulations))
        };
        let (mut players, rng) = ([(); 4].map(|()| player()), &mut Rng::new(1));
        let mut seats: Vec<_> =
            (0..).map(whist::Seat).zip(players.iter_mut().map(|player| player as _)).collect();
        assert_eq!(agent::play(&mut Whist::start(&(), rng), &mut seats, 100, rng).unwrap(), 52);
    }
}

#[test]
fn it_takes_more_tricks_than_greedy_players() {
    let mut search = sized(4096).payoff(ForPoints).into_agent(nodes(100));
    let [mut a, mut b, mut c] = [whist::greedy; 3];
    let seat = whist::Seat;
    let seats: &mut [agent::Seat<Whist>] =
        &mut [(seat(0), &mut search), (seat(1), &mut a), (seat(2), &mut b), (seat(3), &mut c)];
    let report = Match::<Whist>::new(()).rounds(20).rotate(seats, ForPoints).unwrap();
    assert!(*report.confidence_interval().start() > 13.0 / 4.0, "{report}");
}

#[test]
fn slices_add_up_to_one_search() {
    let moves = |slices, each| {
        let (mut search, rng) = (sized::<Pig>(2000), &mut Rng::new(1));
        for _ in 0..slices {
            search.search(&table(30, 40, 18), nodes(each), rng).unwrap();
        }
        search.moves().collect::<Vec<_>>()
    };
    assert_eq!(moves(100, 7), moves(1, 700));
    assert_eq!(moves(1, 700).iter().map(|report| report.visits).sum::<u64>(), 700);
}

#[test]
fn it_breaks_codes_of_the_usual_size_and_the_largest() {
    let largest = Rules::new(10, 16, Digits::Distinct, Digits::Repeats).unwrap();
    for (rules, secrets, most) in
        [(Rules::default(), 40, 5.8), (Rules::MASTERMIND, 40, 5.0), (largest, 1, 20.0)]
    {
        let mut search = sized::<BullsCows>(256).into_agent(nodes(50));
        let report =
            Match::new(rules).rounds(secrets).rotate(&mut [(Solo, &mut search)], ForWins).unwrap();
        assert!(report.mean() == 1.0 && report.mean_moves() < most, "{rules}: {report:?}");
    }
}

#[test]
fn imagined_secrets_fit_every_score_and_cover_all_that_do() {
    let rng = &mut Rng::new(1);
    let (mut game, mut clues) =
        (BullsCows::new(Rules::default(), "3675".parse().unwrap()).unwrap(), Clues::default());
    let guesses = ["0123", "4567", "3456"].map(|guess| guess.parse().unwrap());
    for guess in guesses {
        BullsCows::remember(
            &mut clues,
            Move::Guess(guess),
            &game.play(Move::Guess(guess)).unwrap(),
        );
    }
    BullsCows::prepare(&game.view(Solo), &mut clues, rng, &mut || false);
    let imagined =
        (0..2000).map(|_| BullsCows::imagine(&game.view(Solo), &clues, rng).unwrap().secret());
    let every = (0..10_000).map(|number| format!("{number:04}").parse().unwrap());
    let fitting = every.filter(|&secret| {
        BullsCows::new(Rules::default(), secret).is_ok()
            && guesses.iter().all(|&guess| secret.score(guess) == game.secret().score(guess))
    });
    assert_eq!(imagined.collect::<std::collections::BTreeSet<_>>(), fitting.collect());
}

#[test]
fn scores_that_no_secret_fits_still_give_a_legal_guess() {
    let (rng, mut search) = (&mut Rng::new(1), sized::<BullsCows>(64));
    let mut game = BullsCows::start(&Rules::default(), rng);
    for (guess, bulls) in [("0123", 3), ("4567", 3), ("12", 0)] {
        search.observe(guess.parse().unwrap(), &Feedback::Scored(Score::new(bulls, 0)));
        assert!(
            game.play(search.search(&game.view(Solo), nodes(10), rng).unwrap().best_move()).is_ok()
        );
    }
}

/// Call three throws of a coin. `FAULT` breaks one law of `Simulate`, unless it is 0.
#[derive(Clone, Debug, PartialEq)]
struct Coins {
    fault: u8,
    called: u8,
    dice: Dice,
    lost: bool,
}

impl Game for Coins {
    type Rules = u8;
    type Player = Solo;
    type Move = u32;
    type Feedback = ();
    type View = (u8, u8, bool);
    type Error = IllegalMove;

    fn start(&fault: &u8, rng: &mut Rng) -> Self {
        Self { fault, called: 0, dice: Dice::new(rng), lost: false }
    }

    fn status(&self) -> Status<Solo> {
        match (self.lost, self.called) {
            (true, _) => Status::Over(Outcome::Loss(Solo)),
            (_, 3) => Status::Over(Outcome::Win(Solo)),
            _ => Status::Turn(Solo),
        }
    }

    fn view(&self, _: Solo) -> Self::View {
        (self.fault, self.called, self.status().is_over())
    }

    fn play(&mut self, call: u32) -> Result<(), IllegalMove> {
        if self.status().is_over() || !(1..=2).contains(&call) {
            return Err(IllegalMove);
        }
        (self.lost, self.called) = (self.dice.roll(2) != call, self.called + 1);
        Ok(())
    }

    fn random_move(&(_, _, is_over): &Self::View, rng: &mut Rng) -> Option<u32> {
        rng.pick(1..=2).filter(|_| !is_over)
    }
}

impl Simulate for Coins {
    type Memory = ();

    fn imagine(&(fault, called, lost): &Self::View, (): &(), rng: &mut Rng) -> Option<Self> {
        let dice = Dice::new(&mut if fault == 1 {
            Rng::new(rand::random())
        } else {
            Rng::new(rng.pick(0..1 << 30)?)
        });
        Some(Self { fault, called: if fault == 2 { 0 } else { called }, dice, lost })
    }

    fn list_moves(&(fault, ..): &Self::View) -> impl Iterator<Item = u32> {
        1..=[2, 2, 2, 1, 3, 2][usize::from(fault)]
    }

    fn sample_move(view: &Self::View, (): &(), rng: &mut Rng) -> Option<u32> {
        if view.0 == 5 { Some(0) } else { Self::random_move(view, rng) }
    }
}

impl Recordable for Coins {
    const NAME: &str = "coins";

    fn start_text(&self) -> Option<String> {
        (self.called == 0).then(|| self.dice.to_string())
    }

    fn parse_start(text: &str) -> Result<Self, Box<dyn std::error::Error>> {
        Ok(Self { fault: 0, called: 0, dice: text.parse()?, lost: false })
    }
}

#[test]
fn the_kit_names_each_broken_law_of_simulate() {
    use Law::{
        ImagineIsDeterministic, ImaginedViewIsSame, ListedMovesAreExact, SampledMoveIsLegal,
    };
    let broken = (0..6).map(|fault| {
        Conformance::<Coins>::new(fault).check_simulate().err().map(|broken| broken.law())
    });
    let laws = [
        ImagineIsDeterministic,
        ImaginedViewIsSame,
        ListedMovesAreExact,
        ListedMovesAreExact,
        SampledMoveIsLegal,
    ];
    assert!(broken.eq([None].into_iter().chain(laws.map(Some))));
}

#[test]
fn a_game_with_dice_is_recorded() {
    Conformance::<Coins>::new(0).check_records().unwrap();
    let text = "threeply record 1\ngame: coins\nstart: 00000000000000zz\nmoves:\n";
    assert!(text.parse::<Record<Coins>>().unwrap_err().to_string().contains("hexadecimal"));
}

#[test]
fn it_cannot_read_the_dice_and_knows_its_chances() {
    let mut search = sized::<Coins>(64);
    let best = search.search(&(0, 0, false), nodes(20_000), &mut Rng::new(1)).unwrap().best();
    assert!((best.value - 0.125).abs() < 0.015, "{best:?}");
    let series = Match::<Coins>::new(0).rounds(400);
    let report = series.rotate(&mut [(Solo, &mut search.into_agent(nodes(30)))], ForWins).unwrap();
    assert!(report.confidence_interval().contains(&0.125), "{report}");
}

#[test]
fn the_clues_of_an_earlier_game_are_not_used() {
    let (rng, mut search) = (&mut Rng::new(1), sized::<BullsCows>(256));
    let longer = Rules::new(5, 8, Digits::Distinct, Digits::Repeats).unwrap();
    // Each game is left after this many guesses, or else must be won within them.
    let games = [
        (Rules::default(), 2),
        (Rules::MASTERMIND, 7),
        (Rules::MASTERMIND, 7),
        (longer, 3),
        (longer, 12),
    ];
    for (rules, guesses) in games {
        let mut game = BullsCows::start(&rules, rng);
        for _ in 0..guesses {
            let Some(report) = search.search(&game.view(Solo), nodes(30), rng) else { break };
            search.observe(report.best_move(), &game.play(report.best_move()).unwrap());
        }
        assert!(guesses <= 3 || game.status().is_over(), "{rules}");
    }
}
