//! An app with no screen and a manual clock.

use std::time::{Duration, Instant};

use bevy::{
    ecs::schedule::{LogLevel, ScheduleBuildSettings},
    input::{
        ButtonState,
        keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    },
    prelude::*,
    time::TimeUpdateStrategy,
};

use crate::app::{
    Launch,
    checker::Checker,
    command::Command,
    document::{Document, Loader, Origin},
    exporter::Exporter,
    notices::Notices,
    settings::Store,
    solver::Solver,
    window::title,
};
use crate::samples::SAMPLES;

/// Only a hang takes this long.
const HANG: Duration = Duration::from_secs(120);

pub struct Rig(pub App);

pub fn sample(name: &str) -> Command {
    Command::Open(Origin::Sample(SAMPLES.iter().find(|sample| sample.name == name).unwrap()))
}

impl Rig {
    pub fn launch(launch: Launch) -> Self {
        let mut app = App::new();
        launch.prepare(app.world_mut(), Store::at(None));
        app.add_plugins((MinimalPlugins, crate::app::model))
            .add_message::<KeyboardInput>()
            .add_message::<KeyboardFocusLost>()
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO))
            .edit_schedule(Update, |schedule| {
                schedule.set_build_settings(ScheduleBuildSettings {
                    ambiguity_detection: LogLevel::Error,
                    ..default()
                });
            });
        let mut rig = Self(app);
        rig.settle();
        rig
    }

    /// `hard.txt`, paused at a step, with its whole search indexed.
    pub fn hard_at(step: u64) -> Self {
        let file = Some(concat!(env!("CARGO_MANIFEST_DIR"), "/puzzles/hard.txt").into());
        let mut rig = Self::launch(Launch { file, puzzle: 1, paused_at: Some(step), ..default() });
        rig.wait_for(|rig| rig.solver().total().is_some() && !rig.solver().is_moving());
        rig
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.0.world().resource()
    }

    pub fn solver(&self) -> &Solver {
        self.get()
    }

    pub fn document(&self) -> &Document {
        self.get()
    }

    pub fn error(&self) -> &str {
        self.get::<Notices>().error.as_deref().unwrap_or_default()
    }

    pub fn title(&self) -> String {
        title(self.document(), self.solver(), self.get()).replace(" — Sudoku Scope", "")
    }

    /// Runs frames in which no time passes, until something holds.
    pub fn wait_for(&mut self, condition: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        self.0.update();
        while !condition(self) {
            assert!(start.elapsed() < HANG, "stuck at {}", self.title());
            std::thread::sleep(Duration::from_micros(200));
            self.0.update();
        }
    }

    /// Waits for files and for short jumps, but not for the index.
    pub fn settle(&mut self) {
        self.wait_for(|rig| {
            let mid_jump = rig.solver().is_moving() && rig.solver().direction().is_none();
            let busy = rig.get::<Checker>().is_busy() || !rig.get::<Exporter>().running.is_empty();
            rig.get::<Loader>().busy_with().is_none() && !mid_jump && !busy
        });
    }

    pub fn send(&mut self, command: impl Into<Command>) {
        self.0.world_mut().write_message(command.into());
        self.settle();
    }

    /// Presses the keys in order and lets them all go, within one frame.
    pub fn press(&mut self, keys: &[Key]) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            for key in keys {
                let (key_code, window) = (KeyCode::F35, Entity::PLACEHOLDER);
                self.0.world_mut().write_message(KeyboardInput {
                    key_code,
                    logical_key: key.clone(),
                    state,
                    text: None,
                    repeat: false,
                    window,
                });
            }
        }
        self.settle();
    }

    pub fn run_frames(&mut self, frames: u32, each: Duration) {
        self.0.insert_resource(TimeUpdateStrategy::ManualDuration(each));
        (0..frames).for_each(|_| self.0.update());
        self.0.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
    }
}
