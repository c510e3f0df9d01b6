//! One game at the console, with people and computer players in any seats.

use super::console::{Console, Stop};
use super::moves::Legal;
use super::prelude::*;
use super::survey::Survey;
use super::{Playable, Player, Workbench, report};
use crate::agent::Agent;
use crate::record::Record;
use crate::{Game, Key, Outcome, Rng, Standing};

/// More moves than this would push the view off the screen.
const LISTED: usize = 100;
const COMMANDS: &str = "Enter hint for a hint, undo to take back your move, or moves to list them.";

/// A seat, with its computer player unless a person has it.
type Seat<G> = (<G as Game>::Player, Option<Box<dyn Agent<G>>>);

pub(super) struct Table<'a, G: Playable> {
    bench: &'a Workbench<G>,
    pub record: Record<G>,
    /// Who made each move of the record, and its label.
    movers: Vec<G::Player>,
    pub labels: Vec<String>,
    seats: Vec<Seat<G>>,
    hides_moves: bool,
    /// The person who last looked at the screen, and what they were shown.
    shown: Option<(G::Player, String)>,
}

impl<G: Playable> Workbench<G> {
    /// Plays one game from `start` at the console, as the `play` command does. The `players` take
    /// the seats in order, and the computer takes any that are left.
    ///
    /// # Errors
    ///
    /// A player does not suit the game, or the person leaves, which is [`Stop::Quit`].
    pub fn play(
        &self,
        console: &mut Console,
        start: G,
        players: &[Player],
        rng: &mut Rng,
    ) -> Result<Record<G>, Stop> {
        let mut table = Table::new(self, Record::new(start), players)?;
        table.play(console, rng, &|_| {})?;
        Ok(table.record)
    }

    /// How a finished game ended, in a sentence.
    pub(super) fn verdict(&self, game: &G, outcome: Outcome<G::Player>) -> String {
        let having = |standing| -> Vec<_> {
            let seats = game.players().filter(|&seat| game.standing(seat) == Some(standing));
            seats.map(self.seat_name).collect()
        };
        let [won, tied, lost] = [Standing::Won, Standing::Tied, Standing::Lost].map(having);
        match outcome {
            _ if won.len() > 1 => format!("{} win.", report::list(&won)),
            _ if !tied.is_empty() && !lost.is_empty() => format!("{} tie.", report::list(&tied)),
            _ if won.is_empty() && lost.len() > 1 => format!("{} lose.", report::list(&lost)),
            Outcome::Win(winner) => format!("{} wins.", (self.seat_name)(winner)),
            Outcome::Loss(loser) => format!("{} loses.", (self.seat_name)(loser)),
            Outcome::Draw if crate::game::teams(game).count() == 1 => "The game is over.".into(),
            Outcome::Draw => "A draw.".into(),
        }
    }
}

impl<'a, G: Playable> Table<'a, G> {
    pub fn new(
        bench: &'a Workbench<G>,
        record: Record<G>,
        players: &[Player],
    ) -> Result<Self, Stop> {
        let Survey { seats, has_secret_moves, .. } = Survey::<G>::of(bench.rules());
        if players.len() > seats.len().max(1) {
            let (most, given) = (seats.len(), players.len());
            return Err(Stop::BadFlag(format!("this game takes {most} of PLAYER, not {given}")));
        }
        let mut table = Self {
            bench,
            record: Record::new(record.start().clone()),
            movers: Vec::new(),
            labels: Vec::new(),
            seats: Vec::new(),
            hides_moves: bench.hides_moves || has_secret_moves,
            shown: None,
        };
        let computer = Player::default_computer();
        for (index, seat) in seats.into_iter().enumerate() {
            let player = players.get(index).unwrap_or(&computer);
            let agent = if player.is_human() { None } else { Some(bench.maker(player)?()) };
            table.seats.push((seat, agent));
        }
        for &mv in record.moves() {
            table.make(mv).map_err(Stop::Failed)?;
        }
        Ok(table)
    }

    /// Plays to the end, and gives `on_change` the labels after each move or undo.
    pub fn play(
        &mut self,
        console: &mut Console,
        rng: &mut Rng,
        on_change: &dyn Fn(&[String]),
    ) -> Result<(), Stop> {
        let listed = "Enter a move as it is listed, or help for the commands.";
        let welcome =
            format!("{} Enter x to exit.", self.bench.instructions.as_deref().unwrap_or(listed));
        if self.people().next().is_some() && !console.has_help() {
            console.say(&welcome)?;
        }
        console.set_help(format_args!("{welcome}\n{COMMANDS}"));
        while let Some(mover) = self.record.position().status().turn() {
            let view = self.record.position().view(mover);
            match self.seats.iter_mut().find(|(seat, _)| *seat == mover) {
                Some((_, Some(agent))) => {
                    let name = (self.bench.seat_name)(mover);
                    let mv = agent
                        .choose(&view, rng)
                        .ok_or_else(|| Stop::Failed(format!("{name} has no move")))?;
                    let news = self
                        .make(mv)
                        .map_err(|cause| Stop::Failed(format!("{name} plays {mv}, but {cause}")))?;
                    on_change(&self.labels);
                    self.announce(console, mover, news)?;
                }
                Some((_, None)) => {
                    let news = self.take_turn(console, mover)?;
                    on_change(&self.labels);
                    news.map_or(Ok(()), |news| console.say(news))?;
                }
                None => {
                    return Err(Stop::failed("a seat was not expected: implement `Game::players`"));
                }
            }
        }
        let viewer = self.shown.as_ref().map(|(person, _)| *person).or(self.people().next());
        if let Some(viewer) = viewer.or(self.seats.first().map(|(seat, _)| *seat)) {
            self.show(console, viewer)?;
        }
        let game = self.record.position();
        let verdict = game.status().outcome().map(|outcome| self.bench.verdict(game, outcome));
        console.say(format_args!("*** {} ***", verdict.unwrap_or_default()))
    }

    fn people(&self) -> impl Iterator<Item = G::Player> {
        self.seats.iter().filter(|(_, agent)| agent.is_none()).map(|(seat, _)| *seat)
    }

    /// Plays a move, and gives what the game has to tell about it.
    fn make(&mut self, mv: G::Move) -> Result<Option<String>, String> {
        let mover = self.record.position().status().turn().ok_or("the game is over")?;
        let label = Legal::new(G::list_moves(&self.record.position().view(mover))).label(mv);
        let feedback = self.record.play(mv).map_err(|cause| cause.to_string())?;
        self.movers.push(mover);
        self.labels.push(label);
        if let Some((_, Some(agent))) = self.seats.iter_mut().find(|(seat, _)| *seat == mover) {
            agent.observe(mv, &feedback);
        }
        Ok(self.bench.narrator.map(|tell| tell(&self.record.position().view(mover), &feedback)))
    }

    fn announce(
        &self,
        console: &mut Console,
        mover: G::Player,
        news: Option<String>,
    ) -> Result<(), Stop> {
        let name = (self.bench.seat_name)(mover);
        if self.hides_moves && self.people().next().is_some() {
            return console.say(format_args!("{name} has moved."));
        }
        console
            .say(format_args!("{name} plays {}.", self.labels.last().map_or("", String::as_str)))?;
        news.map_or(Ok(()), |news| console.say(news))
    }

    /// Shows a person their view, unless it is on the screen already.
    fn show(&mut self, console: &mut Console, person: G::Player) -> Result<(), Stop> {
        let game = self.record.position();
        let picture = (self.bench.picture)(&game.view(person));
        let keeps_secrets_from =
            |other| self.hides_moves || Key::of(&game.view(other)) != Key::of(&game.view(person));
        let last = self.shown.take();
        if last.as_ref().is_some_and(|&(other, _)| other != person && keeps_secrets_from(other)) {
            console.hand_over(&(self.bench.seat_name)(person))?;
        } else if last.is_some_and(|(_, last)| last == picture) {
            self.shown = Some((person, picture));
            return Ok(());
        }
        console.say(format_args!("\n{}\n", picture.trim_end_matches('\n')))?;
        self.shown = Some((person, picture));
        Ok(())
    }

    /// Asks until the person makes a move or takes one back.
    fn take_turn(
        &mut self,
        console: &mut Console,
        person: G::Player,
    ) -> Result<Option<String>, Stop> {
        let bench = self.bench;
        let legal = Legal::new(G::list_moves(&self.record.position().view(person)));
        if legal.labels.is_empty() && bench.parser.is_none() {
            return Err(Stop::failed(super::play::NEEDS_PARSER));
        }
        self.show(console, person)?;
        if bench.instructions.is_none() && !legal.labels.is_empty() {
            console.say(listing(&legal.labels, LISTED))?;
        }
        let prompt = format!("{}, your move: ", (bench.seat_name)(person));
        loop {
            let line = console.ask_for(&prompt, &|line| bench.read_move(&legal, line).is_ok())?;
            let line = line.map_err(|cause| cause.to_string());
            let command = line.as_deref().unwrap_or_default().to_ascii_lowercase();
            let reply = match (line.and_then(|line| bench.read_move(&legal, &line)), &*command) {
                (Ok(mv), _) => match self.make(mv) {
                    Ok(news) => return Ok(news),
                    Err(cause) => format!("*** Sorry, {cause}."),
                },
                (_, "h" | "hint") => format!("Hint: {}", legal.label(self.hint(person)?)),
                (_, "u" | "undo") if self.undo(person) => return Ok(Some("Taken back.".into())),
                (_, "u" | "undo") => "*** There is no move to take back.".into(),
                (_, "m" | "moves") => listing(&legal.labels, usize::MAX),
                (Err(cause), _) => format!("*** Sorry, {cause}."),
            };
            console.say(reply)?;
        }
    }

    /// A search's move, from what the person knows.
    fn hint(&self, person: G::Player) -> Result<G::Move, Stop> {
        let mut adviser = self.bench.maker(&Player::default_computer())?();
        remind(&mut *adviser, person, &self.record, &self.movers);
        // A generator of its own, so that asking does not change what the computer plays.
        let mut rng = Rng::new(self.movers.len() as u64);
        let mv = adviser.choose(&self.record.position().view(person), &mut rng);
        mv.ok_or_else(|| Stop::failed("the search found no move"))
    }

    /// Goes back to before the person's last move, if they have made one.
    fn undo(&mut self, person: G::Player) -> bool {
        let Some(kept) = self.movers.iter().rposition(|&mover| mover == person) else {
            return false;
        };
        for _ in kept..self.movers.len() {
            self.record.undo();
        }
        self.movers.truncate(kept);
        self.labels.truncate(kept);
        for (seat, agent) in &mut self.seats {
            agent
                .iter_mut()
                .for_each(|agent| remind(&mut **agent, *seat, &self.record, &self.movers));
        }
        true
    }
}

/// Makes an agent know what it would if it had played `seat` so far, and no more.
fn remind<G: Playable>(
    agent: &mut dyn Agent<G>,
    seat: G::Player,
    record: &Record<G>,
    movers: &[G::Player],
) {
    agent.reset();
    for ((mv, feedback, _), _) in record.replay().zip(movers).filter(|(_, mover)| **mover == seat) {
        agent.observe(mv, &feedback);
    }
}

fn listing(labels: &[String], most: usize) -> String {
    let separator = if labels.iter().any(|label| label.contains(',')) { "; " } else { ", " };
    let listed = labels[..labels.len().min(most)].join(separator);
    match labels.len().saturating_sub(most) {
        _ if labels.is_empty() => "This game does not list its moves.".into(),
        0 => format!("Moves: {listed}"),
        more => format!("Moves: {listed} and {more} more, which `moves` lists"),
    }
}
