//! The manuals' `console` examples print what they say.

use crate::{folder_with, BINARIES};
use std::process::Command;
use xtask::workspace::{root, Tool};

#[test]
fn every_console_example_is_current() {
    for tool in Tool::ALL {
        let manual =
            std::fs::read_to_string(root().join(format!("docs/{}.md", tool.name()))).unwrap();
        let blocks =
            manual.split("```console").skip(1).filter_map(|block| block.split("\n```").next());
        let examples: Vec<&str> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
        assert!(!examples.is_empty());

        let (folder, binary) = (folder_with(&[]), BINARIES.path(tool));
        for example in examples {
            let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
            let script = format!(r#"PATH="${{0%/*}}:$PATH"; exec 2>&1; {command}"#);
            let output = Command::new("sh")
                .args(["-c", &script])
                .arg(&binary)
                .current_dir(&folder)
                .output()
                .unwrap();
            assert_eq!(String::from_utf8(output.stdout).unwrap().trim_end(), shown, "{command}");
        }
    }
}
