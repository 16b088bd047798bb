//! The few environment variables that a student's build and program get. The rest may hold the
//! teacher's secrets, or change what a toolchain builds and prints.
//!
//! `HOME` and `TMPDIR` are temporary folders. A proxy's address can hold a password, so it is passed
//! only with `--env`.

use anyhow::{ensure, Context, Result};
use std::collections::BTreeMap;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// These tell where the toolchains are, and which language and encoding they use.
const PASSED: &str = "PATH LD_LIBRARY_PATH LANG LC_ALL LC_CTYPE TZ USER LOGNAME SSL_CERT_FILE \
                      SSL_CERT_DIR RUSTUP_TOOLCHAIN JAVA_HOME MAVEN_HOME VIRTUAL_ENV PYENV_VERSION \
                      DEVELOPER_DIR SDKROOT";

/// Toolchains look for these folders in `HOME`. Each student has an empty one, so they are told
/// where the real folders are. Java asks the system for the home, so Maven finds `.m2` by itself.
const TOOLCHAIN_FOLDERS: [(&str, &str); 5] = [
    ("RUSTUP_HOME", ".rustup"),
    ("CARGO_HOME", ".cargo"),
    ("MAVEN_USER_HOME", ".m2"),
    ("PYENV_ROOT", ".pyenv"),
    ("PYTHONUSERBASE", ".local"),
];

/// In a folder that students share, cargo takes one's program for another's. These variables
/// outrank every configuration file that could name such a folder.
const CARGO_FOLDERS: [&str; 2] = ["CARGO_TARGET_DIR", "CARGO_BUILD_BUILD_DIR"];

#[derive(Hash)]
pub struct Environment(BTreeMap<OsString, OsString>);

impl Environment {
    /// The usual variables, and also those with the `extra_names`.
    pub fn new(extra_names: &[String]) -> Result<Self> {
        let mut variables = BTreeMap::new();
        for name in PASSED.split(' ') {
            variables.extend(env::var_os(name).map(|value| (name.into(), value)));
        }
        for (name, usual) in TOOLCHAIN_FOLDERS {
            let usual = env::var_os("HOME").map(|home| Path::new(&home).join(usual));
            let folder = env::var_os(name).map(PathBuf::from).or(usual.filter(|it| it.is_dir()));
            variables.extend(folder.map(|folder| (name.into(), folder.into())));
        }
        variables.extend(CARGO_FOLDERS.map(|name| (name.into(), "target".into())));
        for name in extra_names {
            ensure!(!name.contains('='), "--env takes only a name: write NAME=VALUE before grader");
            ensure!(
                !CARGO_FOLDERS.contains(&name.as_str()) && name != "TMPDIR",
                "--env cannot pass {name}: each program has a folder of its own for that"
            );
            let value = env::var_os(name).with_context(|| format!("--env: {name:?} is not set"))?;
            variables.insert(name.into(), value);
        }
        Ok(Self(variables))
    }

    /// The variables, with `home` for `HOME` unless the user passes the real one.
    pub(super) fn with_home(&self, home: &Path) -> Vec<(OsString, OsString)> {
        let mut variables = self.0.clone();
        variables.entry("HOME".into()).or_insert_with(|| home.into());
        variables.into_iter().collect()
    }
}
