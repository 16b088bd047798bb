//! What a `Cargo.toml` says: the members of its workspace, and its dependencies.

use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};
use toml::{Table, Value};

pub const NAME: &str = "Cargo.toml";

pub struct Manifest {
    /// The absolute path of its folder.
    pub folder: PathBuf,
    text: String,
    table: Table,
}

pub struct Dependency {
    pub name: String,
    /// Where it is, if it is given by a path and so is the author's own.
    pub folder: Option<PathBuf>,
    pub is_for_tests: bool,
}

impl Manifest {
    pub fn read(folder: &Path) -> Result<Self> {
        let path = folder.join(NAME);
        let context = || format!("cannot read {}", path.display());
        let text = fs::read_to_string(&path).with_context(context)?;
        let table = text.parse().with_context(context)?;
        Ok(Self { folder: folder.canonicalize().with_context(context)?, text, table })
    }

    pub fn path(&self) -> PathBuf {
        self.folder.join(NAME)
    }

    /// The value under a key such as `package.name`.
    pub fn get(&self, dotted_key: &str) -> Option<&Value> {
        let mut keys = dotted_key.split('.');
        let first = self.table.get(keys.next()?)?;
        keys.try_fold(first, |value, key| value.get(key))
    }

    /// The items of a list, which may be absent.
    pub fn list(&self, dotted_key: &str) -> impl Iterator<Item = &Value> {
        self.get(dotted_key).and_then(Value::as_array).into_iter().flatten()
    }

    /// Whether it only lists the members of a workspace, and has no code of its own.
    pub fn is_virtual(&self) -> bool {
        self.get("workspace").is_some() && self.get("package").is_none()
    }

    /// The manifest that `workspace = true` takes a value from.
    fn workspace(&self) -> Option<Self> {
        if let Some(path) = self.get("package.workspace").and_then(Value::as_str) {
            return Self::read(&self.folder.join(path)).ok();
        }
        let mut above = self.folder.ancestors().filter_map(|folder| Self::read(folder).ok());
        above.find(|manifest| manifest.get("workspace").is_some())
    }

    pub fn rust_version(&self) -> Option<String> {
        let version = match self.get("package.rust-version")? {
            Value::Table(_) => self.workspace()?.get("workspace.package.rust-version")?.clone(),
            own => own.clone(),
        };
        version.as_str().map(String::from)
    }

    /// The folders that it lists as members. As in cargo, an exclusion trims only a pattern.
    pub fn members(&self) -> Result<Vec<PathBuf>> {
        let paths = |key| self.list(key).filter_map(Value::as_str);
        let is_excluded = |folder: &Path| {
            paths("workspace.exclude").any(|path| folder.starts_with(self.folder.join(path)))
        };
        let base = PathBuf::from(glob::Pattern::escape(&self.folder.to_string_lossy()));
        let mut members = Vec::new();
        for member in paths("workspace.members") {
            if member.contains(['*', '?', '[']) {
                let found = glob::glob(&base.join(member).to_string_lossy())
                    .with_context(|| format!("{}: bad member {member:?}", self.path().display()))?;
                members.extend(
                    found.flatten().filter(|it| it.join(NAME).exists() && !is_excluded(it)),
                );
            } else {
                members.push(self.folder.join(member));
            }
        }
        Ok(members)
    }

    /// Its dependencies of every kind, for every platform.
    pub fn dependencies(&self) -> Vec<Dependency> {
        let workspace = self.workspace();
        let folder_of = |name: &str, source: &Value| {
            let (base, source) = match (source.get("workspace"), &workspace) {
                (Some(_), Some(root)) => (root, root.get("workspace.dependencies")?.get(name)?),
                _ => (self, source),
            };
            Some(base.folder.join(source.get("path")?.as_str()?))
        };
        let platforms = self.get("target").and_then(Value::as_table).into_iter().flatten();
        let sections = platforms.filter_map(|(_, it)| it.as_table()).chain([&self.table]).flatten();
        let mut dependencies = Vec::new();
        for (heading, list) in sections.filter(|(heading, _)| heading.ends_with("dependencies")) {
            for (name, source) in list.as_table().into_iter().flatten() {
                let (folder, is_for_tests) = (folder_of(name, source), heading.starts_with("dev"));
                dependencies.push(Dependency { name: name.clone(), folder, is_for_tests });
            }
        }
        dependencies
    }

    /// The line that sets `key` or opens its table, or else the first.
    pub fn line_of(&self, key: &str) -> usize {
        let sets_key = |line: &str| {
            let left_side = line.split(['=', '#']).next().unwrap_or_default();
            left_side.split(['.', '[', ']', '"', ' ', '\t']).any(|part| part == key)
        };
        self.text.lines().position(sets_key).map_or(1, |index| index + 1)
    }
}
