//! One line of `--json`. Its keys are a promise to scripts.

use serde::Serialize;
use sudoku_scope::format::Puzzle;
use sudoku_scope::search::{Counters, Report, Strategy};

use crate::files::InputError;

#[derive(Serialize)]
pub(super) struct Record {
    /// `null` for an entry too damaged to read, as is `board`.
    puzzle: Option<String>,
    board: Option<String>,
    strategy: &'static str,
    outcome: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(flatten)]
    counters: Counters,
}

impl Record {
    pub fn of_search(puzzle: &Puzzle, strategy: Strategy, report: &Report) -> Self {
        Self {
            puzzle: Some(puzzle.grid.to_string()),
            board: Some(report.board.to_string()),
            strategy: strategy.name(),
            outcome: report.outcome.to_string(),
            error: None,
            counters: report.counters,
        }
    }

    pub fn invalid(puzzle: Option<&Puzzle>, strategy: Strategy, error: &InputError) -> Self {
        let grid = puzzle.map(|puzzle| puzzle.grid.to_string());
        Self {
            puzzle: grid.clone(),
            board: grid,
            strategy: strategy.name(),
            outcome: "invalid".to_owned(),
            error: Some(error.to_string()),
            counters: Counters::default(),
        }
    }

    pub fn to_line(&self) -> String {
        serde_json::to_string(self).expect("strings and integers always serialise") + "\n"
    }
}
