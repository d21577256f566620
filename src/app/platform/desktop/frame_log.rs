//! How long our own systems and panels take in each frame. `RUST_LOG=sudoku_scope=debug` shows it.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::EguiPostUpdateSet::{EndPass, ProcessOutput};

use crate::app::model::Phase;
use crate::work::Stopwatch;

#[derive(Resource)]
struct Laps {
    lap: Stopwatch,
    total: Duration,
}

pub(super) fn plugin(app: &mut App) {
    let views =
        (start.before(EndPass), (stop, report).chain().after(ProcessOutput).after(Phase::Respond));
    app.insert_resource(Laps { lap: Stopwatch::start(), total: Duration::ZERO })
        .add_systems(Update, (start.before(Phase::Listen), stop.after(Phase::Mirror)))
        .add_systems(PostUpdate, views);
}

fn start(mut laps: ResMut<Laps>) {
    laps.lap = Stopwatch::start();
}

fn stop(mut laps: ResMut<Laps>) {
    let lap = laps.lap.elapsed();
    laps.total += lap;
}

fn report(mut laps: ResMut<Laps>) {
    debug!("own work: {} µs", std::mem::take(&mut laps.total).as_micros());
}
