//! Draws the whole screen afresh: the grid here, and the words around it in [`panel`].

use super::game::Game;
use super::interface::{Interface, Mode};
use super::{canvas::Canvas, palette, panel, picture::Picture};
use crate::classic::grid;
use crate::deal::reasoner::{Beams, Candidates};
use crate::front::{Screen, Style};
use crate::puzzle::words::mark;
use crate::rules::{Board, Cell, Port};
use grid_core::Direction::{Down, Left, Right, Up};

/// A label for each of up to 16 lasers. I, L and O would pass for numbers or for a port's name.
const LABELS: &str = "ABCDEFGHJKMNPQRS";
const RETURNS: char = '@';
const COMES_OUT_RIGHT: char = '√';

pub(crate) fn draw(interface: &Interface) -> Screen {
    canvas(interface).screen
}

/// The screen together with its buttons.
pub(super) fn canvas(interface: &Interface) -> Canvas {
    let mut canvas = Canvas::blank(interface.language);
    match &interface.mode {
        Mode::Reading(page) => panel::draw_rules(&mut canvas, *page),
        Mode::Choosing(menu) => menu.draw(&mut canvas, interface.notices.first().copied()),
        Mode::Learning(lesson) => lesson.draw(&mut canvas),
        Mode::Playing | Mode::Confirming(_) => {
            let (game, picture) = (&interface.game, picture(interface));
            let cursor = (!game.has_ended()).then_some(interface.cursor);
            draw_board(&mut canvas.screen, game, &picture, cursor);
            panel::draw(&mut canvas, interface, &shown_mirrors(game, &picture));
        }
    }
    canvas
}

/// Draws the grid and the ports of `game`, with `picture` on them.
pub(super) fn draw_board(
    screen: &mut Screen,
    game: &Game,
    picture: &Picture,
    cursor: Option<Cell>,
) {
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
    draw_laser(screen, game, picture);
    if let Some(cell) = cursor {
        draw_cursor(screen, cell);
    }
}

/// The open hint's picture or the player's notes, with what the player has asked to see on top.
fn picture(interface: &Interface) -> Picture {
    let game = &interface.game;
    let mut picture = match &interface.hint {
        Some(hint) => hint.page().picture.clone(),
        None => Picture::of(game.notes()),
    };
    // The numbers would bury the path that a hint is about.
    if interface.shows_groups && !game.has_ended() && picture.laser.is_none() {
        picture.groups = Some(picture.notes);
    }
    if let Some(laser) = interface.chosen {
        let mirrors = shown_mirrors(game, &picture);
        (picture.laser, picture.path) = (Some(laser), mirrors.path(laser).collect());
    }
    picture
}

/// The mirrors that lasers are traced through: the marks, or the hidden ones after giving up.
fn shown_mirrors(game: &Game, picture: &Picture) -> Board {
    if game.gave_up {
        game.board
    } else {
        picture.notes.board()
    }
}

/// Labels both ends of each laser, and ticks those that come out right through `mirrors`.
fn draw_results(screen: &mut Screen, game: &Game, mirrors: &Board) {
    let results = &game.clues.results;
    let goes_across = |laser| results.exit(laser) == Board::EMPTY.fire(laser);
    let mut lasers: Vec<Port> = results.lasers().collect();
    lasers.sort_by_key(|&laser| goes_across(laser));
    let mut labels = LABELS.chars();
    for laser in lasers {
        let letter = if results.returns(laser) { None } else { labels.next() };
        let label = match letter {
            Some(letter) if goes_across(laser) => letter.to_ascii_lowercase(),
            Some(letter) => letter,
            None => RETURNS,
        };
        let (tick, style) = match mirrors.fire(laser) == results.exit(laser) {
            true if goes_across(laser) => (COMES_OUT_RIGHT, palette::DIM),
            true => (COMES_OUT_RIGHT, palette::RIGHT),
            false => (' ', palette::STRONG),
        };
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

fn draw_laser(screen: &mut Screen, game: &Game, picture: &Picture) {
    let Some(laser) = picture.laser else { return };
    for port in [laser, game.clues.results.exit(laser)] {
        screen.write_styled(grid::name(port), &port.to_string(), palette::FOCUS);
    }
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
