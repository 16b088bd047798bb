//! A class list: a text file with one name on each line, and a maze in the shape of each name.
//!
//! Users keep these files with their seeds, so the size that a name gets never changes. That is why
//! it follows from the paper alone, and not from the layout of the page.

use super::description::Table;
use super::failure::Failure;
use super::inputs;
use super::options::{words, MAX_MAZES, MAX_TEXT_LENGTH};
use super::source::{self, Source};
use crate::paper::Paper;
use crate::series::{Plan, Series};
use crate::shape::{pitch, Word};
use crate::sizes::LONGEST_SIDE;
use crate::tiling::AnyTiling;
use laberinto::{Algorithm, Difficulty, Size};
use std::path::Path;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// The smallest room for a young child's pencil, in millimetres.
pub const SMALLEST_ROOM: f64 = 3.0;
/// On an easy sheet, or if it has several words, a name takes two lines sooner than have smaller rooms.
const ROOMY: f64 = 4.3;
/// A short name gets more rooms on an easy sheet only while they stay this large.
const EASY_ROOM: f64 = 7.0;

/// The width that the two arrows take, in millimetres, and the share of the height that is left
/// under a heading.
const ARROWS: f64 = 20.0;
const SHARE_OF_HEIGHT: f64 = 0.6;

/// A first line with one of these words is taken for a heading.
const HEADING_WORDS: &str = "name surname forename student pupil class list \
                             nombre apellido alumno alumna estudiante clase lista";

/// The mazes of `section` for the names in the file at `path`.
pub fn source(
    path: &Path,
    section: &Table,
    paper: Paper,
    clock_seed: i64,
) -> Result<Source, Failure> {
    let names = names_in(path)?;
    let mut series = source::series(section, Some("names"), names.len(), clock_seed)?;
    let tiling = series.grid.in_rows().expect("a name in rings was refused");
    // Prim's algorithm makes short dead ends, so a young child never has far to go back.
    if series.levels.nth(series.count - 1, series.count) == Difficulty::Easy {
        series.algorithm = section.keys.new_mazes.algorithm.unwrap_or(Algorithm::Prim);
    }
    let mut plans = Vec::new();
    for ((line, name), series) in names.iter().zip(series.in_turns(names.len())) {
        let fitted = fit(name, &tiling, series.levels.nth(plans.len(), series.count), paper);
        let (word, size) = fitted.map_err(|cause| Failure::line(path, *line, cause))?;
        let plan = source::plan_word(&word, Series { sizes: size.into(), ..series }, section);
        plans.push(plan.map_err(|failure| Failure::line(path, *line, failure.message))?);
    }
    Ok(Source::New { plan: Plan::in_turn(&plans), has_only_wide_words: true })
}

/// Each name, after the number of its line.
fn names_in(path: &Path) -> Result<Vec<(usize, String)>, Failure> {
    let mut names = Vec::new();
    for (number, line) in (1..).zip(inputs::text(path)?.replace("\r\n", "\n").split(['\n', '\r'])) {
        let fault = |cause: &str| Failure::line(path, number, cause);
        let name = words(MAX_TEXT_LENGTH)(line.trim());
        if line.trim().contains([',', ';', '\t', '|', '"']) {
            return Err(fault(
                "this may be several columns: give one name, with no , ; | \" or tab",
            ));
        }
        let name = name.map_err(|cause| fault(&cause))?;
        if names.is_empty() && is_heading(&name) {
            return Err(fault("this looks like the heading of a column: remove it"));
        }
        let is_marker = |sign: char| sign.is_ascii_digit() || "-–*•#".contains(sign);
        if name.starts_with(is_marker) && name.contains(char::is_alphabetic) {
            return Err(fault("this starts with a number or a bullet: give the name alone"));
        }
        names.extend((!name.is_empty()).then_some((number, name)));
        if names.len() > MAX_MAZES.into() {
            return Err(fault(&format!("a list has at most {MAX_MAZES} names")));
        }
    }
    (!names.is_empty()).then_some(names).ok_or_else(|| Failure::file(path, "it has no names"))
}

fn is_heading(line: &str) -> bool {
    let is_heading_word = |word: &str| {
        HEADING_WORDS.split(' ').any(|it| it == word || word.strip_suffix('s') == Some(it))
    };
    line.ends_with(':')
        || line.to_lowercase().split(|it: char| !it.is_alphabetic()).any(is_heading_word)
}

/// The shape of `name`, and its size. Its strokes are as many rooms wide as leaves rooms of a size
/// that suits the `level`, and at least two.
fn fit(
    name: &str,
    tiling: &AnyTiling,
    level: Difficulty,
    paper: Paper,
) -> Result<(Word, Size), String> {
    let (pitch, (width, height)) = (pitch(tiling.geometry()), paper.printable());
    let room = |size: Size| {
        // Hexagons and triangles reach half a room past their rows and columns.
        let across = (width - ARROWS) / (f64::from(size.width) * pitch.x + 0.5);
        across.min(SHARE_OF_HEIGHT * height / (f64::from(size.height) * pitch.y + 0.5))
    };
    let mut word = source::word(&[name], "name")?;
    let ([first, second], is_between_words) = halves(name);
    let one_line = room(word.least_size(tiling));
    let wanted = if is_between_words || level == Difficulty::Easy { ROOMY } else { SMALLEST_ROOM };
    if one_line < wanted {
        let broken = source::word(&[&first, &second], "name").ok();
        word = broken.filter(|it| room(it.least_size(tiling)) > one_line).unwrap_or(word);
    }
    let suitable_room = match level {
        Difficulty::Easy => EASY_ROOM,
        Difficulty::Medium => ROOMY,
        Difficulty::Hard => SMALLEST_ROOM,
    };
    let choices = [5.0, 4.0, 3.0].map(|stem| (word.size_at(tiling, stem), suitable_room));
    let mut choices = choices.into_iter().chain([(word.least_size(tiling), SMALLEST_ROOM)]);
    match choices.find(|&(size, least)| room(size) >= least && size.width <= LONGEST_SIDE) {
        Some((size, _)) => Ok((word, size)),
        None => Err(format!(
            "the name is too long for rooms of {SMALLEST_ROOM} mm: shorten it, or give a larger --paper"
        )),
    }
}

/// The two lines of a long `name`, and whether it breaks between words. It breaks after the space or
/// the hyphen that is nearest to its middle, or else at such a syllable and with a new hyphen.
fn halves(name: &str) -> ([String; 2], bool) {
    let gaps = name.match_indices([' ', '-']).map(|(at, _)| at + 1);
    if let Some(at) = gaps.min_by_key(|at| at.abs_diff(name.len() / 2)) {
        return ([name[..at].trim_end().into(), name[at..].into()], true);
    }
    let letters: Vec<&str> = name.graphemes(true).collect();
    let is_among = |at: usize, list: &str| {
        letters
            .get(at)
            .is_some_and(|letter| letter.to_lowercase().nfd().any(|it| list.contains(it)))
    };
    let is_vowel = |at| is_among(at, "aeiouy");
    // A syllable starts with the consonant before a vowel, or with a pair such as "ph" or "dr".
    let is_pair = |at| is_among(at, "bcdfgkpst") && is_among(at + 1, "hlr");
    let starts_syllable = |&at: &usize| {
        at >= 2 && !is_vowel(at) && !is_pair(at - 1) && is_vowel(at + 1 + usize::from(is_pair(at)))
    };
    let middle = letters.len() / 2;
    let at = [middle, middle + 1, middle.saturating_sub(1)].into_iter().find(starts_syllable);
    let (first, second) = letters.split_at(at.unwrap_or(middle));
    ([first.concat() + "-", second.concat()], false)
}
