//! What a line of input means.

use espejos_core::rules::{Cell, Port};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Fire(Port),
    /// Only with `--assist`.
    FireAll,
    Mark(Cell),
    Resolve,
    Quit,
}

/// Why a command did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    UnknownCommand,
    LaserSyntax,
    NoSuchLaser,
    MarkSyntax,
    NoSuchCell,
    NoMarksLeft,
    AlreadyResolved,
}

impl Command {
    pub fn parse(line: &str) -> Result<Self, Mistake> {
        match line.to_ascii_uppercase().as_bytes() {
            [b'R', ..] => Ok(Self::Resolve),
            [b'S', ..] => Ok(Self::Quit),
            [b'L', digits @ ..] if !digits.is_empty() && digits.iter().all(u8::is_ascii_digit) => {
                line[1..]
                    .parse()
                    .ok()
                    .and_then(Port::new)
                    .map(Self::Fire)
                    .ok_or(Mistake::NoSuchLaser)
            }
            b"L*" => Ok(Self::FireAll),
            [b'L', ..] => Err(Mistake::LaserSyntax),
            [b'M', row @ b'0'..=b'9', b',', column @ b'0'..=b'9'] => {
                Cell::new(row - b'0', column - b'0').map(Self::Mark).ok_or(Mistake::NoSuchCell)
            }
            [b'M', ..] => Err(Mistake::MarkSyntax),
            _ => Err(Mistake::UnknownCommand),
        }
    }
}
