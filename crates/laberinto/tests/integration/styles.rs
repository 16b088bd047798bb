//! Mazes as other tools and people write them. Each route's length was counted on its text.

use crate::{generate, printed, run};
use laberinto::{Algorithm, Maze, Position};

/// Three rooms by two, with posts. The route takes five doors.
const TILES: &str = "#S#####\n#.#...#\n#.#.#.#\n#...#.#\n#####E#\n";
const INNER_ENDS: &str = "#######\n#S#...#\n#.#.#.#\n#...#E#\n#######\n";
const LINES: &str = "+--+--+--+\n|S |     |\n+  +  +  +\n|     | E|\n+--+--+--+\n";

fn read(text: &str) -> Maze {
    Maze::from_text(text.as_bytes(), None, None).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn route(maze: &Maze) -> Vec<(u16, u16)> {
    maze.route().rooms().iter().map(|room| (room.x, room.y)).collect()
}

/// The text with `between` the tiles of each line, and the line between `before` and `after`.
fn separated(text: &str, before: &str, between: &str, after: &str) -> String {
    let line = |line: &str| line.chars().map(String::from).collect::<Vec<_>>().join(between);
    text.lines().map(|text| format!("{before}{}{after}\n", line(text))).collect()
}

#[test]
fn every_style_of_one_maze_gives_the_same_route() {
    let digits = TILES.replace('#', "1").replace(['.', 'S', 'E'], "0");
    let mut texts = vec![
        digits.clone(),
        separated(&digits, "", " ", ""),
        separated(&digits, "", ",", ","),
        separated(&digits, "", "\t", ""),
        separated(&digits, "", ",", "\n,,,,,,"),
        separated(&digits, "", ",", "").replace('0', ""),
        format!("[\n{}]", separated(&digits, "  [", ", ", "],")),
        separated(&digits, " [", "  ", "]"),
        format!("[{}]", separated(&digits, "[", ",", "],").replace('\n', "")),
        format!("{{\n{}}};", separated(&digits, "{", ", ", "},")),
        separated(TILES, "", " ", ""),
        separated(TILES, "['", "', '", "'],"),
        separated(TILES, "", ";", "").replace('.', ""),
        TILES.replace('#', "██").replace('.', "  ").replace('S', "S ").replace('E', " E"),
        INNER_ENDS.replace('#', "1").replace('.', "0"),
        INNER_ENDS.replace("#E#\n#######", "#.#\n#####.#"),
        LINES.to_owned(),
        "+ +-+-+\n| |   |\n+ + + +\n|   | |\n+-+-+ +".to_owned(),
        "+   +---+---+\n| * | *   * |\n+   +   +   +\n| *   * | * |\n+---+---+   +".to_owned(),
        "+--+--+--+\n|S |     |\n|  |     |\n+  +  +  +\n|     |  |\n|     | E|\n+--+--+--+"
            .to_owned(),
        "╔══╦═════╗\n║S ║     ║\n║  ║  ╥  ║\n║     ║ E║\n╚═════╩══╝".to_owned(),
        "_ _____\n| |   |\n|___| |".to_owned(),
    ];
    texts.extend(["*", "X", "█", "%", "+"].map(|wall| TILES.replace('#', wall)));
    texts.extend(["o", ".", "*", "#", ":"].map(|post| LINES.replace('+', post)));
    for (start, goal) in [("S", "F"), ("S", "G"), ("A", "B"), ("p", "g"), ("s", "e")] {
        texts.extend([INNER_ENDS, LINES].map(|text| text.replace('S', start).replace('E', goal)));
    }
    for text in texts {
        let saved = format!("\u{feff}\r\n  {}", text.replace('\n', " \r\n  "));
        for maze in [read(&text), read(&saved)] {
            assert_eq!(route(&maze), [(0, 0), (0, 1), (1, 1), (1, 0), (2, 0), (2, 1)], "{text}");
            assert_eq!(maze.route().score(), 5, "{text}");
        }
    }
}

#[test]
fn our_own_text_reads_back_into_the_same_walls() {
    let sizes = (0..120).map(|n| (2 + n % 4, 2 + n % 3)).chain([(255, 255)]);
    for ((seed, (width, height)), &algorithm) in (0..).zip(sizes).zip(Algorithm::ALL.iter().cycle())
    {
        let file = generate(width, height, seed, algorithm, seed as u8 % 5 * 25);
        let maze = Maze::from_bytes(&file).unwrap();
        let again = read(&printed("--format text", &file));
        assert_eq!((again.walls(), again.entrance()), (maze.walls(), maze.entrance()));
    }
}

#[test]
fn without_posts_each_floor_tile_is_a_room() {
    for (text, doors) in [
        ("S.#.\n#...\n..#E", 5),
        ("S\t\t#\n#\t\t\n\t\tE", 4),
        ("B  #\n # #\n#  A", 5),
        ("  B.#\n  ..#\n  #.A", 4),
        ("+++++\n+S+E+\n+   +\n+++++", 4),
        ("#####\n#S..#\n#...#\n#..E#\n#####", 4),
        ("#.####\n#....#\n####.#", 5),
        (&INNER_ENDS.replace("#S#...", "#.#.S."), 3),
    ] {
        assert_eq!(read(text).route().score(), doors, "{text}");
    }
    assert_eq!(read("B.#\n..#\n#.A").entrance(), Position::new(2, 2));
    assert!(printed("--from tiles", b"S.#\n..E").contains(r#"id="solid""#));
    assert_eq!(printed("--from tiles --check", b"S.#\n..E"), "");
}

#[test]
fn wall_tiles_are_drawn_filled_and_read_back() {
    let drawn = printed("--from tiles --format text --no-solution", b"S.#\n#.E");
    let lines = ["╷   ╶───┬───┐", "│ S     │███│", "├───┐   └───┘", "│███│     E", "└───┴───────╴"];
    assert_eq!(Vec::from_iter(drawn.lines()), lines);
    assert_eq!(read(&drawn).walls(), read("S.#\n#.E").walls());
}

#[test]
fn an_explanation_says_how_the_text_was_read() {
    for (text, words) in [
        (TILES, "# is a wall, and every second tile is a room, so a door is two steps.\n"),
        ("%%%\n...\n%%%\n%%%", "% is a wall, and each floor tile is a room.\n"),
        (&TILES.replace("#.#...#", "#A#..B#"), "A digit or a letter in a room is its score."),
    ] {
        assert!(printed("--from tiles --explain", text.as_bytes()).contains(words), "{text}");
    }
}

#[test]
fn named_walls_make_every_other_tile_floor() {
    for (options, text, doors) in [
        ("--walls %", "%%%%%%\n%P.o.%\n%%%% %\n%G,..%\n%%%%%%", 8),
        ("--walls 0 --start 0,0 --goal 2,0", "1 0 2\n1 1 1", 4),
        ("--walls #~", "Sk~E\n#$c9\n####", 5),
        ("--walls #", "#S###\n#3.f#\n###.#\n#0.7#\n#E###", 3),
        ("--walls #", "S...\n##..\nE...", 6),
        ("--walls +-|", "+---+\n|S|E|\n|   |\n+---+", 4),
    ] {
        let json = printed(&format!("--from tiles --format json {options}"), text.as_bytes());
        assert!(json.contains(&format!(r#""score":{doors},"#)), "{text}\n{json}");
    }
}

#[test]
fn a_drawing_may_have_a_corridor_that_is_all_blank() {
    assert_eq!(route(&read("+--+--+\n\n+  +--+\n|     |\n+--+--+")), [(0, 0), (1, 0)]);
}

#[test]
fn given_ends_take_the_place_of_letters_and_gaps() {
    for (ends, text, rooms) in [
        ("--start 5,1 --goal 1,3", TILES, "[[2,0],[1,0],[1,1],[0,1]]"),
        ("--goal 3,3", INNER_ENDS, "[[0,0],[0,1],[1,1]]"),
        ("--start 8,1", LINES, "[[2,0],[2,1]]"),
        ("--start 0,0 --goal 2,0", "000\n010\n000", "[[0,0],[1,0],[2,0]]"),
    ] {
        let json = printed(&format!("--from tiles --format json {ends}"), text.as_bytes());
        assert!(json.contains(&format!(r#""route":{rooms}"#)), "{json}");
    }
}

#[test]
fn an_end_inside_is_kept_by_every_format_but_mze() {
    let scored = "#S#####\n#3.f#0#\n###.#.#\n#e.7.a#\n#####E#\n";
    for (text, ends) in [
        (INNER_ENDS, ""),
        (scored, "--start 3,3 --goal 1,1"),
        (scored, "--start 5,1"),
        (scored, "--start 5,4 --goal 1,0"),
    ] {
        let write = |format| printed(&format!("--from tiles {ends} {format}"), text.as_bytes());
        let again =
            printed("--from tiles --format json", write("--format tiles --scores").as_bytes());
        assert_eq!(again, write("--format json"));
        assert!(write("--format text").contains('S') && write("").contains(r#"id="route""#));
    }
    let output = run("--from tiles --format mze", INNER_ENDS.as_bytes());
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot hold"));
    assert!(Maze::from_tiles(INNER_ENDS.as_bytes()).unwrap_err().to_string().contains("inside"));
}

#[test]
fn what_is_ambiguous_names_its_line_and_what_to_do() {
    for (ends, text, line, advice) in [
        ("", format!("7 5\n{TILES}"), 1, "header or a title, delete it"),
        ("", "1 1\n1 0 1\n1 0 1".into(), 1, "header or a title, delete it"),
        ("", format!("My first maze\n{LINES}"), 1, "delete it"),
        ("", LINES.replace("|     | E", "| E   | E"), 4, "--goal 1,3"),
        ("", INNER_ENDS.replace('E', "."), 2, "--goal X,Y"),
        ("", INNER_ENDS.replace("#...#E", "#.g.#E"), 4, "--walls CHARS"),
        ("", LINES.replacen("--", "- ", 1), 1, "from post to post"),
        ("", LINES.replace("|S |", "|S| "), 2, "out of line"),
        ("", "00000\n0S1E0\n00000".into(), 1, "wall or floor"),
        ("", "S 0 1\n1 0 0\n1 1 G".into(), 1, "--walls CHARS"),
        ("", TILES.replace('#', "0").replace(['.', 'S', 'E'], "1"), 1, "--walls CHARS"),
        ("", "B #\n  #\n# A".into(), 1, "only spacing"),
        ("", "S...\n##..\nE...".into(), 1, "one character or two"),
        ("", "S⬛⬛\n  ⬛\n⬛ E".into(), 1, "wider than a space"),
        ("", LINES.replace("|     | E", "| X   | E"), 4, "--walls CHARS"),
        ("", LINES.replace("|     | E", "| *   | E"), 4, "wall or floor"),
        ("", "#######\n#S +  #\n#  + E#\n#     #\n#######".into(), 2, "wall or floor"),
        ("", "#S#####\n#.....#\n#.###.#\n#..E#.#\n#####.#".into(), 5, "letters mark both ends"),
        ("", ",,,\nS,#,#,E\n,,#,\n#,,,".into(), 1, "could be floor"),
        ("", "1 1 1\n0 0 0\n1 1 1\n0,1\n2,1".into(), 4, "lines 4 and 5"),
        ("", "D53\n97A\nC56\n\n0,0\n2,2".into(), 1, "hex digit"),
        ("--walls 1", ",0,1,2,3\n0,1,0,1,1\n1,1,0,1,1".into(), 1, "counts the columns"),
        ("--walls %", TILES.into(), 1, "no tile is among"),
        ("", "1,0,1\n1,0,\n1,0,1".into(), 2, "write 0 or 1"),
        ("", " S  #\n ## #\n E  #".into(), 1, "could be floor"),
        ("", "S#E\n # \n   \n".into(), 3, "could be floor"),
        ("", "  S \n# # \n# E ".into(), 1, "could be floor"),
        ("", "S...E".into(), 1, "2 lines"),
        ("", "maze = [[0,1],[0,0]]".into(), 1, "code comes before"),
        ("--walls 1", "S 1 1\n0 0 1\n1 1 E".into(), 3, "1 is a wall"),
        ("", "S #\n\n##E".into(), 2, "blank line"),
        ("", "######\n#S   #\n#  \n#   E#\n######".into(), 3, "one length"),
        ("", "S.#.\n#..\n..#E".into(), 2, "one length"),
        ("--start 0,1", TILES.into(), 2, "a wall"),
        ("--goal 7,0", TILES.into(), 5, "beyond"),
        ("--goal 1,1", TILES.into(), 2, "different rooms"),
    ] {
        let output = run(&format!("--from tiles {ends}"), text.as_bytes());
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1), "{text}");
        assert!(message.contains(&format!("maze: line {line},")), "{message}{text}");
        assert!(message.contains(advice), "{message}{text}");
    }
}

#[test]
fn no_changed_character_of_any_style_is_a_panic() {
    for text in [LINES, INNER_ENDS, "_ _____\n| |   |\n|___| |", "1,0,1\n1,0,1", "S #\n  E", "|"] {
        for index in 0..text.len() {
            for sign in ["", "#", " ", "\n", "|", "-", "_", ",", "0", "E", "┼"] {
                let text = [&text[..index], sign, &text[index + 1..]].concat();
                for start in [None, Some(Position::new(1, 1))] {
                    match Maze::from_text(text.as_bytes(), start, None) {
                        Ok(maze) => assert!(maze.route().rooms().len() >= 2),
                        Err(error) => assert!(error.line() <= text.lines().count().max(1)),
                    }
                }
            }
        }
    }
}
