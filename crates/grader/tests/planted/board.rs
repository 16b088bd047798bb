//! The part of the planted `bomberman` that turns a board's text into the result's.

use super::faults::Faults;
use super::fire::Fire;

pub type Board = Vec<Vec<String>>;

/// Why there is no result.
pub enum Stop {
    Error(&'static str),
    /// A panic, in the function with this name.
    Panic(&'static str),
    Hang,
}

pub fn solve(faults: &Faults, text: &str, x: &str, y: &str) -> Result<String, Stop> {
    let (x, y) = if faults.has("exchanges-coordinates") { (y, x) } else { (x, y) };
    let mut board = parse(faults, text)?;
    let side = board.len() as i32;
    let start = (coordinate(faults, x, side)?, coordinate(faults, y, side)?);
    let mut fire = Fire::new(faults, &mut board);
    match fire.cell(start) {
        None if faults.has("panics-off-board") => return Err(Stop::Panic("start")),
        Some(cell) if cell.starts_with(['B', 'S']) => fire.detonate(start, None).map(drop)?,
        Some(cell) if cell != "_" && faults.has("takes-any-object") => {}
        _ if faults.has("takes-any-cell") => {}
        _ => return Err(Stop::Error("no bomb there")),
    }
    if faults.has("transposes") {
        board =
            (0..board.len()).map(|x| board.iter().map(|row| row[x].clone()).collect()).collect();
    }
    let text: String = board.iter().map(|row| row.join(" ") + "\n").collect();
    Ok(if faults.has("writes-s-as-b") { text.replace('S', "B") } else { text })
}

fn coordinate(faults: &Faults, word: &str, side: i32) -> Result<i32, Stop> {
    match word.parse::<i32>() {
        Ok(number) if faults.has("drops-the-sign") => Ok(number.abs()),
        Ok(number) if faults.has("clamps-coordinates") => Ok(number.min(side - 1)),
        Ok(10..) if faults.has("one-digit-coordinates") => Err(Stop::Error("bad coordinate")),
        Ok(0) if faults.has("refuses-zero") => Err(Stop::Error("bad coordinate")),
        Ok(number) => Ok(number),
        Err(_) if faults.has("takes-words-for-zero") => Ok(0),
        Err(_) => Err(Stop::Error("bad coordinate")),
    }
}

fn parse(faults: &Faults, text: &str) -> Result<Board, Stop> {
    if (text.is_empty() && faults.has("panics-on-empty-file"))
        || (text.ends_with('\n') && faults.has("panics-on-final-newline"))
    {
        return Err(Stop::Panic("parse"));
    }
    let board: Board = text.lines().map(|row| row.split(' ').map(String::from).collect()).collect();
    // This fault shows only on some boards: those whose last cell is no empty one.
    let garbles_last_cell = faults.has("keeps-newline-in-cell") && !text.ends_with("_\n");
    let is_ragged = |row: &Vec<String>| {
        row.len() < board.len() || (row.len() > board.len() && !faults.has("takes-long-rows"))
    };
    let is_refused = faults.has("refuses-everything")
        || (faults.has("needs-final-newline") && !text.ends_with('\n'))
        || (faults.has("needs-crlf") && !text.contains('\r'))
        || (garbles_last_cell && text.ends_with('\n'))
        || (faults.has("only-7x7") && board.len() != 7)
        || (faults.has("only-odd-sides") && board.len() & 1 == 0)
        || (faults.has("refuses-2x2") && board.len() == 2);
    if is_refused || board.len() < 2 || board.iter().any(is_ragged) {
        return Err(Stop::Error("bad board"));
    }
    if !board.iter().flatten().all(|cell| is_cell(faults, cell)) {
        return Err(Stop::Error("bad cell"));
    }
    Ok(board)
}

fn is_cell(faults: &Faults, word: &str) -> bool {
    let known = word.get(..word.len().saturating_sub(1)).filter(|start| {
        faults.has_if("takes-a-suffix", |letter| word.starts_with(letter))
            && !word.ends_with(|last: char| last.is_ascii_digit())
            && is_cell(&Faults::new(""), start)
    });
    match known.unwrap_or(word) {
        "_" | "R" | "W" | "F1" | "F2" | "DL" | "DR" | "DU" | "DD" => true,
        "F3" => !faults.has("rejects-f3"),
        bomb => bomb.starts_with(['B', 'S']) && bomb[1..].parse::<u32>().is_ok_and(|n| n > 0),
    }
}
