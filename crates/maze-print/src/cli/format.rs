//! What kind of file is asked for. An option that would have no effect on it is a mistake.

use super::failure::{refuse_given, Failure};
use super::inputs;
use super::options::{name_of, Options};
use crate::puzzle::EndsKind;
use crate::tiling::GridKind;
use clap::{ArgMatches, ValueEnum};
use std::path::Path;

/// The name of each is the ending of its files.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Pdf,
    Png,
    Svg,
    Json,
    Mze,
}

/// The options of a cover.
const FOR_COVER: &str = "blurb cover-colour cover-maze";
/// The options that only a PDF has.
const FOR_PDF: &str = "book names answers cover title subtitle name-line per-page font no-answers \
                       lang author copyright blurb cover-colour cover-maze";
/// The options that make new mazes.
const FOR_NEW_MAZES: &str = "grid size count difficulty algorithm ends shape shape-part text \
                             no-picture seed";

impl Format {
    /// The format of `output`, if all the `options` on the `command_line` suit it.
    pub fn of(
        output: &Path,
        options: &Options,
        command_line: &ArgMatches,
    ) -> Result<Self, Failure> {
        let extension = inputs::extension(output);
        let format = Self::from_str(&extension, false).map_err(|_| {
            let cause = format!("-o {output:?} must end in .pdf, .png, .svg, .json or .mze");
            Failure::option(&[], cause)
        })?;
        let refuse = |keys, reason: &str| refuse_given(command_line, keys, reason);
        if format != Self::Svg {
            refuse("room wall", "needs a .svg, which a plotter takes at its exact size")?;
        }
        if matches!(format, Self::Json | Self::Mze) {
            let reason = format!("has no effect on a .{extension} file");
            refuse("paper solution no-arrows start goal colour no-picture", &reason)?;
        }
        if format == Self::Svg {
            refuse("no-picture", "has no effect on a .svg file, which has none under its walls")?;
        }
        if format == Self::Mze {
            check_mze(options, output)?;
        }
        if format == Self::Pdf {
            refuse("solution", "is for a .png or .svg: a PDF has pages of answers")?;
            if options.cover.is_none() {
                refuse(FOR_COVER, "needs a --cover")?;
            }
            for (option, path) in [("--cover", &options.cover), ("--answers", &options.answers)] {
                if let Some(path) = path.as_ref().filter(|path| inputs::extension(path) != "pdf") {
                    return Err(Failure::option(
                        &[],
                        format!("{option} {path:?} must end in .pdf"),
                    ));
                }
            }
        } else {
            let reason = "needs a .pdf: the other formats hold one maze and nothing else";
            if options.files.len() > 1 || options.keys.count() > 1 {
                return Err(Failure::option(&[], format!("more than one maze {reason}")));
            }
            refuse(FOR_PDF, reason)?;
        }
        if let Some(first) = options.files.first() {
            let advice = match (&options.keys.pages.title, options.keys.new_mazes.text.first()) {
                (Some(_), _) => " (a title of several words needs quotes)",
                (_, Some(_)) => " (a text of several words needs quotes)",
                _ => "",
            };
            refuse(
                FOR_NEW_MAZES,
                &format!("is for new mazes, but {first:?} names a maze file{advice}"),
            )?;
        }
        Ok(format)
    }
}

fn check_mze(options: &Options, output: &Path) -> Result<(), Failure> {
    let new_mazes = &options.keys.new_mazes;
    let grid = new_mazes.grid.unwrap_or_default();
    let cause = if let Some(input) = options.files.iter().find(|path| !inputs::is_tiles(path)) {
        // This is what the shell makes of `-o *.mze`.
        format!("-o {output:?} would become a mere copy of {input:?}: to print mazes, name a .pdf after -o")
    } else if grid != GridKind::Square {
        format!(
            "--grid {} does not fit in a .mze file, which holds only square rooms: a .json holds any maze",
            name_of(grid)
        )
    } else if new_mazes.ends == Some(EndsKind::Centre) {
        "--ends centre does not fit in a .mze file, whose ends are two gaps in the border: a .json \
         holds any maze"
            .into()
    } else {
        return Ok(());
    };
    Err(Failure::option(&[], cause))
}
