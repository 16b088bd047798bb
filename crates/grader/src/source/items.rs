//! The rules for functions and types: their length, their docs, and a file for each type.

use super::file::SourceFile;
use super::note::{Note, Standard};
use super::outline::{Function, Kind, Type};
use super::rules::{DOCS, FILES, LENGTH};
use proc_macro2::LineColumn;
use std::path::Path;

const MAX_LINES: usize = 30;

pub fn check(file: &SourceFile, standard: Standard) -> Vec<Note> {
    let is_strict = standard == Standard::Strict;
    let breach = |place: &LineColumn, text| Note::breach(&file.path, place.line, text);
    let undocumented =
        |name: &str, place| breach(place, format!("{name} has no doc comment")).for_rule(DOCS);
    let mut notes = lengths(file, standard);

    for Function { name, place, has_docs, needs_docs, .. } in &file.outline.functions {
        // The crate's own comment is where `main` is explained.
        let is_bound = is_strict || (*needs_docs && name != "main" && !file.is_test_code(*place));
        if is_bound && !has_docs {
            notes.push(undocumented(name, place));
        }
    }
    let is_bound = |item: &&Type| {
        is_strict || (item.kind == Kind::Data && !item.is_local && !file.is_test_code(item.place))
    };
    let mut types: Vec<&Type> = file.outline.types.iter().filter(is_bound).collect();
    for Type { name, place, .. } in types.iter().filter(|item| !item.has_docs) {
        notes.push(undocumented(name, place));
    }
    types.retain(|item| item.kind != Kind::Alias);
    if let Some(owner) = owner(&file.path, &types) {
        for Type { name, place, .. } in types.iter().filter(|item| item.place != owner.place) {
            let text = format!("{name} needs a file of its own, apart from {}", owner.name);
            notes.push(breach(place, text).for_rule(FILES));
        }
    }
    notes
}

/// The type that may stay in the file at `path`: the one that it is named after, or else the first.
fn owner<'a>(path: &Path, types: &[&'a Type]) -> Option<&'a Type> {
    let module = if path.ends_with("mod.rs") { path.parent()? } else { path };
    let letters = |name: &str| name.replace('_', "").to_lowercase();
    let module = letters(&module.file_stem()?.to_string_lossy());
    let with_ending = |ending| types.iter().find(|item| letters(&item.name) + ending == module);
    // A file's name may be the plural, in English or in Spanish.
    ["", "s", "es"].into_iter().find_map(with_ending).or(types.first()).copied()
}

/// The assignment does not say which lines count. So for a student, a function breaks the rule only
/// if it is too long by the smallest count: the lines of code in its body.
fn lengths(file: &SourceFile, standard: Standard) -> Vec<Note> {
    let code_lines = file.code_lines();
    let note = |Function { name, place, physical_lines, body_lines, .. }: &Function| {
        let code = body_lines.clone().filter(|line| code_lines.contains(line)).count();
        let too_long = format!("{name} has {physical_lines} lines, over {MAX_LINES}");
        match standard {
            Standard::Strict => Note::breach(&file.path, place.line, too_long),
            _ if file.is_test_code(*place) => {
                Note::remark(&file.path, place.line, format!("{too_long}, but it is test code"))
            }
            _ if code <= MAX_LINES => Note::remark(
                &file.path,
                place.line,
                format!("{too_long}, but only {code} of code in its body"),
            ),
            _ => Note::breach(&file.path, place.line, too_long),
        }
    };
    let functions = file.outline.functions.iter();
    let long = functions.filter(|function| function.physical_lines > MAX_LINES);
    long.map(|function| note(function).for_rule(LENGTH)).collect()
}
