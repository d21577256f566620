//! How long our own systems and panels take in each frame. `RUST_LOG=sudoku_scope=debug` shows it.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy_egui::EguiPostUpdateSet;

use super::phase::Phase;

#[derive(Resource)]
struct Stopwatch {
    started: Instant,
    total: Duration,
}

pub(super) fn plugin(app: &mut App) {
    if std::env::var_os("RUST_LOG").is_some() {
        let panels = (
            start.before(EguiPostUpdateSet::EndPass),
            (stop, report).chain().after(EguiPostUpdateSet::ProcessOutput),
        );
        app.insert_resource(Stopwatch { started: Instant::now(), total: Duration::ZERO })
            .add_systems(Update, (start.before(Phase::Input), stop.after(Phase::Paint)))
            .add_systems(PostUpdate, panels);
    }
}

fn start(mut watch: ResMut<Stopwatch>) {
    watch.started = Instant::now();
}

fn stop(mut watch: ResMut<Stopwatch>) {
    let lap = watch.started.elapsed();
    watch.total += lap;
}

fn report(mut watch: ResMut<Stopwatch>) {
    debug!("own work: {} µs", std::mem::take(&mut watch.total).as_micros());
}
