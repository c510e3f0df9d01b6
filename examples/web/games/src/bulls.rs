//! A game of Bulls and Cows in which the player guesses.

use threeply::bulls_cows::{Code, Digits, Feedback, Move, MoveError, Rules, Score, View};
use threeply::codebreaker::Adversary;
use threeply::record::{Record, RecordError, RecordErrorKind, Recordable};
use threeply::{BullsCows, Game, Rng, Solo};
use wasm_bindgen::prelude::*;

/// The size of a code.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub struct CodeRules(pub(crate) Rules);

#[wasm_bindgen]
impl CodeRules {
    pub fn digits() -> Self {
        Self(Rules::default())
    }

    pub fn colours() -> Self {
        Self(Rules::MASTERMIND)
    }

    #[wasm_bindgen(getter)]
    pub fn slots(&self) -> u8 {
        self.0.slots()
    }

    #[wasm_bindgen(getter)]
    pub fn range(&self) -> u8 {
        self.0.range()
    }

    #[wasm_bindgen(getter, js_name = secretsRepeat)]
    pub fn secrets_repeat(&self) -> bool {
        self.0.secret_digits() == Digits::Repeats
    }

    #[wasm_bindgen(getter, js_name = guessesRepeat)]
    pub fn guesses_repeat(&self) -> bool {
        self.0.guess_digits() == Digits::Repeats
    }

    #[wasm_bindgen(getter)]
    pub fn text(&self) -> String {
        self.0.to_string()
    }
}

/// A guess and its score.
#[wasm_bindgen(getter_with_clone)]
#[derive(Clone)]
pub struct Scored {
    pub guess: Vec<u8>,
    pub bulls: u8,
    pub cows: u8,
}

impl Scored {
    fn new(guess: Code, score: Score) -> Self {
        Self { guess: guess.values().collect(), bulls: score.bulls(), cows: score.cows() }
    }
}

#[wasm_bindgen]
pub fn score(secret: &[u8], guess: &[u8]) -> Result<Scored, JsError> {
    let guess = Code::new(guess)?;
    Ok(Scored::new(guess, Code::new(secret)?.score(guess)))
}

/// The record of a game against either of the console's code-makers.
trait CodeMaker {
    fn play(&mut self, mv: Move) -> Result<Feedback, MoveError>;
    fn undo(&mut self) -> Option<Move>;
    fn to_text(&self) -> Result<String, RecordError>;
    fn rules(&self) -> Rules;
    fn history(&self) -> Vec<(Move, Feedback)>;
}

impl<G> CodeMaker for Record<G>
where
    G: Recordable<Player = Solo, View = View, Move = Move, Feedback = Feedback, Error = MoveError>,
{
    fn play(&mut self, mv: Move) -> Result<Feedback, MoveError> {
        self.play(mv)
    }

    fn undo(&mut self) -> Option<Move> {
        self.undo()
    }

    fn to_text(&self) -> Result<String, RecordError> {
        self.to_text()
    }

    fn rules(&self) -> Rules {
        self.start().view(Solo).rules()
    }

    fn history(&self) -> Vec<(Move, Feedback)> {
        self.replay().map(|(mv, feedback, _)| (mv, feedback)).collect()
    }
}

#[wasm_bindgen]
pub struct BullsGame {
    maker: Box<dyn CodeMaker>,
    history: Vec<(Move, Feedback)>,
}

#[wasm_bindgen]
impl BullsGame {
    #[wasm_bindgen(constructor)]
    pub fn new(rules: &CodeRules, seed: u64) -> Self {
        Self::against(Record::new(BullsCows::start(&rules.0, &mut Rng::new(seed))))
    }

    #[wasm_bindgen(js_name = fromRecord)]
    pub fn from_record(text: &str) -> Result<Self, JsError> {
        let is_other_game = |e: &RecordError| matches!(e.kind(), RecordErrorKind::OtherGame { .. });
        Ok(match text.parse::<Record<Adversary>>() {
            Err(error) if is_other_game(&error) => {
                Self::against(text.parse::<Record<BullsCows>>()?)
            }
            record => Self::against(record?),
        })
    }

    #[wasm_bindgen(js_name = toRecord)]
    pub fn to_record(&self) -> Result<String, JsError> {
        Ok(self.maker.to_text()?)
    }

    pub fn guess(&mut self, values: &[u8]) -> Result<(), JsError> {
        self.play(Move::Guess(Code::new(values)?))
    }

    #[wasm_bindgen(js_name = giveUp)]
    pub fn give_up(&mut self) -> Result<(), JsError> {
        self.play(Move::GiveUp)
    }

    pub fn undo(&mut self) {
        self.maker.undo();
        self.history.pop();
    }

    #[wasm_bindgen(getter)]
    pub fn rules(&self) -> CodeRules {
        CodeRules(self.maker.rules())
    }

    #[wasm_bindgen(getter)]
    pub fn rows(&self) -> Vec<Scored> {
        let row = |entry: &_| match *entry {
            (Move::Guess(guess), Feedback::Scored(score)) => Some(Scored::new(guess, score)),
            _ => None,
        };
        self.history.iter().filter_map(row).collect()
    }

    /// The secret, once it has been found or given away.
    #[wasm_bindgen(getter)]
    pub fn secret(&self) -> Option<Vec<u8>> {
        let slots = self.maker.rules().slots();
        let secret = match *self.history.last()? {
            (Move::Guess(guess), Feedback::Scored(score)) if score.bulls() == slots => guess,
            (_, Feedback::Revealed(secret)) => secret,
            _ => return None,
        };
        Some(secret.values().collect())
    }

    #[wasm_bindgen(getter, js_name = gaveUp)]
    pub fn gave_up(&self) -> bool {
        matches!(self.history.last(), Some((Move::GiveUp, _)))
    }
}

impl BullsGame {
    fn against(maker: impl CodeMaker + 'static) -> Self {
        Self { history: maker.history(), maker: Box::new(maker) }
    }

    fn play(&mut self, mv: Move) -> Result<(), JsError> {
        self.history.push((mv, self.maker.play(mv)?));
        Ok(())
    }
}
