//! All that differs between Unix, which includes macOS, and Windows.

#[cfg(unix)]
mod unix;
#[cfg(unix)]
pub(super) use unix::{create_like, create_private_directory, identity, terminal_has_colour};

#[cfg(windows)]
mod windows;
#[cfg(windows)]
pub(super) use windows::{create_like, create_private_directory, identity, terminal_has_colour};
