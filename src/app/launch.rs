//! What the command line asks of the window, and the resources that it starts with.

use std::{path::PathBuf, time::Duration};

use bevy::{ecs::system::RunSystemOnce, prelude::*};
use sudoku_scope::{grid::Shape, search::Strategy};

use super::{
    Speed,
    apply::{Model, Outbox},
    checker::Checker,
    document::{Document, Loader, Origin, Request},
    exporter::Exporter,
    notices::Notices,
    settings::Store,
    solver::Solver,
};
use crate::{samples::SAMPLES, scene::ThemeName};

/// A file that is read within this time is on the very first frame.
const QUICK_LOAD: Duration = Duration::from_millis(100);

#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub file: Option<PathBuf>,
    /// Counted from 1.
    pub puzzle: usize,
    pub shape: Option<Shape>,
    pub speed: Option<Speed>,
    pub paused_at: Option<u64>,
    pub strategy: Strategy,
    pub versus: Option<Strategy>,
    pub theme: Option<ThemeName>,
}

impl Launch {
    pub(super) fn prepare(self, world: &mut World, mut store: Store) {
        let mut notices = Notices::default();
        let mut settings = store.load(&mut notices);
        settings.forced_theme = self.theme;
        let origin = self.file.map_or(Origin::Sample(&SAMPLES[0]), Origin::File);
        let mut loader = Loader::default();
        loader.start(Request {
            origin,
            number: self.puzzle,
            shape: self.shape,
            paused_at: self.paused_at,
        });
        loader.wait(QUICK_LOAD);

        world.insert_resource(Solver::new(
            self.strategy,
            self.versus,
            self.speed.unwrap_or(settings.speed),
        ));
        world.insert_resource(Document::default());
        world.init_resource::<Outbox>();
        world.init_resource::<Checker>();
        world.init_resource::<Exporter>();
        world.insert_resource(loader);
        world.insert_resource(notices);
        world.insert_resource(settings);
        world.insert_resource(store);
        // If this could not run, the first frame would do the same.
        let _ = world.run_system_once(|mut model: Model| model.collect_background_work());
    }
}
