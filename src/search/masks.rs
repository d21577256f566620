//! The constant-time legality test that every form and strategy shares.

use crate::grid::{Cell, Grid, Shape, Unit};

/// A cell, with the numbers of its three units worked out ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Site {
    pub cell: Cell,
    /// The position in row order. At this width, the compiler also stops packing a whole site
    /// into one register, which the search would pay to unpack.
    pub index: usize,
    pub units: [u8; 3],
}

impl Site {
    pub fn new(shape: Shape, cell: Cell) -> Self {
        let size = shape.size();
        // Rows, then columns, then boxes.
        let units = shape.units_of(cell).map(|unit| match unit {
            Unit::Row(row) => row,
            Unit::Column(column) => size + column,
            Unit::Box(index) => 2 * size + index,
        });
        Self { cell, index: shape.index_of(cell), units }
    }

    pub fn shares_a_unit_with(self, other: Self) -> bool {
        self.units.iter().zip(other.units).any(|(mine, theirs)| *mine == theirs)
    }
}

/// For each unit, a bit for each digit that it still lacks.
#[derive(Clone, Debug)]
pub(super) struct Masks {
    /// As long as a `u8` can count, so that no look-up needs a bounds check.
    lacking: [u32; 256],
}

impl Masks {
    pub fn new(puzzle: &Grid) -> Self {
        let mut masks = Self { lacking: [(1 << puzzle.shape().size()) - 1; 256] };
        for given in puzzle.filled() {
            masks.toggle(Site::new(puzzle.shape(), given.cell), given.digit.bit());
        }
        masks
    }

    /// The digits that may go in an empty cell.
    #[inline]
    pub fn legal(&self, site: &Site) -> u32 {
        let lacking = |unit: &u8| self.lacking[usize::from(*unit)];
        let [row, column, block] = &site.units;
        lacking(row) & lacking(column) & lacking(block)
    }

    /// Places a digit, or takes it back.
    #[inline]
    pub fn toggle(&mut self, site: Site, digit_bit: u32) {
        let [row, column, block] = site.units.map(usize::from);
        self.lacking[row] ^= digit_bit;
        self.lacking[column] ^= digit_bit;
        self.lacking[block] ^= digit_bit;
    }
}
