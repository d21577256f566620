//! Reading puzzles in the background.

use std::{path::PathBuf, sync::Arc, time::Duration};

use bevy::prelude::*;
use sudoku_scope::grid::Shape;

use crate::app::job::{self, Job};
use crate::input::{InputError, Source, file_name_of};
use crate::samples::Sample;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    File(PathBuf),
    Sample(&'static Sample),
    Pasted(String),
}

pub struct Request {
    pub origin: Origin,
    /// Which puzzle to show, from 1.
    pub number: usize,
    pub shape: Option<Shape>,
    /// Where to wait, if it should not play.
    pub paused_at: Option<u64>,
}

/// An input that has been read, and the puzzle of it to show.
pub struct Loaded {
    pub source: Arc<Source>,
    /// For the title and the toolbar: without the folder.
    pub name: String,
    pub path: Option<PathBuf>,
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
    pub fn start(&mut self, Request { origin, number, shape, paused_at }: Request) {
        let name = match &origin {
            Origin::File(path) => file_name_of(path),
            Origin::Sample(sample) => sample.name.to_owned(),
            Origin::Pasted(_) => "Pasted text".to_owned(),
        };
        self.name.clone_from(&name);
        let load = move |cancelled: &dyn Fn() -> bool| {
            let (source, path) = match origin {
                Origin::File(path) => (Source::read_unless(&path, shape, cancelled)?, Some(path)),
                Origin::Sample(sample) => (sample.source()?, None),
                Origin::Pasted(text) => {
                    (Source::from_bytes(&name, text.into_bytes(), shape)?, None)
                }
            };
            source.check_number(number)?;
            Ok(Loaded { source: Arc::new(source), name, path, number, paused_at })
        };
        self.job = Some(Job::spawn(move |link| link.post(load(&|| link.is_cancelled()))));
    }

    pub fn cancel(&mut self) {
        self.job = None;
    }

    /// The name of what is being read.
    pub fn busy_with(&self) -> Option<&str> {
        self.job.as_ref().map(|_| self.name.as_str())
    }

    pub fn wait(&self, at_most: Duration) {
        self.job.iter().for_each(|job| job.wait(at_most));
    }

    pub fn poll(&mut self) -> Option<Result<Loaded, InputError>> {
        job::finish(&mut self.job)
    }
}
