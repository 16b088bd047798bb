//! Families of boards, each hard on a simulator in its own way. All are lit at (0, 0).

use crate::dice::Dice;
use std::borrow::Cow;
use std::io::{self, Write};

/// The cell at column `x` and row `y` of a board of side `n`.
type Family = fn(x: usize, y: usize, n: usize, dice: &mut Dice) -> Cow<'static, str>;

pub(super) const FAMILIES: [(&str, Family); 7] = [
    ("sparse", sparse),
    ("chain", |_, _, _, _| "B1".into()),
    ("dense", |_, _, n, _| format!("B{n}").into()),
    ("crowd", crowd),
    ("funnel", funnel),
    ("loop", ring),
    ("tangle", tangle),
];

pub(super) fn write(family: Family, n: usize, mut output: impl Write) -> io::Result<()> {
    let mut dice = Dice::new(0);
    for y in 0..n {
        let row: Vec<_> = (0..n).map(|x| family(x, y, n, &mut dice)).collect();
        writeln!(output, "{}", row.join(" "))?;
    }
    output.flush()
}

/// Pillars and a tenth of the other cells filled, crossed by a fuse that turns every 20 rows.
fn sparse(x: usize, y: usize, n: usize, dice: &mut Dice) -> Cow<'static, str> {
    let far_end = (n - 1) / 8 * 8;
    let turn = if (y / 20).is_multiple_of(2) { far_end } else { 0 };
    let along_fuse = match y % 20 {
        0 => (x <= far_end).then_some(x),
        below => (x == turn).then_some(below),
    };
    match (along_fuse, dice.among(0..=999)) {
        (Some(distance), _) => if distance % 8 == 0 { "B8" } else { "_" }.into(),
        _ if x % 2 == 1 && y % 2 == 1 => "W".into(),
        (_, 0..50) => "R".into(),
        (_, 50..80) => dice.pick(&["F1", "F2", "F3"]).into(),
        (_, 80..85) => dice.pick(&["DL", "DR", "DU", "DD"]).into(),
        (_, 85..95) => format!("{}{}", dice.pick(&['B', 'B', 'S']), dice.among(1..=5)).into(),
        _ => "_".into(),
    }
}

/// Bombs that span the board, among as many enemies.
fn crowd(x: usize, y: usize, n: usize, dice: &mut Dice) -> Cow<'static, str> {
    if (x, y) == (0, 0) || dice.pick(&[true, false]) {
        format!("B{n}").into()
    } else {
        "F3".into()
    }
}

/// Bombs of huge range above, and below one winding track of deflectors with a few enemies on it.
fn funnel(x: usize, y: usize, n: usize, dice: &mut Dice) -> Cow<'static, str> {
    let Some(lap) = y.checked_sub(n / 2) else {
        return format!("{}{}", dice.pick(&['B', 'S']), dice.among(n..=n / 2 * n * 3 / 4)).into();
    };
    let (onwards, start, end) = if lap % 2 == 0 { ("DR", 0, n - 1) } else { ("DL", n - 1, 0) };
    let has_enemy = lap > 0 && x != start && dice.among(1..=100) == 1;
    if x == end {
        "DD"
    } else if has_enemy {
        "F3"
    } else {
        onwards
    }
    .into()
}

/// One blast of enormous range, caught in a ring as large as the board.
fn ring(x: usize, y: usize, n: usize, _: &mut Dice) -> Cow<'static, str> {
    let from_corner = (n - 1 - x, n - 1 - y);
    match ((x, y), from_corner) {
        ((0, 0), _) => "B1000000000",
        ((1, 0), _) => "DR",
        ((_, 0), (0, _)) => "DD",
        (_, (0, 0)) => "DL",
        ((1, _), (_, 0)) => "DU",
        (_, (0, 1)) => "F2",
        (_, (1, 0)) => "F1",
        _ => "_",
    }
    .into()
}

/// Everything at random, so that the fire has no pattern for the processor to predict or prefetch.
fn tangle(x: usize, y: usize, n: usize, dice: &mut Dice) -> Cow<'static, str> {
    let cells = ["B", "B", "S", "S", "F3", "F3", "F3", "R", "DL", "DR", "DU", "DD"];
    match dice.pick(&cells) {
        // A top row of bombs makes sure that the chain takes hold.
        _ if y == 0 && x < n / 2 => "S1".into(),
        bomb @ ("B" | "S") => format!("{bomb}{n}").into(),
        other => other.into(),
    }
}
