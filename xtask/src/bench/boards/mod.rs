//! The boards of the benchmark. Both modules are links to files of bomberman's tests, which count
//! its steps on the same boards. Links, unlike paths, survive `cargo package`.

#[allow(clippy::manual_is_multiple_of, reason = "Rust 1.72 compiles this file too")]
mod families;
mod random;

pub(super) use families::{board, FAMILIES};
