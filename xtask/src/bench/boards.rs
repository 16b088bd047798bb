//! The benchmark's boards. They live with bomberman's tests, which count its steps on the same ones.

#[allow(clippy::manual_is_multiple_of, reason = "Rust 1.72 compiles this file too")]
#[path = "../../../crates/bomberman/tests/samples/families.rs"]
mod families;
#[path = "../../../crates/bomberman/tests/samples/random.rs"]
mod random;

pub(super) use families::{board, FAMILIES};
