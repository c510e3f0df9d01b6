//! A command line for any game: play it, check it, compare players, balance it, review a game,
//! train a model and solve it. This is the only part of the crate that does I/O.
//!
//! ```no_run
//! # use threeply::Newton as MyGame;
//! # let rules = Default::default();
//! use threeply::workbench::Workbench;
//!
//! Workbench::<MyGame>::new(rules).run();
//! ```
//!
//! `docs/workbench.md` describes the commands. The figures that they print come from
//! [`analysis`](crate::analysis), which needs no I/O.

mod agents;
mod balance;
mod check;
mod command;
pub mod console;
mod equilibrium;
mod job;
mod learn;
mod moves;
mod play;
mod player;
mod prover;
mod report;
mod review;
mod saved;

mod solve;
mod survey;
mod table;
mod tournament;

/// What the prelude of `std` would give a crate that is not `no_std`.
mod prelude {
    pub use std::borrow::ToOwned;
    pub use std::boxed::Box;
    pub use std::string::{String, ToString};
    pub use std::vec::Vec;
    pub use std::{format, vec};
}

use std::fmt::{self, Debug, Display};
use std::str::FromStr;
use std::sync::Arc;

use crate::agent::Agent;
use crate::equilibrium::CoarseView;
use crate::learn::Describe;
use crate::search::Evaluator;
use crate::{Game, Simulate};
pub use agents::Maker;
use agents::{PayoffSearch, SharedEvaluator};
pub use learn::LearnFlags;
use learn::Learning;
pub use player::Player;
use prelude::*;
pub use prover::{BatchProver, ProverFlags};

/// A game that the workbench can run: its moves can be displayed, and its types can be shared
/// among threads. Every such game has this trait already.
pub trait Playable:
    Simulate<
        Rules: Send + Sync,
        Player: Send + Sync,
        Move: Display + Send + Sync,
        View: Send + Sync,
        Memory: Send + Sync,
        Error: Send,
    > + Send
    + Sync
    + 'static
{
}

impl<G> Playable for G where
    G: Simulate<
            Rules: Send + Sync,
            Player: Send + Sync,
            Move: Display + Send + Sync,
            View: Send + Sync,
            Memory: Send + Sync,
            Error: Send,
        > + Send
        + Sync
        + 'static
{
}

type Parser<G> = fn(&str) -> Result<<G as Game>::Move, String>;
type Trainer<G> =
    fn(&Workbench<G>, &mut console::Console, &LearnFlags) -> Result<(), console::Stop>;
type Narrator<G> = fn(&<G as Game>::View, &<G as Game>::Feedback) -> String;

/// A game's command line. It needs only the rules; each builder method adds something.
///
/// ```
/// use threeply::newton::{Heuristic, Rules};
/// use threeply::{Newton, search::ThreePly, workbench::Workbench};
///
/// let workbench = Workbench::<Newton>::with_picture(Rules::default(), |game| game.picture().to_string())
///     .variant("low", Rules::new(5)?)
///     .player("three-ply", || ThreePly::new(Heuristic))
///     .evaluator(Heuristic);
/// assert!(workbench.maker(&"engine,depth=3".parse()?).is_ok());
/// assert!(workbench.maker(&"four-ply".parse()?).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
pub struct Workbench<G: Simulate> {
    name: String,
    /// The rules in use come first.
    variants: Vec<(String, G::Rules)>,
    players: Vec<(String, Maker<G>)>,
    evaluator: Option<SharedEvaluator<G>>,
    picture: fn(&G::View) -> String,
    seat_name: fn(G::Player) -> String,
    parser: Option<Parser<G>>,
    narrator: Option<Narrator<G>>,
    instructions: Option<String>,
    hides_moves: bool,
    coarse_view: Option<CoarseView<G>>,
    // These are pointers so that a program compiles only the searches that it offers.
    learning: Option<Learning<G>>,
    trainer: Option<Trainer<G>>,
    payoffs: Option<PayoffSearch<G>>,
}

impl<G: Playable> Workbench<G> {
    /// A workbench for the game under these rules, whose variant is named `standard`.
    pub fn new(rules: G::Rules) -> Self
    where
        G::View: Display,
    {
        Self::with_picture(rules, ToString::to_string)
    }

    /// As [`new`](Self::new), but a view is shown by `picture`, and need not have `Display`.
    pub fn with_picture(rules: G::Rules, picture: fn(&G::View) -> String) -> Self {
        Self {
            name: short_type_name(std::any::type_name::<G>()),
            variants: vec![("standard".into(), rules)],
            players: Vec::new(),
            evaluator: None,
            picture,
            seat_name: |seat| seat_name(&seat),
            parser: None,
            narrator: None,
            instructions: None,
            hides_moves: false,
            coarse_view: None,
            learning: None,
            trainer: None,
            payoffs: None,
        }
    }

    /// Names the game in reports and saved games. By default it has the name of its type.
    pub fn name(self, name: &str) -> Self {
        Self { name: moves::one_line(name), ..self }
    }

    /// Adds other rules, which `--variant NAME` chooses, and `balance` shows side by side.
    /// They replace any earlier variant of that name.
    pub fn variant(mut self, name: &str, rules: G::Rules) -> Self {
        insert(&mut self.variants, name, rules);
        self
    }

    /// Adds a player that the command line can name. `make` gives a fresh agent for each seat and
    /// thread. It replaces any earlier player of that name, and a built-in one too.
    pub fn player<A: Agent<G> + 'static>(
        mut self,
        name: &str,
        make: impl Fn() -> A + Send + Sync + 'static,
    ) -> Self {
        insert(&mut self.players, name, Arc::new(move || Box::new(make())));
        self
    }

    /// Gives the `engine` player its opinion of positions. Without one it sees only results.
    pub fn evaluator(self, evaluator: impl Evaluator<G> + Send + Sync + 'static) -> Self {
        Self { evaluator: Some(SharedEvaluator::new(evaluator)), ..self }
    }

    /// Adds the `learn` command and the setting `model=FILE`, for a game that has a description.
    pub fn learnable(self) -> Self
    where
        G: Describe,
    {
        Self { trainer: Some(Self::learn), ..self.models() }
    }

    /// Adds the setting `model=FILE` alone, for a program that plays models but trains none.
    pub fn models(self) -> Self
    where
        G: Describe,
    {
        Self { learning: Some(Learning::new()), ..self }
    }

    /// Gives `solve` and the `strategy` player a
    /// [coarse view](crate::equilibrium::Solver::coarse_view) of a large game with secrets.
    pub fn coarse_view(self, coarse: CoarseView<G>) -> Self {
        Self { coarse_view: Some(coarse), ..self }
    }

    /// Also reads moves with their `FromStr`. A game that does not
    /// [list its moves](Simulate::list_moves) needs this to be played by a person, or saved.
    pub fn parse_moves(self) -> Self
    where
        G::Move: FromStr<Err: Display>,
    {
        let parser: Parser<G> = |text| text.parse::<G::Move>().map_err(|cause| cause.to_string());
        Self { parser: Some(parser), ..self }
    }

    /// Says how to write a move. `play` then lists the legal ones only when it is asked to.
    pub fn instructions(self, text: &str) -> Self {
        Self { instructions: Some(text.into()), ..self }
    }

    /// Tells what a move brought about, from the mover's view after it and its feedback. The text
    /// is shown whenever the move is.
    pub fn narrate(self, narrator: Narrator<G>) -> Self {
        Self { narrator: Some(narrator), ..self }
    }

    /// Names the seats. By default they have their `Debug`, with `Player` before a number.
    pub fn seat_names(self, seat_name: fn(G::Player) -> String) -> Self {
        Self { seat_name, ..self }
    }

    /// Never tells a person which move another player made. The workbench finds out for itself
    /// that a game has face-down moves, by trying random games, so this is for rare ones.
    pub fn hide_moves(self) -> Self {
        Self { hides_moves: true, ..self }
    }

    /// Offers the setting `payoff=`, as [`run`](Self::run) always does, in a program that calls
    /// [`maker`](Self::maker) or [`play`](Self::play) itself.
    pub fn payoffs(self) -> Self {
        Self { payoffs: Some(agents::payoff_search), ..self }
    }

    /// The rules in use.
    pub fn rules(&self) -> &G::Rules {
        &self.variants[0].1
    }

    /// Puts the variant of this name in use.
    fn choose_variant(&mut self, name: &str) -> Result<(), String> {
        let index = position(&self.variants, name).ok_or_else(|| {
            let names: Vec<_> = self.variants.iter().map(|(name, _)| name.clone()).collect();
            format!("there is no variant {name:?}, only {}", report::list(&names))
        })?;
        self.variants[..=index].rotate_right(1);
        Ok(())
    }
}

impl<G: Simulate> Debug for Workbench<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Workbench").field("name", &self.name).finish_non_exhaustive()
    }
}

fn position<T>(named: &[(String, T)], name: &str) -> Option<usize> {
    let name = moves::one_line(name).to_lowercase();
    named.iter().position(|(known, _)| known.to_lowercase() == name)
}

fn insert<T>(named: &mut Vec<(String, T)>, name: &str, value: T) {
    match position(named, name) {
        Some(index) => named[index].1 = value,
        None => named.push((moves::one_line(name), value)),
    }
}

/// `Nim` for `games::Nim<3>`.
fn short_type_name(path: &str) -> String {
    let plain = path.split('<').next().unwrap_or(path);
    plain.rsplit("::").next().unwrap_or(plain).into()
}

/// A seat's `Debug`, unless that is a bare number or `Solo`, which read badly in a sentence.
fn seat_name(seat: &dyn Debug) -> String {
    match format!("{seat:?}") {
        name if name == "Solo" => "Player".into(),
        name if name.parse::<u64>().is_ok() => format!("Player {name}"),
        name => name,
    }
}
