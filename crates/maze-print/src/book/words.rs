//! The few words that a book prints, in each language.

use laberinto::Difficulty;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Language {
    #[default]
    En,
    Es,
}

pub struct Words {
    /// The language's code, for the PDF's properties.
    pub code: &'static str,
    pub maze: &'static str,
    pub answer: &'static str,
    pub answers: &'static str,
    /// The names of the difficulties, from the easiest.
    difficulties: [&'static str; 3],
}

impl Language {
    pub fn words(self) -> Words {
        match self {
            Self::En => Words {
                code: "en",
                maze: "Maze",
                answer: "Answer",
                answers: "Answers",
                difficulties: ["Easy", "Medium", "Hard"],
            },
            Self::Es => Words {
                code: "es",
                maze: "Laberinto",
                answer: "Solución",
                answers: "Soluciones",
                difficulties: ["Fácil", "Medio", "Difícil"],
            },
        }
    }
}

impl Words {
    pub fn difficulty(&self, difficulty: Difficulty) -> &'static str {
        self.difficulties[difficulty as usize]
    }
}
