//! Running the command with its keys in a pipe.

use std::io::Write;
use std::process::{Command, Output, Stdio};

pub const ESPEJOS: &str = env!("CARGO_BIN_EXE_espejos");

/// The command in a locale that is not Spanish.
pub fn espejos(arguments: &[&str]) -> Command {
    let mut command = Command::new(ESPEJOS);
    command.args(arguments).env("LC_ALL", "C");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn play(arguments: &[&str], keys: &str) -> Output {
    let mut child = espejos(arguments).spawn().unwrap();
    // The game may end, or refuse to start, before it has read every key.
    let _ = child.stdin.take().unwrap().write_all(keys.as_bytes());
    child.wait_with_output().unwrap()
}

pub fn last_screen(arguments: &[&str], keys: &str) -> String {
    let output = play(arguments, keys);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

pub fn stderr(output: &Output) -> &str {
    std::str::from_utf8(&output.stderr).unwrap()
}

/// The row, the column and the character of each mirror in a board file.
pub fn mirrors(board: &str) -> impl Iterator<Item = (u16, u16, char)> + '_ {
    let cells = (0..).zip(board.lines().flat_map(str::chars));
    cells.filter(|&(_, cell)| cell != '.').map(|(index, cell)| (index / 8 + 1, index % 8 + 1, cell))
}
