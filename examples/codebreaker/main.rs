//! The computer guesses your secret, or reports on a whole strategy.

mod dialogue;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use threeply::Limits;
use threeply::bulls_cows::{Digits, Rules};
use threeply::codebreaker::{Error, Progress, Strategy, Tree};
use threeply::workbench::console::{self, Console, Kind, Output, Stop};

const TREE: Kind = Kind { name: "a strategy tree", is: is_tree };

/// Think of a Bulls and Cows or Mastermind secret, and the computer guesses it
#[derive(Parser)]
#[command(name = "codebreaker", version)]
struct Flags {
    /// consistent, minimax, expected-size, entropy, most-parts or optimal [default: optimal under
    /// the default rules; otherwise minimax, or consistent if they are too large for it]
    #[arg(long, value_name = "NAME")]
    strategy: Option<Strategy>,
    /// Values in a code, 1 to 10
    #[arg(long, value_name = "N", default_value_t = Rules::default().slots())]
    slots: u8,
    /// Every value is below this, 1 to 16
    #[arg(long, value_name = "N", default_value_t = Rules::default().range())]
    range: u8,
    /// Whether the secret may repeat a value
    #[arg(long, value_name = "distinct|repeats", default_value_t = Rules::default().secret_digits())]
    secret_digits: Digits,
    /// Whether a guess may repeat a value
    #[arg(long, value_name = "distinct|repeats", default_value_t = Rules::default().guess_digits())]
    guess_digits: Digits,
    /// Think for at most MS milliseconds, and then play the best guess so far
    #[arg(long, value_name = "MS", conflicts_with_all = ["report", "tree"])]
    time: Option<u64>,
    /// Play every secret, and print how many guesses they take
    #[arg(long)]
    report: bool,
    /// Write the whole strategy: Graphviz for .dot or .gv, compact for .strategy, else an outline
    #[arg(long, value_name = "FILE")]
    tree: Option<PathBuf>,
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    console::run(|console| {
        let rules = Rules::new(flags.slots, flags.range, flags.secret_digits, flags.guess_digits);
        let rules = rules.map_err(Stop::bad_flag)?;
        let strategy = flags.strategy.unwrap_or(match rules {
            _ if rules == Rules::default() => Strategy::Optimal,
            _ if Strategy::Minimax.supports(rules) => Strategy::Minimax,
            _ => Strategy::Consistent,
        });
        if !strategy.supports(rules) {
            return Err(Stop::bad_flag(Error::Unsupported(strategy, rules)));
        }
        if !flags.report && flags.tree.is_none() {
            let within = |ms| Limits::new().time(Duration::from_millis(ms));
            return dialogue::play(
                console,
                rules,
                strategy,
                flags.time.map_or(Limits::new(), within),
            );
        }
        let output = flags.tree.as_deref().map(|path| Output::file_or_stream(path, TREE));
        let output = output.transpose()?;
        let tree = Tree::within(rules, strategy, Limits::new(), progress_bar());
        let tree = tree.map_err(Stop::bad_flag)?;
        tree.check().map_err(Stop::failed)?;
        // Neither a failed write nor a closed output loses the other result.
        let written = output.map_or(Ok(()), |output| write(&tree, &output));
        let reported = if flags.report { report(console, &tree, strategy) } else { Ok(()) };
        written.and(reported)
    })
}

/// A progress callback that draws on standard error until it is dropped.
fn progress_bar() -> impl FnMut(Progress) {
    let bar = console::Progress::bar();
    move |progress| bar.set_share(progress.fraction)
}

fn report(console: &mut Console, tree: &Tree, strategy: Strategy) -> Result<(), Stop> {
    console.say(format_args!("{strategy}: {}\nguesses  secrets", tree.rules()))?;
    for (guesses, secrets) in (1..).zip(tree.histogram()) {
        console.say(format_args!("{guesses:7} {secrets:8}"))?;
    }
    let average = tree.total() as f64 / tree.rules().secret_count() as f64;
    console.say(format_args!("average {average:.4}\ntotal {} worst {}", tree.total(), tree.worst()))
}

/// Whether a file begins as any of the three forms of a tree does.
fn is_tree(head: &[u8]) -> bool {
    let text = console::decode(head);
    let first = text.trim_start().lines().next().unwrap_or_default();
    first.starts_with("digraph strategy") || first.parse::<Rules>().is_ok()
}

fn write(tree: &Tree, output: &Output) -> Result<(), Stop> {
    let extension = output.path().extension().unwrap_or_default().to_ascii_lowercase();
    Ok(output.write(|file| match extension.to_str() {
        Some("dot" | "gv") => write!(file, "{}", tree.graphviz()),
        Some("strategy") => write!(file, "{}", tree.compact()),
        _ => write!(file, "{tree}"),
    })?)
}
