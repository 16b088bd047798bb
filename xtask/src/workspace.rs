//! Where the workspace is, its packages and its programs.

use anyhow::{ensure, Context, Result};
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Laberinto,
    Bomberman,
    Espejos,
}

impl Tool {
    pub const ALL: [Self; 3] = [Self::Laberinto, Self::Bomberman, Self::Espejos];

    pub fn name(self) -> &'static str {
        match self {
            Self::Laberinto => "laberinto",
            Self::Bomberman => "bomberman",
            Self::Espejos => "espejos",
        }
    }
}

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is a folder of the workspace")
}

/// The cargo that runs this task, at the workspace's root, with the words of `arguments`.
pub fn cargo(arguments: &str) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.current_dir(root()).args(arguments.split(' '));
    command
}

/// The packages that `cargo metadata` lists, when it is given `options`.
pub fn packages(options: &str) -> Result<Vec<Value>> {
    let mut metadata = cargo(&format!("metadata --locked --format-version 1 {options}"));
    let output = metadata.stderr(Stdio::inherit()).output().context("cannot run cargo")?;
    ensure!(output.status.success(), "cargo cannot read the workspace");
    let mut metadata: Value = serde_json::from_slice(&output.stdout)?;
    Ok(serde_json::from_value(metadata["packages"].take())?)
}

pub fn package<'a>(packages: &'a [Value], name: &str) -> Result<&'a Value> {
    let package = packages.iter().find(|package| package["name"] == name);
    package.with_context(|| format!("the workspace does not use the package {name}"))
}

/// Runs a build, and gives the first program that it made, or else the message `failure`.
/// Cargo says where it put the program, since `target/` can be moved.
pub fn built_program(mut build: Command, failure: &'static str) -> Result<PathBuf> {
    build.args(["--message-format", "json-render-diagnostics"]).stderr(Stdio::inherit());
    let output = build.output().context("cannot run cargo")?;
    ensure!(output.status.success(), failure);
    let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    let mut outside_tests =
        messages.flatten().filter(|message| message["profile"]["test"] == false);
    let program = |message: Value| {
        let is_program = message["target"]["kind"][0] == "bin";
        message["executable"].as_str().filter(|_| is_program).map(PathBuf::from)
    };
    outside_tests.find_map(program).context("cargo built no program")
}

/// A folder of freshly built programs.
pub struct Binaries(PathBuf);

impl Binaries {
    /// Builds the three tools for release, and none of the companions' heavy libraries.
    pub fn build() -> Result<Self> {
        Self::build_packages(&Tool::ALL.map(Tool::name))
    }

    pub fn build_packages(names: &[&str]) -> Result<Self> {
        let mut build = cargo("build --release --locked");
        build.args(names.iter().flat_map(|name| ["--package", name]));
        Self::built_by(build)
    }

    /// All five programs as `cargo test --workspace` builds them, so that one build serves both.
    pub fn of_the_tests() -> Result<Self> {
        Self::built_by(cargo("test --locked --workspace --no-run"))
    }

    fn built_by(build: Command) -> Result<Self> {
        let mut folder = built_program(build, "the programs do not build")?;
        folder.pop();
        Ok(Self(folder))
    }

    pub fn folder(&self) -> &Path {
        &self.0
    }

    pub fn path(&self, tool: Tool) -> PathBuf {
        self.path_of(tool.name())
    }

    pub fn path_of(&self, package: &str) -> PathBuf {
        self.0.join(package)
    }
}
