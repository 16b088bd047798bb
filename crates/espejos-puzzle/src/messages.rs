//! What the two rows below the grid say.

use crate::interface::{Interface, Mode, Request};
use crate::narration::{Narrator, Rule};
use crate::words::{self, counted};
use crate::{game::Game, hint::Hint, palette};
use espejos_core::reasoner::{Beams, Level};
use espejos_core::rules::{Board, Cell};
use espejos_core::screen::{to_ascii, Style, SIZE};
use espejos_core::Language;

/// All that there is to say about a grid that shows `mirrors`, the most pressing first.
pub fn messages(interface: &Interface, mirrors: &Board) -> Vec<(String, Style)> {
    let (game, language) = (&interface.game, interface.language);
    if let Mode::Confirming(request) = interface.mode {
        return vec![(question(request, language).into(), palette::FOCUS)];
    }
    let mut messages = Vec::new();
    let mut say = |text: &str, style| messages.push((text.to_owned(), style));
    if let Some(cause) = &interface.save_failure {
        say(&not_saved(cause, language), palette::FOCUS);
    }
    if game.gave_up {
        say(&gave_up(game, language), palette::STRONG);
    } else if game.is_solved() {
        say(&words::solved(game.time.as_secs(), game.hints, language), palette::RIGHT);
    } else {
        interface.notices.iter().for_each(|notice| say(notice, Style::PLAIN));
    }
    if let Some(laser) = interface.chosen {
        let narrator = Narrator::on_board(game.clues, language);
        say(&narrator.outcome(laser, mirrors.fire(laser)), palette::RAY);
    }
    if game.has_ended() {
        let keys = language.pick(
            "Press n for a new game, or q to quit.",
            "Pulsa n para jugar otra partida, o q para salir.",
        );
        say(keys, Style::PLAIN);
    } else if let Some(hint) = &interface.hint {
        footnote(hint, interface).into_iter().for_each(|text| say(text, Style::PLAIN));
    } else {
        near_miss(game, mirrors, language).iter().for_each(|text| say(text, palette::STRONG));
        if interface.shows_groups {
            say(&needs(game, language), Style::PLAIN);
        }
        if interface.offers_lesson {
            let offer = language.pick(
                "New here? Press l for a lesson: five small boards, and no manual.",
                "¿Es tu primera vez? Pulsa l para aprender con cinco tableros pequeños.",
            );
            say(offer, palette::RAY);
        }
    }
    messages
}

fn question(request: Request, language: Language) -> &'static str {
    match request {
        Request::NewGame(_) => language.pick(
            "Drop this game and start a new one? (y/n)",
            "¿Dejar esta partida y empezar otra? (s/n)",
        ),
        Request::GiveUp => language
            .pick("Give up and see the mirrors? (y/n)", "¿Rendirte y ver los espejos? (s/n)"),
        Request::Quit => language.pick(
            "Quit? This game is not saved. The option --save keeps games. (y/n)",
            "¿Salir? La partida no está guardada. La opción --save las guarda. (s/n)",
        ),
    }
}

/// This may stay for the whole game, so it gets one row. A path in it may have wide letters.
fn not_saved(cause: &str, language: Language) -> String {
    let start =
        language.pick("The game could not be saved: ", "No se ha podido guardar la partida: ");
    start.chars().chain(cause.chars().map(to_ascii)).take(SIZE.width.into()).collect()
}

fn gave_up(game: &Game, language: Language) -> String {
    let is_found = |&cell: &Cell| game.notes().get(cell).mirror() == game.board.get(cell);
    let (found, count) = (game.board.cells().iter().filter(is_found).count(), game.clues.mirrors);
    language.pick(
        format!("These are the mirrors. You had found {found} of {count}. An x is a wrong mark."),
        format!("Estos son los espejos. Tenías {found} de {count}. Una x es una marca equivocada."),
    )
}

fn footnote(hint: &Hint, interface: &Interface) -> Option<&'static str> {
    // The menu says that only hard boards take suppositions, so this one needs a reason.
    let is_shortcut = hint.rule == Some(Rule::Suppose) && interface.level == Some(Level::Normal);
    let reason = interface.language.pick(
        "A normal board needs no supposition, but this one is the quickest step to check.",
        "En el nivel normal no hace falta suponer, pero aquí es lo más fácil de seguir.",
    );
    (is_shortcut && hint.current == 0).then_some(reason).or(hint.footnote(interface.language))
}

/// What is still wrong, if either the lasers or the number of `mirrors` are right.
fn near_miss(game: &Game, mirrors: &Board, language: Language) -> Option<String> {
    let count = words::mirrors(game.clues.mirrors, language);
    match game.wrong_lasers(mirrors).len() {
        0 => Some(language.pick(
            format!("Every laser comes out right, but the board has exactly {count}."),
            format!("Todos los láseres salen bien, pero el tablero tiene exactamente {count}."),
        )),
        wrong if mirrors.cells().count() == game.clues.mirrors => {
            let lasers = language.pick(
                counted(wrong, "laser comes", "lasers come"),
                counted(wrong, "láser sale", "láseres salen"),
            );
            Some(language.pick(
                format!("Every mirror is placed, but {lasers} out wrong. Tab shows where."),
                format!("Has puesto todos los espejos, pero {lasers} mal. Tab muestra dónde."),
            ))
        }
        _ => None,
    }
}

/// How many mirrors the groups need.
fn needs(game: &Game, language: Language) -> String {
    let needs = Beams::new(&game.clues.results, &game.notes()).needs();
    let diagonals = words::diagonals(needs.diagonals, language);
    let straights = words::straight_mirrors(needs.straights, language);
    let (placed, total, count) = (needs.placed, needs.total(), game.clues.mirrors);
    let placed = language.pick(format!("{placed} placed"), counted(placed, "puesto", "puestos"));
    language.pick(
        format!("Needed: {diagonals} and {straights}. With {placed}, that is {total} of {count}."),
        format!("Por poner: {diagonals} y {straights}. Con {placed}, van {total} de {count}."),
    )
}
