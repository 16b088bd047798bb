use super::game::{Game, Move};
use super::interface::{Departure, Interface, Keeping};
use super::{draw, explanation};
use crate::deal::reasoner::{Candidates, Level};
use crate::deal::{Dealer, Recipe};
use crate::front::{to_ascii, Input, SIZE};
use crate::puzzle::words::{Language, Phrase};
use crate::rules::{Board, Cell, Mirror};
use crate::{deal, search};
use grid_core::Direction;

const LANGUAGES: [Language; 2] = [Language::English, Language::Spanish];

fn start(level: Level, seed: u64, language: Language) -> Interface {
    let recipe = Recipe::new(Dealer::Level(level), seed);
    Interface::new(Game::new(recipe.board(), Some(recipe)), language)
}

fn easy() -> Interface {
    start(Level::Easy, 1, Language::English)
}

/// Presses `keys`, in which `<`, `>`, `^` and `_` are the arrows, and gives what the last one did.
fn press(interface: &mut Interface, keys: &str) -> Option<Departure> {
    keys.bytes().fold(None, |_, key| {
        interface.apply(match key {
            b'<' => Input::Arrow(Direction::Left),
            b'>' => Input::Arrow(Direction::Right),
            b'^' => Input::Arrow(Direction::Up),
            b'_' => Input::Arrow(Direction::Down),
            b'\t' => Input::Tab,
            b'\n' => Input::Enter,
            0x7f => Input::Backspace,
            _ => Input::Character(key),
        })
    })
}

fn place(interface: &mut Interface, board: &Board) {
    for cell in board.cells().iter() {
        interface.cursor = cell;
        press(interface, &Candidates::only(board.get(cell)).to_string());
    }
}

fn text(interface: &Interface) -> String {
    let screen = draw(interface);
    let row = |glyphs: &[(char, _)]| glyphs.iter().map(|glyph| glyph.0).chain(['\n']).collect();
    screen.trimmed_rows().map(row).collect::<Vec<String>>().concat()
}

#[track_caller]
fn assert_shows(interface: &Interface, wanted: &str) {
    assert!(text(interface).contains(wanted), "{wanted:?} is not in\n{}", text(interface));
}

#[test]
fn each_key_leaves_its_candidates_in_the_cell() {
    for (keys, left) in [
        ("/", "/"),
        ("/|", "|"),
        ("..", "."),
        ("-\x7f", r"./\|-"),
        (" ", "/"),
        ("  ", r"\"),
        (".    ", "-"),
        ("     ", r"./\|-"),
        ("45", r"./\"),
        ("454", r"./\|"),
        ("/2", "/"),
        ("/-u", "/"),
        ("/-uuuRR", "-"),
        ("/-u|r", "|"),
        ("<^>_<^/", "/"),
    ] {
        let mut interface = easy();
        press(&mut interface, keys);
        assert_eq!(
            interface.game.notes().get(Cell::new(1, 1).unwrap()).to_string(),
            left,
            "{keys}"
        );
    }
}

#[test]
fn every_set_of_candidates_looks_different_without_colour() {
    let mut screens = std::collections::HashSet::new();
    for struck in 0..31 {
        let mut interface = easy();
        let keys = "12345".chars().enumerate().filter(|(bit, _)| struck >> bit & 1 == 1);
        press(&mut interface, &keys.map(|(_, key)| key).collect::<String>());
        let cell: String =
            text(&interface).lines().nth(4).unwrap().chars().skip(11).take(3).collect();
        assert!(screens.insert(cell.chars().map(to_ascii).collect::<String>()), "{cell}");
    }
}

#[test]
fn any_marks_that_give_the_results_solve_the_game_and_end_it() {
    let mut interface = Interface::new(Game::new(Board::debug(), None), Language::Spanish);
    assert_shows(&interface, "nivel: fuera de alcance");
    place(&mut interface, &search::rival(&Board::debug()).unwrap());
    assert_shows(&interface, "Resuelto en 0:00, con 0 pistas.");
    let solved = interface.game.clone();
    interface.game.spend(std::time::Duration::from_secs(5));
    press(&mut interface, "u/?g");
    assert_eq!(interface.game, solved);
}

#[test]
fn right_lasers_with_too_few_marks_do_not_solve_the_game() {
    let at = |column| Cell::new(1, column).unwrap();
    let one = Board::EMPTY.with(at(1), Some(Mirror::Vertical));
    let two = one.with(at(2), Some(Mirror::Vertical));
    let mut interface = Interface::new(Game::new(two, None), Language::English);
    place(&mut interface, &one);
    assert_shows(&interface, "the board has exactly 2 mirrors");
}

#[test]
fn leaving_asks_first_only_if_work_would_be_lost() {
    for (keys, keeping, departure) in [
        ("q", Keeping::Nothing, Some(Departure::Quit)),
        ("/q", Keeping::Nothing, None),
        ("/qs", Keeping::Nothing, None),
        ("/q\ny", Keeping::Nothing, Some(Departure::Quit)),
        ("/q", Keeping::LastGame, Some(Departure::Quit)),
        ("n", Keeping::Nothing, Some(Departure::NewGame)),
        ("/n", Keeping::LastGame, None),
        ("/nn", Keeping::LastGame, None),
        ("/nY", Keeping::LastGame, Some(Departure::NewGame)),
        ("/gyq", Keeping::Nothing, Some(Departure::Quit)),
        ("/gnq", Keeping::Nothing, None),
        ("/q", Keeping::EveryGame, Some(Departure::Quit)),
        ("/n", Keeping::EveryGame, None),
        ("hq", Keeping::Nothing, None),
    ] {
        let mut interface = Interface { keeping, ..easy() };
        assert_eq!(press(&mut interface, keys), departure, "{keys:?}");
    }
    let mut spanish = start(Level::Easy, 1, Language::Spanish);
    assert_eq!(press(&mut spanish, "/qs"), Some(Departure::Quit));
}

#[test]
fn a_key_is_not_taken_for_an_answer_or_a_move_in_a_game_that_the_player_has_not_seen() {
    let mut elsewhere = easy();
    press(&mut elsewhere, "|>-");
    let mut interface = easy();
    press(&mut interface, "|n");
    assert_eq!(interface.catch_up(elsewhere.game.clone(), Input::Character(b'y')), None);
    assert_eq!(interface.game, elsewhere.game);
    assert_shows(&interface, "Another window has played on.");

    let other_board = start(Level::Easy, 2, Language::English).game;
    interface.catch_up(other_board.clone(), Input::Character(b'/'));
    assert_eq!(interface.game, other_board);
    assert_eq!(interface.catch_up(easy().game, Input::Character(b'q')), Some(Departure::Quit));
}

#[test]
fn a_hint_names_a_wrong_mark_and_then_clears_it() {
    let mut interface = easy();
    press(&mut interface, "_>|?");
    assert_shows(&interface, "The mark at 2,2 is wrong");
    press(&mut interface, "?");
    assert_eq!(interface.game.notes(), easy().game.notes());
}

#[test]
fn hints_alone_solve_any_board_and_every_word_of_them_is_on_the_screen() {
    let dealt = [(Level::Easy, 5), (Level::Normal, 8), (Level::Hard, 10), (Level::Hard, 16)];
    let dealt = dealt.map(|(level, mirrors)| deal::by_level(level, mirrors, 1));
    for (board, language) in dealt.into_iter().chain([Board::debug()]).zip(LANGUAGES.iter().cycle())
    {
        let mut interface = Interface::new(Game::new(board, None), *language);
        press(&mut interface, "|>1");
        for _ in 0..1000 {
            press(&mut interface, "?");
            let Some(hint) = &interface.hint else { continue };
            let screen = text(&interface);
            assert!(hint.page().lines.iter().all(|line| screen.contains(line)), "{screen}");
        }
        assert!(interface.game.is_solved(), "{}", text(&interface));
    }
}

#[test]
fn the_rules_and_the_panel_fit_the_screen() {
    let fits = |text: &str, width: u16, height: u16| {
        text.lines().count() <= height.into()
            && text.lines().all(|line| line.chars().count() <= width.into())
    };
    for language in LANGUAGES {
        for page in language.rules() {
            assert!(fits(page, SIZE.width, SIZE.height - 1), "{page}");
        }
        for phrase in [
            Phrase::Keys,
            Phrase::Level(None),
            Phrase::Seed(u64::MAX),
            Phrase::MirrorsLeft { left: -44, mirrors: 20 },
            Phrase::LasersRight { right: 32, lasers: 32 },
        ] {
            assert!(fits(&language.say(phrase), 28, 17), "{}", language.say(phrase));
        }
    }
}

#[test]
fn ascii_has_a_stand_in_for_every_character_in_the_words() {
    let words = [include_str!("words/english.rs"), include_str!("words/spanish.rs")];
    for text in LANGUAGES.into_iter().flat_map(Language::rules).chain(words) {
        let unknown = text.chars().find(|&letter| !letter.is_ascii() && to_ascii(letter) == '?');
        assert_eq!(unknown, None);
    }
}

#[test]
fn any_board_is_explained_in_numbered_lines_a_grid_and_a_level() {
    for seed in 0..150 {
        let board = deal::random(1 + seed as usize % 10, seed);
        let [english, spanish] = LANGUAGES.map(|language| explanation(&board, language));
        assert_eq!(english.lines().count(), spanish.lines().count());
        let lines = Vec::from_iter(english.lines());
        let (steps, ending) = lines.split_at(lines.len() - 9);
        for (number, step) in (1..).zip(steps) {
            assert!(step.starts_with(&format!("{number}. ")) && step.ends_with('.'), "{step}");
            assert!(!step.contains("  ") && !step.contains(" ."), "{step}");
        }
        assert_eq!(ending[..8].concat().contains('?'), ending[8] == "level: beyond");
    }
}

/// A game with every kind of line in its text.
fn eventful_game() -> Game {
    let mut interface = start(Level::Normal, 3, Language::English);
    press(&mut interface, "????>/_45>-uugy");
    interface.game.time = std::time::Duration::from_secs(75);
    interface.game
}

#[test]
fn a_saved_game_reads_back_as_people_save_it() {
    let game = eventful_game();
    assert!(game.gave_up && game.undone_moves().count() == 2);
    let text = game.to_string();
    for saved in [
        text.clone(),
        text.trim_end().to_owned(),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', " \n\n\t"),
        text.replace(' ', "  "),
        format!("\u{feff}{text}"),
    ] {
        assert_eq!(saved.parse().as_ref(), Ok(&game), "{saved:?}");
    }
}

#[test]
fn a_damaged_saved_game_is_refused_with_its_line() {
    let text = eventful_game().to_string();
    assert!((0..text.len() - 1).all(|length| text[..length].parse::<Game>().is_err()));
    for (good, bad, error) in [
        ("board ", "board .", "line 2: \"board\" takes eight rows"),
        ("normal", "hard", "line 3: \"deal\" takes a way to deal this board, and a seed"),
        ("seconds 75", "seconds -1", "line 4: \"seconds\" takes a number"),
        ("hints", "hunts", "line 5: this line should start with \"hints\""),
        ("move 1,2=/", "move 1,9=/", "line 7: \"move\" takes cells with their candidates"),
        ("move 1,2=/", "move 1,2=", "line 7: \"move\" takes cells with their candidates"),
        ("end", "end\nmove 1,1=/", "line 13: nothing may follow"),
    ] {
        let found = text.replace(good, bad).parse::<Game>().unwrap_err();
        assert!(found.starts_with(error), "{found}\n{text}");
    }
}

#[test]
fn undo_goes_back_any_number_of_moves() {
    let mut game = easy().game;
    let corner = Cell::new(1, 1).unwrap();
    for candidates in [Candidates::EMPTY, Candidates::DIAGONALS].into_iter().cycle().take(50_000) {
        game.make(Move(vec![(corner, candidates)]));
    }
    let mut game: Game = game.to_string().parse().unwrap();
    assert_eq!(std::iter::from_fn(|| game.undo().map(drop)).count(), 50_000);
}
