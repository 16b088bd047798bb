//! The fast simulator against the plain one.

use crate::random::Random;
use crate::reference::Reference;
use crate::Outcome;
use bomberman::{Board, Dialect, Position};

/// Mixes of cells, each of which leans on another part of the simulator.
pub const PALETTES: [&str; 6] = [
    "_ _ _ _ _ _ R W F1 F2 F3 B1 B2 B3 B7 S1 S2 S5 DL DR DU DD",
    "DL DR DU DD DL DR DU DD _ _ F3 F9 B9 S14 B4294967295 S4294967295",
    "DL DR DU DD DL DR DU DD DL DR DU DD F9 F9 F2 R B5 B11 B23 S6 S17",
    "_ _ _ _ _ _ _ _ _ _ _ _ DL DR DU DD F9 F9 F5 R R B40 S40 S1000000000",
    "DR DR DR DR DR DR DD DD DL F9 _ B8 B20 S33",
    "F1 F9 F9 R B1 B2 B300 S1 S300",
];

/// The board that the library makes of `text`.
fn detonate(text: &str, (x, y): (u16, u16)) -> Outcome<String> {
    let mut board = Board::read(text.as_bytes(), Dialect::Lenient)?;
    board.detonate(Position::new(x, y))?;
    let mut result = Vec::new();
    board.write(&mut result)?;
    Ok(String::from_utf8(result)?)
}

/// Checks that both simulators make the same of a board.
fn compare((text, start): (String, (u16, u16))) -> Outcome {
    let expected = Reference::detonate(&text, start).text();
    assert_eq!(detonate(&text, start)?, expected, "at {start:?} of\n{text}");
    Ok(())
}

/// Small boards, crowded with deflectors, rings and huge ranges.
#[test]
fn agrees_on_small_boards() -> Outcome {
    for (seed, palette) in (0..6000).zip(PALETTES.iter().cycle()) {
        let mut random = Random::new(seed);
        let (width, height) =
            (random.below(12).saturating_add(1), random.below(12).saturating_add(1));
        compare(random.board(width, height, palette))?;
    }
    Ok(())
}

/// Boards on either side of the 64-bit words, wide and tall.
#[test]
fn agrees_across_word_boundaries() -> Outcome {
    for (seed, palette) in (0..300).zip(PALETTES.iter().cycle()) {
        let mut random = Random::new(seed);
        let long = random.pick(&[63, 64, 65, 127, 128, 129, 200]);
        let short = random.pick(&[1, 2, 3, 5]);
        compare(random.board(long, short, palette))?;
        compare(random.board(short, long, palette))?;
    }
    Ok(())
}

/// Thinly filled boards, where arms jump whole words and ranges end near a word's edge.
#[test]
fn agrees_on_long_jumps() -> Outcome {
    let things = "F1 F9 R DL DR DU DD B63 B64 B65 S127 S128 B500 S500 B9000 S9000";
    let palette = format!("{}{things}", "_ ".repeat(400));
    for seed in 0..24 {
        let mut random = Random::new(seed);
        compare(random.board(140, 135, &palette))?;
        compare(random.board(5000, 1, &palette))?;
        compare(random.board(1, 5000, &palette))?;
    }
    Ok(())
}

/// A chain far longer than any stack is deep.
#[test]
fn a_quarter_of_a_million_bombs_all_explode() -> Outcome {
    let filled = |cell| format!("{}\n", [cell; 500].join(" ")).repeat(500);
    assert!(detonate(&filled("B1"), (0, 0))? == filled("_"));
    Ok(())
}

/// What the first detonation leaves in the cells does not disturb the second.
#[test]
fn a_board_can_be_detonated_twice() -> Outcome {
    let mut board = Board::read("B9 DD W\nW F3 W\nB9 DU W".as_bytes(), Dialect::Original)?;
    board.detonate(Position::new(0, 0))?;
    assert!(board.detonate(Position::new(0, 0)).is_err());
    board.detonate(Position::new(0, 2))?;
    let mut result = Vec::new();
    board.write(&mut result)?;
    assert_eq!(result, b"_ DD W\nW F1 W\n_ DU W\n");
    Ok(())
}
