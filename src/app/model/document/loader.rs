//! Reading puzzles in the background.

use std::sync::Arc;

use bevy::prelude::*;
use sudoku_scope::grid::Shape;

use crate::files::{InputError, SharedFile, Source};
use crate::work::{self, Job, Workers};

pub struct Request {
    pub file: SharedFile,
    /// Which puzzle to show, from 1.
    pub number: usize,
    pub shape: Option<Shape>,
    /// Where to wait, if it should not play.
    pub paused_at: Option<u64>,
}

/// A file that has been read, and the puzzle of it to show.
pub struct Loaded {
    pub file: SharedFile,
    pub source: Arc<Source>,
    pub number: usize,
    pub paused_at: Option<u64>,
}

#[derive(Resource, Default)]
pub struct Loader {
    job: Option<Job<Result<Loaded, InputError>>>,
    name: String,
}

impl Loader {
    /// Starts a request, in place of any that is still running.
    pub fn start(
        &mut self,
        Request { file, number, shape, paused_at }: Request,
        workers: &Workers,
    ) {
        self.name = file.name();
        self.job = Some(workers.run(format!("Reading {}", self.name), async move {
            let source = Source::read(&*file, shape).await?;
            source.check_number(number)?;
            Ok(Loaded { file, source: Arc::new(source), number, paused_at })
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
