//! The board itself: its plates, its cells and the numbers at its edge.

use sudoku_scope::grid::{Cell, Shape};

use super::canvas::{Anchor, Area, Canvas, Pen};
use crate::scene::{BoardLayout, Look, Scene, Theme};

/// How far the stroke through a removed digit stays from the tile's edge, as a share of its side.
const STRIKE_INSET: f32 = 0.24;

/// All that shows in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tile {
    pub look: Look,
    /// Empty for no digit.
    pub symbol: &'static str,
}

impl Tile {
    /// A scene's tiles, in row order.
    pub fn all_of(scene: &Scene, theme: &Theme, heat_map: bool) -> Vec<Self> {
        let tile = |view| Self {
            look: scene.look(view, theme, heat_map),
            symbol: view.digit.map_or("", |digit| scene.symbols.of(digit)),
        };
        scene.cells.iter().map(tile).collect()
    }
}

/// The measures of what is drawn on a tile.
#[derive(Clone, Copy, Debug)]
pub(super) struct TileStyle {
    pub font_size: f32,
    pub stroke: f32,
}

impl TileStyle {
    pub fn paint(self, canvas: &mut Canvas, tiles: &[(Area, Tile)]) {
        canvas.fill_all(tiles.iter().map(|(area, tile)| (*area, tile.look.tile)));
        let written = tiles.iter().filter(|(_, tile)| !tile.symbol.is_empty());
        canvas.write_all(written.map(|(area, Tile { look, symbol })| {
            let pen = Pen::new(self.font_size, look.ink).anchored(Anchor::Middle);
            (symbol, area.centre(), if look.bold { pen.bold() } else { pen })
        }));
        for (area, Tile { look, .. }) in tiles {
            if look.struck {
                let ends = area.inset((area.width * STRIKE_INSET).max(self.stroke));
                canvas.line([ends.x, ends.bottom()], [ends.right(), ends.y], self.stroke, look.ink);
            }
            if let Some(colour) = look.outline {
                canvas.outline(*area, self.stroke, colour);
            }
        }
    }
}

/// A board's place on a canvas.
#[derive(Clone, Copy, Debug)]
pub(super) struct Board {
    layout: BoardLayout,
    /// Up to the outside of the frame.
    pub area: Area,
    pub style: TileStyle,
}

impl Board {
    /// The largest board for a scene, in the middle of a square.
    pub fn fit(scene: &Scene, square: Area) -> Self {
        let layout = BoardLayout::fit(scene.shape, square.width as u32);
        let (size, centre) = (layout.size().map(|side| side as f32), square.centre());
        let corner = [0, 1].map(|axis| (centre[axis] - size[axis] / 2.0).round());
        let font_size = layout.font_size(scene.symbol_width());
        let style = TileStyle { font_size, stroke: layout.stroke() as f32 };
        Self { layout, area: Area::new(corner, size), style }
    }

    pub fn shape(&self) -> Shape {
        self.layout.shape
    }

    pub fn tile_area(&self, cell: Cell) -> Area {
        let [x, y] = self.layout.corner_of(cell).map(|offset| offset as f32);
        Area::new([self.area.x + x, self.area.y + y], [self.layout.tile as f32; 2])
    }

    /// Paints the whole board. The page's player finds its parts by their classes.
    pub fn paint(&self, canvas: &mut Canvas, scene: &Scene, theme: &Theme, heat_map: bool) {
        canvas.group(format_args!(r#"class="frame""#), |canvas| {
            canvas.fill(self.area, scene.frame_colour(theme));
        });
        let [width, height] = self.layout.box_size().map(|side| side as f32);
        let plate = |corner| (Area { width, height, ..self.tile_area(corner) }, theme.cell_line);
        canvas.fill_all(self.layout.box_corners().map(plate));
        canvas.group(format_args!(r#"class="cells""#), |canvas| {
            let tiles = Tile::all_of(scene, theme, heat_map);
            self.paint_tiles(canvas, self.shape().cells().zip(tiles));
        });
        self.paint_edge_numbers(canvas, theme);
    }

    pub fn paint_tiles(&self, canvas: &mut Canvas, tiles: impl Iterator<Item = (Cell, Tile)>) {
        let placed: Vec<_> = tiles.map(|(cell, tile)| (self.tile_area(cell), tile)).collect();
        self.style.paint(canvas, &placed);
    }

    fn paint_edge_numbers(&self, canvas: &mut Canvas, theme: &Theme) {
        let size = (self.area.width * 0.027).min(self.layout.tile as f32 * 0.55);
        let pen = Pen::new(size, theme.muted);
        canvas.write_all((0..self.shape().size()).flat_map(|index| {
            let [x, y] = self.tile_area(Cell::new(index, index)).centre();
            let number = (index + 1).to_string();
            [
                (number.clone(), [x, self.area.y - size], pen.anchored(Anchor::Middle)),
                (number, [self.area.x - 0.7 * size, y], pen.anchored(Anchor::End)),
            ]
        }));
    }
}
