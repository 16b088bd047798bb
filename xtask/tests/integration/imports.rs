//! No two source files import each other in a circle.
//!
//! A file imports another if it names a path that leads there, through any `pub use` on the way. A
//! file and its own ancestors are one module, so paths between them do not count.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use syn::visit::Visit;
use walkdir::WalkDir;

/// A path from the root of a crate.
type Module = Vec<String>;

/// The paths that one file names, and the names that its `use` lines give them.
#[derive(Default)]
struct Paths {
    named: Vec<Module>,
    used: BTreeMap<String, Module>,
}

impl Paths {
    fn add_use(&mut self, start: &[String], tree: &syn::UseTree) {
        let longer = |name: &syn::Ident| [start, &[name.to_string()]].concat();
        match tree {
            syn::UseTree::Path(path) => self.add_use(&longer(&path.ident), &path.tree),
            syn::UseTree::Group(group) => {
                group.items.iter().for_each(|one| self.add_use(start, one))
            }
            syn::UseTree::Glob(_) => self.named.push(start.into()),
            syn::UseTree::Name(syn::UseName { ident })
            | syn::UseTree::Rename(syn::UseRename { ident, .. }) => {
                self.named.push(longer(ident));
                self.used.insert(ident.to_string(), longer(ident));
            }
        }
    }
}

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.named.push(path.segments.iter().map(|part| part.ident.to_string()).collect());
        }
        syn::visit::visit_path(self, path);
    }

    /// The modules inside a file are its tests.
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}
}

/// The file that `path` leads to from the file `from`, unless it leaves the crate.
fn resolve(files: &BTreeMap<Module, Paths>, from: &Module, path: &[String]) -> Option<Module> {
    let mut at = from.clone();
    for (index, name) in path.iter().enumerate() {
        let child = [&at[..], std::slice::from_ref(name)].concat();
        match name.as_str() {
            "crate" => at.clear(),
            "super" => drop(at.pop()),
            "self" => {}
            _ if files.contains_key(&child) => at = child,
            _ if index == 0 => return None,
            _ => {
                let passed_on = files.get(&at)?.used.get(name);
                return passed_on.map_or(Some(at.clone()), |path| resolve(files, &at, path));
            }
        }
    }
    Some(at)
}

/// The files under `source` that are on a circle.
fn files_on_circles(source: &Path) -> Vec<String> {
    let mut files = BTreeMap::new();
    for entry in WalkDir::new(source).into_iter().map(Result::unwrap) {
        let path = entry.path().strip_prefix(source).unwrap().to_str().unwrap();
        let Some(path) = path.strip_suffix(".rs").filter(|path| !path.ends_with("tests")) else {
            continue;
        };
        let mut paths = Paths::default();
        paths
            .visit_file(&syn::parse_file(&std::fs::read_to_string(entry.path()).unwrap()).unwrap());
        let is_root = path == "lib" || (path == "main" && !source.join("lib.rs").exists());
        let names = path.split('/').filter(|name| *name != "mod" && !is_root);
        files.insert(names.map(String::from).collect::<Module>(), paths);
    }
    let imports = |from: &Module| {
        let targets = files[from].named.iter().filter_map(|path| resolve(&files, from, path));
        Vec::from_iter(targets.filter(|target| !from.starts_with(target)))
    };
    let is_on_circle = |start: &&Module| {
        let (mut seen, mut waiting) = (BTreeSet::new(), imports(start));
        while let Some(next) = waiting.pop() {
            if seen.insert(next.clone()) {
                waiting.extend(imports(&next));
            }
        }
        seen.contains(*start)
    };
    files.keys().filter(is_on_circle).map(|module| module.join("::")).collect()
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let root = xtask::workspace::root();
    let crates = root.join("crates").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let sources = crates.chain([root.join("xtask")]).map(|folder| folder.join("src"));
    let found = sources.map(|source| (files_on_circles(&source), source));
    assert_eq!(Vec::from_iter(found.filter(|(files, _)| !files.is_empty())), []);
}

#[test]
fn a_circle_is_found_through_a_name_that_is_passed_on() {
    let folder = crate::folder_with(&[
        ("lib.rs", "mod a; mod b; mod c; pub use a::A;"),
        ("a.rs", "use crate::b::{self, B};"),
        ("b.rs", "fn f(_: Option<super::A>) {}"),
        ("c.rs", "use crate::A;"),
    ]);
    assert_eq!(files_on_circles(folder.path()), ["a", "b"]);
}
