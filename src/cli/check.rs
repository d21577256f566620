//! `check`: a student's count or log against the true search.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use clap::Args;
use futures_lite::future::block_on;
use sudoku_scope::format::Puzzle;

use super::{Failure, MethodArgs, OnePuzzle, Status, grid_text::grid_text, name_of};
use crate::files::{File, InputError};
use crate::homework::{Difference, check_count, check_log};
use crate::lesson::words::parse_count;
use crate::platform::DiskFile;

#[derive(Debug, Args)]
pub(super) struct CheckArgs {
    #[command(flatten)]
    input: OnePuzzle,
    #[command(flatten)]
    claim: Claim,
    #[command(flatten)]
    search: MethodArgs,
}

/// What the student's solver printed. Exactly one is present.
#[derive(Debug, Args)]
#[group(required = true, multiple = false)]
struct Claim {
    /// The backtrack count that your solver prints
    #[arg(long, value_name = "N", value_parser = parse_count)]
    count: Option<u64>,
    /// Your solver's moves, one a line as in `place 0 2 2`, or - for standard input
    #[arg(long, value_name = "LOG")]
    trace: Option<PathBuf>,
}

/// What to print, and whether the solver was right.
struct Finding {
    text: String,
    is_correct: bool,
}

impl CheckArgs {
    pub(super) fn run(self) -> Result<Status, Failure> {
        let finding = match &self.claim.trace {
            Some(log) => self.judge_log(log)?,
            None => self.judge_count(self.claim.count.unwrap_or_default())?,
        };
        match anstream::stdout().write_all(finding.text.as_bytes()) {
            // A closed pipe is no error, but must not turn a mismatch into a success either.
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(if finding.is_correct { Status::Success } else { Status::Negative }),
        }
    }

    fn judge_count(&self, count: u64) -> Result<Finding, InputError> {
        let verdict = block_on(check_count(
            &self.input.read(self.search.method())?,
            self.search.method(),
            count,
        ));
        let table = verdict.table.map(|table| format!("\n{table}")).unwrap_or_default();
        let text = format!("{}\n{table}", verdict.lines.join("\n"));
        Ok(Finding { text, is_correct: verdict.is_correct })
    }

    fn judge_log(&self, log: &Path) -> Result<Finding, InputError> {
        let name = name_of(log);
        if log == Path::new("-") && self.input.file == log {
            return Err(InputError::new(&name, "it cannot hold both the puzzle and the log"));
        }
        let puzzle = self.input.read(self.search.method())?;
        let log = DiskFile(log.into()).open().map_err(|error| InputError::new(&name, error))?;
        let verdict = block_on(check_log(&puzzle, self.search.method(), log))
            .map_err(|error| InputError::new(&name, error))?;
        let details = verdict.difference.as_ref().map(|found| details(found, &puzzle, &name));
        let text =
            format!("{}\n{}\n{}", verdict.reading, verdict.summary, details.unwrap_or_default());
        Ok(Finding { text, is_correct: verdict.difference.is_none() })
    }
}

fn details(difference: &Difference, puzzle: &Puzzle, log_name: &str) -> String {
    let Difference { step, cause, .. } = difference;
    let line = match &difference.line {
        Some(line) => format!("{log_name}, line {}: {}", line.number, line.text),
        None => format!("{log_name} has no more moves"),
    };
    let logged = difference.logged_in_words.as_deref().unwrap_or("nothing");
    let expected = difference.expected.map_or_else(
        || "nothing: it is over".to_owned(),
        |step| format!("{} {}", step.action, puzzle.symbols.of_move(step.subject)),
    );
    let board = grid_text(&difference.board, &puzzle.grid, puzzle.symbols);
    format!(
        "\n  {line}\n  your solver:  {logged}\n  the search:   {expected}\n\n\
         The board before step {step}:\n{board}\nLikely cause:\n  {cause}\n"
    )
}
