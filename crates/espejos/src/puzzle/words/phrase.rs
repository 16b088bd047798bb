//! Everything that the puzzle can say, in no language.

use crate::deal::reasoner::{Candidates, Group, Level, Needs, WrongExit};
use crate::rules::{Cell, CellSet, Mirror, Port};
use grid_core::Size;

#[derive(Clone, Copy)]
pub(crate) enum Phrase<'a> {
    WindowTooSmall(Size),
    Dealing,

    // The panel, which is 28 columns wide.
    /// `None` is a board beyond every level.
    Level(Option<Level>),
    Seed(u64),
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
    BeyondTheRules,
    Resumed,
    LastGameUnreadable,
    ChangedElsewhere,
    NothingToUndo,
    NothingToRedo,
    NotSaved(&'a str),
    Confirm(Request),
    /// The question before a new game, when the old one stays saved.
    ConfirmPuttingAside,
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
    RulesFooter {
        page: usize,
        pages: usize,
    },

    // Hints.
    Hint,
    WrongMark(Cell),
    NoRuleApplies(Cell),
    LookAtCount(CellSet),
    LookAtGroups,
    LookAtLaser(Port, CellSet),
    LookAtCell(Cell),
    PressToGoOn,
    PressToClear,
    PressToApply,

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
        routes: &'a [Route],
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
    NewGame,
    GiveUp,
    Quit,
}

#[derive(Clone, Copy)]
pub(crate) enum Rule {
    Count,
    Groups,
    Trace,
    Route,
    Suppose,
}

/// A laser's route, as a sentence describes it.
pub(crate) struct Route {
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
