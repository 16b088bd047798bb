//! What the characters of a text stand for, unless the user names the walls.

/// The usual walls. The first of these that a text has is its wall.
pub const WALLS: &str = "#█▓■⬛%X*x1+";
pub const FLOORS: &str = " .·•";
/// Signs that are floor or a route in some texts, and walls in others.
pub const DOUBTFUL: &str = "0░⬜+*ox^v<>";

/// Each letter that marks a start, with the letters that can mark its goal.
pub const PAIRS: [(char, &str); 6] =
    [('S', "EFG"), ('s', "efg"), ('P', "G"), ('p', "g"), ('A', "B"), ('a', "b")];

pub const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];
pub const BRACKETS: [char; 6] = ['[', ']', '{', '}', '(', ')'];

pub fn is_end_letter(sign: char) -> bool {
    PAIRS.iter().any(|&(start, goals)| sign == start || goals.contains(sign))
}
