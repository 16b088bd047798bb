//! Tells an Alt code from the release of an ordinary key, as the Windows console reports them.
//!
//! A character that is typed as Alt and a number arrives as a release that had no press.

/// The characters whose keys are down.
#[derive(Default)]
pub(super) struct HeldKeys(Vec<char>);

impl HeldKeys {
    pub fn press(&mut self, character: char) {
        if !self.0.contains(&character) {
            self.0.push(character);
        }
    }

    /// Notes a release, and tells whether it is an Alt code.
    pub fn release(&mut self, character: char) -> bool {
        match self.0.iter().position(|&held| held == character) {
            Some(index) => {
                self.0.remove(index);
                false
            }
            // If Shift goes up first, a key is released as another character than it was pressed.
            // And the letter or the digit of a shortcut that brought up this window had no press.
            None => self.0.pop().is_none() && character.is_ascii_punctuation(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::HeldKeys;

    #[test]
    fn only_a_symbol_that_no_key_accounts_for_is_an_alt_code() {
        for (pressed, released, typed) in [
            ("", r"\", r"\"),
            ("/", "/|", "|"),
            ("///", "//", "/"),
            ("?", "/", ""),
            ("/-", "/-", ""),
            ("", "1", ""),
        ] {
            let mut keys = HeldKeys::default();
            pressed.chars().for_each(|key| keys.press(key));
            let codes: String = released.chars().filter(|&key| keys.release(key)).collect();
            assert_eq!(codes, typed, "{pressed:?}, {released:?}");
        }
    }
}
