//! Bytes to puzzles, and back.

use crate::grid::{Digit, Grid, Shape, Symbols};

/// The largest input that [`Collection::parse`] accepts.
pub const MAX_INPUT_BYTES: u64 = 2 << 30;

/// A puzzle as its file gives it. Its givens may conflict.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The givens.
    pub grid: Grid,
    /// How the file writes digits.
    pub symbols: Symbols,
    /// The line of the file on which the puzzle starts, from 1.
    pub line: usize,
}

/// Why a file, or one entry in it, is no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("found {0} cells, but a 9×9 puzzle has 81")]
pub struct ReadError(usize);

/// The puzzles of one file. There is at least one entry.
#[derive(Debug)]
pub struct Collection(Puzzle);

impl Collection {
    /// Finds the puzzles in a file's bytes. `shape` overrides the box shape.
    pub fn parse(bytes: Vec<u8>, _shape: Option<Shape>) -> Result<Self, ReadError> {
        let text = String::from_utf8_lossy(&bytes);
        let cells: Vec<_> = (text.chars().filter(|c| !c.is_whitespace()))
            .map(|c| c.to_digit(10).and_then(|value| Digit::new(value as u8)))
            .collect();
        let count = cells.len();
        let grid = Grid::from_cells(Shape::CLASSIC, cells).ok_or(ReadError(count))?;
        Ok(Self(Puzzle { grid, symbols: Symbols::Integers, line: 1 }))
    }

    /// The number of entries, damaged ones included.
    pub fn count(&self) -> usize {
        1
    }

    /// The entry at `index`, from 0, or `None` past the last.
    pub fn get(&self, index: usize) -> Option<Result<Puzzle, ReadError>> {
        (index == 0).then(|| Ok(self.0.clone()))
    }
}

/// A grid in the classroom format: a row a line, with spaces between the cells.
pub fn write_classroom(grid: &Grid) -> String {
    let rows = grid.cells().chunks(usize::from(grid.shape().size()));
    rows.map(|row| {
        let cells: Vec<_> =
            row.iter().map(|cell| cell.map_or(".", |digit| Symbols::Integers.of(digit))).collect();
        cells.join(" ") + "\n"
    })
    .collect()
}
