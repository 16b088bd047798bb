//! Families of boards, each hard on a simulator in its own way. All are lit at (0, 0).

use super::random::Random;

/// The cell at column `x` and row `y` of a board of side `n`.
pub type Family = fn(x: usize, y: usize, n: usize, random: &mut Random) -> String;

/// Every family, with its name.
pub const FAMILIES: [(&str, Family); 7] = [
    ("sparse", sparse),
    ("chain", |_, _, _, _| "B1".into()),
    ("dense", |_, _, n, _| format!("B{n}")),
    ("crowd", crowd),
    ("funnel", funnel),
    ("loop", ring),
    ("tangle", tangle),
];

/// The text of the family's board of side `n`.
pub fn board(family: Family, n: usize) -> String {
    Random::new(0).board((n, n), |x, y, random| family(x, y, n, random))
}

/// Pillars and a tenth of the other cells filled, crossed by a fuse that turns every 20 rows.
fn sparse(x: usize, y: usize, n: usize, random: &mut Random) -> String {
    let far_end = (n - 1) / 8 * 8;
    let turn = if y / 20 % 2 == 0 { far_end } else { 0 };
    let along_fuse = match y % 20 {
        0 => (x <= far_end).then_some(x),
        below => (x == turn).then_some(below),
    };
    match (along_fuse, random.below(1000)) {
        (Some(distance), _) => if distance % 8 == 0 { "B8" } else { "_" }.into(),
        _ if x % 2 == 1 && y % 2 == 1 => "W".into(),
        (_, 0..=49) => "R".into(),
        (_, 50..=79) => random.pick(&["F1", "F2", "F3"]).into(),
        (_, 80..=84) => random.pick(&["DL", "DR", "DU", "DD"]).into(),
        (_, 85..=94) => format!("{}{}", random.pick(&['B', 'B', 'S']), 1 + random.below(5)),
        _ => "_".into(),
    }
}

/// Bombs that span the board, among as many enemies.
fn crowd(x: usize, y: usize, n: usize, random: &mut Random) -> String {
    if (x, y) == (0, 0) || random.pick(&[true, false]) {
        format!("B{n}")
    } else {
        "F3".into()
    }
}

/// Bombs of huge range above, and below one winding track of deflectors with a few enemies on it.
fn funnel(x: usize, y: usize, n: usize, random: &mut Random) -> String {
    let Some(lap) = y.checked_sub(n / 2) else {
        return format!("{}{}", random.pick(&['B', 'S']), n + random.below(n * n * 3 / 8));
    };
    let (onwards, start, end) = if lap % 2 == 0 { ("DR", 0, n - 1) } else { ("DL", n - 1, 0) };
    if x == end {
        "DD".into()
    } else if lap > 0 && x != start && random.below(100) == 0 {
        "F3".into()
    } else {
        onwards.into()
    }
}

/// One blast of enormous range, caught in a ring as large as the board.
fn ring(x: usize, y: usize, n: usize, _: &mut Random) -> String {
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
fn tangle(x: usize, y: usize, n: usize, random: &mut Random) -> String {
    let cells = ["B", "B", "S", "S", "F3", "F3", "F3", "R", "DL", "DR", "DU", "DD"];
    match random.pick(&cells) {
        // A top row of bombs makes sure that the chain takes hold.
        _ if y == 0 && x < n / 2 => "S1".into(),
        bomb @ ("B" | "S") => format!("{bomb}{n}"),
        other => other.into(),
    }
}
