//! One lane's flame chart: which pictures it needs, its depth axis, and the move under the pointer.

use std::{ops::Range, time::Duration};

use bevy_egui::egui::{
    Align2, CursorIcon, Rect, RectAlign, Response, RichText, Stroke, StrokeKind, TextWrapMode,
    Tooltip, Ui, pos2, vec2,
};

use super::{
    picture::{Order, Picture},
    projection::Projection,
    viewport::Viewport,
};
use crate::app::{
    job::Lookup,
    lifetime::{End, Lifetime, Tracker},
    panel::{style, view::View, widgets::muted},
    solver::{Lane, Transport},
};
use crate::scene::Tree;
use crate::words::{counted, grouped};

/// How long a picture that is no longer quite the one wanted may take to finish.
const GRACE: Duration = Duration::from_millis(400);
const TALLEST_ROW: f32 = 24.0;
/// Where a zoomed view has to choose, the labels of the bars need rows this tall.
const LABELLED_ROW: f32 = 11.0;
const CLOSEST_ZOOM_STEPS: f64 = 30.0;

#[derive(Default)]
pub(super) struct Chart {
    overview: Lookup<Order, Picture>,
    close_up: Lookup<Order, Picture>,
    hovered: Tracker,
}

impl Chart {
    pub fn show(
        &mut self,
        ui: &Ui,
        view: &View,
        position: usize,
        viewport: &Viewport,
        area: Rect,
        response: &Response,
    ) {
        let lane = &view.solver.lanes()[position];
        let pixels = ((area.width() * ui.pixels_per_point()) as u64).max(1);
        let (run, frontier) = (lane.id, lane.frontier().step());
        let order = |steps, columns| Order {
            run,
            steps,
            columns,
            frontier,
            theme: view.settings.theme_name(),
        };
        let seen = viewport.steps().start as u64..viewport.steps().end.ceil() as u64;

        let whole = order(0..frontier + 1, pixels);
        let overview = picture(&mut self.overview, ui, lane, &whole);
        // Margins, in steps that only change now and then, let the view pan without new work.
        let stride = (viewport.span() / pixels as f64).ceil().max(1.0) as u64;
        let margin = (viewport.span() as u64 / 4).max(1).next_power_of_two();
        let wanted =
            (seen.start / margin).saturating_sub(1) * margin..(seen.end / margin + 2) * margin;
        let part = order(wanted.clone(), (wanted.end - wanted.start).div_ceil(stride));
        let close_up =
            viewport.is_zoomed().then(|| picture(&mut self.close_up, ui, lane, &part)).flatten();
        // A close-up from a wider view is still better than the overview, but not one from a much closer view.
        let close_up = close_up.filter(|picture| picture.tree.steps_per_column * 8 >= stride);

        let Some(best) = close_up.or(overview) else { return };
        let levels = levels_in_view(&best.tree, viewport, seen.clone(), area.height(), lane);
        let glide = |edge: u8, level: usize| {
            ui.ctx().animate_value_with_time(
                ui.id().with((run, edge)),
                level as f32,
                ui.style().animation_time,
            )
        };
        let projection =
            Projection { area, viewport, levels: glide(0, levels.start)..glide(1, levels.end) };

        let painter = ui.painter_at(area);
        let covers_the_view = |picture: &Picture| {
            picture.tree.steps.start <= seen.start
                && picture.tree.steps.end >= seen.end.min(frontier + 1)
        };
        if let Some(overview) = overview.filter(|_| !close_up.is_some_and(covers_the_view)) {
            overview.paint(&painter, &projection, view.theme, view.document.symbols());
        }
        if let Some(close_up) = close_up {
            let steps = close_up.tree.steps.start as f64..close_up.tree.steps.end as f64;
            painter.rect_filled(
                Rect::from_x_y_ranges(projection.rect(steps, 0..1).x_range(), area.y_range())
                    .intersect(area),
                0,
                view.theme.background,
            );
            close_up.paint(&painter, &projection, view.theme, view.document.symbols());
        }
        depth_axis(ui, view, &projection);
        if view.solver.versus().is_some() {
            let length = lane.total().map(|total| format!(": {}", counted(total, "step")));
            let name = painter.layout_no_wrap(
                format!("{}{}", lane.strategy, length.unwrap_or_default()),
                style::bold(11.0),
                view.theme.text.into(),
            );
            let tag =
                Align2::RIGHT_BOTTOM.anchor_size(area.right_bottom() - vec2(6.0, 2.0), name.size());
            painter.rect_filled(tag.expand2(vec2(4.0, 0.0)), 3, view.theme.raised);
            painter.galley(tag.min, name, view.theme.text.into());
        }

        let Some(pointer) = response.hover_pos().filter(|pointer| {
            area.contains(*pointer)
                && !response.dragged()
                && ui.memory(|memory| memory.top_modal_layer().is_none())
        }) else {
            return;
        };
        let (pointed_step, level) = projection.step_and_level_at(pointer);
        let probe = probe(&best.tree, pointed_step, level);
        let lifetime = probe.and_then(|step| self.hovered.follow(lane, step, level, step));
        if let Some(lifetime) = lifetime {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
            highlight(ui, view, &projection, lifetime, level);
            // Above the chart, where it hides none of it.
            let anchor = pos2(pointer.x, response.rect.top());
            let mut tooltip =
                Tooltip::always_open(ui.ctx().clone(), ui.layer_id(), response.id, anchor);
            tooltip.popup = tooltip.popup.align(RectAlign::TOP);
            tooltip.show(|ui| describe(ui, view, lifetime, level));
        }
        if response.clicked() {
            view.send(match (lifetime, probe) {
                (Some(lifetime), _) => Transport::GoTo(lifetime.placed),
                (None, Some(step)) => Transport::GoToMove { lane: position, step, level },
                (None, None) => Transport::GoTo(pointed_step.min(view.solver.horizon())),
            });
        }
    }
}

/// The newest picture of this run and theme, which may be of other steps than those ordered.
fn picture<'a>(
    lookup: &'a mut Lookup<Order, Picture>,
    ui: &Ui,
    lane: &Lane,
    order: &Order,
) -> Option<&'a Picture> {
    let (built_for, picture) =
        lookup.ask(order, GRACE, || Picture::build(ui.ctx(), lane, order))?;
    (built_for.theme == order.theme).then_some(picture)
}

/// All levels, or in a zoomed view just those where something happens.
fn levels_in_view(
    tree: &Tree,
    viewport: &Viewport,
    seen: Range<u64>,
    height: f32,
    lane: &Lane,
) -> Range<usize> {
    let active =
        tree.active_levels(seen.clone()).filter(|_| viewport.is_zoomed()).unwrap_or(0..tree.levels);
    let fewest = ((height / TALLEST_ROW).ceil() as usize).max(1);
    let start = active.start.saturating_sub(1).min(active.end.saturating_sub(fewest));
    let levels = start..active.end.max(start + fewest);
    let labelled = ((height / LABELLED_ROW) as usize).max(1);
    if levels.len() <= labelled || viewport.span() > CLOSEST_ZOOM_STEPS || !viewport.is_zoomed() {
        return levels;
    }
    // At the closest zoom in a low panel, labels matter more than seeing every level.
    let middle = if seen.contains(&lane.moment().step()) {
        lane.moment().stack().len()
    } else {
        levels.start.midpoint(levels.end)
    };
    let start = middle.saturating_sub(labelled / 2).clamp(levels.start, levels.end - labelled);
    start..start + labelled
}

fn depth_axis(ui: &Ui, view: &View, projection: &Projection) {
    let every = [1, 2, 5, 10, 20, 50, 100, 200, 500]
        .into_iter()
        .find(|&every| every as f32 * projection.row_height() >= 17.0)
        .unwrap_or(1000);
    for level in projection.visible_levels().filter(|level| (level + 1) % every == 0) {
        let y = projection.rect(0.0..0.0, level..level + 1).center().y;
        if projection.area.y_range().shrink(3.0).contains(y) {
            ui.painter().text(
                pos2(projection.area.left() - 5.0, y),
                Align2::RIGHT_CENTER,
                level + 1,
                style::regular(10.5),
                view.theme.muted.into(),
            );
        }
    }
}

/// A step from which to look for the move drawn at a place, or `None` where nothing is drawn.
fn probe(tree: &Tree, step: u64, level: usize) -> Option<u64> {
    if let Some(bar) = tree.bars.iter().find(|bar| bar.level == level && bar.steps.contains(&step))
    {
        return Some(bar.steps.start);
    }
    let column = step.checked_sub(tree.steps.start)? / tree.steps_per_column;
    let is_drawn = *tree.columns.get(column as usize)?.haze.get(level)? > 0.0;
    is_drawn.then_some(tree.steps.start + column * tree.steps_per_column)
}

fn highlight(ui: &Ui, view: &View, projection: &Projection, lifetime: Lifetime, level: usize) {
    let end = match lifetime.end {
        End::RemovedAt(step) | End::After(step) => step as f64,
        End::Never => projection.viewport.steps().end,
    };
    let rect = projection
        .rect(lifetime.placed as f64..end, level..level + 1)
        .intersect(projection.area.expand(4.0));
    ui.painter_at(projection.area.expand(1.5)).rect_stroke(
        rect,
        2,
        Stroke::new(1.5, view.theme.text),
        StrokeKind::Outside,
    );
}

fn describe(ui: &mut Ui, view: &View, Lifetime { subject, placed, end }: Lifetime, level: usize) {
    let (name, at) = (view.document.symbols().of_move(subject), grouped(placed));
    let (cost, detail) = match end {
        End::Never => {
            (format!("placed at step {at}, never removed"), "part of the solution".to_owned())
        }
        End::RemovedAt(step) => (
            format!("undone after {}", counted(step - placed, "step")),
            format!("placed at step {at}, removed at step {}", grouped(step)),
        ),
        End::After(step) => (
            format!("still standing after {}", counted(step - placed, "step")),
            format!("placed at step {at}"),
        ),
    };
    ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
    ui.label(RichText::new(format!("{name}: {cost}")).font(style::bold(style::BODY)));
    ui.label(muted(view, format!("Depth {}, {detail}", level + 1)));
}
