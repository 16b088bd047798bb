//! The words on the screen: the panel beside the grid, the two rows below it, and the rules.

use super::interface::{Interface, Keeping, Mode};
use super::{palette, wrap::wrap};
use crate::deal::reasoner::Beams;
use crate::front::{to_ascii, Screen, Style, SIZE};
use crate::puzzle::words::{Language, Phrase, Request};
use crate::rules::{Board, Cell};
use grid_core::Direction::{Down, Right};
use grid_core::Position;

const FACTS: Position = Position::new(52, 0);
/// Where the keys are, or the open hint.
const BODY: Position = Position::new(52, 5);
/// The columns that the keys take before what they do.
const KEY_WIDTH: usize = 9;
const MESSAGE: Position = Position::new(0, 22);

/// Draws the words about a grid that shows `mirrors`.
pub(super) fn draw(screen: &mut Screen, interface: &Interface, mirrors: &Board) {
    let (game, language) = (&interface.game, interface.language);
    let lasers = game.clues.results.lasers().count();
    let facts = [
        Some(Phrase::Level(interface.level)),
        game.recipe.map(|recipe| Phrase::Seed(recipe.seed)),
        Some(Phrase::MirrorsLeft {
            left: game.clues.mirrors as isize - mirrors.cells().count() as isize,
            mirrors: game.clues.mirrors,
        }),
        Some(Phrase::LasersRight { right: lasers - game.wrong_lasers(mirrors).len(), lasers }),
    ];
    let facts = facts.into_iter().flatten().map(|fact| language.say(fact));
    screen.write_lines(FACTS, facts, Style::PLAIN);

    if let Some(hint) = &interface.hint {
        let title = format!(" {} ({}/{}) ", hint.title, hint.current + 1, hint.pages.len());
        screen.write_styled(BODY, &title, palette::FOCUS);
        screen.write_lines(BODY.moved(Down, 1), &hint.page().lines, palette::STRONG);
    } else {
        let keys = language.say(Phrase::Keys);
        let (names, uses): (Vec<_>, Vec<_>) =
            keys.lines().map(|key| key.split_at(KEY_WIDTH)).unzip();
        screen.write_lines(BODY, names, palette::STRONG);
        screen.write_lines(BODY.moved(Right, KEY_WIDTH as u16), uses, Style::PLAIN);
    }

    let messages = messages(interface, mirrors);
    let lines = messages.iter().flat_map(|(text, style)| {
        wrap(text, SIZE.width.into()).into_iter().map(move |line| (line, *style))
    });
    for (row, (line, style)) in (0..).zip(lines) {
        screen.write_styled(MESSAGE.moved(Down, row), &line, style);
    }
}

/// What there is to say below the grid, the most pressing first. Only two rows fit.
fn messages(interface: &Interface, mirrors: &Board) -> Vec<(String, Style)> {
    let (game, language) = (&interface.game, interface.language);
    if let Mode::Confirming(request) = interface.mode {
        let question = match (request, interface.kept()) {
            (Request::NewGame, Keeping::EveryGame) => Phrase::ConfirmPuttingAside,
            _ => Phrase::Confirm(request),
        };
        return vec![(language.say(question), palette::FOCUS)];
    }
    let mut messages = Vec::new();
    if let Some(cause) = &interface.save_failure {
        // This may stay for the whole game, so it gets one row. A path in it may have wide letters.
        let cause: String = cause.chars().map(to_ascii).collect();
        let text = language.say(Phrase::NotSaved(&cause));
        messages.push((text.chars().take(SIZE.width.into()).collect(), palette::FOCUS));
    }
    let mut say = |phrase: Phrase, style| messages.push((language.say(phrase), style));
    let count = game.clues.mirrors;
    if game.gave_up {
        let is_found = |&cell: &Cell| game.notes().get(cell).mirror() == game.board.get(cell);
        let found = game.board.cells().iter().filter(is_found).count();
        say(Phrase::GaveUp { found, mirrors: count }, palette::STRONG);
    } else if game.is_solved() {
        say(Phrase::Solved { seconds: game.time.as_secs(), hints: game.hints }, palette::RIGHT);
    } else if let Some(hint) = &interface.hint {
        say(hint.next_key(), Style::PLAIN);
    } else {
        interface.notices.iter().for_each(|&notice| say(notice, Style::PLAIN));
    }
    if let Some(laser) = interface.chosen {
        let (reaches, exit) = (mirrors.fire(laser), game.clues.results.exit(laser));
        say(Phrase::ChosenLaser { laser, reaches, exit }, palette::RAY);
    }
    if game.has_ended() {
        say(Phrase::KeysAfterTheGame, Style::PLAIN);
    } else if interface.hint.is_none() {
        match game.wrong_lasers(mirrors).len() {
            0 => say(Phrase::CountWrong(count), palette::STRONG),
            wrong if mirrors.cells().count() == count => {
                say(Phrase::LasersWrong(wrong), palette::STRONG)
            }
            _ => {}
        }
        if interface.shows_groups {
            let needs = Beams::new(&game.clues.results, &game.notes()).needs();
            say(Phrase::GroupsShown { needs: &needs, mirrors: count }, Style::PLAIN);
        }
    }
    messages
}

pub(super) fn draw_rules(screen: &mut Screen, language: Language, page: usize) {
    let pages = language.rules();
    for (row, line) in (0..).zip(pages[page].lines()) {
        // A heading starts with a word in capitals.
        let is_heading = line.chars().take(2).filter(|letter| letter.is_uppercase()).count() == 2;
        let style = if is_heading { palette::RAY } else { Style::PLAIN };
        screen.write_styled(Position::new(0, row), line, style);
    }
    let footer = language.say(Phrase::RulesFooter { page: page + 1, pages: pages.len() });
    screen.write_styled(Position::new(0, SIZE.height - 1), &footer, palette::STRONG);
}
