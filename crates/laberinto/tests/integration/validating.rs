//! The validator against the plain reading of the format.

use crate::generate;
use crate::plain_maze::PlainMaze;
use laberinto::{Algorithm, Fault, Grid, Maze, Position, Sides, Size};

fn is_valid(file: &[u8]) -> bool {
    PlainMaze::new(file).is_some_and(|maze| maze.is_valid())
}

/// Checks the verdict on `file`, and that a refusal names a byte. Gives the verdict.
fn agree(file: &[u8]) -> bool {
    let verdict = Maze::from_bytes(file);
    assert_eq!(verdict.is_ok(), is_valid(file), "{file:x?}");
    if let Err(invalid) = &verdict {
        let message = invalid.to_string();
        assert!(message.contains("byte ") || message.contains("none has"), "{message}");
        assert!(message.starts_with(&invalid.report()[0]));
    }
    verdict.is_ok()
}

#[test]
fn every_set_of_walls_in_2_by_2_is_judged_alike() {
    let rooms = |walls: u16| [0, 4, 8, 12].map(|shift| (walls >> shift) as u8 & 15);
    let valid =
        (0..=u16::MAX).filter(|&walls| agree(&[&b"MAZE\x02\x02"[..], &rooms(walls)].concat()));
    // Two ends of three kinds each, joined by 9 of 16 sets of inner doors if they are adjacent,
    // and by 7 if they are not.
    assert_eq!(valid.count(), 9 * (4 * 9 + 2 * 7));
}

#[test]
fn every_truncation_and_every_changed_byte_is_judged_alike() {
    let file = generate(5, 4, 1, Algorithm::default(), 40);
    for length in 0..file.len() {
        assert!(!agree(&file[..length]));
        for value in 0..=u8::MAX {
            let mut changed = file.clone();
            changed[length] = value;
            agree(&changed);
        }
    }
}

#[test]
fn arbitrary_bytes_never_panic() {
    for seed in 0..3000 {
        let noise = generate(16, 16, seed, Algorithm::default(), 0);
        let noise: Vec<u8> =
            noise[6..].chunks(2).map(|pair| pair[0] & 0xf0 | pair[1] >> 4).collect();
        let (rows, columns) = (noise[0] % 12, noise[1] % 12);
        agree(&noise[..usize::from(noise[2] % 128)]);
        for length in [rows * columns, noise[2] % 128] {
            agree(&[b"MAZE", &[rows, columns][..], &noise[..length.into()]].concat());
        }
    }
}

#[test]
fn a_maze_from_walls_and_scores_is_checked_as_a_file_is() {
    let maze = Maze::from_bytes(&generate(7, 4, 1, Algorithm::default(), 40)).unwrap();
    let (mut walls, mut scores) = (maze.walls().clone(), maze.scores().clone());
    assert_eq!(Maze::new(&walls, &scores).unwrap().to_bytes(), maze.to_bytes());

    let faults = |walls: &_, scores: &_| Maze::new(walls, scores).unwrap_err().faults().to_vec();
    let room = Position::new(3, 2);
    walls.set(room, Sides::ALL);
    assert!(matches!(
        faults(&walls, &scores)[0],
        Fault::OneSidedWall { walled, .. } if walled.room == room && walled.offset == 23
    ));
    scores.set(room, 16);
    assert_eq!(faults(&walls, &scores), [Fault::Score { room, score: 16 }]);
    let size = Size::new(256, 1);
    assert_eq!(
        faults(&Grid::filled(size, Sides::ALL), maze.scores()),
        [
            Fault::Rows { count: 1 },
            Fault::Columns { count: 256 },
            Fault::UnlikeGrids { walls: size, scores: maze.size() }
        ]
    );
}

#[test]
fn a_report_lists_20_faults_and_counts_the_rest() {
    // Each room has an East wall alone: 9 one-sided walls in each of 10 rows, and many outer doors.
    let file = [&b"MAZE\x0a\x0a"[..], &[1; 100]].concat();
    let report = Maze::from_bytes(&file).unwrap_err().report();
    assert_eq!(report.len(), 21);
    assert!(report[19].contains("room (1, 2) at byte 27 has its East wall"), "{}", report[19]);
    assert_eq!(report[20], "and 71 more faults, 91 in all");
}
