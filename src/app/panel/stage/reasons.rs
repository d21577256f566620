//! The digits that a step rejected, shown in turn with what blocks each.

use bevy_egui::egui::{Align2, Color32, Painter, Rect, Shape, Stroke};
use sudoku_scope::search::Choice;

use super::canvas::Canvas;
use crate::app::explain::{Explanation, Rejection};
use crate::app::panel::style;
use crate::app::solver::{Direction, Lane, RunId};

const SECONDS_PER_DIGIT: f64 = 0.4;
/// All the digits of one step get no longer than this, however many there are.
const LONGEST_PARADE_SECONDS: f64 = 2.4;
/// Quicker than this, the digits would only flicker.
const QUICKEST_DIGIT_SECONDS: f64 = 0.07;
/// During playback, the share of a step's time in which its rejections are shown.
const SHARE_OF_STEP: f64 = 0.7;

#[derive(Default)]
pub(super) struct Reasons {
    step: Option<(RunId, u64)>,
    /// When the current step began, if it was reached by a single step forward.
    stepped_at: Option<f64>,
}

impl Reasons {
    pub fn show(&mut self, canvas: &Canvas, lane: &Lane, explanation: &Explanation) {
        let (view, now) = (canvas.view, canvas.ui.input(|input| input.time));
        let step = lane.moment().step();
        if self.step != Some((lane.id, step)) {
            self.stepped_at = (self.step == Some((lane.id, step.wrapping_sub(1)))).then_some(now);
            self.step = Some((lane.id, step));
        }
        let rejections = &explanation.rejections;
        let parade = match view.solver.direction() {
            Some(Direction::Forward) => {
                LONGEST_PARADE_SECONDS.min(SHARE_OF_STEP / view.solver.pace())
            }
            _ => LONGEST_PARADE_SECONDS,
        };
        let each = SECONDS_PER_DIGIT.min(parade / rejections.len().max(1) as f64);
        let animated = !view.settings.shown.reduced_motion && each >= QUICKEST_DIGIT_SECONDS;
        match self
            .stepped_at
            .filter(|_| animated)
            .and_then(|since| rejections.get(((now - since) / each) as usize))
        {
            Some(rejection) => {
                spotlight(canvas, rejection);
                canvas.ui.ctx().request_repaint();
            }
            None if !canvas.scene.solved && !view.settings.shown.heat_map => {
                at_rest(canvas, explanation)
            }
            None => {}
        }
    }
}

fn spotlight(canvas: &Canvas, rejection: &Rejection) {
    let (painter, theme) = (canvas.painter(), canvas.view.theme);
    let unit = canvas.unit_rect(rejection.unit);
    painter.rect_filled(unit, 0, Color32::from(theme.current).gamma_multiply(0.13));
    canvas.ring(rejection.blocker, 1.0, theme.backtracked);
    let tile = canvas.cell_rect(rejection.attempt.cell);
    painter.rect_filled(tile, 0, theme.cell);
    canvas.outline(tile, theme.current);
    let size = canvas.placement.layout.font_size(canvas.scene.symbol_width())
        / canvas.ui.pixels_per_point();
    let symbol = canvas.scene.symbols.of(rejection.attempt.digit);
    painter.text(
        tile.center(),
        Align2::CENTER_CENTER,
        symbol,
        style::regular(size),
        theme.backtracked.into(),
    );
}

/// What stays while the step is on show: a ring on each blocker, and a dashed line round the
/// choice that failed.
fn at_rest(canvas: &Canvas, explanation: &Explanation) {
    let theme = canvas.view.theme;
    for rejection in &explanation.rejections {
        canvas.ring(rejection.blocker, 0.35, theme.box_line.mix(theme.cell, 0.25));
    }
    let failed = match explanation.failed {
        Some(Choice::DigitFor(cell)) => canvas.cell_rect(cell),
        Some(Choice::PlaceFor(_, unit)) => canvas.unit_rect(unit),
        None => return,
    };
    let stroke = Stroke::new(0.5 * canvas.stroke(), theme.backtracked);
    dashed_outline(
        canvas.painter(),
        failed.shrink(0.09 * canvas.tile()),
        stroke,
        0.82 * canvas.tile() / 7.0,
    );
}

pub(super) fn dashed_outline(painter: &Painter, rect: Rect, stroke: Stroke, dash: f32) {
    let path = [
        rect.left_top(),
        rect.right_top(),
        rect.right_bottom(),
        rect.left_bottom(),
        rect.left_top(),
    ];
    painter.extend(Shape::dashed_line(&path, stroke, dash, dash));
}
