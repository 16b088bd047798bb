//! The few words that a book prints, in each language.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Language {
    #[default]
    En,
    Es,
}

pub struct Words {
    pub maze: &'static str,
    pub mazes: &'static str,
    pub answer: &'static str,
    pub answers: &'static str,
    pub answer_on_page: &'static str,
    pub contents: &'static str,
    pub name: &'static str,
    pub date: &'static str,
}

impl Language {
    pub fn words(self) -> &'static Words {
        match self {
            Self::En => &Words {
                maze: "Maze",
                mazes: "Mazes",
                answer: "Answer",
                answers: "Answers",
                answer_on_page: "Answer on page",
                contents: "Contents",
                name: "Name",
                date: "Date",
            },
            Self::Es => &Words {
                maze: "Laberinto",
                mazes: "Laberintos",
                answer: "Solución",
                answers: "Soluciones",
                answer_on_page: "Solución en la página",
                contents: "Índice",
                name: "Nombre",
                date: "Fecha",
            },
        }
    }
}
