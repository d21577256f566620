//! The board of a solver that never clears a cell.
//!
//! That bug shows only later, as a skipped cell or digit. A leftover is blamed for one only while
//! the log has not already got past such a leftover, which would prove that it does clear.

use sudoku_scope::grid::{Cell, Grid, Move};
use sudoku_scope::search::{Action, Step};

/// The newest digit that each cell has held.
pub(super) struct Leftovers {
    board: Grid,
    may_hide_cells: bool,
    may_block_digits: bool,
    /// Of the search's last step, whether the log shows that step or not.
    pub last_action: Action,
}

impl Leftovers {
    pub fn new(puzzle: &Grid) -> Self {
        Self {
            board: Grid::empty_under(puzzle.rules().clone()),
            may_hide_cells: true,
            may_block_digits: true,
            last_action: Action::Place,
        }
    }

    /// Takes in a step on which the log and the search agree.
    pub fn record(&mut self, Step { action, subject }: Step) {
        if action == Action::Place && self.may_block_digits {
            self.may_hide_cells &= self.hiding(subject.cell).is_none();
            self.may_block_digits &= self.blocking(subject).is_none();
            self.board.set(subject.cell, Some(subject.digit));
        }
        self.last_action = action;
    }

    /// The leftover that would make the solver pass over the cell of its next move.
    pub fn hiding(&self, cell: Cell) -> Option<Move> {
        let looks_for_a_cell = self.last_action == Action::Place;
        let applies = looks_for_a_cell && self.may_hide_cells && self.may_block_digits;
        self.board.get(cell).filter(|_| applies).map(|digit| Move { cell, digit })
    }

    /// The leftover that would make a legal move look illegal.
    pub fn blocking(&self, legal: Move) -> Option<Move> {
        let blocker = self.board.blockers(legal).next().filter(|_| self.may_block_digits)?;
        Some(Move { cell: blocker.cell, ..legal })
    }
}
