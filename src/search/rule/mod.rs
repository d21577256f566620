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
    /// Picks the choice at a depth and returns its legal options. The board must not be full.
    fn choose(&mut self, depth: usize) -> u32;

    /// The choice last picked at a depth.
    fn branch(&self, depth: usize) -> Branch;

    /// Makes [`Self::branch`] give a choice that was picked at another time.
    fn recall(&mut self, _depth: usize, _branch: Branch) {}

    fn place(&mut self, branch: Branch, option: u32);

    fn remove(&mut self, branch: Branch, option: u32);

    /// A shortcut to the choice one level down, if the rule knows it before a move is made.
    #[inline]
    fn lookahead(&self, _depth: usize) -> Option<Lookahead> {
        None
    }
}

/// The next cell's legal digits, worked out once for all options of the current cell. The search
/// is bound by mispredicted branches, and this lets each be decided from registers.
#[derive(Clone, Copy)]
pub(super) struct Lookahead {
    legal: u32,
    /// All bits if the two cells share a unit, otherwise none.
    shared: u32,
}

impl Lookahead {
    #[inline]
    pub fn legal_after(self, option: u32) -> u32 {
        self.legal & !(option & self.shared)
    }
}

/// The rule of any strategy. Searches match on it once, outside their loops.
#[derive(Clone, Debug)]
pub(super) enum AnyRule {
    Ordered(Box<Ordered>),
    Counted(Box<Counted>),
}

impl AnyRule {
    pub fn new(puzzle: &Grid, strategy: Strategy) -> Result<Self, Conflict> {
        if let Some(conflict) = puzzle.conflicts().next() {
            return Err(conflict);
        }
        let ordered = |order| Self::Ordered(Box::new(Ordered::new(puzzle, order)));
        let counted = |preference| Self::Counted(Box::new(Counted::new(puzzle, preference)));
        Ok(match strategy {
            Strategy::Rows => ordered(|cell| (cell.row, cell.column)),
            Strategy::Columns => ordered(|cell| (cell.column, cell.row)),
            Strategy::Forward => counted(Preference::DeadCell),
            Strategy::Fewest => counted(Preference::TightestCell),
            Strategy::Cover => counted(Preference::TightestChoice),
        })
    }

    /// For work that is too rare to be worth a copy of its code for each rule.
    pub fn as_dyn(&mut self) -> &mut dyn Rule {
        match self {
            Self::Ordered(rule) => &mut **rule,
            Self::Counted(rule) => &mut **rule,
        }
    }
}
