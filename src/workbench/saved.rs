//! A saved game of the workbench, version 1: the rules by name, the seed and the moves.
//!
//! ```text
//! threeply game 1
//! game: Nim
//! rules: standard
//! seed: 7
//! check: 5f0c2a91
//! player: human
//! player: mcts,strength=3
//! moves:
//! 1. 2
//! 2. 1
//! ```
//!
//! The start is `Game::start(rules, &mut Rng::new(seed))`. `check` and `player` may be left out.
//! Lines are read as those of a [record](crate::record) are.

use std::fmt::Write;

use super::console::Kind;
use super::console::files::begins;
use super::moves::Legal;
use super::prelude::*;
use super::{Playable, Player, Workbench};
use crate::Rng;
use crate::record::{self, MAX_MOVES, Record, RecordErrorKind as Fault};

const MAGIC: [&str; 2] = ["threeply", "game"];
const VERSION: u32 = 1;
pub(super) const KIND: Kind = Kind { name: "a saved game", is: |head| begins(head, &MAGIC) };

/// All of a saved game but its moves.
#[derive(Default)]
pub(super) struct Heading {
    pub game: String,
    pub rules: String,
    pub seed: u64,
    /// The [`digest`] of the first view. Rules have no text, so only this shows that they changed.
    pub check: Option<u32>,
    pub players: Vec<Player>,
}

/// A line's number and its text.
type Line<'a> = (usize, &'a str);

impl Heading {
    pub fn text(&self, moves: &[String]) -> String {
        let Self { game, rules, seed, check, players } = self;
        let mut text =
            format!("threeply game {VERSION}\ngame: {game}\nrules: {rules}\nseed: {seed}\n");
        text.extend(check.map(|check| format!("check: {check:08x}\n")));
        text.extend(players.iter().map(|player| format!("player: {player}\n")));
        text += "moves:\n";
        // The number also keeps a move that begins with `#` from being a comment.
        for (number, mv) in (1..).zip(moves) {
            let _ = writeln!(text, "{number}. {mv}");
        }
        text
    }

    /// Reads the heading, and gives the lines of the moves.
    fn read(text: &str) -> Result<(Self, Vec<Line<'_>>), String> {
        let mut lines =
            record::numbered_lines(text).filter(|(_, line)| record::has_content(line)).peekable();
        let mut last = 0;
        let mut value = |words: &[&str], expected| {
            let line = lines.next_if(|(_, line)| record::after(line, words).is_some());
            let Some((number, line)) = line else {
                return Err(at(
                    lines.peek().map_or(last + 1, |line| line.0),
                    Fault::Expected(expected),
                ));
            };
            last = number;
            Ok((number, record::after(line, words).unwrap_or_default()))
        };
        let (line, version) = value(&MAGIC, "threeply game 1")?;
        match version.parse() {
            Ok(VERSION) => {}
            Ok(version) => return Err(at(line, Fault::Version(version))),
            Err(_) => return Err(at(line, Fault::Expected("threeply game 1"))),
        }
        let game = value(&["game", ":"], "game:")?.1.into();
        let rules = value(&["rules", ":"], "rules:")?.1.into();
        let (line, seed) = value(&["seed", ":"], "seed:")?;
        let seed = seed.parse().map_err(|cause| at(line, format!("the seed: {cause}")))?;
        let mut heading = Self { game, rules, seed, ..Self::default() };
        if let Ok((line, check)) = value(&["check", ":"], "check:") {
            let check = u32::from_str_radix(check, 16);
            heading.check = Some(check.map_err(|cause| at(line, format!("the check: {cause}")))?);
        }
        while let Ok((line, player)) = value(&["player", ":"], "player:") {
            heading.players.push(player.parse().map_err(|cause| at(line, cause))?);
        }
        let first =
            Some(value(&["moves", ":"], "moves:")?).filter(|(_, rest)| record::has_content(rest));
        let moves: Vec<_> = first.into_iter().chain(lines).take(MAX_MOVES + 1).collect();
        match moves.get(MAX_MOVES) {
            Some(&(line, _)) => Err(at(line, Fault::TooManyMoves)),
            None => Ok((heading, moves)),
        }
    }
}

impl<G: Playable> Workbench<G> {
    /// The heading and the start of a new game under the rules in use.
    pub(super) fn begin(&self, seed: u64) -> (Heading, G) {
        let start = G::start(self.rules(), &mut Rng::new(seed));
        let check = start.status().turn().map(|mover| digest(&(self.picture)(&start.view(mover))));
        let (game, rules) = (self.name.clone(), self.variants[0].0.clone());
        (Heading { game, rules, seed, check, players: Vec::new() }, start)
    }

    /// Replays a saved game, and puts its rules in use.
    pub(super) fn resume(&mut self, text: &str) -> Result<(Heading, Record<G>), String> {
        let (saved, moves) = Heading::read(text)?;
        if saved.game.to_lowercase() != self.name.to_lowercase() {
            let found: String = saved.game.chars().take(40).collect();
            return Err(format!("it is a game of {found:?}, not {:?}", self.name));
        }
        self.choose_variant(&saved.rules)?;
        let (heading, start) = self.begin(saved.seed);
        if saved.check.is_some_and(|check| Some(check) != heading.check) {
            return Err("the game no longer starts as it did. If only its display has changed, \
                        delete the line `check:`"
                .into());
        }
        let mut record = Record::new(start);
        for (number, (line, text)) in (1..).zip(moves) {
            let played = self.play_text(&mut record, without_number(text, number));
            played.map_err(|cause| at(line, Fault::Unreadable { number, cause }))?;
        }
        Ok((Heading { players: saved.players, ..heading }, record))
    }

    pub(super) fn play_text(&self, record: &mut Record<G>, text: &str) -> Result<(), String> {
        let mover = record.position().status().turn().ok_or("the game is over")?;
        let legal = Legal::new(G::list_moves(&record.position().view(mover)));
        record.play(self.read_move(&legal, text)?).map(drop).map_err(|cause| cause.to_string())
    }
}

fn without_number(line: &str, number: usize) -> &str {
    let rest = line.strip_prefix(&format!("{number}."));
    rest.filter(|rest| rest.starts_with(char::is_whitespace)).map_or(line, str::trim_start)
}

fn at(line: usize, cause: impl std::fmt::Display) -> String {
    format!("line {line}: {cause}")
}

/// The 32-bit FNV-1a hash of all but the white space, which is the same in every release.
fn digest(picture: &str) -> u32 {
    let bytes = picture.bytes().filter(|byte| !byte.is_ascii_whitespace());
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
