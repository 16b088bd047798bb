//! The pictures of one run, as icons and as shapes.

use super::description::Table;
use super::failure::{missing_characters, Failure};
use super::origin::Origin;
use super::{decoder, inputs};
use crate::bitmap::{cut_out, Bitmap};
use crate::picture::Picture;
use crate::shape::{Part, Silhouette};
use crate::typeface::Typeface;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

const MAX_FILE_MIB: usize = 32;
const MAX_FILES: usize = 50;

/// The longer side of an icon from a file, which makes 300 pixels an inch at its largest.
const ICON_PIXELS: u32 = 480;
/// That of the picture under a maze, which is too pale to show finer detail.
const UNDERLAY_PIXELS: u32 = 1200;

#[derive(Default)]
pub struct Pictures {
    files: HashSet<PathBuf>,
    /// Only one is kept, since a bitmap can take over 200 MiB.
    latest: Option<(PathBuf, Bitmap)>,
    /// By the full path of their file, and by the part of it that they show. An icon shows it all.
    made: HashMap<(PathBuf, Option<Part>), &'static Picture>,
}

impl Pictures {
    pub fn bitmap(&mut self, path: &Path) -> Result<&Bitmap, Failure> {
        let name = full_name(path);
        self.latest.take_if(|(latest, _)| *latest != name);
        let latest = match self.latest.take() {
            Some(latest) => latest,
            None => (name, self.decode(path)?),
        };
        Ok(&self.latest.insert(latest).1)
    }

    /// The starts of a `section`, and its goals. A letter among them is set in `typeface`.
    pub fn icons(
        &mut self,
        section: &Table,
        typeface: &Typeface,
    ) -> Result<[Vec<&'static Picture>; 2], Failure> {
        let Table { keys, origin, .. } = section;
        let mut icons = |key, values: &[PathBuf]| {
            let icons = values.iter().map(|value| self.icon(key, value, origin, typeface));
            icons.collect::<Result<_, _>>().map_err(|failure| origin.blame(key, failure))
        };
        Ok([icons("start", &keys.ends.start)?, icons("goal", &keys.ends.goal)?])
    }

    /// What lies within `shape`, which is this `part` of the file at `path`.
    pub fn underlay(
        &mut self,
        path: &Path,
        part: Part,
        shape: &Silhouette,
    ) -> Result<&'static Picture, Failure> {
        self.of_file(path, Some(part), |file| {
            cut_out(file, |at| shape.contains(at), UNDERLAY_PIXELS)
        })
    }

    fn icon(
        &mut self,
        key: &'static str,
        value: &Path,
        origin: &Origin,
        typeface: &Typeface,
    ) -> Result<&'static Picture, Failure> {
        let path = origin.path(key, value);
        if !is_file(value, &path) {
            return sign(key, &value.to_string_lossy(), typeface);
        }
        self.of_file(&path, None, |file| {
            cut_out(file, |at| file.get(at).is_some_and(|pixel| pixel.shows()), ICON_PIXELS)
        })
    }

    /// The picture that `make` gives for the file at `path`. It is made only once.
    fn of_file(
        &mut self,
        path: &Path,
        part: Option<Part>,
        make: impl Fn(&Bitmap) -> Option<Picture>,
    ) -> Result<&'static Picture, Failure> {
        let key = (full_name(path), part);
        if let Some(&picture) = self.made.get(&key) {
            return Ok(picture);
        }
        let picture = make(self.bitmap(path)?);
        let picture = picture
            .ok_or_else(|| Failure::file(path, "nothing of it would show on white paper"))?;
        Ok(self.made.entry(key).or_insert(picture.keep()))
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
    value.extension().is_some() || value.components().count() > 1 || path.is_file()
}

/// The one emoji or letter that `text` is.
fn sign(key: &'static str, text: &str, typeface: &Typeface) -> Result<&'static Picture, Failure> {
    if let Some(emoji) = typeface.emoji(text.trim()) {
        return Ok(emoji);
    }
    let line = typeface.set(text.replace(char::is_control, " ").trim());
    let letter = line.picture().filter(|_| line.letters().len() == 1);
    let cause = match (missing_characters(&line), letter) {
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
