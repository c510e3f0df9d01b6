//! A bar for each game's score, as an SVG file.

use std::error::Error;

use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::contest::Score;

/// Both are readable on a light page and on a dark one.
const INK: RGBColor = RGBColor(128, 134, 142);
const BAR: RGBColor = RGBColor(58, 132, 214);
const ROW_PIXELS: u32 = 26;

/// Draws each game's share with its interval, the best game first.
pub fn draw(file: &str, scores: &[(&str, Score)]) -> Result<(), Box<dyn Error>> {
    let mut scores: Vec<_> = scores.iter().collect();
    scores.sort_by(|a, b| a.1.share().total_cmp(&b.1.share()));
    let rows = scores.len() as f64;
    let page = SVGBackend::new(file, (640, 70 + ROW_PIXELS * scores.len() as u32)).into_drawing_area();
    let font = ("sans-serif", 17).into_font().color(&INK);
    let mut chart = ChartBuilder::on(&page)
        .margin(8)
        .margin_right(24)
        .x_label_area_size(48)
        .y_label_area_size(150)
        .build_cartesian_2d(0.0..100.0, 0.0..rows)?;
    chart
        .configure_mesh()
        .disable_mesh()
        .disable_y_axis()
        .axis_style(INK)
        .label_style(font.clone())
        .x_label_formatter(&|share| format!("{share:.0}%"))
        .x_desc("Score at equal time, with its 95% interval. 50% is level.")
        .draw()?;
    for (row, (name, score)) in (0..).map(f64::from).zip(scores) {
        let (share, (low, high), middle) = (100.0 * score.share(), score.interval(), row + 0.5);
        chart.draw_series([Rectangle::new([(0.0, row + 0.15), (share, row + 0.85)], BAR.filled())])?;
        let interval = [(100.0 * low, middle), (100.0 * high, middle)];
        chart.draw_series([PathElement::new(interval, INK.stroke_width(3))])?;
        let (x, y) = chart.backend_coord(&(0.0, middle));
        let label = font.pos(Pos::new(HPos::Right, VPos::Center));
        page.draw_text(&format!("{name} {share:.0}%"), &label, (x - 8, y))?;
    }
    chart.draw_series([PathElement::new([(50.0, 0.0), (50.0, rows)], INK)])?;
    Ok(page.present()?)
}
