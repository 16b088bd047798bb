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
