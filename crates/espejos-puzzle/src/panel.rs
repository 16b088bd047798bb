//! What stands around the grid: the panel beside it, and the two rows below it.

use crate::canvas::{Canvas, MESSAGE};
use crate::interface::{Interface, Mode};
use crate::{keys, messages::messages, palette, words};
use espejos_core::deal::Recipe;
use espejos_core::rules::Board;
use espejos_core::screen::{Input, Style, SIZE};
use grid_core::Direction::{Down, Left};
use grid_core::Position;

const FACTS: Position = Position::new(52, 0);
/// Where the keys are, or the open hint, or the records.
const BODY: Position = Position::new(52, 5);
const WIDTH: u16 = SIZE.width - BODY.x;

/// Draws the words about a grid that shows `mirrors`.
pub fn draw(canvas: &mut Canvas, interface: &Interface, mirrors: &Board) {
    draw_facts(canvas, interface, mirrors);
    let messages = messages(interface, mirrors);
    let lines = messages.iter().flat_map(|(text, style)| {
        textwrap::wrap(text, usize::from(SIZE.width)).into_iter().map(move |line| (line, *style))
    });
    let is_asking = matches!(interface.mode, Mode::Confirming(_));
    let has_bar = is_asking || interface.hint.is_some();
    for (row, (line, style)) in (0..if has_bar { 1 } else { 2 }).zip(lines) {
        canvas.screen.write_styled(MESSAGE.moved(Down, row), &line, style);
    }
    match &interface.hint {
        Some(hint) if !is_asking => hint.draw(canvas, BODY),
        _ if interface.records.is_some() || interface.records_warning.is_some() => {
            draw_records(canvas, interface);
            keys::draw(canvas, BODY.moved(Down, 1), true);
        }
        _ => keys::draw(canvas, BODY.moved(Down, 1), false),
    }
    if is_asking {
        let yes = Input::Character(words::yes_key(interface.language));
        canvas.draw_bar(&[(yes, "yes", "sí"), (Input::Character(b'n'), "no", "no")]);
    }
}

fn draw_facts(canvas: &mut Canvas, interface: &Interface, mirrors: &Board) {
    let (game, language) = (&interface.game, interface.language);
    let mut level = words::level(interface.level, language);
    if !interface.hides_clock {
        level = format!("{level:<20} {:>7}", words::clock(game.time.as_secs()));
    }
    let name = |recipe: Recipe| {
        let labelled = format!("{}: {recipe}", language.pick("game", "partida"));
        if labelled.len() <= WIDTH.into() {
            labelled
        } else {
            recipe.to_string()
        }
    };
    let daily = |date| format!("{} {date}", language.pick("daily board of", "tablero del día"));
    let lasers = game.clues.results.lasers().count();
    let right = lasers - game.wrong_lasers(mirrors).len();
    let facts = [
        Some(level),
        game.recipe.map(name),
        game.recipe.and_then(Recipe::day).map(daily),
        Some(words::mirrors_left(mirrors.cells().count(), game.clues.mirrors, language)),
        Some(language.pick(
            format!("lasers right: {right} of {lasers}"),
            format!("láseres correctos: {right} de {lasers}"),
        )),
    ];
    for (row, fact) in (0..).zip(facts.into_iter().flatten()) {
        // The longest lines are wider than the panel, and the grid leaves them room.
        let excess = (fact.chars().count() as u16).saturating_sub(WIDTH);
        canvas.screen.write(FACTS.moved(Down, row).moved(Left, excess), &fact);
    }
}

fn draw_records(canvas: &mut Canvas, interface: &Interface) {
    let mut corner = BODY.moved(Down, 1);
    if let Some(summary) = &interface.records {
        let table = summary.table(canvas.language);
        canvas.screen.write_lines(corner, &table, Style::PLAIN);
        corner = corner.moved(Down, table.len() as u16 + 1);
    }
    if let Some(warning) = interface.records_warning {
        canvas.write_wrapped(corner, warning, palette::FOCUS);
    } else if interface.records.is_some_and(|summary| summary.is_new_best) {
        let praise = canvas.language.pick("That is a new best time!", "¡Es tu mejor tiempo!");
        canvas.write_wrapped(corner, praise, palette::RIGHT);
    }
}
