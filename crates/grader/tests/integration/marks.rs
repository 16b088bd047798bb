//! Scores, rubrics, the source rules in a report, and the forms for course tools.

use crate::support::{folder_with, grader, Outcome, PLANTED};
use serde_json::{json, Value};
use std::fs;

/// A crate that breaks two source rules: it has an `unwrap`, and no tests.
const CRATE: [(&str, &str); 2] = [
    ("tp/Cargo.toml", "[package]\nname = 'tp'"),
    ("tp/src/main.rs", "fn main() {\n    None.unwrap()\n}"),
];

/// Grades a program that fails `input-path` and earns a remark on `new-folder`, beside `files`.
fn grade(files: &[(&str, &str)], options: &str) -> Outcome {
    let words: Vec<&str> = options.split(' ').collect();
    let command = ["--", &PLANTED, "bomberman", "joins-whole-input,needs-folder"];
    grader(&folder_with(files), &[&["bomberman"], &words[..], &command].concat())
}

fn json_of(outcome: Outcome) -> Value {
    serde_json::from_str(&outcome.stdout).expect(&outcome.stderr)
}

#[test]
fn rules_have_their_default_points_unless_a_rubric_gives_others() {
    let score = |rubric: &str, options: &str| {
        let options =
            format!("--format=json --only=runs,output-file,input-path,new-folder{options}");
        json_of(grade(&[("points", rubric)], &options))["score"].as_f64().unwrap()
    };
    assert_eq!(score("", ""), 66.7);
    assert_eq!(score("", " --require=new-folder"), 60.0);
    let template = grader(".", &["rules", "bomberman", "--format=rubric"]).stdout;
    for (rubric, expected) in [
        (template.as_str(), 66.7),
        ("runs = 1.5\ninput-path = 4.5\ncells = 9", 25.0),
        ("\u{feff}runs = 1 # Muñoz\r\n\r\n\tnew-folder\u{a0}=4\routput-file = 0", 20.0),
    ] {
        assert_eq!(score(rubric, " --rubric=points"), expected, "{rubric}");
    }
}

#[test]
fn a_bad_rubric_is_refused_with_its_line() {
    for (rubric, cause) in [
        ("runs = 1\nrocks = 1", "line 2: no rule has the id \"rocks\""),
        ("runs = 1\nruns = 2", "line 2"),
        ("\nruns = 1,5", "line 2"),
        ("runs = -1", "line 1: runs needs a number"),
        ("runs = nan", "line 1: runs needs a number"),
        ("runs = 0", "no rule that is judged has any points"),
        ("r\0u\0n\0s\0", "UTF-16"),
    ] {
        let outcome = grade(&[("points", rubric)], "--rubric=points");
        assert!(outcome.status == 2 && outcome.stderr.contains(cause), "{}", outcome.stderr);
    }
}

#[test]
fn a_waiting_rule_earns_nothing_and_an_undecided_one_is_left_out() {
    let folder = folder_with(&[("points", "runs = 1\noutput-file = 3\nsource-docs = 4")]);
    let report = |words: &[&str]| grader(&folder, &[&["bomberman"], words].concat()).stdout;
    let waiting = report(&["--only=output-file", "--", "true"]);
    assert!(waiting.starts_with("Score: 0 out of 100\nMend first: runs: "), "{waiting}");

    let options = ["--only=runs,source-docs", "--rubric=points", "--"];
    let undecided = report(&[&options[..], &[&PLANTED, "bomberman", ""]].concat());
    let opening = "Score: 100 out of 100\nNo rule failed.\n\
                   For the teacher, the grader could not decide some rules, which are left out \
                   of the score: source-docs\n";
    assert!(undecided.starts_with(opening), "{undecided}");
}

#[test]
fn source_rules_are_reported_but_count_only_with_points() {
    let files =
        [&CRATE[..], &[("points", "runs = 1\nsource-panics = 2\nsource-unsafe = 1")]].concat();
    let only = "--only=runs,source-panics,source-unsafe";
    let Outcome { status, stdout, .. } = grade(&files, only);
    assert_eq!(status, 0);
    assert!(stdout.starts_with("Score: 100 out of 100\nMend first: source-panics"), "{stdout}");
    assert!(stdout.contains("  src/main.rs:2: unwrap is not allowed\nok          source-unsafe"));
    assert!(stdout.ends_with("\n1 ok, 0 failed, 0 with a remark, 0 not judged\n"));

    let Outcome { status, stdout, .. } = grade(&files, &format!("{only} --rubric=points"));
    assert!(status == 1 && stdout.starts_with("Score: 50 out of 100"), "{stdout}");
}

#[test]
fn gradescope_gets_a_test_for_each_rule() {
    let results = json_of(grade(&CRATE, "--format=gradescope --only=runs,input-path,source-tests"));
    let tests = results["tests"].as_array().unwrap().iter();
    let points: Value =
        tests.map(|it| json!([it["score"], it["max_score"], it["status"]])).collect();
    assert_eq!(
        points,
        json!([[50.0, 50.0, "passed"], [0.0, 50.0, "failed"], [0.0, 0.0, "failed"]])
    );
    assert_eq!(results["score"], 50.0);

    let outcome = grader(&folder_with(&[]), &["bomberman", "--format=gradescope"]);
    assert_eq!(outcome.status, 2);
    assert!(json_of(outcome)["output"].as_str().unwrap().starts_with("not graded: there is no"));
}

#[test]
fn gradescopes_maxima_add_up_to_exactly_100() {
    for rubric in [
        "runs = 1\noutput-file = 1\ncells = 1",
        "runs = 0.1\noutput-file = 7\ncells = 0.2\ncoordinates = 11",
    ] {
        let options =
            "--format=gradescope --only=runs,output-file,cells,coordinates --rubric=points";
        let results = json_of(grade(&[("points", rubric)], options));
        let tests = results["tests"].as_array().unwrap();
        for field in ["max_score", "score"] {
            assert_eq!(tests.iter().map(|it| it[field].as_f64().unwrap()).sum::<f64>(), 100.0);
        }
    }
}

#[test]
fn what_a_program_prints_stays_text_in_junit() {
    let folder = folder_with(&[("class/ana/says", "</failure>&amp;\"]]>\u{1}\u{ffff}")]);
    let words =
        ["class", "bomberman", "class", "--out=out", "--format=junit", "--only=runs,output-file"];
    grader(&folder, &[&words[..], &["--", "sh", "-c", "cat says"]].concat());
    let xml = fs::read_to_string(folder.path().join("out/ana.xml")).unwrap();
    let document = roxmltree::Document::parse(&xml).unwrap();
    let suite = document.root_element();
    let counts = ["tests", "failures", "skipped"].map(|name| suite.attribute(name).unwrap());
    assert_eq!(counts, ["2", "1", "1"]);
    let inside = |id| {
        let case = suite.children().find(|case| case.attribute("name") == Some(id));
        case.unwrap().first_child().unwrap()
    };
    assert!(
        inside("runs").has_tag_name("failure") && inside("output-file").has_tag_name("skipped")
    );
    assert!(inside("runs").text().unwrap().contains(r#"</failure>&amp;"]]>\u{1}\u{ffff}"#));
}
