//! A report as a page that needs no other file, and runs no script.

use html_escape::encode_text as escape;

use super::{Block, Report};
use crate::workbench::console::Kind;
use crate::workbench::prelude::*;

const START: &str = "<!doctype html>\n<html lang=\"en\" class=\"threeply-report\">";
pub const KIND: Kind = Kind { name: "a report", is: |head| head.starts_with(START.as_bytes()) };

pub fn page(report: &Report) -> String {
    let (title, style) = (escape(&report.title), include_str!("style.css"));
    let blocks: Vec<_> = report.blocks.iter().map(block).collect();
    format!(
        r#"{START}
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<style>
{style}</style>
<main>
<h1>{title}</h1>
{}
<footer>Each range is a 95% confidence interval. Made by threeply {}.</footer>
</main>
</html>
"#,
        blocks.join("\n"),
        env!("CARGO_PKG_VERSION"),
    )
}

fn block(block: &Block) -> String {
    match block {
        Block::Heading(text) => format!("<h2>{}</h2>", escape(text)),
        Block::Text(text) => format!("<p>{}</p>", escape(text)),
        Block::Note(text) => format!("<p class=\"note\">{}</p>", escape(text)),
        Block::Table(rows) => table(rows),
        Block::Details(summary, rows) => {
            format!("<details><summary>{}</summary>{}</details>", escape(summary), table(rows))
        }
        Block::Chart(chart) => {
            let (caption, svg) = (escape(&chart.title), chart.svg());
            format!("<figure class=\"chart\"><figcaption>{caption}</figcaption>{svg}</figure>")
        }
        Block::Pictures(pictures) => {
            let figure = |(caption, picture): &(String, String)| {
                let (caption, picture) = (escape(caption), escape(picture));
                format!(
                    "<figure><figcaption>{caption}</figcaption><pre tabindex=\"0\">\n{picture}</pre></figure>"
                )
            };
            format!(
                "<div class=\"pictures\">{}</div>",
                pictures.iter().map(figure).collect::<String>()
            )
        }
    }
}

fn table(rows: &[Vec<String>]) -> String {
    let cell = |row: usize, column: usize, text: &str| match (row, column, text.split_once(" (")) {
        (0, ..) => format!("<th scope=\"col\">{}</th>", escape(text)),
        (_, 0, _) => format!("<th scope=\"row\">{}</th>", escape(text)),
        // A narrow screen puts the interval under its figure.
        (.., Some((value, range))) => {
            format!("<td>{} <small>({}</small></td>", escape(value), escape(range))
        }
        _ => format!("<td>{}</td>", escape(text)),
    };
    let row = |(row, cells): (usize, &Vec<String>)| {
        let cells = cells.iter().enumerate().map(|(column, text)| cell(row, column, text));
        format!("<tr>{}</tr>\n", cells.collect::<String>())
    };
    let rows: String = rows.iter().enumerate().map(row).collect();
    format!("<div class=\"table\" tabindex=\"0\"><table>\n{rows}</table></div>")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::workbench::report::chart::{Chart, Scale};

    #[test]
    fn a_games_text_stays_text_in_every_block() {
        let text = || String::from("<x> (<x>&lt;");
        let mut report = Report::new(text());
        let chart = Chart::intervals(
            &text(),
            Scale::Share(0.0..1.0),
            vec![text()],
            vec![(text(), vec![None])],
        );
        let rows = vec![vec![text(); 2]; 2];
        report.blocks = vec![
            Block::Heading(text()),
            Block::Text(text()),
            Block::Note(text()),
            Block::Table(rows.clone()),
            Block::Details(text(), rows),
            Block::Chart(chart),
            Block::Pictures(vec![(text(), text())]),
        ];
        let page = page(&report);
        assert_eq!(
            (page.matches("<x").count(), page.matches("&lt;x&gt;&amp;lt;").count()),
            (0, 19)
        );
    }
}
