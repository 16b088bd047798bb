//! The list of keys on the panel. A click on one presses it.

use crate::{canvas::Canvas, palette};
use espejos_core::screen::Input;
use grid_core::Direction::{Down, Right};
use grid_core::Position;

/// A row of the list: the key, and what it does, in English and in Spanish.
type Row = (&'static str, &'static str, Click);

/// What a click on a row stands for.
#[derive(Clone, Copy)]
enum Click {
    Nothing,
    Key(Input),
    /// Each of [`SYMBOLS`] on the row stands for the key at its place here.
    Symbols(&'static [u8; 5]),
}

const SYMBOLS: [char; 5] = ['·', '/', '\\', '|', '-'];

const fn key(character: u8) -> Click {
    Click::Key(Input::Character(character))
}

/// The columns that a key's name takes in [`ROWS`].
const NAME_WIDTH: usize = 9;

const ROWS: [Row; 11] = [
    ("arrows   move; at the edge,", "flechas  mover; en el borde,", Click::Nothing),
    ("         show that laser", "         ver ese láser", Click::Nothing),
    (r"/ \ | -  place a mirror", r"/ \ | -  poner un espejo", Click::Symbols(br"./\|-")),
    ("Space    next mirror", "Espacio  siguiente espejo", key(b' ')),
    (".        note as empty", ".        anotar como vacía", key(b'.')),
    ("Del      clear", "Supr     borrar", Click::Key(Input::Delete)),
    (r"1 to 5   strike · / \ | -", r"1 a 5    tachar · / \ | -", Click::Symbols(b"12345")),
    ("Tab      show a wrong laser", "Tab      ver láser erróneo", Click::Key(Input::Tab)),
    ("v        show the groups", "v        ver los grupos", key(b'v')),
    ("t        clock on or off", "t        ver u ocultar reloj", key(b't')),
    ("?        hint", "?        pista", key(b'?')),
];

/// The commands below those rows, two to a row.
const PAIRS: [[Row; 2]; 4] = [
    [("u undo", "u deshacer", key(b'u')), ("r redo", "r rehacer", key(b'r'))],
    [("b restart", "b reiniciar", key(b'b')), ("g give up", "g rendirse", key(b'g'))],
    [("h rules", "h reglas", key(b'h')), ("l lesson", "l lección", key(b'l'))],
    [("q quit", "q salir", key(b'q')), ("n new game", "n partida nueva", key(b'n'))],
];
const SECOND_COLUMN: u16 = 13;

/// Draws the list from `corner` down. Once the game `is_over`, only its last row is left.
pub fn draw(canvas: &mut Canvas, corner: Position, is_over: bool) {
    for (y, row) in (0..).zip(ROWS).filter(|_| !is_over) {
        draw_row(canvas, corner.moved(Down, y), row, NAME_WIDTH);
    }
    let hidden = if is_over { PAIRS.len() - 1 } else { 0 };
    for (y, [left, right]) in (ROWS.len() as u16 + 1..).zip(PAIRS).skip(hidden) {
        draw_row(canvas, corner.moved(Down, y), left, 1);
        draw_row(canvas, corner.moved(Down, y).moved(Right, SECOND_COLUMN), right, 1);
    }
}

fn draw_row(
    canvas: &mut Canvas,
    start: Position,
    (english, spanish, click): Row,
    name_width: usize,
) {
    let text = canvas.language.pick(english, spanish);
    canvas.screen.write(start, text);
    canvas.screen.write_styled(start, &text[..name_width], palette::STRONG);
    match click {
        Click::Nothing => {}
        Click::Key(key) => canvas.add_button(start, text.chars().count() as u16, key),
        Click::Symbols(keys) => {
            for (column, character) in (0..).zip(text.chars()) {
                if let Some(index) = SYMBOLS.iter().position(|&symbol| symbol == character) {
                    canvas.add_button(start.moved(Right, column), 1, Input::Character(keys[index]));
                }
            }
        }
    }
}
