//! The options, the text of a report, and the list of rules.

use crate::support::{folder_with, grader, Graded, PLANTED};

/// Teachers' scripts name these, so none may go.
const IDS: [(&str, &str); 2] = [
    (
        "bomberman",
        "runs output-file final-newline cells coordinates four-arms range wall edge board-size \
         lives past-enemy long-range rock piercing deflector chain long-chain several-bombs \
         bomb-once returning-arm deflector-ring examples past-bomb deflector-range rock-range \
         two-arms random-boards input-path absolute-path relative-path trailing-slash new-folder \
         old-result crlf no-bomb off-board bad-coordinate missing-input unknown-cell ragged-rows square \
         odd-numbers error-file error-prefix no-panic spacing quiet exit-status source-panics \
         source-unsafe source-crates source-length source-files source-docs source-tests",
    ),
    (
        "laberinto",
        "generates rows-columns smallest largest optional-seed seed-repeats seeds-differ odd-seeds \
         argument-order missing-size missing-number bad-number size-limits usage-message solves \
         well-formed xmlns pictures-differ walls route any-ends solves-rectangles solves-sizes \
         sealed-room two-door-corner bad-magic short-side cut-short too-few-ends too-many-ends \
         no-solution one-sided-walls extra-bytes speed no-exception exit-status streams",
    ),
];

#[test]
fn each_rule_is_listed_with_its_lasting_id_and_its_basis() {
    for (tool, ids) in IDS {
        let list = grader(".", &["rules", tool]).stdout;
        let (bases, rules): (Vec<&str>, Vec<&str>) =
            list.lines().partition(|line| line.starts_with(' '));
        let listed: Vec<&str> = rules.iter().filter_map(|line| line.split(' ').next()).collect();
        assert_eq!(listed.join(" "), ids);
        assert_eq!(bases.iter().filter(|line| line.contains("basis: ")).count(), rules.len());
    }
}

#[test]
fn rules_can_be_chosen_and_a_remark_required() {
    let graded = |options| Graded::planted("bomberman", "stops-at-bomb", options);
    graded("--only past-bomb,rock,wall --skip wall")
        .has("ok", &["rock"])
        .has("remark", &["past-bomb"]);
    graded("--only past-bomb --only rock --require past-bomb,rock")
        .has("ok", &["rock"])
        .has("failed", &["past-bomb"]);
}

#[test]
fn a_rule_on_the_runs_of_others_can_be_chosen_alone() {
    Graded::planted("laberinto", "silent", "--only usage-message --skip largest,solves-sizes")
        .has("failed", &["usage-message"]);
}

#[test]
fn the_text_report_has_a_line_for_each_rule_and_the_totals() {
    let arguments =
        ["bomberman", "--only=rock,piercing", "--", &PLANTED, "bomberman", "never-pierces"];
    let report = grader(folder_with(&[]).path(), &arguments).stdout;
    let unindented: Vec<&str> = report.lines().filter(|line| !line.starts_with(' ')).collect();
    let starts: Vec<&str> = unindented.iter().filter_map(|line| line.split(':').next()).collect();
    let totals = "1 ok, 1 failed, 0 with a remark, 0 not judged";
    assert_eq!(
        starts,
        ["Score", "Mend first", "", "ok          rock", "FAILED      piercing", "", totals]
    );
    assert!(report.starts_with("Score: 50 out of 100\nMend first: piercing: the arm of an S"));
}

#[test]
fn what_a_program_prints_cannot_act_on_the_terminal() {
    let arguments = ["bomberman", "--", "sh", "-c", r"printf '\033[2J\377'"];
    let report = grader(folder_with(&[]).path(), &arguments).stdout;
    assert!(report.contains(r"\u{1b}[2J") && !report.contains('\x1b'));
}

#[test]
fn bad_arguments_exit_2_and_name_the_cause() {
    let folder = folder_with(&[("empty.mze", "")]);
    for (arguments, cause) in [
        ("bomberman --only rocks -- true", "no rule has the id \"rocks\""),
        ("bomberman --only rock --skip rock -- true", "no rule to judge"),
        ("bomberman --require crlf --skip crlf -- true", "both --require and --skip"),
        ("bomberman --timeout 0 -- true", "positive number"),
        ("bomberman -- ./absent", "cannot start"),
        ("bomberman --env NO_SUCH_NAME -- true", "is not set"),
        ("bomberman --env A=1 -- true", "only a name"),
        ("bomberman --env CARGO_TARGET_DIR -- true", "a folder of its own"),
        ("laberinto", "there is no project"),
        ("laberinto -- java -jar target/laberinto.jar", "there is no \"target/laberinto.jar\""),
        ("laberinto -- sh run.sh", "there is no \"run.sh\""),
        ("laberinto --rubric absent", "cannot read absent"),
        ("class bomberman . --out out --build make", "COMMAND"),
        ("rules espejos", "espejos"),
        ("picture absent.mze absent.svg", "cannot read absent.mze"),
        ("picture empty.mze absent.svg", "empty.mze is no valid maze"),
        ("source .", "Cargo.toml"),
        ("class bomberman . --out out -- true", "no subfolder"),
    ] {
        let outcome = grader(&folder, &arguments.split(' ').collect::<Vec<_>>());
        assert_eq!((outcome.status, outcome.stdout.as_str()), (2, ""), "{arguments}");
        assert!(outcome.stderr.contains(cause), "{}", outcome.stderr);
    }
}

#[test]
fn completions_know_the_options() {
    for shell in ["bash", "zsh", "fish"] {
        let outcome = grader(".", &["completions", shell]);
        assert!(outcome.status == 0 && outcome.stdout.contains("timeout"), "{shell}");
    }
}
