//! A title in the user's font.

use crate::Folder;

#[test]
fn a_title_is_set_in_the_font_given_and_what_that_lacks_in_the_built_in_one() {
    let folder = Folder::new();
    folder.write("serif.ttf", dejavu::serif::regular());
    // Only the serif font has the mathematical A, and only the built-in one has the snowman.
    let title = "Big 𝐴 ☃ day";
    let options = "-o a.pdf --seed 1 --no-answers";
    let (status, message) = folder.run_with(options, &["--title", title]);
    assert!(status == 2 && message.contains("lacks '𝐴' (U+1D434) of"), "{message}");

    let options = format!("{options} --font serif.ttf --title");
    assert_eq!(folder.run_with(&options, &[title]), (0, String::new()));
    assert_eq!(folder.page_texts("a.pdf"), [format!("{title} Maze 1 1")]);
    assert!(folder.poppler_text("pdffonts a.pdf").contains("DejaVuSerif"));

    let (status, message) = folder.run_with(&options, &["𝐴☃迷"]);
    assert!(status == 2 && message.contains("lacks '迷' (U+8FF7) of"), "{message}");
}

#[test]
fn a_file_that_is_no_whole_font_is_refused() {
    let folder = Folder::new();
    let font = dejavu::serif::regular();
    folder.write("cut.ttf", &font[..font.len() - 5000]);
    folder.write("text.ttf", "text");
    for name in ["cut.ttf", "text.ttf"] {
        let (status, message) = folder.run(&format!("-o a.pdf --title A --font {name}"));
        assert!(
            status == 1 && message.contains(name) && message.contains("not a whole"),
            "{message}"
        );
        assert!(!folder.path("a.pdf").exists());
    }
}

/// DejaVu Serif, after a `change` to its table `tag`.
fn altered_font(tag: &[u8; 4], change: impl Fn(&mut [u8])) -> Vec<u8> {
    let mut font = dejavu::serif::regular().to_vec();
    let record = font[12..].chunks(16).find(|record| record.starts_with(tag)).unwrap();
    let number = |at: usize| u32::from_be_bytes(record[at..at + 4].try_into().unwrap()) as usize;
    let (start, length) = (number(8), number(12));
    change(&mut font[start..start + length]);
    font
}

#[test]
fn a_character_with_no_outline_is_set_in_the_built_in_font_or_refused() {
    let folder = Folder::new();
    // Every glyph is then empty, as in a colour font.
    folder.write("blank.ttf", altered_font(b"loca", |table| table.fill(0)));
    let options = "--seed 1 --no-answers --size 4x4 --paper 90x90mm --title 2027 --start 7";
    folder.make(&format!("-o a.pdf {options} --font blank.ttf"));
    folder.make(&format!("-o b.pdf {options}"));
    assert!(folder.page("a.pdf", 1).0 == folder.page("b.pdf", 1).0);
    let (status, message) = folder.run("-o a.pdf --font blank.ttf --title 𝐴");
    assert!(status == 2 && message.contains("lacks '𝐴'"), "{message}");
}

#[test]
fn a_font_under_the_weight_light_is_refused() {
    let folder = Folder::new();
    for (weight, expected) in [(100_u16, 1), (250, 1), (300, 0), (5, 0)] {
        let set_weight = |table: &mut [u8]| table[4..6].copy_from_slice(&weight.to_be_bytes());
        folder.write("a.ttf", altered_font(b"OS/2", set_weight));
        let (status, message) = folder.run("-o a.pdf --seed 1 --title A --font a.ttf");
        assert_eq!((status, message.contains("too thin")), (expected, expected == 1), "{weight}");
    }
}
