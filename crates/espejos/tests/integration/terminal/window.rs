//! What the terminal shows during a game.

use super::session::{command, Session, ESPEJOS, PROMPT, QUESTION};
use test_terminal::vt100::Color::{self, Idx};

fn colours(cell: &test_terminal::vt100::Cell) -> (Color, Color) {
    (cell.fgcolor(), cell.bgcolor())
}

#[test]
fn a_game_fits_80_by_24_in_the_colours_of_the_8086_game() {
    let mut game = Session::debug_game(&[]);
    game.type_keys("M1,1\rL1\r");
    game.wait_for_at(8, 8, "1 │");
    assert!(game.screen().contents().starts_with("F,C "));
    assert_eq!(colours(game.cell(4, 12)), (Idx(14), Idx(12)));
    for (row, column) in [(0, 0), (4, 13), (8, 8), (23, 79)] {
        assert_eq!(colours(game.cell(row, column)), (Idx(7), Idx(0)));
    }
    assert_eq!(game.screen().mouse_protocol_mode(), test_terminal::vt100::MouseProtocolMode::None);
}

#[test]
fn a_shot_writes_under_600_bytes() {
    for arguments in [&[][..], &["--assist"]] {
        let mut game = Session::debug_game(arguments);
        let before = game.written.len();
        for line in ["L", "L2", "L27"] {
            game.type_keys(&line[line.len() - 1..]);
            game.wait_for_line(line);
        }
        game.type_keys("\r");
        game.wait_for_line("");
        game.wait_for_at(2, 16, "27");
        assert!(game.written.len() - before < 600, "{}", game.written.len() - before);
    }
}

#[test]
fn a_fifth_character_rings_the_bell() {
    let mut game = Session::debug_game(&[]);
    game.type_keys("M1,2");
    game.wait_for_line("M1,2");
    assert!(!game.written.contains(&7));
    game.type_keys("3\x7f\x08");
    game.wait_for_line("M1");
    game.type_keys("\x03");
    game.finish();
    assert!(game.written.contains(&7));
}

#[test]
fn arrows_accents_and_other_keys_leave_the_line_alone() {
    let mut game = Session::debug_game(&[]);
    game.type_keys("L\x1b[A\x1bOB\x1b[1;5C\x1b[3~\x1b[15~ñé漢😀\t\x01\x1bx1");
    game.wait_for_line("L1");
    game.click(1, 12);
    game.type_keys("2");
    game.wait_for_line("L12");
}

#[test]
fn pasted_text_plays_as_if_typed_however_long() {
    let mut game = Session::debug_game(&[]);
    game.type_keys("\x1b[200~L1\r\nl2\nM\x1b[201~");
    game.wait_for_line("M");
    game.wait_for_at(14, 8, "2 │");
    game.type_keys(&format!("\r{}L32", "L9\r".repeat(1000)));
    game.wait_for_line("L32");
}

#[test]
fn a_small_window_gets_a_message_until_it_grows() {
    let mut game = Session::start(command(ESPEJOS, &[]), 79, 24);
    game.wait_for("pequeña: 79x24");
    game.resize(80, 24);
    game.wait_for(QUESTION);
    game.type_keys("SL1\rM3");
    game.wait_for_line("M3");
    let before = game.screen().contents();

    game.resize(20, 5);
    game.wait_for("Amplíala a 80x24");
    game.resize(80, 23);
    game.wait_for("pequeña: 80x23");
    game.resize(132, 50);
    game.wait_for(PROMPT);
    game.wait_for_line("M3");
    let lines = |text: &str| {
        text.trim_end().lines().map(|line| line.trim_end().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(lines(&game.screen().contents()), lines(&before));
}

#[test]
fn without_colour_marks_are_reversed() {
    let mut command = command(ESPEJOS, &[]);
    command.env("NO_COLOR", "1");
    let mut game = Session::start(command, 80, 25);
    game.choose_debug_board();
    game.type_keys("M1,1\rL");
    game.wait_for_line("L");
    assert!(game.cell(4, 12).inverse() && !game.cell(23, 54).inverse());
    game.type_keys("\rR\r");
    assert_eq!(game.finish(), 0);
    assert!(game.cell(4, 12).inverse() && game.cell(4, 20).bold() && !game.cell(4, 22).bold());
    assert!(!String::from_utf8_lossy(&game.written).contains("8;5;"));
}

#[test]
fn ctrl_l_repaints() {
    let mut game = Session::debug_game(&[]);
    let before = game.screen().contents();
    game.scribble();
    game.type_keys("\x0c");
    game.wait_until(|screen| screen.contents() == before);
}

#[test]
fn piped_keys_give_a_coloured_screen_on_a_terminal() {
    let script = r#"printf 'SM1,1\n' | "$0""#;
    let mut session = Session::start(command("sh", &["-c", script, ESPEJOS]), 80, 25);
    assert_eq!(session.finish(), 0);
    assert_eq!(session.cell(4, 12).bgcolor(), Idx(12));
}

#[test]
fn a_locale_that_is_set_and_is_not_utf8_gets_ascii() {
    for (variables, is_ascii) in [
        (["C", "en_US.UTF-8", ""], true),
        (["", "es_ES.ISO-8859-1", "es_ES.UTF-8"], true),
        (["", "", "es_ES@euro"], true),
        (["", "UTF-8", "C"], false),
        (["", "", "ca_ES.utf8@valencia"], false),
        (["", "", ""], false),
    ] {
        for (arguments, keys) in [(&[][..], "SS\r"), (&["--puzzle", "--lang", "es"], "q")] {
            let mut command = command(ESPEJOS, arguments);
            for (name, value) in ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().zip(variables) {
                command.env(name, value);
            }
            let mut game = Session::start(command, 80, 24);
            game.wait_for("L17");
            game.type_keys(keys);
            assert_eq!((game.finish(), game.written.is_ascii()), (0, is_ascii), "{variables:?}");
        }
    }
}
