//! A PDF as Poppler's programs see it.

use crate::pixels::Pixels;
use crate::Folder;
use std::process::Command;

/// The resolution that pages are read at.
pub const PIXELS_PER_MM: f64 = 150.0 / 25.4;

impl Folder {
    /// What one of Poppler's programs prints. It must have nothing to complain of.
    pub fn poppler(&self, command: &str) -> Vec<u8> {
        let words: Vec<&str> = command.split(' ').collect();
        let output = Command::new(words[0]).args(&words[1..]).current_dir(&self.0).output();
        let output = output.expect("these tests need Poppler: install the package poppler-utils");
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
        output.stdout
    }

    pub fn poppler_text(&self, command: &str) -> String {
        String::from_utf8(self.poppler(command)).unwrap()
    }

    /// The words on each page of the PDF `name`, without the stars of its puzzles.
    pub fn page_texts(&self, name: &str) -> Vec<String> {
        let without_stars = |page: String| {
            let words = page.split(' ').filter(|word| !word.starts_with('★'));
            words.collect::<Vec<_>>().join(" ")
        };
        self.starred_texts(name).into_iter().map(without_stars).collect()
    }

    /// The words on each page of the PDF `name`, in the order in which they were drawn.
    pub fn starred_texts(&self, name: &str) -> Vec<String> {
        let text = self.poppler_text(&format!("pdftotext -raw {name} -"));
        let words = |page: &str| page.split_whitespace().collect::<Vec<_>>().join(" ");
        text.split_terminator('\x0c').map(words).collect()
    }

    /// Page number `page` of the PDF `name`, from 1.
    pub fn page(&self, name: &str, page: usize) -> Pixels {
        Pixels::from_png(&self.poppler(&format!("pdftoppm -r 150 -png -f {page} -l {page} {name}")))
    }
}
