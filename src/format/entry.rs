//! Where the puzzles are in a file's text, and which of its grids are not puzzles.

use std::ops::Range;

use super::{Puzzle, ReadError, error::Cause, heading::Role, layout::Layout, settle};
use crate::grid::{Grid, Shape};

/// One puzzle's place in the text. A list holds millions of these, so it is 16 bytes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    start: u32,
    end: u32,
    lines_above: u32,
    layout: Layout,
    shape: Option<Shape>,
}

impl Entry {
    /// Reads the puzzle from the whole file's text.
    pub(super) fn read(&self, text: &str) -> Result<Puzzle, ReadError> {
        let text = &text[self.start as usize..self.end as usize];
        let lines_above = self.lines_above as usize;
        let puzzle = self.layout.marks(text).and_then(|marks| {
            let (grid, symbols) = settle::grid(&marks, self.shape)?;
            Ok(Puzzle { grid, symbols, line: lines_above + marks.line_of(0) + 1 })
        });
        puzzle.map_err(|error| error.below(lines_above))
    }
}

/// Collects a file's entries in order, leaving out solutions and saved states.
pub(super) struct Entries<'a> {
    text: &'a str,
    /// The box shape that the caller asks for.
    forced_shape: Option<Shape>,
    /// The box shape that the file gives for its next grid.
    pub(super) next_shape: Option<Shape>,
    entries: Vec<Entry>,
    previous: Previous,
    has_puzzle: bool,
    has_answers: bool,
}

/// What the last entry was.
enum Previous {
    Nothing,
    Puzzle(Grid),
    Damaged,
    /// A solution at the top of the file, which stays only if no puzzle follows.
    LoneAnswer,
    /// A damaged entry whose solution has been passed.
    Answered,
}

impl<'a> Entries<'a> {
    /// `text` must be shorter than 4 GiB.
    pub(super) fn new(text: &'a str, forced_shape: Option<Shape>) -> Self {
        Self {
            text,
            forced_shape,
            next_shape: None,
            entries: Vec::new(),
            previous: Previous::Nothing,
            has_puzzle: false,
            has_answers: false,
        }
    }

    pub(super) fn text(&self) -> &'a str {
        self.text
    }

    /// Where a slice of the text lies in it.
    pub(super) fn range_of(&self, part: &str) -> Range<usize> {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        start..start + part.len()
    }

    /// Whether any entry reads without error.
    pub(super) fn has_puzzle(&self) -> bool {
        self.has_puzzle
    }

    pub(super) fn into_vec(mut self) -> Vec<Entry> {
        self.entries.shrink_to_fit();
        self.entries
    }

    /// Adds the grid in `range`, unless it is the answer to the one before.
    pub(super) fn push(&mut self, range: Range<usize>, layout: Layout, role: Role) {
        let mut entry = Entry {
            start: range.start as u32,
            end: range.end as u32,
            lines_above: 0,
            layout,
            shape: self.forced_shape.or(self.next_shape.take()),
        };
        let grid = entry.read(self.text).map(|puzzle| puzzle.grid);
        if self.is_answer(&grid, layout, role) {
            self.has_answers = true;
            if matches!(self.previous, Previous::Damaged) {
                self.previous = Previous::Answered;
            }
            return;
        }
        if matches!(self.previous, Previous::LoneAnswer) && role != Role::Answer {
            self.entries.clear();
            self.has_puzzle = false;
        }
        entry.lines_above = self.lines_above(range.start);
        self.has_puzzle |= grid.is_ok();
        self.previous = match grid {
            Ok(grid) if self.entries.is_empty() && role == Role::Answer && is_full(&grid) => {
                Previous::LoneAnswer
            }
            Ok(grid) => Previous::Puzzle(grid),
            Err(_) => Previous::Damaged,
        };
        self.entries.push(entry);
    }

    /// Counts on from the last entry, so that a whole file is counted once.
    fn lines_above(&self, offset: usize) -> u32 {
        let (from, lines) =
            self.entries.last().map_or((0, 0), |e| (e.start as usize, e.lines_above));
        let between = self.text.as_bytes().get(from..offset).unwrap_or_default();
        lines + memchr::memchr_iter(b'\n', between).count() as u32
    }

    fn is_answer(&self, grid: &Result<Grid, ReadError>, layout: Layout, role: Role) -> bool {
        let is_drawn = layout == Layout::Block;
        match (&self.previous, grid, role) {
            (Previous::Nothing | Previous::LoneAnswer, ..) | (.., Role::Puzzle) => false,
            (_, Err(error), _) => *error.cause() == Cause::PencilMarks,
            (_, Ok(grid), Role::Answer) if is_full(grid) => true,
            (Previous::Puzzle(puzzle), Ok(grid), Role::Answer) => keeps_givens(grid, puzzle),
            (Previous::Puzzle(puzzle), Ok(grid), Role::Unnamed) => {
                // With only a few givens, the next puzzle may share them by chance.
                let is_distinctive =
                    || puzzle.filled().count() >= usize::from(puzzle.shape().size());
                (is_drawn || is_full(grid))
                    && keeps_givens(grid, puzzle)
                    && grid.cells() != puzzle.cells()
                    && is_distinctive()
            }
            (Previous::Damaged, Ok(_), Role::Answer) => true,
            (Previous::Damaged, Ok(grid), _) => is_full(grid) && (is_drawn || self.has_answers),
            (Previous::Answered, ..) => false,
        }
    }
}

fn is_full(grid: &Grid) -> bool {
    grid.cells().iter().all(Option::is_some)
}

fn keeps_givens(grid: &Grid, puzzle: &Grid) -> bool {
    grid.cells().len() == puzzle.cells().len()
        && grid.cells().iter().zip(puzzle.cells()).all(|(a, given)| given.is_none() || a == given)
}
