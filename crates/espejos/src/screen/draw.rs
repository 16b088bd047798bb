//! Draws the whole screen afresh from the state of the game.

use super::layout::{self, MenuBox, BOX_SIZE, MENU};
use super::{words, Screen, Style, SIZE};
use crate::game::{Game, Phase};
use crate::{Cell, Mirror, Port};
use grid_core::{Direction, Position, Size};

pub(crate) fn draw(game: &Game) -> Screen {
    let mut screen = Screen::blank(SIZE);
    draw_grid(&mut screen);
    draw_labels(&mut screen);
    MENU.iter().for_each(|menu| draw_menu_box(&mut screen, menu));
    for &laser in &game.fired {
        screen.write(layout::result(game.board.fire(laser)), &laser.number().to_string());
    }
    for cell in game.marks.iter() {
        screen.put(layout::centre(cell), ('*', Style::Mark));
    }
    if game.verdict().is_some() {
        game.last_fired.into_iter().for_each(|laser| draw_path(&mut screen, game, laser));
        draw_mirrors(&mut screen, game);
    }
    draw_dialogue(&mut screen, game);
    screen
}

fn draw_grid(screen: &mut Screen) {
    for at in SIZE.positions() {
        let horizontal = (3..=19).contains(&at.y) && at.y % 2 == 1 && (6..=46).contains(&at.x);
        let vertical = (10..=42).contains(&at.x) && at.x % 4 == 2 && (2..=20).contains(&at.y);
        match (horizontal, vertical) {
            (true, true) => screen.write(at, "┼"),
            (true, false) => screen.write(at, "─"),
            (false, true) => screen.write(at, "│"),
            (false, false) => {}
        }
    }
}

fn draw_labels(screen: &mut Screen) {
    screen.write(Position::new(0, 0), "F,C");
    for (number, cell) in (1..=8).filter_map(|n| Some((n.to_string(), Cell::new(n, n)?))) {
        let Position { x, y } = layout::centre(cell);
        screen.write(Position::new(x, 0), &number);
        screen.write(Position::new(0, y), &number);
    }
    for port in Port::all() {
        screen.write(layout::name(port), &port.to_string());
    }
}

fn draw_menu_box(screen: &mut Screen, menu: &MenuBox) {
    let Size { width, height } = BOX_SIZE;
    let inside = usize::from(width - 2);
    let row = |y| menu.corner.moved(Direction::Down, y);
    screen.write(row(0), &format!("┌{}┐", "─".repeat(inside)));
    (1..height - 1).for_each(|y| screen.write(row(y), &format!("│{}│", " ".repeat(inside))));
    screen.write(row(height - 1), &format!("└{}┘", "─".repeat(inside)));
    // The underscore points out the letter to type.
    screen.write(row(2).moved(Direction::Right, 1 + menu.indent), menu.label);
    screen.write(row(3).moved(Direction::Right, 1 + menu.indent), "_");
}

fn draw_mirrors(screen: &mut Screen, game: &Game) {
    for (cell, mirror) in Cell::all().filter_map(|cell| Some((cell, game.board.get(cell)?))) {
        let character = match mirror {
            Mirror::Vertical => '│',
            Mirror::Horizontal => '─',
            Mirror::Slash | Mirror::Backslash => mirror.symbol(),
        };
        let shows_hit = game.options.assist && game.marks.contains(cell);
        screen.put(
            layout::centre(cell),
            (character, if shows_hit { Style::Mark } else { Style::Mirror }),
        );
    }
}

/// Draws an arrow wherever the ray crosses the grid, and dots between. Lines would pass for mirrors.
fn draw_path(screen: &mut Screen, game: &Game, laser: Port) {
    let comes_back = game.board.fire(laser) == laser;
    let arrow = |heading: Direction| match heading {
        _ if comes_back && heading.is_horizontal() => '↔',
        _ if comes_back => '↕',
        Direction::Right => '→',
        Direction::Up => '↑',
        Direction::Left => '←',
        Direction::Down => '↓',
    };
    for passage in game.board.path(laser) {
        let (cell, centre) = (passage.cell, layout::centre(passage.cell));
        let (enters, leaves) = (passage.heading_in, passage.heading_out);
        for (side, heading) in [(enters.opposite(), enters), (leaves, leaves)] {
            screen.put(centre.moved(side, 1), ('·', Style::Ray));
            screen.put(layout::edge(cell, side), (arrow(heading), Style::Ray));
        }
        if !game.marks.contains(cell) {
            screen.put(centre, ('·', Style::Ray));
        }
    }
}

/// Draws the last two rows, which also leaves the cursor in its place.
fn draw_dialogue(screen: &mut Screen, game: &Game) {
    screen.write(layout::NOTE, &words::note(game));
    screen.write(layout::MESSAGE, words::message(game));
    if matches!(game.phase, Phase::Reviewing(_)) {
        let prompt = words::REVIEW_PROMPT;
        screen.write(layout::INPUT.moved(Direction::Left, prompt.len() as u16), prompt);
    }
    screen.cursor_visible = game.phase != Phase::Asking;
    if screen.cursor_visible {
        screen.write(layout::INPUT, &game.line);
    }
}
