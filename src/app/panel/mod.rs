//! The egui panels. Each view is a plain function from read-only state to commands.

mod browser;
mod check;
mod code;
mod compare;
mod counters;
mod editing;
mod export;
mod help;
mod hindsight;
mod input;
mod prompts;
mod screen;
mod side;
mod stack;
mod stage;
mod style;
#[cfg(test)]
pub mod tests;
mod timeline;
mod toolbar;
mod transport;
mod view;
mod widgets;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPreUpdateSet, EguiPrimaryContextPass, egui};

use super::{
    board::Placements, command::Command, dialogs::Dialogs, keys::KeysTaken, redraw::Redraw,
};
use screen::Screen;
use view::Sources;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin::default())
        .init_resource::<Screen>()
        .add_systems(
            PreUpdate,
            (
                input::restore_chords,
                input::withhold_shortcuts,
                input::spread_clicks,
                input::limit_font_atlas,
            )
                .chain()
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(EguiPrimaryContextPass, show_panels);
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
    if let Some(prompt) = dialogs.for_the_browser.take() {
        screen.browse(prompt);
    }
    let view = sources.view();
    let placed = screen.show(&mut ui, &view);
    if !placed.is_empty() && placements.set_if_neq(Placements(placed)) {
        redraw.request();
    }
    commands.write_batch(view.into_commands());
    *taken = KeysTaken {
        all: ctx.text_edit_focused()
            || ctx.any_popup_open()
            || sources.document.is_asking()
            || screen.has_dialog(),
        enter: ctx.memory(|memory| memory.focused().is_some()),
    };
}
