//! The puzzle in Spanish.

use super::lists::{by_count, clock, counted, joined, mark, series};
use super::phrase::{numbered_groups, Phrase, Request, Route, Rule};
use crate::classic;
use crate::deal::reasoner::{Candidates, Level, Needs, WrongExit};
use crate::rules::{Cell, CellSet};

pub const YES: u8 = b's';

pub const RULES: &str = include_str!("spanish_rules.txt");

const KEYS: &str = r"flechas  mover; en el borde,
         ver ese láser
/ \ | -  poner un espejo
Espacio  siguiente espejo
.        anotar como vacía
Supr     borrar
1 a 5    tachar · / \ | -
Tab      ver láser erróneo
v        ver los grupos
u r      deshacer, rehacer
?        pista
h        reglas
n        partida nueva
g        rendirse
q        salir";

pub fn say(phrase: Phrase) -> String {
    match phrase {
        Phrase::WindowTooSmall(size) => classic::window_too_small(size),
        Phrase::Dealing => "Buscando un tablero de solución única... (Ctrl-C cancela)".into(),

        Phrase::Level(Some(Level::Easy)) => "nivel: fácil".into(),
        Phrase::Level(Some(Level::Normal)) => "nivel: normal".into(),
        Phrase::Level(Some(Level::Hard)) => "nivel: difícil".into(),
        Phrase::Level(None) => "nivel: fuera de alcance".into(),
        Phrase::Seed(seed) => format!("semilla {seed}"),
        Phrase::MirrorsLeft { left, mirrors } => format!("espejos por poner: {left} de {mirrors}"),
        Phrase::LasersRight { right, lasers } => format!("láseres correctos: {right} de {lasers}"),
        Phrase::Keys => KEYS.into(),

        Phrase::Welcome => "Pon los espejos de modo que cada láser una los dos puertos de su \
            letra.\nPulsa h para ver las reglas, o ? para pedir una pista."
            .into(),
        Phrase::BeyondTheRules => "Las reglas de deducción no resuelven este tablero, y puede \
            tener varias soluciones. La opción --level da tableros que sí resuelven."
            .into(),
        Phrase::Resumed => "Continúas la partida guardada. Pulsa n para empezar otra.".into(),
        Phrase::LastGameUnreadable => {
            "No se puede leer tu última partida. Su archivo queda como está.".into()
        }
        Phrase::ChangedElsewhere => {
            "Se ha seguido jugando en otra ventana. Así está ahora la partida.".into()
        }
        Phrase::NothingToUndo => "No hay nada que deshacer.".into(),
        Phrase::NothingToRedo => "No hay nada que rehacer.".into(),
        Phrase::NotSaved(cause) => format!("No se ha podido guardar la partida: {cause}"),
        Phrase::Confirm(Request::NewGame) => "¿Dejar esta partida y empezar otra? (s/n)".into(),
        Phrase::ConfirmPuttingAside => "¿Empezar otra partida? Esta queda guardada. (s/n)".into(),
        Phrase::Confirm(Request::GiveUp) => "¿Rendirte y ver los espejos? (s/n)".into(),
        Phrase::Confirm(Request::Quit) => {
            "¿Salir? La partida no está guardada. La opción --save las guarda. (s/n)".into()
        }
        Phrase::Solved { seconds, hints } => {
            format!("Resuelto en {}, con {}.", clock(seconds), counted(hints, "pista", "pistas"))
        }
        Phrase::GaveUp { found, mirrors } => {
            format!("Estos son los espejos. Tenías {found} de {mirrors}. Una x es una marca equivocada.")
        }
        Phrase::KeysAfterTheGame => "Pulsa n para jugar otra partida, o q para salir.".into(),
        Phrase::LasersWrong(lasers) => format!(
            "Has puesto todos los espejos, pero {} mal. Tab muestra dónde.",
            counted(lasers, "láser sale", "láseres salen")
        ),
        Phrase::CountWrong(mirrors) => format!(
            "Todos los láseres salen bien, pero el tablero tiene exactamente {}.",
            counted(mirrors, "espejo", "espejos")
        ),
        Phrase::ChosenLaser { laser, reaches, exit } => {
            let goes =
                if reaches == laser { "vuelve".into() } else { format!("llega a {reaches}") };
            match exit {
                _ if exit == reaches => format!("{laser} {goes}, como debe."),
                _ if exit == laser => format!("{laser} {goes}, pero debe volver."),
                _ => format!("{laser} {goes}, pero debe llegar a {exit}."),
            }
        }
        Phrase::GroupsShown { needs, mirrors } => format!(
            "Por poner: {} y {}. Con {}, van {} de {mirrors}.",
            counted(needs.diagonals, "diagonal", "diagonales"),
            counted(needs.straights, "espejo recto", "espejos rectos"),
            counted(needs.placed, "puesto", "puestos"),
            needs.total()
        ),
        Phrase::RulesFooter { page, pages } => {
            format!("Página {page} de {pages}. Espacio o las flechas pasan de página. Otra tecla vuelve.")
        }

        Phrase::Hint => "Pista".into(),
        Phrase::WrongMark(cell) => {
            format!("La marca de {cell} está mal: el tablero oculto tiene ahí otra cosa.")
        }
        Phrase::NoRuleApplies(cell) => {
            format!("Ninguna regla llega más lejos en este tablero. Hay un espejo en {cell}.")
        }
        Phrase::LookAtCount(open) => format!("Cuenta los espejos, y luego mira {}.", cells(open)),
        Phrase::LookAtGroups => "Los números de la cuadrícula siguen los haces de cada grupo. \
            Calcula cuántos espejos necesitan los grupos, y mira dónde se cruzan sus haces."
            .into(),
        Phrase::LookAtLaser(laser, at) => format!("Sigue {laser}, y mira {}.", cells(at)),
        Phrase::LookAtCell(cell) => {
            format!("Prueba cada cosa que podría haber en {cell}. Una de ellas es imposible.")
        }
        Phrase::PressToGoOn => "Pulsa ? para seguir leyendo.".into(),
        Phrase::PressToClear => "Pulsa ? para borrar esa casilla.".into(),
        Phrase::PressToApply => "Pulsa ? para aplicarlo al tablero.".into(),

        Phrase::Rule(Rule::Count) => "recuento".into(),
        Phrase::Rule(Rule::Groups) => "grupos".into(),
        Phrase::Rule(Rule::Trace) => "rastreo".into(),
        Phrase::Rule(Rule::Route) => "ruta".into(),
        Phrase::Rule(Rule::Suppose) => "suposición".into(),
        Phrase::AllFound(mirrors) => format!("Ya están todos los espejos: {mirrors} de {mirrors}."),
        Phrase::NoCellToSpare(mirrors) => format!(
            "El tablero tiene {}, y solo {} tener uno.",
            counted(mirrors, "espejo", "espejos"),
            counted(mirrors, "casilla puede", "casillas pueden")
        ),
        Phrase::TooManyMirrors { sure, mirrors } => {
            format!("Ahora hay {sure} casillas con espejo, pero el tablero solo tiene {mirrors}.")
        }
        Phrase::TooFewCells { possible, mirrors } => format!(
            "Ahora solo {} tener espejo, pero el tablero tiene {mirrors}.",
            counted(possible, "casilla puede", "casillas pueden")
        ),
        Phrase::Needs { needs, mirrors } => say_needs(needs, mirrors),
        Phrase::NoneToSpare(needs) => say_none_to_spare(needs),
        Phrase::OneToSpare(needs) => format!(
            "Como solo sobra uno, no hay diagonales donde se cruzan dos grupos{}.",
            match numbered_groups(needs, |group| group.has_returned_lasers).len() {
                0 | 1 => "",
                _ => ", salvo que ambos tengan láseres que vuelven",
            }
        ),
        Phrase::DiagonalsOnlyAt(at) if at.count() == 0 => {
            "No queda sitio para una diagonal.".into()
        }
        Phrase::DiagonalsOnlyAt(at) => {
            format!(
                "Para las diagonales {} {}.",
                by_count(at.count(), "queda", "quedan"),
                cells(at)
            )
        }
        Phrase::NoDiagonalsAt(at) => format!("Eso descarta una diagonal en {}.", cells(at)),
        Phrase::Stranded(cell) => {
            format!("No queda ningún espejo para {cell}, que debe tener uno.")
        }
        Phrase::MustReach { laser, exit } if laser == exit => format!("{laser} debe volver."),
        Phrase::MustReach { laser, exit } => format!("{laser} debe llegar a {exit}."),
        Phrase::NotSentBack(mirrors) => {
            let each =
                mirrors.iter().map(|&(mirror, at)| format!("{} en {}", mark(mirror), cells(at)));
            format!("Nada lo devuelve, así que no hay {}.", joined(each, ", ni "))
        }
        Phrase::WrongExits(exits) => say_wrong_exits(exits),
        Phrase::Astray(port) => format!("Pero ahora sale por {port}."),
        Phrase::Routes { routes, dead_ends } => say_routes(routes, dead_ends),
        Phrase::Suppose(cell, None) => format!("Supón que {cell} está vacía."),
        Phrase::Suppose(cell, Some(mirror)) => format!("Supón que {cell} tiene {}.", mark(mirror)),
        Phrase::Impossible => "Eso no puede ser.".into(),
        Phrase::So(findings) => {
            let each = findings.iter().map(|&(left, at)| say_finding(left, at));
            format!("Por tanto, {}.", joined(each, "; "))
        }
        Phrase::NothingFits(cell) => format!("No queda nada para {cell}."),
    }
}

/// A cell's name has a comma in it, so a list of cells has none.
fn cells(cells: CellSet) -> String {
    in_order(cells.iter())
}

fn in_order(cells: impl IntoIterator<Item = Cell>) -> String {
    series(cells, " ", "y")
}

fn say_finding(left: Candidates, at: CellSet) -> String {
    let is_empty = by_count(at.count(), "está vacía", "están vacías");
    let has = by_count(at.count(), "tiene", "tienen");
    let mirrors = series(left.iter().flatten().map(mark), ", ", "o");
    let finding = match left {
        Candidates::EMPTY => is_empty.into(),
        Candidates::MIRRORS => format!("{has} espejo"),
        _ if left.contains(None) => format!("{is_empty} o {has} {mirrors}"),
        _ => format!("{has} {mirrors}"),
    };
    format!("{} {finding}", cells(at))
}

fn say_needs(needs: &Needs, mirrors: usize) -> String {
    let sizes =
        numbered_groups(needs, |group| group.beams > 1).into_iter().map(|(number, group)| {
            format!(
                "El grupo {number} (láseres {}) tiene {} haces.",
                joined(&group.lasers, " "),
                group.beams
            )
        });
    let diagonals = counted(needs.diagonals, "diagonal", "diagonales");
    let straights = match needs.straights {
        0 => String::new(),
        count => format!(
            ", y los láseres que vuelven, {}",
            counted(count, "espejo recto", "espejos rectos")
        ),
    };
    let sum = match needs.placed {
        0 => "Eso hace".into(),
        placed => format!("Con {}, eso hace", counted(placed, "ya puesto", "ya puestos")),
    };
    let total = counted(needs.total(), "espejo", "espejos");
    let conclusion = format!(
        "Los grupos necesitan {diagonals}{straights}. {sum} {total}, y el tablero tiene {mirrors}."
    );
    joined(sizes.chain([conclusion]), "\n")
}

fn say_none_to_spare(needs: &Needs) -> String {
    let straights = if needs.straights == 0 {
        "no quedan espejos rectos".into()
    } else {
        let groups = numbered_groups(needs, |group| group.has_returned_lasers);
        let numbers = series(groups.iter().map(|(number, _)| number), ", ", "o");
        format!("un espejo recto solo puede cortar un haz del grupo {numbers}")
    };
    format!("Como no sobra ninguno, {straights}, y solo hay diagonales donde se cruzan dos haces de un mismo grupo.")
}

fn say_wrong_exits(exits: &[WrongExit]) -> String {
    let each = exits.iter().enumerate().map(|(index, exit)| {
        let cause = match exit.candidates.mirror() {
            Some(mirror) if mirror.is_diagonal() => mark(mirror),
            _ => "seguir recto".into(),
        };
        match index {
            0 => format!("En {}, {cause} lo llevaría a {}", exit.cell, exit.port),
            _ => format!("{cause} a {}", exit.port),
        }
    });
    format!("{}.", series(each, ", ", "y"))
}

fn say_routes(routes: &[Route], dead_ends: usize) -> String {
    let describe = |route: &Route| {
        let turns = in_order(route.turns.iter().copied());
        match (route.turns.is_empty(), route.sent_back_at) {
            (true, None) => "cruza en línea recta".into(),
            (false, None) => format!("gira en {turns}"),
            (true, Some(cell)) => format!("rebota en {cell}"),
            (false, Some(cell)) => format!("gira en {turns}, y rebota en {cell}"),
        }
    };
    let ways = counted(routes.len() + dead_ends, "camino", "caminos");
    match routes {
        [route] => format!("De sus {ways}, solo uno lo logra: {}.", describe(route)),
        _ => format!(
            "De sus {ways}, {} lo logran: uno {}. Solo queda lo que alguno de ellos permite.",
            routes.len(),
            joined(routes.iter().map(describe), "; otro ")
        ),
    }
}
