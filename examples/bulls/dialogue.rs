//! The prompts and replies, the same for either code-maker.

use threeply::bulls_cows::{Digits, Feedback, Move, Rules, View};
use threeply::codebreaker::{Adversary, Codebreaker, Count, Error};
use threeply::record::{Record, Recordable};
use threeply::workbench::console::{Console, Saver, Stop};
use threeply::{BullsCows, Game, Outcome, Rng, Solo};

pub trait CodeMaker:
    Recordable<Player = Solo, View = View, Move = Move, Feedback = Feedback>
{
    /// The game with its secret, if it has settled on one.
    fn with_secret(&self) -> Option<&BullsCows>;
}

impl CodeMaker for BullsCows {
    fn with_secret(&self) -> Option<&BullsCows> {
        Some(self)
    }
}

impl CodeMaker for Adversary {
    fn with_secret(&self) -> Option<&BullsCows> {
        None
    }
}

pub struct Table<'a> {
    pub console: &'a mut Console,
    pub saver: Saver,
    pub show_solution: bool,
    pub debug: bool,
}

impl Table<'_> {
    /// Offers help, plays `record` to its end, and then new games for as long as the player likes.
    pub fn play_games<G: CodeMaker>(
        &mut self,
        mut record: Record<G>,
        mut new_game: impl FnMut() -> G,
    ) -> Result<(), Stop> {
        let rules = record.start().view(Solo).rules();
        let help = help(rules, record.start().with_secret().is_some());
        self.console.set_help(&help);
        if self.console.confirm("Need help (0/1)? ")? {
            self.console.say(help)?;
        }
        loop {
            self.play_game(rules, &mut record)?;
            if !self.console.confirm("Play again (0/1)? ")? {
                return Ok(());
            }
            record = Record::new(new_game());
        }
    }

    fn play_game(&mut self, rules: Rules, record: &mut Record<impl CodeMaker>) -> Result<(), Stop> {
        self.saver.save_opening(record);
        let secret = record.start().with_secret().copied();
        if let Some(game) = secret.filter(|_| self.show_solution) {
            self.console.say(format_args!("Actual solution: {}", game.secret()))?;
        }
        let mut notes = Codebreaker::new(rules);
        for (number, (mv, feedback, _)) in (1..).zip(record.replay()) {
            self.console.say(format_args!("Guess #{number}: {mv}"))?;
            self.answer(mv, feedback, secret, &mut notes)?;
        }
        while !record.position().status().is_over() {
            let mv = self.read_move(record.moves().len() + 1, &notes)?;
            let feedback = record.play(mv).map_err(Stop::failed)?;
            self.saver.save(record);
            self.answer(mv, feedback, secret, &mut notes)?;
        }
        if record.position().status().outcome() == Some(Outcome::Win(Solo)) {
            self.console.say("Congratulations!")?;
        }
        Ok(())
    }

    fn read_move(&mut self, number: usize, notes: &Codebreaker) -> Result<Move, Stop> {
        loop {
            let reply = match self.console.ask(format_args!("Guess #{number}? "))? {
                Ok(line) if line.eq_ignore_ascii_case("h") => {
                    hint(notes).unwrap_or_else(|cause| format!("No hint: {cause}."))
                }
                Ok(line) => match notes.rules().parse_move(&line) {
                    Ok(mv) => return Ok(mv),
                    Err(cause) => format!("*** Invalid guess: {cause}."),
                },
                Err(cause) => format!("*** Invalid guess: {cause}."),
            };
            self.console.say(reply)?;
        }
    }

    /// Shows the feedback to a move, and notes it for hints.
    fn answer(
        &mut self,
        mv: Move,
        feedback: Feedback,
        secret: Option<BullsCows>,
        notes: &mut Codebreaker,
    ) -> Result<(), Stop> {
        let (Move::Guess(guess), Feedback::Scored(score)) = (mv, feedback) else {
            return self.console.say(format_args!("Too bad! {feedback}"));
        };
        notes.record(guess, score).map_err(Stop::failed)?;
        if let Some(game) = secret.filter(|_| self.debug) {
            self.console.say(game.breakdown(guess).map_err(Stop::failed)?)?;
        }
        self.console.say(score)
    }
}

fn hint(notes: &Codebreaker) -> Result<String, Error> {
    let hint = notes.hint()?;
    let secrets = if hint.remaining == Count::Exactly(1) { "secret" } else { "secrets" };
    Ok(format!("Hint: try {} ({} {secrets} left)", hint.guess, hint.remaining))
}

fn help(rules: Rules, has_secret: bool) -> String {
    let (slots, highest) = (rules.slots(), rules.range() - 1);
    let values = if slots == 1 { "value" } else { "values" };
    let repeat = |digits| if digits == Digits::Repeats { "may repeat" } else { "never repeats" };
    let (secrets, guesses) = (repeat(rules.secret_digits()), repeat(rules.guess_digits()));
    let maker = match has_secret {
        true => "The computer has picked the secret at the start.",
        false => "The computer puts off picking the secret for as long as its answers allow.",
    };

    // Of some codes that could be secrets, show the one that best tells bulls from cows.
    let mut rng = Rng::new(0);
    let mut draw = || BullsCows::start(&rules, &mut rng).secret();
    let secret = draw();
    let lesson =
        |guess: &_| (secret.score(*guess).bulls() == 1, secret.score(*guess).cows().min(2));
    let guess = (0..200).map(|_| draw()).max_by_key(lesson).unwrap_or(secret);
    let score = secret.score(guess);
    format!(
        "\
Find a secret of {slots} {values} from 0 to {highest}. A secret {secrets} a value; a guess {guesses} one.
{maker}
A bull is a right value in the right place, and a cow a right value in a wrong place. For example:
  secret: {secret}
  guess:  {guess}
  answer: {score}
Enter one guess a line, h for a hint, x to exit, or a negative number to give up."
    )
}
