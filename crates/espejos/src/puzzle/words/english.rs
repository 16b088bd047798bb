//! The puzzle in English.

use super::lists::{by_count, clock, counted, joined, mark, series};
use super::phrase::{numbered_groups, Course, Label, Phrase, Request, Rule};
use crate::deal::reasoner::{Candidates, Level, Needs, WrongExit};
use crate::deal::Dealer;
use crate::front::SIZE;
use crate::rules::{Cell, CellSet, Mirror};

pub const YES: u8 = b'y';

pub const RULES: &str = include_str!("english_rules.txt");

pub const LESSON: &str = include_str!("english_lesson.txt");

const KEYS: &str = r"arrows   move; at the edge,
         show that laser
/ \ | -  place a mirror
Space    next mirror
.        note as empty
Del      clear
1 to 5   strike · / \ | -
Tab      show a wrong laser
v        show the groups
u        undo
r        redo
?        hint
h        rules
l        lesson
g        give up
n        new game
q        quit";

pub fn say(phrase: Phrase) -> String {
    match phrase {
        Phrase::WindowTooSmall(size) => format!(
            "The window is too\nsmall: {}x{}.\nMake it {}x{}.",
            size.width, size.height, SIZE.width, SIZE.height
        ),
        Phrase::Dealing => "Looking for a board with one answer... (Ctrl-C cancels)".into(),
        Phrase::ToGetThisBoard(options) => format!("to get this board again, use {options}"),
        Phrase::EnterKey => "Enter".into(),
        Phrase::Label(label) => say_label(label).into(),

        Phrase::Level(level) => format!("level: {}", level.map_or("beyond", Level::name)),
        Phrase::GameName(recipe) => format!("game: {recipe}"),
        Phrase::BoardOfTheDay(date) => format!("daily board of {date}"),
        Phrase::MirrorsLeft { left, mirrors } => format!("mirrors left: {left} of {mirrors}"),
        Phrase::LasersRight { right, lasers } => format!("lasers right: {right} of {lasers}"),
        Phrase::Keys => KEYS.into(),

        Phrase::Welcome => {
            "Place the mirrors so that each laser joins the two ports with its letter.".into()
        }
        Phrase::WhereHelpIs => {
            "Press v to see the groups, h for the rules, or ? for a hint.".into()
        }
        Phrase::LessonOffer => {
            "New here? Press l for a lesson: five small boards, and no manual.".into()
        }
        Phrase::BeyondTheRules => "The rules of deduction do not solve this board, and it may \
            have several answers. The option --level deals boards that they do solve."
            .into(),
        Phrase::Resumed => "Your saved game is back. Press n for a new one.".into(),
        Phrase::PlayedBefore { is_solved } => {
            let ended = if is_solved { "solved" } else { "given up" };
            format!("You have {ended} this board before, so it does not count again.")
        }
        Phrase::LastGameUnreadable => {
            "Your last saved game cannot be read. Its file is left as it is.".into()
        }
        Phrase::ChangedElsewhere => {
            "Another window has played on. This is how the game stands now.".into()
        }
        Phrase::NothingToUndo => "There is nothing to undo.".into(),
        Phrase::NothingToRedo => "There is nothing to redo.".into(),
        Phrase::NotSaved(cause) => format!("The game could not be saved: {cause}"),
        Phrase::Confirm(Request::NewGame(_)) => "Drop this game and start a new one? (y/n)".into(),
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

        Phrase::NewGameHeading => "NEW GAME".into(),
        Phrase::UnfinishedHeading => "UNFINISHED GAMES".into(),
        Phrase::Dealer(dealer) => dealer.name().into(),
        Phrase::WhatItTakes(Dealer::Level(Level::Easy)) => "takes count, groups and trace".into(),
        Phrase::WhatItTakes(Dealer::Level(Level::Normal)) => "takes routes too".into(),
        Phrase::WhatItTakes(Dealer::Level(Level::Hard)) => "takes suppositions too".into(),
        Phrase::WhatItTakes(_) => "may be beyond the rules".into(),
        Phrase::Mirrors(count) => counted(count, "mirror", "mirrors"),
        Phrase::TodaysBoard => "today's board".into(),
        Phrase::SolvedAlready => "√ solved".into(),
        Phrase::FromFile => "a board file".into(),
        Phrase::Progress { placed, mirrors, seconds } => {
            format!("{placed} of {mirrors} placed, in {}", clock(seconds))
        }
        Phrase::MoreGames { page, pages } => {
            format!("Page {page} of {pages}. Go on down, or click here, for more.")
        }
        Phrase::MenuKeys => {
            "Up and down pick a game. Left and right change its number of mirrors.".into()
        }
        Phrase::OneMoment => "Dealing...".into(),

        Phrase::RecordsHeading => {
            "RECORDS           best time,\nlevel       solved  no hints".into()
        }
        Phrase::OtherBoards => "other".into(),
        Phrase::Run { days, longest } => format!("days in a row: {days}\nlongest run: {longest}"),
        Phrase::NewBest => "That is a new best time!".into(),
        Phrase::RecordsSetAside => "The records' file was damaged, and is set aside.".into(),
        Phrase::NotRecorded => {
            "This game could not be recorded. The cause is told when you quit.".into()
        }

        Phrase::LessonTitle { number, count } => format!("Lesson {number} of {count}"),
        Phrase::LessonKeys => {
            r"Arrows: move. / \ | -, Space or a click: place a mirror. Full stop: empty.".into()
        }
        Phrase::TrueNote => {
            "That note is true, and it stays. The task above is still to do.".into()
        }
        Phrase::NotThat => "Not that.".into(),
        Phrase::KnownAlready(cell, left) => format!(
            "The grid showed that {}. The arrows move the frame to another cell.",
            say_finding(left, CellSet::default().with(cell))
        ),
        Phrase::OtherDeadEnds(count) => format!(
            "With that mark, {} at a wrong port too.",
            counted(count, "other way is left, and ends", "other ways are left, and end")
        ),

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
        Phrase::WaysCounted { routes, dead_ends } => format!(
            "It has {} to go: {} there, and {}.\n\nThe next pages show one at a time. What is in \
            round brackets is only being tried.",
            counted(routes + dead_ends, "way", "ways"),
            counted(routes, "route that gets", "routes that get"),
            counted(dead_ends, "dead end", "dead ends")
        ),
        Phrase::Way { is_dead_end, number, count, course } => {
            let kind = if is_dead_end { "Dead end" } else { "Route" };
            format!("{kind} {number} of {count}:\nit {}.", describe(course))
        }
        Phrase::DeadEndsFollow => {
            "Press > to see each dead end on the grid, or ? to skip them.".into()
        }
        Phrase::OnlyTried => "What the grid shows in round brackets is only being tried.".into(),
        Phrase::SupposingIsShorter => {
            "A normal board needs no supposition, but this one is the quickest step to check."
                .into()
        }
        Phrase::RoutesAgree(1) => "The only route is the true one.".into(),
        Phrase::RoutesAgree(routes) => format!(
            "One of those {routes} routes is the true one. Only what one of them allows can stay."
        ),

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

const fn say_label(label: Label) -> &'static str {
    match label {
        Label::Back => "back",
        Label::NextPage => "next page",
        Label::ReadOn => "read on",
        Label::ClearCell => "clear that cell",
        Label::ApplyHint => "apply the hint",
        Label::Close => "close",
        Label::Yes => "yes",
        Label::No => "no",
        Label::Play => "play",
        Label::BackToGame => "back to the game",
        Label::Lesson => "lesson",
        Label::Hint => "hint",
        Label::GoOn => "go on",
        Label::Skip => "skip",
        Label::Leave => "leave the lesson",
        Label::Quit => "quit",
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

fn describe(course: &Course) -> String {
    let turns = in_order(course.turns.iter().copied());
    match (course.turns.is_empty(), course.sent_back_at) {
        (true, None) => "goes straight across".into(),
        (false, None) => format!("turns at {turns}"),
        (true, Some(cell)) => format!("is sent back at {cell}"),
        (false, Some(cell)) => format!("turns at {turns}, and is sent back at {cell}"),
    }
}

fn say_routes(routes: &[Course], dead_ends: usize) -> String {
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
