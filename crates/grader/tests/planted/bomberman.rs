//! A `bomberman` as far as its arguments and its files go.

use crate::board::{solve, Stop};
use crate::Faults;
use std::fs;
use std::path::{Path, PathBuf};

pub fn run(faults: &Faults, arguments: &[String]) -> u8 {
    let [input, folder, x, y] = arguments else {
        assert!(!faults.has("panics-without-arguments"));
        eprintln!("usage: bomberman INPUT OUTPUT_DIR X Y");
        return 2;
    };
    let text = fs::read_to_string(input).map_err(|_| Stop::Error("cannot read the board"));
    let result = text.and_then(|text| solve(faults, &text, x, y)).map_err(|stop| match stop {
        Stop::Error(message) => message,
        Stop::Panic(place) => panic!("{place}"),
        Stop::Hang => loop {
            std::thread::park();
        },
    });
    let prefix = if faults.has("lower-case-error") { "Error:" } else { "ERROR:" };
    let prefix = if faults.has("quotes-board") { "bad: _ _ _" } else { prefix };
    let text = result.clone().unwrap_or_else(|error| format!("{prefix} {error}\n"));
    let is_printed = faults.has_if("prints-errors", |word| text.contains(word));
    if faults.has("prints-result") || (result.is_err() && is_printed) {
        print!("{text}");
    } else {
        let path = output_path(faults, input, folder);
        if !["takes-folder-for-file", "needs-folder", "prefixes-folder", "panics-without-folder"]
            .iter()
            .any(|fault| faults.has(fault))
        {
            fs::create_dir_all(folder).unwrap();
        }
        let old = fs::read_to_string(&path).ok().filter(|_| faults.has("appends"));
        assert!(Path::new(folder).exists() || !faults.has("panics-without-folder"));
        if faults.has("never-creates") && !path.exists() {
            eprintln!("cannot open the output file");
        } else if let Err(error) = fs::write(path, old.unwrap_or_default() + &text) {
            eprintln!("cannot write: {error}");
        }
    }
    u8::from(result.is_err())
}

fn output_path(faults: &Faults, input: &str, folder: &str) -> PathBuf {
    let name = Path::new(input).file_name().unwrap();
    if faults.has("writes-output-txt") {
        Path::new(folder).join("output.txt")
    } else if faults.has("takes-folder-for-file") {
        folder.into()
    } else if faults.has("writes-beside-itself") {
        "output.txt".into()
    } else if faults.has("prefixes-folder") {
        Path::new(&format!("./{folder}")).join(name)
    } else if faults.has("joins-whole-input") {
        format!("{folder}/{input}").into()
    } else {
        Path::new(folder).join(name)
    }
}
