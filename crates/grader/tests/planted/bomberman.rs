//! A `bomberman` that follows each arm cell by cell.

use crate::Faults;
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

type Board = Vec<Vec<String>>;
type Place = (i32, i32);

pub fn run(faults: &Faults, arguments: &[String]) -> u8 {
    let [input, folder, x, y] = arguments else {
        assert!(!faults.has("panics-without-arguments"));
        eprintln!("usage: bomberman INPUT OUTPUT_DIR X Y");
        return 2;
    };
    let (x, y) = if faults.has("exchanges-coordinates") { (y, x) } else { (x, y) };
    let result = solve(faults, input, x, y);
    let prefix = if faults.has("lower-case-error") { "Error:" } else { "ERROR:" };
    let prefix = if faults.has("quotes-board") { "bad: _ _ _" } else { prefix };
    let text = result.clone().unwrap_or_else(|error| format!("{prefix} {error}\n"));
    if faults.has("prints-result") || (result.is_err() && faults.has("prints-errors")) {
        print!("{text}");
    } else {
        let path = output_path(faults, input, folder);
        if !["needs-folder", "prefixes-folder", "panics-without-folder"]
            .iter()
            .any(|fault| faults.has(fault))
        {
            fs::create_dir_all(folder).unwrap();
        }
        let old = fs::read_to_string(&path).ok().filter(|_| faults.has("appends"));
        assert!(Path::new(folder).exists() || !faults.has("panics-without-folder"));
        if let Err(error) = fs::write(path, old.unwrap_or_default() + &text) {
            eprintln!("cannot write: {error}");
        }
    }
    u8::from(result.is_err())
}

fn output_path(faults: &Faults, input: &str, folder: &str) -> PathBuf {
    let name = Path::new(input).file_name().unwrap();
    if faults.has("writes-output-txt") {
        Path::new(folder).join("output.txt")
    } else if faults.has("writes-beside-itself") {
        "output.txt".into()
    } else if faults.has("prefixes-folder") {
        Path::new(&format!("./{folder}")).join(name)
    } else if faults.has("joins-whole-input") {
        format!("{folder}/{input}").into()
    } else {
        Path::new(folder).join(name)
    }
}

fn solve(faults: &Faults, input: &str, x: &str, y: &str) -> Result<String, String> {
    let text = fs::read_to_string(input).map_err(|error| error.to_string())?;
    let mut board = parse(faults, &text)?;
    let number = |word: &str| word.parse::<i32>().map_err(|error| error.to_string());
    let start = (number(x)?, number(y)?);
    assert!(cell(&board, start).is_some() || !faults.has("panics-off-board"));
    if cell(&board, start).is_some_and(|cell| cell.starts_with(['B', 'S'])) {
        detonate(faults, &mut board, start, 0);
    } else if !faults.has("takes-any-cell") {
        return Err("no bomb there".into());
    }
    if faults.has("transposes") {
        board =
            (0..board.len()).map(|x| board.iter().map(|row| row[x].clone()).collect()).collect();
    }
    Ok(board.iter().map(|row| row.join(" ") + "\n").collect())
}

fn parse(faults: &Faults, text: &str) -> Result<Board, String> {
    assert!(!text.is_empty() || !faults.has("panics-on-empty-file"));
    assert!(!text.ends_with('\n') || !faults.has("panics-on-final-newline"));
    let board: Board = text.lines().map(|row| row.split(' ').map(String::from).collect()).collect();
    // This fault shows only on some boards: those whose last cell is no empty one.
    let garbles_last_cell = faults.has("keeps-newline-in-cell") && !text.ends_with("_\n");
    let is_refused = faults.has("refuses-everything")
        || (faults.has("needs-final-newline") && !text.ends_with('\n'))
        || (garbles_last_cell && text.ends_with('\n'))
        || (faults.has("only-7x7") && board.len() != 7);
    if is_refused || board.len() < 2 || board.iter().any(|row| row.len() != board.len()) {
        return Err("bad board".into());
    }
    let is_cell = |cell: &&String| match cell.as_str() {
        "_" | "R" | "W" | "F1" | "F2" | "DL" | "DR" | "DU" | "DD" => true,
        "F3" => !faults.has("rejects-f3"),
        bomb => bomb.starts_with(['B', 'S']) && bomb[1..].parse::<u32>().is_ok_and(|n| n > 0),
    };
    match board.iter().flatten().find(|cell| !is_cell(cell)) {
        Some(cell) => Err(format!("bad cell {cell}")),
        None => Ok(board),
    }
}

fn cell(board: &Board, (x, y): Place) -> Option<String> {
    board.get(usize::try_from(y).ok()?)?.get(usize::try_from(x).ok()?).cloned()
}

fn detonate(faults: &Faults, board: &mut Board, bomb: Place, depth: u32) {
    let word = std::mem::replace(&mut board[bomb.1 as usize][bomb.0 as usize], "_".into());
    let digits = if faults.has("reads-one-digit") { &word[1..2] } else { &word[1..] };
    let pierces = word.starts_with('S') && !faults.has("never-pierces");
    let mut hit = HashSet::new();
    for mut heading in [(1, 0), (0, -1), (-1, 0), (0, 1)] {
        if faults.has("life-for-each-arm") {
            hit.clear();
        }
        let (mut at, mut range) = (bomb, digits.parse::<u32>().unwrap());
        range -= u32::from(faults.has("one-cell-short"));
        let mut visited = HashSet::new();
        while range > 0 {
            at = (at.0 + heading.0, at.1 + heading.1);
            if !visited.insert((at, heading)) {
                if faults.has("hangs-in-ring") {
                    std::thread::sleep(std::time::Duration::from_secs(600));
                }
                break;
            }
            assert!(at.0 >= 0 || !faults.has("panics-at-edge"));
            let is_ignored = faults.has("ignores-top-row") && at.1 == 0;
            let Some(cell) = cell(board, at).filter(|_| !is_ignored) else { break };
            let is_free = (cell == "R" && faults.has("free-rocks"))
                || (cell.starts_with('D') && faults.has("free-deflectors"));
            range -= u32::from(!is_free);
            match cell.as_str() {
                "W" => break,
                "R" if !pierces => break,
                "DL" => heading = (-1, 0),
                "DR" => heading = (1, 0),
                "DU" => heading = (0, -1),
                "DD" => heading = (0, 1),
                "F1" | "F2" | "F3" if hit.insert(at) => {
                    let fallen = if faults.has("writes-f0") { "F0" } else { "_" };
                    let left = [fallen, "F1", "F2"][usize::from(cell.as_bytes()[1] - b'1')];
                    board[at.1 as usize][at.0 as usize] = left.into();
                }
                _ if cell.starts_with(['B', 'S']) => {
                    let is_spared = (faults.has("short-chains") && depth > 0)
                        || (faults.has("spares-s4") && cell == "S4" && board.len() > 7);
                    if !is_spared {
                        detonate(faults, board, at, depth + 1);
                    }
                    if faults.has("stops-at-bomb") {
                        break;
                    }
                }
                _ => {}
            }
        }
    }
    assert!(depth < 6 || !faults.has("panics-in-deep-chain"));
}
