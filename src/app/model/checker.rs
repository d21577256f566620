//! Checks of a student's own count or log, which run in the background.

use bevy::prelude::*;
use sudoku_scope::format::Puzzle;

use super::solver::{Lane, RunId};
use crate::files::{InputError, SharedFile};
use crate::homework::{CountVerdict, Difference, LogVerdict, check_count, check_log};
use crate::work::{self, Job, Workers};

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

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Checker>();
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

    pub fn check_count(&mut self, lane: &Lane, puzzle: Puzzle, count: u64, workers: &Workers) {
        let method = lane.method();
        let check = async move { Ok(Verdict::Count(check_count(&puzzle, method, count).await)) };
        *self =
            Self { run: Some(lane.id), job: Some(workers.run("The check", check)), verdict: None };
    }

    pub fn check_log(&mut self, lane: &Lane, puzzle: Puzzle, log: SharedFile, workers: &Workers) {
        let method = lane.method();
        let check = async move {
            let name = log.full_name();
            let text = log.open().map_err(|error| InputError::new(&name, error))?;
            let verdict = check_log(&puzzle, method, text).await;
            Ok(Verdict::Log(Box::new(verdict.map_err(|error| InputError::new(&name, error))?)))
        };
        *self =
            Self { run: Some(lane.id), job: Some(workers.run("The check", check)), verdict: None };
    }

    /// Forgets a check of any other search than this lane's. Returns the step of a difference
    /// that has just been found.
    pub fn poll(&mut self, lane: Option<&Lane>) -> Result<Option<u64>, InputError> {
        if self.run != lane.map(|lane| lane.id) {
            *self = Self::default();
        }
        let Some(result) = work::finish(&mut self.job) else { return Ok(None) };
        self.verdict = Some(result?);
        Ok(self.difference().map(|difference| difference.step))
    }
}
