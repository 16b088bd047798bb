//! The library, as another program uses it.

use crate::Outcome;
use bomberman::{Board, Cell, Dialect, Direction, Position, Size};

/// A board gives its size and its cells, and its text parses back to an equal board.
#[test]
fn a_board_can_be_looked_into() -> Outcome {
    let board = Board::read("b300 F9 dl\n_ R S2".as_bytes(), Dialect::Lenient)?;
    assert_eq!(board.size(), Size::new(3, 2));
    assert_eq!(board.cell(Position::new(0, 0)), Some(Cell::Bomb(300)));
    assert_eq!(board.cell(Position::new(3, 0)), None);
    let third = (Position::new(2, 0), Cell::Deflector(Direction::Left));
    assert_eq!((board.cells().nth(2), board.cells().count()), (Some(third), 6));
    assert_eq!(board.to_string(), "B300 F9 DL\n_ R S2\n");
    assert_eq!(format!("{:4}|{}", Cell::Wall, Cell::Enemy(12)), "W   |F12");

    let square: Board = "S4294967295,W\r\nF3,_".parse()?;
    assert_eq!(square.to_string().parse::<Board>()?, square);
    Ok(())
}

/// Equality looks at the shape and at whole ranges, and not at what a board once held.
#[test]
fn boards_are_equal_when_their_cells_are() -> Outcome {
    let read = |text: &str| Board::read(text.as_bytes(), Dialect::Lenient);
    assert_ne!(read("B300 _")?, read("B301 _")?);
    assert_ne!(read("_ _")?, read("_\n_")?);
    let mut board = read("B300 F2")?;
    board.detonate(Position::new(0, 0))?;
    assert_eq!(board, read("_ F1")?);
    Ok(())
}

/// The report lists the bombs, the hits and the fallen, in the order of the wave.
#[test]
fn a_detonation_is_reported() -> Outcome {
    let at = Position::new;
    let mut board: Board = "B2 F2 B1\nF1 W F3\nS9 R F3".parse()?;
    let detonation = board.detonate_and_report(at(0, 0))?;
    assert_eq!(detonation.bombs, [at(0, 0), at(2, 0), at(0, 2)]);
    assert_eq!(detonation.hits, [at(1, 0), at(0, 1), at(2, 1), at(1, 0), at(2, 2)]);
    assert_eq!(detonation.defeated, [at(0, 1), at(1, 0)]);
    assert_eq!(detonation.enemies_left, 2);
    assert!(board.detonate_and_report(at(0, 0)).is_err());
    Ok(())
}

/// The caller of a library has no command line to put an option on.
#[test]
fn errors_name_no_option() {
    for (text, message) in [
        ("B1 F4\n_ _", r#"line 1, position 2: "F4" is not a cell: an enemy has 1 to 3 lives"#),
        ("B1 _", "the board is 2 wide and 1 high, but must be square"),
        ("B1", "the board must be at least 2x2"),
    ] {
        assert_eq!(text.parse::<Board>().map_err(|error| error.to_string()), Err(message.into()));
    }
}

/// A chain far longer than any stack is deep.
#[test]
fn a_quarter_of_a_million_bombs_all_explode() -> Outcome {
    let mut board: Board = crate::filled(500, "B1").parse()?;
    board.detonate(Position::new(0, 0))?;
    assert!(board.to_string() == crate::filled(500, "_"));
    Ok(())
}

/// What the first detonation leaves in the cells does not disturb the second.
#[test]
fn a_board_can_be_detonated_twice() -> Outcome {
    let mut board: Board = "B9 DD W\nW F3 W\nB9 DU W".parse()?;
    board.detonate(Position::new(0, 0))?;
    assert!(board.detonate(Position::new(0, 0)).is_err());
    board.detonate(Position::new(0, 2))?;
    assert_eq!(board.to_string(), "_ DD W\nW F1 W\n_ DU W\n");
    Ok(())
}
