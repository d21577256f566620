//! Reading puzzles, or making one up, in the background.

use std::sync::Arc;

use bevy::prelude::*;

use sudoku_scope::{format::write_classroom, grid::Shape, search::generate};

use crate::files::{InMemory, InputError, Source};
use crate::homework::USUAL_BACKTRACKS;
use crate::link::Launch;
use crate::work::{self, Job, Stopwatch, Workers};

/// A file that has been read, and what to show of it.
pub struct Loaded {
    pub source: Arc<Source>,
    pub launch: Launch,
}

#[derive(Resource)]
pub struct Loader {
    job: Option<Job<Result<Loaded, InputError>>>,
    name: String,
    age: Stopwatch,
}

impl Default for Loader {
    fn default() -> Self {
        Self { job: None, name: String::new(), age: Stopwatch::start() }
    }
}

impl Loader {
    /// Starts to read, in place of any reading that is still running.
    pub fn start(&mut self, launch: Launch, workers: &Workers) {
        self.name = launch.file_or_sample().name();
        self.job = Some(workers.run(format!("Reading {}", self.name), read(launch)));
    }

    /// The first puzzle that `generate` prints for a seed, which its name gives away.
    pub fn generate(&mut self, size: u8, workers: &Workers) {
        // The moment of the click is random enough, and this much of it is easy to pass on.
        let seed = (self.age.elapsed().as_micros() % 999_983).to_string();
        let (name, shape) =
            (format!("Seed {seed}"), Shape::for_size(size.into()).unwrap_or(Shape::CLASSIC));
        self.name.clone_from(&name);
        self.job = Some(workers.run("Making a puzzle", async move {
            let puzzle = generate(&seed, 1, shape, USUAL_BACKTRACKS).await;
            let text = write_classroom(
                &puzzle.ok_or_else(|| InputError::new(&name, "no puzzle came of it; try again"))?,
            );
            read(Launch { file: Some(InMemory::shared(&name, text)), puzzle: 1, ..default() }).await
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

async fn read(launch: Launch) -> Result<Loaded, InputError> {
    let source = Source::read(&*launch.file_or_sample(), launch.overrides).await?;
    source.check_number(launch.puzzle)?;
    Ok(Loaded { source: Arc::new(source), launch })
}
