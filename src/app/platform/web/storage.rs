//! The settings in local storage, as the text of a settings file.

use bevy::prelude::*;

use super::page;
use crate::app::model::{Notices, Settings, Unusable};

const KEY: &str = "sudoku-scope settings";
const KEY_SET_ASIDE: &str = "sudoku-scope damaged settings";

pub(super) fn plugin(app: &mut App) {
    if let Some(text) = page::load(KEY) {
        let mut notices = app.world_mut().resource_mut::<Notices>();
        match Settings::from_stored(text.as_bytes()) {
            Ok(settings) => _ = app.insert_resource(settings),
            Err(Unusable::Newer) => {
                return notices.fail("The stored settings are from a newer Sudoku Scope, so changes to them are not kept.");
            }
            Err(Unusable::Damaged) => {
                page::store(KEY_SET_ASIDE, &text);
                page::store(KEY, &Settings::default().to_stored());
                notices.fail("The stored settings were damaged, so they are set aside and the defaults apply.");
            }
        }
    }
    app.add_systems(Last, keep_up);
}

/// Only a change is written, so that merely opening a second tab overwrites nothing.
fn keep_up(settings: Res<Settings>, mut known: Local<Option<Settings>>) {
    if known.replace(settings.clone()).is_some_and(|known| known != *settings) {
        page::store(KEY, &settings.to_stored());
    }
}
