//! The words on the screen: the panel beside the grid, the two rows below it, and the rules.

use super::canvas::{Canvas, BAR, MESSAGE};
use super::interface::{Interface, Mode};
use super::{game::Game, hint::Hint, palette, wrap::wrap};
use crate::deal::reasoner::{Beams, Level};
use crate::deal::Recipe;
use crate::front::{to_ascii, Input, Screen, Style, SIZE};
use crate::puzzle::words::{Label, Phrase, Rule};
use crate::rules::{Board, Cell};
use grid_core::Direction::{Down, Left, Right};
use grid_core::Position;

const FACTS: Position = Position::new(52, 0);
/// Where the keys are, or the open hint, or the records.
const BODY: Position = Position::new(52, 5);
const WIDTH: u16 = SIZE.width - BODY.x;
/// The columns that the keys take before what they do.
const KEY_WIDTH: usize = 9;

/// What a click on a line of [`Phrase::Keys`] stands for.
#[derive(Clone, Copy)]
enum Click {
    Nothing,
    Key(Input),
    /// Each of [`SYMBOLS`] on the line stands for the key at its place here.
    Symbols(&'static [u8; 5]),
}

const SYMBOLS: [char; 5] = ['·', '/', '\\', '|', '-'];

const fn letter(key: u8) -> Click {
    Click::Key(Input::Character(key))
}

const CLICKS: [Click; 17] = [
    Click::Nothing,
    Click::Nothing,
    Click::Symbols(br"./\|-"),
    letter(b' '),
    letter(b'.'),
    Click::Key(Input::Delete),
    Click::Symbols(b"12345"),
    Click::Key(Input::Tab),
    letter(b'v'),
    letter(b'u'),
    letter(b'r'),
    letter(b'?'),
    letter(b'h'),
    letter(b'l'),
    letter(b'g'),
    letter(b'n'),
    letter(b'q'),
];

/// How many of those lines, from the last, stay below the records.
const KEYS_AFTER_THE_GAME: usize = 2;

/// Draws the words about a grid that shows `mirrors`.
pub(super) fn draw(canvas: &mut Canvas, interface: &Interface, mirrors: &Board) {
    draw_facts(canvas, interface, mirrors);
    let lines = messages(interface, mirrors).into_iter().flat_map(|(text, style)| {
        wrap(&text, SIZE.width.into()).into_iter().map(move |line| (line, style))
    });
    let is_asking = matches!(interface.mode, Mode::Confirming(_));
    let has_bar = is_asking || interface.hint.is_some();
    for (row, (line, style)) in (0..if has_bar { 1 } else { 2 }).zip(lines) {
        canvas.screen.write_styled(MESSAGE.moved(Down, row), &line, style);
    }
    match &interface.hint {
        Some(hint) if !is_asking => draw_hint(canvas, BODY, hint),
        _ if interface.records.is_some() || interface.records_warning.is_some() => {
            draw_records(canvas, interface);
            draw_keys(canvas, CLICKS.len() - KEYS_AFTER_THE_GAME);
        }
        _ => draw_keys(canvas, 0),
    }
    if is_asking {
        let yes = Input::Character(interface.language.yes());
        canvas.draw_bar(&[(yes, Label::Yes), (Input::Character(b'n'), Label::No)]);
    }
}

fn draw_facts(canvas: &mut Canvas, interface: &Interface, mirrors: &Board) {
    let game = &interface.game;
    let lasers = game.clues.results.lasers().count();
    let name = |recipe: Recipe| {
        let labelled = canvas.say(Phrase::GameName(recipe));
        if labelled.chars().count() <= WIDTH.into() {
            labelled
        } else {
            recipe.to_string()
        }
    };
    let right = lasers - game.wrong_lasers(mirrors).len();
    let facts = [
        Some(canvas.say(Phrase::Level(interface.level))),
        game.recipe.map(name),
        game.recipe.and_then(Recipe::day).map(|date| canvas.say(Phrase::BoardOfTheDay(date))),
        Some(canvas.say(mirrors_left(game, mirrors))),
        Some(canvas.say(Phrase::LasersRight { right, lasers })),
    ];
    for (row, fact) in (0..).zip(facts.into_iter().flatten()) {
        // The longest names are wider than the panel, and the grid leaves them room.
        let excess = (fact.chars().count() as u16).saturating_sub(WIDTH);
        canvas.screen.write(FACTS.moved(Down, row).moved(Left, excess), &fact);
    }
}

pub(super) fn mirrors_left(game: &Game, placed: &Board) -> Phrase<'static> {
    let mirrors = game.clues.mirrors;
    Phrase::MirrorsLeft { left: mirrors as isize - placed.cells().count() as isize, mirrors }
}

/// Draws the list of keys, from its line with the index `first`, as buttons.
fn draw_keys(canvas: &mut Canvas, first: usize) {
    let keys = canvas.say(Phrase::Keys);
    for (row, (line, click)) in (0..).zip(keys.lines().zip(CLICKS)).skip(first) {
        let (start, (name, meaning)) = (BODY.moved(Down, row), line.split_at(KEY_WIDTH));
        canvas.screen.write_styled(start, name, palette::STRONG);
        canvas.screen.write(canvas.screen.cursor, meaning);
        match click {
            Click::Nothing => {}
            Click::Key(key) => canvas.add_button(start, line.chars().count() as u16, key),
            Click::Symbols(keys) => {
                for (column, character) in (0..).zip(line.chars()) {
                    if let Some(index) = SYMBOLS.iter().position(|&symbol| symbol == character) {
                        let key = Input::Character(keys[index]);
                        canvas.add_button(start.moved(Right, column), 1, key);
                    }
                }
            }
        }
    }
}

/// Draws the open page of `hint` from `corner` down, and the bar of its commands.
pub(super) fn draw_hint(canvas: &mut Canvas, corner: Position, hint: &Hint) {
    let title = format!(" {} ({}/{}) ", hint.title, hint.current + 1, hint.pages.len());
    canvas.screen.write_styled(corner, &title, palette::FOCUS);
    canvas.screen.write_lines(corner.moved(Down, 1), &hint.page().lines, palette::STRONG);
    let turning =
        [(Input::Character(b'<'), Label::Back), (Input::Character(b'>'), Label::NextPage)];
    let turning = if hint.pages.len() > 1 { &turning[..] } else { &[] };
    let ending = [(Input::Escape, Label::Close), (Input::Character(b'?'), hint.next_action())];
    canvas.draw_bar(&[turning, &ending].concat());
}

fn draw_records(canvas: &mut Canvas, interface: &Interface) {
    let mut corner = BODY.moved(Down, 1);
    if let Some(summary) = &interface.records {
        let table = summary.table(canvas.language);
        canvas.screen.write_lines(corner, &table, Style::PLAIN);
        corner = corner.moved(Down, table.len() as u16 + 1);
    }
    let is_new_best = interface.records.is_some_and(|summary| summary.is_new_best);
    let (remark, style) = match interface.records_warning {
        Some(warning) => (warning, palette::FOCUS),
        None if is_new_best => (Phrase::NewBest, palette::RIGHT),
        None => return,
    };
    canvas.screen.write_lines(corner, wrap(&canvas.say(remark), WIDTH.into()), style);
}

/// What there is to say below the grid, the most pressing first. Only two rows fit.
fn messages(interface: &Interface, mirrors: &Board) -> Vec<(String, Style)> {
    let (game, language) = (&interface.game, interface.language);
    if let Mode::Confirming(request) = interface.mode {
        return vec![(language.say(Phrase::Confirm(request)), palette::FOCUS)];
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
    } else {
        for &notice in &interface.notices {
            // A newcomer is better served by the lesson, whose offer comes last.
            if !(interface.offers_lesson && matches!(notice, Phrase::WhereHelpIs)) {
                say(notice, Style::PLAIN);
            }
        }
    }
    if let Some(laser) = interface.chosen {
        let (reaches, exit) = (mirrors.fire(laser), game.clues.results.exit(laser));
        say(Phrase::ChosenLaser { laser, reaches, exit }, palette::RAY);
    }
    if game.has_ended() {
        say(Phrase::KeysAfterTheGame, Style::PLAIN);
    } else if let Some(hint) = &interface.hint {
        // The menu says that only hard boards take suppositions, so this one needs a reason.
        let is_shortcut =
            hint.rule == Some(Rule::Suppose) && interface.level == Some(Level::Normal);
        if is_shortcut && hint.current == 0 {
            say(Phrase::SupposingIsShorter, Style::PLAIN);
        } else if let Some(footnote) = hint.footnote() {
            say(footnote, Style::PLAIN);
        }
    } else {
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
        if interface.offers_lesson {
            say(Phrase::LessonOffer, palette::RAY);
        }
    }
    messages
}

pub(super) fn draw_rules(canvas: &mut Canvas, page: usize) {
    let pages = canvas.language.rules();
    draw_page(&mut canvas.screen, pages[page]);
    canvas.draw_bar(&[
        (Input::Character(b'<'), Label::Back),
        (Input::Character(b'>'), Label::NextPage),
        (Input::Escape, Label::BackToGame),
    ]);
    let number = format!("{}/{}", page + 1, pages.len());
    canvas.screen.write(BAR.moved(Right, SIZE.width - number.len() as u16), &number);
}

/// Fills the screen with `text`, whose lines are broken already.
pub(super) fn draw_page(screen: &mut Screen, text: &str) {
    for (row, line) in (0..).zip(text.lines()) {
        // A heading starts with a word in capitals.
        let is_heading = line.chars().take(2).filter(|letter| letter.is_uppercase()).count() == 2;
        let style = if is_heading { palette::RAY } else { Style::PLAIN };
        screen.write_styled(Position::new(0, row), line, style);
    }
}
