//! Under the board: the sentence and the legend.

use bevy_egui::egui::{Align, Rect, Ui, text::LayoutJob, vec2};

use crate::app::panel::{figures, style, view::View, widgets::announce};
use crate::scene::{Key, Legend, Scene};

const LEGEND_HEIGHT: f32 = 20.0;

/// The room that is left, and the legend's own if there is enough for one.
pub(super) fn split_off_legend(area: Rect, is_tight: bool) -> (Rect, Option<Rect>) {
    if is_tight || area.height() < 300.0 {
        return (area, None);
    }
    let (rest, legend) = area.split_top_bottom_at_y(area.bottom() - LEGEND_HEIGHT);
    (rest, Some(legend))
}

pub(super) fn sentence(ui: &Ui, view: &View, board: usize, rect: Rect, size: f32) {
    let (theme, explanation) = (view.theme, &view.scenes[board].explanation);
    let (text, colour) = match (view.notices.remark.as_ref().filter(|_| board == 0), explanation) {
        (Some(remark), _) => (remark.clone(), theme.placed),
        (None, Some(explanation)) => (explanation.sentence.clone(), theme.text),
        (None, None) if view.document.is_editing() => match view.document.conflicts().next() {
            Some(conflict) => (format!("There are {conflict}"), theme.backtracked),
            None => (
                if view.host.is_touch {
                    "Tap a cell, then its digit"
                } else {
                    "Type the givens, then press Enter"
                }
                .to_owned(),
                theme.muted,
            ),
        },
        (None, None) if view.solver.is_moving() && board == 0 => {
            ("Pause or slow down to read why each step happens".to_owned(), theme.muted)
        }
        (None, None) => return,
    };
    let layout = |size: f32| {
        let mut job = LayoutJob::simple(
            text.clone(),
            style::regular(size),
            colour.into(),
            rect.width().max(1.0),
        );
        job.halign = Align::Center;
        ui.painter().layout_job(job)
    };
    let mut galley = layout(size);
    if galley.size().y > rect.height() {
        galley = layout((0.7 * size).round());
    }
    announce(ui, rect, ("sentence", board), &text);
    ui.painter().galley(rect.center() - vec2(0.0, galley.size().y / 2.0), galley, colour.into());
}

pub(super) fn legend(ui: &Ui, view: &View, scene: &Scene, rect: Rect) {
    let key = if view.document.is_editing() { Key::Editing } else { Key::MovesAndReasons };
    let (room, size) =
        (figures::in_pixels(ui.painter(), rect), style::SMALL * ui.pixels_per_point());
    figures::paint(ui.painter(), Legend { room, size, theme: view.theme }.of_board(scene, key));
}
