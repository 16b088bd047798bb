//! Keys from a stream that is not a terminal.

use crate::game::{Game, Input};
use std::io::{self, BufRead};

/// Far more keys than any game needs, so that input without end is refused.
const MAX_KEYS: usize = 16 << 20;

/// Plays `keys` until they or the game end.
pub(crate) fn play(game: &mut Game, keys: impl BufRead) -> io::Result<()> {
    let mut escape = Escape::Outside;
    for (count, byte) in keys.bytes().enumerate() {
        if count == MAX_KEYS {
            return Err(io::Error::other("the keys on stdin are over the limit of 16 MiB"));
        }
        let byte = byte?;
        if let Some(input) = Input::from_char(byte.into()).filter(|_| !escape.swallows(byte)) {
            game.apply(input);
        }
        escape = escape.after(byte);
        if game.is_over() {
            break;
        }
    }
    Ok(())
}

/// How far into an escape sequence the stream is. Recorded arrow keys must not end up in the line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Escape {
    Outside,
    Begun,
    Inside,
}

impl Escape {
    fn swallows(self, byte: u8) -> bool {
        self != Self::Outside && !byte.is_ascii_control()
    }

    fn after(self, byte: u8) -> Self {
        match (self, byte) {
            (_, 0x1b) => Self::Begun,
            (Self::Begun, b'[' | b'O') | (Self::Inside, b' '..=b'?') => Self::Inside,
            _ => Self::Outside,
        }
    }
}
