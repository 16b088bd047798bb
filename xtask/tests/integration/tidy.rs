//! `cargo xtask tidy` checks the dependencies, and applies the strict rules to both crates. The
//! grader's tests cover each of those rules.

use crate::{folder_with, xtask};
use serde_json::{json, Value};
use xtask::tidy;
use xtask::workspace::root;

#[test]
fn our_own_crates_are_tidy() {
    let (status, report) = xtask(root(), &["tidy"]);
    assert_eq!(status, 0, "{report}");
}

#[test]
fn one_breach_fails_the_task() {
    let manifest = "[package]\nname = 'a'\nrust-version = '1.72'\n[lib]\npath = 'src/a.rs'";
    let lints = "#![forbid(unsafe_code, clippy::indexing_slicing, clippy::string_slice, \
                 clippy::unwrap_used, clippy::expect_used, clippy::exit)]";
    let tests = &format!("{lints}\n/// A unit test and an integration test.\n#[test]\nfn t() {{}}");
    let passes = |text| {
        let files = [
            ("crates/bomberman/Cargo.toml", manifest),
            ("crates/bomberman/src/a.rs", tests),
            ("crates/grid-core/Cargo.toml", manifest),
            ("crates/grid-core/src/a.rs", tests),
            ("crates/grid-core/src/deep/b.rs", text),
        ];
        tidy::keeps_strict_rules(folder_with(&files).path())
    };
    assert!(passes("/// Doc.\nfn f(n: u8) -> u8 { n / 2 }").unwrap());
    assert!(!passes("/// Doc.\nfn f(n: u8) -> u8 { 2 / n }").unwrap());
    assert!(passes("fn f(").is_err());
}

#[test]
fn a_tool_may_use_only_its_own_libraries_and_only_maze_svg_writes_xml() {
    for (user, library, kind, is_allowed) in [
        ("laberinto", "byteorder", Value::Null, true),
        ("laberinto", "clap", Value::Null, false),
        ("laberinto", "clap", json!("build"), false),
        ("laberinto", "clap", json!("dev"), true),
        ("espejos", "laberinto", Value::Null, false),
        ("grader", "clap", Value::Null, true),
        ("grader", "quick-xml", json!("dev"), false),
        ("maze-svg", "quick-xml", Value::Null, true),
    ] {
        let package = json!({ "name": user, "dependencies": [{ "name": library, "kind": kind }] });
        let breaches = tidy::forbidden_dependencies(&[package]);
        assert_eq!(breaches.is_empty(), is_allowed, "{user} uses {library}");
    }
}
