//! What a check of a log can say. The names in JSON are a promise.

use std::{io, sync::Arc};

use serde::Serialize;
use sudoku_scope::grid::Grid;
use sudoku_scope::search::{Method, Recording};

use super::{entries::LogLine, lines::MOST_IDLE_MIB};
use crate::lesson::words::{counted, grouped};

pub const WHAT_TO_PRINT: &str = "Print a line such as `place 0 2 2` (row, column, digit) for each \
    digit that your solver places, and `remove 0 2 2` for each that it takes back.";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Same,
    Sound,
    Faulty,
    Unreadable,
}

/// `docs/homework.md` says what each means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    RowTest,
    ColumnTest,
    BoxTest,
    VariantTest,
    IllegalMove,
    ChangesGiven,
    OutOfRange,
    DigitLoop,
    StaleDigit,
    FullTest,
    IgnoredResult,
    WalkBack,
    Repeats,
    GivesUp,
    // With these, the log is unreadable.
    NoMoves,
    OtherPuzzle,
    CutShort,
    Unclear,
    Endless,
    CannotRead,
    Missing,
    BadPuzzle,
}

/// A step of the solver's own search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spot {
    pub step: u64,
    pub line: Arc<LogLine>,
    /// After a placement, and before a removal.
    pub board: Grid,
}

/// The solver's own counters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Counts {
    pub steps: u64,
    pub placements: u64,
    pub backtracks: u64,
    pub solutions: u64,
}

#[derive(Clone, Debug)]
pub struct Judgement {
    pub verdict: Verdict,
    pub cause: Option<Cause>,
    /// In plain sentences, which name no flag and no control.
    pub message: String,
    /// Where the fault is.
    pub spot: Option<Spot>,
    /// The styles that were recognised, in a sentence.
    pub styles: Option<String>,
    /// The search that the log is, if it is one of ours.
    pub search: Option<Method>,
    pub counts: Option<Counts>,
    /// If one was asked for, and the log has steps.
    pub recording: Option<Arc<Recording>>,
}

impl Judgement {
    pub(super) fn new(verdict: Verdict, cause: Option<Cause>, message: String) -> Self {
        let (spot, styles, search, counts, recording) = Default::default();
        Self { verdict, cause, message, spot, styles, search, counts, recording }
    }

    pub fn unreadable(cause: Cause, message: impl ToString) -> Self {
        Self::new(Verdict::Unreadable, Some(cause), message.to_string())
    }

    pub(super) fn faulty(cause: Cause, spot: &Spot, message: String) -> Self {
        Self { spot: Some(spot.clone()), ..Self::new(Verdict::Faulty, Some(cause), message) }
    }
}

/// Why a log's steps could not be followed.
#[derive(Debug, thiserror::Error)]
pub(super) enum LogError {
    #[error("line {line}: cannot be read: {cause}")]
    Unreadable { line: u64, cause: io::Error },
    #[error("line {line}: this is not text (it holds zero bytes)")]
    NotText { line: u64 },
    #[error(
        "line {line}: there is no new move in the last {MOST_IDLE_MIB} MiB, so the log is taken to have no end"
    )]
    Endless { line: u64 },
    #[error("no moves in {}. {WHAT_TO_PRINT} If it fills in forced digits, print those too.", counted(*.lines, "line"))]
    NoMoves { lines: u64 },
    #[error("no moves found, not even in line {}, `{}`. {WHAT_TO_PRINT}", .0.number, .0.shown())]
    OnlyNearMisses(Arc<LogLine>),
    #[error("it shows a result, but no move on the way there. {WHAT_TO_PRINT}")]
    OnlyResult,
    #[error("this is a log for another puzzle: its moves do not fit these givens")]
    OtherPuzzle,
    #[error("it has more than {} steps, the most that can be played. Try a puzzle with a shorter search.", grouped(*.0))]
    TooLong(u64),
}

impl From<LogError> for Judgement {
    fn from(error: LogError) -> Self {
        let cause = match error {
            LogError::Unreadable { .. } | LogError::NotText { .. } => Cause::CannotRead,
            LogError::Endless { .. } | LogError::TooLong(_) => Cause::Endless,
            LogError::NoMoves { .. } | LogError::OnlyNearMisses(_) | LogError::OnlyResult => {
                Cause::NoMoves
            }
            LogError::OtherPuzzle => Cause::OtherPuzzle,
        };
        Self::unreadable(cause, error)
    }
}
