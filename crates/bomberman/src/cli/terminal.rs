//! Who is reading stdout.

use super::system;
use crate::report::Look;
use std::io::{self, IsTerminal};

/// The look for a picture on stdout: `piped` unless that is a terminal.
pub(super) fn look_or(piped: Look) -> Look {
    let refuses_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    if !io::stdout().is_terminal() {
        piped
    } else if refuses_colour || !system::terminal_has_colour() {
        Look::Numbered
    } else {
        Look::Coloured
    }
}
