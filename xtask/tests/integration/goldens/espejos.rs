//! The golden screens, boards, explanations and saved games, checked by tracing each ray.

use super::Fixture;
use std::fs;

/// The characters of the cells, row by row.
type Board = Vec<char>;

/// A row and a column, from 1. Ports are in rows and columns 0 and 9.
type Place = (i32, i32);

fn board(character_at: impl Fn(usize, usize) -> char) -> Board {
    (0..64).map(|index| character_at(index / 8 + 1, index % 8 + 1)).collect()
}

fn parse_board(text: &str) -> Board {
    text.split_whitespace().flat_map(str::chars).collect()
}

fn grid(screen: &str) -> Vec<Vec<char>> {
    screen.lines().map(|row| format!("{row:80}").chars().collect()).collect()
}

fn on_screen((row, column): Place) -> (usize, usize) {
    (2 * row as usize + 2, 4 * column as usize + 8)
}

fn is_puzzle(fixture: &Fixture) -> bool {
    fixture.text("args").contains("--puzzle")
}

/// Where port `number` is, and the rows and the columns that its ray moves by.
fn port(number: i32) -> (Place, (i32, i32)) {
    match number {
        1..=8 => ((0, number), (1, 0)),
        9..=16 => ((number - 8, 9), (0, -1)),
        17..=24 => ((9, 25 - number), (-1, 0)),
        _ => ((33 - number, 0), (0, 1)),
    }
}

/// Where laser `number` comes out.
fn fire(board: &Board, number: i32) -> Place {
    let ((mut row, mut column), (mut down, mut right)) = port(number);
    loop {
        (row, column) = (row + down, column + right);
        if !(1..=8).contains(&row) || !(1..=8).contains(&column) {
            return (row, column);
        }
        (down, right) = match board[(8 * row + column - 9) as usize] {
            '\\' => (right, down),
            '/' => (-right, -down),
            '│' | '|' => (down, -right),
            '─' | '-' => (-down, right),
            _ => (down, right),
        };
    }
}

/// The board that the seed of `fixture` deals, as another fixture pins it.
fn pinned_board(fixture: &Fixture) -> Option<Board> {
    let options = |fixture: &Fixture| {
        let words = fixture.text("args");
        let level = words.split_whitespace().skip_while(|word| *word != "--level").nth(1);
        (level.map(str::to_owned), fixture.argument("--mirrors"), fixture.argument("--seed"))
    };
    let deal = level_deals().into_iter().find(|deal| options(deal) == options(fixture))?;
    Some(parse_board(&deal.text("expected/stdout")))
}

fn level_deals() -> Vec<Fixture> {
    let mut all = Fixture::all_with("espejos", "expected/stdout");
    all.retain(|one| ["--level", "--deal"].iter().all(|word| one.text("args").contains(word)));
    all
}

#[test]
fn laser_results_follow_from_the_revealed_mirrors() {
    let debug_board = fs::read_to_string(
        xtask::workspace::root().join("fixtures/espejos/win/expected/screen.txt"),
    )
    .unwrap();
    let mut results = 0;
    for fixture in Fixture::all_with("espejos", "keys").iter().filter(|one| !is_puzzle(one)) {
        let text = fixture.text("expected/screen.txt");
        let screen = grid(&text);
        let revealed = grid(if text.contains("partida") { &text } else { &debug_board });
        let mirrors = board(|row, column| revealed[2 * row + 2][4 * column + 8]);
        let keys = fixture.text("keys").to_uppercase();
        let commands = keys.trim_start_matches('S').split("<CR>");
        for number in commands
            .filter_map(|line| line.strip_prefix('L')?.parse().ok())
            .filter(|n| (1..=32).contains(n))
        {
            let (row, column) = on_screen(fire(&mirrors, number));
            assert_eq!(
                String::from_iter(&screen[row][column..column + 2]),
                format!("{number:<2}"),
                "{:?}",
                fixture.0
            );
            results += 1;
        }
    }
    assert!(results > 32);
}

/// The tests of `espejos` show by exhaustive search that each of these boards has one answer.
#[test]
fn a_board_of_a_level_has_its_number_of_mirrors() {
    let deals = level_deals();
    assert!(deals.len() >= 10);
    for fixture in deals {
        let defaults = [("easy", 5), ("normal", 8), ("hard", 12)];
        let default = defaults.iter().find(|(level, _)| fixture.text("args").contains(level));
        let text = fixture.text("expected/stdout");
        let mirrors = parse_board(&text).iter().filter(|&&cell| cell != '.').count();
        assert_eq!(mirrors as i32, fixture.argument("--mirrors").unwrap_or(default.unwrap().1));
    }
}

#[test]
fn a_daily_board_has_the_mirrors_of_its_day_of_the_week() {
    let mut days = Fixture::all_with("espejos", "expected/stdout");
    days.retain(|one| one.text("args").contains("--date") && one.text("args").contains("--deal"));
    assert_eq!(days.len(), 7);
    for fixture in days {
        // 1 February 2027 is a Monday.
        let day: usize =
            fixture.text("args").trim().rsplit("2027-02-").next().unwrap().parse().unwrap();
        let board = parse_board(&fixture.text("expected/stdout"));
        let mirrors = board.iter().filter(|&&cell| cell != '.').count();
        assert_eq!(mirrors, [5, 7, 8, 10, 12, 12, 14][day - 1]);
    }
}

#[test]
fn an_explanation_quotes_true_results_and_ends_in_the_dealt_board() {
    let mut quoted = 0;
    for fixture in Fixture::all_with("espejos", "expected/stdout") {
        if !fixture.text("args").contains("--explain") {
            continue;
        }
        let text = fixture.text("expected/stdout");
        let lines = Vec::from_iter(text.lines());
        let ending = parse_board(&lines[lines.len() - 9..lines.len() - 1].concat());
        let Some(dealt) = pinned_board(&fixture) else {
            assert!(text.ends_with("level: beyond\n") && ending.contains(&'?'));
            continue;
        };
        assert_eq!(ending, dealt);
        let text = text.replace(" must reach ", "→").replace(" debe llegar a ", "→");
        for (laser, exit) in text.split([' ', '.']).filter_map(|word| word.split_once('→')) {
            let [laser, exit] = [laser, exit].map(|name| name[1..].parse().unwrap());
            assert_eq!(fire(&dealt, laser), port(exit).0);
            quoted += 1;
        }
    }
    assert!(quoted > 20);
}

#[test]
fn a_puzzle_labels_both_ends_of_each_laser_and_ticks_those_that_its_marks_get_right() {
    let mut screens = Fixture::all_with("espejos", "keys");
    screens.retain(|one| is_puzzle(one) && one.text("expected/screen.txt").contains("L25"));
    assert!(screens.len() >= 8);
    for fixture in screens {
        let saved = fixture.text("game.txt");
        let stored = saved.lines().find_map(|line| line.strip_prefix("board")).map(parse_board);
        let hidden = stored.or_else(|| pinned_board(&fixture)).unwrap();
        let screen = grid(&fixture.text("expected/screen.txt"));
        let marks = board(|row, column| match screen[2 * row + 2][4 * column + 7..] {
            ['[', mirror, ']', ..] | ['(', mirror, ')', ..] => mirror,
            _ => '.',
        });
        let label = |place, offset: usize| screen[on_screen(place).0][on_screen(place).1 + offset];
        for number in 1..=32 {
            let (start, exit) = (port(number).0, fire(&hidden, number));
            let alike = (1..=32).map(|other| port(other).0);
            let alike = Vec::from_iter(alike.filter(|&end| label(end, 0) == label(start, 0)));
            assert_eq!(label(start, 0) == '@', start == exit);
            assert!(start == exit || alike == [start, exit] || alike == [exit, start]);
            assert_eq!(label(start, 1) != ' ', fire(&marks, number) == exit, "{:?}", fixture.0);
        }
    }
}

#[test]
fn a_stored_game_shows_what_its_moves_leave() {
    let fixtures = Fixture::all_with("espejos", "game.txt");
    let stored = fixtures.iter().filter(|one| one.0.join("keys").exists());
    assert!(stored.clone().count() >= 3);
    for fixture in stored {
        let saved = fixture.text("game.txt");
        let lines = |keyword| saved.lines().filter_map(move |line| line.strip_prefix(keyword));
        let redone = lines("undone").take(fixture.text("keys").matches('r').count());
        let mut cells = vec![""; 64];
        for change in lines("move").chain(redone).flat_map(str::split_whitespace) {
            let [row, column] = [0, 2].map(|at| usize::from(change.as_bytes()[at] - b'1'));
            cells[8 * row + column] = &change[4..];
        }
        let hidden = parse_board(lines("board").next().unwrap());
        let screen = grid(&fixture.text("expected/screen.txt"));
        for (index, left) in cells.into_iter().enumerate() {
            let expected = match (left, hidden[index]) {
                (_, mirror) if saved.contains("gave-up") && mirror != '.' => format!("[{mirror}]"),
                ("/" | "\\" | "|" | "-", _) if saved.contains("gave-up") => "x".into(),
                ("/" | "\\" | "|" | "-", _) => format!("[{left}]"),
                _ => left.replace('.', "·"),
            };
            let shown = String::from_iter(&screen[index / 8 * 2 + 4][index % 8 * 4 + 11..][..3]);
            assert_eq!(shown.trim_matches([' ', '?']), expected, "{:?}, cell {index}", fixture.0);
        }
    }
}
