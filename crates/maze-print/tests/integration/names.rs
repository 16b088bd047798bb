//! A sheet for each name of a class list, and the answers apart.

use crate::pixels::Pixels;
use crate::poppler::PIXELS_PER_MM;
use crate::Folder;

const CLASS: &str = "Zoë\nAl\nAl\n";
const SHEETS: &str = "-o a.pdf --names class.txt --seed 1";

#[test]
fn each_name_gets_a_loose_sheet_and_the_answers_a_file_of_their_own() {
    let folder = Folder::new();
    folder.write("class.txt", CLASS.repeat(9));
    folder.make(&format!("{SHEETS} --difficulty easy --answers key.pdf"));
    assert!(folder.page_texts("a.pdf").into_iter().eq((1..=27).map(|n| format!("Maze {n}"))));
    assert_eq!(folder.page_texts("key.pdf")[6], "Answers Maze 25 Maze 26 Maze 27");
    let pages = [2, 3].map(|page| folder.page("a.pdf", page));
    let margins = pages.each_ref().map(|page| page.bounds(|grey| grey < 255).0);
    assert_eq!(margins[0], margins[1], "27 bound pages would have an inner margin");
    let walls = pages.map(|page| page.0.into_raw().split_off(400_000));
    assert!(walls[0] != walls[1], "two children of one name get different mazes");
}

#[test]
fn a_list_as_people_save_it_gives_the_same_bytes() {
    let folder = Folder::new();
    let sheets = |file: Vec<u8>| {
        folder.write("class.txt", file);
        folder.make(SHEETS);
        folder.read("a.pdf")
    };
    let (clean, windows) = (sheets(CLASS.into()), "\u{feff}Zoë\r\nAl\r\nAl");
    for file in [
        windows.into(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        "\n  Zoe\u{308} \t\n\n \nAl\u{a0}\rAl\n\n".into(),
    ] {
        assert!(sheets(file) == clean);
    }
}

#[test]
fn what_may_mean_two_things_is_refused_with_its_line_and_nothing_is_lost() {
    let folder = Folder::new();
    folder.write("a.pdf", "old");
    let (long, many) = ("W".repeat(30), "Al\n".repeat(1001));
    for (file, cause) in [
        (&b"Al\nZo\xeb"[..], "line 2: this is not Unicode"),
        (b"A\0l\0", "line 1: this is not Unicode"),
        (b"Al\n\nRuiz, Ana", "line 3: this may be several columns"),
        (b"Ana\t7", "line 1: this may be several columns"),
        (b"\nName\nAl", "line 2: this looks like the heading"),
        (b"Child's name\nAl", "line 1: this looks like the heading"),
        (b"Monday:\nAl", "line 1: this looks like the heading"),
        (b"1. Al\n2. Ana", "line 1: this starts with a number or a bullet"),
        ("Al\n美".as_bytes(), "line 2: the font lacks '美'"),
        (long.as_bytes(), "line 1: the name is too long for rooms of 3 mm"),
        (many.as_bytes(), "line 1001: a list has at most 1000"),
        (b" \n", "it has no names"),
    ] {
        folder.write("class.txt", file);
        let (status, message) = folder.run(&format!("{SHEETS} --answers key.pdf"));
        assert!(status == 1 && message.contains(cause), "{cause}: {message}");
        assert_eq!((folder.read("a.pdf"), folder.names().len()), (b"old".to_vec(), 2));
    }
}

#[test]
fn the_answers_never_replace_an_input() {
    let folder = Folder::new();
    folder.write("class.pdf", CLASS);
    for outputs in ["-o a.pdf --answers ./class.pdf", "-o class.pdf"] {
        let (status, message) = folder.run(&format!("{outputs} --names class.pdf"));
        assert!(status == 2 && message.contains("would replace an input"), "{message}");
    }
    assert_eq!((folder.read("class.pdf"), folder.names().len()), (CLASS.into(), 1));
}

#[test]
fn a_long_name_takes_two_lines_and_keeps_rooms_of_3_mm() {
    let folder = Folder::new();
    folder.write("class.txt", "Christopher\nMaría Guadalupe\nWolfeschlegelstein");
    folder.make(&format!("{SHEETS} --difficulty hard --no-answers --no-picture --no-arrows"));
    for (page, lines) in [(1, 1), (2, 2), (3, 2)] {
        let pixels = folder.page("a.pdf", page).0;
        // Under the caption, each upright wall stands on a line between two columns of rooms.
        let is_wall = |x, y| (0..12).all(|down| pixels.get_pixel(x, y + down)[0] < 100);
        let rows = 200..pixels.height() - 12;
        let walled = |x: &u32| rows.clone().any(|y| is_wall(*x, y) && !is_wall(x - 1, y));
        let mut columns: Vec<u32> = (1..pixels.width()).filter(walled).collect();
        columns.dedup_by(|later, earlier| *later - *earlier < 6);
        let room = f64::from(columns[columns.len() - 1] - columns[0]) / (columns.len() - 1) as f64;
        assert!(room >= 3.0 * PIXELS_PER_MM, "{page}: {room}");
        let height = rows.filter(|&y| columns.iter().any(|&x| is_wall(x, y))).count();
        assert_eq!(1 + usize::from(height as f64 > 15.0 * room), lines, "{page}");
    }
}

#[test]
fn a_heading_that_would_leave_smaller_rooms_is_refused() {
    let folder = Folder::new();
    folder.write("class.txt", "María Guadalupe");
    let options = format!("{SHEETS} --paper 297x160mm --name-line --subtitle");
    let (status, message) = folder.run_with(&options, &["a\nb\nc", "--title", "A\nB\nC"]);
    assert!(status == 2 && message.contains("shorten the --title"), "{message}");
}

/// Users keep class lists with their seeds, so each name keeps its size, its lines and its maze.
#[test]
fn the_mazes_of_a_class_list_are_pinned() {
    let folder = Folder::new();
    folder.write("class.txt", "Christopher\nLu\nEva Luz Paz");
    let options = "--difficulty easy..hard --no-answers --no-picture --no-arrows";
    folder.make(&format!("{SHEETS} {options}"));
    let mut drawn = String::new();
    for (page, columns) in (1..).zip([45, 32, 73]) {
        let pixels = folder.page("a.pdf", page).0;
        let pixels = Pixels(image::imageops::crop_imm(&pixels, 0, 135, 1754, 1100).to_image());
        let ((left, right), (top, bottom)) = pixels.bounds(|grey| grey < 100);
        // A wall is about a tenth of a room, and two tiles stand for each room.
        let tile = f64::from(right - left) / (f64::from(columns) + 0.1) / 2.0;
        let place =
            |first: u32, tiles: u32| first + ((f64::from(tiles) + 0.1) * tile).round() as u32;
        for y in 0..=(f64::from(bottom - top) / tile) as u32 {
            let is_wall = |x| {
                let (x, y) = (place(left, x), place(top, y));
                [(x - 1, y - 1), (x, y), (x + 1, y + 1)]
                    .iter()
                    .any(|it| pixels.0.get_pixel(it.0, it.1)[0] < 100)
            };
            let row: String =
                (0..=2 * columns).map(|x| if is_wall(x) { '#' } else { ' ' }).collect();
            drawn += &format!("{}\n", row.trim_end());
        }
    }
    assert_eq!(drawn, include_str!("class-list.txt"), "\n{drawn}");
}
