//! Lists of shapes, words and pictures, which the mazes of a section go through in turn.

use crate::Folder;
use laberinto::Size;

#[test]
fn shapes_and_pictures_take_turns_in_the_order_of_their_lists() {
    let folder = Folder::new();
    let keys = "seed = 1\nsize = '5x5'\npaper = '80x100mm'\nno-answers = true\nno-arrows = true";
    folder.make_book(format!("{keys}\ncount = 5\nshape = ['🟥', '🟨']\nstart = ['🐭', 'A', 'B']"));
    let is_dark = |page| {
        let pixels = folder.page("a.pdf", page);
        let middle = laberinto::Position::new(2, 2);
        pixels.maze(Size::new(5, 5)).grey(middle, laberinto::Direction::Up, 0.0) < 222
    };
    assert_eq!([1, 2, 3, 4, 5].map(is_dark), [true, false, true, false, true]);

    // Only a page whose start is an emoji has the credit.
    folder.make_book(format!("{keys}\ncount = 5\nstart = ['🐭', 'A', 'B']"));
    let credits = folder.page_texts("a.pdf").into_iter().map(|page| page.contains("Twemoji"));
    assert!(credits.eq([true, false, false, true, false]));
}

#[test]
fn a_list_gives_the_count_and_a_repeated_option_is_a_list() {
    let folder = Folder::new();
    folder.make("-o b.pdf --seed 1 --text A --text 27 --text I --goal 🧀 --paper 150x150mm");
    folder.make_book("seed = 1\ntext = ['A', 27, 'I']\ngoal = ['🧀']\npaper = '150x150mm'");
    assert!(folder.read("a.pdf") == folder.read("b.pdf"));
    assert!(folder.page_texts("a.pdf")[2].starts_with("Maze 3 Answer on page"));
}

#[test]
fn emoji_do_not_count_towards_the_limit_of_pictures() {
    let folder = Folder::new();
    let animals: Vec<String> = ('🐀'..='🐼').map(|animal| format!("'{animal}'")).collect();
    folder.make_book(format!(
        "seed = 1\nsize = '4x4'\nno-answers = true\nstart = [{}]",
        animals.join(",")
    ));
    assert_eq!(folder.page_texts("a.pdf").len(), 61);
}

#[test]
fn a_bad_list_is_named_with_its_line() {
    let folder = Folder::new();
    for (key, cause) in [
        ("start = ['🐭', '']", "an empty text"),
        ("start = [['🐭']]", "a text in quotes"),
        ("size = ['4x4']", "a text in quotes"),
        ("shape = ['🦊', 'fox']", r#"not "fox""#),
        (&format!("text = [{}]", "'A',".repeat(1001)), "at most 1000"),
    ] {
        folder.write("book.toml", format!("seed = 1\n{key}"));
        let (status, message) = folder.run("-o a.pdf --book book.toml");
        assert!(
            status == 1 && message.contains("line 2: ") && message.contains(cause),
            "{message}"
        );
    }
}
