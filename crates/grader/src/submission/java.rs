//! Builds a Java project with `javac` alone. That needs no network, and none of Maven's plugins.

use super::project::{files, has_ending, is_under, package_root, read_text, POM};
use super::{build, Program, Submission};
use anyhow::{anyhow, bail, ensure, Context, Result};
use roxmltree::{Document, Node};
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

/// These are where Maven has them, so a command from a report also works after `mvn compile`.
const SOURCES: &str = "src/main/java";
const CLASSES: &str = "target/classes";

/// The folders that Maven or an IDE keeps for files that a program loads from its class path.
const RESOURCES: [&str; 3] = ["src/main/resources", "src/resources", "resources"];

/// From this version of Java on, `main` need not be public or static, nor have a parameter.
const SHORT_MAIN_VERSION: u32 = 25;

/// The elements of a pom that name the version of Java.
const VERSION_ELEMENTS: [&str; 5] =
    ["release", "source", "maven.compiler.release", "maven.compiler.source", "java.version"];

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
    let jars = files.iter().filter(|it| has_ending(it, "jar") && is_under(it, &["lib", "libs"]));
    let libraries = [CLASSES].into_iter().chain(jars.filter_map(|path| path.to_str()));
    let mut class_path = Vec::from_iter(libraries).join(":");

    let mut javac = vec!["javac", "-encoding", encoding, "-cp", &class_path, "-d", CLASSES];
    javac.extend(&sources);
    let pom = read_text(&folder.join(POM));
    let pom = Document::parse(&pom).ok();
    let built = build::run(submission, &Vec::from_iter(javac.iter().map(OsString::from)));
    if has_only_short_main(folder, &sources) {
        require_jdk(submission, SHORT_MAIN_VERSION, "its main method")?;
    }
    if let (Err(error), Some(pom)) = (&built, &pom) {
        // Many a pom names a newer version than its source needs, so that matters only now.
        let versions = values(pom, &VERSION_ELEMENTS).filter_map(|text| text.parse().ok());
        require_jdk(submission, versions.max().unwrap_or(0), "its pom")
            .map_err(|too_old| anyhow!("{too_old}\n{error:#}"))?;
    }
    if pom.as_ref().is_some_and(needs_libraries) {
        built.context("the pom names libraries, so try Maven with --build")?;
    } else {
        built?;
    }
    let build_command = shlex::try_join(javac)?;
    for resources in resource_folders(folder, &files, &sources) {
        class_path += &format!(":{}", resources.display());
    }
    let main_class = main_class(submission, pom.as_ref())?;
    let command = ["java", "-cp", &class_path, &main_class].map(OsString::from);
    let sources = sources.into_iter().map(OsString::from).collect();
    Ok(Program { command: command.into(), build_command, sources })
}

/// Whether the program has a `main`, but not the `public static void main(String[])` of older Java.
fn has_only_short_main(folder: &Path, sources: &[&str]) -> bool {
    let text = Vec::from_iter(sources.iter().map(|path| read_text(&folder.join(path)))).join("\n");
    let is_main = |line: &&str| line.replace(' ', "").contains("voidmain(");
    let is_short = |line: &str| {
        !line.contains("public") || !line.contains("static") || line.contains("main()")
    };
    let code = text.lines().filter(|line| !line.trim_start().starts_with(['/', '*']));
    let mut mains = code.filter(is_main).peekable();
    mains.peek().is_some() && mains.all(is_short)
}

/// It is an error, and not the student's, if the JDK is older than the `version` that `part` needs.
fn require_jdk(submission: &Submission, version: u32, part: &str) -> Result<()> {
    // It prints a line such as `javac 17.0.15`, except that Java 8 prints it to stderr.
    let printed = build::run(submission, &["javac".into(), "-version".into()])?;
    let installed = printed.split([' ', '.', '-', '\n']).find_map(|word| word.parse().ok());
    let installed: u32 = installed.unwrap_or(8);
    ensure!(
        installed >= version,
        "this machine's JDK {installed} is too old for the project: {part} asks for Java {version}, \
         so install that and grade again"
    );
    Ok(())
}

fn relative_files(folder: &Path) -> Vec<PathBuf> {
    files(folder).iter().flat_map(|path| path.strip_prefix(folder)).map(PathBuf::from).collect()
}

/// The program's own sources. Tests need JUnit, and a class path has no use for a module.
fn sources<'a>(folder: &Path, files: &'a [PathBuf]) -> Vec<&'a str> {
    let is_like_maven = files.iter().any(|it| it.starts_with(SOURCES) && has_ending(it, "java"));
    let uses_junit = |path: &Path| {
        let is_import = |line: &str| line.starts_with("import ") && line.contains("junit.");
        read_text(&folder.join(path)).lines().any(is_import)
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

/// The folders to add to the class path so that the program finds its resources. An IDE copies the
/// files beside the sources to the classes, so the folder in which the packages start is one.
fn resource_folders(folder: &Path, files: &[PathBuf], sources: &[&str]) -> BTreeSet<PathBuf> {
    let root = |source| Some(package_root(&folder.join(source)).strip_prefix(folder).ok()?.into());
    let has_resource =
        |root: &PathBuf| files.iter().any(|it| it.starts_with(root) && !has_ending(it, "java"));
    let folders = sources.iter().filter_map(root).chain(RESOURCES.map(PathBuf::from));
    folders.filter(has_resource).map(|root| Path::new(".").join(root)).collect()
}

/// The class that the pom names, or else the only one that has a `main`.
fn main_class(submission: &Submission, pom: Option<&Document>) -> Result<String> {
    let classes = submission.folder().join(CLASSES);
    let exists = |name: &&str| classes.join(name.replace('.', "/") + ".class").is_file();
    if let Some(name) =
        pom.into_iter().flat_map(|pom| values(pom, &MAIN_CLASS_ELEMENTS)).find(exists)
    {
        return Ok(name.into());
    }
    let mut javap = vec!["javap".into()];
    javap.extend(files(&classes).into_iter().map(OsString::from));
    let listing = build::run(submission, &javap)?;
    // The assignments need their arguments, so a `main` that takes none is the last choice.
    let mut names = classes_with_main(&listing, &["java.lang.String[]", "java.lang.String..."]);
    if names.is_empty() {
        names = classes_with_main(&listing, &[""]);
    }
    match names[..] {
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

/// The texts of the elements with one of the `names`. A text such as `${start}` names a property.
fn values<'a>(pom: &'a Document, names: &'a [&str]) -> impl Iterator<Item = &'a str> {
    let elements = pom.descendants().filter(|it| names.contains(&it.tag_name().name()));
    elements.filter_map(|element| {
        let text = element.text()?.trim();
        let Some(property) = text.strip_prefix("${").and_then(|rest| rest.strip_suffix('}')) else {
            return Some(text);
        };
        Some(pom.descendants().find(|it| it.tag_name().name() == property)?.text()?.trim())
    })
}

/// The classes whose `main` has one of the lists of `parameters`. The `listing` is what `javap`
/// prints: a line for each class, and an indented one for each member that is not private.
fn classes_with_main<'a>(listing: &'a str, parameters: &[&str]) -> Vec<&'a str> {
    let (mut class, mut found) = (None, Vec::new());
    for line in listing.lines() {
        if !line.starts_with(' ') {
            let words = line.split([' ', '<']);
            class = words.skip_while(|word| !["class", "interface"].contains(word)).nth(1);
        } else if parameters.iter().any(|list| line.contains(&format!(" void main({list})"))) {
            found.extend(class);
        }
    }
    found
}
