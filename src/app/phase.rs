//! The order of a frame.

use bevy::prelude::*;

/// The panels come after all of these, in `PostUpdate`. Their commands apply in the next frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Keys, dropped files and dialogs become commands.
    Input,
    Apply,
    /// The timed system moves the search.
    Advance,
    /// Cell entities follow the solver.
    Mirror,
    Paint,
}

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (Phase::Input, Phase::Apply, Phase::Advance, Phase::Mirror, Phase::Paint).chain(),
    );
}
