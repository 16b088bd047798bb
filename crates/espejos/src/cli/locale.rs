//! What the user's locale says about the language and the terminal's characters.

use espejos_core::Language;

/// The locale for `category`. The first of these variables that is set decides, as POSIX has it.
fn locale(category: &str) -> Option<String> {
    let variables = ["LC_ALL", category, "LANG"].map(std::env::var);
    variables.into_iter().flatten().find(|locale| !locale.is_empty())
}

pub(super) fn language() -> Language {
    let locale = locale("LC_MESSAGES");
    let code = locale.as_deref().and_then(|locale| locale.split(['_', '-', '.', '@']).next());
    code.and_then(Language::from_code).unwrap_or(Language::English)
}

/// Whether a terminal would garble UTF-8. The Windows console shows it whatever the locale is.
pub(super) fn lacks_utf8() -> bool {
    let is_utf8 = |locale: String| locale.to_ascii_lowercase().replace('-', "").contains("utf8");
    cfg!(unix) && !locale("LC_CTYPE").is_none_or(is_utf8)
}
