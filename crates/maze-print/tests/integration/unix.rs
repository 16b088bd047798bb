//! Links, a full disk and a terminal.

use crate::{Folder, MAZE_PRINT};
use std::os::unix::fs::{symlink, PermissionsExt};
use std::process::Command;
use test_terminal::{CommandBuilder, Terminal};

#[test]
fn a_link_is_followed_but_not_to_an_input() {
    let folder = Folder::new();
    folder.write("target.mze", "old");
    symlink("target.mze", folder.path("link.mze")).unwrap();
    folder.make("-o link.mze --seed 1");
    assert!(folder.path("link.mze").is_symlink() && folder.read("target.mze").starts_with(b"MAZE"));
    symlink("target.mze", folder.path("link.pdf")).unwrap();
    assert_eq!(folder.run("-o link.pdf target.mze").0, 2);
}

#[test]
fn a_dangling_link_is_followed_and_a_read_only_file_is_kept() {
    let folder = Folder::new();
    symlink("new.mze", folder.path("link.mze")).unwrap();
    folder.make("-o link.mze --seed 1");
    let before = folder.read("new.mze");
    assert!(folder.path("link.mze").is_symlink() && before.starts_with(b"MAZE"));
    std::fs::set_permissions(folder.path("new.mze"), PermissionsExt::from_mode(0o444)).unwrap();
    let (status, message) = folder.run("-o link.mze --seed 2");
    assert!(status == 1 && message.contains("read-only"), "{message}");
    assert!(folder.read("new.mze") == before);
}

/// A limit on the size of files stands in for a full disk.
#[test]
fn a_write_that_fails_leaves_the_old_file_and_nothing_else() {
    let folder = Folder::new();
    folder.write("a.pdf", "old");
    let script = r#"trap "" XFSZ; ulimit -f 2; "$0" -o a.pdf"#;
    let output =
        Command::new("sh").args(["-c", script, MAZE_PRINT]).current_dir(&folder.0).output();
    assert_eq!(output.unwrap().status.code(), Some(1));
    assert_eq!((folder.names(), folder.read("a.pdf")), (vec!["a.pdf".to_owned()], b"old".to_vec()));
}

#[test]
fn long_work_shows_its_progress_on_a_terminal() {
    let folder = Folder::new();
    let mut command = CommandBuilder::new(MAZE_PRINT);
    command.args(["--count", "1000", "--size", "200x200", "-o"]);
    command.arg(folder.path("a.pdf"));
    let mut terminal = Terminal::start(command, 80, 24);
    while terminal.written.len() < 15 && terminal.read().unwrap() {}
    assert!(terminal.written.starts_with(b"\rmaking mazes: "));
    drop(terminal);
    assert!(folder.names().is_empty());
}

#[test]
fn a_book_and_its_cover_are_replaced_together_or_not_at_all() {
    let folder = Folder::new();
    // With the letters of this blurb, the cover is larger than a book of one maze.
    let blurb: String = ('a'..='z').chain('α'..='ω').chain('а'..='я').collect();
    for count in [1, 60] {
        let options =
            format!("-o a.pdf --cover c.pdf --title T --blurb {blurb} --seed 1 --count {count}");
        assert_eq!(folder.run(&options).0, 0);
        let [book, cover] = ["a.pdf", "c.pdf"].map(|name| folder.read(name).len());
        assert_eq!(book < cover, count == 1);
        // This limit, in blocks of 512 bytes, lets only the smaller one be written.
        let script =
            format!(r#"trap "" XFSZ; ulimit -f {}; "$0" {options}"#, (book + cover) / 1024);
        let fail = || {
            let mut command = Command::new("sh");
            command.args(["-c", &script, MAZE_PRINT]).current_dir(&folder.0);
            assert_eq!(command.output().unwrap().status.code(), Some(1));
        };
        folder.write("a.pdf", "old");
        folder.write("c.pdf", "old");
        fail();
        assert_eq!([folder.read("a.pdf"), folder.read("c.pdf")], [b"old"; 2]);
        std::fs::remove_file(folder.path("c.pdf")).unwrap();
        fail();
        assert_eq!(folder.names(), ["a.pdf"]);
    }
}
