//! Each fault planted in a `bomberman` fails one rule, and each open choice fails none. These tests
//! are about what takes a real process; `judge::bomberman::mutants` has the faults of the fire.

use crate::support::{folder_with, repeated, Graded, PLANTED};

/// The rules on files and errors, and one of the fire. The others take nine runs in ten.
const QUICK: &str = "--only runs,output-file,final-newline,four-arms,input-path,absolute-path,\
                     new-folder,old-result,crlf,no-bomb,error-file,error-prefix";

fn planted(faults: &str, options: &str) -> Graded {
    Graded::planted("bomberman", faults, options)
}

#[test]
fn a_right_program_keeps_every_rule() {
    planted("", "").has("failed", &[]).has("remark", &[]).has("not judged", &[]);
}

#[test]
fn what_the_assignment_leaves_open_earns_only_a_remark() {
    let graded = planted("needs-folder,appends", QUICK);
    graded.has("failed", &[]).has("remark", &["new-folder", "old-result"]).has("not judged", &[]);
}

#[test]
fn a_board_is_given_in_the_form_that_the_program_takes() {
    for (fault, form) in [
        ("panics-on-final-newline", "only without"),
        ("keeps-newline-in-cell", "only without"),
        ("needs-final-newline", "only with a"),
    ] {
        let graded = planted(fault, QUICK);
        graded.has("failed", &[]).has("remark", &["final-newline"]).has("not judged", &[]);
        assert!(graded.detail("final-newline").contains(form));
    }
}

#[test]
fn a_fault_that_can_be_worked_around_fails_once_and_hides_nothing() {
    for (fault, rule, words) in [
        ("lower-case-error", "error-prefix", "only the case is wrong"),
        ("quotes-board", "error-prefix", "starts with something else"),
        ("prefixes-folder", "absolute-path", "cannot write"),
        ("joins-whole-input", "input-path", "graded-in/graded.txt"),
        ("needs-crlf", "runs", "only with CRLF line ends"),
        ("takes-any-cell", "no-bomb", "a board was written"),
    ] {
        let graded = planted(fault, &format!("{QUICK},missing-input"));
        graded.fails_only(rule, words).has("not judged", &[]);
    }
}

#[test]
fn a_fault_in_the_blast_is_named() {
    for (fault, rule, words) in [
        ("rejects-f3", "cells", "with F3 out of the fire's way"),
        ("transposes", "cells", "rows and its columns exchanged"),
        ("exchanges-coordinates", "coordinates", "X is taken for the row"),
        ("only-7x7", "board-size", "a 7x7 board works"),
        ("writes-f0", "lives", "written as F0"),
    ] {
        planted(fault, &format!("--only {rule}")).fails_only(rule, words);
    }
}

#[test]
fn a_fault_in_one_direction_leaves_the_other_rules_judged() {
    // A ring of deflectors needs all four directions.
    let graded = planted("stands-still@left", "");
    graded.has("failed", &["range"]);
    graded.has("not judged", &["deflector-ring", "examples", "random-boards"]);
}

#[test]
fn a_rule_that_is_only_left_out_of_the_report_still_spoils_the_random_boards() {
    planted("ignores-rock", "--only random-boards").fails_only("random-boards", "`rock` fails");
}

#[test]
fn a_skipped_rule_is_still_worked_around() {
    let graded = planted("dead@top", "--only edge,rock,random-boards --skip edge");
    graded.has("ok", &["rock", "random-boards"]);
}

#[test]
fn a_result_in_the_wrong_place_is_named_and_still_judged() {
    for (fault, words) in [
        ("writes-output-txt", "written to graded-out/output.txt"),
        ("writes-beside-itself", "written to output.txt"),
        ("prints-result", "is printed"),
        ("takes-folder-for-file", "as if that were a file"),
        ("never-creates", "it must be created"),
    ] {
        let graded = planted(fault, QUICK);
        let held = graded.fails_only("output-file", words).ids("ok");
        assert!(held.contains(&"four-arms") && held.contains(&"no-bomb"));
    }
    planted("writes-output-txt,dead@up", QUICK).has("failed", &["output-file", "four-arms"]);

    let folder = folder_with(&[("output.txt", "an old result")]);
    let command = [&PLANTED, "bomberman", "writes-beside-itself"];
    Graded::new(folder.path(), "bomberman", QUICK, &command)
        .fails_only("output-file", "to output.txt");
}

#[test]
fn errors_that_are_only_printed_fail_once() {
    let graded = planted("prints-errors", QUICK);
    graded.fails_only("error-file", "ERROR: no bomb there").has("not judged", &[]);
}

#[test]
fn the_prefix_is_judged_even_if_errors_are_missing_from_the_file() {
    let only = "--only error-file,error-prefix";
    planted("prints-errors@coordinate", only).has("ok", &["error-prefix"]);
    for faults in ["prints-errors,lower-case-error", "prints-errors@coordinate,lower-case-error"] {
        planted(faults, only).has("failed", &["error-file", "error-prefix"]);
    }
}

#[test]
fn refusing_everything_earns_nothing() {
    planted("refuses-everything", "").fails_only("runs", "ERROR: bad board").has("ok", &[]);
}

#[test]
fn every_panic_is_found_and_fails_one_rule() {
    let faults = "panics-without-arguments,panics-without-folder,panics-at-edge";
    let graded = planted(faults, "--skip random-boards");
    graded.fails_only("no-panic", "folder did not exist");
    let sites = graded.detail("no-panic").lines().filter(|line| !line.starts_with(' '));
    assert_eq!(sites.filter(|line| line.contains("panicked at")).count(), 3);
}

#[test]
fn a_panic_fails_its_own_case_if_no_panic_is_left_out() {
    let graded = planted("panics-off-board", "--only off-board");
    let detail = graded.fails_only("off-board", "panicked at").detail("off-board");
    assert!(detail.lines().next().unwrap().ends_with(": start"), "no cause in {detail}");
}

#[test]
fn a_panic_on_a_skipped_rule_is_waived_with_it() {
    planted("panics-without-folder", "--only no-panic --skip new-folder").has("ok", &["no-panic"]);
}

#[test]
fn a_failed_random_board_is_shrunk_can_be_repeated_and_hides_no_panic() {
    let graded = planted("spares-s4@large,panics-off-board", "");
    let detail = graded.has("failed", &["random-boards", "no-panic"]).detail("random-boards");
    assert!(detail.contains("S4"), "{detail}");
    let block = |name: &str| -> String {
        let lines = detail.lines().skip_while(|line| !line.starts_with(name)).skip(1);
        lines.map_while(|line| line.strip_prefix("  ")).map(|line| format!("{line}\n")).collect()
    };
    let cells: Vec<String> = block("board").split_whitespace().map(String::from).collect();
    assert_eq!(
        (cells.len(), cells.iter().filter(|cell| *cell != "_").count()),
        (64, 3),
        "{detail}"
    );
    assert_ne!(block("expected"), block("written"));
    assert_eq!(
        repeated(detail, &folder_with(&[])),
        format!("exit status: 0\n{}", block("written"))
    );
}

#[test]
fn each_command_to_repeat_a_case_shows_its_fault() {
    let missing = "there is no file graded-out/graded.txt\n";
    for (fault, rule, shown) in [
        ("writes-output-txt", "output-file", &*format!("{missing}_ _ _ _ _\n")),
        ("writes-beside-itself", "output-file", &format!("{missing}_ _ _ _ _\n")),
        ("prints-result", "output-file", &format!("_ _\nexit status: 0\n{missing}")),
        ("prints-result", "quiet", "_ _\nexit status: 0"),
        ("takes-folder-for-file", "output-file", missing),
        ("never-creates", "output-file", missing),
        ("needs-crlf", "runs", "ERROR: bad board"),
        ("needs-final-newline", "final-newline", "ERROR: bad board"),
        ("joins-whole-input", "input-path", missing),
        ("prefixes-folder", "absolute-path", missing),
        ("needs-folder", "new-folder", missing),
        ("appends", "old-result", "left over\n_ _"),
        ("writes-output-txt,dead@up", "four-arms", "_ _ _ F1 _ _ _"),
        ("takes-any-cell", "no-bomb", "_ _ B1 _ _"),
        ("prints-errors", "error-file", &format!("no bomb there\nexit status: 1\n{missing}")),
        ("lower-case-error", "error-prefix", "Error: no bomb there"),
        ("panics-off-board", "off-board", "panicked at"),
    ] {
        let output =
            repeated(planted(fault, &format!("--only {rule}")).detail(rule), &folder_with(&[]));
        assert!(output.contains(shown), "{fault}: {output}");
    }
}

#[test]
fn a_hang_fails_its_rule_alone() {
    let graded = planted("hangs-at-wall", "--timeout 3 --only range,wall");
    graded.fails_only("wall", "still running after 3s").has("ok", &["range"]);
}
