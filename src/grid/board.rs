//! A board with some of its cells filled.

use std::fmt::{self, Write};

use super::{Cell, Digit, Move, Shape, Symbols};

/// A board of any supported size. Its digits may conflict: see [`Grid::conflicts`].
///
/// It displays as one line, row by row, with `.` for empty and `1`-`9`, then `A` for ten.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    shape: Shape,
    cells: Vec<Option<Digit>>,
}

impl Grid {
    /// A board with no digit on it.
    pub fn empty(shape: Shape) -> Self {
        Self { shape, cells: vec![None; shape.cell_count()] }
    }

    /// The board with these cells in row order, or `None` if their number is wrong or a digit is
    /// too large for the shape.
    pub fn from_cells(shape: Shape, cells: Vec<Option<Digit>>) -> Option<Self> {
        let fits = cells.len() == shape.cell_count()
            && cells.iter().flatten().all(|digit| digit.get() <= shape.size());
        fits.then_some(Self { shape, cells })
    }

    /// The size of the board and of its boxes.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Every cell's content, in row order.
    pub fn cells(&self) -> &[Option<Digit>] {
        &self.cells
    }

    /// The digit in a cell.
    ///
    /// # Panics
    /// If the cell is off the board.
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        self.cells[self.checked_index(cell)]
    }

    /// Fills or clears a cell.
    ///
    /// # Panics
    /// If the cell is off the board or the digit is too large for it.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        assert!(digit.is_none_or(|digit| digit.get() <= self.shape.size()), "digit too large");
        let index = self.checked_index(cell);
        self.cells[index] = digit;
    }

    /// The filled cells with their digits, in row order.
    pub fn filled(&self) -> impl Iterator<Item = Move> {
        (self.shape.cells().zip(&self.cells))
            .filter_map(|(cell, digit)| Some(Move { cell, digit: (*digit)? }))
    }

    pub(crate) fn empty_count(&self) -> usize {
        self.cells.iter().filter(|cell| cell.is_none()).count()
    }

    fn checked_index(&self, cell: Cell) -> usize {
        assert!(cell.row.max(cell.column) < self.shape.size(), "{cell} is off the board");
        self.shape.index_of(cell)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cells.iter().try_for_each(|cell| match cell {
            Some(digit) => f.write_str(Symbols::DigitsThenLetters.of(*digit)),
            None => f.write_char('.'),
        })
    }
}
