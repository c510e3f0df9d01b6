//! One game against the person's secret.

use threeply::Limits;
use threeply::bulls_cows::{Code, Digits, Move, Rules, Score};
use threeply::codebreaker::{Codebreaker, Count, Error, Strategy};
use threeply::workbench::console::{Console, Stop};

use crate::progress_bar;

/// The most secrets that `l` prints.
const LISTED: usize = 50;
const COMMANDS: &str = "\
Score each guess as bulls (right value, right slot) then cows (right value, wrong slot):
1 2, 1-2, 1A2B, 1b2c or 1 black 2 white. Or answer:
  u            undo the last score
  c ROW SCORE  correct an earlier score
  g CODE       rate your own guess, and play it instead
  l            list the secrets still possible
  x            exit";

/// What an answer leads to.
enum Reply {
    /// The rows have changed.
    Changed,
    /// The same question again, after this.
    Say(String),
}

pub fn play(
    console: &mut Console,
    rules: Rules,
    strategy: Strategy,
    limits: Limits,
) -> Result<(), Stop> {
    console.set_help(COMMANDS);
    console.say(format_args!("{}\n{COMMANDS}\n", heading(rules, strategy)))?;
    let mut breaker = Codebreaker::new(rules);
    loop {
        let mut turn = match breaker.count() {
            Ok(_) if breaker.has_won() => return console.say(victory(&breaker)),
            Ok(count) => {
                let suggestion = match breaker.suggest_within(strategy, limits, progress_bar()) {
                    // Counting has just found a secret, so finding it again will end too.
                    Err(Error::Cancelled) => breaker.suggest(Strategy::Consistent),
                    suggestion => suggestion.map(|suggestion| suggestion.guess),
                };
                Some((suggestion.map_err(Stop::failed)?, count))
            }
            Err(error) => console.say(complaint(&breaker, &error)).map(|()| None)?,
        };
        loop {
            let reply = match console.ask(prompt(&breaker, turn))? {
                Ok(line) => obey(&mut breaker, turn.as_mut().map(|(guess, _)| guess), &line),
                Err(bad_line) => Err(bad_line.to_string().into()),
            };
            match reply {
                Ok(Reply::Changed) => break,
                Ok(Reply::Say(text)) => console.say(text)?,
                Err(cause) => console.say(format_args!("Sorry, {cause}."))?,
            }
        }
    }
}

fn heading(rules: Rules, strategy: Strategy) -> String {
    let (version, slots, top) = (env!("CARGO_PKG_VERSION"), rules.slots(), rules.range() - 1);
    let digits = match rules.secret_digits() {
        Digits::Distinct => "no repeats",
        Digits::Repeats => "repeats allowed",
    };
    format!(
        "Code-breaker (threeply {version}), playing the {strategy} strategy
Think of a secret: a code of length {slots}, values 0 to {top}, {digits}."
    )
}

fn prompt(breaker: &Codebreaker, turn: Option<(Code, Count)>) -> String {
    let rows = breaker.rows().len();
    match turn {
        Some((guess, count)) => {
            format!("Guess #{} is {guess} ({count} possible). Score? ", rows + 1)
        }
        None => format!("Correct a row (c ROW SCORE), undo (u), or score guess #{rows} again? "),
    }
}

fn complaint(breaker: &Codebreaker, error: &Error) -> String {
    let Error::Contradiction(indices) = error else { return format!("Sorry, {error}.") };
    indices.iter().fold(format!("Sorry, {error}:"), |text, &index| {
        let row = breaker.rows()[index];
        format!("{text}\n  {}. {}  {}", index + 1, row.guess(), row.score())
    })
}

fn victory(breaker: &Codebreaker) -> String {
    let count = breaker.rows().len();
    let (secret, ending) = (breaker.rows()[count - 1].guess(), if count == 1 { "" } else { "es" });
    format!("Your secret is {secret}, found in {count} guess{ending}.")
}

/// Acts on an answer. There is no `guess` while the rows contradict each other.
fn obey(
    breaker: &mut Codebreaker,
    guess: Option<&mut Code>,
    line: &str,
) -> Result<Reply, Box<dyn std::error::Error>> {
    let line = line.to_ascii_lowercase();
    let (command, rest) =
        line.split_at(line.find(|c: char| !c.is_alphabetic()).unwrap_or(line.len()));
    // A score such as "c 2 b 1" only looks like a command.
    let command = if line.parse::<Score>().is_ok() { "" } else { command };
    match (command, rest, guess) {
        ("u" | "undo", "", _) => breaker.undo().map(drop).ok_or("there is nothing to undo")?,
        ("c" | "correct", ..) => {
            let usage = "c needs a row and its score, such as c 1 0A2B";
            let (row, score) = rest.trim().split_once([' ', '\t', ',', ':']).ok_or(usage)?;
            let index = row.parse::<usize>().ok().and_then(|row| row.checked_sub(1));
            breaker.correct(index.ok_or(usage)?, score.parse()?)?;
        }
        ("g" | "guess", _, Some(guess)) => {
            let Move::Guess(own) = breaker.rules().parse_move(rest)? else {
                return Err("g needs a guess".into());
            };
            *guess = own;
            return Ok(Reply::Say(rating(breaker, own)));
        }
        ("l" | "list", "", Some(_)) => {
            let mut secrets = breaker.candidates();
            let mut lines: Vec<_> = secrets.by_ref().take(LISTED).map(|s| s.to_string()).collect();
            lines.extend(secrets.next().map(|_| "...".into()));
            return Ok(Reply::Say(lines.join("\n")));
        }
        ("g" | "guess" | "l" | "list", _, None) => return Err("put the rows right first".into()),
        (.., Some(guess)) => breaker.record(*guess, line.parse()?)?,
        (.., None) => breaker.correct(breaker.rows().len() - 1, line.parse()?)?,
    }
    Ok(Reply::Changed)
}

fn rating(breaker: &Codebreaker, guess: Code) -> String {
    let Ok(rating) = breaker.rate(guess) else {
        return "Too many secrets remain to rate it.".into();
    };
    format!(
        "It makes {} parts, leaves at most {} and {:.1} on average, and gains {:.2} bits.",
        rating.parts().len(),
        rating.largest(),
        rating.expected_size(),
        rating.entropy(),
    )
}
