//! The row of playback controls.

use bevy_egui::egui::{self, Align, Layout, RichText, Ui, WidgetInfo};
use egui_phosphor::{fill, regular as icon};

use super::{
    style::{self, CONTROL_HEIGHT},
    view::View,
    widgets::{flat, item, menu, muted, named, number_field, primary},
};
use crate::app::{
    Speed,
    command::Command,
    solver::{
        Direction::{Backward, Forward},
        Jump, Transport,
    },
};
use crate::words::grouped;

const SPEED_LABEL_WIDTH: f32 = 108.0;
const STEP_FIELD_ROOM: f32 = 270.0;

pub(super) fn show(ui: &mut Ui, view: &View) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        buttons(ui, view);
        ui.spacing_mut().item_spacing.x = 6.0;
        let roomy = ui.available_width() > 620.0;
        let symbol = RichText::new(icon::ARROW_BEND_UP_RIGHT).size(16.0);
        menu(ui, if roomy { flat((symbol, "Jump")) } else { flat(symbol) }, "Jump", |ui| {
            jumps(ui, view)
        });
        ui.separator();
        let has_step_field = ui.available_width() > STEP_FIELD_ROOM + 200.0;
        if roomy {
            ui.label(muted(view, "Speed"));
        }
        speed(ui, view, ui.available_width() - if has_step_field { STEP_FIELD_ROOM } else { 0.0 });
        if has_step_field {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| step_field(ui, view));
        }
    });
}

fn buttons(ui: &mut Ui, view: &View) {
    let direction = view.solver.direction();
    let button = |ui: &mut Ui, symbol: RichText, name, key, transport| {
        let (button, width) = match transport {
            Transport::TogglePlay => (primary(view, symbol), 48.0),
            _ => (flat(symbol), 34.0),
        };
        if named(ui.add_sized([width, CONTROL_HEIGHT], button), name, key).clicked() {
            view.send(transport);
        }
    };
    let solid = |symbol| RichText::new(symbol).font(style::solid(15.0));
    let reverse = solid(fill::REWIND).color(if direction == Some(Backward) {
        view.theme.placed
    } else {
        view.theme.text
    });
    let (play, play_name) =
        if direction.is_some() { (fill::PAUSE, "Pause") } else { (fill::PLAY, "Play") };
    button(ui, solid(fill::SKIP_BACK), "Restart", "Home", Transport::RESTART);
    button(ui, reverse, "Play backwards", "Shift+Space", Transport::ToggleReverse);
    button(
        ui,
        RichText::new(icon::ARROW_LEFT).size(16.0),
        "Step back",
        "←",
        Transport::Step(Backward),
    );
    button(ui, solid(play), play_name, "Space", Transport::TogglePlay);
    button(
        ui,
        RichText::new(icon::ARROW_RIGHT).size(16.0),
        "Step forward",
        "→",
        Transport::Step(Forward),
    );
    button(ui, solid(fill::SKIP_FORWARD), "Finish", "End", Transport::FINISH);
}

fn jumps(ui: &mut Ui, view: &View) {
    item(ui, view, "Next backtrack", "B", Transport::Jump(Jump::Backtrack(Forward)));
    item(ui, view, "Previous backtrack", "Shift+B", Transport::Jump(Jump::Backtrack(Backward)));
    item(ui, view, "Past the current move's subtree", "O", Transport::Jump(Jump::OverSubtree));
    ui.separator();
    match view.document.selected() {
        Some(cell) => {
            item(
                ui,
                view,
                &format!("Next change of {cell}"),
                "N",
                Transport::Jump(Jump::CellChange(cell, Forward)),
            );
            item(
                ui,
                view,
                &format!("Previous change of {cell}"),
                "Shift+N",
                Transport::Jump(Jump::CellChange(cell, Backward)),
            );
        }
        None => _ = ui.label(muted(view, "  Click a cell to jump between its changes")),
    }
}

fn speed(ui: &mut Ui, view: &View, room: f32) {
    let speed = view.solver.speed;
    let mut position = speed.slider_position();
    ui.scope(|ui| {
        ui.spacing_mut().slider_width = (room - SPEED_LABEL_WIDTH).clamp(40.0, 220.0);
        ui.spacing_mut().interact_size.y = 16.0;
        ui.visuals_mut().selection.bg_fill = view.theme.placed.into();
        let slider = ui.add(
            egui::Slider::new(&mut position, 0.0..=1.0)
                .show_value(false)
                .trailing_fill(true)
                .smart_aim(false),
        );
        slider.widget_info(|| WidgetInfo::slider(true, speed.steps_per_second(), "Speed"));
        if slider.has_focus() {
            ui.painter().rect_stroke(
                slider.rect.expand(3.0),
                6,
                ui.visuals().selection.stroke,
                egui::StrokeKind::Outside,
            );
        }
        if slider.on_hover_text("Speed  (↑ and ↓)").changed() {
            view.send(Command::SetSpeed(Speed::at_slider_position(position)));
        }
    });
    ui.add(egui::Label::new(speed.label()).truncate());
}

/// Laid out from the right.
fn step_field(ui: &mut Ui, view: &View) {
    let total = view.solver.total().map(grouped);
    let digits = total.as_ref().map_or(13, String::len).max(6);
    ui.label(muted(view, format!("of {}", total.as_deref().unwrap_or("?"))));
    if let Some(step) =
        number_field(ui, view, "Go to step", Some(view.solver.step()), 16.0 + 7.6 * digits as f32)
    {
        view.send(Transport::GoTo(step));
    }
    ui.label(muted(view, "Step"));
}
