//! What the characters of a text stand for.

/// The wall and the floor that we write, and that those of every other style become.
pub(super) const WALL: char = '#';
pub(super) const FLOOR: char = '.';

/// Each letter that marks a start, with the letters that can mark its goal.
pub(super) const PAIRS: [(char, &str); 6] =
    [('S', "EFG"), ('s', "efg"), ('P', "G"), ('p', "g"), ('A', "B"), ('a', "b")];

pub(super) fn is_wall(sign: char) -> bool {
    "#*Xx%█▓■⬛".contains(sign)
}

pub(super) fn is_floor(sign: char) -> bool {
    ". +·•░⬜".contains(sign)
}

pub(super) fn is_end_letter(sign: char) -> bool {
    PAIRS.iter().any(|&(start, goals)| sign == start || goals.contains(sign))
}

pub(super) fn is_horizontal(sign: char) -> bool {
    "-=─━═".contains(sign)
}

pub(super) fn is_vertical(sign: char) -> bool {
    "|│┃║".contains(sign)
}

/// Whether `sign` is in Unicode's block of box-drawing characters.
pub(super) fn is_box(sign: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&sign)
}

/// Whether `sign` is a piece of a wall in a drawing.
pub(super) fn is_stroke(sign: char) -> bool {
    is_horizontal(sign) || is_vertical(sign) || is_box(sign) || sign == '_'
}
