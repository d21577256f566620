//! Under the board: the sentence and the legend.

use bevy_egui::egui::{
    Align, Align2, Layout, Rect, Sense, Stroke, StrokeKind, Ui, UiBuilder, text::LayoutJob, vec2,
};

use super::reasons::dashed_outline;
use crate::app::explain::Explanation;
use crate::app::panel::{
    style,
    view::View,
    widgets::{announce, muted, swatch},
};
use crate::scene::{CellView, Role, Scene};
use crate::words::grouped;

/// Above this many steps per second, a sentence for each step would only flicker.
pub(super) const READABLE_RATE: f64 = 5.0;
const LEGEND_HEIGHT: f32 = 20.0;

/// The room that is left, and the legend's own if there is enough for one.
pub(super) fn split_off_legend(area: Rect, presenting: bool) -> (Rect, Option<Rect>) {
    if presenting || area.height() < 300.0 {
        return (area, None);
    }
    let (rest, legend) = area.split_top_bottom_at_y(area.bottom() - LEGEND_HEIGHT);
    (rest, Some(legend))
}

pub(super) fn sentence(
    ui: &Ui,
    view: &View,
    board: usize,
    explanation: Option<&Explanation>,
    rect: Rect,
    size: f32,
) {
    let theme = view.theme;
    let (text, colour) = match (view.notices.remark.as_ref().filter(|_| board == 0), explanation) {
        (Some(remark), _) => (remark.clone(), theme.placed),
        (None, Some(explanation)) => (explanation.sentence.clone(), theme.text),
        (None, None) if view.document.is_editing() => match view.document.conflicts().next() {
            Some(conflict) => (format!("There are {conflict}"), theme.backtracked),
            None => ("Type the givens, then press Enter".to_owned(), theme.muted),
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

pub(super) fn legend(ui: &mut Ui, view: &View, rect: Rect) {
    // The row is centred by the width that it had a frame ago.
    let id = ui.id().with("legend");
    let width = ui.data(|data| data.get_temp(id)).unwrap_or(0.0_f32);
    let row = rect.with_min_x(rect.center().x - width.min(rect.width()) / 2.0);
    let mut row =
        ui.new_child(UiBuilder::new().max_rect(row).layout(Layout::left_to_right(Align::Center)));
    let scene = &view.scenes[0];
    if view.document.is_editing() {
        roles(
            &mut row,
            view,
            scene,
            &[(Role::Given, false, "given"), (Role::Conflicting, false, "in conflict")],
        );
    } else if view.settings.shown.heat_map {
        row.label(muted(view, "Backtracks per cell (log scale):  1"));
        let tops: Vec<String> =
            view.scenes.iter().map(|scene| grouped(scene.hottest.max(2))).collect();
        swatch(&mut row, view, &view.theme.heat, 120.0, &tops.join(" | "));
    } else {
        let entries = [
            (Role::Given, false, "given"),
            (Role::Placed, false, "placed"),
            (Role::Placed, true, "current"),
            (Role::Backtracked, false, "backtracked"),
        ];
        roles(&mut row, view, scene, &entries);
        if rect.width() > 580.0 {
            reason_marks(&mut row, view);
        }
    }
    if (row.min_rect().width() - width).abs() > 0.5 {
        ui.data_mut(|data| data.insert_temp(id, row.min_rect().width()));
        ui.ctx().request_repaint();
    }
}

fn reason_marks(ui: &mut Ui, view: &View) {
    let (rect, _) = ui.allocate_exact_size(vec2(18.0, 18.0), Sense::hover());
    ui.painter().circle_stroke(rect.center(), 7.5, Stroke::new(1.0, view.theme.box_line));
    ui.label(muted(view, "blocker"));
    ui.add_space(8.0);
    let (rect, _) = ui.allocate_exact_size(vec2(18.0, 18.0), Sense::hover());
    dashed_outline(ui.painter(), rect.shrink(1.5), Stroke::new(1.0, view.theme.backtracked), 3.0);
    ui.label(muted(view, "stuck"));
}

fn roles(ui: &mut Ui, view: &View, scene: &Scene, entries: &[(Role, bool, &str)]) {
    for &(role, current, meaning) in entries {
        let look =
            scene.look(&CellView { role, current, ..CellView::default() }, view.theme, false);
        let (rect, _) = ui.allocate_exact_size(vec2(18.0, 18.0), Sense::hover());
        let rim = look
            .outline
            .map_or(Stroke::new(1.0, view.theme.cell_line), |outline| Stroke::new(2.0, outline));
        ui.painter().rect(rect, 2, look.tile, rim, StrokeKind::Inside);
        let font = if look.bold { style::bold(12.0) } else { style::regular(12.0) };
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, "3", font, look.ink.into());
        if look.struck {
            ui.painter().line_segment(
                [rect.shrink(4.0).left_bottom(), rect.shrink(4.0).right_top()],
                Stroke::new(1.0, look.ink),
            );
        }
        ui.label(muted(view, meaning));
        ui.add_space(8.0);
    }
}
