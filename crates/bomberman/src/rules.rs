//! The rules of the blast, one cell at a time. Read this file first.
//!
//! A bomb that explodes leaves its cell empty, and sends out four arms of fire. [`Arm::advance`]
//! says where an arm goes, and [`detonate`] says what it does there.
//!
//! Fire never changes a rock, a wall or a deflector, and nothing else affects an arm's path. So the
//! final board is the same in whatever order the bombs explode. Here a bomb explodes as soon as it
//! is lit. The fast simulator in `blast` takes another order, and tests check that the two agree.

mod ending;
mod step;

pub(crate) use ending::Ending;
pub(crate) use step::Step;

use crate::board::{Board, Cell};
use grid_core::{Direction, Grid, Position};

/// Detonates the bomb at `first`, and tells `tell` each thing that an arm does.
pub(crate) fn detonate(board: &mut Board, first: Position, mut tell: impl FnMut(&Arm, Step)) {
    // For each enemy, the bombs that have taken a life from it.
    let mut attackers = Grid::filled(board.size(), Vec::new());
    // Only the arm on top of this stack moves, so an arm that lights a bomb waits for that bomb's
    // arms to end. Recursion would do the same, until a long chain overflowed the call stack.
    let mut arms = Vec::new();
    explode(board, first, &mut arms);
    while let Some(arm) = arms.last_mut() {
        let old_heading = arm.heading;
        match arm.advance(board) {
            Ok(Cell::Bomb(_) | Cell::PiercingBomb(_)) => {
                tell(arm, Step::Lit);
                explode(board, arm.at, &mut arms);
            }
            Ok(Cell::Enemy(lives)) => tell(arm, hit(board, arm, lives, &mut attackers)),
            Ok(Cell::Deflector(towards)) if towards != old_heading => tell(arm, Step::Turned),
            Ok(Cell::Rock) => tell(arm, Step::CrossedRock),
            Ok(_) => {}
            Err(ending) => {
                tell(arm, Step::Stopped(ending));
                arms.pop();
            }
        }
    }
}

/// Takes a bomb off the board, and stacks its arms with the first on top.
fn explode(board: &mut Board, bomb: Position, arms: &mut Vec<Arm>) {
    arms.extend(Arm::all_four(board, bomb).into_iter().rev());
    board.clear(bomb);
}

/// Takes a life from the enemy that `arm` has reached, unless the same bomb has taken one already.
/// An enemy with no life left leaves its cell empty.
fn hit(board: &mut Board, arm: &Arm, lives: u8, attackers: &mut Grid<Vec<Position>>) -> Step {
    match attackers.get_mut(arm.at) {
        Some(bombs) if !bombs.contains(&arm.bomb) => bombs.push(arm.bomb),
        _ => return Step::HitAgain,
    }
    let lives_left = lives - 1;
    if lives_left == 0 {
        board.clear(arm.at);
    } else {
        board.put_enemy(arm.at, lives_left);
    }
    Step::Hit { lives_left }
}

/// One arm of a bomb's fire.
pub(crate) struct Arm {
    /// Where its bomb stood.
    pub bomb: Position,
    /// The side by which it left the bomb.
    pub side: Direction,
    /// The last cell that it entered.
    pub at: Position,
    /// The way that it is going now.
    pub heading: Direction,
    /// How many more cells it may enter.
    range: u32,
    /// Whether it is the arm of a piercing bomb.
    crosses_rocks: bool,
    /// The deflectors that it has entered.
    deflected_at: Grid<bool>,
}

impl Arm {
    /// The arms of the bomb at `bomb`: up, right, down and left. Any other cell has none.
    pub fn all_four(board: &Board, bomb: Position) -> Vec<Self> {
        let (range, crosses_rocks) = match board.cell(bomb) {
            Some(Cell::Bomb(range)) => (range, false),
            Some(Cell::PiercingBomb(range)) => (range, true),
            _ => return Vec::new(),
        };
        let arm = |side| {
            let deflected_at = Grid::filled(board.size(), false);
            Self { bomb, side, at: bomb, heading: side, range, crosses_rocks, deflected_at }
        };
        [Direction::Up, Direction::Right, Direction::Down, Direction::Left].map(arm).into()
    }

    /// Moves the arm one cell on, and gives what stands there, or else why the arm cannot move.
    /// Every cell that it enters uses one unit of range, whatever is in it.
    #[inline]
    pub fn advance(&mut self, board: &Board) -> Result<Cell, Ending> {
        if self.range == 0 {
            return Err(Ending::RangeUsedUp);
        }
        let next = self.at.moved(self.heading, 1);
        let cell = board.cell(next).ok_or(Ending::Edge)?;
        match cell {
            Cell::Wall => return Err(Ending::Wall(next)),
            Cell::Rock if !self.crosses_rocks => return Err(Ending::Rock(next)),
            // From a deflector that it has left before, the arm could only repeat its own path.
            Cell::Deflector(_) if self.deflected_at.get(next) == Some(&true) => {
                return Err(Ending::Ring(next));
            }
            Cell::Deflector(towards) => {
                self.deflected_at.set(next, true);
                self.heading = towards;
            }
            Cell::Empty | Cell::Rock | Cell::Enemy(_) | Cell::Bomb(_) | Cell::PiercingBomb(_) => {}
        }
        self.at = next;
        self.range -= 1;
        Ok(cell)
    }
}
