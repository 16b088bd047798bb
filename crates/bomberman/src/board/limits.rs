//! The largest input that is accepted.

/// The most rows, and the most cells in a row.
pub(crate) const MAX_SIDE: u16 = 5_000;

/// The most bytes in a board's text: 256 MiB.
pub(super) const MAX_BYTES: u64 = 256 * 1024 * 1024;
