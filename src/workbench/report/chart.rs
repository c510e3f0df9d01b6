//! Charts, as SVG that takes its ink from the page around it.

use std::error::Error;
use std::ops::Range;

use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::agent::Figure;
use crate::workbench::prelude::*;

/// Narrow enough that a phone shows its text at nearly full size.
const WIDTH: u32 = 400;
const PLOT_HEIGHT: u32 = 190;
const LINE_HEIGHT: u32 = 18;
const FONT: (&str, f64) = ("sans-serif", 16.0);
/// About the width of a letter in that font.
const LETTER: u32 = 7;
/// A longer label would crowd out the plot. The report's tables have each in full.
const LABEL_LETTERS: usize = 20;
/// Stands for the colour of the page's text, until the SVG is written.
const INK: RGBColor = RGBColor(1, 2, 3);
/// After Okabe and Ito's palette, which suits colour-blind readers, on white and on black.
const COLOURS: [RGBColor; 6] = [
    RGBColor(0x1f, 0x8a, 0xd0),
    RGBColor(0xd5, 0x5e, 0x00),
    RGBColor(0x00, 0x9e, 0x73),
    RGBColor(0xcc, 0x79, 0xa7),
    RGBColor(0xc4, 0x8f, 0x00),
    RGBColor(0x88, 0x88, 0x88),
];

pub struct Chart {
    pub title: String,
    pub x: Scale,
    pub y: Scale,
    pub series: Vec<Series>,
}

pub enum Scale {
    /// From 0 to 1, or a part of that, written as percentages.
    Share(Range<f64>),
    /// Numbers, with what they count. The range is that of the marks.
    Number(&'static str),
    /// The same, with labels only on whole numbers.
    Count(&'static str),
    /// Only for `y`: row `n` from the top is at `-n`.
    Rows(Vec<String>),
}

pub struct Series {
    /// For the legend, which leaves out a series with no name.
    pub name: String,
    pub marks: Vec<Mark>,
}

type Point = (f64, f64);

pub enum Mark {
    Line(Vec<Point>),
    /// A pale area with this outline.
    Area(Vec<Point>),
    Dot(Point),
}

impl Mark {
    /// A line through the figures, on a band that covers their intervals.
    pub fn banded(figures: &[(f64, Figure)]) -> [Self; 2] {
        if let [(x, y)] = *figures {
            return [y.low, y.high].map(|end| Self::Line(vec![(x, y.value), (x, end)]));
        }
        let edge = |part: fn(&Figure) -> f64| figures.iter().map(move |(x, y)| (*x, part(y)));
        let outline = edge(|y| y.low).chain(edge(|y| y.high).rev());
        [Self::Area(outline.collect()), Self::Line(edge(|y| y.value).collect())]
    }

    fn points(&self) -> &[Point] {
        match self {
            Self::Line(points) | Self::Area(points) => points,
            Self::Dot(point) => std::slice::from_ref(point),
        }
    }
}

impl Chart {
    /// A dot and its interval in each row, for each series that has a figure there.
    pub fn intervals(
        title: &str,
        x: Scale,
        rows: Vec<String>,
        series: Vec<(String, Vec<Option<Figure>>)>,
    ) -> Self {
        let count = series.len() as f64;
        let series = series.into_iter().zip(0..).map(|((name, figures), place)| {
            let offset = 0.7 * ((f64::from(place) + 0.5) / count - 0.5);
            let figures = figures
                .into_iter()
                .zip(0..)
                .filter_map(|(figure, row)| Some((figure?, -f64::from(row) - offset)));
            let marks = figures.flat_map(|(x, y)| {
                [Mark::Line(vec![(x.low, y), (x.high, y)]), Mark::Dot((x.value, y))]
            });
            Series { name, marks: marks.collect() }
        });
        Self { title: title.into(), x, y: Scale::Rows(rows), series: series.collect() }
    }

    pub fn svg(&self) -> String {
        let mut svg = String::new();
        self.draw(&mut svg).expect("drawing into a string does not fail");
        svg.replace("\"#010203\"", "\"currentColor\"")
    }

    fn range(&self, scale: &Scale, part: fn(&Point) -> f64) -> Range<f64> {
        let marks = self.series.iter().flat_map(|series| &series.marks);
        let values = marks.flat_map(Mark::points).map(part).filter(|value| value.is_finite());
        match scale {
            Scale::Share(range) => range.clone(),
            Scale::Rows(rows) => 0.5 - rows.len().max(1) as f64..0.5,
            Scale::Number(_) | Scale::Count(_) => {
                let (low, high) = (values.clone().reduce(f64::min), values.reduce(f64::max));
                let (low, high) = (low.unwrap_or(0.0), high.unwrap_or(0.0));
                if high > low { low..high } else { low - 1.0..high + 1.0 }
            }
        }
    }

    fn draw(&self, svg: &mut String) -> Result<(), Box<dyn Error>> {
        let named = self
            .series
            .iter()
            .zip(COLOURS.iter().cycle())
            .filter(|(series, _)| !series.name.is_empty());
        let legend = LINE_HEIGHT * named.clone().count() as u32;
        let (rows, plot) = match &self.y {
            Scale::Rows(rows) => {
                (&rows[..], rows.len().max(1) as u32 * (12 + 9 * self.series.len() as u32))
            }
            _ => (&[][..], PLOT_HEIGHT),
        };
        let rows: Vec<_> = rows.iter().map(|row| shortened(row, LABEL_LETTERS)).collect();
        let letters = rows.iter().map(|row| row.chars().count() as u32).max().unwrap_or(6);
        let x_title =
            if let Scale::Number(title) | Scale::Count(title) = self.x { title } else { "" };
        let below = LINE_HEIGHT * if x_title.is_empty() { 1 } else { 2 } + 6;
        let root =
            SVGBackend::with_string(svg, (WIDTH, legend + plot + below + 10)).into_drawing_area();
        let (x, y) = (self.range(&self.x, |point| point.0), self.range(&self.y, |point| point.1));
        let mut chart = ChartBuilder::on(&root)
            .margin_top(legend + 10)
            .margin_right(24)
            .x_label_area_size(below)
            .y_label_area_size(LETTER * letters + 14)
            .build_cartesian_2d(x.clone(), y.clone())?;
        let font = FONT.into_font().color(&INK);
        chart
            .configure_mesh()
            .x_labels(6)
            .y_labels(if rows.is_empty() { 6 } else { 0 })
            .max_light_lines(0)
            .bold_line_style(INK.mix(0.15))
            .axis_style(INK.mix(0.4))
            .label_style(font.clone())
            .x_label_formatter(&|&value| self.x.label(value))
            .y_label_formatter(&|&value| self.y.label(value))
            .x_desc(x_title)
            .draw()?;

        let anchored = |side| font.pos(Pos::new(side, VPos::Center));
        for (label, row) in rows.iter().zip(0..) {
            let (left, middle) = chart.backend_coord(&(x.start, -f64::from(row)));
            root.draw_text(label, &anchored(HPos::Right), (left - 8, middle))?;
        }
        for ((series, colour), line) in named.zip(0..) {
            let middle = LINE_HEIGHT as i32 * line + 10;
            root.draw(&Circle::new((8, middle), 5, colour.filled()))?;
            root.draw_text(
                &shortened(&series.name, 2 * LABEL_LETTERS),
                &anchored(HPos::Left),
                (18, middle),
            )?;
        }
        // An interval may have no end.
        let place = |&(a, b): &Point| {
            chart.backend_coord(&(a.clamp(x.start, x.end), b.clamp(y.start, y.end)))
        };
        for (series, colour) in self.series.iter().zip(COLOURS.iter().cycle()) {
            for mark in &series.marks {
                let points: Vec<_> = mark.points().iter().map(place).collect();
                match mark {
                    Mark::Line(_) => {
                        root.draw(&PathElement::new(points, colour.stroke_width(2)))?
                    }
                    Mark::Area(_) => root.draw(&Polygon::new(points, colour.mix(0.25)))?,
                    Mark::Dot(_) => root.draw(&Circle::new(points[0], 4, colour.filled()))?,
                }
            }
        }
        Ok(root.present()?)
    }
}

impl Scale {
    fn label(&self, value: f64) -> String {
        let rounded = |value: f64| (value * 1000.0).round() / 1000.0 + 0.0;
        match self {
            Self::Share(_) => format!("{}%", rounded(100.0 * value)),
            Self::Count(_) if rounded(value).fract() != 0.0 => String::new(),
            _ if value.abs() >= 1e6 => format!("{}M", rounded(value / 1e6)),
            _ if value.abs() >= 1e4 => format!("{}k", rounded(value / 1e3)),
            _ => rounded(value).to_string(),
        }
    }
}

fn shortened(text: &str, most: usize) -> String {
    if text.chars().count() <= most {
        text.into()
    } else {
        text.chars().take(most - 1).chain(['…']).collect()
    }
}
