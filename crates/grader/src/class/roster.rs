//! Who is in the class: each subfolder and each archive of one folder.

use super::out;
use crate::quote::printable;
use crate::submission::{archive_stem, FINDER_FOLDER};
use anyhow::{ensure, Context, Result};
use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

pub struct Roster {
    /// The students, in the order of their names.
    pub entries: Vec<Entry>,
    /// A line on each thing that was passed over, and on each name that had to keep its ending.
    pub remarks: Vec<String>,
}

pub struct Entry {
    pub name: OsString,
    /// The student's folder or archive.
    pub origin: PathBuf,
}

impl Roster {
    /// Reads `folder`, for a grading whose results go to `out`.
    pub fn read(folder: &Path, out: &Path) -> Result<Self> {
        let context = || format!("cannot read the folder {}", folder.display());
        let paths = folder.read_dir().with_context(context)?.map(|entry| Ok(entry?.path()));
        let mut paths = paths.collect::<Result<Vec<PathBuf>>>().with_context(context)?;
        paths.sort();
        paths.retain(|path| !path.ends_with(FINDER_FOLDER));
        let mut remarks = Vec::new();
        paths.retain(|path| {
            let Some(reason) = reason_to_pass_over(path, out) else { return true };
            remarks.push(format!("passed over {}: {reason}", label(file_name(path))));
            false
        });
        ensure!(
            !paths.is_empty(),
            "{} has no subfolder or .zip: each student needs one",
            folder.display()
        );

        // Some disks do not tell the cases apart, so there `Ana.txt` would replace `ana.txt`.
        let folded = |name: &OsStr| name.to_string_lossy().to_lowercase();
        let mut uses: HashMap<String, usize> = HashMap::new();
        for path in &paths {
            for name in [file_name(path)].into_iter().chain(archive_stem(path)) {
                *uses.entry(folded(name)).or_default() += 1;
            }
        }
        let mut entries = Vec::new();
        for origin in paths {
            let whole = file_name(&origin);
            let name = match archive_stem(&origin) {
                Some(short) if uses[&folded(short)] > 1 => {
                    let (whole, short) = (label(whole), label(short));
                    remarks
                        .push(format!("{whole} keeps its ending, since there is another {short}"));
                    file_name(&origin)
                }
                short => short.unwrap_or(whole),
            };
            entries.push(Entry { name: name.into(), origin });
        }
        entries.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(Self { entries, remarks })
    }
}

fn reason_to_pass_over(path: &Path, out: &Path) -> Option<&'static str> {
    let is = |other: &Path| {
        other.canonicalize().is_ok_and(|other| path.canonicalize().is_ok_and(|it| it == other))
    };
    if file_name(path).as_encoded_bytes().starts_with(b".") {
        Some("it is hidden")
    } else if is(out) || is(&out.join(out::EARLIER)) || path.join(out::RECORD).exists() {
        Some("it holds results")
    } else if path.is_dir() || archive_stem(path).is_some() {
        None
    } else {
        Some("it is neither a folder nor an archive")
    }
}

fn file_name(path: &Path) -> &OsStr {
    path.file_name().unwrap_or_default()
}

/// `name` as text. Bytes that are not UTF-8 are spelled out, so that two such names stay two.
pub fn label(name: &OsStr) -> String {
    let chunks = name.as_encoded_bytes().utf8_chunks();
    chunks.map(|it| printable(it.valid()) + &it.invalid().escape_ascii().to_string()).collect()
}
