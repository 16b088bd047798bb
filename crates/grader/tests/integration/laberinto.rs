//! Each fault planted in a `laberinto` fails one rule, and each open choice fails none.

use crate::support::{folder_with, repeated, Graded, PLANTED};
use laberinto::Recipe;
use std::collections::HashSet;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

/// Large mazes take most of the time, so the tests that are not about them leave them out.
const QUICK: &str = "--skip largest,solves-sizes,speed";
/// Reading pictures takes most of the rest.
const WITHOUT_PICTURES: &str =
    "--skip largest,solves-sizes,speed,well-formed,xmlns,pictures-differ,walls,route";

fn planted(faults: &str, options: &str) -> Graded {
    Graded::planted("laberinto", faults, options)
}

#[test]
fn a_right_program_keeps_every_rule() {
    planted("", "").has("failed", &[]).has("remark", &[]).has("not judged", &[]);
}

#[test]
fn what_the_assignment_leaves_open_earns_only_a_remark() {
    let graded = planted("no-xmlns,one-sided,final-newline,throws", QUICK);
    let remarks = ["xmlns", "one-sided-walls", "extra-bytes", "no-exception"];
    graded.has("failed", &[]).has("remark", &remarks).has("not judged", &[]);
    assert!(graded.detail("extra-bytes").starts_with("a generated maze has"));
}

#[test]
fn a_refusal_written_in_svg_is_a_remark() {
    planted("draws-errors", "--only no-solution").has("remark", &["no-solution"]);
}

#[test]
fn a_slow_right_answer_is_a_remark() {
    let graded = planted("slow", "--timeout 3 --only largest,speed");
    graded.has("ok", &["largest"]).has("remark", &["speed"]);
}

#[test]
fn each_fault_in_generating_fails_one_rule() {
    for (fault, rule, words) in [
        ("no-exit", "generates", "outer door number 1, not 2"),
        ("exchanges-sides", "rows-columns", "rows and columns are exchanged"),
        ("careless-ends", "smallest", "-w 2 -h 2"),
        ("unrepeatable", "seed-repeats", "different mazes"),
        ("one-seed", "seeds-differ", "66770: 1"),
        ("g-comes-first", "argument-order", "usage: laberinto"),
        ("silent", "usage-message", "no message"),
        ("silent,java-notice,chatters", "usage-message", "no message"),
        ("prints-stack-trace", "usage-message", "only message is a stack trace"),
        ("ignores-s", "seeds-differ", "66770: 1"),
        ("ignores-s,unrepeatable", "seed-repeats", "different mazes"),
    ] {
        planted(fault, WITHOUT_PICTURES).fails_only(rule, words);
    }
}

#[test]
fn each_fault_in_solving_fails_one_rule() {
    for (fault, rule, words) in [
        ("one-picture", "pictures-differ", "the very same picture"),
        ("no-floor", "walls", "not drawn: 7, the first south of (0, 6)"),
        ("no-floor-if-wide", "solves-rectangles", "walls of the maze not drawn"),
        ("forgets-the-1", "route", "and the cheapest route"),
        ("scores-one-room", "route", "and the cheapest route"),
        ("unscored-entrance", "route", "and the cheapest route"),
        ("unscored-exit", "route", "and the cheapest route"),
        ("unscored-entrance,unscored-exit", "route", "and the cheapest route"),
        ("shortest,misspells", "route", "and the cheapest route"),
        ("south-door-by-height", "solves-rectangles", "no such column"),
        ("no-route", "route", "no route is drawn"),
        ("ends-above-and-below", "any-ends", "bad end"),
        ("draws-unsolvable", "no-solution", "a picture was drawn"),
    ] {
        planted(fault, QUICK).fails_only(rule, words);
    }
}

#[test]
fn a_fault_that_only_rectangles_show_does_not_pass() {
    let unreadable = planted("draws-rows-as-long-as-columns", QUICK);
    unreadable.has("failed", &[]).has("not judged", &["solves-rectangles"]);
    assert!(unreadable.detail("solves-rectangles").contains("repeat with"));

    let cut_off = planted("turns-the-page", QUICK);
    cut_off.has("failed", &[]).has("remark", &["solves-rectangles"]);
    assert!(cut_off.detail("solves-rectangles").contains("cuts them off"));
}

#[test]
fn a_picture_that_is_not_utf_8_is_ill_formed_but_still_read() {
    let graded = planted("latin-1", QUICK);
    graded.fails_only("well-formed", "line 1 is not UTF-8").has("not judged", &["xmlns"]);
}

#[test]
fn a_wrong_route_is_shown_beside_the_right_one_with_what_was_printed() {
    let graded = planted("shortest", "--only route");
    for words in ["and the cheapest route", "cheapest:", "as drawn:", "S * *", "stdout:\n  <svg"] {
        graded.fails_only("route", words);
    }
}

#[test]
fn a_header_alone_earns_nothing_for_seeds_and_arguments() {
    let only = "--only generates,optional-seed,seed-repeats,seeds-differ,argument-order,bad-number";
    planted("header-only", only).fails_only("generates", "0 of its 100 rooms").has("ok", &[]);
}

#[test]
fn a_complaint_is_told_from_what_a_program_always_prints() {
    planted("chatters,complains-and-draws", "--only no-solution").has("remark", &["no-solution"]);
    planted("chatters,draws-unsolvable", "--only no-solution").has("failed", &["no-solution"]);
}

#[test]
fn a_message_may_come_with_a_stack_trace_and_java_with_its_notice() {
    planted("prints-stack-trace,explains-first,java-notice", WITHOUT_PICTURES)
        .has("failed", &[])
        .has("remark", &[]);
}

#[test]
fn rectangles_have_their_ends_where_the_program_takes_them() {
    let only = "--only any-ends,solves-rectangles";
    planted("ends-above-and-below", only).has("ok", &["solves-rectangles"]);
    planted("ends-above-and-below,only-squares", only)
        .has("failed", &["any-ends", "solves-rectangles"]);
}

#[test]
fn a_wrong_route_is_judged_whatever_its_xmlns() {
    let graded = planted("https-xmlns,shortest", "--only xmlns,route --skip solves-sizes");
    graded.has("failed", &["route"]).has("remark", &["xmlns"]);
}

#[test]
fn a_hang_on_a_large_maze_fails_its_rule() {
    let graded = planted("hangs-on-large", "--timeout 1 --only largest,solves-sizes");
    graded.has("failed", &["largest", "solves-sizes"]);
    assert!(graded.detail("largest").contains("after 6s"));
    assert!(graded.detail("solves-sizes").contains("after 1s"));
}

#[test]
fn a_route_through_a_wall_that_the_program_lost_fails_only_the_walls() {
    planted("opens-the-exit", "--only walls,route").fails_only("walls", "not drawn");
    planted("opens-the-exit,shortest", "--only walls,route").has("failed", &["walls", "route"]);
}

#[test]
fn each_command_to_repeat_a_case_shows_its_fault() {
    // This stands in for our `laberinto`, which the commands call to make and to check a maze.
    let script =
        format!("#!/bin/sh\n[ $1 ] && exec cat large.mze\nexec '{}' laberinto ''", *PLANTED);
    let folder = folder_with(&[("laberinto", &script)]);
    fs::set_permissions(folder.path().join("laberinto"), Permissions::from_mode(0o755)).unwrap();
    let large = Recipe::new(255, 255, 1).unwrap().generate();
    fs::write(folder.path().join("large.mze"), large.to_bytes()).unwrap();
    let output =
        |fault, rule| repeated(planted(fault, &format!("--only {rule}")).detail(rule), &folder);

    for (fault, rule, shown) in [
        ("no-exit", "generates", "bad ends"),
        ("header-only", "generates", "bad length"),
        ("g-comes-first", "argument-order", "usage: laberinto"),
        ("prints-stack-trace", "usage-message", "NumberFormatException"),
        ("ends-above-and-below", "any-ends", "bad end\nexit status: 1"),
        ("unclosed", "well-formed", "FAILED      well-formed"),
        ("no-floor", "walls", "FAILED      walls"),
        ("shortest", "route", "FAILED      route"),
        ("draws-unsolvable", "no-solution", "exit status: 0\n<svg"),
        ("refuses-large", "solves-sizes", "too large"),
    ] {
        let output = output(fault, rule);
        assert!(output.contains(shown), "{fault}: {output}");
    }
    // These print a checksum for each run.
    for (fault, rule, runs, different) in [
        ("unrepeatable", "seed-repeats", 2, 2),
        ("one-seed", "seeds-differ", 5, 1),
        ("one-picture", "pictures-differ", 2, 1),
    ] {
        let output = output(fault, rule);
        let counts = (output.lines().count(), HashSet::<_>::from_iter(output.lines()).len());
        assert_eq!(counts, (runs, different), "{fault}: {output}");
    }
}

#[test]
fn refusing_everything_earns_nothing() {
    planted("refuses-everything", "").has("failed", &["generates", "solves"]).has("ok", &[]);
}
