//! Pictures at the two ends, and the other things that a child's page has.

use crate::pixels::Pixels;
use crate::Folder;
use laberinto::{Direction, Size};

/// A grey square, half transparent, which is 191 on white paper.
const SQUARE: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 1">
<rect width="1" height="1" fill="#808080" opacity="0.5"/></svg>"##;

#[test]
fn a_picture_is_stored_once_and_the_file_holds_nothing_that_a_printer_refuses() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("my")).unwrap();
    folder.write("my/square.svg", SQUARE);
    let sections = "[[section]]\ncount = 2\n[[section]]\ngoal = './square.svg'\nstart = '🐭'";
    folder
        .write("my/book.toml", format!("seed = 1\nsize = '3x3'\nstart = 'square.svg'\n{sections}"));
    folder.make("-o a.pdf --book my/book.toml");

    let list = folder.poppler_text("pdfimages -list a.pdf");
    let rows: Vec<Vec<_>> =
        list.lines().skip(2).map(|row| row.split_whitespace().collect()).collect();
    let (object, resolution) = (10, 12);
    assert_eq!(rows.len(), 3);
    assert!(rows.iter().all(
        |row| row[object] == rows[0][object] && row[resolution].parse::<u32>().unwrap() >= 300
    ));
    let file = String::from_utf8_lossy(&folder.read("a.pdf")).into_owned();
    for refused in ["/SMask", "/ExtGState", "/Group", "/Annots", "/Outlines", "/Metadata", "/Info"]
    {
        assert!(!file.contains(refused), "{refused}");
    }
}

#[test]
fn the_start_stands_above_the_entrance_and_the_goal_under_the_exit_in_every_format() {
    let folder = Folder::new();
    folder.write("square.svg", SQUARE);
    for (end, side) in [("--start", Direction::Up), ("--goal", Direction::Down)] {
        let options = format!("{end} square.svg --seed 2 --size 5x5 --paper 80x100mm --no-arrows");
        folder.make(&format!("-o a.pdf {options}"));
        folder.make(&format!("-o a.png {options}"));
        for picture in [folder.page("a.pdf", 1), Pixels::from_png(&folder.read("a.png"))] {
            let seen = picture.maze(Size::new(5, 5));
            let maze = seen.to_maze();
            let room = if side == Direction::Up { maze.entrance() } else { maze.exit() };
            assert!((189..=193).contains(&seen.grey(room, side, 1.0)), "{end}");
        }
    }
}

/// The side of a room on the first page, in millimetres.
fn room(options: &str, size: Size) -> f64 {
    let folder = Folder::new();
    let Size { width, height } = size;
    folder.make(&format!(
        "-o a.pdf --seed 1 --size {width}x{height} --title Go --name-line {options}"
    ));
    folder.page("a.pdf", 1).maze(size).room() / crate::poppler::PIXELS_PER_MM
}

#[test]
fn a_small_maze_has_45_percent_of_its_sheet_and_pictures_cost_a_large_one_nothing() {
    let pictures = "--start 🐭 --goal 🧀";
    let share = 80.0 * room(pictures, Size::new(8, 10)).powi(2) / (210.0 * 297.0);
    assert!(share >= 0.45, "{share}");
    let large = Size::new(30, 39);
    assert!(room(pictures, large) >= 0.995 * room("", large));
}

#[test]
fn a_title_keeps_its_line_break_and_its_emoji_and_the_name_line_its_language() {
    let folder = Folder::new();
    let options =
        "-o a.pdf --seed 1 --size 3x3 --no-answers --name-line --lang es --subtitle Ve --title";
    assert_eq!(folder.run_with(options, &["El 🐝\r\nva"]), (0, String::new()));
    let text = folder.poppler_text("pdftotext -raw a.pdf -");
    assert!(text.starts_with("Nombre Fecha\nEl 🐝\nva\nVe\n"), "{text}");
}

#[test]
fn the_stars_follow_the_effort_and_not_the_name_of_the_level() {
    let folder = Folder::new();
    for (options, stars) in [
        ("--size 4x5 --difficulty hard", "★☆☆☆☆"),
        ("--size 20x26", "★★★☆☆"),
        ("--size 13 --grid round", "★★★☆☆"),
        ("--size 70x70 --grid hex", "★★★★★"),
    ] {
        folder.make(&format!("-o a.pdf --seed 1 --no-answers {options}"));
        assert_eq!(folder.starred_texts("a.pdf"), [format!("Maze 1 {stars} 1")], "{options}");
    }
}
