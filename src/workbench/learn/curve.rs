//! The learning curve, as SVG.

use crate::agent::Figure;
use crate::workbench::console::Kind;
use crate::workbench::prelude::*;
use crate::workbench::report::chart::{Chart, Mark, Scale, Series};

const START: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" class="threeply-curve""#;
pub const KIND: Kind =
    Kind { name: "a learning curve", is: |head| head.starts_with(START.as_bytes()) };

/// The model's scores against one opponent, by the games trained.
pub struct Scores {
    pub opponent: String,
    pub figures: Vec<(f64, Figure)>,
}

pub fn svg(title: &str, scores: &[Scores]) -> String {
    let series = scores.iter().map(|Scores { opponent, figures }| Series {
        name: format!("Score against {opponent}"),
        marks: Mark::banded(figures).into(),
    });
    let (x, y) = (Scale::Count("Games of self-play"), Scale::Share(0.0..1.0));
    let chart = Chart { title: title.into(), x, y, series: series.collect() }.svg();
    // The chart's own tag gives its size. On its own it also needs a title and a background.
    let (tag, drawing) = chart.split_once('>').unwrap_or_default();
    let size = tag.trim_start_matches("<svg").replace(r#" xmlns="http://www.w3.org/2000/svg""#, "");
    let title = html_escape::encode_text(title);
    format!(
        r#"{START}{size}><title>{title}</title><rect width="100%" height="100%" fill="white"/>{drawing}"#
    )
}
