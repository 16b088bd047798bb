//! Draws the whole screen afresh.

use crate::board_view::{draw_board, shown_mirrors};
use crate::canvas::{Canvas, BACK, BACK_TO_GAME, BAR, NEXT_PAGE};
use crate::interface::{Interface, Mode};
use crate::{panel, picture::Picture, words};
use espejos_core::screen::{Input, Screen, SIZE};
use grid_core::Direction::Right;

/// The screen. In `ascii` the grid has no upright lines, which would pass for the mirror `|`.
pub fn draw(interface: &Interface, ascii: bool) -> Screen {
    let mut screen = canvas(interface).screen;
    if ascii {
        screen.glyphs = screen.glyphs.map(|&(character, style)| match character {
            '│' => (' ', style),
            _ => (character, style),
        });
    }
    screen
}

/// The key that `input` stands for if it is a click on a button, and otherwise `input` itself.
pub fn resolve_click(interface: &Interface, input: Input) -> Input {
    match input {
        Input::LeftClick(at) => canvas(interface).key_at(at).unwrap_or(input),
        _ => input,
    }
}

/// The screen together with its buttons.
fn canvas(interface: &Interface) -> Canvas {
    let mut canvas = Canvas::blank(interface.language);
    match &interface.mode {
        Mode::Reading(page) => draw_rules(&mut canvas, *page),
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
        picture.ports = vec![laser, game.clues.results.exit(laser), mirrors.fire(laser)];
    }
    picture
}

fn draw_rules(canvas: &mut Canvas, page: usize) {
    let pages = words::rules(canvas.language);
    canvas.write_page(pages[page]);
    canvas.draw_bar(&[BACK, NEXT_PAGE, BACK_TO_GAME]);
    let number = format!("{}/{}", page + 1, pages.len());
    canvas.screen.write(BAR.moved(Right, SIZE.width - number.len() as u16), &number);
}
