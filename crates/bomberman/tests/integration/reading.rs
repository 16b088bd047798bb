//! Boards as people save them, the limits, and bytes that are no board.

use crate::random::Random;
use bomberman::{Board, Dialect, Position};
use std::io::{self, Read};

/// The clean form of the board in `input`, or the error's text.
fn clean(input: impl Read, dialect: Dialect) -> String {
    let mut text = Vec::new();
    match Board::read(input, dialect).map(|board| board.write(&mut text)) {
        Ok(_) => String::from_utf8_lossy(&text).into_owned(),
        Err(error) => error.to_string(),
    }
}

/// Checks that `input` is refused with a message that contains `cause`.
fn assert_refused(input: impl Read, cause: &str) {
    let message = clean(input, Dialect::Assignment);
    assert!(message.contains(cause), "{message}");
}

/// Every harmless way to save a board reads as the clean one.
#[test]
fn saved_forms_read_alike() {
    for text in [
        "B10 F2\r\nDL _\r\n",
        "B10 F2\rDL _\r",
        "B10 F2\nDL _",
        "\u{feff}B10 F2\nDL _\n",
        "\n\nB10 F2\n \t\n\r\nDL _\n\n",
        "  B10   F2 \n DL _  \n",
        "B10\tF2\nDL\t_\t\n",
        "B10,F2,\nDL, _,\n,,\n",
        "B10;F2\nDL ; _\n",
        "\"B10\",\"F2\"\r\n\"DL\",\"_\"\r\n\"\",\"\"",
        "\"B10 F2\"\n\"DL\"; \" _ \"\n",
        "B10\u{a0}F2\u{a0}\n\u{a0}\n\u{2003}DL\u{202f}\u{2007}_\u{3000}",
        "\tB10\tF2\n\t\n\tDL\t_\t\t\n\t\t\t\n",
        "\t\tB10 F2\n\t\t\t\n\tDL _\n",
        "\tB10,\t\tF2\n  DL\t;\t_;;;\n;;;",
        "b010 f2\ndl _\n",
    ] {
        assert_eq!(clean(text.as_bytes(), Dialect::Assignment), "B10 F2\nDL _\n", "{text:?}");
    }
}

/// An empty field is never skipped, whatever separates the fields and wherever a chunk ends.
#[test]
fn empty_fields_are_named() {
    for (text, line, position) in [
        ("B1,,F1\n,,\nW,,W\n", 1, 2),
        ("B1,F1\n_, ,_\n", 2, 2),
        ("\"B1\",\"\",\"F1\"\n", 1, 2),
        ("B1,F1,\n,_,_\n", 2, 1),
        (",B1,F1\n_,_,\n", 1, 1),
        ("B1,F1\r\n,\r\n\r\n,\r\n_,_", 2, 1),
        (",,\nB1,F1,\n_,_,\n", 1, 1),
        ("B1,,\n,,F1\n", 2, 1),
    ] {
        let cause = format!("line {line}, position {position}: the field is empty; write _");
        for separator in [",", ";", "\t"] {
            let text = text.replace(',', separator);
            assert_refused(text.as_bytes(), &cause);
            for padding in 65_528..65_537 {
                assert_refused(format!("{}{text}", " ".repeat(padding)).as_bytes(), &cause);
            }
        }
    }
}

/// The text is read in chunks of 64 KiB, which may end anywhere in a cell, a space or a CRLF.
#[test]
fn a_chunk_may_end_anywhere() {
    for padding in 65_515..65_540 {
        let padded = |text: &str| format!("{}{text}", " ".repeat(padding));
        let board = clean(padded("B10\u{202f}F2\r\nDL\u{a0}_\r\n").as_bytes(), Dialect::Assignment);
        assert_eq!(board, "B10 F2\nDL _\n");
        assert_refused(padded("B10 F2\r\n\r\nDL ?").as_bytes(), "line 3, position 2");
    }
    let wide = format!("B1{}_\n_ _", "\u{a0}".repeat(100_000));
    assert_eq!(clean(wide.as_bytes(), Dialect::Assignment), "B1 _\n_ _\n");
    let zeros = format!("B{}7 _\n_ _", "0".repeat(200_000));
    assert_eq!(clean(zeros.as_bytes(), Dialect::Assignment), "B7 _\n_ _\n");
}

/// Text that is no board gets a message that names the cause.
#[test]
fn other_files_are_named() {
    assert_refused(b"\xff\xfeB\x001\x00".as_slice(), "UTF-16");
    assert_refused("B\x001\x00 \x00_\x00".as_bytes(), "UTF-16");
    assert_refused("Level 1\nB1 _\n_ _".as_bytes(), "no title or comment lines");
    assert_refused("Board\nB1 _\n_ _".as_bytes(), "no title or comment lines");
    assert_refused("B1 _\r\r_ \x1b[2J".as_bytes(), r#"line 3, position 2: "\u{1b}[2J""#);
    assert_refused("B1\u{200b} _\n_ _".as_bytes(), r#""B1\u{200b}""#);
    assert_refused(b"B1\xa0_\n_ _".as_slice(), "another encoding; save it as UTF-8");
    assert_refused("B1 _\n\"_ _".as_bytes(), "line 2: a double quote has no pair");
    assert_refused("B1 _\n\"\n_ _\"".as_bytes(), "line 2: a double quote has no pair");
    assert_refused("x".repeat(999).as_bytes(), r#": "xxxxxxxxxxxxxxxxxxxx"... is"#);
}

/// A side of 5,000 is accepted, and one more is not.
#[test]
fn sides_are_limited() {
    assert_eq!(clean("_ ".repeat(5000).as_bytes(), Dialect::Lenient).len(), 10_000);
    assert_eq!(clean("_\n".repeat(5000).as_bytes(), Dialect::Lenient).len(), 10_000);
    assert_refused("_ ".repeat(5001).as_bytes(), "line 1: the row is over the limit of 5000");
    assert_refused("_\n".repeat(5001).as_bytes(), "line 5001: the board is over the limit of 5000");
}

/// Input without end is refused, even if each part of it could belong to a board.
#[test]
fn endless_input_is_refused() {
    assert_refused(io::repeat(0), "UTF-16 or binary");
    assert_refused(b"B".chain(io::repeat(b'0')), "over the limit of 256 MiB");
}

/// Any bytes give a board or one line of error, and any board survives a detonation.
#[test]
fn arbitrary_bytes_never_panic() {
    let pieces = ["_ ", "B9 ", "F1 ", "DL ", "\n", "S", "D", "0", "4294967295", "\r", "\"", "é"];
    let mut boards = 0_u32;
    for seed in 0..20_000 {
        let mut random = Random::new(seed);
        let mut bytes = Vec::new();
        for _ in 0..random.below(9) {
            bytes.extend(random.pick(&pieces).bytes());
            bytes.extend((random.below(9) == 0).then(|| random.below(256) as u8));
        }
        match Board::read(bytes.as_slice(), Dialect::Lenient) {
            Ok(mut board) => {
                let blast = board.detonate(Position::new(random.below(2) as u16, 0));
                boards += u32::from(blast.is_ok());
            }
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{bytes:?}"),
        }
    }
    assert!(boards > 100, "only {boards} boards were detonated");
}
