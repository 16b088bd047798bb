use crate::game::{Game, Move};
use crate::interface::{Command, Interface, Saving};
use crate::letters::letter;
use crate::menu::{Choice, Menu};
use crate::narration::{Narrator, Rule};
use crate::records::{Reading, Records};
use crate::{draw, explanation, hint::Hint, palette, words};
use espejos_core::deal::{self, Date, Dealer, Recipe};
use espejos_core::reasoner::{self, Candidates, Level, Notes, Reason};
use espejos_core::rules::{Board, Cell, Mirror, Port};
use espejos_core::screen::{grid, to_ascii, Input, Screen, SIZE};
use espejos_core::{search, Language};
use grid_core::{Direction, Position};

pub const LANGUAGES: [Language; 2] = [Language::English, Language::Spanish];

fn start(level: Level, seed: u64, language: Language) -> Interface {
    let recipe = Recipe::new(Dealer::Level(level), seed);
    Interface::new(Game::new(recipe.board(), Some(recipe)), language)
}

fn easy() -> Interface {
    start(Level::Easy, 1, Language::English)
}

/// The inputs that `keys` stand for. `⇤` is Shift-Tab.
pub fn inputs(keys: &str) -> impl Iterator<Item = Input> + '_ {
    keys.chars().map(|key| match key {
        '←' => Input::Arrow(Direction::Left),
        '→' => Input::Arrow(Direction::Right),
        '↑' => Input::Arrow(Direction::Up),
        '↓' => Input::Arrow(Direction::Down),
        '⇤' => Input::BackTab,
        '\t' => Input::Tab,
        '\n' => Input::Enter,
        '\x1b' => Input::Escape,
        '\x7f' => Input::Backspace,
        _ => Input::Character(key as u8),
    })
}

/// Presses `keys`, and gives what the last one asked for. The menu has no unfinished games.
fn press(interface: &mut Interface, keys: &str) -> Option<Command> {
    inputs(keys).fold(None, |_, input| {
        let command = interface.apply(input);
        if command == Some(Command::OpenMenu) {
            interface.open_menu(Menu::new(
                interface.game.recipe,
                today(),
                &Records::default(),
                Vec::new(),
            ));
        }
        command
    })
}

fn today() -> Date {
    "2026-12-29".parse().unwrap()
}

/// Clicks where `words` start on the screen.
fn click_on(interface: &mut Interface, words: &str) -> Option<Command> {
    let screen = text(interface);
    let (y, row) = (0..).zip(screen.lines()).find(|(_, row)| row.contains(words)).unwrap();
    let x = row[..row.find(words).unwrap()].chars().count() as u16;
    interface.apply(draw::resolve_click(interface, Input::LeftClick(Position::new(x, y))))
}

fn place(interface: &mut Interface, board: &Board) {
    for cell in board.cells().iter() {
        interface.cursor = cell;
        press(interface, &Candidates::only(board.get(cell)).to_string());
    }
}

fn text(interface: &Interface) -> String {
    text_of(&draw::draw(interface, false))
}

pub fn text_of(screen: &Screen) -> String {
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
        ("←↑→↓←↑/", "/"),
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
    let daily = Some(Command::Start(Choice::Daily(today())));
    for (keys, saving, command) in [
        ("q", Saving::Off, Some(Command::Quit)),
        ("/q", Saving::Off, None),
        ("?q", Saving::Off, None),
        ("/qs", Saving::Off, None),
        ("/q\ny", Saving::Off, Some(Command::Quit)),
        ("/q", Saving::LastGame, Some(Command::Quit)),
        ("nd", Saving::Off, daily),
        ("/nd", Saving::LastGame, None),
        ("/ndn", Saving::LastGame, None),
        ("/ndY", Saving::LastGame, daily),
        ("/nq", Saving::Off, None),
        ("/lq", Saving::Off, None),
        ("/gyq", Saving::Off, Some(Command::Quit)),
        ("/gnq", Saving::Off, None),
        ("/q", Saving::EveryGame, Some(Command::Quit)),
        ("/nd", Saving::EveryGame, daily),
        ("hq", Saving::Off, None),
    ] {
        let mut interface = Interface { saving, ..easy() };
        assert_eq!(press(&mut interface, keys), command, "{keys:?}");
    }
    let mut untouched = easy();
    press(&mut untouched, "g");
    assert_shows(&untouched, "Give up and see the mirrors?");
    let mut spanish = start(Level::Easy, 1, Language::Spanish);
    assert_eq!(press(&mut spanish, "/qs"), Some(Command::Quit));
}

#[test]
fn a_key_is_not_taken_for_an_answer_or_a_move_in_a_game_that_the_player_has_not_seen() {
    let mut elsewhere = easy();
    press(&mut elsewhere, "|→-");
    let mut interface = easy();
    press(&mut interface, "|g");
    assert_eq!(interface.catch_up(elsewhere.game.clone(), Some(Input::Character(b'y'))), None);
    assert_eq!(interface.game, elsewhere.game);
    assert_shows(&interface, "Another window has played on.");

    let other_board = start(Level::Easy, 2, Language::English).game;
    interface.catch_up(other_board.clone(), Some(Input::Character(b'/')));
    assert_eq!(interface.game, other_board);
    assert_eq!(interface.catch_up(easy().game, Some(Input::Character(b'q'))), Some(Command::Quit));
}

#[test]
fn a_hint_names_a_wrong_mark_and_then_clears_it() {
    let mut interface = easy();
    press(&mut interface, "↓→|?");
    assert_shows(&interface, "The mark at 2,2 is wrong");
    assert!(!text(&interface).contains("next page"));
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
        press(&mut interface, "|→1");
        for _ in 0..3000 {
            let has_more =
                interface.hint.as_ref().is_some_and(|hint| hint.current + 1 < hint.pages.len());
            press(&mut interface, if has_more { ">" } else { "?" });
            let Some(hint) = &interface.hint else { continue };
            let screen = text(&interface);
            assert!(hint.page().lines.iter().all(|line| screen.contains(line)), "{screen}");
        }
        assert!(interface.game.is_solved(), "{}", text(&interface));
    }
}

fn is_lit(screen: &Screen, port: Port) -> bool {
    [grid::name(port), grid::result(port)]
        .iter()
        .all(|&at| screen.glyphs.get(at).unwrap().1 == palette::FOCUS)
}

fn page_text(interface: &Interface) -> String {
    interface.hint.as_ref().unwrap().page().lines.join(" ")
}

#[test]
fn a_hint_names_lasers_by_their_letters_and_lights_every_port_that_it_names() {
    let mut names = 0;
    for (level, seed) in
        Level::ALL.into_iter().flat_map(|level| [(level, 1), (level, 2), (level, 3)])
    {
        let mut interface = start(level, seed, Language::English);
        let results = interface.game.clues.results;
        while !interface.game.is_solved() {
            let has_more =
                interface.hint.as_ref().is_some_and(|hint| hint.current + 1 < hint.pages.len());
            press(&mut interface, if has_more { ">" } else { "?" });
            let Some(text) = interface.hint.is_some().then(|| page_text(&interface)) else {
                continue;
            };
            let screen = draw::draw(&interface, false);
            let lit = || Port::all().filter(|&port| is_lit(&screen, port));
            for word in text.split([' ', ',', '.', '(', ')']) {
                if let Some(port) = Port::all().find(|port| port.to_string() == word) {
                    assert!(results.returns(port) && is_lit(&screen, port), "{text}");
                } else if word.len() == 1 && word != "a" && !word.contains(char::is_numeric) {
                    assert!(lit().any(|port| word.starts_with(letter(&results, port))), "{text}");
                    names += 1;
                }
            }
        }
    }
    assert!(names > 500, "{names}");
}

/// The port at which the arrows on the screen leave the board, when followed from `laser`.
fn follow_arrows(screen: &Screen, laser: Port) -> Port {
    let (mut cell, mut heading) = laser.entry();
    loop {
        let glyph = |at| screen.glyphs.get(at).unwrap().0;
        heading = Mirror::from_symbol(glyph(grid::centre(cell)))
            .filter(|_| "[(".contains(glyph(grid::start(cell))))
            .map_or(heading, |mirror| mirror.deflect(heading));
        assert_eq!(glyph(grid::edge(cell, heading)), grid::arrow(heading, false));
        let Some(next) = cell.neighbour(heading) else { return Port::ahead_of(cell, heading) };
        cell = next;
    }
}

#[test]
fn a_hint_draws_each_route_and_each_dead_end_by_itself() {
    // In the explanation of this board, L9 has 24 ways.
    let mut interface = start(Level::Normal, 576_918_293, Language::English);
    let (clues, laser) = (interface.game.clues, Port::new(9).unwrap());
    for step in reasoner::solve(&clues).steps {
        if matches!(step.reason, Reason::Route { laser: followed, .. } if followed == laser) {
            interface.hint = Hint::of_step(&step, &Narrator::on_board(clues, Language::English));
        }
    }
    press(&mut interface, "?");
    assert_shows(&interface, "It has 24 ways to go: 4");
    let mut seen = std::collections::HashSet::new();
    for way in 0..24 {
        press(&mut interface, ">");
        let (exit, screen) =
            (follow_arrows(&draw::draw(&interface, false), laser), text(&interface));
        assert_eq!(exit == clues.results.exit(laser), way < 4, "{screen}");
        assert!(is_lit(&draw::draw(&interface, false), exit));
        let [start, end] = [laser, exit].map(|port| letter(&clues.results, port));
        let place = if way < 4 { "the other" } else { "port" };
        assert!(page_text(&interface).contains(&format!("Laser {start} reaches {place} {end},")));
        let path = &interface.hint.as_ref().unwrap().page().picture.path;
        assert_eq!(screen.matches(['←', '→', '↑', '↓']).count(), path.len() + 1);
        assert!(seen.insert(format!("{path:?}")));
    }
    press(&mut interface, &"<".repeat(20));
    assert_shows(&interface, "Route 4 of 4");
    press(&mut interface, "?");
    assert_shows(&interface, "So 1,3 is [/]");
}

#[test]
fn hints_avoid_the_24_ways_that_an_explanation_goes_through() {
    let mut interface = start(Level::Normal, 576_918_293, Language::English);
    while !interface.game.is_solved() {
        press(&mut interface, "?");
        assert!(interface.hint.as_ref().is_none_or(|hint| hint.pages.len() < 10));
    }
}

/// Reads and applies the hints of a normal board up to the first that uses `rule`.
fn first_hint_of(rule: Rule, language: Language) -> Interface {
    let mut interface = start(Level::Normal, 576_918_293, language);
    while interface.hint.as_ref().and_then(|hint| hint.rule) != Some(rule) {
        assert!(!interface.game.is_solved());
        press(&mut interface, "?");
    }
    interface
}

#[test]
fn a_cell_that_a_dead_end_takes_for_empty_is_shown_as_tried() {
    for language in LANGUAGES {
        // The second dead end of L1 goes straight on at 2,1, and the first turns there.
        let mut interface = first_hint_of(Rule::Trace, language);
        for (keys, tried) in [(">>", "(/)"), (">", "(·)")] {
            press(&mut interface, keys);
            assert_shows(&interface, language.pick("is only being tried", "es solo una prueba"));
            let screen = text(&interface);
            assert!(screen.lines().nth(6).unwrap().contains(tried), "{screen}");
            assert_eq!(screen.matches(tried).count(), 1, "{screen}");
        }
    }
}

#[test]
fn a_supposition_on_a_normal_board_says_why_it_is_offered_and_shows_what_it_tries() {
    for language in LANGUAGES {
        let mut interface = first_hint_of(Rule::Suppose, language);
        assert_shows(&interface, language.pick("needs no supposition", "no hace falta suponer"));
        press(&mut interface, "?");
        assert_shows(&interface, "(·)");
    }
}

#[test]
fn shift_tab_goes_back_through_the_wrong_lasers() {
    let chosen_after = |keys: &str| {
        let mut interface = easy();
        press(&mut interface, keys);
        interface.chosen
    };
    let wrong = easy().game.wrong_lasers(&Board::EMPTY);
    assert_eq!(
        ["\t\t⇤", "\t⇤", "⇤"].map(chosen_after),
        [Some(wrong[0]), None, wrong.last().copied()]
    );
}

#[test]
fn a_click_on_a_command_is_its_key() {
    for language in LANGUAGES {
        let labels = language.pick(
            "next mirror,note as,clear,· /,wrong laser,the groups,clock,?    ,undo,redo,restart,give up,h rules,lesson,quit,new game",
            "siguiente,anotar,borrar,· /,erróneo,los grupos,reloj,?    ,deshacer,rehacer,reiniciar,rendirse,h reglas,lección,salir,nueva",
        );
        for (line, key) in labels.split(',').zip(" .\x7f1\tvt?urbghlqn".chars()) {
            let [mut clicked, mut pressed] = [(); 2].map(|()| start(Level::Easy, 1, language));
            for interface in [&mut clicked, &mut pressed] {
                press(interface, "45u");
            }
            let input = inputs(&key.to_string()).next().unwrap();
            assert_eq!(click_on(&mut clicked, line), pressed.apply(input), "{line}");
            assert_eq!(text(&clicked), text(&pressed), "{line}");
        }
    }
    let mut interface = easy();
    for words in ["| -  place", "give up", "yes"] {
        click_on(&mut interface, words);
    }
    assert!(interface.game.gave_up && interface.game.to_string().contains("move 1,1=|"));
}

#[test]
fn a_right_drag_is_one_move_that_skips_no_cell_and_spares_the_mirrors() {
    let mut interface = easy();
    press(&mut interface, "→→/");
    let at = |column| grid::centre(Cell::new(1, column).unwrap());
    for (start, end, row) in [(1, 6, "../...??"), (5, 2, ".?/??.??")] {
        interface.apply(Input::RightClick(at(start)));
        interface.apply(Input::RightDrag(at(end)));
        assert!(interface.game.notes().to_string().starts_with(row), "{}", interface.game.notes());
    }
    assert_eq!(interface.game.to_string().parse(), Ok(interface.game.clone()));
    press(&mut interface, "uu");
    assert!(interface.game.notes().to_string().starts_with("??/?????"));
}

#[test]
fn the_menu_gives_each_level_the_numbers_of_mirrors_that_it_takes() {
    for (keys, name) in [
        ("n\n", "easy-5"),
        ("n←←←←1", "easy-3"),
        ("n↓→→ ", "normal-10"),
        ("n⇤↑↑↑↑↑↑↑→→→→→→\n", "hard-16"),
        ("n→3", "hard-12"),
    ] {
        let Some(Command::Start(Choice::Fresh(recipe))) = press(&mut easy(), keys) else {
            panic!()
        };
        assert!(recipe.to_string().starts_with(name), "{keys:?}: {recipe}");
    }
    let mut interface = easy();
    press(&mut interface, "n");
    assert_eq!(click_on(&mut interface, ">   takes routes"), None);
    assert_shows(&interface, "<  9 mirrors >");
}

#[test]
fn the_menu_reaches_any_number_of_unfinished_games() {
    let games = vec![easy().game; 25];
    let mut interface = easy();
    interface.open_menu(Menu::new(None, today(), &Records::default(), games));
    press(&mut interface, "↑");
    assert_shows(&interface, "Page 5 of 5");
    assert_eq!(press(&mut interface, "\n"), Some(Command::Start(Choice::Unfinished(24))));
    assert_eq!(press(&mut interface, "c"), Some(Command::Start(Choice::Unfinished(0))));
}

#[test]
fn the_menu_shows_the_records_and_offers_the_past_week() {
    let stored = "espejos records 1\nsolved 2026-12-28 hard-14-20261227 seconds 75 hints 0\nend\n";
    for language in LANGUAGES {
        let mut interface = start(Level::Easy, 1, language);
        interface.open_menu(Menu::new(None, today(), &Reading::of(stored).records, Vec::new()));
        let screen = text(&interface);
        let ticked = Vec::from_iter(screen.lines().filter(|line| line.contains('√')));
        assert!(ticked.len() == 1 && ticked[0].contains("2026-12-27"), "{screen}");
        assert!(screen.contains("1      1:15") && !screen.contains("2026-12-22"), "{screen}");
        assert_eq!(click_on(&mut interface, "1:15"), None);
        let oldest = Choice::Daily("2026-12-23".parse().unwrap());
        assert_eq!(click_on(&mut interface, "2026-12-23"), Some(Command::Start(oldest)));
    }
}

#[test]
fn a_restart_is_one_move_that_keeps_the_time_and_the_hints() {
    let mut interface = easy();
    interface.game.time = std::time::Duration::from_secs(75);
    press(&mut interface, "/→.→45?");
    let marks = interface.game.notes();
    press(&mut interface, "bb");
    assert_eq!((interface.game.notes(), interface.game.hints), (Notes::BLANK, 1));
    assert_eq!(interface.game.to_string().parse(), Ok(interface.game.clone()));
    assert_shows(&interface, "1:15");
    press(&mut interface, "ut");
    assert_eq!(interface.game.notes(), marks);
    assert!(!text(&interface).contains("1:15"));
}

#[test]
fn in_ascii_every_upright_stroke_on_the_grid_is_a_note() {
    let mut interface = easy();
    press(&mut interface, "23→23");
    let screen: String = text_of(&draw::draw(&interface, true)).chars().map(to_ascii).collect();
    let row = screen.lines().nth(4).unwrap();
    assert_eq!((&row[10..19], row.matches('|').count()), (" .|- .|- ", 2));
}

#[test]
fn the_rules_and_the_panel_fit_the_screen() {
    let fits = |text: &str, width: u16, height: u16| {
        text.lines().count() <= height.into()
            && text.lines().all(|line| line.chars().count() <= width.into())
    };
    for language in LANGUAGES {
        for page in words::rules(language) {
            assert!(fits(page, SIZE.width, SIZE.height - 1), "{page}");
        }
        let table = Records::default().summary(today()).table(language).join("\n");
        for text in [table, words::level(None, language), words::mirrors_left(64, 20, language)] {
            assert!(fits(&text, 28, 17), "{text}");
        }
    }
}

#[test]
fn ascii_has_a_stand_in_for_every_character_in_the_words() {
    let folders = ["", "lesson", "narration", "records", "text"].map(|name| format!("src/{name}"));
    let paths = folders
        .iter()
        .flat_map(|folder| std::fs::read_dir(folder).unwrap())
        .map(|entry| entry.unwrap().path());
    let files = paths.filter(|path| path.is_file() && !path.ends_with("tests.rs"));
    let sources = Vec::from_iter(files.map(|path| std::fs::read_to_string(path).unwrap()));
    for text in sources {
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
    press(&mut interface, "????→/↓45→-uugy");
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
