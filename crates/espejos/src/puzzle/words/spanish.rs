//! The puzzle in Spanish.

use super::lists::{by_count, clock, counted, joined, mark, series};
use super::phrase::{numbered_groups, Course, Label, Phrase, Request, Rule};
use crate::classic;
use crate::deal::reasoner::{Candidates, Level, Needs, WrongExit};
use crate::deal::Dealer;
use crate::rules::{Cell, CellSet};

pub const YES: u8 = b's';

pub const RULES: &str = include_str!("spanish_rules.txt");

pub const LESSON: &str = include_str!("spanish_lesson.txt");

const KEYS: &str = r"flechas  mover; en el borde,
         ver ese láser
/ \ | -  poner un espejo
Espacio  siguiente espejo
.        anotar como vacía
Supr     borrar
1 a 5    tachar · / \ | -
Tab      ver láser erróneo
v        ver los grupos
u        deshacer
r        rehacer
?        pista
h        reglas
l        lección
g        rendirse
n        partida nueva
q        salir";

pub fn say(phrase: Phrase) -> String {
    match phrase {
        Phrase::WindowTooSmall(size) => classic::window_too_small(size),
        Phrase::Dealing => "Buscando un tablero de solución única... (Ctrl-C cancela)".into(),
        Phrase::ToGetThisBoard(options) => format!("para repetir este tablero, usa {options}"),
        Phrase::EnterKey => "Intro".into(),
        Phrase::Label(label) => say_label(label).into(),

        Phrase::Level(Some(level)) => format!("nivel: {}", say_dealer(Dealer::Level(level))),
        Phrase::Level(None) => "nivel: fuera de alcance".into(),
        Phrase::GameName(recipe) => format!("partida: {recipe}"),
        Phrase::BoardOfTheDay(date) => format!("tablero del día {date}"),
        Phrase::MirrorsLeft { left, mirrors } => format!("espejos por poner: {left} de {mirrors}"),
        Phrase::LasersRight { right, lasers } => format!("láseres correctos: {right} de {lasers}"),
        Phrase::Keys => KEYS.into(),

        Phrase::Welcome => {
            "Pon los espejos de modo que cada láser una los dos puertos de su letra.".into()
        }
        Phrase::WhereHelpIs => {
            "Pulsa v para ver los grupos, h para las reglas, o ? para una pista.".into()
        }
        Phrase::LessonOffer => {
            "¿Es tu primera vez? Pulsa l para aprender con cinco tableros pequeños.".into()
        }
        Phrase::BeyondTheRules => "Las reglas de deducción no resuelven este tablero, y puede \
            tener varias soluciones. La opción --level da tableros que sí resuelven."
            .into(),
        Phrase::Resumed => "Continúas la partida guardada. Pulsa n para empezar otra.".into(),
        Phrase::PlayedBefore { is_solved } => {
            let ended = if is_solved { "resolviste" } else { "te rendiste en" };
            format!("Ya {ended} este tablero, así que no vuelve a contar.")
        }
        Phrase::LastGameUnreadable => {
            "No se puede leer tu última partida. Su archivo queda como está.".into()
        }
        Phrase::ChangedElsewhere => {
            "Se ha seguido jugando en otra ventana. Así está ahora la partida.".into()
        }
        Phrase::NothingToUndo => "No hay nada que deshacer.".into(),
        Phrase::NothingToRedo => "No hay nada que rehacer.".into(),
        Phrase::NotSaved(cause) => format!("No se ha podido guardar la partida: {cause}"),
        Phrase::Confirm(Request::NewGame(_)) => "¿Dejar esta partida y empezar otra? (s/n)".into(),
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

        Phrase::NewGameHeading => "PARTIDA NUEVA".into(),
        Phrase::UnfinishedHeading => "PARTIDAS SIN TERMINAR".into(),
        Phrase::Dealer(dealer) => say_dealer(dealer).into(),
        Phrase::WhatItTakes(Dealer::Level(Level::Easy)) => "pide recuento, grupos y rastreo".into(),
        Phrase::WhatItTakes(Dealer::Level(Level::Normal)) => "pide también rutas".into(),
        Phrase::WhatItTakes(Dealer::Level(Level::Hard)) => "pide también suposiciones".into(),
        Phrase::WhatItTakes(_) => "quizá las reglas no basten".into(),
        Phrase::Mirrors(count) => counted(count, "espejo", "espejos"),
        Phrase::TodaysBoard => "tablero de hoy".into(),
        Phrase::SolvedAlready => "√ resuelto".into(),
        Phrase::FromFile => "tablero de archivo".into(),
        Phrase::Progress { placed, mirrors, seconds } => {
            format!("{placed} de {mirrors} puestos, en {}", clock(seconds))
        }
        Phrase::MoreGames { page, pages } => {
            format!("Página {page} de {pages}. Sigue bajando, o haz clic aquí, para ver más.")
        }
        Phrase::MenuKeys => {
            "Arriba y abajo eligen partida. Izquierda y derecha cambian los espejos.".into()
        }
        Phrase::OneMoment => "Preparando el tablero...".into(),

        Phrase::RecordsHeading => {
            "HISTORIAL          mejor sin\nnivel    resueltas    pistas".into()
        }
        Phrase::OtherBoards => "otros".into(),
        Phrase::Run { days, longest } => format!("días seguidos: {days}\nmejor racha: {longest}"),
        Phrase::NewBest => "¡Es tu mejor tiempo!".into(),
        Phrase::RecordsSetAside => "El archivo del historial estaba dañado y se aparta.".into(),
        Phrase::NotRecorded => "No se ha podido anotar la partida. Verás la causa al salir.".into(),

        Phrase::LessonTitle { number, count } => format!("Lección {number} de {count}"),
        Phrase::LessonKeys => {
            r"Flechas: mover. / \ | -, Espacio o un clic: poner un espejo. Punto: vacía.".into()
        }
        Phrase::TrueNote => {
            "Esa nota es cierta, y se queda. Aún falta lo que se pide arriba.".into()
        }
        Phrase::NotThat => "Eso no.".into(),
        Phrase::KnownAlready(cell, left) => format!(
            "El tablero ya mostraba que {}. Las flechas llevan el marco a otra casilla.",
            say_finding(left, CellSet::default().with(cell))
        ),
        Phrase::OtherDeadEnds(1) => "Con esa marca le queda otro camino, y también falla.".into(),
        Phrase::OtherDeadEnds(count) => {
            format!("Con esa marca le quedan otros {count} caminos, y también fallan.")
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
        Phrase::WaysCounted { routes, dead_ends } => format!(
            "Tiene {}: {}, y {}.\n\nLas páginas siguientes los muestran uno a uno. Lo que va entre \
            paréntesis es solo una prueba.",
            counted(routes + dead_ends, "camino", "caminos"),
            counted(routes, "ruta que lo logra", "rutas que lo logran"),
            counted(dead_ends, "camino fallido", "caminos fallidos")
        ),
        Phrase::Way { is_dead_end, number, count, course } => {
            let kind = if is_dead_end { "Camino fallido" } else { "Ruta" };
            format!("{kind} {number} de {count}:\n{}.", describe(course))
        }
        Phrase::DeadEndsFollow => {
            "Pulsa > para ver cada camino fallido en el tablero, o ? para saltarlos.".into()
        }
        Phrase::OnlyTried => {
            "Lo que el tablero muestra entre paréntesis es solo una prueba.".into()
        }
        Phrase::SupposingIsShorter => {
            "En el nivel normal no hace falta suponer, pero aquí es lo más fácil de seguir.".into()
        }
        Phrase::RoutesAgree(1) => "La única ruta es la verdadera.".into(),
        Phrase::RoutesAgree(routes) => format!(
            "Una de esas {routes} rutas es la verdadera. Solo queda lo que alguna de ellas permite."
        ),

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

const fn say_label(label: Label) -> &'static str {
    match label {
        Label::Back => "atrás",
        Label::NextPage => "otra página",
        Label::ReadOn => "seguir leyendo",
        Label::ClearCell => "borrar esa casilla",
        Label::ApplyHint => "aplicar la pista",
        Label::Close => "cerrar",
        Label::Yes => "sí",
        Label::No => "no",
        Label::Play => "jugar",
        Label::BackToGame => "volver a la partida",
        Label::Lesson => "lección",
        Label::Hint => "pista",
        Label::GoOn => "seguir",
        Label::Skip => "saltar",
        Label::Leave => "dejar la lección",
        Label::Quit => "salir",
    }
}

const fn say_dealer(dealer: Dealer) -> &'static str {
    match dealer {
        Dealer::Level(Level::Easy) => "fácil",
        Dealer::Level(Level::Normal) => "normal",
        Dealer::Level(Level::Hard) => "difícil",
        Dealer::Unique => "solución única",
        Dealer::Random => "al azar",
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

fn describe(course: &Course) -> String {
    let turns = in_order(course.turns.iter().copied());
    match (course.turns.is_empty(), course.sent_back_at) {
        (true, None) => "cruza en línea recta".into(),
        (false, None) => format!("gira en {turns}"),
        (true, Some(cell)) => format!("rebota en {cell}"),
        (false, Some(cell)) => format!("gira en {turns}, y rebota en {cell}"),
    }
}

fn say_routes(routes: &[Course], dead_ends: usize) -> String {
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
