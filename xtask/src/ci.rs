//! `cargo xtask ci`: every check that needs only the stable toolchain.

use crate::{tidy, verify, workspace};
use anyhow::{Context, Result};

const CARGO_STEPS: [&str; 4] = [
    "fmt --all --check",
    "clippy --locked --workspace --all-targets -- -D warnings",
    "doc --locked --workspace --no-deps --lib --document-private-items",
    "test --locked --workspace",
];

/// Runs the checks up to the first that fails.
pub fn run() -> Result<bool> {
    eprintln!("==> cargo xtask tidy");
    if !tidy::run()? {
        return Ok(false);
    }
    for step in CARGO_STEPS {
        eprintln!("==> cargo {step}");
        let status = workspace::cargo(step).env("RUSTDOCFLAGS", "-D warnings").status();
        if !status.context("cannot run cargo")?.success() {
            return Ok(false);
        }
    }
    eprintln!("==> cargo xtask verify");
    verify::run(&verify::Source::Fixtures {
        folder: workspace::root().join("fixtures"),
        bless: false,
    })
}
