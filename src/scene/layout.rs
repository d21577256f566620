//! Where the board's cells and lines fall, in whole pixels.

use sudoku_scope::grid::{Cell, Shape, Unit};

use super::{
    figure::{Anchor, Area, Figure, Pen, Point},
    theme::Theme,
};

const SMALLEST_EDGE_NUMBER: f32 = 6.0;

/// Positions are from the board's top left corner, outside its frame. Lines are the gaps between
/// the tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardLayout {
    pub shape: Shape,
    /// The side of one tile.
    pub tile: u32,
    cell_line: u32,
    box_line: u32,
}

impl BoardLayout {
    /// The largest board that fits a square of this side. Tiles are never smaller than a pixel.
    fn fit(shape: Shape, side: u32) -> Self {
        let size = u32::from(shape.size());
        let cell_line = (side / size / 70).max(1);
        let box_line = (side / 140).max(2 * cell_line);
        let mut layout = Self { shape, tile: 0, cell_line, box_line };
        let [lines_across, lines_down] = layout.size();
        layout.tile = (side.saturating_sub(lines_across.max(lines_down)) / size).max(1);
        layout
    }

    /// The width and the height. They differ by a few pixels where boxes are not square.
    fn size(&self) -> [u32; 2] {
        self.corner_of(Cell::new(self.shape.size(), self.shape.size()))
    }

    /// The top left corner of a cell's tile.
    fn corner_of(&self, cell: Cell) -> [u32; 2] {
        let offset = |index: u8, per_box: u8| {
            let (boxes, cells) = (u32::from(index / per_box), u32::from(index));
            cells * self.tile + (boxes + 1) * self.box_line + (cells - boxes) * self.cell_line
        };
        [offset(cell.column, self.shape.box_columns()), offset(cell.row, self.shape.box_rows())]
    }
}

/// A board's place in a window or a picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// Up to the outside of the frame.
    pub area: Area,
    pub layout: BoardLayout,
}

impl Placement {
    /// The largest board that fits a room, in the middle of it.
    pub fn fit(shape: Shape, room: Area) -> Self {
        let layout = BoardLayout::fit(shape, room.width.min(room.height) as u32);
        let (size, centre) = (layout.size().map(|side| side as f32), room.centre());
        let corner = [0, 1].map(|axis| (centre[axis] - size[axis] / 2.0).floor());
        Self { area: Area::new(corner, size), layout }
    }

    pub fn tile_area(&self, cell: Cell) -> Area {
        let [x, y] = self.layout.corner_of(cell).map(|offset| offset as f32);
        Area::new([self.area.x + x, self.area.y + y], [self.layout.tile as f32; 2])
    }

    pub fn nearest_cell(&self, point: Point) -> Cell {
        let [column, row] = [0, 1].map(|axis| {
            let distance = |&index: &u8| {
                (self.tile_area(Cell::new(index, index)).centre()[axis] - point[axis]).abs() as u32
            };
            (0..self.layout.shape.size()).min_by_key(distance).unwrap_or(0)
        });
        Cell::new(row, column)
    }

    /// A ground behind the tiles of each box, which shows between them as thin lines. The heavy
    /// lines are the frame's colour, behind these.
    pub fn plates(&self, theme: &Theme) -> impl Iterator<Item = Figure> {
        let shape = self.layout.shape;
        (0..shape.size()).filter_map(move |index| {
            let mut tiles = shape.cells_of(Unit::Box(index)).map(|cell| self.tile_area(cell));
            let (first, last) = (tiles.next()?, tiles.last()?);
            Some(
                Area::between([first.x, first.y], [last.right(), last.bottom()])
                    .filled(theme.cell_line),
            )
        })
    }

    /// The numbers of the rows and columns, in a font of up to this size, with one cell's in bold.
    pub fn edge_numbers(&self, size: f32, lit: Option<Cell>, theme: &Theme) -> Vec<Figure> {
        let fitted = size.min(0.66 * self.layout.tile as f32).round();
        let number = |index: u8, lit: Option<u8>, at: Point| {
            let pen = match lit == Some(index) {
                true => Pen::new(fitted, theme.text).bold(),
                false => Pen::new(fitted, theme.muted),
            };
            pen.anchored(Anchor::Middle).write(index + 1, at)
        };
        let indices = (0..self.layout.shape.size()).filter(|_| fitted >= SMALLEST_EDGE_NUMBER);
        let pairs = indices.flat_map(|index| {
            let [x, y] = self.tile_area(Cell::new(index, index)).centre();
            [
                number(index, lit.map(|cell| cell.column), [x, self.area.y - 0.9 * size]),
                number(index, lit.map(|cell| cell.row), [self.area.x - size, y]),
            ]
        });
        pairs.collect()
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
