//! The rules for functions and types: their length, their docs, and a file for each type.

use super::file::SourceFile;
use super::note::{Note, Standard};
use super::outline::{Function, Kind, Type};

const MAX_LINES: usize = 30;

pub fn check(file: &SourceFile, standard: Standard) -> Vec<Note> {
    let is_strict = standard == Standard::Strict;
    let breach = |line, text| Note::breach(&file.path, line, text);
    let undocumented = |name: &str, line| breach(line, format!("{name} has no doc comment"));
    let mut notes = lengths(file, standard);

    for Function { name, line, has_docs, needs_docs, .. } in &file.outline.functions {
        // The crate's own comment is where `main` is explained.
        let is_bound = is_strict || (*needs_docs && name != "main" && !file.is_test_code(*line));
        if is_bound && !has_docs {
            notes.push(undocumented(name, *line));
        }
    }
    let is_bound = |item: &&Type| {
        is_strict || (item.kind == Kind::Data && !item.is_local && !file.is_test_code(item.line))
    };
    let mut first: Option<&str> = None;
    for Type { name, line, has_docs, kind, .. } in file.outline.types.iter().filter(is_bound) {
        if !has_docs {
            notes.push(undocumented(name, *line));
        }
        match (kind, first) {
            (Kind::Alias, _) => {}
            (_, None) => first = Some(name),
            (_, Some(first)) => {
                notes.push(breach(
                    *line,
                    format!("{name} needs a file of its own, apart from {first}"),
                ));
            }
        }
    }
    notes
}

/// The assignment does not say which lines count. So for a student, a function breaks the rule only
/// if it is too long by the kindest count: the lines of code in its body.
fn lengths(file: &SourceFile, standard: Standard) -> Vec<Note> {
    let code_lines = file.code_lines();
    let note = |Function { name, line, physical_lines, body_lines, .. }: &Function| {
        let code = body_lines.clone().filter(|line| code_lines.contains(line)).count();
        let too_long = format!("{name} has {physical_lines} lines, over {MAX_LINES}");
        match standard {
            Standard::Strict => Note::breach(&file.path, *line, too_long),
            _ if file.is_test_code(*line) => {
                Note::remark(&file.path, *line, format!("{too_long}, but it is test code"))
            }
            _ if code <= MAX_LINES => Note::remark(
                &file.path,
                *line,
                format!("{too_long}, but only {code} of code in its body"),
            ),
            _ => Note::breach(&file.path, *line, too_long),
        }
    };
    let functions = file.outline.functions.iter();
    functions.filter(|function| function.physical_lines > MAX_LINES).map(note).collect()
}
