//! Reading a text file of limited size, and splitting it into lines.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, ErrorKind::InvalidData, Read};
use std::path::Path;

/// The text in a file of at most `max_kib` KiB. Any other contents are [`InvalidData`].
pub fn read(path: &Path, max_kib: usize) -> io::Result<String> {
    let (mut bytes, max_bytes) = (Vec::new(), max_kib << 10);
    File::open(path)?.take(max_bytes as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > max_bytes {
        return Err(io::Error::new(
            InvalidData,
            format!("the file is over the limit of {max_kib} KiB"),
        ));
    }
    String::from_utf8(bytes).map_err(|error| {
        let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = 1 + valid.iter().filter(|&&byte| byte == b'\n').count();
        io::Error::new(
            InvalidData,
            format!("line {line}: this is not UTF-8 text; save the file as UTF-8"),
        )
    })
}

/// The message for a fault in the file at `path`.
pub fn fault(path: &Path, cause: impl Display) -> String {
    format!("{path:?}: {cause}")
}

/// The lines of `text` that are not blank, each with its number.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
    (1..).zip(lines).filter(|(_, line)| !line.trim().is_empty())
}
