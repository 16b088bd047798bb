//! The archive of `cargo xtask dist` works far from the workspace.

use crate::folder_with;
use std::fs;
use std::path::Path;
use std::process::Command;
use xtask::dist;
use xtask::workspace::Binaries;

/// What `script` prints in `folder`, with only the unpacked programs and the system's to call.
fn shell(folder: &Path, script: &str) -> String {
    let mut shell = Command::new("bash");
    shell.args(["-ec", script]).current_dir(folder).env_clear();
    let path = format!("{}/local/bin:/usr/bin:/bin", folder.display());
    let output = shell.env("PATH", path).output().unwrap();
    assert!(output.status.success(), "{script}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).into_owned()
}

#[test]
fn the_unpacked_archive_does_each_main_job_and_has_its_papers() {
    let folder = folder_with(&[("maze.txt", "B1 F1\nF2 _\n")]);
    let folder = folder.path();
    // A release build of the companions would take minutes, and is packed in the same way.
    dist::pack(&Binaries::of_the_tests().unwrap(), folder).unwrap();
    shell(folder, "mkdir local; tar -xzf grid-tools-*.tar.gz -C local --strip-components 1");

    for (job, result) in [
        ("laberinto -g -s 1 -w 4 -h 3 > maze.mze; laberinto < maze.mze", r#"<path id="route""#),
        ("bomberman maze.txt out/ 0 0; cat out/maze.txt", "_ _\nF1 _\n"),
        ("printf 'SR\\n' | espejos", "Has perdido la partida"),
        ("maze-print -o sheet.pdf maze.mze; cat sheet.pdf", "%%EOF"),
        ("grader bomberman --only rock -- bomberman", "1 ok, 0 failed"),
        (". local/share/bash-completion/completions/grader; complete -p", "grader"),
        (". local/share/bash-completion/completions/maze-print; complete -p", "maze-print"),
    ] {
        let printed = shell(folder, job);
        assert!(printed.contains(result), "{job}: {printed}");
    }

    for (file, words) in [
        ("man/man1/laberinto.1", r"\-\-algorithm"),
        ("man/man1/bomberman.1", r"\-\-explain"),
        ("man/man1/espejos.1", r"\-\-puzzle"),
        ("man/man1/maze-print.1", r"\-\-paper"),
        ("man/man1/grader.1", r"\-\-jobs"),
        ("zsh/site-functions/_maze-print", "--paper"),
        ("fish/vendor_completions.d/grader.fish", "jobs"),
        ("doc/grid-tools/docs/laberinto.md", ".mze"),
        ("doc/grid-tools/fixtures/laberinto/gallery-prim/expected/stdout.svg", "<svg"),
        ("doc/grid-tools/LIBRARIES.txt", "crossterm v"),
        ("doc/grid-tools/LIBRARIES.txt", "Copyright (c) 2015 Andrew Gallant"),
        ("doc/grid-tools/FONTS.txt", "Bitstream"),
        ("doc/grid-tools/FONTS.txt", "CC BY 4.0"),
    ] {
        let text = fs::read_to_string(folder.join("local/share").join(file)).unwrap();
        assert!(text.contains(words), "{file}");
    }
}
