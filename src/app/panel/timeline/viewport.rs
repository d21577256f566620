//! Which steps the timeline shows, and where each falls on screen.

use std::ops::Range;

use bevy_egui::egui::{Rangef, Rect, Ui};

use crate::app::panel::figures::in_pixels;
use crate::scene::{Chart, Theme};

pub(in crate::app::panel) const AXIS_FONT_SIZE: f32 = 10.5;
const FEWEST_STEPS: f64 = 12.0;
/// While following, the playhead stays within this share of the width.
const FOLLOW_BAND: Range<f64> = 0.1..0.8;
/// Playback takes at least this long to cross a view that follows it.
const QUICKEST_CROSSING_SECONDS: f64 = 1.0;

/// Step k takes up the stretch from k to k + 1.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Viewport {
    /// The end of the whole axis.
    length: f64,
    zoomed: Option<Range<f64>>,
    /// Of the axes, in points.
    pub font_size: f32,
}

impl Viewport {
    pub fn set_length(&mut self, length: f64) {
        self.length = length;
        if let Some(steps) = self.zoomed.clone() {
            self.show(steps.start, steps.end - steps.start);
        }
    }

    pub fn steps(&self) -> Range<f64> {
        self.zoomed.clone().unwrap_or(0.0..self.length)
    }

    pub fn span(&self) -> f64 {
        self.steps().end - self.steps().start
    }

    pub fn is_zoomed(&self) -> bool {
        self.zoomed.is_some()
    }

    pub fn show_all(&mut self) {
        self.zoomed = None;
    }

    fn show(&mut self, start: f64, span: f64) {
        self.zoomed = (span < self.length).then(|| {
            let start = start.clamp(0.0, self.length - span);
            start..start + span
        });
    }

    /// Magnifies by a factor, holding one step in place.
    pub fn zoom(&mut self, factor: f64, anchor: f64) {
        let span = (self.span() / factor).max(FEWEST_STEPS);
        self.show(anchor - (anchor - self.steps().start) * span / self.span(), span);
    }

    pub fn pan(&mut self, share_of_width: f64) {
        self.show(self.steps().start + share_of_width * self.span(), self.span());
    }

    /// Keeps the playhead in view, widening the view where playback would only be a blur.
    pub fn follow(&mut self, playhead: f64, steps_per_second: f64) {
        let span = self.span().max(steps_per_second * QUICKEST_CROSSING_SECONDS);
        let share = match (playhead - self.steps().start) / span {
            share if steps_per_second > 0.0 => share.clamp(FOLLOW_BAND.start, FOLLOW_BAND.end),
            share if (0.02..0.98).contains(&share) => share,
            _ => 0.5,
        };
        self.show(playhead - share * span, span);
    }

    /// The chart of these steps in an area. Its levels are the caller's to set.
    pub fn chart(&self, ui: &Ui, theme: &'static Theme, area: Rect) -> Chart {
        let (plot, point) = (in_pixels(ui.painter(), area), ui.pixels_per_point());
        Chart {
            plot,
            steps: self.steps(),
            levels: 0.0..1.0,
            point,
            font_size: self.font_size * point,
            theme,
        }
    }

    pub fn step_at(&self, x: f32, width: Rangef) -> f64 {
        self.steps().start
            + f64::from(((x - width.min) / width.span()).clamp(0.0, 1.0)) * self.span()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of_length(length: f64) -> Viewport {
        Viewport { length, ..Viewport::default() }
    }

    #[test]
    fn zooming_holds_its_anchor_and_stays_on_the_axis() {
        let mut viewport = of_length(1000.0);
        viewport.zoom(4.0, 800.0);
        assert_eq!(viewport.steps(), 600.0..850.0);
        viewport.pan(9.0);
        assert_eq!(viewport.steps(), 750.0..1000.0);
        viewport.zoom(1e9, 750.0);
        assert_eq!(viewport.steps(), 750.0..762.0);
        viewport.zoom(1e-9, 750.0);
        assert_eq!(viewport, of_length(1000.0));
    }

    #[test]
    fn following_centres_a_jump_and_widens_for_speed() {
        let mut viewport = of_length(1e6);
        viewport.zoom(1e4, 0.0);
        viewport.follow(5000.0, 0.0);
        assert_eq!(viewport.steps(), 4950.0..5050.0);
        viewport.follow(9000.0, 1000.0);
        assert_eq!(viewport.steps(), 8200.0..9200.0);
    }
}
