//! Valid files, spoilt as students' programs and shells spoil them.

use crate::{generate, run};
use laberinto::{Algorithm, Fault, Maze, Slip};

/// The word that names each slip in a message.
const WORDS: [(Slip, &str); 8] = [
    (Slip::SwappedHalves, "halves"),
    (Slip::ReversedWalls, "reverse order"),
    (Slip::ByColumns, "column by column"),
    (Slip::Exchanged, "exchanged"),
    (Slip::FinalNewline, "newline"),
    (Slip::Crlf, "CRLF"),
    (Slip::Utf8, "UTF-8"),
    (Slip::Utf16, "UTF-16"),
];

fn exchanged(file: &[u8]) -> Vec<u8> {
    [b"MAZE", &[file[5], file[4]][..], &file[6..]].concat()
}

fn with_each_room(file: &[u8], change: impl Fn(u8) -> u8) -> Vec<u8> {
    file[..6].iter().copied().chain(file[6..].iter().copied().map(change)).collect()
}

fn reversed_walls(room: u8) -> u8 {
    room & 0xf0 | (room & 1) << 3 | (room & 2) << 1 | (room & 4) >> 1 | (room & 8) >> 3
}

fn by_columns(file: &[u8]) -> Vec<u8> {
    let width = usize::from(file[5]);
    let columns = (0..width).flat_map(|x| file[6 + x..].iter().step_by(width));
    file[..6].iter().chain(columns).copied().collect()
}

fn with_crlf(file: &[u8]) -> Vec<u8> {
    file.split(|&byte| byte == b'\n').collect::<Vec<_>>().join(&b"\r\n"[..])
}

fn as_text(file: &[u8], character: impl Fn(u8) -> char) -> Vec<u8> {
    file.iter().copied().map(character).collect::<String>().into_bytes()
}

fn as_utf16(file: &[u8]) -> Vec<u8> {
    [0xff, 0xfe].into_iter().chain(file.iter().flat_map(|&byte| [byte, 0])).collect()
}

/// What Java makes of `(char) b` for a `byte b`.
fn sign_extended(byte: u8) -> char {
    char::from_u32((byte as i8 as u16).into()).unwrap()
}

fn faults(file: &[u8]) -> Vec<Fault> {
    Maze::from_bytes(file).unwrap_err().faults().to_vec()
}

/// The slip of each fault, or `None` for a fault of the maze.
fn slips(file: &[u8]) -> Vec<Option<Slip>> {
    let slip_of = |fault| if let Fault::Slip { slip, .. } = fault { Some(slip) } else { None };
    faults(file).into_iter().map(slip_of).collect()
}

#[test]
fn the_first_line_names_the_slip_and_no_other() {
    // The larger ones swell past what is read, and their headers swell too.
    for (seed, (width, height)) in (0..).zip([(14, 10), (31, 17), (200, 150), (255, 254)]) {
        let file = generate(width, height, seed, Algorithm::default(), 40);
        for (slip, spoilt) in [
            (Slip::Exchanged, exchanged(&file)),
            (Slip::SwappedHalves, with_each_room(&file, |room| room % 16 * 16 + room / 16)),
            (Slip::ReversedWalls, with_each_room(&file, reversed_walls)),
            (Slip::ByColumns, by_columns(&file)),
            (Slip::Crlf, with_crlf(&file)),
            (Slip::Utf8, as_text(&file, char::from)),
            (Slip::Utf8, as_text(&file, sign_extended)),
            (Slip::Utf8, String::from_utf8_lossy(&file).into_owned().into_bytes()),
            (Slip::Utf16, as_utf16(&file)),
        ] {
            for newline in [&b""[..], b"\n", b"\r\n"] {
                let spoilt = [&spoilt, newline].concat();
                let report = Maze::from_bytes(&spoilt).unwrap_err().report();
                assert_eq!(slips(&spoilt)[0], Some(slip), "{width}x{height}: {report:?}");
                assert!(report.len() <= 1 + newline.len().min(1), "{report:?}");
                for (named, word) in WORDS {
                    assert_eq!(report[0].contains(word), named == slip, "{}", report[0]);
                }
            }
        }
    }
}

#[test]
fn two_slips_that_a_square_maze_cannot_tell_apart_are_both_named() {
    let file = generate(12, 12, 1, Algorithm::default(), 40);
    for spoilt in [with_each_room(&file, reversed_walls), by_columns(&file)] {
        assert_eq!(slips(&spoilt), [Some(Slip::ReversedWallsOrByColumns)]);
    }
}

#[test]
fn a_final_newline_is_named_at_every_size_and_no_other_extra_byte_is() {
    for side in [2, 30, 255] {
        let file = generate(side, side, 1, Algorithm::default(), 40);
        for newline in [&b"\n"[..], b"\r\n"] {
            let fault = Fault::Slip { slip: Slip::FinalNewline, offset: file.len() };
            assert_eq!(faults(&[&file, newline].concat()), [fault]);
        }
        assert!(matches!(faults(&[&file, &b"\0"[..]].concat())[..], [Fault::ExtraBytes { .. }]));
    }
}

/// The last room of this maze is the byte of a line feed.
#[test]
fn a_last_room_is_not_taken_for_a_newline() {
    let file = b"MAZE\x02\x02\x05\x0f\x0c\x0a";
    assert!(Maze::from_bytes(file).is_ok());
    assert_eq!(faults(&with_crlf(file)), [Fault::Slip { slip: Slip::Crlf, offset: 9 }]);
    assert_eq!(slips(&[file, &b"\n"[..]].concat()), [Some(Slip::FinalNewline)]);
}

#[test]
fn slips_on_top_of_each_other_are_all_named() {
    let file = exchanged(&generate(31, 17, 1, Algorithm::default(), 40));
    let printed_on_windows = with_crlf(&[&as_text(&file, char::from), &b"\n"[..]].concat());
    let all = [Slip::Utf8, Slip::Crlf, Slip::Exchanged, Slip::FinalNewline];
    assert_eq!(slips(&printed_on_windows), all.map(Some));
}

#[test]
fn a_slip_hides_no_fault_of_the_maze() {
    let mut file = generate(31, 17, 1, Algorithm::default(), 40);
    file[50] ^= 1;
    assert_eq!(slips(&with_crlf(&file)), [Some(Slip::Crlf), None]);
    assert_eq!(faults(&with_crlf(&file))[1..], faults(&file));
    assert!(!slips(&exchanged(&file)).contains(&Some(Slip::Exchanged)));
}

#[test]
fn printed_digits_and_tiles_get_a_pointer() {
    let message = |input: &[u8]| String::from_utf8(run("", input).stderr).unwrap();
    assert!(message(b"MAZE22\x12\x23\x0d\x3c").contains(r#"read "22" as text"#));
    assert!(!message(b"MAZE\x0a\x20\x12").contains("as text"));
    assert!(message(b"#S###\n#...#\n").contains("--from tiles"));
}

#[test]
fn a_file_with_a_slip_is_still_refused() {
    let file = exchanged(&generate(7, 4, 1, Algorithm::default(), 40));
    for arguments in ["", "--check", "--format mze"] {
        let output = run(arguments, &file);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
        assert_eq!(String::from_utf8(output.stderr).unwrap().lines().count(), 1);
    }
}
