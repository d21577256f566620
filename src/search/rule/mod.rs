//! The one part of the search that a strategy changes: picking the next choice.

mod counted;
mod ordered;

use counted::{Counted, Preference};
use ordered::Ordered;

use super::{Strategy, choice::Branch};
use crate::grid::{Conflict, Grid};

/// A board that knows which choice comes next. `depth` is the number of moves below the one
/// in question.
pub(super) trait Rule {
    /// The next choice with its legal options, or `None` on a full board.
    fn choose(&self, depth: usize) -> Option<(Branch, u32)>;

    fn place(&mut self, branch: Branch, option: u32);

    fn remove(&mut self, branch: Branch, option: u32);

    /// What [`Self::choose`] gives one level down once this option is placed, if the rule can
    /// tell without placing it.
    #[inline]
    fn foresee(&self, _depth: usize, _option: u32) -> Option<(Branch, u32)> {
        None
    }
}

/// The rule of any strategy. Searches match on it once, outside their loops.
#[derive(Clone, Debug)]
pub(super) enum AnyRule {
    Ordered(Ordered),
    Counted(Counted),
}

impl AnyRule {
    pub fn new(puzzle: &Grid, strategy: Strategy) -> Result<Self, Conflict> {
        if let Some(conflict) = puzzle.conflicts().next() {
            return Err(conflict);
        }
        Ok(match strategy {
            Strategy::Rows => Self::Ordered(Ordered::new(puzzle, |cell| (cell.row, cell.column))),
            Strategy::Columns => {
                Self::Ordered(Ordered::new(puzzle, |cell| (cell.column, cell.row)))
            }
            Strategy::Forward => Self::Counted(Counted::new(puzzle, Preference::DeadCell)),
            Strategy::Fewest => Self::Counted(Counted::new(puzzle, Preference::TightestCell)),
            Strategy::Cover => Self::Counted(Counted::new(puzzle, Preference::TightestChoice)),
        })
    }

    /// For work that is too rare to be worth a copy of its code for each rule.
    pub fn as_dyn(&mut self) -> &mut dyn Rule {
        match self {
            Self::Ordered(rule) => rule,
            Self::Counted(rule) => rule,
        }
    }
}
