//! The sentences about one laser: where it must go, and where it does go.

use super::Narrator;
use crate::letters::letter;
use crate::words::{self, counted, joined, mark, series};
use espejos_core::reasoner::{Candidates, Step, WrongExit};
use espejos_core::rules::{Board, Cell, CellSet, Mirror, Passage, Port};

impl Narrator {
    /// The shortest name of `laser`.
    pub fn label(&self, laser: Port) -> String {
        if self.shows_board {
            letter(&self.clues.results, laser).into()
        } else {
            laser.to_string()
        }
    }

    /// `laser` at the start of a sentence. The lasers that come back share a letter, so each of
    /// those needs its port too.
    pub fn subject(&self, laser: Port) -> String {
        let (label, language) = (self.label(laser), self.language);
        if !self.shows_board {
            label
        } else if self.clues.results.returns(laser) {
            language.pick(format!("The @ at {laser}"), format!("La @ de {laser}"))
        } else {
            language.pick(format!("Laser {label}"), format!("El láser {label}"))
        }
    }

    /// `port` as the place where `laser` comes out. In Spanish it has its preposition.
    fn destination(&self, laser: Port, port: Port) -> String {
        let (label, results) = (self.label(port), &self.clues.results);
        let (english, spanish) = match port {
            _ if !self.shows_board => (label.clone(), format!("a {label}")),
            _ if port == laser => ("its own port".into(), "a su propio puerto".into()),
            _ if port == results.exit(laser) => {
                (format!("the other {label}"), format!("a la otra {label}"))
            }
            _ if results.returns(port) => (format!("the @ at {port}"), format!("a la @ de {port}")),
            _ => (format!("port {label}"), format!("al puerto {label}")),
        };
        self.language.pick(english, spanish)
    }

    /// What the results ask of `laser`.
    fn duty(&self, laser: Port) -> String {
        let exit = self.destination(laser, self.clues.results.exit(laser));
        if self.clues.results.returns(laser) {
            self.language.pick("must come back", "debe volver").into()
        } else {
            self.language.pick(format!("must reach {exit}"), format!("debe llegar {exit}"))
        }
    }

    pub fn goal(&self, laser: Port) -> String {
        format!("{} {}.", self.subject(laser), self.duty(laser))
    }

    /// Says that `laser` comes out at `port`, and whether it should.
    pub fn outcome(&self, laser: Port, port: Port) -> String {
        let (language, destination) = (self.language, self.destination(laser, port));
        let goes = if port == laser {
            language.pick("comes back", "vuelve").into()
        } else {
            format!("{} {destination}", language.pick("reaches", "llega"))
        };
        let verdict = if port == self.clues.results.exit(laser) {
            language.pick("as it should", "como debe").into()
        } else {
            format!("{} {}", language.pick("but it", "pero"), self.duty(laser))
        };
        format!("{} {goes}, {verdict}.", self.subject(laser))
    }

    pub(super) fn tell_astray(&self, laser: Port, port: Port) -> String {
        let destination = self.destination(laser, port);
        self.language.pick(
            format!("But now it comes out at {destination}."),
            format!("Pero ahora llega {destination}."),
        )
    }

    pub(super) fn tell_trace(
        &self,
        step: &Step,
        laser: Port,
        wrong_exits: &[WrongExit],
    ) -> Vec<String> {
        let choice = wrong_exits.first().map(|exit| exit.cell);
        // A trace that ends in a contradiction has removed every candidate at its choice.
        let emptied = |cell| step.before.with(cell, Candidates::NONE);
        let after = step.after.or(choice.map(emptied)).unwrap_or(step.before);
        let sent_back = |mirror: Mirror| {
            let is_told = |cell| {
                wrong_exits
                    .iter()
                    .any(|exit| exit.cell == cell && exit.candidates.contains(Some(mirror)))
            };
            let is_removed =
                |cell| (step.before.get(cell) - after.get(cell)).contains(Some(mirror));
            (mirror, Cell::all().filter(|&cell| is_removed(cell) && !is_told(cell)).collect())
        };
        let mut straights: Vec<(Mirror, CellSet)> =
            [Mirror::Vertical, Mirror::Horizontal].map(sent_back).into();
        straights.retain(|(_, cells)| cells.count() > 0);

        let mut sentences = vec![self.goal(laser)];
        if !straights.is_empty() {
            sentences.push(self.tell_not_sent_back(&straights));
        }
        if let Some(cell) = choice {
            sentences.push(self.tell_wrong_exits(laser, wrong_exits));
            sentences.push(match after.get(cell) {
                Candidates::NONE => self.language.pick(
                    format!("Nothing is left for {cell}."),
                    format!("No queda nada para {cell}."),
                ),
                left => self.therefore(&[(left, CellSet::default().with(cell))]),
            });
        }
        sentences
    }

    /// Rules out the straight `mirrors` that would send a laser back, each on its cells.
    fn tell_not_sent_back(&self, mirrors: &[(Mirror, CellSet)]) -> String {
        let language = self.language;
        let each = mirrors.iter().map(|&(mirror, at)| {
            format!(
                "{} {} {}",
                mark(mirror),
                language.pick("at", "en"),
                words::cells(at.iter(), language)
            )
        });
        let list = joined(each, language.pick(", and no ", ", ni "));
        language.pick(
            format!("Nothing sends it back, so there is no {list}."),
            format!("Nada lo devuelve, así que no hay {list}."),
        )
    }

    /// Where the ways out of one cell would take `laser`.
    fn tell_wrong_exits(&self, laser: Port, exits: &[WrongExit]) -> String {
        let language = self.language;
        let each =
            exits.iter().enumerate().map(|(index, &WrongExit { cell, candidates, port })| {
                let cause = match candidates.mirror() {
                    Some(mirror) if mirror.is_diagonal() => mark(mirror),
                    _ => language.pick("going straight on", "seguir recto").into(),
                };
                let port = self.destination(laser, port);
                match index {
                    0 => language.pick(
                        format!("At {cell}, {cause} would take it to {port}"),
                        format!("En {cell}, {cause} lo llevaría {port}"),
                    ),
                    _ => language.pick(format!("{cause} to {port}"), format!("{cause} {port}")),
                }
            });
        format!("{}.", series(each, ", ", language.pick("and", "y")))
    }

    pub(super) fn tell_routes(&self, laser: Port, routes: &[Board], dead_ends: usize) -> String {
        let (language, count) = (self.language, routes.len());
        let all = count + dead_ends;
        let ways = language.pick(counted(all, "way", "ways"), counted(all, "camino", "caminos"));
        let each = routes.iter().map(|board| self.describe(&Vec::from_iter(board.path(laser))));
        let paths = joined(each, language.pick("; one ", "; otro "));
        match count {
            1 => language.pick(
                format!("Of its {ways}, only one does: it {paths}."),
                format!("De sus {ways}, solo uno lo logra: {paths}."),
            ),
            _ => language.pick(
                format!("Of its {ways}, {count} do: one {paths}. Only what one of them allows can stay."),
                format!("De sus {ways}, {count} lo logran: uno {paths}. Solo queda lo que alguno de ellos permite."),
            ),
        }
    }

    /// Where `path` turns. If it is sent back, the way back is left out.
    pub fn describe(&self, path: &[Passage]) -> String {
        let language = self.language;
        let way_in = path.iter().take_while(|passage| !passage.is_reversal());
        let turns = way_in.filter(|passage| passage.heading_in != passage.heading_out);
        let turns = words::cells(turns.map(|passage| passage.cell), language);
        let turning = format!("{} {turns}", language.pick("turns at", "gira en"));
        let sent_back = path.iter().find(|passage| passage.is_reversal()).map(|passage| {
            format!("{} {}", language.pick("is sent back at", "rebota en"), passage.cell)
        });
        match (turns.is_empty(), sent_back) {
            (true, None) => language.pick("goes straight across", "cruza en línea recta").into(),
            (false, None) => turning,
            (true, Some(sent_back)) => sent_back,
            (false, Some(sent_back)) => {
                format!("{turning}, {} {sent_back}", language.pick("and", "y"))
            }
        }
    }
}
