//! Compares bytes, and shows a difference so that a person can see it.

use crate::files::Files;
use anyhow::{bail, ensure, Result};
use similar::TextDiff;
use std::collections::BTreeSet;

const SHOWN_LINES: usize = 60;
/// Longer lines, such as a picture's walls, are folded so that the difference is a short one.
const FOLD: usize = 120;

pub(super) fn compare(expected: &Files, actual: &Files) -> Result<()> {
    let names: BTreeSet<&String> = expected.keys().chain(actual.keys()).collect();
    let describe = |name: &String| match (expected.get(name), actual.get(name)) {
        (Some(expected), Some(actual)) => {
            compare_file(name, expected, actual).err().map(|e| e.to_string())
        }
        (Some(expected), None) => {
            Some(format!("{name} is expected but absent\n{}", diff(expected, b"")))
        }
        (None, actual) => Some(format!("{name} has no expected file\n{}", diff(b"", actual?))),
    };
    let differences: Vec<String> = names.into_iter().filter_map(describe).collect();
    ensure!(differences.is_empty(), differences.join("\n"));
    Ok(())
}

pub(super) fn compare_file(name: &str, expected: &[u8], actual: &[u8]) -> Result<()> {
    if expected == actual {
        return Ok(());
    }
    let offset = expected.iter().zip(actual).take_while(|(a, b)| a == b).count();
    bail!("{name} differs from byte {offset} (- expected, + actual)\n{}", diff(expected, actual))
}

fn diff(expected: &[u8], actual: &[u8]) -> String {
    let is_text = |bytes: &[u8]| std::str::from_utf8(bytes).is_ok() && !bytes.starts_with(b"MAZE");
    let spell = if is_text(expected) && is_text(actual) { visible } else { hexadecimal };
    let (expected, actual) = (spell(expected), spell(actual));
    let diff =
        TextDiff::from_lines(&expected, &actual).unified_diff().context_radius(2).to_string();
    let mut lines: Vec<&str> = diff.lines().collect();
    if lines.len() > SHOWN_LINES {
        lines.splice(SHOWN_LINES.., ["..."]);
    }
    lines.join("\n")
}

/// Text with its control characters escaped, and a `$` after any space that ends a line.
fn visible(bytes: &[u8]) -> String {
    let (mut text, mut column) = (String::new(), 0);
    for character in String::from_utf8_lossy(bytes).replace(" \n", " $\n").chars() {
        match character {
            '\n' => text.push('\n'),
            _ if character.is_control() => text.extend(character.escape_default()),
            _ => text.push(character),
        }
        column = if character == '\n' { 0 } else { column + 1 };
        if column > 0 && column % FOLD == 0 {
            text.push_str("\\\n");
        }
    }
    text
}

fn hexadecimal(bytes: &[u8]) -> String {
    let line = |(row, bytes): (usize, &[u8])| {
        let digits: Vec<String> = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
        format!("{:5}: {}\n", row * 16, digits.join(" "))
    };
    bytes.chunks(16).enumerate().map(line).collect()
}
