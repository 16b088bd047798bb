//! The puzzle's words. A [`Phrase`] is something to say, and each language has one file that says
//! them all.

mod english;
mod lists;
mod phrase;
mod script;
mod spanish;

pub(crate) use lists::{clock, mark};
pub(crate) use phrase::{Course, Label, Phrase, Request, Rule};
pub(crate) use script::Script;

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
        sections(match self {
            Self::English => english::RULES,
            Self::Spanish => spanish::RULES,
        })
    }

    /// The words of the lesson's exercise with that index.
    pub fn script(self, index: usize) -> Script {
        Script::parse(self.lesson()[index])
    }

    /// The page that follows the last exercise.
    pub fn after_the_lesson(self) -> &'static str {
        self.lesson().pop().unwrap_or_default()
    }

    fn lesson(self) -> Vec<&'static str> {
        sections(match self {
            Self::English => english::LESSON,
            Self::Spanish => spanish::LESSON,
        })
    }
}

fn sections(text: &str) -> Vec<&str> {
    text.split("====").map(|section| section.trim_matches(['\r', '\n'])).collect()
}
