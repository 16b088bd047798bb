//! A folder of downloads: who is a student, what is unpacked, and how a project is found and built.

use crate::support::{
    assert_has, folder_with, grader, put, read, zipped, JAVA_ANSWER, MANIFEST, PLANTED,
};
use std::fs;
use std::io::{Cursor, Read};
use std::path::Path;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

/// Grades the class in `folder` on one rule, and gives what the grader printed.
fn grade(folder: &impl AsRef<Path>, more: &[&str]) -> String {
    let words = ["class", "bomberman", "class", "--out=out", "--only=runs"];
    grader(folder, &[&words, more].concat()).stdout
}

#[test]
fn rust_is_found_at_any_depth_and_built_in_the_debug_profile() {
    let main = format!(
        r#"fn main() {{
            assert!(cfg!(debug_assertions));
            let words = std::env::args().skip(1);
            std::process::Command::new({:?}).args(["bomberman", ""]).args(words).status().unwrap();
        }}"#,
        *PLANTED
    );
    let folder = folder_with(&[
        ("class/beto/Cargo.toml", MANIFEST),
        ("class/beto/src/main.rs", "fn main() {\n    let a: u8 = \"\";\n    b();\n}"),
        ("class/carla/Cargo.toml", MANIFEST),
        ("class/carla/tp1/Cargo.toml", MANIFEST),
        ("class/dani/tp.7z", ""),
    ]);
    let project = zipped(&[
        ("__MACOSX/tp/Cargo.toml", ""),
        ("año\\tp\\Cargo.toml", MANIFEST),
        ("año/tp/src/main.rs", &main),
        ("año/tp/src/bin/tool.rs", "fn main() {}"),
        ("bomberman.zip", ""),
        ("año/library/Cargo.toml", MANIFEST),
    ]);
    put(&folder, "class/Ana 10:30.zip", &zipped(&[("entrega.ZIP", project)]));
    assert_has(
        &grade(&folder, &[]),
        &[
            "Ana 10:30: 1 ok",
            r#"look at Ana 10:30: other code was handed in too, but not graded: ["entrega.ZIP/bomberman.zip"]"#,
            "beto: not graded: the build failed: src/main.rs:",
            r#"carla: not graded: there are several projects, so keep only the one to grade: [".", "tp1"]"#,
            r#"dani: not graded: there is no project: unpack "tp.7z""#,
        ],
    );
    assert_has(
        &read(&folder, "Ana 10:30.txt"),
        &["unzip -qn entrega.ZIP && cd 'año/tp' && cargo build"],
    );
    assert_has(&read(&folder, "class.csv"), &["src/main.rs:2:17: error[E0308]: mismatched types"]);
    // An error in the source lasts, so it is not built again.
    assert_has(&grade(&folder, &[]), &["mismatched types; no score (unchanged)"]);
}

#[test]
fn java_starts_at_the_class_that_the_pom_names_or_the_only_one_there_is() {
    let class = |name: &str, body: &str| {
        format!(
            "package p; // Muñoz\npublic class {name} {{ \
             public static void main(String... a) throws Exception {{ {body} }} }}"
        )
    };
    let pom = "<project xmlns='x'><properties><start>p.B</start></properties>\
               <build><mainClass>${start}</mainClass></build></project>";
    let folder = folder_with(&[
        ("class/ana/tp/pom.xml", pom),
        ("class/ana/tp/src/main/java/p/A.java", &class("A", JAVA_ANSWER)),
        ("class/ana/tp/src/main/java/p/B.java", &class("B", r#"System.out.print("I am B");"#)),
        ("class/ana/tp/src/test/java/p/T.java", "not Java"),
        (
            "class/beto/src/p/Helper.java",
            "package p; class Helper { void f() throws Exception { C.main(); } }",
        ),
        ("class/beto/src/p/._C.java", "not Java"),
    ]);
    let latin_1: Vec<u8> = class("C", JAVA_ANSWER).chars().map(|c| c as u8).collect();
    put(&folder, "class/beto/src/p/C.java", &latin_1);
    assert_has(&grade(&folder, &[]), &["beto: 1 ok"]);
    assert_has(&read(&folder, "ana.txt"), &["I am B", "java -cp target/classes p.B"]);
}

#[test]
fn every_entry_is_a_student_of_its_own_or_is_named() {
    let script = format!(r#"exec '{}' bomberman '' "$@""#, *PLANTED);
    let names =
        ["__MACOSX/a", "ana/a", "j.perez/a", "eva.rar", "list.pdf", ".hidden/a", "broken.zip"];
    let names = names.map(|name| format!("class/{name}"));
    let folder = folder_with(&Vec::from_iter(names.iter().map(|name| (name.as_str(), ""))));
    for name in ["Ana.zip", "mar12.zip", "=1+1.zip"] {
        put(&folder, &format!("class/{name}"), &zipped(&[("tp/run.sh", &script)]));
    }
    let stdout = grade(&folder, &["--", "sh", "run.sh"]);
    assert!(!stdout.contains("__MACOSX"));
    assert_has(
        &stdout,
        &[
            "3 with no failure, 0 with failures, 4 not graded",
            "eva: not graded: cannot unpack the archive: only a .zip, .tar.gz or .tar can be opened",
            "passed over list.pdf: it is neither",
            "passed over .hidden",
            "Ana.zip keeps its ending",
            "broken: not graded: cannot unpack",
        ],
    );

    let workbook = fs::File::open(folder.path().join("out/class.xlsx")).unwrap();
    let mut workbook = ZipArchive::new(workbook).unwrap();
    let [strings, sheet] = ["xl/sharedStrings.xml", "xl/worksheets/sheet1.xml"].map(|name| {
        let mut xml = String::new();
        workbook.by_name(name).unwrap().read_to_string(&mut xml).unwrap();
        xml
    });
    assert_has(&strings, &[">=1+1<", ">Ana.zip<", ">ana<", ">j.perez<", ">mar12<"]);
    assert_has(&sheet, &[r#"<c r="B2"><v>100</v></c>"#]);
    assert!(!sheet.contains("<f>"));
}

#[test]
fn an_archive_stays_in_its_copy_and_within_the_limits() {
    let folder = folder_with(&[]);
    let outside = folder.path().join("outside");
    fs::create_dir(&outside).unwrap();
    let absolute = outside.join("a");
    put(&folder, "class/absolute.zip", &zipped(&[(absolute.to_str().unwrap(), "")]));
    put(&folder, "class/up.zip", &zipped(&[("tp/..\\..\\a", "")]));

    let mut linked = ZipWriter::new(Cursor::new(Vec::new()));
    linked.add_symlink("link", outside.to_str().unwrap(), SimpleFileOptions::default()).unwrap();
    linked.start_file("link/a", SimpleFileOptions::default()).unwrap();
    put(&folder, "class/link.zip", &linked.finish().unwrap().into_inner());

    // The index gives a file's size 24 bytes after its signature.
    for (name, size) in [("class/huge.zip", 2_u32 << 30), ("class/liar.zip", 5)] {
        let mut bytes = zipped(&[("a", [0; 1000])]);
        let index = bytes.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
        bytes[index + 24..][..4].copy_from_slice(&size.to_le_bytes());
        put(&folder, name, &bytes);
    }
    grade(&folder, &[]);
    for (name, cause) in [
        ("absolute.txt", "leads out of it"),
        ("up.txt", "leads out of it"),
        ("link.txt", "there is no project"),
        ("huge.txt", "over 1 GiB"),
        ("liar.txt", "cannot unpack"),
    ] {
        assert_has(&read(&folder, name), &[cause]);
    }
    assert_eq!(outside.read_dir().unwrap().count(), 0);
}

#[test]
fn whatever_could_be_another_hand_in_is_flagged() {
    let main = "fn main() {}";
    let stub_in_workspace = format!("{MANIFEST}\n[workspace]");
    type Files<'a> = &'a [(&'a str, &'a str)];
    let students: [(&str, &str, Files); 6] = [
        ("zip", MANIFEST, &[("final.zip", "")]),
        ("rar", MANIFEST, &[("src/final.RAR", "")]),
        ("nested", &stub_in_workspace, &[("v2/src/main.rs", main), ("v2/Cargo.toml", MANIFEST)]),
        ("file", MANIFEST, &[("src/main_final.rs", main)]),
        ("java", MANIFEST, &[("Main.java", "class Main { static void main() {} }")]),
        ("plain", MANIFEST, &[("examples/demo.rs", main), ("src/a.rs", "/// fn main() {}")]),
    ];
    let folder = folder_with(&[]);
    for (student, manifest, others) in students {
        for (name, text) in [("Cargo.toml", manifest), ("src/main.rs", main)].iter().chain(others) {
            put(&folder, &format!("class/{student}/{name}"), text.as_bytes());
        }
    }
    grade(&folder, &[]);
    for (student, _, others) in students {
        let flag = format!("handed in too, but not graded: [{:?}]", others[0].0);
        let report = read(&folder, &format!("{student}.txt"));
        assert_eq!(report.contains(&flag), student != "plain", "{report}");
    }

    let folder = folder_with(&[("class/ana/run.sh", ""), ("class/ana/final/run.sh", "")]);
    assert_has(&grade(&folder, &["--", "sh", "run.sh"]), &[r#"not graded: ["final/run.sh"]"#]);
}
