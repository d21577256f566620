//! Looking into cells: candidates, marks, and what the pointer asks about.

use bevy_egui::egui::{
    Align2, Rect, RectAlign, RichText, Sense, Shape, Stroke, Tooltip, Ui, WidgetInfo, WidgetType,
    vec2,
};
use sudoku_scope::grid::{Cell, Digit, Grid, Move};

use super::canvas::Canvas;
use crate::app::command::Command;
use crate::app::explain::{Rejection, reasons};
use crate::app::panel::{hindsight::Findings, style, widgets::muted};
use crate::scene::Role;
use crate::words::{counted, listed};

/// Smaller candidates show as dots.
const SMALLEST_CANDIDATE: f32 = 6.0;

fn legal_digits(board: &Grid, cell: Cell) -> impl Iterator<Item = Digit> {
    let shape = board.shape();
    let seen = shape
        .units_of(cell)
        .into_iter()
        .flat_map(|unit| shape.cells_of(unit))
        .filter_map(|other| board.get(other));
    let taken = seen.fold(0_u32, |taken, digit| taken | 1 << digit.get());
    shape.digits().filter(move |digit| taken & 1 << digit.get() == 0)
}

pub(super) fn candidates(canvas: &Canvas, board: &Grid) {
    let (shape, theme) = (board.shape(), canvas.view.theme);
    let across = shape.size().isqrt() + u8::from(shape.size().isqrt().pow(2) < shape.size());
    let slot = 0.88 * canvas.tile() / f32::from(across);
    let size = (slot * if canvas.scene.symbol_width() > 1 { 0.74 } else { 0.86 }).round();
    let ink = if canvas.view.settings.shown.heat_map { theme.given } else { theme.muted };
    for (cell, _) in
        shape.cells().zip(&canvas.scene.cells).filter(|(_, view)| view.role == Role::Empty)
    {
        let corner = canvas.cell_rect(cell).shrink(0.06 * canvas.tile()).min;
        for digit in legal_digits(board, cell) {
            let place = digit.get() - 1;
            let at = corner
                + slot * vec2(f32::from(place % across) + 0.5, f32::from(place / across) + 0.5);
            if size >= SMALLEST_CANDIDATE {
                canvas.painter().text(
                    at,
                    Align2::CENTER_CENTER,
                    canvas.scene.symbols.of(digit),
                    style::regular(size),
                    ink.into(),
                );
            } else {
                canvas.painter().circle_filled(at, 0.25 * slot, ink);
            }
        }
    }
}

pub(super) fn marks(canvas: &Canvas, findings: &Findings, marked: Option<Cell>) {
    let (view, theme) = (canvas.view, canvas.view.theme);
    if let Some(mistake) = findings.mistake {
        let tile = canvas.cell_rect(mistake.subject.cell);
        let side = 0.36 * canvas.tile();
        let corner = vec![
            tile.right_top(),
            tile.right_top() + vec2(0.0, side),
            tile.right_top() - vec2(side, 0.0),
        ];
        canvas.outline(tile, theme.backtracked);
        canvas.painter().add(Shape::convex_polygon(corner, theme.backtracked, Stroke::NONE));
    }
    if let Some(cell) = view.document.selected() {
        canvas.outline(
            canvas.cell_rect(cell).expand(canvas.stroke() / 2.0),
            if view.document.is_editing() { theme.current } else { theme.text },
        );
    }
    if let Some(cell) = marked {
        canvas.outline(canvas.cell_rect(cell).expand(canvas.stroke() / 2.0), theme.placed);
    }
}

/// At the step where a student's log leaves the search, a tag on each of the two moves.
pub(super) fn difference(canvas: &Canvas) {
    let (view, theme) = (canvas.view, canvas.view.theme);
    let (Some(found), Some(lane)) = (view.checker.difference(), view.solver.main_lane()) else {
        return;
    };
    if lane.moment().step() != found.step.min(lane.total().unwrap_or(u64::MAX)) {
        return;
    }
    let tags = [
        (found.expected, "search", theme.solved, Align2::CENTER_TOP),
        (found.logged, "yours", theme.backtracked, Align2::CENTER_BOTTOM),
    ];
    for (step, whose, colour, edge) in tags {
        let Some(step) = step else { continue };
        let tile = canvas.cell_rect(step.subject.cell);
        canvas.outline(tile, colour);
        let text =
            format!("{whose}: {} {}", step.action, canvas.scene.symbols.of(step.subject.digit));
        let label =
            canvas.painter().layout_no_wrap(text, style::bold(style::SMALL), theme.panel.into());
        let centre = edge.pos_in_rect(&tile.expand(label.size().y / 2.0));
        let tag = Align2::CENTER_CENTER.anchor_size(centre, label.size());
        canvas.painter().rect_filled(tag.expand2(vec2(6.0, 1.0)), 9, colour);
        canvas.painter().galley(tag.min, label, theme.panel.into());
    }
}

pub(super) fn pointer(canvas: &Canvas, board: &Grid, position: usize) {
    let (ui, view) = (canvas.ui, canvas.view);
    let response =
        ui.interact(canvas.board_rect(), ui.id().with(("board", position)), Sense::CLICK);
    response
        .widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, format!("Board: {board}")));
    let Some(pointer) = response.hover_pos().or(response.interact_pointer_pos()) else { return };
    let distance = |cell: &Cell| canvas.cell_rect(*cell).distance_sq_to_pos(pointer) as u32;
    let Some(cell) = board.shape().cells().min_by_key(distance) else { return };
    if response.clicked() {
        let again = view.document.selected() == Some(cell) && !view.document.is_editing();
        view.send(Command::Select((!again).then_some(cell)));
    }
    if !view.document.is_editing() {
        // Beside the board, where it hides none of the digits that it is about.
        let beside =
            Rect::from_x_y_ranges(response.rect.x_range(), canvas.cell_rect(cell).y_range());
        let mut tooltip = Tooltip::for_enabled(&response);
        tooltip.popup = tooltip
            .popup
            .anchor(beside)
            .align(RectAlign::RIGHT)
            .align_alternatives(&[RectAlign::LEFT])
            .gap(8.0);
        tooltip.show(|ui| describe(ui, canvas, board, cell));
    }
}

fn describe(ui: &mut Ui, canvas: &Canvas, board: &Grid, cell: Cell) {
    let (view, symbols) = (canvas.view, canvas.scene.symbols);
    let shown = canvas.scene.cells[board.shape().index_of(cell)];
    ui.style_mut().wrap_mode = Some(bevy_egui::egui::TextWrapMode::Extend);
    let headline = match board.get(cell) {
        Some(digit) if shown.role == Role::Given => {
            format!("{cell}: {} is given", symbols.of(digit))
        }
        Some(digit) => format!("{cell}: {} is placed", symbols.of(digit)),
        None => match legal_digits(board, cell)
            .map(|digit| symbols.of(digit))
            .collect::<Vec<_>>()
            .as_slice()
        {
            [] => format!("{cell}: nothing is legal now"),
            [only] => format!("{cell}: only {only} is legal now"),
            legal => format!("{cell}: {} are legal now", listed(legal)),
        },
    };
    ui.label(RichText::new(headline).font(style::bold(style::BODY)));
    let rejections: Vec<_> = board
        .shape()
        .digits()
        .filter_map(|digit| Rejection::of(Move { cell, digit }, board))
        .collect();
    reasons(&rejections, symbols).into_iter().for_each(|reason| _ = ui.label(reason));
    if !view.solver.is_too_fast_to_follow() {
        rejections
            .iter()
            .for_each(|rejection| canvas.ring(rejection.blocker, 0.6, view.theme.current));
    }
    if shown.role != Role::Given {
        ui.label(muted(view, format!("Backtracked {} so far", counted(shown.backtracks, "time"))));
    }
}
