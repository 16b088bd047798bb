//! `cargo xtask dist`: one archive with the five programs and all that goes with them.

mod licences;
mod man_page;
mod manuals;
mod notices;

use crate::files::Files;
use crate::workspace::{self, Binaries};
use anyhow::{ensure, Context, Result};
use flate2::{write::GzEncoder, Compression};
use man_page::{man_page, Help};
use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::UNIX_EPOCH;

const PROGRAMS: [&str; 5] = ["laberinto", "bomberman", "espejos", "maze-print", "grader"];

/// Each companion, and the word that makes it print its completions for a shell.
const COMPLETING: [(&str, &str); 2] = [("maze-print", "--completions"), ("grader", "completions")];

const DOCS: &str = "share/doc/grid-tools";
const VERSION: &str = env!("CARGO_PKG_VERSION");

pub fn run() -> Result<bool> {
    let binaries = Binaries::build_packages(&PROGRAMS)?;
    let archive = pack(&binaries, &binaries.folder().with_file_name("dist"))?;
    println!("{}", archive.display());
    Ok(true)
}

/// Writes the archive into `folder`, and gives its path. Its layout is that of `/usr/local`.
pub fn pack(binaries: &Binaries, folder: &Path) -> Result<PathBuf> {
    let name = format!("grid-tools-{VERSION}-{ARCH}-{OS}");
    let now = UNIX_EPOCH.elapsed()?.as_secs();
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::default()));
    for (path, bytes) in contents(binaries)? {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(if path.starts_with("bin/") { 0o755 } else { 0o644 });
        header.set_uid(0);
        header.set_gid(0);
        header.set_mtime(now);
        archive.append_data(&mut header, format!("{name}/{path}"), bytes.as_slice())?;
    }
    let path = folder.join(format!("{name}.tar.gz"));
    fs::create_dir_all(folder)?;
    fs::write(&path, archive.into_inner()?.finish()?)?;
    Ok(path)
}

fn contents(binaries: &Binaries) -> Result<Files> {
    let packages = workspace::packages("--filter-platform host-tuple")?;
    let mut files = Files::new();
    for program in PROGRAMS {
        let binary = binaries.path_of(program);
        let summary = workspace::package(&packages, program)?["description"].as_str();
        let page = man_page(program, summary.unwrap_or_default(), &helps(&binary)?);
        files.insert(format!("bin/{program}"), fs::read(binary)?);
        files.insert(format!("share/man/man1/{program}.1"), page.into());
    }
    for (program, word) in COMPLETING {
        for (shell, path) in [
            ("bash", format!("share/bash-completion/completions/{program}")),
            ("fish", format!("share/fish/vendor_completions.d/{program}.fish")),
            ("zsh", format!("share/zsh/site-functions/_{program}")),
        ] {
            files.insert(path, printed(&binaries.path_of(program), &[word, shell])?.into());
        }
    }
    let manuals = manuals::collect(workspace::root())?;
    files.extend(manuals.into_iter().map(|(path, bytes)| (format!("{DOCS}/{path}"), bytes)));
    files.insert(format!("{DOCS}/FONTS.txt"), notices::of_fonts(&packages)?.into());
    files.insert(
        format!("{DOCS}/LIBRARIES.txt"),
        licences::of_libraries(&PROGRAMS, &packages)?.into(),
    );
    Ok(files)
}

/// The help of a program, and then that of each subcommand that it lists.
fn helps(binary: &Path) -> Result<Vec<Help>> {
    let text = printed(binary, &["--help"])?;
    let list = text.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = list.map_while(|line| line.split_whitespace().next());
    let mut helps = Vec::new();
    for name in names.filter(|name| *name != "help") {
        let text = printed(binary, &[name, "--help"])?;
        helps.push(Help { subcommand: Some(name.into()), text });
    }
    helps.insert(0, Help { subcommand: None, text });
    Ok(helps)
}

fn printed(binary: &Path, arguments: &[&str]) -> Result<String> {
    let output = Command::new(binary).args(arguments).output();
    let output = output.with_context(|| format!("cannot run {}", binary.display()))?;
    ensure!(output.status.success(), "{} {} failed", binary.display(), arguments.join(" "));
    Ok(String::from_utf8(output.stdout)?)
}
