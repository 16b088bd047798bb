//! The colours of the 8086 game.

use crate::screen::{Attribute, Color, Style};

/// DOS attribute 9B.
pub const MARK: Style = Style::new(Color::Cyan, Color::Blue, Attribute::Reverse);
/// DOS attribute 0B.
pub const MIRROR: Style = Style::bold(Color::Cyan);
/// DOS attribute 0E. Only `--assist` and the puzzle show rays.
pub const RAY: Style = Style::bold(Color::Yellow);
