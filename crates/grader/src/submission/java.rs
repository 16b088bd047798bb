//! Builds a Java project with `javac` alone. That needs no network, and none of Maven's plugins.

use super::project::{files, has_ending, is_under, POM};
use super::{build, Program, Submission};
use anyhow::{bail, ensure, Context, Result};
use roxmltree::{Document, Node};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

/// These are where Maven has them, so a command from a report also works after `mvn compile`.
const SOURCES: &str = "src/main/java";
const RESOURCES: &str = "src/main/resources";
const CLASSES: &str = "target/classes";

/// The elements in which Maven's plugins are told the main class.
const MAIN_CLASS_ELEMENTS: [&str; 3] = ["mainClass", "Main-Class", "exec.mainClass"];

pub(super) fn build(submission: &mut Submission) -> Result<Program> {
    // Java takes the encoding of file names and the decimal mark from the locale. A mark must not
    // depend on the teacher's.
    submission.variables.retain(|(name, _)| name != "LC_ALL");
    submission.variables.push(("LC_ALL".into(), "C.UTF-8".into()));

    let folder = submission.folder();
    let files = relative_files(folder);
    let sources = sources(folder, &files);
    ensure!(!sources.is_empty(), "the project has no .java file, apart from tests");
    let is_utf8 = sources.iter().all(|path| fs::read_to_string(folder.join(path)).is_ok());
    let encoding = if is_utf8 { "UTF-8" } else { "ISO-8859-1" };
    let class_path = class_path(&files);

    let mut javac = vec!["javac", "-encoding", encoding, "-cp", &class_path, "-d", CLASSES];
    javac.extend(&sources);
    let pom = String::from_utf8_lossy(&fs::read(folder.join(POM)).unwrap_or_default()).into_owned();
    let pom = Document::parse(&pom).ok();
    let built = build::run(submission, &Vec::from_iter(javac.iter().map(OsString::from)));
    if pom.as_ref().is_some_and(needs_libraries) {
        built.context("the pom names libraries, so try Maven with --build")?;
    } else {
        built?;
    }
    let main_class = main_class(submission, pom.as_ref())?;
    let command = ["java", "-cp", &class_path, &main_class].map(OsString::from);
    let sources = sources.into_iter().map(OsString::from).collect();
    Ok(Program { command: command.into(), build_command: shlex::try_join(javac)?, sources })
}

fn relative_files(folder: &Path) -> Vec<PathBuf> {
    files(folder).iter().flat_map(|path| path.strip_prefix(folder)).map(PathBuf::from).collect()
}

/// The program's own sources. Tests need JUnit, and a class path has no use for a module.
fn sources<'a>(folder: &Path, files: &'a [PathBuf]) -> Vec<&'a str> {
    let is_like_maven = files.iter().any(|it| it.starts_with(SOURCES) && has_ending(it, "java"));
    let uses_junit = |path: &Path| {
        let text = fs::read(folder.join(path)).unwrap_or_default();
        let is_import = |line: &str| line.starts_with("import ") && line.contains("junit.");
        String::from_utf8_lossy(&text).lines().any(is_import)
    };
    let is_wanted = |path: &&PathBuf| {
        let is_in_place = if is_like_maven {
            path.starts_with(SOURCES)
        } else {
            !is_under(path, &["test", "tests"])
        };
        has_ending(path, "java")
            && is_in_place
            && !path.ends_with("module-info.java")
            && !uses_junit(path)
    };
    files.iter().filter(is_wanted).filter_map(|path| path.to_str()).collect()
}

/// The classes, the resources, and the libraries that came with the project.
fn class_path(files: &[PathBuf]) -> String {
    let mut entries = vec![CLASSES];
    entries.extend(files.iter().any(|path| path.starts_with(RESOURCES)).then_some(RESOURCES));
    let jars = files.iter().filter(|it| has_ending(it, "jar") && is_under(it, &["lib", "libs"]));
    entries.extend(jars.filter_map(|path| path.to_str()));
    entries.join(":")
}

/// The class that the pom names, or else the only one that has a `main`.
fn main_class(submission: &Submission, pom: Option<&Document>) -> Result<String> {
    let classes = submission.folder().join(CLASSES);
    let exists = |name: &String| classes.join(name.replace('.', "/") + ".class").is_file();
    if let Some(name) = pom.into_iter().flat_map(main_classes).find(exists) {
        return Ok(name);
    }
    let mut javap = vec!["javap".into(), "-p".into()];
    javap.extend(files(&classes).into_iter().map(OsString::from));
    let listing = build::run(submission, &javap)?;
    match classes_with_main(&listing)[..] {
        [name] => Ok(name.into()),
        [] => bail!("no class has a main method"),
        ref names => {
            bail!("several classes have a main method, so name one as mainClass in pom.xml: {names:?}")
        }
    }
}

/// Whether the program itself has a dependency. Nearly every pom has JUnit, which only tests need.
fn needs_libraries(pom: &Document) -> bool {
    let is_for_tests =
        |node: Node| node.text().is_some_and(|it| it == "test" || it.contains("junit"));
    let mut dependencies = pom.descendants().filter(|it| it.tag_name().name() == "dependency");
    dependencies.any(|dependency| !dependency.children().any(is_for_tests))
}

fn main_classes(pom: &Document) -> Vec<String> {
    let value = |element: Node| {
        let text = element.text()?.trim();
        let Some(property) = text.strip_prefix("${").and_then(|rest| rest.strip_suffix('}')) else {
            return Some(text.into());
        };
        Some(pom.descendants().find(|it| it.tag_name().name() == property)?.text()?.trim().into())
    };
    let elements =
        pom.descendants().filter(|it| MAIN_CLASS_ELEMENTS.contains(&it.tag_name().name()));
    elements.filter_map(value).collect()
}

/// Reads what `javap` prints: a line for each class, and an indented one for each of its members.
fn classes_with_main(listing: &str) -> Vec<&str> {
    let (mut class, mut found) = (None, Vec::new());
    for line in listing.lines() {
        if !line.starts_with(' ') {
            let words = line.split([' ', '<']);
            class = words.skip_while(|word| !["class", "interface"].contains(word)).nth(1);
        } else if line.starts_with("  public static ")
            && ["[])", "...)"]
                .iter()
                .any(|end| line.contains(&format!(" void main(java.lang.String{end}")))
        {
            found.extend(class);
        }
    }
    found
}
