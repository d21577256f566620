//! Follows a student's log along the true search, up to the first difference.
//!
//! The search only moves as far as the log does, so one without end cannot hang the check.

mod cause;
mod entries;
mod leftovers;
mod lines;
mod reading;
mod syntax;
#[cfg(test)]
mod tests;

use std::io::{self, Read};

use sudoku_scope::format::{Puzzle, as_utf8};
use sudoku_scope::grid::{Grid, Move, Symbols};
use sudoku_scope::search::{Action, Method, Moment, Outcome, Step, Stepper, Strategy};

use crate::lesson::words::counted;
use cause::Evidence;
use entries::Entries;
use leftovers::Leftovers;
use lines::Lines;
use reading::{Logged, Reading};

/// How a log compares with the search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogVerdict {
    /// How the log was read, in a sentence or two.
    pub reading: String,
    /// One sentence: that they agree, or at which step they first differ.
    pub summary: String,
    pub difference: Option<Difference>,
}

/// The first place where a log leaves the search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// Counted from 1 in the true search, also where the log has placements only. It is one past
    /// the last step if the log runs on.
    pub step: u64,
    /// `None` if the log has ended.
    pub line: Option<LogLine>,
    /// `None` if the search has ended.
    pub expected: Option<Step>,
    /// `None` if the log has ended, or its move names no cell and digit of the board.
    pub logged: Option<Step>,
    /// The log's move counted from 1, such as `place r1c10=2`, even where `logged` cannot hold it.
    pub logged_in_words: Option<String>,
    /// The board before `step`.
    pub board: Grid,
    /// The likely bug, in plain sentences.
    pub cause: String,
}

/// A line of the log, shortened and with control characters spelled out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogLine {
    /// Counted from 1.
    pub number: u64,
    pub text: String,
}

/// Why a log gave no verdict. The caller puts the log's name in front.
#[derive(Debug, thiserror::Error)]
pub enum LogError {
    #[error("line {line}: cannot be read: {cause}")]
    Unreadable { line: u64, cause: io::Error },
    #[error("line {line}: this is not text (it holds zero bytes)")]
    NotText { line: u64 },
    #[error("no moves in {}; {MOVE_SYNTAX}", counted(*.lines, "line"))]
    NoMoves { lines: u64 },
    #[error("no moves found, not even in line {}, `{}`; {MOVE_SYNTAX}", .0.number, .0.text)]
    OnlyNearMisses(LogLine),
    #[error("the puzzle cannot be searched: {0}")]
    Puzzle(String),
}

const MOVE_SYNTAX: &str =
    "a move is a line such as `place 0 2 2` or `remove 0 2 2`: row, column, digit";

/// Reads a log up to its first difference from the search, in constant memory.
pub async fn check_log(
    puzzle: &Puzzle,
    method: Method,
    log: impl Read,
) -> Result<LogVerdict, LogError> {
    let stepper = Stepper::with_method(&puzzle.grid, method)
        .map_err(|conflict| LogError::Puzzle(conflict.describe(puzzle.symbols)))?;
    let mut entries = Entries::new(Lines::new(as_utf8(log)), puzzle.symbols != Symbols::Integers);
    let sample = entries.sample().await?;
    if sample.is_empty() && !entries.has_header && stepper.moment().outcome() == Outcome::Stopped {
        let no_moves = LogError::NoMoves { lines: entries.lines_read() };
        return Err(entries.near_miss.map_or(no_moves, LogError::OnlyNearMisses));
    }
    let reading = Reading::infer(puzzle, method, &sample);
    let mut walk = Walk { stepper, reading, leftovers: Leftovers::new(&puzzle.grid) };

    let mut moves = 0;
    let stray = loop {
        let Some(entry) = entries.next().await? else { break None };
        let Some(logged) = reading.interpret(entry.written, puzzle) else { continue };
        moves += 1;
        if !walk.follow(logged) {
            break Some((entry.line(), logged));
        }
    };
    let lines = stray.as_ref().map_or(entries.lines_read(), |(line, _)| line.number);
    let how = describe_reading(reading, moves, lines - moves - u64::from(entries.has_header));

    if stray.is_none() && walk.finish() {
        let summary = agreement(walk.stepper.moment());
        return Ok(LogVerdict { reading: how, summary, difference: None });
    }
    let difference = walk.difference(puzzle, stray, reading.rival(puzzle, &sample));
    let summary =
        format!("The log first differs from the `{method}` search at step {}.", difference.step);
    Ok(LogVerdict { reading: how, summary, difference: Some(difference) })
}

/// The search, as far as the log has agreed with it.
struct Walk {
    stepper: Stepper,
    reading: Reading,
    leftovers: Leftovers,
}

impl Walk {
    /// Goes on to the next step that the log would show, if `logged` is that step. Otherwise it
    /// stops just before the step at which the solver went wrong.
    fn follow(&mut self, logged: Logged) -> bool {
        let start = self.stepper.moment().step();
        let last_action = self.leftovers.last_action;
        if let Some(step) = self.next_shown().filter(|&step| logged.is(step)) {
            self.leftovers.record(step);
            return true;
        }
        self.leftovers.last_action = last_action;
        self.stepper.rewind(self.stepper.moment().step() - start);
        // A placement in a filled cell implies the unlogged removals that lead back to it.
        while self.stepper.moment().moves().any(|standing| Some(standing.cell) == logged.cell)
            && self.peek().is_some_and(|step| !self.reading.shows(step))
        {
            self.stepper.advance(1);
            self.leftovers.last_action = Action::Remove;
        }
        false
    }

    /// Whether the search has no further step that the log would show. If it has, this stops
    /// just before that step.
    fn finish(&mut self) -> bool {
        let start = self.stepper.moment().step();
        // A log that ends before the first backtrack has not shown that it leaves removals out.
        let may_show_removals = self.stepper.moment().backtracks() == 0;
        let is_over = self.next_shown().is_none();
        if !is_over {
            let ahead = self.stepper.moment().step() - start;
            self.stepper.rewind(if may_show_removals { ahead } else { 1 });
        }
        is_over
    }

    fn next_shown(&mut self) -> Option<Step> {
        for step in &mut self.stepper {
            if self.reading.shows(step) {
                return Some(step);
            }
            self.leftovers.last_action = step.action;
        }
        None
    }

    fn peek(&self) -> Option<Step> {
        self.stepper.clone().next()
    }

    fn difference(
        &self,
        puzzle: &Puzzle,
        stray: Option<(LogLine, Logged)>,
        rival: Option<Strategy>,
    ) -> Difference {
        let (line, logged) = stray.unzip();
        let (moment, expected) = (self.stepper.moment(), self.peek());
        let board = moment.board();
        let evidence = Evidence {
            moment,
            board: &board,
            symbols: puzzle.symbols,
            removals: self.reading.removals,
            leftovers: &self.leftovers,
            rival,
        };
        Difference {
            step: moment.step() + 1,
            line,
            expected,
            logged: logged.and_then(|logged| as_step(logged, &board)),
            logged_in_words: logged.map(|logged| logged.describe(puzzle.symbols)),
            cause: evidence.cause(expected, logged),
            board,
        }
    }
}

/// A removal that names no digit takes the one on the board.
fn as_step(logged: Logged, board: &Grid) -> Option<Step> {
    let cell = logged.cell?;
    let digit = match (logged.digit, logged.action) {
        (None, Action::Remove) => board.get(cell)?,
        (digit, _) => digit?.ok()?,
    };
    Some(Step { action: logged.action, subject: Move { cell, digit } })
}

fn describe_reading(reading: Reading, moves: u64, other_lines: u64) -> String {
    let read = match moves {
        0 => "The log has no moves.".to_owned(),
        _ => format!("Read {} {}.", counted(moves, "move"), reading.describe()),
    };
    match other_lines {
        0 => read,
        _ => format!("{read} Skipped {}.", counted(other_lines, "other line")),
    }
}

fn agreement(end: &Moment) -> String {
    format!(
        "The log agrees with the `{}` search to its end: {} at step {}, with a backtrack \
         count of {}.",
        end.method(),
        end.outcome(),
        end.step(),
        end.backtracks()
    )
}
