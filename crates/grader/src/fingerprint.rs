//! A short text that changes whenever what it was made from does.

use siphasher::sip128::{Hasher128, SipHasher};
use std::fs::File;
use std::hash::{Hash, Hasher};
use std::io::{self, Write};
use std::path::Path;

#[derive(Clone, Default)]
pub struct Fingerprint(SipHasher);

impl Fingerprint {
    pub fn add(&mut self, value: impl Hash) {
        value.hash(&mut self.0);
    }

    /// Adds the bytes of the file at `path`, or else the fact that it cannot be read.
    pub fn add_contents(&mut self, path: &Path) {
        let length = File::open(path).and_then(|mut file| io::copy(&mut file, self));
        self.add(length.ok());
    }

    pub fn finish(&self) -> String {
        format!("{:032x}", self.0.finish128().as_u128())
    }
}

impl Write for Fingerprint {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The fingerprint of `bytes`. It is the same in every release, so it can be stored.
pub fn of(bytes: &[u8]) -> String {
    let mut fingerprint = Fingerprint::default();
    fingerprint.0.write(bytes);
    fingerprint.finish()
}
