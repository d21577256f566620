//! The true search as CSV.

use std::{
    io::{self, BufWriter, Write},
    ops::ControlFlow::{Break, Continue},
};

use sudoku_scope::format::Puzzle;
use sudoku_scope::grid::Move;
use sudoku_scope::search::{Report, Step, Strategy, solve_watched};

pub(super) const CSV_HEADER: &str = "step,action,row,column,digit";
const BUFFER_BYTES: usize = 64 << 10;
const STEPS_BETWEEN_POLLS: u64 = 4096;

/// Streams the search, a step a row, with everything counted from 1. It buffers `out` itself.
///
/// Cancelling is an error of kind `Interrupted`, so that half a trace never passes for a whole one.
pub fn write_trace(
    puzzle: &Puzzle,
    strategy: Strategy,
    max_steps: Option<u64>,
    out: impl Write,
    cancelled: &dyn Fn() -> bool,
) -> io::Result<Report> {
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, out);
    writeln!(out, "{CSV_HEADER}")?;
    let mut written = Ok(());
    let searched = solve_watched(&puzzle.grid, strategy, |taken, step| {
        if Some(taken) == max_steps {
            return Break(());
        }
        written = if taken.is_multiple_of(STEPS_BETWEEN_POLLS) && cancelled() {
            Err(io::Error::new(io::ErrorKind::Interrupted, "the trace was cancelled"))
        } else {
            write_row(&mut out, taken + 1, step)
        };
        if written.is_ok() { Continue(()) } else { Break(()) }
    });
    written?;
    out.flush()?;
    searched.map_err(|conflict| {
        io::Error::new(io::ErrorKind::InvalidInput, conflict.describe(puzzle.symbols))
    })
}

fn write_row(out: &mut impl Write, number: u64, step: Step) -> io::Result<()> {
    let Step { action, subject: Move { cell, digit } } = step;
    writeln!(out, "{number},{action},{},{},{digit}", cell.row + 1, cell.column + 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::{hard, hard_at};

    #[test]
    fn the_report_is_that_of_the_last_row() {
        let report = write_trace(&hard(), Strategy::Rows, Some(1000), io::sink(), &|| false);
        assert_eq!(report.unwrap(), hard_at(1000).moment().report());
    }

    #[test]
    fn cancelling_and_a_full_disk_are_errors() {
        let cancelled = write_trace(&hard(), Strategy::Rows, None, io::sink(), &|| true);
        assert_eq!(cancelled.unwrap_err().kind(), io::ErrorKind::Interrupted);
        let full = write_trace(&hard(), Strategy::Rows, Some(9), &mut [0; 40][..], &|| false);
        assert_eq!(full.unwrap_err().kind(), io::ErrorKind::WriteZero);
    }
}
