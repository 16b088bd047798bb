//! Each strict rule, broken on purpose, is caught by `--strict` or by the lints that it insists on.

use crate::source::{in_function, notes};
use crate::support::folder_with;
use std::process::Command;

pub const LINTS: [&str; 6] = [
    "unsafe_code",
    "clippy::indexing_slicing",
    "clippy::string_slice",
    "clippy::unwrap_used",
    "clippy::expect_used",
    "clippy::exit",
];

/// The line and the text of each breach in the file `name`.
fn rules_broken(name: &str, text: &str) -> Vec<String> {
    let notes = notes(&["--strict"], &[(name, text)]);
    notes.iter().map(|note| note.strip_prefix(&format!("{name}:")).unwrap().into()).collect()
}

#[test]
fn a_divisor_is_a_literal_or_a_constant() {
    for fine in [
        "n / 2",
        "n % SIDE",
        "n / Self::SIDE + n",
        "n /= 4",
        "n / u8::MAX as usize",
        "0..n / TWO..",
        "a + b * c - d",
    ] {
        assert_eq!(rules_broken("src/a.rs", &in_function(&format!("m!({fine});"))), [""; 0]);
    }
    for risky in [
        "4 / n",
        "4 % n",
        "a %= n",
        "a /= n",
        "4 / self.n",
        "4 / (2 - n)",
        "4 / ALL.len()",
        "4 / 2.min(n)",
        "4 / size::of()",
    ] {
        let broken = rules_broken("src/a.rs", &in_function(&format!("{risky};")));
        assert!(broken.len() == 1 && broken[0].contains("can panic: divide by"), "{risky}");
    }
}

#[test]
fn what_can_panic_or_exit_is_caught() {
    for (body, rule) in [
        ("unsafe {}", "unsafe is not allowed"),
        ("v.first().unwrap();", "unwrap is not allowed"),
        ("format!(\"{}\", v.first().expect(\"\"));", "expect is not allowed"),
        ("v.map(Option::unwrap);", "unwrap is not allowed"),
        ("std::process::exit(1);", "exit is not allowed"),
        ("println!();", "println can panic"),
        ("panic!();", "panic can panic"),
        ("unreachable!();", "unreachable can panic"),
        ("std::env::args();", "args can panic"),
        ("#[allow(unused)] let x = 1;", "allow hides a warning"),
    ] {
        for name in ["src/a.rs", "tests/all/a.rs"] {
            assert_eq!(rules_broken(name, &in_function(body)), [format!("3: {rule}")]);
        }
    }
    assert!(rules_broken(
        "src/a.rs",
        &in_function("// unwrap()\n\"panic!()\"; command.args([s]); v.chunks(2);")
    )
    .is_empty());
}

#[test]
fn only_tests_may_assert() {
    let function = in_function("assert_eq!(n, 1);");
    assert_eq!(
        rules_broken("src/a.rs", &function),
        ["3: assert_eq can panic, and is for tests only"]
    );
    assert!(rules_broken("tests/all/a.rs", &function).is_empty());
    assert!(
        rules_broken("src/a.rs", &format!("#[cfg(test)]\nmod tests {{\n{function}}}")).is_empty()
    );
}

#[test]
fn a_function_has_at_most_30_physical_lines() {
    let function =
        |blank_lines| format!("/// Doc.\n#[inline]\nfn f(\n) {{\n{}}}", "\n".repeat(blank_lines));
    assert!(rules_broken("src/a.rs", &function(27)).is_empty());
    for wrapper in
        ["@", "impl A { @ }", "#[cfg(test)] mod tests { @ }", "#[doc = \"\"] trait A { @ }"]
    {
        assert_eq!(
            rules_broken("src/a.rs", &wrapper.replace('@', &function(28))),
            ["3: f has 31 lines, over 30"]
        );
    }
}

#[test]
fn every_function_and_type_has_a_doc_comment_and_each_type_a_file() {
    for item in [
        "fn a() {}",
        "struct a;",
        "enum a {}",
        "trait a {}",
        "type a = u8;",
        "impl X for Y { fn a() {} }",
    ] {
        assert_eq!(rules_broken("src/a.rs", item), ["1: a has no doc comment"]);
    }
    for second in ["struct B;", "enum B {}", "trait B {}"] {
        let text = format!("/// Doc.\nstruct A;\n/// Doc.\n{second}");
        assert_eq!(rules_broken("src/a.rs", &text), ["4: B needs a file of its own, apart from A"]);
    }
}

#[test]
fn the_manifest_names_no_other_crate_and_rust_1_72() {
    let package =
        "package.name = 'p'\npackage.rust-version = \"1.72\"\n[dependencies]\ngrid-core = \"0\"\n";
    assert!(rules_broken("Cargo.toml", package).is_empty());
    for table in
        ["#", "[dev-dependencies]", "[build-dependencies]", "[target.'cfg(unix)'.dependencies]"]
    {
        let text = format!("{package}{table}\nlibc = \"0.2\"");
        assert_eq!(rules_broken("Cargo.toml", &text), ["6: libc is an outside crate"]);
    }
    assert_eq!(
        rules_broken("Cargo.toml", &package.replace("1.72", "1.80")),
        ["2: rust-version must be 1.72"]
    );
}

#[test]
fn every_crate_root_forbids_the_lints() {
    for root in ["src/lib.rs", "src/main.rs", "tests/a.rs", "tests/all/main.rs", "build.rs"] {
        assert!(rules_broken(root, &format!("#![forbid({})]", LINTS.join(", "))).is_empty());
        let text = format!("#![forbid({})] #![warn(unsafe_code)]", LINTS[1..].join(", "));
        assert_eq!(rules_broken(root, &text), ["1: a crate root must forbid unsafe_code"]);
    }
}

#[test]
fn the_lints_catch_what_needs_types() {
    let clippy = |expression: &str| {
        let source = format!(
            "#![forbid({})]\n{}",
            LINTS.join(", "),
            in_function(&format!("let _ = (&v, s, n, {expression});"))
        );
        let folder = folder_with(&[("a.rs", &source)]);
        let arguments = ["--edition=2021", "--crate-type=lib", "--emit=metadata", "a.rs"];
        Command::new("clippy-driver").current_dir(folder.path()).args(arguments).output().unwrap()
    };
    assert!(clippy("n.checked_add(1)").status.success());
    for (expression, lint) in [
        ("v[n]", "indexing_slicing"),
        ("&v[1..]", "indexing_slicing"),
        ("&s[1..]", "string_slice"),
        ("v.first().unwrap()", "unwrap_used"),
    ] {
        let output = clippy(expression);
        assert!(
            !output.status.success()
                && String::from_utf8_lossy(&output.stderr).contains(&format!("#{lint}"))
        );
    }
}
