//! `cargo xtask tidy` applies the strict rules to both crates. The grader's tests cover each rule.

use crate::{folder_with, xtask};
use xtask::tidy;
use xtask::workspace::root;

#[test]
fn our_own_crates_are_tidy() {
    let (status, report) = xtask(root(), &["tidy"]);
    assert_eq!(status, 0, "{report}");
}

#[test]
fn one_breach_fails_the_task() {
    let manifest = "[package]\nrust-version = \"1.72\"";
    let tests = "/// A unit test and an integration test.\n#[test]\nfn t() {}";
    let passes = |text| {
        let files = [
            ("crates/bomberman/Cargo.toml", manifest),
            ("crates/bomberman/src/a.rs", tests),
            ("crates/grid-core/Cargo.toml", manifest),
            ("crates/grid-core/src/a.rs", tests),
            ("crates/grid-core/src/deep/b.rs", text),
        ];
        tidy::run(folder_with(&files).path())
    };
    assert!(passes("/// Doc.\nfn f(n: u8) -> u8 { n / 2 }").unwrap());
    assert!(!passes("/// Doc.\nfn f(n: u8) -> u8 { 2 / n }").unwrap());
    assert!(passes("fn f(").is_err());
}
