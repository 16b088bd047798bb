//! `--picture`: a board and its blast as an SVG, for a slide or a handout.
//!
//! It uses only shapes and text with their own attributes, which every program draws alike. All of
//! its text is our own words, numbers and cells, so nothing needs escaping.

mod blast;
mod legend;
mod panel;
mod signs;

use crate::blast::DetonateError;
use crate::board::Board;
use grid_core::Position;

/// The side of a cell. This and every other length is in pixels. A sign takes the middle of its
/// cell, which leaves the sides for arrowheads and the corners for numbers.
const CELL: u32 = 80;

/// The room around a board, which holds the numbers of its rows and columns.
const MARGIN: u32 = 32;

/// The height of a board's heading.
const HEADING: u32 = 44;

/// The least width that a board is given: that of the two columns of the legend below it.
const MIN_BOARD_ROOM: u32 = 2 * legend::ENTRY_WIDTH;

/// The attribute for bold text.
const BOLD: &str = r#" font-weight="bold""#;

/// The colour of text and outlines.
const INK: &str = "#1c1c22";

/// A picture of `board`. Given a `first` bomb, it shows the blast, and the board after it.
pub(crate) fn picture(board: &Board, first: Option<Position>) -> Result<String, DetonateError> {
    let Some(first) = first else {
        return Ok(page(board, &[("".into(), panel::draw(board))], &legend::cells(), &[]));
    };
    let mut after = board.clone();
    after.detonate(first)?;
    let panels = [
        (format!("Detonating {first}"), blast::draw(board, first)),
        ("After".into(), panel::draw(&after)),
    ];
    Ok(page(board, &panels, &[legend::cells(), legend::blast()].concat(), &legend::RULES))
}

/// A picture of `board` with the `first` bomb marked and named. The blast is never worked out here,
/// so nothing of the answer can show.
pub(crate) fn question(board: &Board, first: Position) -> Result<String, DetonateError> {
    DetonateError::check(board, first)?;
    let heading = format!("Detonate the bomb at {first}");
    let panel = panel::draw(board) + &placed(centre(first), 1, signs::RING);
    Ok(page(board, &[(heading, panel)], &legend::cells(), &legend::RULES))
}

/// The whole document: `panels` of the size of `board` side by side, each under its heading, and
/// the legend's `entries` and the `rules` below them.
fn page(board: &Board, panels: &[(String, String)], entries: &[String], rules: &[&str]) -> String {
    let (size, count) = (board.size(), panels.len() as u32);
    // A large board is shown at a small scale, so the words and the room around it grow with it.
    let zoom = u32::from(size.width / 10).max(1);
    let has_headings = panels.iter().any(|(heading, _)| !heading.is_empty());
    let (margin, heading_height) = (MARGIN * zoom, if has_headings { HEADING * zoom } else { 0 });
    let (legend, [legend_width, legend_height]) = legend::draw(entries, 2 * panels.len(), rules);
    let column = extent(size.width).max(MIN_BOARD_ROOM * zoom) + 2 * margin;
    let mut body = String::new();
    for (n, (heading, panel)) in (0..).zip(panels) {
        let middle = n * column + column / 2;
        if has_headings {
            body += &placed((middle, 0), zoom, &text(heading, (0, 34), 22, BOLD));
        }
        body += &placed((middle - extent(size.width) / 2, heading_height + margin), 1, panel);
    }
    let (width, legend_top) = (count * column, heading_height + extent(size.height) + 2 * margin);
    body += &placed(((width - legend_width * zoom) / 2, legend_top), zoom, &legend);
    document([width, legend_top + legend_height * zoom], &body)
}

/// An SVG of `body` on a white background.
fn document([width, height]: [u32; 2], body: &str) -> String {
    format!(
        r##"<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" text-anchor="middle" fill="{INK}" stroke-linejoin="round">
<rect width="{width}" height="{height}" fill="#fff"/>
{body}</svg>
"##
    )
}

/// The length of a number of cells.
fn extent(cells: u16) -> u32 {
    u32::from(cells) * CELL
}

/// The centre of the cell at `position`, from the board's top left corner.
fn centre(Position { x, y }: Position) -> (u32, u32) {
    (extent(x) + CELL / 2, extent(y) + CELL / 2)
}

/// `drawing`, made `zoom` times as large, with its origin moved to a point.
fn placed((x, y): (u32, u32), zoom: u32, drawing: &str) -> String {
    let scale = if zoom == 1 { String::new() } else { format!(" scale({zoom})") };
    format!("<g transform=\"translate({x} {y}){scale}\">{drawing}</g>\n")
}

/// `words` centred on a point of their baseline, with any further `attributes`.
fn text(words: impl std::fmt::Display, (x, y): (i64, i64), size: u32, attributes: &str) -> String {
    format!(r#"<text x="{x}" y="{y}" font-size="{size}"{attributes}>{words}</text>"#)
}
