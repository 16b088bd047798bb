//! The pictures of one run, as icons and as shapes.

use super::description::Table;
use super::failure::Failure;
use super::options::name_of;
use super::{decoder, inputs, say};
use crate::bitmap::{cut_out, Bitmap};
use crate::picture::Picture;
use crate::series::Series;
use crate::shape::{Part, Silhouette};
use crate::sizes::MazeSize;
use crate::typeface::Typeface;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

const MAX_FILE_MIB: usize = 32;
const MAX_FILES: usize = 50;

/// The longer side of an icon from a file, which makes 300 pixels an inch at its largest.
const ICON_PIXELS: u32 = 480;
/// That of the picture under a maze, which is too pale to show finer detail.
const UNDERLAY_PIXELS: u32 = 1200;

type Icons = Vec<&'static Picture>;

pub struct Pictures {
    /// For a letter at an end of a maze.
    typeface: Typeface,
    /// Whether the output can show a picture under the walls.
    shows_underlays: bool,
    files: HashSet<PathBuf>,
    /// Only one is kept, since a bitmap can take over 200 MiB.
    latest: Option<(PathBuf, Bitmap)>,
    /// By the full path of their file, and by the part of it that they show. An icon shows it all.
    made: HashMap<(PathBuf, Option<Part>), &'static Picture>,
}

impl Pictures {
    pub fn new(typeface: Typeface, shows_underlays: bool) -> Self {
        Self {
            typeface,
            shows_underlays,
            files: HashSet::new(),
            latest: None,
            made: HashMap::new(),
        }
    }

    pub fn has_underlay(&self, section: &Table) -> bool {
        self.shows_underlays && !section.keys.new_mazes.no_picture
    }

    /// The starts of a `section`, and its goals.
    pub fn icons(&mut self, section: &Table) -> Result<[Icons; 2], Failure> {
        let Table { keys, origin, .. } = section;
        let mut icons = |key, values: &[PathBuf]| {
            let icons = values.iter().map(|value| match origin.path(key, value) {
                path if is_file(value, &path) => self.of_file(&path, None),
                _ => sign(key, &value.to_string_lossy(), &self.typeface),
            });
            icons.collect::<Result<_, _>>().map_err(|failure| origin.blame(key, failure))
        };
        Ok([icons("start", &keys.ends.start)?, icons("goal", &keys.ends.goal)?])
    }

    /// The shape in the file at `path`: the part that `section` chose, or else the default one.
    pub fn shape(
        &mut self,
        path: &Path,
        series: &Series,
        section: &Table,
    ) -> Result<Silhouette, Failure> {
        let (origin, chosen) = (&section.origin, section.keys.new_mazes.shape_part);
        let warn = |warning: String| say(&format!("warning: {}", origin.at_key("shape", &warning)));
        let picture = self.bitmap(path)?;
        let part = chosen.or_else(|| Part::default_for(picture)).ok_or_else(|| {
            let cause =
                "most of the figure is light, and so is its background: make the background \
                 clear, or add --shape-part dark for the dark part alone";
            Failure::file(path, cause)
        })?;
        let mut silhouette = part.of(picture).ok_or_else(|| {
            let advice = if part == Part::Opaque { "" } else { ", or needs another --shape-part" };
            Failure::file(
                path,
                format!("the picture has no {} part: it is blank{advice}", name_of(part)),
            )
        })?;
        let falls_apart = |size: &MazeSize| match (series.grid.in_rows(), size) {
            (Some(tiling), MazeSize::Rows(size)) => silhouette.falls_apart(&tiling, *size),
            _ => false,
        };
        let percent_left_out = (100.0 * silhouette.share_left_out).ceil();
        if percent_left_out > 0.0 {
            warn(format!(
                "{path:?} has several pieces, and only the largest is used, so {percent_left_out}% \
                 is left out: join the pieces, or give a word as --text"
            ));
        }
        if let Some(size) = series.different_sizes().into_iter().find(falls_apart) {
            warn(format!(
                "{path:?} falls into pieces at --size {size}, and only the largest is used: \
                 thicken its thin parts, or give a larger size"
            ));
        }
        if self.has_underlay(section) {
            silhouette.picture = Some(self.of_file(path, Some((part, &silhouette)))?);
        }
        Ok(silhouette)
    }

    /// The file at `path` as an icon, or else what lies in its `shape`. Each is made only once.
    fn of_file(
        &mut self,
        path: &Path,
        shape: Option<(Part, &Silhouette)>,
    ) -> Result<&'static Picture, Failure> {
        let key = (full_name(path), shape.map(|(part, _)| part));
        if let Some(&picture) = self.made.get(&key) {
            return Ok(picture);
        }
        let file = self.bitmap(path)?;
        let picture = match shape {
            Some((_, shape)) => cut_out(file, |at| shape.contains(at), UNDERLAY_PIXELS),
            None => cut_out(file, |at| file.get(at).is_some_and(|it| it.shows()), ICON_PIXELS),
        };
        let blank = || Failure::file(path, "nothing of it would show on white paper");
        Ok(self.made.entry(key).or_insert(picture.ok_or_else(blank)?.keep()))
    }

    fn bitmap(&mut self, path: &Path) -> Result<&Bitmap, Failure> {
        let name = full_name(path);
        self.latest.take_if(|(latest, _)| *latest != name);
        let latest = match self.latest.take() {
            Some(latest) => latest,
            None => (name, self.decode(path)?),
        };
        Ok(&self.latest.insert(latest).1)
    }

    fn decode(&mut self, path: &Path) -> Result<Bitmap, Failure> {
        self.files.insert(full_name(path));
        if self.files.len() > MAX_FILES {
            let cause = format!("a book has at most {MAX_FILES} picture files");
            return Err(Failure::file(path, cause));
        }
        let file = inputs::read_whole(path, MAX_FILE_MIB)?;
        decoder::decode(&file).map_err(|cause| Failure::file(path, cause))
    }
}

/// Whether the `value` of a key means the file at `path`. A bare word that names no file is more
/// likely an emoji or a mistake than a missing picture.
pub fn is_file(value: &Path, path: &Path) -> bool {
    value.extension().is_some()
        || value.components().count() > 1
        || (path.exists() && !path.is_dir())
}

/// The one emoji or letter that `text` is.
fn sign(key: &'static str, text: &str, typeface: &Typeface) -> Result<&'static Picture, Failure> {
    if let Some(emoji) = typeface.emoji(text.trim()) {
        return Ok(emoji);
    }
    let line = typeface.set(text.replace(char::is_control, " ").trim());
    let letter = line.picture().filter(|_| line.letters().len() == 1);
    let cause = match (line.missing_characters(), letter) {
        (None, Some(letter)) => return Ok(letter.keep()),
        (None, None) => format!("--{key} needs one emoji or a picture file, not {text:?}"),
        (Some(missing), _) => {
            format!("the font lacks {missing} of the --{key}: give an emoji or a picture file")
        }
    };
    Err(Failure::option(&[key], cause))
}

/// The same for every way to name one file.
fn full_name(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.into())
}
