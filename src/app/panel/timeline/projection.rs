//! From steps and levels to points on screen, and back.

use std::ops::Range;

use bevy_egui::egui::{Pos2, Rect, pos2};

use super::viewport::Viewport;

pub(super) struct Projection<'a> {
    pub area: Rect,
    pub viewport: &'a Viewport,
    /// The levels at the top and bottom edges. They are fractions while the view glides.
    pub levels: Range<f32>,
}

impl Projection<'_> {
    pub fn row_height(&self) -> f32 {
        self.area.height() / (self.levels.end - self.levels.start)
    }

    pub fn visible_levels(&self) -> Range<usize> {
        self.levels.start as usize..self.levels.end.ceil() as usize
    }

    pub fn rect(&self, steps: Range<f64>, levels: Range<usize>) -> Rect {
        let corner = |step, level: usize| {
            let y = self.area.top() + (level as f32 - self.levels.start) * self.row_height();
            pos2(self.viewport.x_of(step, self.area.x_range()), y)
        };
        Rect::from_min_max(corner(steps.start, levels.start), corner(steps.end, levels.end))
    }

    pub fn step_and_level_at(&self, point: Pos2) -> (u64, usize) {
        let level = self.levels.start + (point.y - self.area.top()) / self.row_height();
        (self.viewport.step_at(point.x, self.area.x_range()) as u64, level as usize)
    }
}
