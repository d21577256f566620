//! The middle of the window: room for the boards, and what is written on and around them.

mod canvas;
mod caption;
mod inspect;
mod reasons;

use bevy_egui::egui::{Align2, Rect, Ui, pos2, vec2};
use sudoku_scope::grid::Cell;

use super::{
    counters,
    hindsight::Findings,
    style,
    view::View,
    widgets::{announce, fitted_text},
};
use crate::app::{board::Placement, explain::Explanation, solver::Lane};
use crate::words::{counted, grouped};
use canvas::Canvas;
use reasons::Reasons;

const MARGIN: f32 = 10.0;

#[derive(Default)]
pub(super) struct Stage {
    /// One for each lane.
    reasons: [Reasons; 2],
}

impl Stage {
    /// `marked` is a cell that another view points at.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        view: &View,
        findings: &Findings,
        marked: Option<Cell>,
        needs_counters: bool,
    ) -> Vec<Placement> {
        let mut area = ui.max_rect().shrink(MARGIN);
        let presenting = view.settings.shown.presentation;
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
        let has_heading =
            racing || needs_counters && area.right() >= ui.max_rect().right() - MARGIN;
        let mut placements = Vec::new();
        let (mut boards, legend) = caption::split_off_legend(area, presenting);
        let full_width = ui.max_rect().shrink(MARGIN).x_range();
        let sentence_top = boards.bottom() - 2.9 * text_size;
        let sentences = boards.with_min_y(sentence_top);
        boards.max.y = sentence_top;

        for (position, scene) in view.scenes.iter().enumerate() {
            let share = |rect: Rect| {
                let width = rect.width() / view.scenes.len() as f32;
                Rect::from_min_size(
                    rect.min + vec2(width * position as f32, 0.0),
                    vec2(width, rect.height()),
                )
                .shrink2(vec2(4.0, 0.0))
            };
            let lane = lanes.get(position);
            let heading_height = if has_heading && lane.is_some() { 3.2 * text_size } else { 0.0 };
            let room = share(boards);
            let canvas = Canvas::fit(ui, view, scene, room.with_min_y(room.top() + heading_height));
            canvas.number_the_edges();
            if let Some(lane) = lane.filter(|_| has_heading) {
                heading(ui, view, lane, canvas.outer_rect(), room, text_size);
            }

            let board =
                lane.map_or_else(|| view.document.grid().clone(), |lane| lane.moment().board());
            if view.settings.shown.candidates && !view.solver.is_too_fast_to_follow() {
                inspect::candidates(&canvas, &board);
            }
            let explanation = lane
                .filter(|_| view.solver.pace() <= caption::READABLE_RATE)
                .map(|lane| Explanation::of(lane.stepper(), lane.strategy, scene.symbols));
            if let (Some(lane), Some(explanation)) = (lane, &explanation) {
                self.reasons[position].show(&canvas, lane, explanation);
            }
            if position == 0 {
                inspect::marks(&canvas, findings, marked);
                inspect::difference(&canvas);
            }
            inspect::pointer(&canvas, &board, position);

            let mut sentence = if racing {
                share(sentences)
            } else {
                Rect::from_x_y_ranges(full_width, sentences.y_range())
            };
            sentence =
                sentence.translate(vec2(0.0, canvas.outer_rect().bottom() - boards.bottom()));
            caption::sentence(
                ui,
                view,
                position,
                explanation.as_ref(),
                sentence,
                if racing { text_size - 2.0 } else { text_size },
            );
            placements.push(canvas.placement);
        }
        if let Some(legend) = legend {
            caption::legend(ui, view, legend);
        }
        placements
    }
}

/// A board's strategy and counters, just above it.
fn heading(ui: &Ui, view: &View, lane: &Lane, board: Rect, room: Rect, size: f32) {
    let (state, state_colour) = counters::state(view, lane);
    let line = |lines_up: f32| pos2(room.center().x, board.top() - lines_up * size);
    let title = format!("{}: {}", lane.strategy, counted(lane.moment().backtracks(), "backtrack"));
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
