//! The board on screen: cell entities, and the systems that dress, place and colour them.

pub mod cells;
mod fade;
mod paint;
mod parts;
mod place;

use bevy::prelude::*;

pub use place::{Placement, Placements};

use super::phase::Phase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Placements>()
        .init_resource::<parts::Kit>()
        .add_systems(Startup, parts::spawn_camera)
        .add_systems(
            Update,
            (
                parts::dress_boards,
                parts::dress_cells,
                place::place_boards,
                fade::fade_cells,
                paint::paint_plates,
                paint::paint_cells,
            )
                .chain()
                .in_set(Phase::Paint),
        );
}
