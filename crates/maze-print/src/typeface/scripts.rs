//! Cuts text where its script changes. A font applies the rules of one script at a time, so Arabic
//! that is shaped together with Hebrew would not be joined.

use crate::picture::Picture;
use std::ops::Range;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

pub enum Kind {
    Emoji(&'static Picture),
    /// Letters of one script, with the spaces, digits and punctuation among them.
    Letters(Option<Script>),
}

/// The pieces of `part` of `text`, in the order in which they are read. Each `emoji` is a piece.
pub fn split(
    text: &str,
    part: Range<usize>,
    emoji: impl Fn(&str) -> Option<&'static Picture>,
) -> Vec<(Range<usize>, Kind)> {
    let own_script = |character: char| {
        Some(character.script()).filter(|script| {
            !matches!(script, Script::Common | Script::Inherited | Script::Unknown)
        })
    };
    let mut script = text[part.clone()].chars().find_map(own_script);
    let mut pieces: Vec<(Range<usize>, Kind)> = Vec::new();
    for (offset, sign) in text[part.clone()].grapheme_indices(true) {
        let (start, end) = (part.start + offset, part.start + offset + sign.len());
        script = sign.chars().find_map(own_script).or(script);
        match (emoji(sign), pieces.last_mut()) {
            (Some(picture), _) => pieces.push((start..end, Kind::Emoji(picture))),
            (None, Some((piece, Kind::Letters(last)))) if *last == script => piece.end = end,
            (None, _) => pieces.push((start..end, Kind::Letters(script))),
        }
    }
    pieces
}
