//! The largest input that is accepted, and how much of it is in memory at once.

/// The most rows, and the most cells in a row.
pub(crate) const MAX_SIDE: u16 = 5_000;

/// The most bytes in a board's text: 256 MiB.
pub(crate) const MAX_BYTES: u64 = 256 * 1024 * 1024;

/// How much text is read or written at a time: enough to make system calls rare, and little enough
/// to stay in the processor's cache.
pub(super) const CHUNK_BYTES: usize = 64 * 1024;
