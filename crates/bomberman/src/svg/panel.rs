//! One board, with its numbers and any fire on it.

use super::blast::Blast;
use super::{centre, extent, placed, signs, text, CELL, INK};
use crate::board::{Board, Cell};
use grid_core::{Direction, Grid, Position, Sides, Size};

/// The drawing of `board`, from its top left corner. Fire passes over the rocks, so that it is seen
/// to cross them, and under the signs that must stay readable.
pub(super) fn draw(board: &Board, blast: Option<&Blast>) -> String {
    let signs_of = |is_wanted: fn(Cell) -> bool| -> String {
        let cells = board.cells().filter(|&(_, cell)| cell != Cell::Empty && is_wanted(cell));
        cells.map(|(at, cell)| placed(centre(at), 1, &signs::cell(cell))).collect()
    };
    let [burnt, arms, order] =
        blast.map(|blast| [burnt(blast), arms(blast), order(blast)]).unwrap_or_default();
    let below = signs_of(|cell| matches!(cell, Cell::Wall | Cell::Rock));
    let above = signs_of(|cell| !matches!(cell, Cell::Wall | Cell::Rock));
    ["\n", &burnt, &grid(board.size()), &below, &arms, &above, &order].concat()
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

/// A tint on the first bomb's cell, and on each that fire entered.
fn burnt(blast: &Blast) -> String {
    let is_burnt = |at: &Position| {
        blast.entered.get(*at) != Some(&Sides::NONE) || blast.bombs.first() == Some(at)
    };
    let square =
        |at: Position| format!("M{} {}h{CELL}v{CELL}h-{CELL}z", extent(at.x), extent(at.y));
    signs::tint(&blast.entered.size().positions().filter(is_burnt).map(square).collect::<String>())
}

/// The arms: a line from cell to cell, and an arrowhead in each arm's last cell.
fn arms(blast: &Blast) -> String {
    let trace = |headings: &Grid<Sides>, shape: fn((u32, u32), Direction) -> String| -> String {
        let cells = headings.size().positions().zip(headings.cells());
        cells.flat_map(|(at, sides)| sides.iter().map(move |way| shape(centre(at), way))).collect()
    };
    signs::fire(&trace(&blast.entered, signs::step), &trace(&blast.ended, signs::arrowhead))
}

/// A number on each bomb that explodes.
fn order(blast: &Blast) -> String {
    let badge = |(n, &bomb): (u32, &Position)| {
        placed((extent(bomb.x), extent(bomb.y)), 1, &signs::badge(n))
    };
    (1..).zip(&blast.bombs).map(badge).collect()
}
