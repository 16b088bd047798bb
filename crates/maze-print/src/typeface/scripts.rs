//! Cuts text where its script changes. A font applies the rules of one script at a time, so Arabic
//! that is shaped together with Hebrew would not be joined.

use std::ops::{Range, RangeInclusive};
use unicode_script::{Script, UnicodeScript};

pub const PICTOGRAPHS: RangeInclusive<char> = '\u{1f000}'..='\u{1faff}';
/// It asks that the sign before it be shown as an emoji.
const EMOJI_SELECTOR: char = '\u{fe0f}';
/// The selector, the joiner of two emoji, and the cap of a key.
const EMOJI_PARTS: [char; 3] = [EMOJI_SELECTOR, '\u{200d}', '\u{20e3}'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Emoji,
    /// Letters of one script, with the spaces, digits and punctuation among them.
    Letters(Option<Script>),
}

/// The pieces of `part` of `text`, in the order in which they are read.
pub fn split(text: &str, part: Range<usize>) -> Vec<(Range<usize>, Kind)> {
    let own_script = |character: char| {
        Some(character.script()).filter(|script| {
            !matches!(script, Script::Common | Script::Inherited | Script::Unknown)
        })
    };
    let mut script = text[part.clone()].chars().find_map(own_script);
    let mut pieces: Vec<(Range<usize>, Kind)> = Vec::new();
    for (offset, character) in text[part.clone()].char_indices() {
        let (start, end) = (part.start + offset, part.start + offset + character.len_utf8());
        script = own_script(character).or(script);
        let follows_emoji = pieces.last().is_some_and(|(_, kind)| *kind == Kind::Emoji);
        let is_emoji = PICTOGRAPHS.contains(&character)
            || text[end..].starts_with(EMOJI_SELECTOR)
            || (follows_emoji && EMOJI_PARTS.contains(&character));
        let kind = if is_emoji { Kind::Emoji } else { Kind::Letters(script) };
        match pieces.last_mut() {
            Some((piece, last_kind)) if *last_kind == kind => piece.end = end,
            _ => pieces.push((start..end, kind)),
        }
    }
    pieces
}
