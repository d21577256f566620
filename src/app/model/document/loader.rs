//! Reading puzzles in the background.

use std::sync::Arc;

use bevy::prelude::*;

use crate::files::{InputError, Source};
use crate::link::Launch;
use crate::work::{self, Job, Workers};

/// A file that has been read, and what to show of it.
pub struct Loaded {
    pub source: Arc<Source>,
    pub launch: Launch,
}

#[derive(Resource, Default)]
pub struct Loader {
    job: Option<Job<Result<Loaded, InputError>>>,
    name: String,
}

impl Loader {
    /// Starts to read, in place of any reading that is still running.
    pub fn start(&mut self, launch: Launch, workers: &Workers) {
        let file = launch.file_or_sample();
        self.name = file.name();
        self.job = Some(workers.run(format!("Reading {}", self.name), async move {
            let source = Source::read(&*file, launch.overrides).await?;
            source.check_number(launch.puzzle)?;
            Ok(Loaded { source: Arc::new(source), launch })
        }));
    }

    pub fn cancel(&mut self) {
        self.job = None;
    }

    /// The name of what is being read.
    pub fn busy_with(&self) -> Option<&str> {
        self.job.as_ref().map(|_| self.name.as_str())
    }

    pub fn poll(&mut self) -> Option<Result<Loaded, InputError>> {
        work::finish(&mut self.job)
    }
}
