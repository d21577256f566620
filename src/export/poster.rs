//! The square figure of one step: the heading, the board and the legend.

use super::board::Board;
use super::canvas::{Area, Canvas, Lettering};
use super::{heading::Heading, legend::Legend};
use crate::scene::{Scene, Theme};

/// Measures in this file are hundredths of the poster's side.
pub(super) struct Poster<'a> {
    pub board: Board,
    side: u32,
    theme: &'a Theme,
}

impl<'a> Poster<'a> {
    pub fn new(scene: &Scene, side: u32, theme: &'a Theme) -> Self {
        let unit = side as f32 / 100.0;
        let square = Area::new([12.5 * unit, 15.8 * unit], [75.0 * unit; 2]);
        Self { board: Board::fit(scene, square), side, theme }
    }

    pub fn blank_canvas(&self) -> Canvas {
        Canvas::new([self.side; 2], Lettering::Outlines)
    }

    /// Paints all but the heading.
    pub fn paint_scene(&self, canvas: &mut Canvas, scene: &Scene, heat_map: bool) {
        canvas.clear(self.theme.background);
        self.board.paint(canvas, scene, self.theme, heat_map);
        let centre = [50.0, 95.0].map(|measure| self.pixels(measure));
        let legend = Legend { centre, size: self.pixels(2.1), theme: self.theme };
        if heat_map { legend.paint_heat(canvas, scene) } else { legend.paint_roles(canvas, scene) }
    }

    /// Paints the heading, over any earlier one.
    pub fn paint_heading(&self, canvas: &mut Canvas, heading: &Heading) {
        let strip = Area::new([0.0; 2], [self.side as f32, self.pixels(12.0).round()]);
        canvas.fill(strip, self.theme.background);
        let area = Area { y: self.pixels(3.4), height: self.pixels(7.8), ..self.board.area };
        heading.paint(canvas, area, self.theme);
    }

    /// Paints a line along the bottom edge, as long as the share of an animation that has played.
    pub fn paint_progress(&self, canvas: &mut Canvas, share: f32) {
        let (side, height) = (self.side as f32, self.pixels(0.6).ceil());
        let track = Area::new([0.0, side - height], [side, height]);
        canvas.fill(track, self.theme.border);
        canvas.fill(Area { width: (side * share).round(), ..track }, self.theme.placed);
    }

    fn pixels(&self, measure: f32) -> f32 {
        measure * self.side as f32 / 100.0
    }
}
