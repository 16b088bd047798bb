//! `--picture --question`.

use crate::scratch::{assert_error, Scratch, BOARD};
use crate::Outcome;

/// With a range of 4 every enemy is hit and a bomb is lit, and with a range of 1 nothing is. The
/// two questions differ in that bomb's label alone.
#[test]
fn a_question_does_not_depend_on_its_answer() -> Outcome {
    let question = |bomb| {
        let scratch = Scratch::new(&format!("{bomb} R DD\n_ _ F1\nF2 _ B2"))?;
        scratch.stdout("--picture --question maze.txt 0 0")
    };
    assert_eq!(question("S4")?.replace(">S4<", ">S1<"), question("S1")?);
    Ok(())
}

/// A question that has no answer is refused.
#[test]
fn a_question_needs_a_bomb() -> Outcome {
    let scratch = Scratch::new(BOARD)?;
    for (at, cause) in [("1 0", "no bomb at (1, 0)"), ("0 2", "off the board"), ("a 0", "number")] {
        assert_error(&scratch.run(&format!("--picture --question maze.txt {at}"))?, cause);
    }
    Ok(())
}
