//! Everything that the puzzle can say, in no language.

use crate::deal::reasoner::{Candidates, Group, Level, Needs, WrongExit};
use crate::deal::{Date, Dealer, Recipe};
use crate::puzzle::Choice;
use crate::rules::{Cell, CellSet, Mirror, Port};
use grid_core::Size;

#[derive(Clone, Copy)]
pub(crate) enum Phrase<'a> {
    WindowTooSmall(Size),
    Dealing,
    /// The line on leaving, with the options that pick the board.
    ToGetThisBoard(&'a str),
    EnterKey,
    Label(Label),

    // The panel, which is 28 columns wide.
    /// `None` is a board beyond every level.
    Level(Option<Level>),
    GameName(Recipe),
    BoardOfTheDay(Date),
    MirrorsLeft {
        left: isize,
        mirrors: usize,
    },
    LasersRight {
        right: usize,
        lasers: usize,
    },
    /// A line for each key: the key in 9 columns, and what it does.
    Keys,

    // The two rows below the grid.
    Welcome,
    WhereHelpIs,
    LessonOffer,
    BeyondTheRules,
    Resumed,
    /// The board is in the records already.
    PlayedBefore {
        is_solved: bool,
    },
    LastGameUnreadable,
    ChangedElsewhere,
    NothingToUndo,
    NothingToRedo,
    NotSaved(&'a str),
    Confirm(Request),
    Solved {
        seconds: u64,
        hints: usize,
    },
    GaveUp {
        found: usize,
        mirrors: usize,
    },
    KeysAfterTheGame,
    /// All the mirrors are placed, and this many lasers come out wrong.
    LasersWrong(usize),
    /// All the lasers come out right, but with another number of mirrors than this.
    CountWrong(usize),
    ChosenLaser {
        laser: Port,
        reaches: Port,
        exit: Port,
    },
    GroupsShown {
        needs: &'a Needs,
        mirrors: usize,
    },

    // The menu.
    NewGameHeading,
    UnfinishedHeading,
    Dealer(Dealer),
    WhatItTakes(Dealer),
    Mirrors(usize),
    TodaysBoard,
    SolvedAlready,
    FromFile,
    Progress {
        placed: usize,
        mirrors: usize,
        seconds: u64,
    },
    MoreGames {
        page: usize,
        pages: usize,
    },
    MenuKeys,
    OneMoment,

    // The records, which fit the panel.
    /// Two lines, over columns of 8, 10 and 10.
    RecordsHeading,
    OtherBoards,
    Run {
        days: usize,
        longest: usize,
    },
    NewBest,
    RecordsSetAside,
    NotRecorded,

    // The lesson, apart from its script.
    LessonTitle {
        number: usize,
        count: usize,
    },
    LessonKeys,
    TrueNote,
    NotThat,
    /// The cell had only these candidates from the start.
    KnownAlready(Cell, Candidates),
    OtherDeadEnds(usize),

    // Hints.
    Hint,
    WrongMark(Cell),
    NoRuleApplies(Cell),
    LookAtCount(CellSet),
    LookAtGroups,
    LookAtLaser(Port, CellSet),
    LookAtCell(Cell),
    WaysCounted {
        routes: usize,
        dead_ends: usize,
    },
    /// One of so many routes, or of so many dead ends.
    Way {
        is_dead_end: bool,
        number: usize,
        count: usize,
        course: &'a Course,
    },
    DeadEndsFollow,
    /// What the round brackets on the grid mean.
    OnlyTried,
    /// Why a board that needs no supposition gets one as a hint.
    SupposingIsShorter,
    RoutesAgree(usize),

    // The sentences of a step.
    Rule(Rule),
    AllFound(usize),
    NoCellToSpare(usize),
    TooManyMirrors {
        sure: usize,
        mirrors: usize,
    },
    TooFewCells {
        possible: usize,
        mirrors: usize,
    },
    Needs {
        needs: &'a Needs,
        mirrors: usize,
    },
    /// What the groups allow with no mirror to spare.
    NoneToSpare(&'a Needs),
    OneToSpare(&'a Needs),
    DiagonalsOnlyAt(CellSet),
    NoDiagonalsAt(CellSet),
    Stranded(Cell),
    MustReach {
        laser: Port,
        exit: Port,
    },
    /// The straight mirrors that would send a laser back, each with its cells.
    NotSentBack(&'a [(Mirror, CellSet)]),
    /// These are all about one cell.
    WrongExits(&'a [WrongExit]),
    Astray(Port),
    Routes {
        routes: &'a [Course],
        dead_ends: usize,
    },
    Suppose(Cell, Option<Mirror>),
    Impossible,
    /// What some cells may hold now.
    So(&'a [(Candidates, CellSet)]),
    NothingFits(Cell),
}

/// Something that may lose the player's work, and so is asked about first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    NewGame(Choice),
    GiveUp,
    Quit,
}

/// What a key in the bar of commands does.
#[derive(Clone, Copy)]
pub(crate) enum Label {
    Back,
    NextPage,
    ReadOn,
    ClearCell,
    ApplyHint,
    Close,
    Yes,
    No,
    Play,
    BackToGame,
    Lesson,
    Hint,
    GoOn,
    Skip,
    Leave,
    Quit,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rule {
    Count,
    Groups,
    Trace,
    Route,
    Suppose,
}

/// A laser's path, as a sentence describes it.
pub(crate) struct Course {
    /// The cells where it turns, in order.
    pub turns: Vec<Cell>,
    pub sent_back_at: Option<Cell>,
}

/// The groups that pass `test`, each with the number that the screen gives it.
pub(super) fn numbered_groups(
    needs: &Needs,
    test: impl Fn(&Group) -> bool,
) -> Vec<(usize, &Group)> {
    (1..).zip(&needs.groups).filter(|(_, group)| test(group)).collect()
}
