//! One run, from the options to the files.

use super::description::{Description, Table};
use super::design::{design, font, no_space};
use super::failure::Failure;
use super::format::Format;
use super::options::Options;
use super::pictures::Pictures;
use super::progress::Progress;
use super::source::Source;
use super::{book_file, making, names, output, say, small_rooms};
use crate::book::{most_pages, Book, Cover, Design, NoSpace, PerPage, FEWEST_PAGES};
use crate::drawing::{Drawing, Scale, Style};
use crate::figure::Figure;
use crate::paper::{Paper, PaperChoice};
use crate::pdf::DamagedFont;
use crate::picture::{Picture, SHORT_CREDIT};
use crate::puzzle::Puzzle;
use crate::typeface::{Font, Typeface};
use clap::ArgMatches;
use std::path::Path;
use std::time::Instant;

struct Job<'a> {
    options: &'a Options,
    description: &'a Description,
    /// One for each section.
    sources: Vec<Source>,
    paper: Paper,
    /// Whether a paper that is given by its name lies on its side.
    turns_paper: bool,
    start: Instant,
}

/// Checks the `options`, which were read from the `command_line`, and then writes their files.
pub fn run(options: &Options, command_line: &ArgMatches) -> Result<(), Failure> {
    // The clock gives the seed of the sections that have none.
    let (start, clock_seed) = (Instant::now(), grid_core::fresh_seed().into());
    let output = options.output.as_deref().expect("what goes without -o is no job");
    let format = Format::of(output, options, command_line)?;
    let description = &match &options.book {
        Some(path) => book_file::read(path, command_line)?,
        None => Description::of_options(options.keys.clone()),
    };
    description.check_count()?;
    output::check(options, description.inputs())?;
    let font = font(description)?;

    let shows_underlays = matches!(format, Format::Pdf | Format::Png);
    let mut pictures = Pictures::new(Typeface::regular().preferring(font), shows_underlays);
    let top = &description.top.keys;
    // A book is bound in the paper that its file names.
    let turns_paper = |is_wide: bool| is_wide && options.book.is_none();
    let paper = |is_wide: bool| {
        let default = if is_wide { Paper::A4.turned() } else { Paper::A4 };
        top.book.paper.map_or(default, |choice| choice.paper(turns_paper(is_wide)))
    };
    let source = |section| match &options.names {
        Some(path) => names::source(path, section, paper(true), clock_seed),
        None if options.files.is_empty() => Source::new(section, &mut pictures, clock_seed),
        None => Ok(Source::Files(options.files.clone())),
    };
    let sources = description.sections.iter().map(source).collect::<Result<Vec<_>, _>>()?;
    let is_wide = |it: &Source| matches!(it, Source::New { has_only_wide_words: true, .. });
    // Two words on a page are larger one above the other, on upright paper.
    let is_wide = sources.iter().all(is_wide) && top.pages.per_page != Some(PerPage::Two);
    let (paper, turns_paper) = (paper(is_wide), turns_paper(is_wide));

    let job = Job { options, description, sources, paper, turns_paper, start };
    output::write(&match format {
        Format::Pdf => job.book(output, font, pictures)?,
        _ => vec![(output, job.single_maze(format, pictures)?)],
    })?;
    let is_unseeded = |section: &Table| section.keys.new_mazes.seed.is_none();
    if options.files.is_empty() && description.sections.iter().any(is_unseeded) {
        let addition = match &options.book {
            Some(path) => format!("seed = {clock_seed} at the top of {path:?}"),
            None => format!("--seed {clock_seed}"),
        };
        say(&format!("to make the same again, add {addition}"));
    }
    Ok(())
}

impl<'a> Job<'a> {
    fn mazes(&self, pictures: Pictures) -> Result<Vec<Puzzle>, Failure> {
        making::mazes(&self.description.sections, &self.sources, pictures, self.start)
    }

    /// The files of a book, each after its path. Its pages go to `output`.
    fn book(
        &self,
        output: &'a Path,
        font: Option<&'static Font>,
        pictures: Pictures,
    ) -> Result<Vec<(&'a Path, Vec<u8>)>, Failure> {
        let design = design(self.description, &self.sources, self.paper, font, self.options)?;
        let cover = self.options.cover.as_ref().map(|_| self.cover_for(&design)).transpose()?;
        let (mazes, answers_design) = (self.mazes(pictures)?, design.answers_apart());
        let lay_out =
            |design| Book::new(design, &mazes).map_err(|error| no_space(error, self.description));
        let book = lay_out(&design)?;
        if self.options.names.is_some() && book.smallest_room(0, self.paper) < names::SMALLEST_ROOM
        {
            return Err(no_space(NoSpace::Section(0), self.description));
        }
        self.warn_about(&book);

        let blame_font = |DamagedFont| {
            let failure =
                Failure::unnamed_file("the --font is damaged, or cannot be embedded in a PDF");
            self.description.top.origin.blame("font", failure)
        };
        let mut files = Vec::new();
        if let Some((path, cover)) = self.options.cover.as_deref().zip(cover) {
            files.push((path, cover.to_pdf(&book).map_err(blame_font)?));
        }
        if let Some(path) = &self.options.answers {
            files.push((path, lay_out(&answers_design)?.to_pdf(|| ()).map_err(blame_font)?));
        }
        let progress = Progress::new("drawing pages", book.page_count(), self.start);
        files.push((output, book.to_pdf(|| progress.count_one()).map_err(blame_font)?));
        Ok(files)
    }

    fn cover_for(&self, design: &Design) -> Result<Cover, Failure> {
        let cover = if design.title.is_empty() {
            Err("--cover needs a --title")
        } else {
            Cover::new(design)
                .ok_or("the texts do not fit on the cover: shorten the --blurb or the --title")
        };
        cover.map_err(|cause| {
            self.description.top.origin.locate(Failure::option(&["blurb", "title"], cause))
        })
    }

    fn warn_about(&self, book: &Book) {
        for (index, section) in self.description.sections.iter().enumerate() {
            let room_on = |it: PaperChoice| book.smallest_room(index, it.paper(self.turns_paper));
            small_rooms::warn(section, &self.sources[index], self.paper, room_on);
        }
        let pages = book.page_count();
        match self.options.cover.as_ref().map(|_| most_pages(self.paper)) {
            Some(None) => say(
                "warning: a print-on-demand service binds only paper that is 4 to 8.5 in wide and \
                 6 to 11.69 in high",
            ),
            Some(Some(most)) if !(FEWEST_PAGES..=most).contains(&pages) => say(&format!(
                "warning: the book has {pages} pages, and a print-on-demand service binds \
                 {FEWEST_PAGES} to {most} of this paper"
            )),
            _ => {}
        }
    }

    fn single_maze(&self, format: Format, pictures: Pictures) -> Result<Vec<u8>, Failure> {
        let (keys, maze) = (&self.options.keys, &self.mazes(pictures)?[0]);
        let colours = match (self.options.solution, format) {
            (false, _) => Style::PUZZLE,
            // A plotter's walls are the same with and without the route.
            (true, Format::Svg) => Style { route_share: 1.0, ..Style::PUZZLE },
            (true, _) => Style::answer(keys.book.colour),
        };
        let credit = maze.has_emoji().then(|| Typeface::regular().set(SHORT_CREDIT));
        let credit = credit.and_then(|line| line.picture()).map(Picture::keep);
        let style =
            Style { wall: self.options.wall, with_marks: !keys.ends.no_arrows, credit, ..colours };
        Ok(match format {
            Format::Png => self.draw(maze, style)?.to_png(keys.book.colour),
            Format::Svg => self.draw(maze, style)?.to_svg(keys.book.colour),
            Format::Json => maze.to_json(),
            // The options for a new maze that would not fit are refused, so this one is from a file.
            Format::Mze => maze.to_mze().ok_or_else(|| {
                let cause = "an end is inside the maze, and the ends of a .mze file must be gaps \
                             in its border: every other format can show it";
                Failure::file(&self.options.files[0], cause)
            })?,
            Format::Pdf => unreachable!("a PDF is a book"),
        })
    }

    fn draw<'m>(&self, maze: &'m Puzzle, style: Style) -> Result<Drawing<'m>, Failure> {
        let figure = Figure::of(maze);
        let scale_on =
            |paper: Paper| self.options.room.map_or(Scale::Within(paper.printable()), Scale::Room);
        let drawing = Drawing::new(figure, scale_on(self.paper), style);
        if style.wall.is_some_and(|wall| wall > drawing.widest_wall()) {
            let (room, most) = (drawing.room.max(0.0), drawing.widest_wall().max(0.0));
            let most = (most * 100.0).floor() / 100.0;
            let cause = format!("in rooms of {room:.1} mm it may be at most {most:.2} mm");
            return Err(Failure::option(&[], format!("the --wall would close the doors: {cause}")));
        }
        // Whoever gives the size of a room knows it.
        if self.options.room.is_none() {
            let room_on = |choice: PaperChoice| {
                Drawing::new(figure, scale_on(choice.paper(self.turns_paper)), style).room
            };
            small_rooms::warn(&self.description.top, &self.sources[0], self.paper, room_on);
        }
        Ok(drawing)
    }
}
