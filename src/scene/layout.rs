//! Where the board's cells and lines fall, in whole pixels.

use sudoku_scope::grid::{Cell, Shape};

/// Positions are from the board's top left corner, outside its frame. Lines are the gaps between
/// the tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardLayout {
    pub shape: Shape,
    /// The side of one tile.
    pub tile: u32,
    pub cell_line: u32,
    pub box_line: u32,
}

impl BoardLayout {
    /// The largest board that fits a square of this side. Tiles are never smaller than a pixel.
    pub fn fit(shape: Shape, side: u32) -> Self {
        let size = u32::from(shape.size());
        let cell_line = (side / size / 70).max(1);
        let box_line = (side / 140).max(2 * cell_line);
        let mut layout = Self { shape, tile: 0, cell_line, box_line };
        let [lines_across, lines_down] = layout.size();
        layout.tile = (side.saturating_sub(lines_across.max(lines_down)) / size).max(1);
        layout
    }

    /// The width and the height. They differ by a few pixels where boxes are not square.
    pub fn size(&self) -> [u32; 2] {
        self.corner_of(Cell::new(self.shape.size(), self.shape.size()))
    }

    /// The top left corner of a cell's tile.
    pub fn corner_of(&self, cell: Cell) -> [u32; 2] {
        let offset = |index: u8, per_box: u8| {
            let (boxes, cells) = (u32::from(index / per_box), u32::from(index));
            cells * self.tile + (boxes + 1) * self.box_line + (cells - boxes) * self.cell_line
        };
        [offset(cell.column, self.shape.box_columns()), offset(cell.row, self.shape.box_rows())]
    }

    /// The width and height of one box, inside its heavy border.
    pub fn box_size(&self) -> [u32; 2] {
        [self.shape.box_columns(), self.shape.box_rows()]
            .map(|cells| u32::from(cells) * (self.tile + self.cell_line) - self.cell_line)
    }

    /// The top left cell of each box.
    pub fn box_corners(&self) -> impl Iterator<Item = Cell> + use<> {
        let shape = self.shape;
        shape.cells().filter(move |cell| {
            cell.row % shape.box_rows() == 0 && cell.column % shape.box_columns() == 0
        })
    }

    /// The font size of a digit whose symbols have up to this many characters.
    pub fn font_size(&self, characters: usize) -> f32 {
        (self.tile as f32 * if characters > 1 { 0.58 } else { 0.64 }).round().max(1.0)
    }

    /// The thickness of the current cell's outline, and of the stroke through a removed digit.
    pub fn stroke(&self) -> u32 {
        (self.tile / 17).max(2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_board_fits_and_fills_its_square() {
        for shape in Shape::USUAL.iter().flat_map(|shape| [*shape, shape.turned()]) {
            for side in (100..2200).step_by(37) {
                let layout = BoardLayout::fit(shape, side);
                let longest = layout.size().into_iter().max().unwrap();
                assert!(longest <= side && side - longest < u32::from(shape.size()), "{layout:?}");
                assert!(layout.box_line >= 2 * layout.cell_line);
            }
        }
    }
}
