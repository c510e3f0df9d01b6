//! The learning curve, as SVG.

use std::fmt::{self, Display, Formatter};

use indicatif::HumanCount;
use threeply::workbench::console::Kind;

const START: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" class="threeply-curve""#;
pub const KIND: Kind =
    Kind { name: "a learning curve", is: |head| head.starts_with(START.as_bytes()) };

/// The edges of the plot, in a picture of 640 by 320.
const LEFT: f64 = 52.0;
const RIGHT: f64 = 548.0;
const TOP: f64 = 44.0;
const BOTTOM: f64 = 272.0;
/// From Okabe and Ito's palette, which suits colour-blind readers.
const COLOURS: [&str; 3] = ["#0072b2", "#d55e00", "#009e73"];

/// Scores against each opponent, by the games trained. All its text is the program's own.
pub struct Curve {
    title: String,
    opponents: Vec<&'static str>,
    points: Vec<(u64, Vec<f64>)>,
}

impl Curve {
    pub fn new(game: &'static str, method: &'static str, opponents: Vec<&'static str>) -> Self {
        Self {
            title: format!("Score of the {game} model, {method}"),
            opponents,
            points: Vec::new(),
        }
    }

    pub fn add(&mut self, games: u64, scores: Vec<f64>) {
        self.points.push((games, scores));
    }

    fn last_games(&self) -> u64 {
        self.points.last().map_or(1, |(games, _)| *games).max(1)
    }

    fn x(&self, games: u64) -> f64 {
        LEFT + (RIGHT - LEFT) * games as f64 / self.last_games() as f64
    }

    fn y(score: f64) -> f64 {
        BOTTOM - (BOTTOM - TOP) * score
    }

    fn write_axes(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for percent in [0, 25, 50, 75, 100] {
            let y = Self::y(f64::from(percent) / 100.0);
            writeln!(f, r##"<path d="M{LEFT} {y}H{RIGHT}" stroke="#ddd"/>"##)?;
            writeln!(f, r#"<text x="44" y="{y}" dy="4" text-anchor="end">{percent}%</text>"#)?;
        }
        // The smallest round step that makes at most six labels.
        let steps = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
        let step = steps.into_iter().find(|step| self.last_games() / step < 6).unwrap_or(u64::MAX);
        for games in (0..=self.last_games() / step).map(|index| index * step) {
            let (x, label) = (self.x(games), HumanCount(games));
            writeln!(f, r#"<text x="{x:.1}" y="290" text-anchor="middle">{label}</text>"#)?;
        }
        writeln!(f, r#"<text x="300" y="310" text-anchor="middle">Games of self-play</text>"#)
    }

    fn write_line(&self, f: &mut Formatter<'_>, index: usize) -> fmt::Result {
        let (name, colour) = (self.opponents[index], COLOURS[index % COLOURS.len()]);
        write!(f, r#"<polyline fill="none" stroke="{colour}" stroke-width="2" points=""#)?;
        for (games, scores) in &self.points {
            write!(f, "{:.1},{:.1} ", self.x(*games), Self::y(scores[index]))?;
        }
        let y = TOP + 4.0 + 18.0 * index as f64;
        writeln!(f, r#""/><text x="558" y="{y}" fill="{colour}">vs {name}</text>"#)
    }
}

impl Display for Curve {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let title = &self.title;
        writeln!(f, r#"{START} viewBox="0 0 640 320" font-family="sans-serif" font-size="12">"#)?;
        writeln!(f, r#"<title>{title}</title><rect width="640" height="320" fill="white"/>"#)?;
        writeln!(f, r#"<text x="{LEFT}" y="24" font-size="15">{title}</text>"#)?;
        self.write_axes(f)?;
        (0..self.opponents.len()).try_for_each(|index| self.write_line(f, index))?;
        writeln!(f, "</svg>")
    }
}
