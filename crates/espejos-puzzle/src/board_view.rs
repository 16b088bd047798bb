//! Draws the board: the grid, the letters at its ports, and a [`Picture`] on its cells.

use crate::letters::{goes_across, letter};
use crate::{game::Game, palette, picture::Picture, words::mark};
use espejos_core::reasoner::{Beams, Candidates};
use espejos_core::rules::{Board, Cell, Port};
use espejos_core::screen::{grid, Screen, Style};
use grid_core::Direction::{Down, Left, Right, Up};

const COMES_OUT_RIGHT: char = '√';

/// Draws the grid and the ports of `game`, with `picture` on them.
pub fn draw_board(screen: &mut Screen, game: &Game, picture: &Picture, cursor: Option<Cell>) {
    grid::draw(screen, palette::DIM);
    draw_results(screen, game, &shown_mirrors(game, picture));
    if let Some(notes) = &picture.groups {
        draw_groups(screen, &Beams::new(&game.clues.results, notes));
    }
    let blanks = picture.notes.cells_where(|left| left == Candidates::ALL).count();
    // Among many notes, a blank cell would look emptier than those that are known to be empty.
    let untouched = if blanks < Cell::COUNT / 2 { " ? " } else { "   " };
    for cell in Cell::all() {
        let left = picture.notes.get(cell);
        let (text, style) = if picture.tried.contains(cell) {
            (format!("({})", listed(left)), palette::RAY)
        } else {
            cell_text(game, cell, left, untouched)
        };
        let style = if picture.cells.contains(cell) { palette::FOCUS } else { style };
        screen.write_styled(grid::start(cell), &text, style);
    }
    for &port in &picture.ports {
        screen.write_styled(grid::name(port), &port.to_string(), palette::FOCUS);
        screen.glyphs.set(grid::result(port), (letter(&game.clues.results, port), palette::FOCUS));
    }
    draw_laser(screen, picture);
    if let Some(cell) = cursor {
        draw_cursor(screen, cell);
    }
}

/// The mirrors that lasers are traced through: the marks, or the hidden ones after giving up.
pub fn shown_mirrors(game: &Game, picture: &Picture) -> Board {
    if game.gave_up {
        game.board
    } else {
        picture.notes.board()
    }
}

/// Labels both ends of each laser, and ticks those that come out right through `mirrors`.
fn draw_results(screen: &mut Screen, game: &Game, mirrors: &Board) {
    let results = &game.clues.results;
    for laser in results.lasers() {
        let (tick, style) = match mirrors.fire(laser) == results.exit(laser) {
            true if goes_across(results, laser) => (COMES_OUT_RIGHT, palette::DIM),
            true => (COMES_OUT_RIGHT, palette::RIGHT),
            false => (' ', palette::STRONG),
        };
        let label = letter(results, laser);
        for port in [laser, results.exit(laser)] {
            screen.write_styled(grid::result(port), &format!("{label}{tick}"), style);
        }
    }
}

/// Writes each group's number wherever one of its beams crosses a grid line.
fn draw_groups(screen: &mut Screen, beams: &Beams) {
    for (number, group) in (1..).zip(beams.needs().groups) {
        // There are at most 16 groups, so those above 9 get a letter.
        let digit = char::from_digit(number, 17).unwrap_or('?');
        let lowest = beams.group_at(group.lasers[0]);
        for port in Port::all().filter(|&port| beams.group_at(port) == lowest) {
            for passage in beams.diagonals.path(port) {
                let at = grid::edge(passage.cell, passage.heading_out);
                screen.glyphs.set(at, (digit, palette::group(number as usize)));
            }
        }
    }
}

fn listed(candidates: Candidates) -> String {
    candidates.to_string().replace('.', "·")
}

/// The three columns of a cell, which are `untouched` if it has all its candidates.
fn cell_text(game: &Game, cell: Cell, left: Candidates, untouched: &str) -> (String, Style) {
    match (left.mirror(), game.board.get(cell)) {
        (placed, Some(hidden)) if game.gave_up => {
            (mark(hidden), if placed == Some(hidden) { palette::PLACED } else { palette::MIRROR })
        }
        (Some(_), None) if game.gave_up => (" x ".into(), palette::STRONG),
        (Some(placed), _) => (mark(placed), palette::PLACED),
        _ if game.has_ended() => ("   ".into(), Style::PLAIN),
        _ if left == Candidates::ALL => (untouched.into(), Style::PLAIN),
        _ if left == Candidates::EMPTY => (" · ".into(), palette::DIM),
        _ if left == Candidates::MIRRORS => (" * ".into(), palette::MIRROR),
        _ => {
            let text = match left.count() {
                4 => format!(" ≠{}", listed(Candidates::ALL - left)),
                _ => format!("{:>3}", listed(left)),
            };
            // Most cells that are left with only a straight mirror turn out to be empty.
            let style = match (left.contains(None), left.overlaps(Candidates::DIAGONALS)) {
                (false, _) => palette::MIRROR,
                (true, true) => palette::STRONG,
                (true, false) => palette::DIM,
            };
            (text, style)
        }
    }
}

fn draw_laser(screen: &mut Screen, picture: &Picture) {
    let Some(laser) = picture.laser else { return };
    // A path that has a choice on its first cell is empty, and then this arrow is all there is.
    let (first, inwards) = laser.entry();
    let entry = grid::edge(first, inwards.opposite());
    screen.glyphs.set(entry, (grid::arrow(inwards, false), palette::RAY));
    grid::draw_arrows(screen, &picture.path);
}

/// Frames the cursor's cell by its corners, which nothing else draws on.
fn draw_cursor(screen: &mut Screen, cell: Cell) {
    for (corner, side, end) in
        [('╔', Left, Up), ('╗', Right, Up), ('╚', Left, Down), ('╝', Right, Down)]
    {
        screen.glyphs.set(grid::edge(cell, side).moved(end, 1), (corner, palette::RAY));
    }
}
