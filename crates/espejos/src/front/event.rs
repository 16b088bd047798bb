//! What a front end waits for.

use espejos_core::screen::Input;

/// The exit status after Ctrl-C: 128 plus the number of SIGINT.
pub(super) const INTERRUPTED: u8 = 130;

/// The exit status when the terminal is gone: 128 plus the number of SIGHUP.
pub(super) const HUNG_UP: u8 = 129;

/// What a game wants to hear of the mouse.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mouse {
    Off,
    Clicks,
    /// Clicks, and motion while a button is down.
    Drags,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Event {
    Input(Input),
    /// An input that was part of a paste.
    Pasted(Input),
    /// Ctrl-L, or a resize.
    Repaint,
    /// Ctrl-Z, or its signal.
    Suspend,
    /// The process was stopped, and runs again.
    #[cfg_attr(windows, expect(dead_code, reason = "Windows does not stop processes"))]
    Continued,
    /// The process must end with this status.
    End(u8),
}

impl Event {
    /// This event as part of a paste. Ctrl-C and the like stay what they are.
    pub const fn pasted(self) -> Self {
        match self {
            Self::Input(input) => Self::Pasted(input),
            other => other,
        }
    }

    /// What a key that sends this one byte stands for, if anything. Above ASCII, the bytes are
    /// those of Latin-1.
    pub fn from_byte(byte: u8) -> Option<Self> {
        Some(match byte {
            0x03 => Self::End(INTERRUPTED), // Ctrl-C
            0x0c => Self::Repaint,          // Ctrl-L
            0x1a => Self::Suspend,          // Ctrl-Z
            0x08 | 0x7f => Self::Input(Input::Backspace),
            b'\r' | b'\n' => Self::Input(Input::Enter),
            b'\t' => Self::Input(Input::Tab),
            b' '..=b'~' => Self::Input(Input::Character(byte)),
            0xba => Self::Input(Input::StandIn(b'\\')), // º, which shares its key
            0xbf => Self::Input(Input::StandIn(b'?')),  // ¿
            _ => return None,
        })
    }
}
