//! The square figure of one step: the heading, the board, the sentence and the legend.

use super::board::Board;
use super::canvas::{Canvas, Lettering};
use super::heading::Heading;
use crate::scene::{Anchor, Area, Key, Legend, Pen, Scene, Theme};

/// Measures in this file are hundredths of the poster's side.
pub(super) struct Poster {
    pub board: Board,
    side: u32,
    theme: &'static Theme,
}

impl Poster {
    pub fn new(scene: &Scene, side: u32, theme: &'static Theme) -> Self {
        let unit = side as f32 / 100.0;
        let square = Area::new([16.0 * unit, 15.8 * unit], [68.0 * unit; 2]);
        Self { board: Board::fit(scene, square, theme), side, theme }
    }

    pub fn erase_sentence(&self, canvas: &mut Canvas) {
        let [top, height] = [84.4, 8.6].map(|measure| self.pixels(measure).ceil());
        canvas.draw([
            Area::new([0.0, top], [self.side as f32, height]).filled(self.theme.background)
        ]);
    }

    pub fn paint_sentence(&self, canvas: &mut Canvas, sentence: &str) {
        let pen = Pen::new(self.pixels(2.4), self.theme.text).anchored(Anchor::Middle);
        let lines = pen.wrap(sentence, self.pixels(92.0));
        let top = 88.4 - 1.5 * (lines.len() as f32 - 1.0);
        canvas.draw((0_u8..).zip(lines).map(|(number, line)| {
            pen.write(line, [50.0, top + 3.0 * f32::from(number)].map(|at| self.pixels(at)))
        }));
    }

    pub fn blank_canvas(&self) -> Canvas {
        Canvas::new([self.side; 2], Lettering::Outlines)
    }

    /// Paints all but the heading and the sentence.
    pub fn paint_scene(&self, canvas: &mut Canvas, scene: &Scene, key: Key) {
        canvas.clear(self.theme.background);
        self.board.paint(canvas, scene);
        let room = Area::new([0.0, self.pixels(95.0)], [self.side as f32, 0.0]);
        canvas
            .draw(Legend { room, size: self.pixels(2.1), theme: self.theme }.of_board(scene, key));
    }

    /// Paints the heading, over any earlier one.
    pub fn paint_heading(&self, canvas: &mut Canvas, heading: &Heading) {
        let strip = Area::new([0.0; 2], [self.side as f32, self.pixels(12.0).round()]);
        canvas.draw([strip.filled(self.theme.background)]);
        let area =
            Area { y: self.pixels(3.4), height: self.pixels(7.8), ..self.board.placement.area };
        heading.paint(canvas, area, self.theme);
    }

    /// Paints a line along the bottom edge, as long as the share of an animation that has played.
    pub fn paint_progress(&self, canvas: &mut Canvas, share: f32) {
        let (side, height) = (self.side as f32, self.pixels(0.6).ceil());
        let track = Area::new([0.0, side - height], [side, height]);
        let played = Area { width: (side * share).round(), ..track };
        canvas.draw([track.filled(self.theme.border), played.filled(self.theme.placed)]);
    }

    fn pixels(&self, measure: f32) -> f32 {
        measure * self.side as f32 / 100.0
    }
}
