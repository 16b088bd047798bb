//! `grader source` holds a student to the assignment's rules, and to no others.

use crate::strict::LINTS;
use crate::support::{folder_with, grader};

pub const TEST: &str = "#[test]\nfn works() {}";

/// The notes on a crate that keeps every rule until `files` are put in it.
pub fn notes(options: &[&str], files: &[(&str, &str)]) -> Vec<String> {
    let test = format!("/// Doc.\n{TEST}");
    let root = |modules| format!("#![forbid({})] {modules}", LINTS.join(", "));
    let base = [
        ("Cargo.toml", "[package]\nname = 'p'\nrust-version = \"1.72\""),
        ("src/lib.rs", &root("mod a; mod checks;")),
        ("src/a.rs", ""),
        ("src/checks.rs", &test),
        ("tests/all/main.rs", &root("mod checks;")),
        ("tests/all/checks.rs", &test),
        ("target/debug/build/out.rs", "not Rust"),
    ];
    let outcome =
        grader(&folder_with(&[&base, files].concat()), &[&["source", "."], options].concat());
    let notes = outcome.stdout.lines().filter_map(|line| line.strip_prefix("./"));
    let notes: Vec<String> = notes.map(String::from).collect();
    let has_breach = notes.iter().any(|note| !note.contains(": remark: "));
    assert_eq!((outcome.status, outcome.stderr.as_str()), (i32::from(has_breach), ""));
    notes
}

pub fn in_function(body: &str) -> String {
    format!("/// Doc.\npub fn f(v: &mut [u8], s: &str, n: usize) {{\n{body}\n}}\n")
}

fn notes_on(text: &str) -> Vec<String> {
    notes(&[], &[("src/a.rs", text)])
}

#[test]
fn each_forbidden_word_has_its_file_and_line() {
    for (body, word) in [
        ("unsafe {}", "unsafe"),
        ("v.first().unwrap();", "unwrap"),
        ("println!(\"{}\", v.first().expect(\"\"));", "expect"),
        ("v.map(Option::unwrap);", "unwrap"),
        ("panic!(\"no\");", "panic!"),
        ("todo!();", "todo!"),
        ("std::unimplemented!(\"later\");", "unimplemented!"),
        ("std::panic::panic_any(1);", "panic_any"),
        ("std::process::exit(1);", "exit"),
        ("use std::process::exit; exit(1);", "exit"),
        ("use std::process::exit as quit;", "exit"),
    ] {
        assert_eq!(notes_on(&in_function(body)), [format!("src/a.rs:3: {word} is not allowed")]);
    }
}

#[test]
fn our_stricter_rules_and_lookalikes_are_no_breach() {
    let body = r#"
        println!("{}", v[n] / v[0]); assert!(n > 0); v.swap(0, 1); std::env::args();
        v.first().unwrap_or(&0); // unwrap()
        let (exit, panic) = ("panic!()", maze.exit()); if panic != 0 { Door::exit(exit) }
        #[expect(unused)] #[allow(unused)] let expect = 0;"#;
    assert_eq!(notes_on(&in_function(body)), [""; 0]);
}

#[test]
fn a_namesake_of_the_crates_own_is_only_a_remark() {
    let text = in_function("parser.expect(Comma); exit();")
        + "/// Doc.\nfn expect() {}\n/// Doc.\nfn exit() {}";
    let remark = "src/a.rs:3: remark: expect is not allowed, unless this is the crate's own expect";
    assert_eq!(notes_on(&text), [remark]);
}

#[test]
fn test_code_may_unwrap_and_needs_no_docs_or_files() {
    let code = "struct A;\nstruct B;\nfn helper() { None.unwrap(); panic!() }";
    let files = [
        (
            "src/a.rs",
            &*format!("#[cfg(test)]\nmod tests {{ {code} }}\n#[cfg(test)]\nmod more; mod b;"),
        ),
        ("src/a/more.rs", code),
        ("src/a/b.rs", "#[test]\nfn alone() { None.unwrap() }"),
        ("tests/c.rs", code),
    ];
    assert_eq!(notes(&[], &files), [""; 0]);
}

#[test]
fn any_part_of_a_function_or_type_can_be_test_code() {
    for part in [
        "#[cfg(test)] let a = v.first().unwrap();",
        "#[cfg(test)] v.first().unwrap();",
        "#[cfg(test)] panic!();",
        "#[cfg(test)] { #[cfg(test)] g(); panic!() }",
        "#[cfg(all(unix, test))] if n > 0 { panic!() }",
        "g(#[cfg(test)] v.first().unwrap());",
        "match n { #[cfg(test)] 0 => panic!(), _ => {} }",
        "A { #[cfg(test)] a: v.first().unwrap() };",
        "struct A { #[cfg(test)] a: [u8; panic!()] }",
        "impl A { #[cfg(test)] const B: u8 = panic!(); }",
        "let A { #[cfg(test)] a, .. } = (|#[cfg(test)] b: u8| c)();",
    ] {
        let notes = notes_on(&in_function(&format!("{part}\ntodo!()")));
        assert_eq!(notes, ["src/a.rs:4: todo! is not allowed"], "{part}");
    }
    let beside = in_function("A { #[cfg(test)] a: 0, b: todo!() }");
    assert_eq!(notes_on(&beside), ["src/a.rs:3: todo! is not allowed"]);
    let long = in_function(&format!("g();\n#[cfg(test)] {{\n{}}}", "g();\n".repeat(40)));
    assert!(notes_on(&long)[0].ends_with("but only 1 of code in its body"));
}

#[test]
fn a_function_is_too_long_only_by_the_kindest_count() {
    let function = |code: usize| in_function(&format!("{}// Comment.\n", "g();\n".repeat(code)));
    assert_eq!(notes_on(&function(26)), [""; 0]);
    let remark = "src/a.rs:2: remark: f has 34 lines, over 30, but only 30 of code in its body";
    assert_eq!(notes_on(&function(30)), [remark]);
    assert_eq!(notes_on(&function(31)), ["src/a.rs:2: f has 35 lines, over 30"]);
}

#[test]
fn functions_and_types_need_docs_and_each_type_a_file() {
    for item in ["fn a() {}", "struct a;", "enum a {}", "impl X { fn a() {} }"] {
        assert_eq!(notes_on(item), ["src/a.rs:1: a has no doc comment"]);
    }
    let excused = "fn main() { fn local() {} }\nimpl X for Y { fn a() {} }\ntype T = u8;";
    assert_eq!(notes_on(excused), [""; 0]);
    let two = "/// Doc.\nstruct A;\n/** Doc. */\nenum B {}";
    assert_eq!(notes_on(two), ["src/a.rs:4: B needs a file of its own, apart from A"]);
}

#[test]
fn the_type_that_a_file_is_named_after_is_not_the_one_to_move() {
    let two = "/// Doc.\nenum Kind {}\n/// Doc.\nstruct BigBomb;";
    for (module, file) in [
        ("mod big_bomb;", "src/a/big_bomb.rs"),
        ("mod big_bombs;", "src/a/big_bombs.rs"),
        ("mod bigbomb;", "src/a/bigbomb/mod.rs"),
    ] {
        let expected = format!("{file}:2: Kind needs a file of its own, apart from BigBomb");
        assert_eq!(notes(&[], &[("src/a.rs", module), (file, two)]), [expected]);
    }
}

#[test]
fn unreachable_is_a_remark() {
    let remark = "src/a.rs:3: remark: unreachable! is a panic!, unless no input can reach it";
    assert_eq!(notes_on(&in_function("unreachable!()")), [remark]);
}

#[test]
fn an_outside_crate_is_a_breach_and_the_students_own_is_not() {
    let manifest = "[package]\nname = \"random\"\n[dependencies]\nmine = { path = \"mine\" }\n\
                    rand = \"0.8\"\n[dev-dependencies.tempfile]\nversion = \"3\"";
    let expected =
        ["Cargo.toml:5: rand is an outside crate", "Cargo.toml:6: tempfile is an outside crate"];
    assert_eq!(
        notes(
            &[],
            &[
                ("Cargo.toml", manifest),
                ("mine/Cargo.toml", "package.name = 'mine'"),
                ("mine/src/lib.rs", "")
            ]
        ),
        expected
    );
}

#[test]
fn both_kinds_of_test_are_needed() {
    let (no_unit, no_integration) = (("src/checks.rs", ""), ("tests/all/checks.rs", ""));
    assert_eq!(notes(&[], &[no_unit, no_integration]), ["Cargo.toml:1: there are no tests"]);
    assert!(notes(&[], &[no_unit])[0].contains("no unit tests"));
    assert!(notes(&[], &[no_integration])[0].contains("no integration tests"));
    assert_eq!(
        notes(
            &[],
            &[no_integration, ("src/a.rs", "mod integracion;"), ("src/a/integracion.rs", TEST)]
        ),
        [""; 0]
    );
}

#[test]
fn a_file_saved_on_windows_gives_the_same_notes() {
    let text = in_function("v.first().unwrap();");
    assert_eq!(notes_on(&format!("\u{feff}{}", text.replace('\n', "\r\n"))), notes_on(&text));
}

#[test]
fn a_crate_that_cannot_be_parsed_is_named_and_the_next_is_checked() {
    let deep = format!("const A: u8 = {}1{};", "(".repeat(100_000), ")".repeat(100_000));
    for (text, cause) in
        [("\nfn f() { let }", "a/src/main.rs:2: cannot be parsed"), (&deep, "nest")]
    {
        let files = [
            ("a/Cargo.toml", "package.name = 'a'"),
            ("a/src/main.rs", text),
            ("b/Cargo.toml", "package.name = 'b'"),
            ("b/src/lib.rs", ""),
        ];
        let outcome = grader(&folder_with(&files), &["source", "a", "b"]);
        assert!(outcome.status == 2 && outcome.stderr.contains(cause), "{}", outcome.stderr);
        assert!(outcome.stdout.contains("b/Cargo.toml:1: there are no tests"));
    }
}
