//! Bad options and bad files.

use crate::Folder;

#[test]
fn a_bad_option_is_named_and_nothing_is_written() {
    let folder = Folder::new();
    for (arguments, cause) in [
        ("--size 5x5", "--output"),
        ("-o a.gif", "must end in .pdf"),
        ("-o a.pdf --size 20", "COLUMNSxROWS"),
        ("-o a.pdf --size 1x9", "2 to 255"),
        ("-o a.pdf --size 9x256", "2 to 255"),
        ("-o a.pdf --size 9x9..8x20 --count 2", "must grow"),
        ("-o a.pdf --size 9x9..20x20", "--count of at least 2"),
        ("-o a.pdf --count 0", "1..=1000"),
        ("-o a.pdf --count 1001", "1..=1000"),
        ("-o a.pdf --size 2x2 --count 20", "too few different mazes"),
        ("-o a.pdf --difficulty evil", "easy, medium, hard"),
        ("-o a.pdf --difficulty hard..easy --count 2", "must grow"),
        ("-o a.pdf --difficulty easy..hard", "--count of at least 2"),
        ("-o a.pdf --start mouse", "one emoji or a picture file"),
        ("-o a.pdf --goal 迷", "lacks '迷' (U+8FF7) of the --goal"),
        ("-o a.pdf --goal 🧀🧀", "one emoji or a picture file"),
        ("-o a.pdf --shape 🦊🦊", "one emoji or a picture file"),
        ("-o a.pdf --shape 🦊 --shape-part dark", "needs a picture file"),
        ("-o a.png --shape 🦊 --shape 🐟", "more than one maze"),
        ("-o a.svg --shape 🦊 --no-picture", "no effect on a .svg"),
        ("-o a.json --colour", "no effect on a .json"),
        ("-o a.png --names a.txt", "needs a .pdf"),
        ("-o a.pdf --names a.txt --size 9x9", "cannot be used with"),
        ("-o a.pdf --answers b.png", "must end in .pdf"),
        ("-o a.pdf --answers ./A.pdf", "--answers and -o name the same file"),
        ("-o a.pdf --title A --cover b.pdf --answers b.pdf", "the same file"),
        ("-o a.json --start 🐭", "no effect on a .json"),
        ("-o a.png --name-line", "needs a .pdf"),
        ("-o a.png --book a.toml", "needs a .pdf"),
        ("-o a.pdf --book a.toml a.mze", "cannot be used with"),
        ("-o a.pdf --author A", "--author needs a --title"),
        ("-o a.pdf --cover b.pdf", "--cover needs a --title"),
        ("-o a.pdf --title A --blurb B", "--blurb needs a --cover"),
        ("-o a.pdf --title A --cover b.png", "must end in .pdf"),
        ("-o a.pdf --title A --cover ./a.pdf", "the same file"),
        ("-o a.pdf --title A --cover b.pdf --cover-maze 2", "must be 1 to 1"),
        ("-o a.pdf --shape hart", "heart, star"),
        ("-o a.pdf --shape star --size 2x2", "too thin"),
        ("-o a.pdf --shape star --algorithm division", "fills only rectangles"),
        ("-o a.pdf --grid hex --algorithm sidewinder", "with --grid hex, use one of"),
        ("-o a.pdf --grid round --size 9x9", "a number of rings"),
        ("-o a.pdf --grid round --size 101", "2 to 100 rings"),
        ("-o a.pdf --grid round --size 9..8 --count 2", "must grow"),
        ("-o a.pdf --grid round --shape heart", "only a whole circle"),
        ("-o a.pdf --grid round --text A", "only a whole circle"),
        ("-o a.mze --grid hex", "only square rooms"),
        ("-o a.mze --ends centre", "two gaps in the border"),
        ("-o a.pdf --text A --shape star", "cannot be used with"),
        ("-o a.pdf --text 迷", "lacks '迷' (U+8FF7) of the --text"),
        ("-o a.pdf --text=", "blank"),
        (&format!("-o a.pdf --text {}", "W".repeat(30)), "too long"),
        ("-o a.pdf --room 8mm", "needs a .svg"),
        ("-o a.svg --room 8", "mm, cm or in"),
        ("-o a.svg --room NaNmm", "0.5 to 500 mm"),
        ("-o a.svg --room 8mm --paper a4", "cannot be used with"),
        ("-o a.svg --room 8mm --wall 7mm", "at most 6.00 mm"),
        ("-o a.json --no-arrows", "no effect on a .json"),
        ("-o a.json --count 2", "needs a .pdf"),
        ("-o a.pdf --shape-part dark", "needs a picture"),
        ("-o a.pdf --shape star --shape-part dark", "needs a picture"),
        ("-o a.pdf --title a迷b迷", "lacks '迷' (U+8FF7) of the --title: give a --font FILE"),
        ("-o a.pdf --font a.ttf", "needs a --title"),
        ("-o a.png --font a.ttf", "needs a .pdf"),
        ("-o a.pdf --completions bash", "cannot be used with"),
        ("-o a.pdf --paper a9", "6x9in"),
        ("-o a.pdf --paper 6x9mm", "70 to 2000 mm"),
        ("-o a.pdf --paper NaNxinfmm", "70 to 2000 mm"),
        ("-o a.pdf --paper 70x70mm --per-page 6", "too small"),
        ("-o a.pdf --per-page 3", "1, 2, 4, 6"),
        ("-o a.pdf --solution", "pages of answers"),
        ("-o a.pdf a.mze --size 5x5", "--size is for new mazes"),
        ("-o a.pdf --title Two words --count 2", r#""words" names a maze file (a title"#),
        ("-o a.png --count 2", "needs a .pdf"),
        ("-o a.svg --title A", "needs a .pdf"),
        ("-o a.mze --solution", "no effect"),
        (&format!("-o a.pdf --title {}", "a".repeat(501)), "at most 500"),
    ] {
        let (status, message) = folder.run(arguments);
        assert!(status == 2 && message.contains(cause), "{arguments}: {message}");
        assert!(folder.names().is_empty());
    }
}

#[test]
fn a_bad_file_is_named_and_the_old_output_is_kept() {
    let folder = Folder::new();
    folder.make("-o good.mze --seed 1");
    folder.write("bad.mze", [folder.read("good.mze"), b"\n".to_vec()].concat());
    folder.write("bad.txt", "#####\n#.x.#\n");
    folder.write("a.pdf", "old");
    std::fs::create_dir(folder.path("folder.pdf")).unwrap();
    let names = folder.names();
    for (arguments, cause) in [
        ("-o a.pdf good.mze bad.mze", r#""bad.mze": invalid maze: at byte 526, a final newline"#),
        ("-o a.pdf bad.txt", r#""bad.txt": invalid maze: line 2, column 3"#),
        ("-o a.pdf absent.mze", r#""absent.mze": cannot read it"#),
        ("-o absent/a.pdf", r#"there is no folder "absent""#),
        ("-o folder.pdf", "not a regular file"),
    ] {
        let (status, message) = folder.run(arguments);
        assert!(status == 1 && message.contains(cause), "{arguments}: {message}");
        assert_eq!((folder.read("a.pdf"), &folder.names()), (b"old".to_vec(), &names));
    }
}

#[test]
fn an_input_is_never_replaced() {
    let folder = Folder::new();
    folder.make("-o a.svg --seed 1");
    folder.make("-o a.png --seed 1 --size 5x5 --paper 70x70mm");
    let before = (folder.read("a.svg"), folder.read("a.png"));
    for arguments in ["-o a.svg ./a.svg", "-o ./a.png --shape a.png"] {
        let (status, message) = folder.run(arguments);
        assert!(status == 2 && message.contains("would replace an input"), "{message}");
    }
    assert!(before == (folder.read("a.svg"), folder.read("a.png")));
}

#[test]
fn a_text_that_needs_options_is_sent_to_laberinto() {
    let folder = Folder::new();
    folder.write("bare.txt", "#####\n#...#\n###.#\n#...#\n#####\n");
    let (status, message) = folder.run("-o bare.svg bare.txt");
    let command = "laberinto --from tiles --start X,Y --goal X,Y --format tiles";
    assert!(status == 1 && message.contains(command), "{message}");
}

#[test]
fn a_mze_is_made_from_tiles_but_not_from_a_mze() {
    let folder = Folder::new();
    folder.make("-o one.mze --seed 1");
    folder.make("-o two.mze --seed 2");
    folder.write("bare", folder.read("two.mze"));
    let before = folder.read("one.mze");
    for inputs in ["two.mze", "bare", "one.mze", "two.mze bare"] {
        let (status, message) = folder.run(&format!("-o one.mze {inputs}"));
        assert!(status == 2 && message.contains("a mere copy"), "{message}");
        assert!(folder.read("one.mze") == before);
    }
    folder.write("small.txt", "#S###\n#...#\n###.#\n#...#\n#E###\n");
    folder.make("-o one.mze small.txt");
    assert_eq!(folder.maze("one.mze").size(), laberinto::Size::new(2, 2));
}
