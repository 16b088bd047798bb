//! The scripts that complete a command line in a shell.

use crate::MAZE_PRINT;
use std::process::Command;

#[test]
fn each_shell_gets_the_options_and_their_values() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let output = Command::new(MAZE_PRINT).args(["--completions", shell]).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
        let script = String::from_utf8(output.stdout).unwrap();
        assert!(script.contains("maze-print") && script.contains("shape-part"), "{shell}");
        assert!(script.contains("kruskal"), "{shell}");
    }
}
