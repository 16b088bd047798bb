//! The pictures of one run.

use super::decoder;
use super::description::Table;
use super::failure::{missing_characters, Failure};
use super::inputs;
use super::options::is_skin_tone;
use super::origin::Origin;
use crate::bitmap::Bitmap;
use crate::drawing::{Icon, Style};
use crate::typeface::Typeface;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

const MAX_FILE_MIB: usize = 32;
const MAX_FILES: usize = 50;

#[derive(Default)]
pub struct Pictures {
    files: HashSet<PathBuf>,
    /// Only one is kept, since a bitmap can take over 100 MiB.
    latest: Option<(PathBuf, Bitmap)>,
    /// By emoji, or by the full path of their file. They are needed until the program ends.
    icons: HashMap<PathBuf, &'static Icon>,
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

    /// How `section` wants its puzzles drawn. Its emoji are set in `typeface`.
    pub fn style(&mut self, section: &Table, typeface: &Typeface) -> Result<Style, Failure> {
        let Table { keys, origin, .. } = section;
        let mut icon = |key, value: &Option<PathBuf>| {
            let icon = value.as_ref().map(|value| self.icon(key, value, origin, typeface));
            icon.transpose().map_err(|failure| origin.blame(key, failure))
        };
        let icons = [icon("start", &keys.ends.start)?, icon("goal", &keys.ends.goal)?];
        Ok(Style { icons, with_marks: !keys.ends.no_arrows, ..Style::PUZZLE })
    }

    fn decode(&mut self, path: &Path) -> Result<Bitmap, Failure> {
        self.files.insert(full_name(path));
        if self.files.len() > MAX_FILES {
            return Err(Failure::file(
                path,
                format!("a book has at most {MAX_FILES} picture files"),
            ));
        }
        let file = inputs::read_whole(path, MAX_FILE_MIB)?;
        decoder::decode(&file).map_err(|cause| Failure::file(path, cause))
    }

    fn icon(
        &mut self,
        key: &'static str,
        value: &Path,
        origin: &Origin,
        typeface: &Typeface,
    ) -> Result<&'static Icon, Failure> {
        let path = origin.path(key, value);
        let is_file =
            value.extension().is_some() || value.components().count() > 1 || path.is_file();
        let name = if is_file { full_name(&path) } else { value.into() };
        if let Some(&icon) = self.icons.get(&name) {
            return Ok(icon);
        }
        let icon = if is_file {
            let icon = Icon::of_picture(self.bitmap(&path)?);
            icon.ok_or_else(|| Failure::file(&path, "nothing of it would show on white paper"))?
        } else {
            emoji(key, &value.to_string_lossy(), typeface)?
        };
        Ok(self.icons.entry(name).or_insert(Box::leak(icon.into())))
    }
}

fn emoji(key: &'static str, text: &str, typeface: &Typeface) -> Result<Icon, Failure> {
    let line = typeface.set(text.replace(is_skin_tone, "").replace(char::is_control, " ").trim());
    if let Some(missing) = missing_characters(&line) {
        return Err(Failure::option(
            &[key],
            format!(
            "the font lacks {missing} of the --{key}: choose an older emoji, or give a picture file"
        ),
        ));
    }
    Icon::of_sign(&line).ok_or_else(|| {
        Failure::option(&[key], format!("--{key} needs one emoji or a picture file, not {text:?}"))
    })
}

/// The same for every way to name one file.
fn full_name(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.into())
}
