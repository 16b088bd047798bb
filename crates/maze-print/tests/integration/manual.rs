//! The commands in the manual work, and print what it says.

use crate::{Folder, MAZE_PRINT};
use std::path::Path;
use std::process::Command;

fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let blocks = page.split("```").skip(1).step_by(2);
    blocks.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

#[test]
fn every_command_and_book_file_in_the_manual_works() {
    let (folder, docs) = (Folder::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs"));
    let pages = ["maze-print.md", "maze-books.md"];
    let manual = pages.map(|page| std::fs::read_to_string(docs.join(page)).unwrap()).concat();
    folder.write("class.txt", "Emma\nJean-Luc\n");
    folder.make("-o one.mze --seed 1");
    folder.make("-o two.mze --seed 2");
    let run = |command: &str| {
        let script = format!(r#"PATH="${{0%/*}}:$PATH"; {command}"#);
        let mut shell = Command::new("sh");
        let output =
            shell.args(["-ec", &script, MAZE_PRINT]).current_dir(&folder.0).output().unwrap();
        let errors = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success() && !errors.contains("warning"), "{command}: {errors}");
        String::from_utf8(output.stdout).unwrap()
    };
    let [scripts, sessions, books] = ["sh", "console", "toml"].map(|it| blocks(&manual, it));
    assert!(!scripts.is_empty() && !sessions.is_empty() && !books.is_empty());
    for script in scripts {
        assert_eq!(run(script), "");
    }
    for session in sessions {
        let (command, shown) = session.strip_prefix("$ ").unwrap().split_once('\n').unwrap();
        assert_eq!(run(command), shown);
    }
    books.into_iter().for_each(|book| folder.make_book(book));
}
