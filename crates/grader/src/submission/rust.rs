//! Builds a Rust project as the assignment's `cargo run` does: in the debug profile, where an
//! arithmetic overflow is a panic.

use super::project::CARGO_MANIFEST;
use super::{build, Program, Submission};
use anyhow::{bail, Result};
use serde_json::Value;
use std::fs;
use std::path::Path;

/// A program that cargo built.
struct Binary<'a> {
    name: &'a str,
    source: &'a str,
    /// It starts at the project's folder, so it holds in the student's own too.
    path: &'a str,
}

pub(super) fn build(submission: &Submission, tool: &str) -> Result<Program> {
    let command = ["cargo", "build", "--message-format=json-render-diagnostics", "--color=never"];
    let stdout = build::run(submission, &command.map(Into::into))?;
    let messages: Vec<Value> = stdout.lines().flat_map(serde_json::from_str).collect();
    let mut binaries: Vec<Binary> = messages.iter().filter_map(binary).collect();
    binaries.sort_by_key(|binary| binary.name);

    let default = default_run(submission.folder());
    let only = |test: &dyn Fn(&Binary) -> bool| {
        let mut passing = binaries.iter().filter(|binary| test(binary));
        passing.next().filter(|_| passing.next().is_none())
    };
    let chosen = only(&|_| true)
        .or_else(|| only(&|binary| Some(binary.name) == default.as_deref()))
        .or_else(|| only(&|binary| binary.name.eq_ignore_ascii_case(tool)))
        .or_else(|| only(&|binary| binary.source.ends_with("src/main.rs")));
    match chosen {
        Some(binary) => {
            let roots = messages.iter().filter_map(|it| it["target"]["src_path"].as_str());
            let sources = roots.map(Into::into).collect();
            Ok(Program {
                command: vec![binary.path.into()],
                build_command: "cargo build".into(),
                sources,
            })
        }
        None if binaries.is_empty() => bail!("cargo built no program: there is no src/main.rs"),
        None => {
            let names: Vec<&str> = binaries.iter().map(|binary| binary.name).collect();
            bail!(
                "cargo built several programs, so name one as default-run in Cargo.toml: {names:?}"
            )
        }
    }
}

fn binary(message: &Value) -> Option<Binary<'_>> {
    Some(Binary {
        name: message["target"]["name"].as_str()?,
        source: message["target"]["src_path"].as_str()?,
        path: message["executable"].as_str()?,
    })
}

fn default_run(folder: &Path) -> Option<String> {
    let manifest: toml::Table =
        fs::read_to_string(folder.join(CARGO_MANIFEST)).ok()?.parse().ok()?;
    Some(manifest.get("package")?.get("default-run")?.as_str()?.into())
}
