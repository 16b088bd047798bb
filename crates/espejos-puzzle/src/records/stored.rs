//! The records as text. The manual gives the format.

use super::{Entry, Records};
use espejos_core::deal::parse_date;
use espejos_core::text_file::numbered_lines;
use std::fmt;

const VERSION: u32 = 1;

/// What stands for the name of a game on a board from a file.
const FROM_FILE: &str = "file";

impl fmt::Display for Records {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "espejos records {VERSION}")?;
        for Entry { is_solved, date, recipe, seconds, hints } in &self.0 {
            let ending = if *is_solved { "solved" } else { "gave-up" };
            let name = recipe.map_or(FROM_FILE.into(), |recipe| recipe.to_string());
            writeln!(f, "{ending} {date} {name} seconds {seconds} hints {hints}")?;
        }
        writeln!(f, "end")
    }
}

/// Why a text is not the whole records.
#[derive(Debug, PartialEq, Eq)]
pub enum Fault {
    /// A later release wrote it, so nothing may be wrong with it.
    LaterVersion,
    Damage(String),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::LaterVersion => write!(f, "only records of version {VERSION} can be read"),
            Self::Damage(cause) => f.write_str(cause),
        }
    }
}

/// The games that can be read from a text, and its first fault. One bad line loses no other.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Reading {
    pub records: Records,
    pub fault: Option<Fault>,
}

impl Reading {
    /// White space, blank lines, any line ends and a byte-order mark are fine.
    pub fn of(text: &str) -> Self {
        let lines = Vec::from_iter(numbered_lines(text));
        let (mut entries, mut damage, mut is_whole) = (Vec::new(), None, false);
        for (index, (number, line)) in lines.iter().enumerate() {
            let words = Vec::from_iter(line.split_whitespace());
            let entry = parse_entry(&words);
            entries.extend(entry);
            let expected = match words[..] {
                ["espejos", "records", version] if index == 0 => match version.parse::<u32>() {
                    Ok(VERSION) => continue,
                    Ok(later) if later > VERSION => {
                        return Self { fault: Some(Fault::LaterVersion), ..Self::default() }
                    }
                    _ => "the version of the records",
                },
                _ if index == 0 => "the title of the records",
                ["end"] if index + 1 == lines.len() => {
                    is_whole = true;
                    continue;
                }
                _ if entry.is_some() => continue,
                _ => "the record of a game",
            };
            damage.get_or_insert_with(|| format!("line {number}: this is not {expected}"));
        }
        let cut_short = (!is_whole).then(|| "the file stops without its \"end\" line".into());
        Self { records: Records(entries), fault: damage.or(cut_short).map(Fault::Damage) }
    }
}

fn parse_entry(words: &[&str]) -> Option<Entry> {
    let [ending @ ("solved" | "gave-up"), date, name, "seconds", seconds, "hints", hints] = *words
    else {
        return None;
    };
    Some(Entry {
        is_solved: ending == "solved",
        date: parse_date(date)?,
        recipe: if name == FROM_FILE { None } else { Some(name.parse().ok()?) },
        seconds: seconds.parse().ok()?,
        hints: hints.parse().ok()?,
    })
}
