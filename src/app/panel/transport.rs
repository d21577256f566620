//! The row of playback controls.

use bevy_egui::egui::{self, Align, Layout, RichText, Ui, WidgetInfo};
use egui_phosphor::{fill, regular as icon};

use super::{
    style::{self, CONTROL_HEIGHT},
    view::View,
    widgets::{act, action_item, flat, item, key_of, menu, muted, number_field, primary},
};
use crate::app::model::{Command, Direction, Transport, actions};
use crate::lesson::words::grouped;
use crate::scene::Speed;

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
    let solid = |symbol| RichText::new(symbol).font(style::solid(15.0));
    let thin = |symbol| RichText::new(symbol).size(16.0);
    let reverse =
        if direction == Some(Direction::Backward) { view.theme.placed } else { view.theme.text };
    let play = if direction.is_some() { fill::PAUSE } else { fill::PLAY };
    for (button, width, action) in [
        (flat(solid(fill::SKIP_BACK)), 34.0, &actions::RESTART),
        (flat(solid(fill::REWIND).color(reverse)), 34.0, &actions::REVERSE),
        (flat(thin(icon::ARROW_LEFT)), 34.0, &actions::STEP_BACK),
        (primary(view, solid(play)), 48.0, &actions::PLAY),
        (flat(thin(icon::ARROW_RIGHT)), 34.0, &actions::STEP),
        (flat(solid(fill::SKIP_FORWARD)), 34.0, &actions::FINISH),
    ] {
        act(ui.add_sized([width, CONTROL_HEIGHT], button), view, action);
    }
}

fn jumps(ui: &mut Ui, view: &View) {
    for action in [&actions::NEXT_BACKTRACK, &actions::LAST_BACKTRACK, &actions::OVER_SUBTREE] {
        action_item(ui, view, None, action);
    }
    ui.separator();
    let Some(cell) = view.document.selected() else {
        ui.label(muted(view, "  Click a cell to jump between its changes"));
        return;
    };
    for action in [&actions::NEXT_CHANGE, &actions::LAST_CHANGE] {
        item(
            ui,
            view,
            &format!("{} of {cell}", action.label),
            &key_of(view, action),
            action.command.clone(),
        );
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
        let [faster, slower] =
            [&actions::FASTER, &actions::SLOWER].map(|action| key_of(view, action));
        if slider.has_focus() {
            ui.painter().rect_stroke(
                slider.rect.expand(3.0),
                6,
                ui.visuals().selection.stroke,
                egui::StrokeKind::Outside,
            );
        }
        if slider.on_hover_text(format!("Speed  ({faster} and {slower})")).changed() {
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
