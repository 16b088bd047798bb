//! The marks and comments that the teacher types are never lost, and stay with their students.

use crate::support::{assert_has, folder_with, grader, put, read, script, Outcome};
use calamine::{open_workbook, Data, Reader, Xlsx};
use serde_json::Value;
use std::fs;
use tempfile::TempDir;

const FIRST: &str = "class/Ana_1_assignsubmission_file";
const SECOND: &str = "class/Ana_2_assignsubmission_file";

const WORKSHEET: &str =
    "Identifier,Grade,Maximum grade,Last modified (grade)\nParticipant 2,,10.00,-";

/// The places of the workbook's columns.
const MARK: usize = 2;
const COMMENT: usize = 3;
const ID: usize = 6;

type Rows = Vec<Vec<Data>>;

fn grade(folder: &TempDir, more: &[&str]) -> Outcome {
    let words = ["class", "bomberman", "class", "--out=out", "--only=runs,input-path"];
    grader(folder, &[&words, more, &["--", "sh", "run.sh"]].concat())
}

/// Two students with one name, who score 100 and 50, and a third who has no program.
fn class() -> TempDir {
    folder_with(&[
        (&format!("{FIRST}/run.sh"), &script("")),
        (&format!("{SECOND}/run.sh"), &script("joins-whole-input")),
        ("class/beto/notes", ""),
    ])
}

fn rows(folder: &TempDir) -> Rows {
    let mut workbook: Xlsx<_> = open_workbook(folder.path().join("out/class.xlsx")).unwrap();
    workbook.worksheet_range("marks").unwrap().rows().map(<[Data]>::to_vec).collect()
}

fn save(folder: &TempDir, name: &str, rows: &Rows) {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook.add_worksheet().set_name("marks").unwrap();
    for (y, row) in (0..).zip(rows) {
        for (x, cell) in (0..).zip(row) {
            match cell {
                Data::Float(number) => sheet.write(y, x, *number).unwrap(),
                _ => sheet.write(y, x, cell.to_string()).unwrap(),
            };
        }
    }
    put(folder, name, &workbook.save_to_buffer().unwrap());
}

fn edit(folder: &TempDir, change: impl FnOnce(&mut Rows)) {
    let mut rows = rows(folder);
    change(&mut rows);
    save(folder, "out/class.xlsx", &rows);
}

/// The score, the mark and the comment in each row.
fn marks(folder: &TempDir) -> Vec<String> {
    rows(folder)[1..]
        .iter()
        .map(|row| format!("{}/{}/{}", row[1], row[MARK], row[COMMENT]))
        .collect()
}

#[test]
fn a_mark_replaces_the_score_everywhere_however_the_rows_are_sorted() {
    let folder = class();
    grade(&folder, &[]);
    edit(&folder, |rows| {
        (rows[2][MARK], rows[2][COMMENT]) = (" 72,5".into(), "=Good\nwork".into());
        rows[3][MARK] = 0.0.into();
        rows[1..].reverse();
        rows.iter_mut().for_each(|row| row.reverse());
        rows.insert(0, vec!["My class".into()]);
    });
    put(&folder, "grades.csv", WORKSHEET.as_bytes());
    for format in ["--format=json", "--format=gradescope"] {
        grade(&folder, &[format, "--worksheet=grades.csv"]);
        let score =
            |name| serde_json::from_str::<Value>(&read(&folder, name)).unwrap()["score"].as_f64();
        assert_eq!(
            ["Ana (1).json", "Ana (2).json", "beto.json"].map(score),
            [100.0, 72.5, 0.0].map(Some)
        );
    }
    assert_eq!(marks(&folder), ["100//", "72.5/72.5/=Good\nwork", "0/0/"]);
    let opening = "Score: 72.5 out of 100, given by the teacher\nComment: =Good\n         work\n";
    assert!(read(&folder, "Ana (2).txt").starts_with(opening));
    assert!(read(&folder, "beto.txt")
        .starts_with("Score: 0 out of 100, given by the teacher\nnot graded"));
    assert_has(&read(&folder, "class.csv"), &[r#",72.5,,2,72.5,"'=Good\nwork",50"#]);
    assert_has(&read(&folder, "worksheet.csv"), &["Participant 2,7.25,"]);
    assert!(folder.path().join("out/earlier-marks/1/class.xlsx").exists());

    edit(&folder, |rows| rows[2][MARK] = Data::Empty);
    assert_has(
        &grade(&folder, &[]).stdout,
        &["score 50 (not run again; before: score 50, your mark 72.5)"],
    );
    assert_eq!(marks(&folder)[1], "50//=Good\nwork");
}

#[test]
fn a_mark_outlives_its_row_its_workbook_and_its_students_absence() {
    let folder = class();
    let path = |name| folder.path().join(name);
    grade(&folder, &[]);
    edit(&folder, |rows| rows[1][MARK] = 80.0.into());
    fs::rename(path(FIRST), path("away")).unwrap();
    assert_has(
        &grade(&folder, &[]).stdout,
        &["Ana is not in the class now, but what you typed is kept"],
    );
    assert_eq!(marks(&folder), ["50//", "//"]);
    fs::rename(path("away"), path(FIRST)).unwrap();
    grade(&folder, &[]);
    assert_eq!(marks(&folder)[0], "80/80/");

    edit(&folder, |rows| drop(rows.remove(1)));
    grade(&folder, &[]);
    fs::remove_file(path("out/class.xlsx")).unwrap();
    grade(&folder, &["--fresh"]);
    assert_eq!(marks(&folder), ["80/80/", "50//", "//"]);
}

#[test]
fn a_mark_that_is_saved_while_the_programs_run_counts() {
    let folder = class();
    grade(&folder, &[]);
    let mut rows = rows(&folder);
    rows[2][MARK] = 60.0.into();
    save(&folder, "typed.xlsx", &rows);
    grade(&folder, &[&format!("--build=cd {:?}; cp typed.xlsx out/class.xlsx", folder.path())]);
    assert_eq!(marks(&folder)[1], "60/60/");
}

#[test]
fn a_row_is_flagged_from_when_its_verdicts_change_until_its_mark_does() {
    let folder = class();
    let flag = "look at Ana (2): these verdicts changed after you typed the mark: input-path";
    let is_flagged = || grade(&folder, &[]).stdout.contains(flag);
    grade(&folder, &[]);
    edit(&folder, |rows| rows[2][MARK] = 60.0.into());
    put(&folder, &format!("{SECOND}/run.sh"), script("").as_bytes());
    assert_eq!([is_flagged(), is_flagged()], [true, true]);
    edit(&folder, |rows| rows[2][MARK] = 90.0.into());
    assert!(!is_flagged());
}

#[test]
fn what_could_mean_two_things_is_refused_before_any_run() {
    let folder = class();
    grade(&folder, &[]);
    let (clean, table) = (rows(&folder), read(&folder, "class.csv"));
    let assert_refused = |cause: &str| {
        let outcome = grade(&folder, &[]);
        assert_eq!((outcome.status, outcome.stdout.as_str()), (2, ""), "{cause}");
        assert_has(&outcome.stderr, &[cause]);
        assert_eq!(read(&folder, "class.csv"), table);
    };
    let marks = ["7/10", "1,000", "75%", "-5", "101", "1e1", "NaN", "ten", "."].map(Data::from);
    let marks = marks.into_iter().chain([0.75.into(), true.into()]);
    let mut changes = Vec::from_iter(marks.map(|mark| (2, MARK, mark, "row 3: the mark")));
    changes.extend([
        (2, 0, "Eva".into(), "row 3: no student has the name \"Eva\""),
        (2, ID, Data::Empty, "row 3: no student"),
        (2, ID, "1".into(), "rows 2 and 3 are both for Ana"),
        (1, 1, 90.0.into(), "row 2: the score was edited"),
        (0, MARK, "nota".into(), "one column `mark`, and has 0"),
        (0, 1, "Mark".into(), "one column `mark`, and has 2"),
    ]);
    for (row, column, value, cause) in changes {
        let mut rows = clean.clone();
        rows[2][MARK] = 60.0.into();
        rows[row][column] = value;
        save(&folder, "out/class.xlsx", &rows);
        assert_refused(cause);
    }
    put(&folder, "out/class.xlsx", b"damaged");
    assert_refused("it cannot be read as a workbook");
    assert_eq!(read(&folder, "class.xlsx"), "damaged");
}

#[test]
fn a_mark_that_fits_the_worksheets_scale_must_name_its_own() {
    let folder = class();
    put(&folder, "grades.csv", WORKSHEET.as_bytes());
    grade(&folder, &[]);
    edit(&folder, |rows| rows[2][MARK] = "7,5".into());
    assert_has(&grade(&folder, &[]).stdout, &["your mark counts as 7.5 out of 100, not out of 10"]);
    let with_worksheet = || grade(&folder, &["--worksheet=grades.csv"]);
    assert_has(&with_worksheet().stderr, &["could be out of 100 or out of the worksheet's 10"]);
    edit(&folder, |rows| rows[2][MARK] = "7,5/100".into());
    for _ in 0..2 {
        assert_has(&with_worksheet().stdout, &["your mark 7.5 "]);
    }
    assert_has(&read(&folder, "worksheet.csv"), &["Participant 2,0.75,"]);
}

#[test]
fn a_workbook_of_the_first_release_is_kept_and_a_mark_added_to_it_is_read() {
    let folder = class();
    let rows = [["student", "score", "mark"], ["Ana_2_assignsubmission_file", "50", "65"]];
    save(&folder, "out/class.xlsx", &Vec::from_iter(rows.map(|row| row.map(Data::from).to_vec())));
    assert_has(
        &grade(&folder, &[]).stdout,
        &["kept the earlier file as out/earlier-marks/1/class.xlsx"],
    );
    assert_eq!(marks(&folder), ["100//", "65/65/", "//"]);
}

#[test]
fn a_mark_passes_neither_to_another_assignment_nor_to_another_person() {
    let folder = class();
    grade(&folder, &[]);
    edit(&folder, |rows| rows[1][MARK] = 80.0.into());
    let other_tool = grader(&folder, &["class", "laberinto", "class", "--out=out", "--", "true"]);
    assert_has(&other_tool.stderr, &["what you typed for Ana is for the other assignment"]);

    let path = |name: &str| folder.path().join(name);
    fs::rename(path(FIRST), path(&FIRST.replace("Ana", "Abel"))).unwrap();
    assert_has(&grade(&folder, &[]).stderr, &["whose id is now that of Abel"]);
    edit(&folder, |rows| rows[1][0] = "Abel".into());
    assert_has(&grade(&folder, &[]).stdout, &["Abel: 2 ok"]);
    assert_eq!(marks(&folder)[0], "80/80/");
}
