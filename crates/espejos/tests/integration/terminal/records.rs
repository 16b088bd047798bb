//! What counts in the records, and on which day.

use super::session::{command, Session, ESPEJOS};
use super::state::{files, quit, set_seconds, start, FRESH, SOLUTION};
use crate::command::{espejos, last_screen, mirrors};
use std::fs;
use std::path::Path;
use std::process::Command;
use tempfile::tempdir;

const DAILY: &str = "--date 2026-12-28";

fn stored_records(state: &Path) -> String {
    fs::read_to_string(state.join("espejos/records.txt")).unwrap()
}

fn solve_daily(game: &mut Session) {
    for (row, column, mirror) in mirrors(&last_screen(&["--date", "2026-12-28", "--deal"], "")) {
        for _ in 0..=r"/\|-".find(mirror).unwrap() {
            game.click(2 * row + 2, 4 * column + 8);
        }
    }
    game.wait_for("Press n for a new game");
}

#[test]
fn a_solved_daily_board_says_so_and_counts_once() {
    let state = tempdir().unwrap();
    let mut game = start(state.path(), DAILY, FRESH);
    solve_daily(&mut game);
    assert!(quit(game).contains("new best time"));
    let records = stored_records(state.path());
    quit(start(state.path(), DAILY, "Solved in"));
    let own_file = format!("{DAILY} --save {}", state.path().join("own").display());
    quit(start(state.path(), &own_file, "You have solved this board before"));

    files(state.path()).iter().for_each(|file| fs::remove_file(file).unwrap());
    let mut game = start(state.path(), DAILY, "You have solved this board before");
    solve_daily(&mut game);
    assert!(!quit(game).contains("new best time"));
    assert_eq!(stored_records(state.path()), records);
}

#[test]
fn a_board_whose_answer_was_shown_is_not_recorded_as_solved() {
    let state = tempdir().unwrap();
    let mut game = start(state.path(), "--game easy-3-2", FRESH);
    game.type_keys("gy");
    quit(game);
    let mut game = start(state.path(), "--game easy-3-2", "You have given up this board before");
    game.type_keys(SOLUTION);
    assert!(quit(game).contains("Solved in"));
    assert!(!stored_records(state.path()).contains("solved"));
}

#[test]
fn hints_and_time_before_the_first_move_count_even_after_a_change_to_a_file_of_ones_own() {
    for has_own_file in [false, true] {
        let state = tempdir().unwrap();
        let mut game = start(state.path(), "--game easy-3-2", FRESH);
        game.type_keys("?");
        quit(game);
        set_seconds(state.path(), 600);
        let save = format!("--save {}", state.path().join("own").display());
        let options = format!("--game easy-3-2 {}", if has_own_file { &save } else { "" });
        let mut game = start(state.path(), &options, "mirrors left");
        game.type_keys(SOLUTION);
        let shown = quit(game);
        assert!(shown.contains("Solved in 10:") && shown.contains("with 1 hint."), "{shown}");
        assert!(!shown.contains("new best time"));
    }
}

/// Today's date in `zone`, as the system's own command gives it.
fn today_in(zone: &str) -> String {
    let output = Command::new("date").arg("+%Y-%m-%d").env("TZ", zone).output().unwrap();
    String::from_utf8(output.stdout).unwrap().trim().into()
}

/// These zones are 26 hours apart, so at any instant one of them is not on the date of UTC.
const FAR_EAST: &str = "EAST-14";
const FAR_WEST: &str = "WEST12";

#[test]
fn the_daily_board_and_a_new_record_have_the_local_date() {
    for zone in [FAR_EAST, FAR_WEST, "America/Mexico_City"] {
        let (state, before) = (tempdir().unwrap(), today_in(zone));
        let mut command = command(ESPEJOS, &["--daily"]);
        command.env("XDG_STATE_HOME", state.path());
        command.env("TZ", zone);
        let mut game = Session::start(command, 80, 24);
        game.wait_for(FRESH);
        game.type_keys("gy");
        let (shown, records) = (quit(game), stored_records(state.path()));
        // Midnight may pass while the game runs.
        let dates = [before, today_in(zone)];
        assert!(dates.iter().any(|date| shown.contains(&format!("daily board of {date}"))));
        assert!(dates.iter().any(|date| records.contains(&format!("gave-up {date}"))), "{zone}");
    }
}

#[test]
fn a_game_that_was_recorded_further_east_keeps_the_run_of_days() {
    let state = tempdir().unwrap();
    let solved = format!("solved {} easy-3-2 seconds 9 hints 0", today_in("EAST-12"));
    fs::create_dir(state.path().join("espejos")).unwrap();
    let records = format!("espejos records 1\n{solved}\nend\n");
    fs::write(state.path().join("espejos/records.txt"), records).unwrap();
    let mut command = espejos(&["--records"]);
    let output = command.env("XDG_STATE_HOME", state.path()).env("TZ", FAR_WEST).output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains("days in a row: 1"));
}
