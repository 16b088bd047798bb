//! Plays a game on a pseudo-terminal, and records its screen.
//!
//! Nothing here sleeps or guesses when the game is done with its keys. A Ctrl-C follows them, and
//! keys are handled in order: a game that still waits quits with 130, and what it showed just
//! before it left the alternate screen is its answer to every key.

use crate::files::Files;
use anyhow::{bail, Result};
use limited_run::Sandbox;
use std::ffi::OsString;
use std::fmt::Write as _;
use std::fs;
use std::io::Write;
use test_terminal::{vt100, CommandBuilder, Terminal};
use vt100::Color::{Default, Idx};

const COLUMNS: u16 = 80;
const ROWS: u16 = 25;
const ENTER_ALTERNATE_SCREEN: &[u8] = b"\x1b[?1049h";
const LEAVE_ALTERNATE_SCREEN: &[u8] = b"\x1b[?1049l";

/// The files `screen.txt`, `colors.txt`, `state` and `stderr`, and `cursor` if the game waits.
pub(super) fn play(command: &[OsString], keys: &[u8], sandbox: &Sandbox) -> Result<Files> {
    let (status, mut output) = run(command, keys, sandbox)?;
    let waiting = match status {
        0 => false,
        130 => true,
        _ => bail!("the game ended with status {status}"),
    };
    if waiting {
        output.truncate(find(&output, LEAVE_ALTERNATE_SCREEN).unwrap_or(output.len()));
    }
    let mut parser = vt100::Parser::new(ROWS.try_into()?, COLUMNS.try_into()?, 0);
    parser.process(&output);
    let screen = parser.screen();

    let text: String = screen.rows(0, COLUMNS).map(|row| format!("{}\n", row.trim_end())).collect();
    let mut seen = Files::from([
        ("screen.txt".into(), text.into()),
        ("colors.txt".into(), colours(screen)?.into()),
        ("state".into(), if waiting { "waiting\n" } else { "exited\n" }.into()),
        ("stderr".into(), fs::read(sandbox.aside("stderr"))?),
    ]);
    if waiting {
        let (row, column) = screen.cursor_position();
        let shown = if screen.hide_cursor() { "hidden" } else { "visible" };
        seen.insert("cursor".into(), format!("{row} {column} {shown}\n").into());
    }
    Ok(seen)
}

/// The game's exit status, and all that it wrote to the terminal.
fn run(command: &[OsString], keys: &[u8], sandbox: &Sandbox) -> Result<(u32, Vec<u8>)> {
    let mut shell = CommandBuilder::new("sh");
    shell.args(["-c", r#"exec "$@" 2>"$0""#]);
    shell.arg(sandbox.aside("stderr"));
    shell.args(command);
    shell.cwd(sandbox.folder());
    shell.env("TERM", "xterm");
    // The screens must not depend on the locale or the saved games of whoever runs this.
    shell.env("LC_ALL", "C.UTF-8");
    shell.env("XDG_STATE_HOME", sandbox.aside("state"));
    // A pipe gets no offer of the lesson, and neither does a player who has records.
    fs::create_dir_all(sandbox.aside("state").join("espejos"))?;
    fs::write(sandbox.aside("state").join("espejos/records.txt"), "espejos records 1\nend\n")?;
    shell.env_remove("NO_COLOR");
    let mut terminal = Terminal::start(shell, COLUMNS, ROWS);
    // Keys typed before raw mode would be echoed and edited by the terminal itself.
    while terminal.read()? {
        if find(&terminal.written, ENTER_ALTERNATE_SCREEN).is_some() {
            terminal.keyboard.write_all(&[keys, b"\x03"].concat())?;
            break;
        }
    }
    Ok((terminal.wait()?, terminal.written.clone()))
}

fn find(bytes: &[u8], wanted: &[u8]) -> Option<usize> {
    bytes.windows(wanted.len()).position(|window| window == wanted)
}

/// A line `row column attribute` for each cell whose DOS attribute is not 07.
fn colours(screen: &vt100::Screen) -> Result<String> {
    let mut lines = String::new();
    for (row, column) in (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| (row, column))) {
        let Some(cell) = screen.cell(row, column) else { continue };
        let attribute = match (cell.fgcolor(), cell.bgcolor()) {
            (Idx(7), Idx(0)) => continue,
            // The game leaves the last row to the shell's prompt.
            (Default, Default) if row == ROWS - 1 => continue,
            (Idx(14), Idx(12)) => "9B".into(),
            (Idx(14), Idx(0)) => "0B".into(),
            (Idx(11), Idx(0)) => "0E".into(),
            other => format!("{other:?}"),
        };
        writeln!(lines, "{row} {column} {attribute}")?;
    }
    Ok(lines)
}
