//! The egui panels. Each view is a plain function from read-only state to commands.

mod check;
mod code;
mod compare;
mod counters;
mod editing;
mod export;
mod help;
mod hindsight;
mod prompts;
mod screen;
mod side;
mod stack;
mod stage;
mod style;
#[cfg(test)]
mod tests;
mod timeline;
mod toolbar;
mod transport;
mod view;
mod widgets;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiInput, EguiPlugin, EguiPreUpdateSet, EguiPrimaryContextPass, EguiZoomFactor,
    egui,
};

use super::{
    board::Placements, command::Command, dialogs::Dialogs, keys::KeysTaken, redraw::Redraw,
    settings::Settings,
};
use screen::Screen;
use view::Sources;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin::default())
        .init_resource::<Screen>()
        .add_systems(
            PreUpdate,
            (withhold_shortcuts, follow_scale)
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(EguiPrimaryContextPass, show_panels);
}

/// Otherwise Space would also press the focused button, and the arrows would move the focus.
fn withhold_shortcuts(mut input: Single<&mut EguiInput>, taken: Res<KeysTaken>) {
    use egui::Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Space};
    let is_shortcut = |event: &egui::Event| {
        matches!(
            event,
            egui::Event::Key { key: Space | ArrowLeft | ArrowRight | ArrowUp | ArrowDown, .. }
        )
    };
    input.0.events.retain(|event| taken.all || !is_shortcut(event));
}

fn follow_scale(mut zoom: Single<&mut EguiZoomFactor>, settings: Res<Settings>) {
    zoom.set_if_neq(EguiZoomFactor { zoom_factor: settings.scale });
}

#[expect(clippy::too_many_arguments, reason = "a system's parameters are its access list")]
fn show_panels(
    mut contexts: EguiContexts,
    sources: Sources,
    mut screen: ResMut<Screen>,
    mut dialogs: ResMut<Dialogs>,
    mut placements: ResMut<Placements>,
    mut taken: ResMut<KeysTaken>,
    mut redraw: ResMut<Redraw>,
    mut commands: MessageWriter<Command>,
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let builder =
        egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(ctx.viewport_rect());
    let mut ui = egui::Ui::new(ctx.clone(), "window".into(), builder);
    let view = sources.view();
    let placed = screen.show(&mut ui, &view);
    if !placed.is_empty() && placements.set_if_neq(Placements(placed)) {
        redraw.request();
    }
    commands.write_batch(view.into_commands().into_iter().chain(dialogs.show(ctx)));
    *taken = KeysTaken {
        all: ctx.text_edit_focused()
            || ctx.any_popup_open()
            || dialogs.is_in_window()
            || sources.document.is_asking()
            || screen.has_dialog(),
        enter: ctx.memory(|memory| memory.focused().is_some()),
    };
}
