//! Turns the bytes of a terminal or a pipe into events.
//!
//! Arrows and clicks arrive as escape sequences, which may be split anywhere or never finished.
//! A control key is never part of one, so Ctrl-C and Ctrl-Z work whatever came before them.

use super::event::Event;
use espejos_core::screen::Input;
use grid_core::{Direction, Position};

const ESCAPE: u8 = 0x1b;

/// No sequence that means something here has more bytes of parameters.
const MAX_PARAMETERS: usize = 32;

/// What a terminal sends before and after a paste, as the parameters of `Escape [ ... ~`.
const PASTE_START: &[u8] = b"200";
const PASTE_END: &[u8] = b"201";

/// A key of the keypad sends `Escape O` and then its own character with this added.
const KEYPAD_OFFSET: u8 = 0x40;

/// In UTF-8, the signs of Latin-1 are this byte and then their own.
const LATIN_1_SIGN: u8 = 0xc2;

/// How far into an escape sequence, or a character of several bytes, the bytes are.
#[derive(Default)]
enum Sequence {
    #[default]
    Outside,
    /// After Escape, which a terminal also sends for Alt.
    Begun,
    /// After an Escape with nothing behind it, which was probably that key.
    #[cfg_attr(windows, expect(dead_code, reason = "only a pipe sends bytes there"))]
    BegunAlone,
    /// After `Escape O`, which the keypad and some arrows send.
    Keypad,
    /// After `Escape [`, with the parameters so far.
    Control(Vec<u8>),
    /// After `Escape [ M`, the click of a terminal that lacks the newer form. Three bytes follow.
    OldClick(Vec<u8>),
    /// Inside a character of UTF-8 that means nothing here, with this many bytes to come.
    Skipping(u32),
}

#[derive(Default)]
pub(super) struct Decoder {
    sequence: Sequence,
    is_in_paste: bool,
}

impl Decoder {
    pub fn feed(&mut self, byte: u8) -> Option<Event> {
        let event = self.advance(byte)?;
        Some(if self.is_in_paste { event.pasted() } else { event })
    }

    fn advance(&mut self, byte: u8) -> Option<Event> {
        use Sequence::{Begun, BegunAlone, Control, Keypad, OldClick, Outside, Skipping};
        let (next, input) = match (std::mem::take(&mut self.sequence), byte) {
            (_, ESCAPE) => (Begun, None),
            // This is Shift-Tab on the Linux console.
            (Begun, b'\t') => (Outside, Some(Input::BackTab)),
            (_, 0..=0x1f) => return Event::from_byte(byte),
            (OldClick(bytes), _) => match bytes[..] {
                [button, x] => (Outside, old_click([button, x, byte])),
                _ => (OldClick([&bytes[..], &[byte]].concat()), None),
            },
            (Skipping(1), 0x80..=0xbf) => (Outside, None),
            (Skipping(left), 0x80..=0xbf) => (Skipping(left - 1), None),
            (Outside | BegunAlone | Skipping(_), LATIN_1_SIGN) => (Outside, None),
            // A character's first byte starts with as many ones as the character has bytes.
            (Outside | Begun | BegunAlone | Skipping(_), 0xc0..) => {
                (Skipping(byte.leading_ones() - 1), None)
            }
            (Begun | BegunAlone, b'[') => (Control(Vec::new()), None),
            (Begun | BegunAlone, b'O') => (Keypad, None),
            (Outside | BegunAlone | Skipping(_), _) | (_, 0x7f) => return Event::from_byte(byte),
            (Begun, _) => (Outside, None),
            // The numbers stand for Shift, Ctrl and Alt.
            (Keypad, b'0'..=b'9' | b';') => (Keypad, None),
            (Keypad, b'M' | b'j'..=b'y') => return Event::from_byte(byte - KEYPAD_OFFSET),
            (Keypad, _) => (Outside, finish(&[], byte)),
            (Control(none), b'M') if none.is_empty() => (OldClick(none), None),
            // The Linux console starts its function keys with a second bracket.
            (Control(none), b'[') if none.is_empty() => (Control(vec![byte]), None),
            // The standard has no sequence end in `$`, but rxvt's keys with Shift do.
            (Control(key), b'$') if key.iter().all(u8::is_ascii_digit) => {
                (Outside, finish(&key, byte))
            }
            (Control(mut parameters), b' '..=b'?') => {
                parameters.push(byte);
                parameters.truncate(MAX_PARAMETERS);
                (Control(parameters), None)
            }
            (Control(mark), b'~') if mark == PASTE_START || mark == PASTE_END => {
                self.is_in_paste = mark == PASTE_START;
                (Outside, None)
            }
            (Control(parameters), _) => (Outside, finish(&parameters, byte)),
        };
        self.sequence = next;
        input.map(Event::Input)
    }

    /// Whether the last byte may have been the Escape key, as it was if no other follows at once.
    #[cfg(unix)]
    pub const fn ends_in_escape(&self) -> bool {
        matches!(self.sequence, Sequence::Begun) && !self.is_in_paste
    }

    /// Notes that the terminal had nothing to send for that long.
    #[cfg(unix)]
    pub fn pause(&mut self, length: std::time::Duration) {
        /// After this many seconds, the rest of a sequence or of a paste is not coming.
        const SEQUENCE_TIMEOUT: u64 = 1;
        const PASTE_TIMEOUT: u64 = 5;

        let timeout = if self.is_in_paste { PASTE_TIMEOUT } else { SEQUENCE_TIMEOUT };
        if matches!(self.sequence, Sequence::Begun) {
            // Alt with a key comes all at once, so a key that follows the pause is a key of its own.
            self.sequence = Sequence::BegunAlone;
        } else if length.as_secs() >= timeout {
            *self = Self::default();
        }
    }
}

/// What a whole sequence stands for, if anything.
fn finish(parameters: &[u8], last: u8) -> Option<Input> {
    match (parameters, last) {
        ([b'['], _) => None,
        (_, b'A') => Some(Input::Arrow(Direction::Up)),
        (_, b'B') => Some(Input::Arrow(Direction::Down)),
        (_, b'C') => Some(Input::Arrow(Direction::Right)),
        (_, b'D') => Some(Input::Arrow(Direction::Left)),
        (_, b'Z') => Some(Input::BackTab),
        ([b'5'], b'~') => Some(Input::PageUp),
        ([b'6'], b'~') => Some(Input::PageDown),
        ([b'3'] | [b'3', b';', ..], b'~' | b'$' | b'^' | b'@') => Some(Input::Delete),
        ([b'<', numbers @ ..], b'M') => {
            let mut numbers = std::str::from_utf8(numbers).ok()?.split(';').map(|n| n.parse().ok());
            click([numbers.next()??, numbers.next()??, numbers.next()??])
        }
        _ => None,
    }
}

/// The old form sends each number as one byte, with 32 added.
fn old_click(bytes: [u8; 3]) -> Option<Input> {
    click(bytes.map(|byte| u16::from(byte - b' ')))
}

/// Terminals count columns and rows from 1. Motion adds 32 to the button that is down.
fn click([button, column, row]: [u16; 3]) -> Option<Input> {
    let at = Position::new(column.checked_sub(1)?, row.checked_sub(1)?);
    match button {
        0 => Some(Input::LeftClick(at)),
        2 => Some(Input::RightClick(at)),
        34 => Some(Input::RightDrag(at)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decode(bytes: &str) -> Vec<Event> {
        let mut decoder = Decoder::default();
        bytes.bytes().filter_map(|byte| decoder.feed(byte)).collect()
    }

    #[test]
    fn each_sequence_gives_its_input_and_leaves_the_next_key_alone() {
        let at = Position::new(11, 3);
        for (bytes, input) in [
            ("\x1b[A", Some(Input::Arrow(Direction::Up))),
            ("\x1b\x1b[A", Some(Input::Arrow(Direction::Up))),
            ("\x1bOB", Some(Input::Arrow(Direction::Down))),
            ("\x1b[1;5C", Some(Input::Arrow(Direction::Right))),
            ("\x1b[3~", Some(Input::Delete)),
            ("\x1b[3;2~", Some(Input::Delete)),
            ("\x1b[3$", Some(Input::Delete)),
            ("\x1b[23$", None),
            ("\x1bOM", Some(Input::Enter)),
            ("\x1bO2M", Some(Input::Enter)),
            ("\x1bOo", Some(Input::Character(b'/'))),
            ("\x1bOm", Some(Input::Character(b'-'))),
            ("\x1bOn", Some(Input::Character(b'.'))),
            ("\x1bOu", Some(Input::Character(b'5'))),
            ("\x1bOP", None),
            ("\x1b[<0;12;4M\x1b[<0;12;4m", Some(Input::LeftClick(at))),
            ("\x1b[<2;12;4M", Some(Input::RightClick(at))),
            ("\x1b[M ,$\x1b[M#,$", Some(Input::LeftClick(at))),
            ("\x1b[<34;12;4M", Some(Input::RightDrag(at))),
            ("\x1b[<32;12;4M\x1b[<35;12;4M", None),
            ("\x1b[Z", Some(Input::BackTab)),
            ("\x1b\t", Some(Input::BackTab)),
            ("\x1b[5~", Some(Input::PageUp)),
            ("\x1b[6~", Some(Input::PageDown)),
            ("º", Some(Input::StandIn(b'\\'))),
            ("¿", Some(Input::StandIn(b'?'))),
            // Each of these ends in the same byte as one of those two.
            ("ú\u{feff}😺\x1bú\x1bº", None),
            ("\x1b[<0;0;99999999M", None),
            ("\x1b[[A", None),
            ("\x1bxñ", None),
        ] {
            let inputs = input.into_iter().chain([Input::Character(b'1')]);
            assert_eq!(decode(&format!("{bytes}1")), Vec::from_iter(inputs.map(Event::Input)));
        }
    }

    #[test]
    #[cfg(unix)]
    fn a_paste_outlasts_a_slow_connection_but_not_the_loss_of_its_end() {
        let key = Input::Character(b'n');
        for (seconds, event) in [(2, Event::Pasted(key)), (60, Event::Input(key))] {
            let mut decoder = Decoder::default();
            assert!(b"\x1b[200~".iter().all(|&byte| decoder.feed(byte).is_none()));
            decoder.pause(std::time::Duration::from_secs(seconds));
            assert_eq!(decoder.feed(b'n'), Some(event));
        }
    }

    #[test]
    fn a_control_key_works_after_any_part_of_a_sequence() {
        for sequence in ["\x1b[<0;12;4M", "\x1b[M ,$", "\x1bOA", "\x1b[200~", "\x1b[[A"] {
            for length in 0..sequence.len() {
                let events = decode(&format!("{}\x1a", &sequence[..length]));
                assert_eq!(events, [Event::Suspend], "{sequence:?}, {length}");
            }
        }
    }
}
