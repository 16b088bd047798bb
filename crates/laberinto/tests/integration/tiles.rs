//! Mazes as tiles, out and in.

use crate::plain_maze::PlainMaze;
use crate::{generate, printed, run};
use laberinto::{Algorithm, Maze};

const SMALL: &str = "#S#####\n#3.f#0#\n###.#.#\n#e.7.a#\n#####E#\n";
const SMALL_FILE: &[u8] = b"MAZE\x02\x03\x3c\xf3\x07\xee\x78\xa1";

fn read(text: &str) -> Vec<u8> {
    Maze::from_tiles(text.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{text}")).to_bytes()
}

#[test]
fn tiles_show_every_door_and_read_back_into_the_same_file() {
    assert_eq!(printed("--format tiles --scores", SMALL_FILE), SMALL);
    let sizes = [(2, 2), (13, 9), (255, 255), (2, 255)];
    for ((seed, (width, height)), &algorithm) in (0..).zip(sizes).zip(Algorithm::ALL.iter().cycle())
    {
        let file = generate(width, height, seed, algorithm, 40);
        let (maze, text) = (PlainMaze::new(&file).unwrap(), printed("--format tiles", &file));
        let lines: Vec<&[u8]> = text.lines().map(str::as_bytes).collect();
        assert_eq!(text.len(), (2 * usize::from(width) + 2) * (2 * usize::from(height) + 1));
        for (a, b) in maze.doors() {
            assert_eq!(lines[(a.1 + b.1 + 1) as usize][(a.0 + b.0 + 1) as usize], b'.');
        }
        assert_eq!(text.matches('.').count(), maze.rooms().count() + maze.doors().len() / 2);
        let without_scores: Vec<u8> = file[6..].iter().map(|room| room & 15).collect();
        assert_eq!(read(&text)[6..], without_scores);
        let with_scores = printed("--format tiles --scores", &file);
        assert_eq!(run("--from tiles --format mze", with_scores.as_bytes()).stdout, file);
    }
}

#[test]
fn tiles_as_people_save_them_read_as_the_clean_ones() {
    for text in [
        SMALL.replace('\n', "\r\n"),
        SMALL.replace('\n', "\r"),
        SMALL.replace('\n', " \t\n"),
        SMALL.replace('\n', "\n\n"),
        SMALL.replacen('\n', "\n \n", 1),
        SMALL.trim_end().to_owned(),
        format!("\u{feff}\n\n{SMALL}\n \n"),
        SMALL.lines().map(|line| format!("    {line}\n")).collect(),
        SMALL.to_uppercase(),
        SMALL.to_lowercase(),
        SMALL.replace(['.', '0', 'S', 'E'], " "),
        SMALL.replace(['.', '0'], "\u{a0}"),
        SMALL.replace(['.', '0'], "+"),
        SMALL.replace('S', "x").replace('E', "S").replace('x', "E"),
    ] {
        assert_eq!(read(&text), SMALL_FILE, "{text}");
    }
}

#[test]
fn a_door_on_the_right_survives_an_editor_that_cuts_spaces() {
    assert_eq!(read("#####\n  #\n# # #\n#   #\n#####"), read("#####\n..#..\n#.#.#\n#...#\n#####"));
    assert_eq!(
        read("#####\n     \n# ###\n#   #\n#####"),
        read("#####\n.....\n#.###\n#...#\n#####")
    );
}

#[test]
fn a_filled_room_is_sealed_and_a_lone_post_may_go() {
    assert_eq!(
        read("#S###\n#.###\n#.###\n#...E\n#####"),
        read("#S###\n#.#.#\n#.###\n#...E\n#####")
    );
    assert_eq!(
        read("#S###\n#...#\n#...#\n#...E\n#####"),
        read("#S###\n#...#\n#.#.#\n#...E\n#####")
    );
}

#[test]
fn a_room_with_four_walls_is_written_solid_unless_its_score_is_shown() {
    let text = "#S###\n#0#7#\n#.###\n#0.0E\n#####\n";
    assert_eq!(printed("--format tiles", &read(text)), "#S###\n#.###\n#.###\n#...E\n#####\n");
    assert_eq!(printed("--format tiles --scores", &read(text)), text);
}

#[test]
fn a_fault_names_its_line_and_column() {
    for (text, place, cause) in [
        (String::new(), (1, 1), "no tiles"),
        (format!("My maze\n{SMALL}"), (1, 1), "a header or a title"),
        (SMALL.replace('7', "\x1b"), (4, 4), r"'\u{1b}' could be a wall or floor"),
        (SMALL.replace('7', "S"), (1, 2), "2 starts are marked, here and next at line 4, column 4"),
        (SMALL.replace("3.f", "31f"), (2, 3), "must be in a room"),
        (SMALL.replace('7', "#"), (4, 4), "place of a room"),
        (SMALL.replace("#S#", "S##"), (1, 1), "where walls meet"),
        (SMALL.replace("#S#", "#S"), (1, 7), "this row has 6 tiles"),
        (SMALL.replace("e.7", "e7"), (4, 7), "6 tiles, but the longest has 7"),
        (SMALL.replace("e.7", "e..7"), (1, 8), "7 tiles, but the longest has 8"),
        (SMALL.replace("###.#.#\n", ""), (4, 7), "4 lines"),
        (SMALL.replace('E', "#"), (1, 2), "no letter marks the goal"),
        (SMALL.replace('E', "#").replace('S', "."), (1, 2), "has 1 unmarked gap"),
        (SMALL.replace(['S', 'E'], "#"), (1, 1), "has 0 unmarked gap"),
        (SMALL.replace("#e", ".e"), (4, 1), "letters mark both ends"),
        (SMALL.replace("a#", "a"), (4, 7), "one length"),
        (SMALL.replace(".a#", "").replace('.', " "), (4, 5), "one length"),
        (SMALL.replace(".a#", "").replace('E', "#"), (4, 5), "4 tiles, but the longest has 7"),
        (SMALL.replace("#e", ".e").replace('S', "."), (5, 6), "has 2 unmarked gap"),
        (format!("\n {}", SMALL.replace("7.a", "7#a").replace('\n', "\n ")), (6, 7), "no solution"),
        (("#".repeat(513) + "\n").repeat(5), (5, 513), "from 5 to 511"),
        ("#####\n".repeat(513), (513, 5), "from 5 to 511"),
        ("#\n".repeat(9999), (1, 1), "at most 255 rooms"),
        ("\n".repeat(2 << 20), (1, 1), "1.5 MiB"),
    ] {
        let error = Maze::from_tiles(text.as_bytes()).unwrap_err();
        assert_eq!((error.line(), error.column()), place, "{error}");
        assert!(error.to_string().contains(cause), "{error}");
    }
    let utf16: Vec<u8> = SMALL.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(Maze::from_tiles(&utf16).unwrap_err().to_string().contains("UTF-16"));
    assert!(Maze::from_tiles(SMALL_FILE).unwrap_err().to_string().contains(".mze file"));
    assert!(Maze::from_tiles(b"\x89PNG\r\n\x1a\n").unwrap_err().to_string().contains("a picture"));
}

#[test]
fn every_changed_or_missing_character_gives_a_valid_maze_or_a_place_in_the_text() {
    for index in 0..SMALL.len() {
        for replacement in ["", "#", ".", " ", "\n", "5", "S", "é", "##"] {
            let text = [&SMALL[..index], replacement, &SMALL[index + 1..]].concat();
            match Maze::from_tiles(text.as_bytes()) {
                Ok(maze) => assert!(PlainMaze::new(&maze.to_bytes()).unwrap().is_valid()),
                Err(error) => assert!((1..=text.lines().count()).contains(&error.line())),
            }
        }
    }
}
