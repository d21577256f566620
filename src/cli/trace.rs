//! `trace`: every step of the search, as CSV.

use std::io;

use clap::Args;
use sudoku_scope::search::Outcome;

use super::{Failure, OnePuzzle, Status, StrategyArg, note};
use crate::homework::write_trace;
use crate::words::parse_count;

#[derive(Debug, Args)]
pub(super) struct TraceArgs {
    #[command(flatten)]
    input: OnePuzzle,
    /// Stop after N steps
    #[arg(long, value_name = "N", value_parser = parse_count)]
    max_steps: Option<u64>,
    #[command(flatten)]
    search: StrategyArg,
}

impl TraceArgs {
    pub(super) fn run(self) -> Result<Status, Failure> {
        let puzzle = self.input.read()?;
        let out = io::stdout().lock();
        let report = write_trace(&puzzle, self.search.strategy, self.max_steps, out, &|| false)?;
        if report.outcome == Outcome::Unsolvable {
            note("the puzzle has no solution");
            return Ok(Status::Negative);
        }
        Ok(Status::Success)
    }
}
