//! `trace`: every step of the search, as CSV.

use std::io;

use clap::Args;
use futures_lite::future::block_on;
use sudoku_scope::search::{Outcome, Stepper};

use super::{Failure, MethodArgs, OnePuzzle, Status, name_of, note};
use crate::export::write_trace;
use crate::files::InputError;
use crate::lesson::words::parse_count;

#[derive(Debug, Args)]
pub(super) struct TraceArgs {
    #[command(flatten)]
    input: OnePuzzle,
    /// Stop after N steps
    #[arg(long, value_name = "N", value_parser = parse_count)]
    max_steps: Option<u64>,
    #[command(flatten)]
    search: MethodArgs,
}

impl TraceArgs {
    pub(super) fn run(self) -> Result<Status, Failure> {
        let puzzle = self.input.read(self.search.method())?;
        let stepper = Stepper::with_method(&puzzle.grid, self.search.method())
            .map_err(|conflict| InputError::new(&name_of(&self.input.file), conflict))?;
        let report = block_on(write_trace(stepper, self.max_steps, io::stdout().lock()))?;
        if report.outcome == Outcome::Unsolvable {
            note("the puzzle has no solution");
            return Ok(Status::Negative);
        }
        Ok(Status::Success)
    }
}
