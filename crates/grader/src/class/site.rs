//! The names that course sites give to the files and folders of a download.
//!
//! | site | name |
//! |---|---|
//! | Moodle | `Full Name_ID_assignsubmission_KIND`, and for a file `_` and its own name |
//! | Canvas | `surnamename_ID_FILEID_` and the file's own name, with `LATE_` before a late `ID` |

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Site {
    Moodle,
    Canvas,
}

pub struct SiteName {
    pub site: Site,
    pub student: String,
    /// The site's number for the student, or for the group that handed the work in.
    pub id: u64,
    /// The name that the student gave to the file. It is empty for a folder that Moodle made.
    pub file: String,
    /// Whether this is text that the student typed into the site, and no upload.
    pub is_text: bool,
    pub is_late: bool,
}

impl SiteName {
    pub fn parse(name: &str) -> Option<Self> {
        Self::moodle(name).or_else(|| Self::canvas(name))
    }

    fn moodle(name: &str) -> Option<Self> {
        let (start, rest) = name.split_once("_assignsubmission_")?;
        let (student, id) = start.rsplit_once('_')?;
        let (kind, file) = rest.split_once('_').unwrap_or((rest, ""));
        let (student, id, file) = (student.trim().into(), id.parse().ok()?, file.into());
        let is_text = kind == "onlinetext";
        Some(Self { site: Site::Moodle, student, id, file, is_text, is_late: false })
    }

    fn canvas(name: &str) -> Option<Self> {
        let parts: Vec<&str> = name.split('_').collect();
        let is_number = |part: &str| part.parse::<u64>().is_ok();
        let (start, rest) = parts.split_at(parts.iter().skip(1).position(|it| is_number(it))? + 1);
        let (id, file, is_text) = match rest {
            [id, file @ ("text.html" | "link.html")] => (id, file.to_string(), true),
            [id, file_id, file @ ..] if is_number(file_id) && !file.is_empty() => {
                (id, file.join("_"), false)
            }
            _ => return None,
        };
        let student = start.strip_suffix(&["LATE"]).unwrap_or(start).join("_");
        let (id, is_late) = (id.parse().ok()?, start.ends_with(&["LATE"]));
        let is_canvas =
            !student.is_empty() && !student.contains(|c: char| c == ' ' || c.is_uppercase());
        is_canvas.then_some(Self { site: Site::Canvas, student, id, file, is_text, is_late })
    }
}
