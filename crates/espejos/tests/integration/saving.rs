//! `--save`.

use crate::command::{last_screen, play, stderr};
use std::fs;

const RIGHT: &str = "\x1b[C";

#[test]
fn a_game_goes_on_where_it_stopped_with_its_undo_and_its_redo() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("partida ñ.txt");
    let saving = ["--puzzle", "--save", file.to_str().unwrap()];
    let board = ["--level", "normal", "--seed", "4"];
    let (first, second) = (format!("????/{RIGHT}-uq"), "ruuu??");
    last_screen(&[&saving[..], &board].concat(), &first);
    let at_one_go = format!("{}{second}", first.trim_end_matches('q'));
    assert_eq!(
        last_screen(&saving, second),
        last_screen(&[&["--puzzle"], &board[..]].concat(), &at_one_go)
    );
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn the_menu_first_offers_a_game_as_the_options_say_or_else_as_the_saved_one_was() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game");
    let saving = ["--puzzle", "--save", file.to_str().unwrap()];
    for (options, keys, shown) in [
        (&["--level", "normal"][..], "", "level: normal"),
        (&[], "n\n", "level: normal"),
        (&["--level", "easy"], "", "level: normal"),
        (&["--level", "easy"], "n\n", "level: easy"),
    ] {
        assert!(last_screen(&[&saving[..], options].concat(), keys).contains(shown), "{options:?}");
    }
}

#[test]
fn a_file_that_is_not_a_whole_saved_game_is_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game");
    let saving = ["--puzzle", "--save", file.to_str().unwrap()];
    last_screen(&saving, "/");
    let whole = fs::read(&file).unwrap();
    for (bytes, cause) in [
        (&b""[..], "not a saved game"),
        (b"Dear diary\n", "not a saved game"),
        (b"\n\xff", "line 2: this is not UTF-8"),
        (b"espejos saved game 2\n", "only version 1"),
        (&whole[..whole.len() - 4], "without its \"end\" line"),
        (&vec![b'\n'; 17 << 20], "over the limit"),
    ] {
        fs::write(&file, bytes).unwrap();
        let output = play(&saving, "/");
        assert!(stderr(&output).contains(cause), "{output:?}");
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
        assert!(fs::read(&file).unwrap() == bytes);
    }
}

#[test]
fn a_place_that_cannot_hold_a_game_is_found_out_before_it_starts() {
    let folder = tempfile::tempdir().unwrap();
    for (path, status, cause) in [
        (folder.path().join("missing").join("game"), 1, "could not be saved"),
        (folder.path().into(), 2, "not a plain file"),
    ] {
        let output = play(&["--puzzle", "--save", path.to_str().unwrap()], "/");
        assert!(stderr(&output).contains(cause), "{output:?}");
        assert_eq!((output.status.code(), output.stdout.len()), (Some(status), 0));
    }
}

#[test]
#[cfg(unix)]
fn a_file_keeps_its_permissions_and_a_read_only_one_its_game() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game");
    let saving = ["--puzzle", "--save", file.to_str().unwrap()];
    last_screen(&saving, "");
    fs::set_permissions(&file, fs::Permissions::from_mode(0o600)).unwrap();
    last_screen(&saving, "/");
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o600);

    fs::set_permissions(&file, fs::Permissions::from_mode(0o400)).unwrap();
    assert!(stderr(&play(&saving, "-")).contains("read-only"));
    assert!(fs::read_to_string(file).unwrap().ends_with("move 1,1=/\nend\n"));
}

#[test]
#[cfg(unix)]
fn a_link_stays_a_link_even_before_its_file_exists() {
    let folder = tempfile::tempdir().unwrap();
    let (file, link) = (folder.path().join("game"), folder.path().join("link"));
    std::os::unix::fs::symlink(&file, &link).unwrap();
    last_screen(&["--puzzle", "--save", link.to_str().unwrap()], "");
    last_screen(&["--puzzle", "--save", link.to_str().unwrap()], "/");
    assert!(link.is_symlink() && fs::read_to_string(file).unwrap().contains("move 1,1=/"));
}
