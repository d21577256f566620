//! The window draws only while something changes, so that it idles at no cost.

use bevy::{prelude::*, window::RequestRedraw};

use super::{command::Command, outbox::Pasted, solver::Solver};

/// A change takes this many frames to pass through commands, layout and text.
const FRAMES_TO_SETTLE: u8 = 3;

/// Frames still to draw.
#[derive(Resource)]
pub struct Redraw(u8);

impl Default for Redraw {
    fn default() -> Self {
        Self(4 * FRAMES_TO_SETTLE)
    }
}

impl Redraw {
    pub fn request(&mut self) {
        self.0 = self.0.max(FRAMES_TO_SETTLE);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Redraw>().add_systems(Last, keep_drawing);
}

fn keep_drawing(
    mut redraw: ResMut<Redraw>,
    mut commands: MessageReader<Command>,
    mut window_events: MessageReader<bevy::window::WindowEvent>,
    mut pasted: MessageReader<Pasted>,
    solver: Res<Solver>,
    mut requests: MessageWriter<RequestRedraw>,
) {
    let news = commands.read().count() + window_events.read().count() + pasted.read().count();
    if news > 0 || solver.is_moving() {
        redraw.request();
    }
    if redraw.0 > 0 {
        redraw.0 -= 1;
        requests.write(RequestRedraw);
    }
}
