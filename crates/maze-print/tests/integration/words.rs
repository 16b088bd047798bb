//! Mazes in the shape of a word.

use crate::shapes::outline;
use crate::Folder;

#[test]
fn a_word_is_one_maze_whose_route_runs_from_its_first_letter_to_its_last() {
    let folder = Folder::new();
    for (options, near, [first, last]) in [
        ("--text לא", 1.01, [1, 0]),
        ("--text Añ --grid hex --size 30x20", 1.01, [0, 1]),
        ("--text 27 --grid triangle --size 50x20", 0.6, [0, 1]),
    ] {
        let graph = folder.graph(&format!("{options} --seed 1"));
        assert!(graph.is_perfect());
        let (ends, (left, right)) = (graph.ends(), graph.span(0));
        assert_eq!([first, last].map(|end| graph.rooms[ends[end]][0]), [left, right]);
        let picture = folder.plotted(&format!("{options} --seed 1 --solution --no-arrows"));
        picture.assert_walls_of(&graph, near);
        picture.assert_route_of(&graph);
    }
}

/// The rows of the smallest maze of `text`, whose size the refusal of a smaller one names.
fn smallest(text: &str) -> Vec<String> {
    let folder = Folder::new();
    let (status, message) = folder.run(&format!("-o a.mze --text {text} --size 2x2"));
    assert_eq!(status, 2);
    let size = message.split_once("at least ").unwrap().1.split_once(',').unwrap().0;
    folder.make(&format!("-o a.mze --text {text} --size {size} --seed 1 --ends top-bottom"));
    outline(&folder.maze("a.mze"))
}

#[test]
fn letters_are_joined_at_their_feet_by_bridges_one_room_wide() {
    let rows = smallest("III");
    let (feet, above) = rows.split_last().unwrap();
    assert!(!feet.contains('.'));
    let stems =
        |row: &String| row.split('.').filter(|stem| !stem.is_empty()).map(str::len).eq([2; 3]);
    assert!(above.iter().all(stems), "{rows:#?}");
}

#[test]
fn accents_and_dots_stay_at_the_smallest_size() {
    for (plain, marked) in [("N", "Ñ"), ("U", "Ü"), ("E", "É"), ("ı", "i"), ("n", "ñ")] {
        assert!(smallest(marked).len() >= smallest(plain).len() + 2, "{marked}");
    }
    assert_eq!(smallest("E\u{301}"), smallest("É"));
}

#[test]
fn a_named_paper_lies_on_its_side_for_a_wide_word_so_that_a3_gives_larger_rooms() {
    let folder = Folder::new();
    let options = "-o a.pdf --seed 1 --text GRANDMOTHER";
    let (_, warning) = folder.run(options);
    assert!(warning.ends_with("use --paper a3\n"), "{warning}");
    folder.make(&format!("{options} --paper a3"));

    folder.write("book.toml", "text = 'EVA'\npaper = 'letter'");
    for (options, points) in [
        ("--text EVA --paper letter", "792 x 612"),
        ("--text EVA --paper 8.5x11in", "612 x 792"),
        ("--text EVA --paper letter --per-page 2", "612 x 792"),
        ("--book book.toml", "612 x 792"),
    ] {
        folder.make(&format!("-o a.pdf --seed 1 {options}"));
        assert!(folder.poppler_text("pdfinfo a.pdf").contains(points), "{options}");
    }
}
