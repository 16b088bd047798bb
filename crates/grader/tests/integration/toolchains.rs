//! Projects as students make them: cargo workspaces, Java resources and newer versions of Java.

use crate::support::{assert_has, folder_with, grader, put, read, rust_main, zipped};
use crate::support::{JAVA_ANSWER, MANIFEST};
use std::path::Path;
use std::process::Command;

fn grade(folder: &impl AsRef<Path>) -> String {
    grader(folder, &["class", "bomberman", "class", "--out=out", "--only=runs"]).stdout
}

/// A class `p.Main` that passes `runs` if `condition` holds.
fn right_if(condition: &str) -> String {
    format!(
        "package p; public class Main {{ public static void main(String[] a) throws Exception {{ \
         if ({condition}) {JAVA_ANSWER} }} }}"
    )
}

#[test]
fn a_crate_in_a_workspace_is_built_whether_or_not_the_workspace_is_whole() {
    let main = rust_main("");
    let member = "[package]\nname = 'bomberman'\nedition.workspace = true";
    let folder = folder_with(&[
        ("class/ana/Cargo.toml", "[workspace]\nmembers = ['a', 'b']\npackage.edition = '2021'"),
        ("class/ana/a/Cargo.toml", &format!("# Not the bomberman.\n{MANIFEST}")),
        ("class/ana/a/src/main.rs", "not Rust"),
        ("class/ana/b/Cargo.toml", member),
        ("class/ana/b/src/main.rs", &main),
        ("class/unlisted/Cargo.toml", "[workspace]"),
        ("class/unlisted/tp/Cargo.toml", MANIFEST),
        ("class/unlisted/tp/src/main.rs", &main),
        ("class/partial/Cargo.toml", "[workspace]\nmembers = ['gone', 'tp']"),
        ("class/partial/tp/Cargo.toml", MANIFEST),
        ("class/partial/tp/src/main.rs", &main),
    ]);
    assert_has(&grade(&folder), &["3 with no failure"]);
    assert_has(&read(&folder, "ana.txt"), &["cd b && cargo build --target-dir target"]);

    let in_member = grader(&folder.path().join("class/ana/b"), &["bomberman", "--only=runs"]);
    assert!(
        in_member.stdout.starts_with("Score: 100 out of 100\nNo rule failed.\n\n"),
        "{}",
        in_member.stderr
    );
}

#[test]
fn java_finds_the_resources_beside_its_sources_and_accents_as_a_mac_writes_them() {
    let load = right_if(r#"Main.class.getResourceAsStream("año.txt").read() == 'x'"#);
    let folder = folder_with(&[
        ("class/ana/pom.xml", "<project/>"),
        ("class/ana/src/main/java/p/Main.java", &load),
        ("class/ana/src/main/java/p/an\u{303}o.txt", "x"),
    ]);
    put(&folder, "class/beto.zip", &zipped(&[("p/Main.java", &*load), ("p/an\u{303}o.txt", "x")]));
    assert_has(&grade(&folder), &["ana: 1 ok", "beto: 1 ok"]);
}

#[test]
fn a_name_in_an_unknown_encoding_is_not_blamed_on_the_source() {
    let files = [
        ("Main.java", &*right_if("new Año() != null")),
        ("A#o.java", "package p; public class Año {}"),
    ];
    let mut archive = zipped(&files);
    for index in 0..archive.len() {
        if archive[index..].starts_with(b"#o.java") {
            archive[index] = 0xF1;
        }
    }
    let folder = folder_with(&[]);
    put(&folder, "class/ana.zip", &archive);
    assert_has(
        &grade(&folder),
        &["ana: not graded: the encoding of the file name \"A±o.java\" is unknown"],
    );
}

#[test]
fn a_jdk_that_is_too_old_is_not_the_students_error() {
    let pom = "<project><properties><v>99</v></properties><release>${v}</release></project>";
    let short_main =
        format!("class Main {{ void main(String[] a) throws Exception {{ {JAVA_ANSWER} }} }}");
    let folder = folder_with(&[
        ("class/ana/pom.xml", pom),
        ("class/ana/Main.java", "syntax of the future"),
        ("class/beto/pom.xml", pom),
        ("class/beto/Main.java", &right_if("true")),
        ("class/carla/Main.java", &short_main),
    ]);
    assert_has(&grade(&folder), &["beto: 1 ok"]);
    assert_has(
        &read(&folder, "ana.txt"),
        &["is too old for the project: its pom asks for Java 99", "Main.java:1: error"],
    );
    let has_java_25 = Command::new("javac").args(["--release", "25", "-version"]).output().unwrap();
    let expected = if has_java_25.status.success() {
        "No rule failed."
    } else {
        "its main method asks for Java 25"
    };
    assert_has(&read(&folder, "carla.txt"), &[expected]);
}
