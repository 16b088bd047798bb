//! Whole books from one file.

use crate::{Folder, MAZE_PRINT};
use laberinto::{Grid, Sides, Size};
use std::collections::HashSet;
use std::process::Command;

const TWO_SECTIONS: &str = r#"title = "Año 🐭"
author = "A. Writer"
copyright = """
© 2027
Mine."""
paper = "a5"
seed = 5
size = "5x5"

[[section]]
title = "One"
subtitle = "Go!"
count = 2
name-line = true

[[section]]
title = "Two"
count = 3
grid = "round"
size = "2..3"
per-page = 2
"#;

impl Folder {
    /// Makes `a.pdf` from a book file with this `text`.
    pub fn make_book(&self, text: impl AsRef<[u8]>) {
        self.write("book.toml", text);
        self.make("-o a.pdf --book book.toml");
    }
}

#[test]
fn a_book_has_front_matter_and_its_page_numbers_are_true() {
    let folder = Folder::new();
    folder.make_book(TWO_SECTIONS);
    let pages = [
        "Año 🐭 A. Writer",
        "Año 🐭 A. Writer © 2027 Mine. Emoji: Twemoji © Twitter et al., adapted. CC BY 4.0: \
         creativecommons.org/licenses/by/4.0",
        "Contents One Mazes 1–2 4 Two Mazes 3–5 6 Answers Mazes 1–5 8 3",
        "Name Date One Go! Maze 1 Answer on page 8 4",
        "Name Date One Go! Maze 2 Answer on page 8 5",
        "Two Maze 3 Answer on page 8 Maze 4 Answer on page 8 6",
        "Two Maze 5 Answer on page 9 7",
        "Answers Maze 1 Maze 2 Maze 3 Maze 4 8",
        "Answers Maze 5 9",
        "",
    ];
    assert_eq!(folder.page_texts("a.pdf"), pages);
}

#[test]
fn a_file_as_notepad_saves_it_gives_the_same_bytes() {
    let folder = Folder::new();
    folder.make_book(TWO_SECTIONS);
    let clean = folder.read("a.pdf");
    let windows = format!("\u{feff}{}", TWO_SECTIONS.trim_end().replace('\n', "\r\n"));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(bytes).collect();
    for file in [
        windows.replace('ñ', "n\u{303}").into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        folder.make_book(file);
        assert!(folder.read("a.pdf") == clean);
    }
}

#[test]
fn the_options_are_a_book_of_one_section_and_replace_the_keys_at_the_top() {
    let folder = Folder::new();
    folder.make("-o b.pdf --title T --author A --seed 3 --count 2 --size 4x4..6x6 --no-arrows");
    let keys = "title = 'T'\nauthor = 'A'\n[[section]]\ncount = 2\nsize = '4x4..6x6'";
    folder.make_book(format!("seed = 3\nno-arrows = true\n{keys}"));
    assert!(folder.read("a.pdf") == folder.read("b.pdf"));
    folder.write("book.toml", format!("seed = 4\n{keys}"));
    folder.make("-o a.pdf --book book.toml --seed 3 --no-arrows");
    assert!(folder.read("a.pdf") == folder.read("b.pdf"));
}

#[test]
fn sections_have_different_mazes_and_keep_them_when_others_change() {
    let folder = Folder::new();
    let walls = |sections: &[(&str, usize)]| -> Vec<Grid<Sides>> {
        let section = |(title, count): &(&str, usize)| {
            format!("[[section]]\ntitle='{title}'\ncount={count}\n")
        };
        let top = "seed = 1\nsize = '5x5'\npaper = '80x100mm'\nno-answers = true\n";
        folder.make_book(top.to_owned() + &sections.iter().map(section).collect::<String>());
        let pages = 1..=sections.iter().map(|(_, count)| count).sum();
        pages
            .map(|page| folder.page("a.pdf", page).maze(Size::new(5, 5)).to_maze().walls().clone())
            .collect()
    };
    let before = walls(&[("A", 1), ("B", 1), ("B", 1)]);
    assert_eq!(before.iter().collect::<HashSet<_>>().len(), 3);
    assert_eq!(walls(&[("New", 1), ("A", 2), ("B", 1), ("B", 1)])[3..], before[1..]);
}

/// Users keep book files, so the seed that a title gives never changes.
#[test]
fn the_seed_of_a_section_is_pinned() {
    let folder = Folder::new();
    let book = |[first, second]: [&str; 2]| {
        let section = "[[section]]\ntitle = 'Año'\nsize = '4x4'";
        folder.make_book(format!("seed = 0\n{section}\n{first}\n{section}\n{second}"));
        folder.read("a.pdf")
    };
    assert!(book(["", ""]) == book(["seed = -6216727453599496141", "seed = 4957273415777490493"]));
}

#[test]
fn a_fault_is_named_with_its_line_and_the_old_output_is_kept() {
    let folder = Folder::new();
    folder.write("a.pdf", "old");
    let many = |section: &str, times| section.repeat(times).into_bytes();
    let cases: [(&[u8], _, _); 17] = [
        (b"seed = 1\nsubtitel = 'A'", 2, r#"unknown key "subtitel": did you mean subtitle?"#),
        (b"[[section]]\n\nsize = '1x9'", 3, "2 to 255"),
        (b"grid = 'hexes'", 1, "square, hex, triangle, round"),
        (b"count = 1.5", 1, "a whole number"),
        (b"name-line = 'yes'", 1, "true or false"),
        (b"seed = 1\nsize = 9x9", 2, ""),
        (b"seed = 1\nseed = 2", 2, "duplicate"),
        (b"\n[section]\ncount = 1", 2, "double brackets"),
        (b"[[section]]\npaper = 'a4'", 2, "for the whole book"),
        (b"output = 'b.pdf'", 1, "on the command line"),
        (b"seed = 1\ntitle = 'A\xf1o'", 2, "save the file as UTF-8"),
        ("\ntitle = '迷'".as_bytes(), 2, "lacks '迷'"),
        (b"size = '9x9'\n[[section]]\ngrid = 'round'", 1, "a number of rings"),
        (b"[[section]]\nsize = '255x255'\ncount = 999\n[[section]]\ngoal = 'no.svg'", 5, "no.svg"),
        (b"[[section]]\nsize = '255x255'\ncount = 999\n[[section]]\nshape = 'no.png'", 5, "no.png"),
        (&many("[[section]]\ncount = 600\n", 2), 4, "at most 1000"),
        (&many("[[section]]\n", 101), 101, "at most 100 sections"),
    ];
    for (text, line, cause) in cases {
        folder.write("book.toml", text);
        let (status, message) = folder.run("-o a.pdf --book book.toml");
        let has_place = message.contains(&format!(r#""book.toml", line {line}: "#));
        assert!(status == 1 && has_place && message.contains(cause), "{cause}: {message}");
        assert_eq!((folder.read("a.pdf"), folder.names().len()), (b"old".to_vec(), 2));
    }
}

#[test]
fn the_example_makes_a_book_with_every_grid_and_rating_and_the_same_bytes_on_one_core() {
    let folder = Folder::new();
    let example = Command::new(MAZE_PRINT).arg("--example-book").output().unwrap().stdout;
    folder.make_book(&example);
    let (example, pages) = (String::from_utf8(example).unwrap(), folder.starred_texts("a.pdf"));
    assert!(["hex", "round", "triangle"]
        .iter()
        .all(|grid| example.contains(&format!("grid = \"{grid}\""))));
    assert!(pages.len() >= 24 && pages.len() % 2 == 0);
    assert!(
        pages[3].contains("Maze 1 ★☆☆☆☆") && pages[4..].iter().any(|page| page.contains("★★★★★"))
    );

    if cfg!(target_os = "linux") {
        let status = std::fs::read_to_string("/proc/self/status").unwrap();
        let cores = status.split_once("Cpus_allowed_list:").unwrap().1.trim_start();
        let first_core = cores.split(|c: char| !c.is_ascii_digit()).next().unwrap();
        let mut command = Command::new("taskset");
        command.args(["-c", first_core, MAZE_PRINT, "-o", "b.pdf", "--book", "book.toml"]);
        assert!(command.current_dir(&folder.0).status().unwrap().success());
        assert!(folder.read("a.pdf") == folder.read("b.pdf"));
    }
}

#[test]
fn the_subtitle_of_a_book_stands_on_its_title_page_and_not_in_its_sections() {
    let folder = Folder::new();
    let keys = "subtitle = 'Sub'\nseed = 1\nno-answers = true\n[[section]]\ntitle = 'One'";
    folder.make_book(format!("title = 'Book'\n{keys}"));
    let pages = folder.page_texts("a.pdf");
    assert_eq!([&pages[0], &pages[3]], ["Book Sub", "One Maze 1 4"]);
    // With no title page, the subtitle can only be meant for the sections.
    folder.make_book(keys);
    assert_eq!(folder.page_texts("a.pdf"), ["One Sub Maze 1 1"]);
}
