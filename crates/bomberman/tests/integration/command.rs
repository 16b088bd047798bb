//! The options, against the plain simulator.

use crate::blast::PALETTES;
use crate::random::Random;
use crate::reference::Reference;
use crate::scratch::{assert_error, Scratch};
use crate::Outcome;

/// Runs `option` on seeded boards, and hands `check` its stdout and the plain simulation.
fn on_seeded_boards(option: &str, check: impl Fn(&str, &Reference)) -> Outcome {
    for (seed, palette) in (0..150).zip(PALETTES.iter().cycle()) {
        let (text, (x, y)) = Random::new(seed).board(9, 8, palette);
        let (scratch, reference) = (Scratch::new(&text)?, Reference::detonate(&text, (x, y)));
        let output = scratch.run(&format!("{option} maze.txt out {x} {y} --lenient"))?;
        assert_eq!(scratch.read("out/maze.txt")?, reference.text());
        check(&String::from_utf8(output.stdout)?, &reference);
    }
    Ok(())
}

/// The trace has the same lines in the same order, and then the totals.
#[test]
fn trace_follows_the_plain_simulator() -> Outcome {
    on_seeded_boards("--trace", |stdout, reference| {
        let mut lines: Vec<_> = stdout.lines().filter_map(|line| line.split(':').next()).collect();
        assert!(lines.pop().is_some_and(|totals| totals.contains("detonated")));
        assert_eq!(lines, reference.trace);
    })
}

/// The drawing marks the cells that fire entered, though the simulator skips most of them.
#[test]
fn show_marks_what_the_plain_simulator_burns() -> Outcome {
    on_seeded_boards("--show", |stdout, reference| {
        for (y, row) in (0..8).zip(stdout.lines()) {
            for (x, label) in (0..).zip(row.split_whitespace()).filter(|(_, label)| *label != "@") {
                assert_eq!(
                    label.ends_with(['*', 'x']),
                    reference.burnt.contains(&(y, x)),
                    "{stdout}"
                );
            }
        }
        assert_eq!(stdout.lines().count(), 9);
    })
}

/// A reader that stops early, or a full disk behind stdout, does not cost the result.
#[test]
fn the_result_survives_a_failed_trace() -> Outcome {
    let filled = |cell| format!("{}\n", [cell; 200].join(" ")).repeat(200);
    let scratch = Scratch::new(&filled("B1"))?;
    let output = scratch.shell(r#"("$0" --trace maze.txt out 0 0; echo $? >&2) | head -n 1"#)?;
    assert_eq!(output.stderr, b"0\n");
    assert!(scratch.read("out/maze.txt")? == filled("_"));
    if cfg!(target_os = "linux") {
        assert_error(&scratch.shell(r#""$0" --trace maze.txt full 0 0 >/dev/full"#)?, "stdout");
        assert!(scratch.read("full/maze.txt")? == filled("_"));
    }
    Ok(())
}

/// After `--`, an argument that looks like an option is a path.
#[test]
fn a_double_dash_ends_the_options() -> Outcome {
    let scratch = Scratch::new("B1 _\n_ _")?;
    assert!(scratch.run("-- maze.txt --show 0 0")?.stdout.is_empty());
    assert_eq!(scratch.read("--show/maze.txt")?, "_ _\n_ _\n");
    Ok(())
}
