//! Why input is refused, in words.

use std::{fmt, io};

use crate::grid::{Cell, RulesError, Shape};

/// Why a file, or one entry in it, is no puzzle.
///
/// It displays the line, where there is one, and the cause. It does not name the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    /// From 0.
    line: Option<usize>,
    cause: Cause,
}

impl ReadError {
    /// The same error, for text that has `lines` more lines above it.
    pub(super) fn below(self, lines: usize) -> Self {
        Self { line: self.line.map(|line| line + lines), ..self }
    }

    pub(super) fn cause(&self) -> &Cause {
        &self.cause
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, &self.cause) {
            (None, cause) => cause.fmt(f),
            // These continue the sentence: "line 5 has 8 cells".
            (Some(line), cause @ (Cause::RowLength { .. } | Cause::LineLength(_))) => {
                write!(f, "line {} {cause}", line + 1)
            }
            (Some(line), cause) => write!(f, "line {}: {cause}", line + 1),
        }
    }
}

impl std::error::Error for ReadError {}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error("cannot be read: {0}")]
    Unreadable(String),
    #[error("the file is empty")]
    Empty,
    #[error("the input is larger than 2 GiB, or endless")]
    TooLong,
    #[error("this is {kind}, not text: {advice}")]
    NotText { kind: &'static str, advice: &'static str },
    #[error("no puzzle found, and many of its characters are not UTF-8: save it as UTF-8")]
    NotUnicode,
    #[error("no puzzle found: expected rows of cells, one puzzle a line, or an array")]
    NoPuzzle,
    #[error("no puzzle found in the first {0} MiB")]
    NoPuzzleAtStart(usize),
    #[error("brackets are nested more than {0} deep")]
    TooDeep(usize),
    #[error("the array that starts here is never closed")]
    Unclosed,
    #[error("has {}, the other rows have {expected}", counted(*found, "cell"))]
    RowLength { found: usize, expected: usize },
    #[error("has {}, but {}", counted(*.0, "cell"), nearest_board(*.0))]
    LineLength(usize),
    #[error("found {}, but {}", counted(*.0, "cell"), nearest_board(*.0))]
    CellCount(usize),
    #[error(
        "the grid has {} of {width} cells ({} cells), but a puzzle has as many rows as columns",
        counted(*rows, "row"), rows * width
    )]
    RowCount { rows: usize, width: usize },
    #[error("the grid is {0}×{0}, but the sizes are 4, 6, 8, 9, 10, 12, 16 and 25")]
    UnsupportedSize(usize),
    #[error("cannot tell which of the empty rows and columns belong to the grid: write 0 in them")]
    UnclearEdges,
    #[error(
        "cannot tell which rows are this grid's, as a grid near it is damaged: \
         put a title above each grid"
    )]
    Jumbled,
    #[error("the cells do not line up with those of the other rows")]
    Misaligned,
    #[error("the cells are in groups of different lengths")]
    UnevenGroups,
    #[error("this is not a row of cells, but it is inside the grid")]
    NotARow,
    #[error("{0:?} is neither a value nor an empty cell")]
    NotACell(String),
    #[error("{value} is too large for a {size}×{size} board")]
    TooLarge { value: String, size: usize },
    #[error("the cells hold lists of candidates, not givens")]
    PencilMarks,
    #[error("a Samurai is read as one sheet of 21 rows, or as one line of 369 cells")]
    NotSamurai,
    #[error("this Samurai has {}, and needs 21", counted(*.0, "row"))]
    SamuraiRows(usize),
    #[error("row {row} of this Samurai has {}, and needs {expected}", counted(*found, "cell"))]
    SamuraiRow { row: u8, found: usize, expected: usize },
    #[error("{0} holds a digit, but lies in a gap between a Samurai's grids")]
    InTheGap(Cell),
    #[error("this is called a jigsaw, but no map of its regions is before or after its givens")]
    NoMap,
    #[error("this is a jigsaw's map of regions, with no givens before or after it")]
    LoneMap,
    #[error(
        "{0} Sudoku is not supported: the variants are diagonal, hyper, jigsaw and Samurai. If the \
         puzzle is a classic one, say so with a line “# rules: classic”"
    )]
    ForeignRules(String),
    #[error(transparent)]
    Rules(RulesError),
    #[error(
        "a spreadsheet turned the puzzle into the number {0}, and its digits are lost: \
         import the original again with that column as text"
    )]
    Rounded(String),
    #[error("the puzzle is {size}×{size}, but {shape} boxes make a {0}×{0} board", shape.size())]
    WrongBoxes { size: usize, shape: Shape },
}

impl Cause {
    /// The error with this cause on a line, counted from 0.
    pub(super) fn at(self, line: usize) -> ReadError {
        ReadError { line: Some(line), cause: self }
    }

    /// Quotes no more of the text than fits in a message.
    pub(super) fn not_a_cell(text: &str) -> Self {
        Self::NotACell(text.trim().chars().take(24).collect())
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error.to_string())
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { line: None, cause }
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn nearest_board(cells: usize) -> String {
    // Anything that is not a near miss of another size was most likely meant to be 9×9.
    let near = |shape: &&Shape| shape.cell_count().abs_diff(cells) <= usize::from(shape.size()) / 2;
    let shape = Shape::USUAL.iter().find(near).unwrap_or(&Shape::CLASSIC);
    format!("a {0}×{0} puzzle has {1}", shape.size(), shape.cell_count())
}
