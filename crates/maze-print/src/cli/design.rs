//! The design of a PDF, checked before any maze is made.

use super::description::{Description, Table};
use super::failure::{refuse, Failure};
use super::inputs;
use super::options::{Keys, Options};
use super::source::Source;
use crate::book::{Design, NoSpace, Section};
use crate::drawing::Style;
use crate::paper::Paper;
use crate::typeface::{Font, Typeface};

/// The design for `description`, whose sections have these `sources`.
pub fn design(
    description: &Description,
    sources: &[Source],
    paper: Paper,
    font: Option<&'static Font>,
    options: &Options,
) -> Result<Design, Failure> {
    let top @ Table { keys: Keys { pages, book, .. }, origin, .. } = &description.top;
    let (bold, regular) = (Typeface::bold().preferring(font), Typeface::regular().preferring(font));
    let text = |table: &Table, key, text: &Option<String>| {
        let text = text.clone().unwrap_or_default();
        check_characters(key, &text, &bold).map_err(|failure| table.origin.blame(key, failure))?;
        Ok::<_, Failure>(text)
    };

    let mut sections = Vec::new();
    for (table, source) in description.sections.iter().zip(sources) {
        let pages = &table.keys.pages;
        sections.push(Section {
            title: text(table, "title", &pages.title)?,
            subtitle: text(table, "subtitle", &pages.subtitle)?,
            has_name_line: pages.name_line,
            per_page: pages.per_page.unwrap_or_default(),
            style: Style { with_marks: !table.keys.ends.no_arrows, ..Style::PUZZLE },
            count: source.count(),
        });
    }
    let maze_count: usize = sources.iter().map(Source::count).sum();
    if book.cover_maze.is_some_and(|number| number.get() > maze_count) {
        let cause = format!("--cover-maze must be 1 to {maze_count}, the number of the last maze");
        return Err(origin.locate(Failure::option(&["cover-maze"], cause)));
    }
    let is_book = origin.file.is_some() || book.author.is_some() || book.copyright.is_some();
    let has_front_matter = is_book && is_given(&pages.title);
    let is_bound = has_front_matter || options.cover.is_some();
    let design = Design {
        paper,
        words: book.lang.unwrap_or_default().words(),
        title: text(top, "title", &pages.title)?,
        subtitle: text(top, "subtitle", &pages.subtitle)?,
        author: text(top, "author", &book.author)?,
        copyright: text(top, "copyright", &book.copyright)?,
        blurb: text(top, "blurb", &book.blurb)?,
        bold,
        regular,
        palette: book.cover_colour.unwrap_or_default(),
        cover_maze: book.cover_maze.map(|number| number.get() - 1),
        has_front_matter,
        sections,
        has_puzzles: true,
        has_answers: !book.no_answers && options.answers.is_none(),
        is_loose: !is_bound && (options.names.is_some() || options.answers.is_some()),
        in_colour: book.colour,
    };
    design.check().map_err(|error| no_space(error, description))?;
    Ok(design)
}

/// The user's font, if there is one, once the keys that need each other are checked.
pub fn font(description: &Description) -> Result<Option<&'static Font>, Failure> {
    let Table { keys, origin, .. } = &description.top;
    check_needs(description).map_err(|failure| origin.locate(failure))?;
    let font = keys.book.font.as_ref().map(|path| inputs::font(&origin.path("font", path)));
    font.transpose().map_err(|failure| origin.blame("font", failure))
}

pub fn no_space(error: NoSpace, description: &Description) -> Failure {
    let (table, keys, cause) = match error {
        NoSpace::Section(index) => (
            &description.sections[index],
            &["per-page", "title", "subtitle", "paper"][..],
            "the paper is too small for this page: lower --per-page, shorten the --title or the \
             --subtitle, or give a larger --paper",
        ),
        NoSpace::FrontMatter => (
            &description.top,
            &["paper"][..],
            "the --paper is too small for the title page, the copyright page or the contents: \
             shorten their texts",
        ),
    };
    table.origin.locate(Failure::option(keys, cause))
}

/// Refuses the keys that would have no effect without another.
fn check_needs(description: &Description) -> Result<(), Failure> {
    let Keys { pages, book, .. } = &description.top.keys;
    if is_given(&pages.title) {
        return Ok(());
    }
    let uses_font = |Table { keys: Keys { pages, ends, .. }, .. }: &Table| {
        is_given(&pages.title)
            || is_given(&pages.subtitle)
            || !ends.start.is_empty()
            || !ends.goal.is_empty()
    };
    let in_need = [
        ("author", book.author.is_some()),
        ("copyright", book.copyright.is_some()),
        ("font", book.font.is_some() && !description.sections.iter().any(uses_font)),
    ];
    refuse(&in_need, "needs a --title")
}

fn is_given(text: &Option<String>) -> bool {
    text.as_ref().is_some_and(|text| !text.is_empty())
}

fn check_characters(key: &'static str, text: &str, typeface: &Typeface) -> Result<(), Failure> {
    let Some(missing) = typeface.set(&text.replace('\n', " ")).missing_characters() else {
        return Ok(());
    };
    let advice = "give a --font FILE that has it in black";
    Err(Failure::option(&[key], format!("the font lacks {missing} of the --{key}: {advice}")))
}
