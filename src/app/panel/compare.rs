//! All strategies on the current puzzle, and the way into a race.

use std::time::{Duration, Instant};

use bevy_egui::egui::{Align2, Rect, Sense, Ui, WidgetInfo, WidgetType, pos2, vec2};
use egui_phosphor::regular as icon;
use sudoku_scope::{grid::Grid, search::Outcome};

use super::{
    style::{self, BODY},
    view::View,
    widgets::{fitted_text, flat, muted, named},
};
use crate::app::{
    command::Command,
    job::{Job, Lookup},
};
use crate::comparison::{Comparison, PATIENCE, Standing};

const TURN: Duration = Duration::from_millis(40);
const ROW_HEIGHT: f32 = 36.0;
const BUTTON_WIDTH: f32 = 76.0;

#[derive(Default)]
pub(super) struct Compare {
    standings: Lookup<Grid, Vec<Standing>>,
}

impl Compare {
    /// A comparison goes on behind other tabs, but not once its puzzle is gone.
    pub fn drop_stale_work(&mut self, view: &View) {
        self.standings.keep_only(view.document.searchable());
    }

    pub fn show(&mut self, ui: &mut Ui, view: &View) {
        let puzzle = view.document.grid();
        let standings = self.standings.ask_exactly(puzzle, || compare(puzzle.clone()));
        ui.label(muted(view, "Backtracks, on a log scale"));
        for standing in standings.into_iter().flatten() {
            let share = standing.bar_share(standings.map_or(&[], Vec::as_slice));
            ui.horizontal(|ui| {
                row(ui, view, standing, share);
                race_button(ui, view, standing);
            });
        }
    }
}

fn compare(puzzle: Grid) -> Job<Vec<Standing>> {
    Job::spawn(move |link| {
        let Ok(mut comparison) = Comparison::new(&puzzle, None) else { return };
        let start = Instant::now();
        while comparison.run_round(TURN) && start.elapsed() < PATIENCE && !link.is_cancelled() {
            link.announce(comparison.standings());
        }
        link.post(comparison.standings());
    })
}

fn row(ui: &mut Ui, view: &View, standing: &Standing, share: f32) {
    let (theme, strategy) = (view.theme, standing.strategy);
    let (rect, response) = ui.allocate_exact_size(
        vec2(ui.available_width() - BUTTON_WIDTH - 6.0, ROW_HEIGHT),
        Sense::click(),
    );
    let count = standing.count_in_words(standing.report.counters.backtracks);
    response.widget_info(|| {
        WidgetInfo::labeled(WidgetType::Button, true, format!("{strategy}: {count}"))
    });
    if response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect, 4, theme.raised);
    }
    let inner = rect.shrink2(vec2(4.0, 2.0));
    let on_board = view.solver.lanes().iter().any(|lane| lane.strategy == strategy);
    let (font, ink) = if on_board {
        (style::bold(BODY), theme.placed)
    } else {
        (style::regular(BODY), theme.text)
    };
    ui.painter().text(inner.left_top(), Align2::LEFT_TOP, strategy, font, ink.into());
    fitted_text(
        ui,
        inner.right_top(),
        Align2::RIGHT_TOP,
        &count,
        style::regular(BODY),
        theme.text,
        inner.width() - 66.0,
    );
    let track =
        Rect::from_min_size(pos2(inner.left(), inner.bottom() - 9.0), vec2(inner.width(), 6.0));
    let fill =
        if standing.report.outcome == Outcome::Stopped { theme.undecided } else { theme.flame[1] };
    ui.painter().rect_filled(track, 3, theme.border);
    ui.painter().rect_filled(track.with_max_x(track.left() + share * track.width()), 3, fill);
    if response.on_hover_text(format!("{}.\nClick to watch it.", strategy.description())).clicked()
    {
        view.send(Command::SetStrategy(strategy));
    }
}

fn race_button(ui: &mut Ui, view: &View, standing: &Standing) {
    let strategy = standing.strategy;
    let (text, name, versus) = if view.solver.versus() == Some(strategy) {
        (format!("{} End", icon::X), "End the race".to_owned(), None)
    } else if view.solver.strategy() != strategy {
        (
            format!("{} Race", icon::FLAG_CHECKERED),
            format!("Race {} against {strategy}", view.solver.strategy()),
            Some(strategy),
        )
    } else {
        return;
    };
    if named(ui.add_sized([BUTTON_WIDTH, 26.0], flat(text)), &name, "").clicked() {
        view.send(Command::Race(versus));
    }
}
