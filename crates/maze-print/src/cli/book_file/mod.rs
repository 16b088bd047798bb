//! Reads a book file. Each key becomes the option of its name, and the command line's own parser
//! reads that, so the two cannot disagree.

mod entry;

use super::description::{Description, Table};
use super::failure::Failure;
use super::inputs;
use super::options::{without_skin_tones, Keys};
use super::origin::Origin;
use crate::series::seed_offset;
use clap::{ArgMatches, Parser};
use entry::{Entry, KnownKeys};
use std::collections::BTreeMap;
use std::path::Path;
use toml::de::{DeTable, DeValue};

pub const EXAMPLE: &str = include_str!("example.toml");

const MAX_SECTIONS: usize = 100;

/// A key, and the inherited key that it takes the place of. A maze has only one shape.
const REPLACED_KEYS: [(&str, &str); 3] =
    [("text", "shape"), ("text", "shape-part"), ("shape", "text")];

type Entries = BTreeMap<String, Entry>;

struct Reader<'a> {
    path: &'a Path,
    /// Where each line of the text starts.
    line_starts: Vec<usize>,
    known_keys: KnownKeys,
}

/// The book in the file at `path`. Options on the `command_line` replace the keys at its top.
pub fn read(path: &Path, command_line: &ArgMatches) -> Result<Description, Failure> {
    let text = inputs::text(path)?;
    let line_starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1));
    let mut reader =
        Reader { path, line_starts: line_starts.collect(), known_keys: KnownKeys::new() };
    let mut top =
        DeTable::parse(&text).map_err(|error| reader.syntax_fault(&error, &text))?.into_inner();
    let sections = top.remove("section");
    if top.is_empty() && sections.is_none() {
        return Err(Failure::file(path, "it has no keys: start from maze-print --example-book"));
    }
    let mut defaults =
        with_defaults(reader.known_keys.given(command_line), &reader.entries(&top, false)?);
    let top = reader.table(&defaults, None)?;
    // A book with a title has a title page, and its subtitle belongs there.
    if top.keys.pages.title.as_ref().is_some_and(|title| !title.is_empty()) {
        defaults.remove("subtitle");
    }
    let sections = match sections {
        Some(list) => reader.sections(list.get_ref(), list.span().start, &defaults)?,
        None => vec![top.clone()],
    };
    Ok(Description { top, sections })
}

impl Reader<'_> {
    /// The sections in the `list` that stands at byte `start`.
    fn sections(
        &mut self,
        list: &DeValue,
        start: usize,
        defaults: &Entries,
    ) -> Result<Vec<Table>, Failure> {
        const FORM: &str = "start each section with the line [[section]], in double brackets";
        let list = list.as_array().filter(|list| !list.is_empty());
        let (mut sections, mut titles) = (Vec::new(), Vec::new());
        for section in list.ok_or_else(|| self.fault(start, FORM))?.iter() {
            let start = section.span().start;
            if sections.len() == MAX_SECTIONS {
                return Err(
                    self.fault(start, &format!("a book has at most {MAX_SECTIONS} sections"))
                );
            }
            let own = section.get_ref().as_table().ok_or_else(|| self.fault(start, FORM))?;
            let own = self.entries(own, true)?;
            let (has_title, has_seed) = (own.contains_key("title"), own.contains_key("seed"));
            let mut table = self.table(&with_defaults(own, defaults), Some(self.line(start)))?;
            let title = table.keys.pages.title.clone().filter(|_| has_title);
            let title = without_skin_tones(&title.unwrap_or_default());
            if !has_seed {
                let earlier_uses = titles.iter().filter(|&other| *other == title).count();
                table.seed_offset = seed_offset(&title, earlier_uses);
            }
            titles.push(title);
            sections.push(table);
        }
        Ok(sections)
    }

    /// The keys of `table`, each checked alone, so that the first fault is named with its line.
    fn entries(&mut self, table: &DeTable, is_section: bool) -> Result<Entries, Failure> {
        let mut pairs: Vec<_> = table.iter().collect();
        pairs.sort_by_key(|(key, _)| key.span().start);
        let mut entries = Entries::new();
        for (key, value) in pairs {
            let line = self.line(key.span().start);
            let arguments = self.known_keys.arguments(key.get_ref(), value.get_ref(), is_section);
            let arguments = arguments.map_err(|cause| Failure::line(self.path, line, cause))?;
            entries.insert(key.get_ref().to_string(), Entry { arguments, line: Some(line) });
        }
        Ok(entries)
    }

    fn table(&self, entries: &Entries, header: Option<usize>) -> Result<Table, Failure> {
        let lines = entries.iter().filter_map(|(key, entry)| Some((key.clone(), entry.line?)));
        let origin = Origin { file: Some(self.path.into()), header, lines: lines.collect() };
        let arguments = entries.values().flat_map(|entry| &entry.arguments);
        // Each key is right alone, and only these two exclude each other.
        let keys = Keys::try_parse_from(arguments).map_err(|_| {
            origin.locate(Failure::option(&["text"], "a maze has a shape or a text, but not both"))
        })?;
        Ok(Table { keys, origin, seed_offset: 0 })
    }

    fn syntax_fault(&self, error: &toml::de::Error, text: &str) -> Failure {
        let start = error.span().map_or(0, |span| span.start);
        let line = text.lines().nth(self.line(start) - 1).unwrap_or_default();
        let advice = if line.contains(['“', '”', '‘', '’']) && !line.contains('"') {
            ": use straight quotes, not curly ones"
        } else if line.contains('\\') {
            ": in a path, write / in place of \\"
        } else {
            ""
        };
        self.fault(start, &format!("{}{advice}", error.message()))
    }

    fn line(&self, byte: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= byte)
    }

    fn fault(&self, byte: usize, cause: &str) -> Failure {
        Failure::line(self.path, self.line(byte), cause)
    }
}

/// The `own` entries, and those of the `defaults` that they leave open.
fn with_defaults(own: Entries, defaults: &Entries) -> Entries {
    let mut entries = defaults.clone();
    for (key, replaced) in REPLACED_KEYS {
        if own.get(key).is_some_and(|entry| !entry.arguments.is_empty()) {
            entries.remove(replaced);
        }
    }
    entries.extend(own);
    entries
}
