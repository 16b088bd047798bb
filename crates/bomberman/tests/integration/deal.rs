//! `--deal`.

use crate::scratch::Scratch;
use crate::Outcome;
use bomberman::{Board, Cell, Detonation, Position};
use std::fs;

/// The text of a dealt board, and the numbers on stderr: the first bomb's X and Y, and the seed.
fn deal(scratch: &Scratch, arguments: &str) -> Outcome<(String, [u64; 3])> {
    let output = scratch.run(&format!("--deal {arguments}"))?;
    let note = String::from_utf8(output.stderr)?;
    let numbers: Vec<_> = note.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect();
    Ok((String::from_utf8(output.stdout)?, numbers.try_into().map_err(|_| note)?))
}

/// The bombs and the hits of a blast on `text`, with every one of `cells` taken off the board.
fn blast_without(cells: &[&str], text: &str, first: Position) -> Outcome<Detonation> {
    let text = cells.iter().fold(text.to_owned(), |text, cell| text.replace(cell, "_"));
    let mut blast = text.parse::<Board>()?.detonate_and_report(first)?;
    for list in [&mut blast.bombs, &mut blast.hits, &mut blast.defeated] {
        list.sort_by_key(|at| (at.x, at.y));
    }
    Ok(blast)
}

/// At every side, the pillars stand, and the named bomb leads the ranking and needs every rule.
#[test]
fn every_exercise_keeps_the_promises() -> Outcome {
    let scratch = Scratch::new("")?;
    for (seed, side) in (0..78).zip((5..=30).cycle()) {
        let (text, [x, y, named_seed]) = deal(&scratch, &format!("{side} --seed {seed}"))?;
        let (board, first) = (text.parse::<Board>()?, Position::new(x as u16, y as u16));
        assert_eq!((board.size().width, named_seed), (side, seed));
        assert!(board.cells().all(|(at, cell)| (cell == Cell::Wall) == (at.x * at.y % 2 == 1)));
        fs::write(scratch.path("maze.txt"), &text)?;
        let ranking = scratch.stdout("--rank maze.txt")?;
        assert!(ranking
            .lines()
            .nth(1)
            .is_some_and(|best| best.starts_with(&format!("{x}\t{y}\t"))));

        let blast = blast_without(&[], &text, first)?;
        assert!(blast.bombs.len() > 3 && !blast.defeated.is_empty(), "{text}");
        assert_ne!(blast_without(&["DL", "DR", "DU", "DD"], &text, first)?, blast, "{text}");
        assert_ne!(blast_without(&["R"], &text.replace("DR", "dr"), first)?, blast, "{text}");
    }
    Ok(())
}

/// Without a seed each deal is new, and the seed that it names deals it again.
#[test]
fn a_fresh_exercise_can_be_dealt_again() -> Outcome {
    let scratch = Scratch::new("")?;
    let (text, numbers @ [.., seed]) = deal(&scratch, "9")?;
    assert_ne!(deal(&scratch, "9")?.0, text);
    assert_eq!(deal(&scratch, &format!("9 --seed {seed}"))?, (text, numbers));
    Ok(())
}
