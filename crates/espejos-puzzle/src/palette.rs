//! The colours of the puzzle.

pub use espejos_core::screen::palette::{MIRROR, RAY};
use espejos_core::screen::{Attribute, Color, Style};

/// A mirror that the player has placed.
pub const PLACED: Style = Style::new(Color::White, Color::DarkBlue, Attribute::Bold);
/// The terminal's own dark grey is the background of some themes, so this is another grey.
pub const DIM: Style = Style::new(Color::AnsiValue(243), Color::Black, Attribute::Dim);
pub const STRONG: Style = Style::bold(Color::White);
/// Something that has come out right.
pub const RIGHT: Style = Style::bold(Color::Green);
/// What a hint points at.
pub const FOCUS: Style = Style::new(Color::Black, Color::Yellow, Attribute::Reverse);
/// The name of a key in the bar of commands.
pub const KEY: Style = Style::new(Color::Black, Color::Grey, Attribute::Reverse);

/// The style of the group with that number.
pub const fn group(number: usize) -> Style {
    let inks = [Color::Magenta, Color::Cyan, Color::Red, Color::Green, Color::DarkYellow];
    Style::bold(inks[number % inks.len()])
}
