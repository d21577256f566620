//! A board on a canvas.

use sudoku_scope::grid::Cell;

use super::canvas::Canvas;
use crate::scene::{Area, Look, Placement, Scene, Theme, TileStyle};

pub(super) struct Board {
    pub placement: Placement,
    pub style: TileStyle,
    pub theme: &'static Theme,
}

impl Board {
    pub fn fit(scene: &Scene, square: Area, theme: &'static Theme) -> Self {
        let placement = Placement::fit(scene, square);
        Self { placement, style: scene.tile_style(placement.layout.tile, theme), theme }
    }

    pub fn paint(&self, canvas: &mut Canvas, scene: &Scene) {
        self.paint_cells(canvas, scene);
        canvas.draw(self.placement.edge_numbers(
            0.036 * self.placement.area.width,
            None,
            self.theme,
        ));
    }

    /// The page's player finds the parts by their classes.
    pub fn paint_cells(&self, canvas: &mut Canvas, scene: &Scene) {
        let theme = self.theme;
        canvas.draw(self.placement.ground(scene, theme));
        canvas.group(format_args!(r#"class="frame""#), |canvas| {
            canvas.draw(self.placement.borders(scene, theme));
        });
        canvas.group(format_args!(r#"class="cells""#), |canvas| {
            self.paint_tiles(canvas, scene.places().zip(scene.looks(theme)));
        });
    }

    pub fn paint_tiles(&self, canvas: &mut Canvas, looks: impl Iterator<Item = (Cell, Look)>) {
        canvas.draw_side_by_side(looks.map(|(cell, look)| {
            let tile = self.placement.tile_area(cell);
            self.style.figures(&look, [tile.x, tile.y])
        }));
    }
}
