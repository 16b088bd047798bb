//! Tests the judge by mutation. The planted `bomberman` runs in this process, through the same
//! rules and the same scheduler as any program, and its runs take as long as it says they do.
//!
//! `cargo test -p grader --bin grader mutants -- --include-ignored --nocapture` runs the slow tests too.

#[path = "../../../tests/planted/board.rs"]
mod board;
#[path = "../../../tests/planted/faults.rs"]
mod faults;
#[path = "../../../tests/planted/fire.rs"]
mod fire;

use super::fire::is_unambiguous;
use super::rules::RANDOM_BOARDS;
use super::trial::{Files, Invocation, Program, OUTPUT};
use super::{grade, random, RULES};
use crate::judge::{Report, Selection, Verdict};
use anyhow::Result;
use board::{solve, Stop};
use faults::Faults;
use limited_run::{Ending, Run, TIME_LIMIT};
use std::cell::Cell;
use std::time::Duration;

/// Each rule, with the mutants that must fail it and no other.
#[rustfmt::skip]
const MUTANTS: &[(&str, &str)] = &[
    ("runs", "needs-crlf"),
    ("cells", "rejects-f3 transposes writes-s-as-b"),
    ("coordinates", "exchanges-coordinates"),
    ("four-arms", "dead@right dead@up dead@left dead@down arms-share-range all-arms-end-at-enemy"),
    ("range", "one-cell-short one-cell-short@up one-cell-long@left free-empty dead@far dead@far@down \
               stands-still@left"),
    ("wall", "ignores-wall ignores-wall@up removes-wall all-arms-end-at-wall ignores-wall@top"),
    ("edge", "dead@top dead@bottom dead@west dead@east dead@left@top dead@right@bottom dead@up@east \
              dead@down@west dead@up@top wraps-round wraps-round@left all-arms-end-at-edge refuses-zero"),
    ("board-size", "only-7x7 only-odd-sides refuses-2x2 one-digit-coordinates dead@large"),
    ("lives", "removes-enemy removes-enemy@left takes-two-of-three writes-f0"),
    ("past-enemy", "stops-at-enemy stops-at-enemy@down stops-at-survivor free-enemy"),
    ("long-range", "reads-one-digit range-is-a-byte"),
    ("rock", "ignores-rock ignores-rock@left removes-rock all-arms-end-at-rock@b hangs-at-rock"),
    ("piercing", "never-pierces never-pierces@up ignores-wall@s removes-rock@s renewed-by-rock \
                  blunted-by-rock pays-twice-for-rock one-cell-short@s"),
    ("deflector", "ignores-deflector ignores-deflector@left ignores-deflector@turned \
                   ignores-deflector@s removes-deflector turns-the-wrong-way@down renewed-by-deflector \
                   pays-twice-for-deflector blunted-by-deflector arms-share-turn ignores-wall@turned \
                   ignores-deflector@turned@outward"),
    ("chain", "ignores-bomb ignores-bomb@up ignores-bomb@turned removes-bomb leaves-bomb inherits-range \
               inherits-kind takes-its-turn takes-its-turn@left takes-its-range takes-its-kind free-bomb \
               all-arms-end-at-bomb dead@chained@left ignores-wall@chained \
               ignores-deflector@after-bomb"),
    ("long-chain", "ignores-bomb@chained ignores-bomb@deep"),
    ("several-bombs", "one-life-in-all"),
    ("bomb-once", "detonates-again"),
    ("returning-arm", "hits-again forgets-its-hits remembers-one-enemy"),
    ("deflector-ring", "hangs-in-ring"),
    ("random-boards", "spares-s4@large"),
    ("no-bomb", "takes-any-cell takes-any-object"),
    ("off-board", "clamps-coordinates"),
    ("bad-coordinate", "drops-the-sign takes-words-for-zero"),
    ("unknown-cell", "takes-a-suffix@B takes-a-suffix@R takes-a-suffix@D takes-a-suffix@F"),
    ("ragged-rows", "takes-long-rows"),
    ("no-panic", "panics-at-edge@left panics-at-deflector@top panics-off-board panics-on-empty-file"),
];

struct Mutant {
    faults: Faults,
    time_of_a_run: Duration,
    time_taken: Cell<Duration>,
}

impl Mutant {
    fn new(faults: &str) -> Self {
        let time_of_a_run = Duration::from_millis(1);
        Self { faults: Faults::new(faults), time_of_a_run, time_taken: Cell::default() }
    }

    fn graded(&self) -> Report {
        grade(self, TIME_LIMIT, &Selection::new(RULES, &[], &[]).unwrap()).unwrap()
    }
}

impl Program for Mutant {
    fn command(&self) -> String {
        "mutant".into()
    }

    fn attempt(&self, invocation: &Invocation, time_limit: Duration) -> Result<(Run, Files)> {
        let [x, y] = &invocation.coordinates;
        let text = invocation.file().and_then(|bytes| String::from_utf8(bytes).ok());
        let result = text.map_or(Err(Stop::Error("no text")), |it| solve(&self.faults, &it, x, y));
        let (ending, answer, stderr) = match result {
            Ok(board) => (Ending::Status(0), Some(board), String::new()),
            Err(Stop::Error(why)) => (Ending::Status(1), Some(format!("ERROR: {why}")), "".into()),
            Err(Stop::Panic(place)) => (Ending::Status(101), None, format!("panicked at {place}")),
            Err(Stop::Hang) => (Ending::TimedOut(time_limit), None, String::new()),
        };
        let has_hung = ending == Ending::TimedOut(time_limit);
        let duration = if has_hung { time_limit } else { self.time_of_a_run };
        self.time_taken.set(self.time_taken.get() + duration);
        let files = answer.map(|text| (OUTPUT.into(), text.into())).into_iter().collect();
        let (stdout, stderr) = (Vec::new(), stderr.into());
        Ok((Run { ending, stdout, stderr, duration, cpu_time: duration }, files))
    }
}

fn ids(report: &Report, verdict: Verdict) -> Vec<&'static str> {
    report.with_verdict(verdict).map(|judgement| judgement.rule.id).collect()
}

/// The rules that fail. Each rule that is not judged must wait behind one of them.
fn failures(report: &Report) -> Vec<&'static str> {
    let failed = ids(report, Verdict::Failed);
    for judgement in report.with_verdict(Verdict::NotJudged) {
        let waits = judgement.blocked_by.is_some_and(|cause| failed.contains(&cause.id));
        assert!(waits, "{}: {}, with {failed:?}", judgement.rule.id, judgement.detail);
    }
    failed
}

fn mutants() -> impl Iterator<Item = (&'static str, &'static str)> {
    MUTANTS.iter().flat_map(|&(rule, names)| names.split_whitespace().map(move |name| (name, rule)))
}

#[test]
fn each_mutant_fails_its_own_rule_and_no_other() {
    let graded = mutants().map(|(name, rule)| (name, rule, failures(&Mutant::new(name).graded())));
    let wrong: Vec<_> = graded.filter(|(_, rule, failed)| *failed != [*rule]).collect();
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
fn no_mixture_of_readings_fails_a_rule() {
    let readings = ["stops-at-bomb", "free-deflector", "free-rock", "life-for-each-arm"];
    let rules = ["past-bomb", "deflector-range", "rock-range", "two-arms"];
    for set in 0..16 {
        let chosen = |all: [&'static str; 4]| -> Vec<&str> {
            (0..4).filter(|index| set >> index & 1 == 1).map(|index| all[index]).collect()
        };
        let report = Mutant::new(&chosen(readings).join(",")).graded();
        assert_eq!((failures(&report), ids(&report, Verdict::Remark)), (vec![], chosen(rules)));
    }
}

#[test]
fn a_rule_holds_only_on_a_board_that_could_have_failed_it() {
    for (faults, rule, cause) in [
        ("one-cell-short", "long-range", "range"),
        ("dead", "wall", "four-arms"),
        ("ignores-rock", "piercing", "rock"),
        ("ignores-deflector", "returning-arm", "deflector"),
        ("takes-any-cell", "off-board", "no-bomb"),
    ] {
        let report = Mutant::new(faults).graded();
        let judgement = report.judgements().iter().find(|it| it.rule.id == rule).unwrap();
        assert_eq!(judgement.blocked_by.map(|rule| rule.id), Some(cause), "{faults}");
    }
}

#[test]
fn a_fault_that_is_worked_around_hides_no_other() {
    for (faults, rules) in [
        ("needs-crlf,ignores-rock", ["runs", "rock"]),
        ("dead@left@top,ignores-bomb@chained", ["edge", "long-chain"]),
        ("only-7x7,hits-again", ["board-size", "returning-arm"]),
        ("exchanges-coordinates,inherits-range", ["coordinates", "chain"]),
        ("rejects-f3,never-pierces", ["cells", "piercing"]),
        ("renewed-by-rock,hits-again", ["piercing", "returning-arm"]),
        ("reads-one-digit,spares-s4@large", ["long-range", "random-boards"]),
        ("deflects-once", ["several-bombs", "random-boards"]),
        ("stands-still@left,ignores-rock", ["range", "rock"]),
        ("dead@up,one-life-in-all", ["four-arms", "several-bombs"]),
        ("ignores-deflector@after-bomb,one-life-in-all", ["chain", "several-bombs"]),
        ("exchanges-coordinates,spares-s4@large", ["coordinates", "random-boards"]),
    ] {
        assert_eq!(failures(&Mutant::new(faults).graded()), rules, "{faults}");
    }
}

#[test]
fn random_boards_never_pass_if_a_known_fault_spoils_them() {
    let verdict = |fault| Mutant::new(fault).graded().on(RANDOM_BOARDS).unwrap().verdict;
    for fault in ["dead@top", "rejects-f3", "only-7x7", "panics-at-deflector@top"] {
        assert_eq!(verdict(fault), Verdict::NotJudged, "{fault}");
    }
    assert_eq!(verdict("reads-one-digit"), Verdict::Ok);
}

#[test]
fn a_slow_program_takes_100_seconds_at_most_and_answers_for_what_is_not_judged() {
    for (faults, milliseconds, failed) in [
        ("", 9000, &["runs"][..]),
        ("", 500, &[]),
        ("ignores-rock", 500, &["rock"]),
        ("hangs-at-edge", 1, &["edge"]),
        ("dead@far@down,hangs-at-rock", 1, &["range", "rock"]),
        ("hangs-at-empty", 1, &["runs"]),
        ("hangs-at-rock,hangs-at-deflector,hangs-at-bomb", 300, &["rock", "deflector", "chain"]),
    ] {
        let time_of_a_run = Duration::from_millis(milliseconds);
        let mutant = Mutant { time_of_a_run, ..Mutant::new(faults) };
        assert_eq!(failures(&mutant.graded()), failed, "{faults} at {milliseconds} ms");
        assert!(mutant.time_taken.get() <= Duration::from_secs(100));
    }
}

/// Prints each fault of the fire, under each condition, that does not give exactly one failure.
#[test]
#[ignore = "it takes minutes; run it after a change to the scenes"]
fn every_fault_under_every_condition() {
    let conditions = "right up left down top bottom west east b s chained turned far";
    let verbs =
        "ignores removes stops-at free pays-twice-for renewed-by blunted-by all-arms-end-at";
    let kinds = ["wall", "rock", "deflector", "enemy", "bomb", "empty"];
    let others = "dead one-cell-short one-cell-long wraps-round never-pierces inherits-range \
                  inherits-kind arms-share-turn leaves-bomb detonates-again stops-where-burnt \
                  stops-at-survivor deflects-once turns-the-wrong-way one-life-in-all hits-again \
                  remembers-one-enemy takes-two-of-three takes-its-range takes-its-kind \
                  forgets-its-hits takes-its-turn";
    let by_kind = verbs.split(' ').flat_map(|verb| kinds.map(|kind| format!("{verb}-{kind}")));
    let boards: Vec<_> = random::puzzles().skip(1000).filter(is_unambiguous).take(1000).collect();
    let boards: Vec<_> = boards.iter().map(|it| (it.text(), it.start, it.answer())).collect();
    // How many mutants give no failure, one, and more. Those that no board tells apart are left out.
    let mut counts = [0; 3];
    for fault in by_kind.chain(others.split_whitespace().map(String::from)) {
        for condition in conditions.split(' ') {
            let name = format!("{fault}@{condition}");
            let mutant = Mutant::new(&name);
            let failed = failures(&mutant.graded());
            let differs = || {
                boards.iter().any(|(text, start, answer)| {
                    let result =
                        solve(&mutant.faults, text, &start.x.to_string(), &start.y.to_string());
                    !result.is_ok_and(|board| board.as_bytes() == answer)
                })
            };
            if !failed.is_empty() || differs() {
                counts[failed.len().min(2)] += 1;
                if failed.len() != 1 || failed == ["random-boards"] {
                    println!("{name}: {failed:?}");
                }
            }
        }
    }
    println!("missed, one failure, several failures: {counts:?}");
    assert!(counts[1] * 10 > counts.iter().sum::<usize>() * 9);
}

/// Prints each pair of mutants that fails a rule which neither fails alone.
#[test]
#[ignore = "it takes minutes; run it after a change to the scenes"]
fn pairs_of_faults() {
    let all: Vec<_> = mutants().collect();
    let mut dice = fastrand::Rng::with_seed(0);
    // How many pairs fail both their rules, one of them, and some other rule or none.
    let mut counts = [0; 3];
    while counts.iter().sum::<usize>() < 400 {
        let [(one, its_rule), (other, other_rule)] = [(); 2].map(|()| all[dice.usize(..all.len())]);
        if its_rule != other_rule {
            let failed = failures(&Mutant::new(&format!("{one},{other}")).graded());
            if !failed.is_empty() && failed.iter().all(|id| [its_rule, other_rule].contains(id)) {
                counts[2 - failed.len()] += 1;
            } else {
                counts[2] += 1;
                println!("{one},{other}: {failed:?}");
            }
        }
    }
    println!("both named, one named, a wrong rule or none: {counts:?}");
    assert!(counts[2] < 25);
}
