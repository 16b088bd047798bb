//! Draws the whole screen afresh from the state of the game.

use super::game::{Game, Phase};
use super::layout::{self, MenuBox, BOX_SIZE, MENU};
use super::words;
use espejos_core::rules::{Cell, Mirror, Passage, Port};
use espejos_core::screen::{grid, palette, Screen, Style, SIZE};
use grid_core::{Direction, Size};

pub(super) fn draw(game: &Game) -> Screen {
    let mut screen = Screen::blank(SIZE);
    grid::draw(&mut screen, Style::PLAIN);
    screen.write(layout::AXES, "F,C");
    MENU.iter().for_each(|menu| draw_menu_box(&mut screen, menu));
    for &laser in &game.fired {
        screen.write(grid::result(game.board.fire(laser)), &laser.number().to_string());
    }
    for cell in game.marks.iter() {
        screen.glyphs.set(grid::centre(cell), ('*', palette::MARK));
    }
    if game.verdict().is_some() {
        game.last_fired.into_iter().for_each(|laser| draw_path(&mut screen, game, laser));
        draw_mirrors(&mut screen, game);
    }
    draw_dialogue(&mut screen, game);
    screen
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
        screen.glyphs.set(
            grid::centre(cell),
            (character, if shows_hit { palette::MARK } else { palette::MIRROR }),
        );
    }
}

/// Draws the ray's arrows, and dots between them.
fn draw_path(screen: &mut Screen, game: &Game, laser: Port) {
    let path: Vec<Passage> = game.board.path(laser).collect();
    grid::draw_arrows(screen, &path);
    for Passage { cell, heading_in, heading_out } in path {
        for side in [heading_in.opposite(), heading_out].into_iter().filter(|s| s.is_horizontal()) {
            screen.glyphs.set(grid::centre(cell).moved(side, 1), ('·', palette::RAY));
        }
        if !game.marks.contains(cell) {
            screen.glyphs.set(grid::centre(cell), ('·', palette::RAY));
        }
    }
}

/// Draws the last two rows, which also leaves the cursor in its place.
fn draw_dialogue(screen: &mut Screen, game: &Game) {
    screen.write(layout::NOTE, &words::note(game));
    screen.write(layout::MESSAGE, words::message(game));
    if game.unconfirmed.is_some() {
        for (is_yes, start) in layout::ANSWERS {
            screen.write_styled(start, words::answer(is_yes), palette::MARK);
        }
    }
    if matches!(game.phase, Phase::Reviewing(_)) {
        let prompt = words::REVIEW_PROMPT;
        screen.write(layout::INPUT.moved(Direction::Left, prompt.len() as u16), prompt);
    }
    screen.cursor_visible = game.phase != Phase::Asking;
    if screen.cursor_visible {
        screen.write(layout::INPUT, &game.line);
    }
}
