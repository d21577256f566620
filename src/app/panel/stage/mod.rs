//! The middle of the window: room for the boards, and what is written on and around them.

mod caption;
mod inspect;

use bevy_egui::egui::{Align2, Rect, Ui, Vec2, pos2, vec2};

use super::{
    counters,
    figures::{self, in_pixels, in_points},
    style,
    view::View,
    widgets::{announce, fitted_text},
};
use crate::app::model::Lane;
use crate::lesson::words::{counted, grouped};
use crate::scene::{Placement, Scene};

const MARGIN: f32 = 10.0;

/// Returns where the boards go.
pub(super) fn show(ui: &mut Ui, view: &View, needs_counters: bool) -> Vec<Placement> {
    let whole = ui.max_rect().shrink(MARGIN);
    let (presenting, mut area) = (view.settings.shown.presentation, whole);
    let text_size = if presenting {
        (area.height() / 27.0).min(area.width() / 36.0).max(14.0)
    } else {
        (area.height() / 36.0).clamp(13.0, 20.0)
    }
    .round();
    let lanes = view.solver.lanes();
    let racing = lanes.len() > 1;

    if let [lane] = lanes
        && presenting
        && area.aspect_ratio() > 1.25
    {
        let (rest, column) = area.split_left_right_at_fraction(0.68);
        large_counters(
            ui,
            view,
            lane,
            column.with_max_y(column.bottom() - 3.0 * text_size),
            text_size,
        );
        area = rest;
    }
    let has_heading = racing || needs_counters && area == whole;
    let (boards, legend) =
        caption::split_off_legend(area, presenting || needs_counters && area.aspect_ratio() > 0.7);
    let sentence_width = whole.width() / view.scenes.len() as f32 / text_size;
    let sentence_height = text_size
        * match sentence_width {
            ..16.0 => 6.0,
            ..30.0 => 4.2,
            _ => 2.9,
        };
    let (boards, sentences) = boards.split_top_bottom_at_y(boards.bottom() - sentence_height);

    let mut placements = Vec::new();
    for (position, showing) in view.scenes.iter().enumerate() {
        let share = |rect: Rect| {
            let width = rect.width() / view.scenes.len() as f32;
            Rect::from_min_size(
                rect.min + vec2(width * position as f32, 0.0),
                vec2(width, rect.height()),
            )
            .shrink2(vec2(4.0, 0.0))
        };
        let lane = lanes.get(position).filter(|_| has_heading);
        let room = share(boards);
        let below_heading = room.with_min_y(room.top() + lane.map_or(0.0, |_| 3.2 * text_size));
        let (placement, board) = place_board(ui, view, &showing.scene, below_heading);
        if let Some(lane) = lane {
            heading(ui, view, lane, board, room, text_size);
        }
        inspect::pointer(ui, view, position, &placement);

        let (sentence, size) = match racing {
            true => (share(sentences), text_size - 2.0),
            false => (Rect::from_x_y_ranges(whole.x_range(), sentences.y_range()), text_size),
        };
        caption::sentence(
            ui,
            view,
            position,
            sentence.translate(vec2(0.0, board.bottom() - boards.bottom())),
            size,
        );
        // Each heat map has a scale of its own.
        match legend {
            Some(legend) if showing.scene.heat_map => {
                caption::legend(ui, view, &showing.scene, share(legend))
            }
            Some(legend) if position == 0 => caption::legend(ui, view, &showing.scene, legend),
            _ => {}
        }
        placements.push(placement);
    }
    placements
}

/// Fits a board into a room and numbers its edges. The rectangle includes the column numbers.
fn place_board(ui: &Ui, view: &View, scene: &Scene, room: Rect) -> (Placement, Rect) {
    let gutter = (room.size().min_elem() / 26.0).clamp(14.0, 34.0).round();
    // A matching gutter on the right centres the board, which a race on a phone cannot afford.
    let right = if room.width() < 240.0 { 0.0 } else { gutter };
    let room = Rect::from_min_max(room.min + Vec2::splat(gutter), room.max - vec2(right, 0.0));
    let placement = Placement::fit(scene, in_pixels(ui.painter(), room));
    let lit = scene.current().filter(|_| view.solver.is_readable());
    figures::paint(
        ui.painter(),
        placement.edge_numbers(0.62 * gutter * ui.pixels_per_point(), lit, view.theme),
    );
    let board = in_points(ui.painter(), placement.area);
    (placement, board.with_min_y(board.top() - gutter))
}

/// A board's strategy and counters, just above it.
fn heading(ui: &Ui, view: &View, lane: &Lane, board: Rect, room: Rect, size: f32) {
    let (state, state_colour) = counters::state(view, lane);
    let line = |lines_up: f32| pos2(room.center().x, board.top() - lines_up * size);
    let title = format!("{}: {}", lane.name(), counted(lane.moment().backtracks(), "backtrack"));
    let rect = fitted_text(
        ui,
        line(2.35),
        Align2::CENTER_CENTER,
        &title,
        style::bold(size + 2.0),
        view.theme.text,
        room.width(),
    );
    announce(ui, rect, lane.id, &title);
    counters::in_full(ui, rect.with_max_y(board.top()), lane);
    let progress = format!("{state}, {}", counters::steps_in_words(lane));
    fitted_text(
        ui,
        line(0.95),
        Align2::CENTER_CENTER,
        &progress,
        style::regular(size - 1.0),
        state_colour,
        room.width(),
    );
}

/// The counters of presentation mode, for the back row.
fn large_counters(ui: &Ui, view: &View, lane: &Lane, column: Rect, size: f32) {
    let (state, state_colour) = counters::state(view, lane);
    let lines = [
        (-4.6, "Backtracks".to_owned(), style::regular(1.2 * size), view.theme.muted),
        (-1.9, grouped(lane.moment().backtracks()), style::bold(3.6 * size), view.theme.text),
        (1.2, counters::steps_in_words(lane), style::regular(1.2 * size), view.theme.text),
        (
            3.0,
            format!("depth {}", lane.moment().stack().len()),
            style::regular(1.2 * size),
            view.theme.text,
        ),
        (5.2, state, style::bold(1.2 * size), state_colour),
    ];
    for (position, (lines_down, text, font, colour)) in lines.into_iter().enumerate() {
        let at = column.left_center() + vec2(0.0, lines_down * size);
        announce(
            ui,
            fitted_text(ui, at, Align2::LEFT_CENTER, &text, font, colour, column.width() - MARGIN),
            position,
            &text,
        );
    }
}
