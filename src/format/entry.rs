//! Where the puzzles are in a file's text, and which of its grids are not puzzles.

use std::ops::Range;

use super::{
    Puzzle, ReadError,
    error::Cause,
    heading::Role,
    layout::Layout,
    mark::{Mark, Marks},
    settle,
    variant::jigsaw,
    write_classroom,
};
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
        self.settle(&self.marks(text)?)
    }

    pub(super) fn marks(&self, text: &str) -> Result<Marks, ReadError> {
        let text = &text[self.start as usize..self.end as usize];
        self.layout.marks(text).map_err(|error| error.below(self.line()))
    }

    fn settle(&self, marks: &Marks) -> Result<Puzzle, ReadError> {
        let (grid, symbols) =
            settle::grid(marks, self.shape).map_err(|error| error.below(self.line()))?;
        Ok(Puzzle { line: self.line() + marks.line_of(0) + 1, ..Puzzle::new(grid, symbols) })
    }

    /// Its first line, from 0.
    pub(super) fn line(&self) -> usize {
        self.lines_above as usize
    }

    /// Unlike its start, this is below any title or comment that it holds.
    pub(super) fn last_byte(&self) -> usize {
        (self.end as usize).saturating_sub(1)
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
    /// Of jigsaws' regions.
    maps: Vec<Entry>,
    /// An offset, and the lines above it.
    counted: (usize, u32),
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
            maps: Vec::new(),
            counted: (0, 0),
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

    /// The puzzles, and the maps of regions.
    pub(super) fn into_parts(mut self) -> (Vec<Entry>, Vec<Entry>) {
        self.entries.shrink_to_fit();
        (self.entries, self.maps)
    }

    /// Adds the grid in `range`, unless it is the answer to the one before.
    pub(super) fn push(&mut self, range: Range<usize>, layout: Layout, role: Role) {
        let entry = Entry {
            start: range.start as u32,
            end: range.end as u32,
            lines_above: self.lines_above(range.start),
            layout,
            shape: self.forced_shape.or(self.next_shape.take()),
        };
        let marks = entry.marks(self.text);
        let is_map = marks.as_ref().is_ok_and(|marks| is_map(marks, role));
        let grid = marks.and_then(|marks| entry.settle(&marks)).map(|puzzle| puzzle.grid);
        // Whatever the editor saved opens again, however many conflicts it has.
        if is_map && !grid.as_ref().is_ok_and(|grid| write_classroom(grid) == self.text) {
            return self.maps.push(entry);
        }
        let role = if role == Role::Regions { Role::Unnamed } else { role };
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
    fn lines_above(&mut self, offset: usize) -> u32 {
        let (from, lines) = self.counted;
        let between = self.text.as_bytes().get(from..offset).unwrap_or_default();
        self.counted =
            (offset.max(from), lines + memchr::memchr_iter(b'\n', between).count() as u32);
        self.counted.1
    }

    fn is_answer(&self, grid: &Result<Grid, ReadError>, layout: Layout, role: Role) -> bool {
        let is_drawn = matches!(layout, Layout::Block | Layout::Samurai);
        match (&self.previous, grid, role) {
            (Previous::Nothing | Previous::LoneAnswer, ..) | (.., Role::Puzzle) => false,
            (_, Err(error), _) => *error.cause() == Cause::PencilMarks,
            (_, Ok(grid), Role::Answer) if is_full(grid) => true,
            (Previous::Puzzle(puzzle), Ok(grid), Role::Answer) => keeps_givens(grid, puzzle),
            (Previous::Puzzle(puzzle), Ok(grid), _) => {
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

/// A grid that is only called regions must have no room for a digit.
fn is_map(marks: &Marks, role: Role) -> bool {
    let blanks = || marks.cells.iter().filter(|mark| mark.is_usually_empty()).count();
    let is_square = marks.cells.len() == marks.size * marks.size;
    is_square
        && (role == Role::Regions && blanks() <= marks.size + 1
            || jigsaw::is_map::<Mark>(marks.size, &marks.cells))
}

fn is_full(grid: &Grid) -> bool {
    grid.cells().iter().all(Option::is_some)
}

fn keeps_givens(grid: &Grid, puzzle: &Grid) -> bool {
    grid.cells().len() == puzzle.cells().len()
        && grid.cells().iter().zip(puzzle.cells()).all(|(a, given)| given.is_none() || a == given)
}
