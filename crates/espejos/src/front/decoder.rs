//! Turns the bytes of a terminal or a pipe into events.
//!
//! Arrows and clicks arrive as escape sequences, which may be split anywhere or never finished.
//! A control key is never part of one, so Ctrl-C and Ctrl-Z work whatever came before them.

use super::event::Event;
use crate::play::Input;
use grid_core::{Direction, Position};

const ESCAPE: u8 = 0x1b;

/// No sequence that means something here has more bytes of parameters.
const MAX_PARAMETERS: usize = 32;

/// How far into an escape sequence the bytes are.
#[derive(Default)]
pub(super) enum Decoder {
    #[default]
    Outside,
    /// After Escape, which a terminal also sends for Alt.
    Begun,
    /// After an Escape with nothing behind it, which was probably that key.
    #[cfg_attr(windows, expect(dead_code, reason = "only a pipe sends bytes there"))]
    BegunAlone,
    /// After `Escape [` or `Escape O`, with the parameters so far.
    Inside(Vec<u8>),
    /// After `Escape [ M`, the click of a terminal that lacks the newer form. Three bytes follow.
    OldClick(Vec<u8>),
}

impl Decoder {
    pub fn feed(&mut self, byte: u8) -> Option<Event> {
        let (next, input) = match (std::mem::take(self), byte) {
            (_, ESCAPE) => (Self::Begun, None),
            (_, 0..=0x1f) => return Event::from_byte(byte),
            (Self::OldClick(bytes), _) => match bytes[..] {
                [button, x] => (Self::Outside, old_click([button, x, byte])),
                _ => (Self::OldClick([&bytes[..], &[byte]].concat()), None),
            },
            (Self::Begun | Self::BegunAlone, b'[' | b'O') => (Self::Inside(Vec::new()), None),
            (Self::Outside | Self::BegunAlone, _) | (_, 0x7f) => return Event::from_byte(byte),
            (Self::Begun, _) => (Self::Outside, None),
            (Self::Inside(none), b'M') if none.is_empty() => (Self::OldClick(none), None),
            // The Linux console starts its function keys with a second bracket.
            (Self::Inside(none), b'[') if none.is_empty() => (Self::Inside(vec![byte]), None),
            (Self::Inside(mut parameters), b' '..=b'?') => {
                parameters.push(byte);
                parameters.truncate(MAX_PARAMETERS);
                (Self::Inside(parameters), None)
            }
            (Self::Inside(parameters), _) => (Self::Outside, finish(&parameters, byte)),
        };
        *self = next;
        input.map(Event::Input)
    }

    /// Notes that the terminal has nothing more to send for now. Alt with a key comes all at once,
    /// so a key that follows the pause is a key of its own.
    #[cfg(unix)]
    pub fn pause(&mut self) {
        if matches!(self, Self::Begun) {
            *self = Self::BegunAlone;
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
        (b"3", b'~') => Some(Input::Delete),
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

/// Terminals count columns and rows from 1. Other buttons stand for the wheel and for motion.
fn click([button, column, row]: [u16; 3]) -> Option<Input> {
    let at = Position::new(column.checked_sub(1)?, row.checked_sub(1)?);
    match button {
        0 => Some(Input::LeftClick(at)),
        2 => Some(Input::RightClick(at)),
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
            ("\x1b[<0;12;4M\x1b[<0;12;4m", Some(Input::LeftClick(at))),
            ("\x1b[<2;12;4M", Some(Input::RightClick(at))),
            ("\x1b[M ,$\x1b[M#,$", Some(Input::LeftClick(at))),
            ("\x1b[<35;12;4M", None),
            ("\x1b[<0;0;99999999M", None),
            ("\x1b[[A", None),
            ("\x1bxñ", None),
        ] {
            let inputs = input.into_iter().chain([Input::Character(b'1')]);
            assert_eq!(decode(&format!("{bytes}1")), Vec::from_iter(inputs.map(Event::Input)));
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
