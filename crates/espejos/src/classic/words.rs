//! What the 8086 game's screen says. It has only Spanish.

use super::command::{Command, Mistake};
use super::game::{Game, Phase};
use super::verdict::Verdict;

/// Stands before the input line once the game is resolved.
pub const REVIEW_PROMPT: &str = "Lz o S: ";

/// The 8086 game's message line.
pub fn message(game: &Game) -> &'static str {
    match game.verdict() {
        Some(verdict) if verdict.is_win() => "Enhorabuena! Has ganado la partida",
        Some(_) => "Has perdido la partida",
        None if game.phase == Phase::Asking => "Modo debug (con tablero precargado)? (S/N)",
        None => "Introduce Mf,c para marcar R S o Lz para disparar: ",
    }
}

/// The line that `--assist` and `--fair` add. It has 51 columns before the menu.
pub fn note(game: &Game) -> String {
    match game.unconfirmed {
        Some(Command::Quit) => return "¿Salir y dejar la partida?".into(),
        Some(_) => return format!("¿Resolver ya? Marcas sin poner: {}", game.marks_left()),
        None => {}
    }
    let shot = game.last_fired.map(|laser| format!("{laser} → {}", game.board.fire(laser)));
    match (game.verdict(), game.mistake, shot) {
        (_, Some(mistake), _) if game.options.assist => explain_mistake(mistake).into(),
        (None, _, shot) if game.options.assist && game.phase != Phase::Asking => {
            let (shots, marks) = (game.fired.len(), game.marks_left());
            let last = shot.unwrap_or(if shots == 0 { "L* = todos" } else { "" }.into());
            format!("Disparos: {shots}   Marcas restantes: {marks}   {last}")
        }
        (None, ..) => String::new(),
        (Some(_), _, Some(shot)) => format!("Camino: {shot}"),
        (Some(verdict), ..) => explain_verdict(game, verdict),
    }
}

pub const fn answer(is_yes: bool) -> &'static str {
    if is_yes {
        "[S]"
    } else {
        "[N]"
    }
}

fn explain_verdict(game: &Game, verdict: Verdict) -> String {
    match verdict {
        Verdict::TooFewMarks if game.options.fair => {
            format!(
                "Faltan marcas: has puesto {} de {}",
                game.marks.count(),
                game.board.cells().count()
            )
        }
        Verdict::Contradicted if game.options.fair => {
            "Tus marcas no pueden dar los 32 resultados".into()
        }
        Verdict::Equivalent { accepted: true } => "Tus marcas también dan los 32 resultados".into(),
        _ if matches!(game.phase, Phase::Reviewing(_)) => {
            let (hits, mirrors) = (game.hits(), game.board.cells().count());
            format!("Aciertos: {hits} de {mirrors}. Lz muestra un camino, S sale")
        }
        _ => String::new(),
    }
}

fn explain_mistake(mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::UnknownCommand => "Las órdenes empiezan por L, M, R o S",
        Mistake::LaserSyntax => "Tras la L va el número del láser, o * para todos",
        Mistake::NoSuchLaser => "Los láseres van del L1 al L32",
        Mistake::MarkSyntax => "Tras la M van fila, coma y columna, como en M2,6",
        Mistake::NoSuchCell => "Las filas y las columnas van del 1 al 8",
        Mistake::NoMarksLeft => "No quedan marcas: vuelve a marcar una para quitarla",
        Mistake::AlreadyResolved => "La partida ya está resuelta: usa Lz o S",
    }
}
