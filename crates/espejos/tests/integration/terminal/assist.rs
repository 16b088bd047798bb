//! The mouse. The rest of `--assist` is pinned by golden files.

use super::session::Session;

/// The row and the column where `name` stands, as a player would find it.
fn find(game: &Session, name: &str) -> (u16, u16) {
    let rows: Vec<String> = game.screen().rows(0, 80).take(22).collect();
    let place =
        |(row, text): (u16, &String)| Some((row, text[..text.find(name)?].chars().count() as u16));
    (0..).zip(&rows).find_map(place).unwrap()
}

#[test]
fn every_port_fires_from_a_click_on_its_name() {
    let mut game = Session::debug_game(&["--assist"]);
    for number in 1..=32 {
        let (row, column) = find(&game, &format!("L{number} "));
        game.click(row, column + number % 2);
        game.wait_for_at(
            22,
            3,
            &format!("Disparos: {number}   Marcas restantes: 8   L{number} → "),
        );
    }
}

#[test]
fn a_click_marks_a_cell_and_another_unmarks_it() {
    let mut game = Session::debug_game(&["--assist"]);
    for (row, column) in [(4, 11), (18, 41), (10, 20)] {
        let centre = (column + 1) / 4 * 4;
        game.click(row, column);
        game.wait_for_at(row, centre, "*");
        // On the grid lines, which belong to no cell.
        game.click(row + 1, centre);
        game.click(row, centre + 2);
        game.click(row, centre);
        game.wait_for_at(row, centre, " ");
        game.wait_for("Marcas restantes: 8");
    }
}

#[test]
fn a_whole_game_can_be_played_from_the_menu() {
    let mut game = Session::debug_game(&["--assist"]);
    let press = |game: &mut Session, label| {
        let (row, column) = find(game, label);
        game.click(row + 1, column);
    };
    press(&mut game, "LASER");
    game.wait_for_line("L");
    press(&mut game, "MARCAR");
    game.wait_for_line("M");
    press(&mut game, "RESOLVER");
    game.wait_for("Marcas sin poner: 8");
    game.click(22, 42);
    game.wait_for("Has perdido la partida");
    game.click(1, 12);
    game.wait_for("Camino: L1 → L30");
    game.wait_for_at(8, 10, "←");
    press(&mut game, "SALIR");
    assert_eq!(game.finish(), 0);
}

#[test]
fn a_click_that_would_lose_the_game_asks_first() {
    let mut game = Session::debug_game(&["--assist"]);
    for (label, question) in [("RESOLVER", "¿Resolver ya?"), ("SALIR", "¿Salir")] {
        let (row, column) = find(&game, label);
        // The second click of a double click is no yes.
        for refusal in
            ["n", "\r", "\x1b[<0;48;23M", &format!("\x1b[<0;{};{}M", column + 1, row + 1)]
        {
            game.click(row, column);
            game.wait_for(question);
            game.type_keys(refusal);
            game.wait_for("Marcas restantes: 8");
        }
    }
    let (row, column) = find(&game, "SALIR");
    game.click(row, column);
    game.type_keys("s");
    assert_eq!(game.finish(), 0);
}

#[test]
fn with_every_mark_placed_a_click_resolves_at_once() {
    let mut game = Session::debug_game(&["--assist"]);
    game.type_keys("M1,3\rM2,6\rM3,1\rM4,7\rM6,2\rM6,4\rM7,6\rM8,8\r");
    let (row, column) = find(&game, "RESOLVER");
    game.click(row, column);
    game.wait_for("Has ganado");
}

#[test]
fn only_clicks_are_asked_for_and_a_split_report_types_nothing() {
    let mut game = Session::debug_game(&["--assist"]);
    assert_eq!(
        game.screen().mouse_protocol_mode(),
        test_terminal::vt100::MouseProtocolMode::PressRelease
    );
    // Once the L is shown, the Escape behind it has been read without the rest.
    game.type_keys("L\x1b");
    game.wait_for_line("L");
    game.type_keys("[<35;10;10M\x1b\x1b[A1\x1b");
    game.wait_for_line("L1");
    game.type_keys("2");
    game.wait_for_line("L12");
}
