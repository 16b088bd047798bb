//! The puzzle in English.

use super::lists::{by_count, clock, counted, joined, mark, series};
use super::phrase::{numbered_groups, Phrase, Request, Route, Rule};
use crate::deal::reasoner::{Candidates, Level, Needs, WrongExit};
use crate::front::SIZE;
use crate::rules::{Cell, CellSet, Mirror};

pub const YES: u8 = b'y';

pub const RULES: &str = include_str!("english_rules.txt");

const KEYS: &str = r"arrows   move; at the edge,
         show that laser
/ \ | -  place a mirror
Space    next mirror
.        note as empty
Del      clear
1 to 5   strike · / \ | -
Tab      show a wrong laser
v        show the groups
u r      undo, redo
?        hint
h        rules
n        new game
g        give up
q        quit";

pub fn say(phrase: Phrase) -> String {
    match phrase {
        Phrase::WindowTooSmall(size) => format!(
            "The window is too\nsmall: {}x{}.\nMake it {}x{}.",
            size.width, size.height, SIZE.width, SIZE.height
        ),
        Phrase::Dealing => "Looking for a board with one answer... (Ctrl-C cancels)".into(),

        Phrase::Level(level) => format!("level: {}", level.map_or("beyond", Level::name)),
        Phrase::Seed(seed) => format!("seed {seed}"),
        Phrase::MirrorsLeft { left, mirrors } => format!("mirrors left: {left} of {mirrors}"),
        Phrase::LasersRight { right, lasers } => format!("lasers right: {right} of {lasers}"),
        Phrase::Keys => KEYS.into(),

        Phrase::Welcome => "Place the mirrors so that each laser joins the two ports with its \
            letter.\nPress h for the rules, or ? for a hint."
            .into(),
        Phrase::BeyondTheRules => "The rules of deduction do not solve this board, and it may \
            have several answers. The option --level deals boards that they do solve."
            .into(),
        Phrase::Resumed => "Your saved game is back. Press n for a new one.".into(),
        Phrase::LastGameUnreadable => {
            "Your last saved game cannot be read. Its file is left as it is.".into()
        }
        Phrase::ChangedElsewhere => {
            "Another window has played on. This is how the game stands now.".into()
        }
        Phrase::NothingToUndo => "There is nothing to undo.".into(),
        Phrase::NothingToRedo => "There is nothing to redo.".into(),
        Phrase::NotSaved(cause) => format!("The game could not be saved: {cause}"),
        Phrase::Confirm(Request::NewGame) => "Drop this game and start a new one? (y/n)".into(),
        Phrase::ConfirmPuttingAside => "Start a new game? This one stays saved. (y/n)".into(),
        Phrase::Confirm(Request::GiveUp) => "Give up and see the mirrors? (y/n)".into(),
        Phrase::Confirm(Request::Quit) => {
            "Quit? This game is not saved. The option --save keeps games. (y/n)".into()
        }
        Phrase::Solved { seconds, hints } => {
            format!("Solved in {}, with {}.", clock(seconds), counted(hints, "hint", "hints"))
        }
        Phrase::GaveUp { found, mirrors } => {
            format!(
                "These are the mirrors. You had found {found} of {mirrors}. An x is a wrong mark."
            )
        }
        Phrase::KeysAfterTheGame => "Press n for a new game, or q to quit.".into(),
        Phrase::LasersWrong(lasers) => format!(
            "Every mirror is placed, but {} out wrong. Tab shows where.",
            counted(lasers, "laser comes", "lasers come")
        ),
        Phrase::CountWrong(mirrors) => format!(
            "Every laser comes out right, but the board has exactly {}.",
            counted(mirrors, "mirror", "mirrors")
        ),
        Phrase::ChosenLaser { laser, reaches, exit } => {
            let goes =
                if reaches == laser { "comes back".into() } else { format!("reaches {reaches}") };
            match exit {
                _ if exit == reaches => format!("{laser} {goes}, as it should."),
                _ if exit == laser => format!("{laser} {goes}, but it must come back."),
                _ => format!("{laser} {goes}, but it must reach {exit}."),
            }
        }
        Phrase::GroupsShown { needs, mirrors } => format!(
            "Needed: {} and {}. With {} placed, that is {} of {mirrors}.",
            counted(needs.diagonals, "diagonal", "diagonals"),
            counted(needs.straights, "straight mirror", "straight mirrors"),
            needs.placed,
            needs.total()
        ),
        Phrase::RulesFooter { page, pages } => {
            format!("Page {page} of {pages}. Space or the arrows turn the page. Any other key goes back.")
        }

        Phrase::Hint => "Hint".into(),
        Phrase::WrongMark(cell) => {
            format!("The mark at {cell} is wrong: the hidden board has something else there.")
        }
        Phrase::NoRuleApplies(cell) => {
            format!("No rule gets any further on this board. There is a mirror at {cell}.")
        }
        Phrase::LookAtCount(open) => {
            format!("Count the mirrors, and then look at {}.", cells(open))
        }
        Phrase::LookAtGroups => "The numbers on the grid follow the beams of each group. Work out \
            how many mirrors the groups need, and look at where their beams cross."
            .into(),
        Phrase::LookAtLaser(laser, at) => format!("Follow {laser}, and look at {}.", cells(at)),
        Phrase::LookAtCell(cell) => {
            format!("Try each thing that {cell} could hold. One of them cannot work.")
        }
        Phrase::PressToGoOn => "Press ? to read on.".into(),
        Phrase::PressToClear => "Press ? to clear that cell.".into(),
        Phrase::PressToApply => "Press ? to put that on the grid.".into(),

        Phrase::Rule(Rule::Count) => "count".into(),
        Phrase::Rule(Rule::Groups) => "groups".into(),
        Phrase::Rule(Rule::Trace) => "trace".into(),
        Phrase::Rule(Rule::Route) => "route".into(),
        Phrase::Rule(Rule::Suppose) => "suppose".into(),
        Phrase::AllFound(mirrors) => format!("Every mirror is found: {mirrors} of {mirrors}."),
        Phrase::NoCellToSpare(mirrors) => format!(
            "The board has {}, and only {} not known to be empty.",
            counted(mirrors, "mirror", "mirrors"),
            counted(mirrors, "cell is", "cells are")
        ),
        Phrase::TooManyMirrors { sure, mirrors } => {
            format!("Now {sure} cells hold a mirror, but the board has only {mirrors}.")
        }
        Phrase::TooFewCells { possible, mirrors } => format!(
            "Now only {} hold a mirror, but the board has {mirrors}.",
            counted(possible, "cell can", "cells can")
        ),
        Phrase::Needs { needs, mirrors } => say_needs(needs, mirrors),
        Phrase::NoneToSpare(needs) => say_none_to_spare(needs),
        Phrase::OneToSpare(needs) => format!(
            "With only one to spare, no diagonal lies where two groups cross{}.",
            match numbered_groups(needs, |group| group.has_returned_lasers).len() {
                0 | 1 => "",
                _ => ", unless both have returned lasers",
            }
        ),
        Phrase::DiagonalsOnlyAt(at) if at.count() == 0 => "No cell is left for a diagonal.".into(),
        Phrase::DiagonalsOnlyAt(at) => format!("That leaves {} for the diagonals.", cells(at)),
        Phrase::NoDiagonalsAt(at) => format!("That rules out a diagonal at {}.", cells(at)),
        Phrase::Stranded(cell) => format!("That leaves no mirror for {cell}, which must hold one."),
        Phrase::MustReach { laser, exit } if laser == exit => format!("{laser} must come back."),
        Phrase::MustReach { laser, exit } => format!("{laser} must reach {exit}."),
        Phrase::NotSentBack(mirrors) => {
            let each =
                mirrors.iter().map(|&(mirror, at)| format!("no {} at {}", mark(mirror), cells(at)));
            format!("Nothing sends it back, so there is {}.", joined(each, ", and "))
        }
        Phrase::WrongExits(exits) => say_wrong_exits(exits),
        Phrase::Astray(port) => format!("But now it comes out at {port}."),
        Phrase::Routes { routes, dead_ends } => say_routes(routes, dead_ends),
        Phrase::Suppose(cell, content) => format!("Suppose that {cell} is {}.", name(content)),
        Phrase::Impossible => "That cannot be.".into(),
        Phrase::So(findings) => {
            format!(
                "So {}.",
                joined(findings.iter().map(|&(left, at)| say_finding(left, at)), "; ")
            )
        }
        Phrase::NothingFits(cell) => format!("Nothing is left for {cell}."),
    }
}

/// A cell's name has a comma in it, so a list of cells has none.
fn cells(cells: CellSet) -> String {
    in_order(cells.iter())
}

fn in_order(cells: impl IntoIterator<Item = Cell>) -> String {
    series(cells, " ", "and")
}

fn name(content: Option<Mirror>) -> String {
    content.map_or("empty".into(), mark)
}

fn say_finding(left: Candidates, at: CellSet) -> String {
    let verb = by_count(at.count(), "is", "are");
    if left == Candidates::MIRRORS {
        format!("{} {verb} not empty", cells(at))
    } else {
        format!("{} {verb} {}", cells(at), series(left.iter().map(name), ", ", "or"))
    }
}

fn say_needs(needs: &Needs, mirrors: usize) -> String {
    let sizes =
        numbered_groups(needs, |group| group.beams > 1).into_iter().map(|(number, group)| {
            format!(
                "Group {number} (lasers {}) has {} beams.",
                joined(&group.lasers, " "),
                group.beams
            )
        });
    let diagonals = counted(needs.diagonals, "diagonal", "diagonals");
    let straights = match needs.straights {
        0 => String::new(),
        count => format!(
            ", and the returned lasers need {}",
            counted(count, "straight mirror", "straight mirrors")
        ),
    };
    let (placed, total) = (needs.placed, needs.total());
    let sum = if placed == 0 { "That is".into() } else { format!("With {placed} placed, that is") };
    let mirrors = format!("{}, and the board has {mirrors}", counted(total, "mirror", "mirrors"));
    let conclusion = format!("The groups need {diagonals}{straights}. {sum} {mirrors}.");
    joined(sizes.chain([conclusion]), "\n")
}

fn say_none_to_spare(needs: &Needs) -> String {
    let straights = if needs.straights == 0 {
        "no straight mirror is left".into()
    } else {
        let groups = numbered_groups(needs, |group| group.has_returned_lasers);
        let numbers = series(groups.iter().map(|(number, _)| number), ", ", "or");
        format!("a straight mirror stands only across a beam of group {numbers}")
    };
    format!("With none to spare, {straights}, and a diagonal lies only where two beams of one group cross.")
}

fn say_wrong_exits(exits: &[WrongExit]) -> String {
    let each = exits.iter().enumerate().map(|(index, exit)| {
        let cause = match exit.candidates.mirror() {
            Some(mirror) if mirror.is_diagonal() => mark(mirror),
            _ => "going straight on".into(),
        };
        match index {
            0 => format!("At {}, {cause} would take it to {}", exit.cell, exit.port),
            _ => format!("{cause} to {}", exit.port),
        }
    });
    format!("{}.", series(each, ", ", "and"))
}

fn say_routes(routes: &[Route], dead_ends: usize) -> String {
    let describe = |route: &Route| {
        let turns = in_order(route.turns.iter().copied());
        match (route.turns.is_empty(), route.sent_back_at) {
            (true, None) => "goes straight across".into(),
            (false, None) => format!("turns at {turns}"),
            (true, Some(cell)) => format!("is sent back at {cell}"),
            (false, Some(cell)) => format!("turns at {turns}, and is sent back at {cell}"),
        }
    };
    let ways = counted(routes.len() + dead_ends, "way", "ways");
    match routes {
        [route] => format!("Of its {ways}, only one does: it {}.", describe(route)),
        _ => format!(
            "Of its {ways}, {} do: one {}. Only what one of them allows can stay.",
            routes.len(),
            joined(routes.iter().map(describe), "; one ")
        ),
    }
}
