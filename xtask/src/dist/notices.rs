//! The notices that the licences of the font and the emoji inside `maze-print` ask us to hand on.

use crate::workspace;
use anyhow::{Context, Result};
use serde_json::Value;
use std::fs;
use std::path::Path;
use ttf_parser::name_id::{COPYRIGHT_NOTICE, FAMILY, LICENSE};

const FONT: &str = "assets/dejavu-fonts-ttf-2.37/ttf/DejaVuSans.ttf";

const EMOJI: &str = "Twemoji, from https://github.com/jdecked/twemoji

Copyright Twitter, Inc. and other contributors. The drawings are under the licence Creative Commons
Attribution 4.0 International (CC BY 4.0), which gives no warranty:
https://creativecommons.org/licenses/by/4.0/
maze-print may print them in grey or paler, and lays mazes over them.";

/// The font's name, copyright and licence in its makers' own words, and the credit for the emoji.
pub(super) fn of_fonts(packages: &[Value]) -> Result<String> {
    let mut notices = String::from("maze-print contains this font and these emoji.\n");
    let manifest = workspace::package(packages, "dejavu")?["manifest_path"].as_str();
    let bytes =
        fs::read(Path::new(manifest.unwrap_or_default()).with_file_name(FONT)).context(FONT)?;
    let names = ttf_parser::Face::parse(&bytes, 0)?.names();
    for id in [FAMILY, COPYRIGHT_NOTICE, LICENSE] {
        let mut entries = names.into_iter().filter(|name| name.name_id == id);
        let text = entries.find_map(|name| name.to_string());
        notices += &format!("\n{}\n", text.context("the font lacks its notice")?.trim());
    }
    Ok(format!("{notices}\n{EMOJI}\n"))
}
