//! A report, which is printed as text and written as one HTML page.

pub mod chart;
mod html;

use std::fmt::{self, Display};
use std::path::Path;

use super::console::{Console, Output, Stop};
use super::prelude::*;
use crate::agent::Figure;
use crate::analysis::Unit;
use chart::Chart;

/// All of its strings are plain text, so a game's own can go anywhere.
pub struct Report {
    title: String,
    blocks: Vec<Block>,
}

pub enum Block {
    Heading(String),
    Text(String),
    /// The first row holds the headings, and the first column names each row.
    Table(Vec<Vec<String>>),
    // The rest are only on the page.
    Note(String),
    Chart(Chart),
    /// Pictures of a game, each with its caption.
    Pictures(Vec<(String, String)>),
    /// A long table, folded away under this summary.
    Details(String, Vec<Vec<String>>),
}

impl Report {
    pub fn new(title: String) -> Self {
        Self { title, blocks: Vec::new() }
    }

    pub fn add(&mut self, block: Block) {
        self.blocks.push(block);
    }

    pub fn heading(&mut self, text: impl Into<String>) {
        self.add(Block::Heading(text.into()));
    }

    pub fn text(&mut self, text: impl Into<String>) {
        self.add(Block::Text(text.into()));
    }

    /// Checks the `--report` file, before the work starts.
    pub fn output(path: Option<&Path>, input: Option<&Path>) -> Result<Option<Output>, Stop> {
        Ok(path.map(|path| Output::new(path, html::KIND, input)).transpose()?)
    }

    /// Prints the report and writes its page. Neither is lost if the other fails.
    pub fn deliver(&self, console: &mut Console, page: Option<&Output>) -> Result<(), Stop> {
        let write = |page: &Output| page.write(|file| file.write_all(html::page(self).as_bytes()));
        let written = page.map_or(Ok(()), write).map_err(Stop::from);
        written.and(console.say(self))
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.title)?;
        self.blocks.iter().try_for_each(|block| match block {
            Block::Heading(text) => write!(f, "\n\n{text}"),
            Block::Text(text) => write!(f, "\n{text}"),
            Block::Table(rows) => write_table(f, rows),
            Block::Note(_) | Block::Chart(_) | Block::Pictures(_) | Block::Details(..) => Ok(()),
        })
    }
}

fn write_table(f: &mut fmt::Formatter<'_>, rows: &[Vec<String>]) -> fmt::Result {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let widths: Vec<_> = (0..rows.first().map_or(0, Vec::len)).filter_map(width).collect();
    for row in rows.iter().filter(|row| row.iter().any(|cell| !cell.is_empty())) {
        let pad = |(cell, width): (&String, &usize)| {
            format!("  {cell}{}", " ".repeat(width - cell.chars().count()))
        };
        write!(f, "\n{}", row.iter().zip(&widths).map(pad).collect::<String>().trim_end())?;
    }
    Ok(())
}

/// `a`, `a and b`, or `a, b and c`.
pub fn list(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}

/// `1 game`, or `1,200 games`.
pub fn count(number: u64, thing: &str) -> String {
    format!("{} {thing}{}", indicatif::HumanCount(number), if number == 1 { "" } else { "s" })
}

/// `52.5% (48.0% to 57.0%)`, or the value alone if it is exact, or a dash if there is none.
pub fn percent(figure: impl Into<Option<Figure>>) -> String {
    match figure.into() {
        None => "-".into(),
        Some(exact) if exact.low == exact.high => format!("{:.1}%", 100.0 * exact.value),
        Some(figure) => format!("{figure:#.1}"),
    }
}

/// As [`percent`], for a plain number. One of hundreds has no decimals.
pub fn number(figure: impl Into<Option<Figure>>) -> String {
    let text =
        |figure: Figure| format!("{figure:.*}", if figure.value.abs() < 100.0 { 1 } else { 0 });
    figure.into().map_or("-".into(), text)
}

/// A mean of points. An edge in a game of stakes is often less than a tenth of one.
pub fn points(figure: impl Into<Option<Figure>>) -> String {
    match figure.into() {
        Some(figure) if figure.value.abs() < 10.0 => format!("{figure:.2}"),
        figure => number(figure),
    }
}

pub fn in_unit(unit: Unit, figure: impl Into<Option<Figure>>) -> String {
    if unit == Unit::Wins { percent(figure) } else { number(figure) }
}
