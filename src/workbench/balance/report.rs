//! What `balance` says, with a column for each variant.

use std::collections::{HashMap, HashSet};

use crate::agent::Figure;
use crate::analysis::{Skill, Unit};
use crate::workbench::prelude::*;
use crate::workbench::report::chart::{Chart, Mark, Scale, Series};
use crate::workbench::report::{Block, Report, count, in_unit, list, number, percent};

/// The rows of a summary. The page holds the rest, folded away.
const SUMMARY_ROWS: usize = 10;
/// The most bars in the chart of lengths.
const BARS: u32 = 20;

pub struct Variant {
    pub name: String,
    pub games: u64,
    pub unfinished: u64,
    pub unit: Unit,
    pub seats: Vec<Seat>,
    pub draws: Option<Figure>,
    pub length: Option<Figure>,
    pub lengths: Vec<(u32, u64)>,
    pub choices: Option<Figure>,
    pub openings: Vec<(String, Figure)>,
    /// How often each move is chosen when it is legal, and whether it is never worth making.
    pub moves: Vec<(String, Figure, bool)>,
    pub skill: Skill,
}

pub struct Seat {
    pub name: String,
    pub team: String,
    pub wins: Figure,
    pub share: Figure,
    pub points: Option<Figure>,
}

/// One variant's figures, each with the name of its row.
type Column = Vec<(String, Option<Figure>)>;

/// Figures by row and variant.
struct Grid<'a> {
    variants: &'a [Variant],
    rows: Vec<String>,
    columns: Vec<HashMap<String, Figure>>,
}

impl<'a> Grid<'a> {
    /// A row for each name that any variant gives a figure.
    fn new(variants: &'a [Variant], figures: &dyn Fn(&Variant) -> Column) -> Self {
        let (mut grid, mut seen) =
            (Self { variants, rows: Vec::new(), columns: Vec::new() }, HashSet::new());
        for variant in variants {
            let column: Vec<_> = figures(variant)
                .into_iter()
                .filter_map(|(row, figure)| Some((row, figure?)))
                .collect();
            grid.rows.extend(
                column.iter().map(|(row, _)| row.clone()).filter(|row| seen.insert(row.clone())),
            );
            grid.columns.push(column.into_iter().collect());
        }
        grid
    }

    fn table(&self, corner: &str, unit: &dyn Fn(&Variant) -> Unit) -> Vec<Vec<String>> {
        let row = |name: &String| {
            let cells = self.columns.iter().zip(self.variants);
            let cells =
                cells.map(|(column, variant)| in_unit(unit(variant), column.get(name).copied()));
            [name.clone()].into_iter().chain(cells).collect()
        };
        [headings(corner, self.variants)].into_iter().chain(self.rows.iter().map(row)).collect()
    }

    fn chart(&self, title: &str, unit: Unit) -> Block {
        let series = self.variants.iter().zip(&self.columns).map(|(variant, column)| {
            (
                legend(variant, self.variants),
                self.rows.iter().map(|row| column.get(row).copied()).collect(),
            )
        });
        let scale =
            if unit == Unit::Wins { Scale::Share(0.0..1.0) } else { Scale::Number("Points") };
        Block::Chart(Chart::intervals(title, scale, self.rows.clone(), series.collect()))
    }
}

fn headings(corner: &str, variants: &[Variant]) -> Vec<String> {
    [corner.into()]
        .into_iter()
        .chain(variants.iter().map(|variant| legend(variant, variants)))
        .collect()
}

/// A variant needs its name only beside others.
fn legend(variant: &Variant, all: &[Variant]) -> String {
    if all.len() > 1 { variant.name.clone() } else { String::new() }
}

/// Says one thing of each variant that has something to say.
fn say_of_each(
    report: &mut Report,
    variants: &[Variant],
    sentence: &dyn Fn(&Variant) -> Option<String>,
) {
    for variant in variants {
        let name = if variants.len() > 1 { format!("{}: ", variant.name) } else { String::new() };
        sentence(variant).into_iter().for_each(|sentence| report.text(name.clone() + &sentence));
    }
}

pub fn describe(report: &mut Report, variants: &[Variant]) {
    seats(report, variants);
    games(report, variants);
    openings(report, variants);
    moves(report, variants);
    skill(report, variants);
}

fn seats(report: &mut Report, variants: &[Variant]) {
    let by_seat = |figure: fn(&Seat) -> Option<Figure>| {
        Grid::new(variants, &|variant| {
            variant.seats.iter().map(|seat| (seat.name.clone(), figure(seat))).collect()
        })
    };
    let (wins, points) = (by_seat(|seat| Some(seat.wins)), by_seat(|seat| seat.points));
    report.heading("Results by seat");
    say_of_each(report, variants, &fairness);
    let grids = [(wins, "Wins", Unit::Wins), (points, "Points", Unit::Points)];
    let grids = grids.iter().filter(|(grid, ..)| !grid.rows.is_empty());
    grids
        .clone()
        .for_each(|(grid, title, unit)| report.add(Block::Table(grid.table(title, &|_| *unit))));
    grids.for_each(|(grid, title, unit)| report.add(grid.chart(title, *unit)));
}

/// Names the best seat only if its interval is wholly above that of the worst.
fn fairness(variant: &Variant) -> Option<String> {
    if variant.games == variant.unfinished {
        return Some("No game finished.".into());
    }
    let result =
        |seat: &Seat| seat.points.filter(|_| variant.unit == Unit::Points).unwrap_or(seat.share);
    let order = |a: &&Seat, b: &&Seat| result(a).value.total_cmp(&result(b).value);
    let best = variant.seats.iter().rev().max_by(order)?;
    let worst = variant.seats.iter().filter(|seat| seat.team != best.team).min_by(order)?;
    Some(match result(best).low > result(worst).high {
        true => format!("{} does better than {}.", best.name, worst.name),
        false => "No seat is clearly ahead.".into(),
    })
}

fn games(report: &mut Report, variants: &[Variant]) {
    let row = |name: &str, cell: fn(&Variant) -> String| -> Vec<String> {
        [name.into()].into_iter().chain(variants.iter().map(cell)).collect()
    };
    report.heading("The games");
    report.add(Block::Table(vec![
        headings("", variants),
        row("Played", |variant| variant.games.to_string()),
        row("Unfinished", |variant| variant.unfinished.to_string()),
        row("Draws", |variant| percent(variant.draws)),
        row("Moves a game", |variant| number(variant.length)),
        row("Choices a turn", |variant| number(variant.choices)),
    ]));
    if variants.iter().map(|variant| variant.lengths.len()).sum::<usize>() > variants.len() {
        report.add(Block::Chart(lengths(variants)));
    }
}

/// The share of the games in each range of lengths.
fn lengths(variants: &[Variant]) -> Chart {
    let plies = || variants.iter().flat_map(|variant| &variant.lengths).map(|&(plies, _)| plies);
    let (least, most) = (plies().min().unwrap_or(0), plies().max().unwrap_or(0));
    // An even width, or a game in which one side usually wins would look jagged.
    let width =
        if most - least < BARS { 1 } else { (most - least + 1).div_ceil(BARS).next_multiple_of(2) };
    let edge = |bar: usize| f64::from(least) + bar as f64 * f64::from(width) - 0.5;
    let mut highest: f64 = 0.01;
    let series = variants.iter().map(|variant| {
        let total: u64 = variant.lengths.iter().map(|&(_, games)| games).sum();
        let mut shares = vec![0.0; ((most - least) / width + 1) as usize];
        for &(plies, games) in &variant.lengths {
            shares[((plies - least) / width) as usize] += games as f64 / total as f64;
        }
        highest = shares.iter().copied().fold(highest, f64::max);
        let tops = shares
            .iter()
            .enumerate()
            .flat_map(|(bar, &share)| [(edge(bar), share), (edge(bar + 1), share)]);
        let outline: Vec<_> =
            [(edge(0), 0.0)].into_iter().chain(tops).chain([(edge(shares.len()), 0.0)]).collect();
        Series {
            name: legend(variant, variants),
            marks: vec![Mark::Area(outline.clone()), Mark::Line(outline)],
        }
    });
    let series = series.collect();
    Chart {
        title: "Share of the games, by length".into(),
        x: Scale::Count("Moves"),
        y: Scale::Share(0.0..highest),
        series,
    }
}

fn openings(report: &mut Report, variants: &[Variant]) {
    let best = |most: usize| {
        Grid::new(variants, &|variant| {
            variant
                .openings
                .iter()
                .take(most)
                .map(|(mv, value)| (mv.clone(), Some(*value)))
                .collect()
        })
    };
    let all = best(usize::MAX);
    let Some(first) = variants.iter().find(|variant| !variant.openings.is_empty()) else { return };
    let summary =
        Grid { rows: best(SUMMARY_ROWS.div_ceil(variants.len()).max(3)).rows, ..best(usize::MAX) };
    let summary = if all.rows.len() <= SUMMARY_ROWS { best(usize::MAX) } else { summary };
    report.heading(match summary.rows.len() < all.rows.len() {
        true => format!("The best of {} openings", all.rows.len()),
        false => "Openings".into(),
    });
    report.add(Block::Note(
        "The first player's result after each first move. A draw counts as half a win.".into(),
    ));
    report.add(Block::Table(summary.table("First move", &|variant| variant.unit)));
    if variants.iter().all(|variant| variant.unit == first.unit) {
        report.add(summary.chart("The first player's result", first.unit));
    }
    if summary.rows.len() < all.rows.len() {
        report.add(Block::Details(
            "Every opening".into(),
            all.table("First move", &|variant| variant.unit),
        ));
    }
}

fn moves(report: &mut Report, variants: &[Variant]) {
    let rates = Grid::new(variants, &|variant| {
        variant.moves.iter().map(|(mv, rate, _)| (mv.clone(), Some(*rate))).collect()
    });
    if rates.rows.is_empty() {
        return;
    }
    report.heading("Moves that are never worth making");
    say_of_each(report, variants, &|variant| {
        let idle = variant.moves.iter().filter(|(.., is_idle)| *is_idle);
        let mut named: Vec<_> = idle
            .clone()
            .take(SUMMARY_ROWS)
            .map(|(mv, rate, _)| format!("{mv} (under {:.1}%)", 100.0 * rate.high))
            .collect();
        named.extend(
            Some(idle.count() - named.len())
                .filter(|&more| more > 0)
                .map(|more| count(more as u64, "other")),
        );
        Some(if named.is_empty() {
            "None was found.".into()
        } else {
            format!("Often legal, but not chosen: {}.", list(&named))
        })
    });
    report.add(Block::Details(
        "How often each move is chosen, when it is legal".into(),
        rates.table("Move", &|_| Unit::Wins),
    ));
}

fn skill(report: &mut Report, variants: &[Variant]) {
    let grid = Grid::new(variants, &|Variant { skill, .. }| {
        let rows = [
            ("Beats random play", skill.against_random),
            ("Beats careless play", skill.against_careless),
            ("Beats less thought", skill.against_weaker),
            ("Left to luck", skill.luck),
        ];
        rows.map(|(row, figure)| (row.into(), figure)).into()
    });
    if grid.rows.is_empty() {
        return;
    }
    report.heading("Skill and luck");
    report.add(Block::Note(
        "How often the player finishes ahead of one who moves at random, of one who does so on \
         one move in four, and of a search with a tenth of the simulations. At 50%, skill counts \
         for nothing. Luck is the share of games that are as good as a toss of a coin."
            .into(),
    ));
    report.add(Block::Table(grid.table("", &|_| Unit::Wins)));
    report.add(grid.chart("Skill and luck", Unit::Wins));
}
