//! What stands in a digit's way.

use super::{Cell, Digit, Grid, Move, Unit};

/// A cell that already holds a move's digit, in a unit that the two share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Blocker {
    /// Where the digit is.
    pub cell: Cell,
    /// The unit that would hold it twice.
    pub unit: Unit,
}

impl Grid {
    /// The other cells that hold a move's digit: in its row, then its column, then its box.
    ///
    /// # Panics
    /// If the move's cell is off the board.
    pub fn blockers(&self, attempt: Move) -> impl Iterator<Item = Blocker> {
        self.seen_from(attempt.cell)
            .filter_map(move |(digit, blocker)| (digit == attempt.digit).then_some(blocker))
    }

    /// The digits that nothing blocks in a cell, ascending.
    ///
    /// # Panics
    /// If the cell is off the board.
    pub fn legal_digits(&self, cell: Cell) -> impl Iterator<Item = Digit> + use<> {
        let blocked = self.seen_from(cell).fold(0, |blocked, (digit, _)| blocked | digit.bit());
        self.shape().digits().filter(move |digit| blocked & digit.bit() == 0)
    }

    fn seen_from(&self, viewer: Cell) -> impl Iterator<Item = (Digit, Blocker)> {
        let shape = self.shape();
        shape.units_of(viewer).into_iter().flat_map(move |unit| {
            let others = shape.cells_of(unit).filter(move |&cell| cell != viewer);
            others.filter_map(move |cell| Some((self.get(cell)?, Blocker { cell, unit })))
        })
    }
}
