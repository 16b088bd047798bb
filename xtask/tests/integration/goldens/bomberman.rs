//! The boards, traces, pictures, explanations, rankings and deals in the golden files, checked by
//! a simulator of their own.

mod oracle;
mod svg;

use super::Fixture;
use oracle::{is_bomb, name, Cells, Oracle, Place};
use std::cmp::Reverse;
use test_terminal::{vt100, CommandBuilder, Terminal};
use xtask::workspace::{root, Tool};

/// The words of `lines`, by row and column.
fn cells<'a>(lines: impl Iterator<Item = &'a str>) -> Cells {
    let rows = (0..).zip(lines.filter(|line| !line.trim().is_empty()));
    rows.flat_map(|(y, row)| {
        (0..).zip(row.split_whitespace()).map(move |(x, word)| ((y, x), word.into()))
    })
    .collect()
}

fn board(fixture: &Fixture) -> Cells {
    let text = fixture.text("maze.txt").to_uppercase().replace("B00", "B");
    cells(text.replace(['\u{feff}', ',', ';', '"'], " ").lines())
}

fn first_bomb(fixture: &Fixture) -> Place {
    let arguments = fixture.text("args");
    let at: Vec<i32> = arguments.split_whitespace().filter_map(|word| word.parse().ok()).collect();
    (at[1], at[0])
}

/// The stdout of each fixture that prints with `option`, and that fixture. There must be some.
fn printed_with(option: &str) -> Vec<(String, Fixture)> {
    let all: Vec<_> = Fixture::all_with("bomberman", "expected/stdout")
        .into_iter()
        .filter(|fixture| fixture.text("args").contains(option))
        .map(|fixture| (fixture.text("expected/stdout"), fixture))
        .collect();
    assert!(!all.is_empty());
    all
}

/// The labels that a picture should have, with or without what each removed cell was.
fn labels(before: &Cells, oracle: &Oracle, names_removed: bool) -> Cells {
    let label = |place: &Place, after: &String| {
        let removed = if names_removed { before[place].as_str() } else { "" };
        match (after.as_str(), oracle.burnt.contains(place)) {
            ("_", _) if is_bomb(&before[place]) => format!("@{removed}"),
            ("_", _) if before[place] != "_" => format!("x{removed}"),
            ("_", true) => "*".into(),
            (_, true) => format!("{after}*"),
            (_, false) => after.clone(),
        }
    };
    oracle.after.iter().map(|(place, after)| (*place, label(place, after))).collect()
}

/// The labels of a numbered picture. Each must stand after its row's number and under its column's.
fn numbered_labels(picture: &str) -> Cells {
    let header = picture.lines().next().unwrap();
    let starts = |line: &str| -> Vec<usize> {
        let first = header.find('0').unwrap();
        (first..line.len()).filter(|&i| &line[i - 1..i] == " " && &line[i..=i] != " ").collect()
    };
    assert!((0..).zip(header.split_whitespace()).all(|(x, word)| word == x.to_string()));
    let rows = picture.lines().filter_map(|line| Some((line, line.split_once(" | ")?)));
    cells((0..).zip(rows).map(|(y, (line, (number, labels)))| {
        assert_eq!((number.trim(), starts(line)), (y.to_string().as_str(), starts(header)));
        labels
    }))
}

fn assert_totals(line: &str, oracle: &Oracle) {
    let mut numbers: Vec<usize> = line.split(' ').filter_map(|word| word.parse().ok()).collect();
    // With no enemy left, the line ends in words.
    numbers.resize(4, 0);
    assert_eq!(numbers, oracle.totals(), "{line}");
}

/// The text between the first `start` and the next `end`.
fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    text.split_once(start).unwrap().1.split_once(end).unwrap().0
}

#[test]
fn final_boards() {
    for fixture in Fixture::all_with("bomberman", "expected/out/maze.txt") {
        let name = fixture.0.file_name().unwrap().to_str().unwrap();
        let result = fixture.text("expected/out/maze.txt");
        assert_eq!(fixture.succeeds(), !name.starts_with("error-"));
        if fixture.succeeds() {
            let after = Oracle::at_once(&board(&fixture), first_bomb(&fixture)).after;
            let ending = |&(y, x): &Place| if after.contains_key(&(y, x + 1)) { ' ' } else { '\n' };
            let text = after.iter().map(|(place, cell)| format!("{cell}{}", ending(place)));
            assert_eq!(result, text.collect::<String>(), "{name}");
        } else {
            assert!(result.starts_with("ERROR: ") && result == fixture.text("expected/stderr"));
        }
    }
}

#[test]
fn traces() {
    for (stdout, fixture) in printed_with("--trace") {
        let oracle = Oracle::in_turn(&board(&fixture), first_bomb(&fixture));
        let lines: Vec<_> = stdout.lines().collect();
        assert_eq!(lines[..oracle.trace.len()], oracle.trace);
        assert_totals(lines[oracle.trace.len()], &oracle);
    }
}

#[test]
fn piped_pictures() {
    for (stdout, fixture) in printed_with("--show") {
        let before = board(&fixture);
        let oracle = Oracle::in_turn(&before, first_bomb(&fixture));
        let rows = stdout.lines().filter(|line| !line.contains('(') && !line.contains("detonated"));
        assert_eq!(cells(rows), labels(&before, &oracle, false));
    }
}

#[test]
fn explanations() {
    for (stdout, fixture) in printed_with("--explain") {
        let before = board(&fixture);
        let oracle = Oracle::at_once(&before, first_bomb(&fixture));
        assert_eq!(numbered_labels(between(&stdout, "Before:\n", "\n\n")), before);

        let (mut bomb, mut side, mut story) = ("", "", Vec::new());
        for line in between(&stdout, "\n\n", "\nChains:").lines().filter(|line| !line.is_empty()) {
            if let Some(line) = line.strip_prefix("  ") {
                side = if line.starts_with(' ') { side } else { line[..7].trim() };
                story.push(format!("{bomb} {side} {}", &line[7..]));
            } else {
                let back = line.strip_prefix("Back to ").and_then(|rest| rest.strip_suffix('.'));
                (bomb, side) = (back.or(line.strip_suffix(" explodes.")).unwrap(), "");
            }
        }
        assert_eq!(story, oracle.story);

        let mut links = Vec::new();
        for chain in between(&stdout, "Chains:\n", "\n\n").lines() {
            let bombs: Vec<_> = chain.split(" -> ").map(String::from).collect();
            links.extend(bombs.windows(2).map(<[_]>::to_vec));
        }
        let expected = oracle.links.iter().map(|&(by, lit)| [name(by), name(lit)]);
        assert_eq!(links, expected.collect::<Vec<_>>());

        let after = numbered_labels(between(&stdout, "After:\n", "\n\n"));
        assert_eq!(after, labels(&before, &oracle, true));
        assert_totals(stdout.lines().last().unwrap(), &oracle);
    }
}

#[test]
fn the_examples_have_the_chains_of_the_assignment() {
    for (example, chains) in [
        (1, "(0, 0) -> (0, 2) -> (4, 2)"),
        (2, "(2, 4) -> (2, 2) -> (2, 0) -> (4, 0)"),
        (3, "(0, 4) -> (0, 2)\n(0, 4) -> (2, 4)"),
    ] {
        let fixture = Fixture(root().join(format!("fixtures/bomberman/explain-example-{example}")));
        assert_eq!(between(&fixture.text("expected/stdout"), "Chains:\n", "\n\n"), chains);
    }
}

#[test]
fn rankings() {
    for (stdout, fixture) in printed_with("--rank") {
        let before = board(&fixture);
        let bombs = before.iter().filter(|(_, cell)| is_bomb(cell));
        let mut rows: Vec<_> =
            bombs.map(|(&bomb, _)| (bomb, Oracle::at_once(&before, bomb).totals())).collect();
        rows.sort_by_key(|&(bomb, [_, lives, defeated, _])| (Reverse((defeated, lives)), bomb));
        let mut table = String::from("x\ty\tbombs\tlives\tdefeated\tleft\n");
        for ((y, x), [bombs, lives, defeated, left]) in rows {
            table += &format!("{x}\t{y}\t{bombs}\t{lives}\t{defeated}\t{left}\n");
        }
        assert_eq!(stdout, table);
    }
}

#[test]
fn deals() {
    for (stdout, fixture) in printed_with("--deal") {
        let before = cells(stdout.lines());
        assert_eq!(before.len() as i32, fixture.argument("--deal").unwrap().pow(2));
        let bombs = before.iter().filter(|(_, cell)| is_bomb(cell));
        let (first, [bombs, _, defeated, _]) = bombs
            .map(|(&bomb, _)| (bomb, Oracle::at_once(&before, bomb).totals()))
            .min_by_key(|&(_, [_, lives, defeated, _])| Reverse((defeated, lives)))
            .unwrap();
        let note = format!("first bomb {}, seed ", name(first));
        assert!(fixture.text("expected/stderr").starts_with(&note) && bombs > 3 && defeated > 0);

        let after = Oracle::at_once(&before, first).after;
        let matters = |place: Place| {
            let mut without = before.clone();
            without.insert(place, "_".into());
            let changed = Oracle::at_once(&without, first).after;
            after.iter().any(|(at, cell)| *at != place && changed[at] != *cell)
        };
        for kind in ['R', 'D'] {
            assert!(before.iter().any(|(&place, cell)| cell.starts_with(kind) && matters(place)));
        }
    }
}

/// The screen that `--show` leaves on a terminal, for a fixture that has that option.
fn shown_on_a_terminal(fixture: &Fixture, no_color: &str) -> vt100::Screen {
    let folder = crate::folder_with(&[("maze.txt", &fixture.text("maze.txt"))]);
    let mut command = CommandBuilder::new(crate::BINARIES.path(Tool::Bomberman));
    command.args(fixture.text("args").split_whitespace());
    command.env("NO_COLOR", no_color);
    command.cwd(folder.path());
    let mut terminal = Terminal::start(command, 80, 24);
    assert_eq!(terminal.wait().unwrap(), 0);
    terminal.parser.screen().clone()
}

/// A label with its own text and background colours does not depend on the terminal's.
#[test]
fn a_terminal_gets_numbers_and_colours_for_any_background() {
    let fixture = Fixture(root().join("fixtures/bomberman/show"));
    let before = board(&fixture);
    let expected = labels(&before, &Oracle::in_turn(&before, first_bomb(&fixture)), true);
    for no_color in ["", "1"] {
        let screen = shown_on_a_terminal(&fixture, no_color);
        assert_eq!(numbered_labels(&screen.contents()), expected);
        for (&(y, x), label) in &expected {
            let cell = screen.cell(1 + y as u16, 4 + 4 * x as u16).unwrap();
            let is_coloured = no_color.is_empty() && label.contains(['@', 'x', '*']);
            for colour in [cell.fgcolor(), cell.bgcolor()] {
                assert_eq!(matches!(colour, vt100::Color::Idx(16..)), is_coloured, "{label}");
            }
        }
    }
}
