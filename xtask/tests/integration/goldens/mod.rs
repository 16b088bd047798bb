//! The answers in the golden files, checked by plain code that shares nothing with the tools.

mod bomberman;
mod espejos;
mod laberinto;

use std::fs;
use std::path::PathBuf;

struct Fixture(PathBuf);

impl Fixture {
    /// The fixtures of `tool` that have the file `name`. There must be some.
    fn all_with(tool: &str, name: &str) -> Vec<Self> {
        let folders = xtask::workspace::root().join("fixtures").join(tool).read_dir().unwrap();
        let all: Vec<_> = folders
            .map(|entry| entry.unwrap().path())
            .filter(|path| path.join(name).exists())
            .map(Self)
            .collect();
        assert!(!all.is_empty());
        all
    }

    fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.join(name)).unwrap_or_default()
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    /// The number that follows `option` in the arguments.
    fn argument(&self, option: &str) -> Option<i32> {
        self.text("args").split_whitespace().skip_while(|word| *word != option).nth(1)?.parse().ok()
    }

    fn has_argument(&self, word: &str) -> bool {
        self.text("args").split_whitespace().any(|argument| argument == word)
    }

    fn succeeds(&self) -> bool {
        self.text("expected/status") == "0\n"
    }
}
