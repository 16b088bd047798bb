//! The notices that the licences of the fonts inside `maze-print` ask us to hand on.

use crate::workspace;
use anyhow::{Context, Result};
use serde_json::Value;
use std::fs;
use std::path::Path;
use ttf_parser::name_id::{COPYRIGHT_NOTICE, FAMILY, LICENSE};

/// A font, as a file of the package that brings it.
struct Font {
    package: &'static str,
    file: &'static str,
    /// The licence's text, where the font itself only names it.
    licence_file: Option<&'static str>,
}

const FONTS: [Font; 2] = [
    Font {
        package: "dejavu",
        file: "assets/dejavu-fonts-ttf-2.37/ttf/DejaVuSans.ttf",
        licence_file: None,
    },
    Font {
        package: "epaint_default_fonts",
        file: "fonts/NotoEmoji-Regular.ttf",
        licence_file: Some("fonts/OFL.txt"),
    },
];

/// Each font's name, copyright and licence, in its makers' own words.
pub(super) fn of_fonts(packages: &[Value]) -> Result<String> {
    let mut notices = String::from("maze-print contains these fonts.\n");
    for font in FONTS {
        let manifest = workspace::package(packages, font.package)?["manifest_path"].as_str();
        let in_package = |file| Path::new(manifest.unwrap_or_default()).with_file_name(file);
        let bytes = fs::read(in_package(font.file)).context(font.file)?;
        let names = ttf_parser::Face::parse(&bytes, 0)?.names();
        for id in [FAMILY, COPYRIGHT_NOTICE, LICENSE] {
            let mut entries = names.into_iter().filter(|name| name.name_id == id);
            let text = entries.find_map(|name| name.to_string());
            notices += &format!("\n{}\n", text.context("a font lacks its notice")?.trim());
        }
        if let Some(file) = font.licence_file {
            notices += &format!("\n{}", fs::read_to_string(in_package(file)).context(file)?);
        }
    }
    Ok(notices)
}
