//! `--game`, `--daily`, and the level that `--mirrors` implies.

use crate::command::{last_screen, play, stderr};

fn run(options: &str) -> String {
    last_screen(&Vec::from_iter(options.split(' ')), "")
}

#[test]
fn the_name_on_the_panel_picks_that_board_for_any_use() {
    for (options, name) in [
        ("--level easy --seed 811484494", "easy-5-811484494"),
        (
            "--level normal --mirrors 12 --seed 18446744073709551615",
            "normal-12-18446744073709551615",
        ),
        ("--unique --mirrors 4 --seed 0", "unique-4-0"),
        ("--mirrors 5 --seed 7", "random-5-7"),
    ] {
        assert!(run(&format!("--puzzle {options}")).contains(&format!(" {name}\n")));
        for task in ["--puzzle", "--deal", "--explain", "--assist"] {
            assert_eq!(run(&format!("{task} --game {name}")), run(&format!("{task} {options}")));
        }
    }
    assert_eq!(
        last_screen(&["--deal", "--game", " Easy-5-1\r"], ""),
        run("--deal --game easy-5-1")
    );
}

#[test]
fn mirrors_alone_get_the_easiest_level_that_has_so_many() {
    for (mirrors, name) in
        [(3, "easy"), (8, "easy"), (9, "normal"), (12, "normal"), (13, "hard"), (17, "random")]
    {
        let screen = run(&format!("--puzzle --mirrors {mirrors}"));
        assert!(screen.contains(&format!("game: {name}-{mirrors}-")), "{screen}");
    }
    assert!(stderr(&play(&["--mirrors", "5"], "")).contains("use --mirrors 5 --seed "));
}

#[test]
fn the_daily_board_is_a_puzzle_that_shows_its_date() {
    assert!(run("--daily").contains("daily board of 2"));
    assert_eq!(run("--date 2027-01-01"), run("--puzzle --game normal-12-20270101"));
    assert!(run("--daily --date 2027-01-01").contains("daily board of 2027-01-01"));
}

/// The days of the week are those that GNU `date` gives.
#[test]
fn a_date_of_any_century_has_the_board_of_its_day_of_the_week() {
    for (date, name) in [
        ("0001-01-01", "easy-5-10101"),
        ("1970-01-01", "normal-10-19700101"),
        ("2000-02-29", "easy-7-20000229"),
        ("2000-03-01", "normal-8-20000301"),
        ("2100-03-01", "easy-5-21000301"),
        ("9999-12-31", "normal-12-99991231"),
    ] {
        let screen = run(&format!("--date {date}"));
        assert!(screen.contains(&format!("game: {name}\n")), "{screen}");
        assert!(screen.contains(&format!("daily board of {date}")), "{screen}");
    }
}

#[test]
fn a_bad_name_or_date_is_refused_with_its_cause() {
    for (options, cause) in [
        ("--game 811484494", "three parts"),
        ("--game facil-5-1", "starts with easy, normal"),
        ("--game easy-9-1", "easy boards have 3 to 8 mirrors"),
        ("--game easy-5-x", "ends in a number"),
        ("--game easy-5-1 --seed 2", "--game picks the whole board"),
        ("--daily --level hard", "pick the whole board"),
        ("--date 2027-02-29", "a real date as YYYY-MM-DD"),
        ("--date 2100-02-29", "a real date"),
        ("--date 2026-04-31", "a real date"),
        ("--date 2026-13-01", "a real date"),
        ("--date 0000-01-01", "a real date"),
        ("--date +10000-01-01", "a real date"),
        ("--date 2026-1-11", "a real date"),
        ("--date 20260111", "a real date"),
        ("--date=", "a real date"),
        ("--lesson --deal", "--lesson does not go with"),
        ("--records --daily", "--records goes only with"),
    ] {
        let output = play(&Vec::from_iter(options.split(' ')), "");
        assert!(stderr(&output).contains(cause), "{output:?}");
        assert_eq!(output.status.code(), Some(2));
    }
}
