//! Checks of a student's own count or log, which run in the background.

use std::path::PathBuf;

use bevy::prelude::*;
use sudoku_scope::format::Puzzle;

use super::{
    job::{self, Job},
    solver::{Lane, RunId},
};
use crate::homework::{CountVerdict, Difference, LogVerdict, check_count, check_log};
use crate::input::{self, InputError};

pub enum Verdict {
    Count(CountVerdict),
    Log(Box<LogVerdict>),
}

#[derive(Resource, Default)]
pub struct Checker {
    /// The search that the check is against.
    run: Option<RunId>,
    job: Option<Job<Result<Verdict, InputError>>>,
    verdict: Option<Verdict>,
}

impl Checker {
    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    pub fn difference(&self) -> Option<&Difference> {
        let Verdict::Log(log) = self.verdict.as_ref()? else { return None };
        log.difference.as_ref()
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub fn check_count(&mut self, lane: &Lane, puzzle: Puzzle, count: u64) {
        let strategy = lane.strategy;
        self.start(lane, move |cancelled| {
            Ok(Verdict::Count(check_count(&puzzle, strategy, count, cancelled)))
        });
    }

    pub fn check_log(&mut self, lane: &Lane, puzzle: Puzzle, log: PathBuf) {
        let strategy = lane.strategy;
        self.start(lane, move |cancelled| {
            match check_log(&puzzle, strategy, input::open(&log)?, cancelled) {
                Ok(verdict) => Ok(Verdict::Log(Box::new(verdict))),
                Err(error) => Err(InputError::new(&input::name_of(&log), error)),
            }
        });
    }

    fn start(
        &mut self,
        lane: &Lane,
        check: impl FnOnce(&dyn Fn() -> bool) -> Result<Verdict, InputError> + Send + 'static,
    ) {
        let job = Job::spawn(move |link| link.post(check(&|| link.is_cancelled())));
        *self = Self { run: Some(lane.id), job: Some(job), verdict: None };
    }

    /// Forgets a check of any other search than this lane's. Returns the step of a difference
    /// that has just been found.
    pub fn poll(&mut self, lane: Option<&Lane>) -> Result<Option<u64>, InputError> {
        if self.run != lane.map(|lane| lane.id) {
            *self = Self::default();
        }
        let Some(result) = job::finish(&mut self.job) else { return Ok(None) };
        self.verdict = Some(result?);
        Ok(self.difference().map(|difference| difference.step))
    }
}
