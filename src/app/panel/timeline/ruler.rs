//! The step axis above the tree, and the playhead that is dragged along it.

use bevy_egui::egui::{Align2, CursorIcon, Rect, Response, Sense, Stroke, Ui, WidgetInfo, pos2};

use super::viewport::Viewport;
use crate::app::{
    panel::{style, view::View},
    solver::Transport,
};
use crate::words::grouped;

pub(super) const HEIGHT: f32 = 22.0;
const NARROWEST_TICK: f32 = 110.0;

pub(super) fn show(ui: &Ui, view: &View, viewport: &Viewport, ruler: Rect, tree: Rect) {
    let (theme, width) = (view.theme, ruler.x_range());
    let response = ui.interact(ruler, ui.id().with("ruler"), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::slider(true, view.solver.step() as f64, "Timeline"));
    if response.is_pointer_button_down_on() || response.clicked() {
        scrub(view, viewport, &response);
    }
    response
        .on_hover_cursor(CursorIcon::ResizeHorizontal)
        .on_hover_text_at_pointer("Drag to move through the search  (← and →)");

    let painter = ui.painter_at(ruler);
    let track = ruler.bottom() - 4.0;
    let every = tick_spacing(viewport.span() * f64::from(NARROWEST_TICK / width.span()));
    let steps = viewport.steps();
    for step in (steps.start as u64 / every..=steps.end as u64 / every).map(|tick| tick * every) {
        let x = viewport.x_of(step as f64, width).round() + 0.5;
        let label = painter.layout_no_wrap(grouped(step), style::regular(10.5), theme.muted.into());
        if x >= width.min && x + label.size().x + 4.0 < width.max {
            painter.vline(x, ruler.top() + 4.0..=track, Stroke::new(1.0, theme.cell_line));
            painter.galley(
                Align2::LEFT_TOP.anchor_size(pos2(x + 4.0, ruler.top()), label.size()).min,
                label,
                theme.muted.into(),
            );
        }
    }
    let playhead = viewport.x_of(view.solver.step() as f64, width);
    painter.hline(width, track, Stroke::new(2.0, theme.cell_line));
    painter.hline(width.min..=playhead.max(width.min), track, Stroke::new(2.0, theme.current));
    if width.expand(1.0).contains(playhead) {
        let painter = ui.painter();
        painter.vline(playhead, tree.y_range(), Stroke::new(4.0, theme.background));
        painter.vline(playhead, track..=tree.bottom(), Stroke::new(2.0, theme.text));
        painter.circle(pos2(playhead, track), 5.0, theme.current, Stroke::new(1.5, theme.text));
    }
}

pub(super) fn scrub(view: &View, viewport: &Viewport, response: &Response) {
    if let Some(pointer) = response.interact_pointer_pos() {
        let step = (viewport.step_at(pointer.x, response.rect.x_range()) as u64)
            .min(view.solver.horizon());
        if step != view.solver.step() || view.solver.is_moving() {
            view.send(Transport::GoTo(step));
        }
    }
}

/// The smallest of 1, 2, 5, 10, 20 and so on that is at least this many steps.
fn tick_spacing(at_least: f64) -> u64 {
    let spacings = (0..19).flat_map(|power| [1, 2, 5].map(|factor| factor * 10_u64.pow(power)));
    spacings.into_iter().find(|&spacing| spacing as f64 >= at_least).unwrap_or(u64::MAX)
}
