//! The warning that a pencil will not fit in the rooms, with the size and the paper that would do.

use super::description::Table;
use super::say;
use super::source::Source;
use crate::drawing::SMALLEST_GOOD_ROOM;
use crate::paper::{Paper, PaperChoice, SIDE_LENGTHS};
use crate::sizes::{MazeSize, Sizes};
use crate::tiling::GridKind;
use laberinto::Size;

/// Warns if the rooms of `section` are too small. `room_on` gives its smallest room on any paper.
pub fn warn(section: &Table, source: &Source, paper: Paper, room_on: impl Fn(PaperChoice) -> f64) {
    let room = room_on(PaperChoice::Measured(paper));
    if room >= SMALLEST_GOOD_ROOM {
        return;
    }
    let size = smaller_size(section, source, room / SMALLEST_GOOD_ROOM);
    let paper = larger_paper(paper, |paper| room_on(paper) >= SMALLEST_GOOD_ROOM);
    let remedies = [
        size.map(|size| format!("a --size of at most {size}")),
        paper.map(|paper| format!("--paper {paper}")),
    ];
    let remedies =
        remedies.into_iter().flatten().reduce(|size, paper| format!("{size}, or {paper}"));
    let warning = format!(
        "rooms are as small as {:.1} mm, and a pencil needs {SMALLEST_GOOD_ROOM} mm: use {}",
        (room * 10.0).floor() / 10.0,
        remedies.as_deref().unwrap_or("fewer mazes on a page")
    );
    say(&format!("warning: {}", section.origin.at_key("size", &warning)));
}

/// The size that is `share` of the largest one. A word, or the user's own maze, cannot shrink.
fn smaller_size(section: &Table, source: &Source, share: f64) -> Option<MazeSize> {
    let options = &section.keys.new_mazes;
    let grid = options.grid.unwrap_or_default();
    // Only a rectangle of squares shrinks in exact proportion. Another grid has a rim, and a
    // shape may lose a few rooms at its tips at one size, and keep them at the next.
    let spare = match source {
        Source::Files(_) => return None,
        _ if !options.text.is_empty() => return None,
        _ if !options.shape.is_empty() => 4.0,
        _ => f64::from(grid != GridKind::Square),
    };
    let shrunk = |count: u16| (f64::from(count) * share - spare) as u16;
    match options.size.unwrap_or(Sizes::default_for(grid)).last() {
        MazeSize::Rows(size) => {
            let (columns, rows) = (shrunk(size.width), shrunk(size.height));
            (columns.max(rows) >= 2).then(|| MazeSize::Rows(Size::new(columns.max(2), rows.max(2))))
        }
        MazeSize::Rings(rings) => (shrunk(rings) >= 2).then(|| MazeSize::Rings(shrunk(rings))),
    }
}

/// The smallest paper with a name that `will_do`, or else the least enlargement of `paper`.
fn larger_paper(paper: Paper, will_do: impl Fn(PaperChoice) -> bool) -> Option<String> {
    let named = Paper::NAMED.map(|(name, paper)| (name.to_owned(), PaperChoice::Named(paper)));
    // So many steps take the shortest side that is allowed to the longest.
    let enlarged = (1..=114).map(|step| {
        let longer = |length: f64| (length * 1.03_f64.powi(step) / 10.0).ceil() * 10.0;
        let side = |length| longer(length).min(*SIDE_LENGTHS.end());
        let (width, height) = (side(paper.width), side(paper.height));
        (format!("{width}x{height}mm"), PaperChoice::Measured(Paper { width, height }))
    });
    named.into_iter().chain(enlarged).find(|&(_, paper)| will_do(paper)).map(|(name, _)| name)
}
