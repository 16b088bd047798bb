//! Other people's text, made fit to show in a report or to paste into a shell.

const EXCERPT_LINES: usize = 14;
const EXCERPT_COLUMNS: usize = 160;

/// `text` on one line, with nothing in it that a terminal would act on.
pub fn printable(text: &str) -> String {
    let tame = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.into() };
    text.chars().map(tame).collect()
}

/// `error` with its causes. It may quote a student's file, so each line is made [`printable`].
pub fn printable_lines(error: &anyhow::Error) -> String {
    Vec::from_iter(format!("{error:#}").lines().map(printable)).join("\n")
}

/// The start of a program's output.
pub fn excerpt(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    if text.trim().is_empty() {
        return "(nothing)".into();
    }
    let shorten = |line: &str| match line.char_indices().nth(EXCERPT_COLUMNS) {
        Some((end, _)) => format!("{}...", printable(&line[..end])),
        None => printable(line),
    };
    let mut lines: Vec<String> = text.lines().take(EXCERPT_LINES).map(shorten).collect();
    lines.extend(text.lines().nth(EXCERPT_LINES).map(|_| "...".into()));
    lines.join("\n")
}

/// `text`, indented under a heading. It starts on a new line, to follow a sentence or a block.
pub fn block(heading: &str, text: &str) -> String {
    let lines: String = text.lines().map(|line| format!("\n  {line}")).collect();
    format!("\n{heading}:{lines}")
}

/// A shell command that prints `bytes`.
pub fn printf(bytes: &[u8]) -> String {
    let spell = |&byte: &u8| match byte {
        b'\n' => r"\n".into(),
        b' ' | b'_' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' => char::from(byte).into(),
        _ => format!("\\{byte:03o}"),
    };
    format!("printf '{}'", bytes.iter().map(spell).collect::<String>())
}
