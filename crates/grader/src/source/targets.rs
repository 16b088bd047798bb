//! The root file of each program, library and test that cargo builds from a package.

use super::manifest::Manifest;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use toml::Value;

/// What a file is compiled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Target {
    /// A library, a binary or a build script.
    Program,
    IntegrationTest,
    /// An example or a benchmark.
    Extra,
}

/// The kinds of target that a package can have many of: the name of their tables, the key that
/// turns off the search for them, and the folder that is searched.
const KINDS: [(Target, &str, &str, &str); 4] = [
    (Target::Program, "bin", "package.autobins", "src/bin"),
    (Target::IntegrationTest, "test", "package.autotests", "tests"),
    (Target::Extra, "example", "package.autoexamples", "examples"),
    (Target::Extra, "bench", "package.autobenches", "benches"),
];

pub fn roots(manifest: &Manifest) -> Vec<(Target, PathBuf)> {
    let text = |key| manifest.get(key).and_then(Value::as_str);
    let is_on = |key| manifest.get(key).and_then(Value::as_bool) != Some(false);
    let if_present = |name| Some(manifest.folder.join(name)).filter(|path| path.is_file());
    let single = |key, usual_name, is_wanted: bool| match text(key) {
        Some(path) => Some(manifest.folder.join(path)),
        None => if_present(usual_name).filter(|_| is_wanted),
    };
    let has_library = is_on("package.autolib") || manifest.get("lib").is_some();
    let library = single("lib.path", "src/lib.rs", has_library);
    let build_script = single("package.build", "build.rs", is_on("package.build"));
    let mut roots: Vec<_> =
        library.into_iter().chain(build_script).map(|path| (Target::Program, path)).collect();

    for (target, table, search_key, folder) in KINDS {
        let mut found = search(&manifest.folder.join(folder));
        if let Some(main) = if_present("src/main.rs").filter(|_| table == "bin") {
            found.insert(text("package.name").unwrap_or_default().into(), main);
        }
        // A target that the manifest declares takes the place of the one found under its name.
        for declared in manifest.list(table) {
            let field = |key| declared.get(key).and_then(Value::as_str);
            let namesake = field("name").and_then(|name| found.remove(name));
            let path = field("path").map(|path| manifest.folder.join(path)).or(namesake);
            roots.extend(path.map(|path| (target, path)));
        }
        if is_on(search_key) {
            roots.extend(found.into_values().map(|path| (target, path)));
        }
    }
    roots
}

/// Each `NAME.rs` and `NAME/main.rs` in `folder`, by its name.
fn search(folder: &Path) -> BTreeMap<String, PathBuf> {
    let target = |file_name: &str| {
        let (name, path) = match file_name.strip_suffix(".rs") {
            Some(name) => (name, folder.join(file_name)),
            None => (file_name, folder.join(file_name).join("main.rs")),
        };
        (!name.starts_with('.') && path.is_file()).then(|| (name.to_owned(), path))
    };
    let entries = folder.read_dir().into_iter().flatten().flatten();
    entries.filter_map(|entry| target(entry.file_name().to_str()?)).collect()
}
