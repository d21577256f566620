//! Rows whose last controls sit at the right edge.
//!
//! Tab follows the order in which controls are added, so these go from left to right, into the width
//! that they took on the last pass.

use bevy_egui::egui::{Align, Layout, Rect, TextWrapMode, Ui, UiBuilder, vec2};

/// `first` gets the room that `last` leaves.
pub fn split<T>(ui: &mut Ui, first: impl FnOnce(&mut Ui), last: impl FnOnce(&mut Ui) -> T) -> T {
    let id = ui.next_auto_id().with("last controls");
    let (room, known) =
        (ui.available_rect_before_wrap(), ui.data(|data| data.get_temp(id)).unwrap_or(0.0));
    let height =
        if ui.layout().is_horizontal() { room.height() } else { ui.spacing().interact_size.y };
    let row = Rect::from_min_size(room.min, vec2(room.width().max(0.0), height.max(0.0)));
    let edge = (row.right() - known).max(row.left());
    let part = |rect| UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center));

    let gap = ui.spacing().item_spacing.x;
    let mut left = ui.new_child(part(row.with_max_x((edge - gap).max(row.left()))));
    first(&mut left);
    let mut right = ui.new_child(part(row.translate(vec2(edge - row.left(), 0.0))));
    right.style_mut().wrap_mode = Some(TextWrapMode::Extend);
    let result = last(&mut right);

    let width = right.min_rect().width();
    if (width - known).abs() > 0.01 {
        ui.data_mut(|data| data.insert_temp(id, width));
        ui.ctx().request_discard("a row's last controls have another width");
        ui.ctx().request_repaint();
    }
    ui.advance_cursor_after_rect(
        row.with_max_y(left.min_rect().union(right.min_rect()).bottom().max(row.bottom())),
    );
    result
}

pub fn at_the_right<T>(ui: &mut Ui, controls: impl FnOnce(&mut Ui) -> T) -> T {
    split(ui, |_| {}, controls)
}
