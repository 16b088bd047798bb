//! One board, with the numbers of its rows and columns.

use super::{centre, extent, placed, signs, text, CELL, INK};
use crate::board::{Board, Cell};
use grid_core::Size;

/// The drawing of `board`, from its top left corner.
pub(super) fn draw(board: &Board) -> String {
    let mut drawing = grid(board.size());
    for (at, cell) in board.cells().filter(|&(_, cell)| cell != Cell::Empty) {
        drawing += &placed(centre(at), 1, &signs::cell(cell));
    }
    drawing
}

/// The lines between the cells, the frame, and the numbers of the columns and the rows.
fn grid(size: Size) -> String {
    let (width, height) = (extent(size.width), extent(size.height));
    let (mut lines, mut numbers) = (String::new(), String::new());
    for x in 0..size.width {
        lines += &format!("M{} 0v{height}", extent(x));
        numbers += &text(x, ((extent(x) + CELL / 2).into(), -9), 18, "");
    }
    for y in 0..size.height {
        lines += &format!("M0 {}h{width}", extent(y));
        numbers += &text(y, (-16, (extent(y) + CELL / 2 + 6).into()), 18, "");
    }
    format!(
        r##"<path d="{lines}" fill="none" stroke="#b9b9c0"/>
<rect width="{width}" height="{height}" fill="none" stroke="{INK}" stroke-width="2"/>
{numbers}
"##
    )
}
