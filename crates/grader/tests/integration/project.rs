//! `grader source` reads the files that cargo builds, and no others.

use crate::source::{notes, TEST};
use crate::support::{folder_with, grader};

const BAD: &str = "const N: u8 = Some(1).unwrap();";

/// The files with a breach, in a crate that has this `manifest` and `library`, and an `unwrap` in
/// each of `bad_files`.
fn accused(manifest: &str, library: &str, bad_files: &[&str]) -> Vec<String> {
    let library = format!("mod a; mod checks; {library}");
    let manifest = format!("package.name = 'p'\npackage.edition = '2021'\n{manifest}");
    let mut files = vec![("Cargo.toml", manifest.as_str()), ("src/lib.rs", &library)];
    files.extend(bad_files.iter().map(|&name| (name, BAD)));
    let breaches = notes(&[], &files).into_iter().filter(|note| note.contains("not allowed"));
    breaches.map(|note| note.split(':').next().unwrap().into()).collect()
}

#[test]
fn every_target_of_the_manifest_is_read() {
    for (manifest, file) in [
        ("", "src/main.rs"),
        ("", "src/bin/tool.rs"),
        ("", "src/bin/tool/main.rs"),
        ("", "build.rs"),
        ("lib.path = 'core/all.rs'", "core/all.rs"),
        ("package.build = 'make.rs'", "make.rs"),
        ("[[bin]]\nname = 'tool'\npath = 'tests/tool.rs'", "tests/tool.rs"),
        ("package.autobins = false\n[[bin]]\nname = 'tool'", "src/bin/tool.rs"),
    ] {
        assert_eq!(accused(manifest, "", &[file]), [file], "{manifest}");
    }
    for (manifest, file) in [
        ("package.autobins = false", "src/bin/tool.rs"),
        ("package.build = false", "build.rs"),
        ("[[bin]]\nname = 'p'\npath = 'src/a.rs'", "src/main.rs"),
        ("[[test]]\nname = 't'\npath = 'src/t.rs'", "src/t.rs"),
    ] {
        assert_eq!(accused(manifest, "", &[file]), [""; 0], "{manifest}");
    }
}

#[test]
fn a_module_is_found_where_the_compiler_looks() {
    for (library, file) in [
        ("mod b;", "src/b/mod.rs"),
        ("mod r#type;", "src/type.rs"),
        ("mod b { pub mod c; }", "src/b/c.rs"),
        ("/** Doc. */ #[path = \"../far.txt\"] pub(crate) mod b;", "far.txt"),
        ("#[path = \"x\"] mod b { #[path = \"y.rs\"] mod c; }", "src/x/y.rs"),
        ("#[cfg_attr(unix, path = \"unix.rs\")] mod b;", "src/unix.rs"),
        ("m! { mod b; }", "src/b.rs"),
        ("include!(\"more.in\");", "src/more.in"),
        ("#[cfg(test)] mod t; mod b; #[path = \"lib.rs\"] mod circle;", "src/b.rs"),
        ("#[cfg(test)] #[path = \"b.rs\"] mod shared; mod b;", "src/b.rs"),
    ] {
        assert_eq!(accused("", library, &[file]), [file], "{library}");
    }
    let a = ("src/a.rs", "mod b; #[path = \"c.rs\"] mod c;");
    let files = [a, ("src/a/b.rs", BAD), ("src/c.rs", "mod d;"), ("src/d.rs", BAD)];
    let expected = ["src/a/b.rs:1: unwrap is not allowed", "src/d.rs:1: unwrap is not allowed"];
    assert_eq!(notes(&[], &files), expected);
}

#[test]
fn a_module_of_tests_is_test_code_wherever_its_file_is() {
    for (library, file) in [
        ("#[cfg(test)] #[path = \"lib_test.rs\"] mod tests;", "src/lib_test.rs"),
        ("#[cfg(test)] mod tests { mod deep; }", "src/tests/deep.rs"),
        ("#[cfg(all(unix, test))] mod tests;", "src/tests/mod.rs"),
    ] {
        let library = format!("mod a; mod checks; {library}");
        assert_eq!(notes(&[], &[("src/lib.rs", &library), (file, BAD)]), [""; 0]);
    }
}

#[test]
fn a_broken_file_that_the_program_does_not_need_is_only_a_remark() {
    let files = [("src/a.rs", BAD), ("src/old.rs", "fn f( {"), ("tests/draft.rs", "\nfn")];
    let notes = notes(&[], &files);
    assert_eq!(notes[0], "src/a.rs:1: unwrap is not allowed");
    assert_eq!(
        notes[1],
        "src/old.rs:1: remark: cargo does not build this file, so it is not checked"
    );
    assert!(notes[2].contains("tests/draft.rs:") && notes[2].contains("remark: cannot be parsed"));
}

#[test]
fn members_and_path_dependencies_are_checked_once_each() {
    let workspace = "[workspace]\nmembers = ['crates/*']\nexclude = ['crates/old']\n\
                     dependencies.logic.path = 'logic'";
    let game = "package.name = 'game'\n\
                dependencies.logic.workspace = true\ndev-dependencies.kit.path = '../../kit'";
    let folder = folder_with(&[
        ("Cargo.toml", workspace),
        ("crates/game/Cargo.toml", game),
        ("crates/game/src/main.rs", TEST),
        ("crates/game/tests/all.rs", TEST),
        ("crates/old/Cargo.toml", "broken"),
        ("logic/Cargo.toml", "package.name = 'logic'\ndependencies.regex = '1'\ndev-dependencies.game.path = '../crates/game'"),
        ("logic/src/lib.rs", BAD),
        ("kit/Cargo.toml", "package.name = 'kit'"),
        ("kit/src/lib.rs", BAD),
    ]);
    let expected = "./logic/Cargo.toml:2: regex is an outside crate\n\
                    ./logic/src/lib.rs:1: unwrap is not allowed\n.: breaches: 2, remarks: 0\n";
    assert_eq!(grader(&folder, &["source", "."]).stdout, expected);
    let of_member = grader(&folder, &["source", "crates/game"]).stdout;
    assert!(of_member.ends_with("breaches: 2, remarks: 0\n"), "{of_member}");
}

#[test]
fn code_that_is_missing_is_an_error_that_cannot_act_on_the_terminal() {
    for (manifest, main, cause) in [
        ("", "mod absent;", "src/absent.rs:1: cannot be read"),
        ("dependencies.gone.path = 'gone'", "", "gone/Cargo.toml"),
        ("name = \x1b[2J", "", "Cargo.toml:2:"),
        (r#"lib.path = "\u001b[2J""#, "", r"\u{1b}[2J"),
    ] {
        let manifest = format!("package.name = 'p'\n{manifest}");
        let folder = folder_with(&[("Cargo.toml", &manifest), ("src/main.rs", main)]);
        let outcome = grader(&folder, &["source", "."]);
        assert!(outcome.status == 2 && outcome.stderr.contains(cause), "{}", outcome.stderr);
        assert!(!outcome.stderr.contains('\x1b'));
    }
}
