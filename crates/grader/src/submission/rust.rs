//! Builds a Rust project as the assignment's `cargo run` does: in the debug profile, where an
//! arithmetic overflow is a panic.

use super::project::has_workspace_above;
use super::{build, Program, Submission};
use crate::manifest::{Workspace, CARGO_MANIFEST};
use anyhow::{bail, Result};
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};

/// The copy is built once and never debugged, so it needs no cache and no debug information.
const BUILD: &str = "cargo build --message-format=json-render-diagnostics --color=never \
                     --config=profile.dev.debug=false --config=profile.dev.incremental=false";

/// A program that cargo built.
struct Binary<'a> {
    name: &'a str,
    source: &'a str,
    /// It is relative to the project, so it is also right in the student's own folder.
    path: &'a str,
}

pub(super) fn build(submission: &Submission, tool: &str) -> Result<Program> {
    let stdout = build::run(submission, &Vec::from_iter(BUILD.split(' ').map(Into::into)))?;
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
            // By itself, cargo would leave a member's program in the `target` of the workspace.
            let is_member = has_workspace_above(submission.folder());
            let option = if is_member { " --target-dir target" } else { "" };
            let build_command = format!("cargo build{option}");
            Ok(Program { command: vec![binary.path.into()], build_command, sources })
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

/// The root of the workspace that has the crate in `folder` as a member, if it is above `folder`.
pub(super) fn workspace_root(folder: &Path) -> Option<PathBuf> {
    let workspace = has_workspace_above(folder).then(|| Workspace::read(folder).ok())??;
    Some(workspace.workspace_root).filter(|root| folder.starts_with(root))
}

/// Cargo refuses a crate below a workspace that does not list it, or that lists a folder which was
/// not handed in. This makes such a crate a workspace of its own, as cargo itself advises.
pub(super) fn leave_broken_workspace(folder: &Path) -> Result<()> {
    if has_workspace_above(folder) && Workspace::read(folder).is_err() {
        let path = folder.join(CARGO_MANIFEST);
        let manifest = fs::read(&path)?;
        // The file may be a link to the student's own, which must not change.
        fs::remove_file(&path)?;
        fs::write(&path, [&manifest[..], b"\n[workspace]\n"].concat())?;
        if Workspace::read(folder).is_err() {
            fs::write(&path, manifest)?;
        }
    }
    Ok(())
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
