//! PDFs: their pages, their words and their mazes.

use crate::pixels::solve;
use crate::poppler::PIXELS_PER_MM;
use crate::Folder;
use laberinto::{Difficulty, Direction, Recipe, Size};
use std::collections::HashSet;

#[test]
fn a_worksheet_can_be_solved_from_its_pixels_and_its_answer_is_that_route() {
    let folder = Folder::new();
    let arguments = "-o a.pdf --size 8x10 --difficulty easy --seed 3 --lang es --title";
    assert_eq!(folder.run_with(arguments, &["Ayuda al ratón"]), (0, String::new()));
    let texts = ["Ayuda al ratón Laberinto 1 Solución en la página 2 1", "Solución Laberinto 1 2"];
    assert_eq!(folder.page_texts("a.pdf"), texts);

    let pages = [folder.page("a.pdf", 1), folder.page("a.pdf", 2).with_black_walls()];
    let [puzzle, answer] = pages.each_ref().map(|page| page.maze(Size::new(8, 10)));
    let maze = puzzle.to_maze();
    let by_laberinto = Recipe::new(8, 10, 3).unwrap().difficulty(Difficulty::Easy).generate();
    assert_eq!(maze.walls(), by_laberinto.walls());
    assert_eq!(answer.to_maze().walls(), maze.walls());
    assert!(puzzle.grey_rooms().is_empty());
    assert_eq!(answer.grey_rooms(), solve(&maze));
    for (end, side) in [(maze.entrance(), Direction::Up), (maze.exit(), Direction::Down)] {
        assert_eq!(puzzle.grey(end, side, 0.7), 0, "an arrow stands outside each door");
    }
}

#[test]
fn puzzles_and_pages_are_numbered_and_the_answers_follow_four_to_a_page() {
    let folder = Folder::new();
    let page = |heading: &str, mazes: std::ops::RangeInclusive<u8>, number: u8| {
        let caption = |maze: u8| match heading {
            "Answers" => format!("Maze {maze} "),
            _ => format!("Maze {maze} Answer on page {} ", 2 + maze.div_ceil(4)),
        };
        let captions: String = mazes.map(caption).collect();
        format!("{heading} {captions}{number}")
    };
    folder.make("-o a.pdf --count 7 --per-page 6 --size 9x9 --title Office --seed 1");
    let pages =
        [("Office", 1..=6, 1), ("Office", 7..=7, 2), ("Answers", 1..=4, 3), ("Answers", 5..=7, 4)];
    assert_eq!(
        folder.page_texts("a.pdf"),
        pages.map(|(heading, mazes, n)| page(heading, mazes, n))
    );
    for (per_page, pages) in [(1, 7), (2, 4), (4, 2)] {
        folder.make(&format!("-o a.pdf --count 7 --per-page {per_page} --no-answers --seed 1"));
        assert_eq!(folder.page_texts("a.pdf").len(), pages);
    }
}

#[test]
fn pages_are_vector_with_embedded_fonts_on_the_paper_asked_for() {
    let folder = Folder::new();
    for (paper, points) in [
        ("a4", "595.276 x 841.89"),
        ("Letter", "612 x 792"),
        ("6x9in", "432 x 648"),
        ("254x127mm", "720 x 360"),
        ("12.7x25.4cm", "360 x 720"),
        ("a5", "419.528 x 595.276"),
    ] {
        folder.make(&format!("-o a.pdf --paper {paper} --seed 1"));
        assert!(folder.poppler_text("pdfinfo a.pdf").contains(points));
    }
    let rows = |command| {
        folder.poppler_text(command).lines().skip(2).map(str::to_owned).collect::<Vec<_>>()
    };
    assert!(rows("pdfimages -list a.pdf").is_empty());
    let fonts = rows("pdffonts a.pdf");
    assert!(fonts.len() == 2 && fonts.iter().all(|font| font.contains("yes yes yes")), "{fonts:?}");
}

#[test]
fn nothing_comes_within_12_mm_of_an_edge() {
    let folder = Folder::new();
    let long_title = "Åj Ǻwide ".repeat(55);
    for (options, title) in [
        ("--size 2x2", "ǺÅÉ jpq"),
        ("--size 60x2 --per-page 4 --count 4 --lang es", &long_title),
        ("--size 2x60 --per-page 6 --count 6 --paper 150x100mm --lang es", &"W".repeat(200)),
        ("--size 30x30 --per-page 2 --count 2 --paper 70x100mm", "j"),
    ] {
        assert_eq!(folder.run_with(&format!("-o a.pdf --seed 1 {options} --title"), &[title]).0, 0);
        for page in [1, 2].map(|page| folder.page("a.pdf", page)) {
            let ((left, right), (top, bottom)) = page.bounds(|grey| grey < 255);
            let margins = [left, top, page.0.width() - 1 - right, page.0.height() - 1 - bottom];
            assert!(
                margins.iter().all(|&margin| f64::from(margin) >= 12.0 * PIXELS_PER_MM),
                "{options}"
            );
        }
    }
}

#[test]
fn a_title_stays_text() {
    let folder = Folder::new();
    let title = r#"</text> & "(x)" \ %PDF ¿ñ? Ελλάς Жук"#;
    let long = format!("{title} ").repeat(9);
    for (given, printed) in [(title, title), (&long, long.trim()), ("a\n\tb\x1bc", "a b c")] {
        assert_eq!(folder.run_with("-o a.pdf --seed 1 --title", &[given]), (0, String::new()));
        assert_eq!(folder.page_texts("a.pdf")[0], format!("{printed} Maze 1 Answer on page 2 1"));
    }
}

#[test]
fn new_mazes_differ_and_rise_in_effort() {
    let folder = Folder::new();
    folder.make(
        "-o a.pdf --count 8 --size 3x3 --difficulty hard --no-answers --seed 5 --paper 90x90mm",
    );
    let mazes: Vec<_> =
        (1..=8).map(|page| folder.page("a.pdf", page).maze(Size::new(3, 3)).to_maze()).collect();
    assert_eq!(mazes.iter().map(|maze| maze.walls()).collect::<HashSet<_>>().len(), 8);
    assert!(mazes.is_sorted_by_key(|maze| maze.effort()) && mazes[0].effort() < mazes[7].effort());
}

#[test]
fn files_are_printed_in_the_order_given() {
    let folder = Folder::new();
    folder.make("-o large.mze --size 9x12 --seed 1");
    folder.write("small.txt", "#S###\n#...#\n###.#\n#...#\n#E###\n");
    folder.make("-o a.pdf large.mze small.txt");
    assert_eq!(
        folder.page_texts("a.pdf"),
        ["Maze 1 Answer on page 3 1", "Maze 2 Answer on page 3 2", "Answers Maze 1 Maze 2 3"]
    );
    let first = folder.page("a.pdf", 1).maze(Size::new(9, 12)).to_maze();
    assert_eq!(first.walls(), folder.maze("large.mze").walls());
    assert_eq!(solve(&folder.page("a.pdf", 2).maze(Size::new(2, 2)).to_maze()).len(), 4);
}

#[test]
fn a_seed_from_the_clock_is_reported_and_gives_the_same_bytes() {
    let folder = Folder::new();
    let (_, report) = folder.run("-o a.pdf --count 3 --title A");
    let seed = report.split_once("--seed").unwrap().1;
    folder.make(&format!("-o b.pdf --count 3 --title A --seed {seed}"));
    assert!(folder.read("a.pdf") == folder.read("b.pdf"));
}
