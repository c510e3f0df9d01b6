//! Each of the arena's games as a [`Guest`].

use std::fmt::Display;

use threeply::bulls_cows::{self, Digits};
use threeply::newton::{self, Heuristic};
use threeply::search::{Estimate, Mcts};
use threeply::{BullsCows, ForPoints, Newton, Rng, Side, Solo};

use crate::Flags;
use crate::games::columns::columns_in;
use crate::games::connect_four::ConnectFour;
use crate::games::hex::Hex;
use crate::games::othello::Othello;
use crate::games::pig::{self, Pig, Players};
use crate::games::whist::{self, Whist};
use crate::guest::{Guest, Reader, Scoring};
use crate::player::{Aim, Boxed, Kind, Player};

/// The part of [`Guest`] that two-player board games share.
macro_rules! board_game {
    () => {
        const OPENING_PLIES: u32 = 4;

        fn seats(_: &Self::Rules) -> Vec<Side> {
            Side::ALL.into()
        }

        fn name(side: Side) -> String {
            side.to_string()
        }

        fn learnt(player: &Player, rules: &Self::Rules) -> Result<Boxed<Self>, String> {
            let model = player.model(rules)?;
            Ok(match player.kind {
                Kind::Engine => player.engine(model),
                _ => player.mcts(Mcts::new().evaluator(model)),
            })
        }
    };
}

/// The position after moves that are separated by spaces or commas.
fn replay<G: Guest<View = G>>(rules: &G::Rules, line: &str) -> Result<G, String> {
    let mut game = G::start(rules, &mut Rng::new(0));
    for (number, word) in (1..).zip(words(line)) {
        let explain = |cause: &dyn Display| format!("move {number}: {cause}");
        game.play(word.parse().map_err(|cause| explain(&cause))?)
            .map_err(|cause| explain(&cause))?;
    }
    Ok(game)
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty())
}

impl Guest for Newton {
    board_game!();
    const MOVES: &str = "Enter 1 to 5 to drop a piece, or r1 to r5 to rotate a column.";
    const READER: Option<Reader<Self>> =
        Some(|&rules, line| Self::from_moves(rules, line).map_err(|cause| cause.to_string()));

    fn rules(flags: &Flags) -> Result<newton::Rules, String> {
        newton::Rules::new(flags.rows).map_err(|cause| cause.to_string())
    }

    fn show(game: &Self) -> String {
        game.picture().to_string()
    }

    fn specialist(player: &Player) -> Option<Boxed<Self>> {
        (player.kind == Kind::Engine).then(|| player.engine(Heuristic))
    }
}

impl Guest for ConnectFour {
    board_game!();
    const MOVES: &str = "Enter a column from 1 to 7.";
    const READER: Option<Reader<Self>> = Some(|(), line| Self::from_moves(&columns_in(line)?));

    fn rules(_: &Flags) -> Result<(), String> {
        Ok(())
    }

    fn show(game: &Self) -> String {
        game.to_string()
    }

    fn specialist(player: &Player) -> Option<Boxed<Self>> {
        (player.kind == Kind::Engine).then(|| player.engine(Self::threats))
    }
}

impl Guest for Othello {
    board_game!();
    const MOVES: &str = "Enter a cell from a1 to h8.";
    const READER: Option<Reader<Self>> = Some(replay);
    const POINTS: Option<Scoring> = Some(Scoring::Points("discs", 64));

    fn rules(_: &Flags) -> Result<(), String> {
        Ok(())
    }

    fn show(game: &Self) -> String {
        game.to_string()
    }

    fn specialist(player: &Player) -> Option<Boxed<Self>> {
        match (player.kind, player.aim) {
            (Kind::Engine, _) => Some(player.engine(Self::estimate)),
            (Kind::Mcts, Some(Aim::Points)) => Some(player.mcts(Mcts::new().payoff(ForPoints))),
            _ => None,
        }
    }
}

impl Guest for Hex {
    board_game!();
    const MOVES: &str = "Enter a cell from a1 to g7.";
    const READER: Option<Reader<Self>> = Some(replay);

    fn rules(_: &Flags) -> Result<(), String> {
        Ok(())
    }

    fn show(game: &Self) -> String {
        game.to_string()
    }

    fn specialist(player: &Player) -> Option<Boxed<Self>> {
        (player.kind == Kind::Engine).then(|| player.engine(|_: &Self| Estimate::new(0)))
    }
}

impl Guest for BullsCows {
    const MOVES: &str = "Enter a guess, such as 1234, or give up.";
    const SCORING: Scoring = Scoring::Guesses;
    // Guessing at random takes about 10,000 guesses under the default rules.
    const PLY_LIMIT: u32 = 1_000_000;

    fn rules(flags: &Flags) -> Result<bulls_cows::Rules, String> {
        let secrets = if flags.slots <= flags.range { Digits::Distinct } else { Digits::Repeats };
        bulls_cows::Rules::new(flags.slots, flags.range, secrets, Digits::Repeats)
            .map_err(|cause| cause.to_string())
    }

    fn seats(_: &bulls_cows::Rules) -> Vec<Solo> {
        vec![Solo]
    }

    fn name(Solo: Solo) -> String {
        "Guesser".into()
    }

    fn show(view: &bulls_cows::View) -> String {
        format!("The rules: {}.", view.rules())
    }

    fn tell(_: &bulls_cows::View, feedback: &bulls_cows::Feedback) -> Option<String> {
        Some(feedback.to_string())
    }

    fn specialist(_: &Player) -> Option<Boxed<Self>> {
        None
    }
}

impl Guest for Pig {
    const MOVES: &str = "Enter roll or hold, or r or h.";
    const READER: Option<Reader<Self>> = Some(|&players, line| {
        let numbers: Result<Vec<u16>, _> = words(line).map(str::parse).collect();
        match numbers.as_deref() {
            Ok(&[mine, theirs, pot]) if u32::from(mine.max(theirs)) < pig::GOAL => {
                let banked = [mine.into(), theirs.into(), 0, 0];
                Ok(pig::Table { players, banked, pot: pot.into(), turn: pig::Seat(0) })
            }
            _ => Err("a position is two scores below 100 and the pot, such as 51 48 5".into()),
        }
    });
    // Four random players need about 300 plies.
    const PLY_LIMIT: u32 = 10_000;

    fn rules(flags: &Flags) -> Result<Players, String> {
        match flags.players.len() {
            0..=2 => Ok(Players::Two),
            3 => Ok(Players::Three),
            4 => Ok(Players::Four),
            given => Err(format!("pig takes 2 to 4 players, not {given}")),
        }
    }

    fn seats(&players: &Players) -> Vec<pig::Seat> {
        (0..players as u8).map(pig::Seat).collect()
    }

    fn name(seat: pig::Seat) -> String {
        seat.to_string()
    }

    fn show(table: &pig::Table) -> String {
        table.to_string()
    }

    fn tell(table: &pig::Table, (): &()) -> Option<String> {
        Some(if table.pot == 0 {
            "The turn ends.".into()
        } else {
            format!("The pot is {}.", table.pot)
        })
    }

    fn specialist(player: &Player) -> Option<Boxed<Self>> {
        (player.kind == Kind::Hold20).then(|| Box::new(pig::hold_at_twenty) as _)
    }

    fn learnt(player: &Player, players: &Players) -> Result<Boxed<Self>, String> {
        match player.kind {
            Kind::Engine => Err("engine plays only the four board games; try mcts".into()),
            _ => Ok(player.mcts(Mcts::new().evaluator(player.model(players)?))),
        }
    }
}

impl Guest for Whist {
    const MOVES: &str = "Enter a card, such as 2C, TD, QH or AS.";
    const SCORING: Scoring = Scoring::Points("tricks", whist::TRICKS);
    const POINTS: Option<Scoring> = Some(Self::SCORING);
    const FILLS_SEATS: bool = true;

    fn rules(_: &Flags) -> Result<(), String> {
        Ok(())
    }

    fn seats((): &()) -> Vec<whist::Seat> {
        (0..4).map(whist::Seat).collect()
    }

    fn name(seat: whist::Seat) -> String {
        seat.to_string()
    }

    fn show(view: &whist::View) -> String {
        view.to_string()
    }

    fn specialist(player: &Player) -> Option<Boxed<Self>> {
        match (player.kind, player.aim) {
            (Kind::Greedy, _) => Some(Box::new(whist::greedy)),
            (Kind::Mcts, None | Some(Aim::Points)) => {
                Some(player.mcts(Mcts::new().payoff(ForPoints)))
            }
            _ => None,
        }
    }
}
