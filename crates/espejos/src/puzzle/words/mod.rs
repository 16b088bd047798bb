//! The puzzle's words. A [`Phrase`] is something to say, and each language has one file that says
//! them all.

mod english;
mod lists;
mod phrase;
mod spanish;

pub(crate) use lists::mark;
pub(crate) use phrase::{Phrase, Request, Route, Rule};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    English,
    Spanish,
}

impl Language {
    pub fn from_code(code: &str) -> Option<Self> {
        match code {
            "en" => Some(Self::English),
            "es" => Some(Self::Spanish),
            _ => None,
        }
    }

    pub fn say(self, phrase: Phrase) -> String {
        match self {
            Self::English => english::say(phrase),
            Self::Spanish => spanish::say(phrase),
        }
    }

    /// The key that answers a question with yes.
    pub const fn yes(self) -> u8 {
        match self {
            Self::English => english::YES,
            Self::Spanish => spanish::YES,
        }
    }

    /// The pages of the rules, each of at most 23 lines of 80 columns.
    pub fn rules(self) -> Vec<&'static str> {
        let text = match self {
            Self::English => english::RULES,
            Self::Spanish => spanish::RULES,
        };
        text.split("====").map(|page| page.trim_matches(['\r', '\n'])).collect()
    }
}
