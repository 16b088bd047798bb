//! The declarations in plain CSS, provided that usvg sees every one of them.
//!
//! usvg's parser, simplecss, skips what it cannot read and reports nothing. So the text is also split
//! at its punctuation, and the two readings must agree.

use simplecss::{DeclarationTokenizer, StyleSheet};

/// A property and its value.
pub type Declaration<'a> = (&'a str, &'a str);

/// The declarations of a `style` attribute.
pub fn declarations(text: &str) -> Option<Vec<Declaration<'_>>> {
    let read: Vec<_> = DeclarationTokenizer::from(text).map(|it| (it.name, it.value)).collect();
    (read == split_declarations(&without_comments(text))?).then_some(read)
}

/// The declarations of a style sheet that selects only by element, class, id and ancestor.
pub fn sheet(text: &str) -> Option<Vec<Declaration<'_>>> {
    let bare = without_comments(text);
    let mut written = Vec::new();
    for rule in bare.trim().split_terminator('}') {
        let (selectors, block) = rule.split_once('{')?;
        let is_plain = |c: char| c.is_alphanumeric() || c.is_whitespace() || "-_.#*>,".contains(c);
        if !selectors.chars().all(is_plain) {
            return None;
        }
        // simplecss makes a rule of each selector.
        written.extend(split_declarations(block)?.repeat(selectors.split(',').count()));
    }
    let rules = StyleSheet::parse(text).rules.into_iter();
    let mut read: Vec<_> =
        rules.flat_map(|rule| rule.declarations).map(|it| (it.name, it.value)).collect();
    read.sort_unstable();
    written.sort_unstable();
    (read == written).then_some(read)
}

fn split_declarations(block: &str) -> Option<Vec<Declaration<'_>>> {
    let parts = block.split(';').filter(|part| !part.trim().is_empty());
    parts
        .map(|part| part.split_once(':').map(|(name, value)| (name.trim(), value.trim())))
        .collect()
}

fn without_comments(mut text: &str) -> String {
    let mut bare = String::new();
    while let Some((before, comment)) = text.split_once("/*") {
        bare += before;
        text = comment.split_once("*/").map_or("", |(_, after)| after);
    }
    bare + text
}
