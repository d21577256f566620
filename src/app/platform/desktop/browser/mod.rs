//! The file browser for desktops that have no dialog of their own.

mod state;
mod view;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

pub use state::{Browser, folder_of};

use crate::app::model::{Command, Host, KeysTaken, Phase, Redraw};
use crate::app::panel::{Panels, Sources};

pub fn plugin(app: &mut App) {
    app.init_resource::<Browser>()
        .add_systems(Update, work.in_set(Phase::Listen))
        .add_systems(EguiPrimaryContextPass, show.after(Panels));
}

pub(super) fn work(
    mut browser: ResMut<Browser>,
    host: Res<Host>,
    mut redraw: ResMut<Redraw>,
    mut commands: MessageWriter<Command>,
) {
    commands.write_batch(browser.work(&host.workers, &mut redraw));
}

fn show(
    mut contexts: EguiContexts,
    sources: Sources,
    mut browser: ResMut<Browser>,
    mut taken: ResMut<KeysTaken>,
) {
    if let (Ok(ctx), Some(_)) = (contexts.ctx_mut(), &browser.0) {
        browser.show(ctx, &sources.view());
        *taken = KeysTaken { all: true, text: ctx.text_edit_focused(), ..*taken };
    }
}
