//! Refuses lines that are not rows of tiles: titles, numbers, code, and rooms as hex digits. Every
//! program gives them another meaning, so we read none.

use crate::error::{Error, Spot};
use crate::signs::{BRACKETS, SEPARATORS};
use std::collections::HashSet;

pub fn refuse(text: &str, are_walls_named: bool) -> Result<(), Error> {
    let lines = Vec::from_iter((1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()));
    let Some(&(top, first)) = lines.first() else { return Ok(()) };
    // Tiles are mostly 0 and 1, where the digits for walls are of many kinds.
    let is_hex = |line: &&str| {
        line.len() == first.len() && line.chars().all(|sign| sign.is_ascii_hexdigit())
    };
    let digits = String::from_iter(lines.iter().map(|&(_, line)| line).take_while(is_hex));
    let is_varied = HashSet::<char>::from_iter(digits.chars()).len() > 4;
    if !are_walls_named && is_varied && digits.matches(['0', '1']).count() < digits.len() / 2 {
        let cause = "each hex digit seems to give a room's walls, and that style is not read";
        let advice = "If the digits are tiles after all, name the walls";
        return Err(Spot(top, 1).error(cause).advise(advice, "--walls CHARS"));
    }
    let before_list = first.split_once(BRACKETS).map(|(before, _)| before);
    if before_list.is_some_and(|code| code.contains(" =") || has_word(code)) {
        let cause = "a name or code comes before the bracket: keep only the maze's rows or list";
        return Err(Spot(top, 1).error(cause));
    }
    let headings = String::from_iter(first.matches(char::is_alphanumeric));
    if ["0123", "1234", "ABCD"].iter().any(|start| headings.starts_with(start)) {
        let cause = "this line counts the columns: delete it, and any numbers of the rows";
        return Err(Spot(top, 1).error(cause));
    }

    refuse_above_or_below(&lines)
}

/// Refuses words or numbers in the first or the last `lines`, which come with their numbers.
fn refuse_above_or_below(lines: &[(usize, &str)]) -> Result<(), Error> {
    // The line of middling length is a row of the maze, unless most lines are not.
    let mut by_length = lines.to_vec();
    by_length.sort_by_key(|(_, line)| line.len());
    let row = by_length[lines.len() / 2].1;
    let is_extra = |(_, line): &&(usize, &str)| {
        let lacks_wall = !line.contains(row.trim().chars().next().unwrap_or(' '));
        let is_unlike = !is_as_long(line, row) && !row.contains(BRACKETS);
        has_word(line) && (lacks_wall || is_unlike) || is_numbers(line) && is_unlike
    };
    let (top, bottom) = (lines[0].0, lines[lines.len() - 1].0);
    let above = lines.iter().take_while(is_extra).last().map(|last| (top, last.0));
    let below = lines.iter().rev().take_while(is_extra).last().map(|first| (first.0, bottom));
    let Some((from, to)) = above.or(below) else { return Ok(()) };
    let cause = match to - from {
        0 => "this line is not a whole row: if it is a header or a title, delete it".to_owned(),
        1 => format!("lines {from} and {to} are not rows of the maze: delete them"),
        _ => format!("lines {from} to {to} are not rows of the maze: delete them"),
    };
    Err(Spot(from, 1).error(cause).advise("Give any ends named there", "--start X,Y --goal X,Y"))
}

/// Whether three different letters follow each other, as they hardly do in a row of tiles.
fn has_word(line: &str) -> bool {
    Vec::from_iter(line.chars()).windows(3).any(|signs| {
        signs.iter().all(|sign| sign.is_alphabetic())
            && (0..3).all(|n| signs[n] != signs[(n + 1) % 3])
    })
}

fn is_numbers(line: &str) -> bool {
    let is_digit = |sign: char| sign.is_ascii_digit();
    line.contains(is_digit) && line.chars().all(|sign| is_digit(sign) || " ,;\t()x".contains(sign))
}

/// Whether `line` has as many fields as `row`, as many characters, or as many beside its spaces.
fn is_as_long(line: &str, row: &str) -> bool {
    let [ours, theirs] = [line, row].map(|line| {
        let visible = line.matches(|sign| sign != ' ').count();
        [line.matches(SEPARATORS).count(), line.trim_end().chars().count(), visible]
    });
    ours[0] == theirs[0] && (ours[0] > 0 || ours[1] == theirs[1] || ours[2] == theirs[2])
}
