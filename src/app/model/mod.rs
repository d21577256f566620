//! Everything that the window knows and does, with no screen and no machine.

pub mod actions;
mod analyses;
mod apply;
mod checker;
mod command;
mod document;
mod exporter;
mod host;
mod keys;
mod lesson;
mod notices;
mod outbox;
mod phase;
mod redraw;
mod settings;
mod solver;
mod title;

use bevy::prelude::*;

pub use analyses::{
    Analyses, Attention, Culprits, End, Length, Lifetime, Lookup, Mistake, Probe, TreePicture,
    TreeWish,
};
pub use apply::Model;
pub use checker::{Checker, Claim, Verdict};
pub use command::{Command, Purpose, UnsavedChoice};
pub use document::{Document, Edit, Kept, Loader, Recovery};
pub use exporter::Exporter;
pub use host::Host;
pub use keys::{HeldKeys, KeysTaken};
pub use lesson::{Lesson, Round, Stop, Teach};
pub use notices::Notices;
pub use outbox::{Outbox, Pasted, Prompt};
pub use phase::Phase;
pub use redraw::{PlanFrames, Redraw};
pub use settings::{Preference, Settings, Tab, ThemeChoice, Unusable};
#[cfg(test)]
pub use settings::{Shown, Toggle};
pub use solver::{Direction, Indexing, Jump, Lane, RunId, Solver, Transport};
pub use title::{fragment, title};

/// The platform inserts its [`Host`] first.
pub fn plugin(app: &mut App) {
    app.add_plugins((
        phase::plugin,
        outbox::plugin,
        notices::plugin,
        settings::plugin,
        document::plugin,
        solver::plugin,
        lesson::plugin,
        checker::plugin,
        exporter::plugin,
        analyses::plugin,
        keys::plugin,
        apply::plugin,
        redraw::plugin,
    ));
}
