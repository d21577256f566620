//! One board's place in the window, for drawing over its cells.

use bevy_egui::egui::{Align2, Painter, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};
use sudoku_scope::grid::{Cell, Unit};

use crate::app::board::Placement;
use crate::app::panel::{style, view::View};
use crate::scene::{BoardLayout, Rgb, Scene};

pub(super) struct Canvas<'a> {
    pub ui: &'a Ui,
    pub view: &'a View<'a>,
    pub scene: &'a Scene,
    pub placement: Placement,
    /// The room for row and column numbers, in points.
    gutter: f32,
}

impl<'a> Canvas<'a> {
    /// The largest board that fits a room with its row and column numbers, centred.
    pub fn fit(ui: &'a Ui, view: &'a View<'a>, scene: &'a Scene, room: Rect) -> Self {
        let scale = ui.pixels_per_point();
        let gutter = (room.size().min_elem() / 26.0).clamp(14.0, 34.0).round();
        let room = Rect::from_min_max(room.min + Vec2::splat(gutter), room.max - vec2(gutter, 0.0));
        let layout = BoardLayout::fit(scene.shape, (room.size().min_elem() * scale) as u32);
        let [width, height] = layout.size();
        let corner = room.center() * scale - vec2(width as f32, height as f32) / 2.0;
        Self {
            ui,
            view,
            scene,
            gutter,
            placement: Placement { corner: [corner.x as u32, corner.y as u32], layout },
        }
    }

    pub fn painter(&self) -> &Painter {
        self.ui.painter()
    }

    /// From pixels within the board to points within the window.
    fn rect(&self, [x, y]: [u32; 2], [width, height]: [u32; 2]) -> Rect {
        let [left, top] = self.placement.corner;
        Rect::from_min_size(
            pos2((left + x) as f32, (top + y) as f32),
            vec2(width as f32, height as f32),
        ) / self.ui.pixels_per_point()
    }

    pub fn board_rect(&self) -> Rect {
        self.rect([0, 0], self.placement.layout.size())
    }

    /// The board with the column numbers above it.
    pub fn outer_rect(&self) -> Rect {
        self.board_rect().with_min_y(self.board_rect().top() - self.gutter)
    }

    pub fn cell_rect(&self, cell: Cell) -> Rect {
        let layout = &self.placement.layout;
        self.rect(layout.corner_of(cell), [layout.tile; 2])
    }

    pub fn unit_rect(&self, unit: Unit) -> Rect {
        self.scene
            .shape
            .cells_of(unit)
            .fold(Rect::NOTHING, |all, cell| all.union(self.cell_rect(cell)))
    }

    /// The side of a tile, in points.
    pub fn tile(&self) -> f32 {
        self.placement.layout.tile as f32 / self.ui.pixels_per_point()
    }

    /// The thickness of the current cell's outline, in points.
    pub fn stroke(&self) -> f32 {
        self.placement.layout.stroke() as f32 / self.ui.pixels_per_point()
    }

    pub fn outline(&self, rect: Rect, colour: Rgb) {
        self.painter().rect_stroke(rect, 0, Stroke::new(self.stroke(), colour), StrokeKind::Inside);
    }

    /// A ring around a cell's digit.
    pub fn ring(&self, cell: Cell, weight: f32, colour: Rgb) {
        let stroke = Stroke::new((weight * self.stroke()).max(1.0), colour);
        self.painter().circle_stroke(self.cell_rect(cell).center(), 0.42 * self.tile(), stroke);
    }

    pub fn number_the_edges(&self) {
        let (board, theme) = (self.board_rect(), self.view.theme);
        let size = (0.62 * self.gutter).min(0.66 * self.tile()).round();
        let current = self
            .scene
            .shape
            .cells()
            .zip(&self.scene.cells)
            .find(|(_, view)| view.current)
            .map(|(cell, _)| cell);
        let current = current.filter(|_| self.view.solver.pace() <= super::caption::READABLE_RATE);
        for index in (0..self.scene.shape.size()).filter(|_| size >= 6.0) {
            let middle = self.cell_rect(Cell::new(index, index)).center();
            let labels = [
                (pos2(middle.x, board.top() - 0.55 * self.gutter), current.map(|cell| cell.column)),
                (pos2(board.left() - 0.6 * self.gutter, middle.y), current.map(|cell| cell.row)),
            ];
            for (at, lit) in labels {
                let (font, ink) = if lit == Some(index) {
                    (style::bold(size), theme.text)
                } else {
                    (style::regular(size), theme.muted)
                };
                self.painter().text(at, Align2::CENTER_CENTER, index + 1, font, ink.into());
            }
        }
    }
}
