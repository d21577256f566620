//! The window. Data flows one way: input → command → resources → scene → cell entities and panels.

mod apply;
mod board;
mod checker;
mod command;
mod dialogs;
mod document;
mod engine;
mod explain;
mod exporter;
mod frame_log;
mod job;
mod keys;
mod launch;
mod lifetime;
mod notices;
mod panel;
mod phase;
mod preflight;
mod redraw;
mod settings;
mod solver;

#[cfg(test)]
mod tests;
mod window;

use bevy::prelude::*;

use crate::speed::Speed;
pub use launch::Launch;
pub use preflight::Obstacle;

/// Opens the window, and returns when it closes.
pub fn run(launch: Launch) -> Result<(), Obstacle> {
    preflight::quiet_the_driver();
    preflight::find_adapter()?;
    let mut app = App::new();
    // The puzzle is read and indexed while the renderer starts.
    launch.prepare(app.world_mut(), settings::Store::for_this_user());
    engine::start(&mut app)?;
    app.add_plugins((
        model,
        board::plugin,
        panel::plugin,
        dialogs::plugin,
        redraw::plugin,
        frame_log::plugin,
        window::plugin,
    ));
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(Obstacle::Renderer),
    }
}

/// Everything that works without a screen.
fn model(app: &mut App) {
    app.add_plugins((
        phase::plugin,
        keys::plugin,
        apply::plugin,
        solver::plugin,
        board::cells::plugin,
        settings::plugin,
    ));
}
