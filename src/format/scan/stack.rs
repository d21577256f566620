//! Groups rows into grids.
//!
//! A grid starts and ends only where something sets it off: a gap, or a row of another length.
//! A damaged grid is skipped as a whole, so that its rows never join the next one's.

use std::ops::Range;

use crate::format::{
    block,
    entry::{Entries, Layout},
    heading::Role,
    mark::{LARGEST_SIZE, Mark, is_size, is_small_puzzle, most_common, sizes},
    row::Row,
};

/// How far ahead a decision about one grid can look.
const LOOKAHEAD_ROWS: usize = 3 * LARGEST_SIZE;
/// Rows are grouped in batches, so that a long file never has all of them in memory.
const BATCH_ROWS: usize = 4096;
/// Titles, sizes and dates that pass for rows, above a grid.
const MOST_FALSE_ROWS: usize = 3;
/// A line of text separates more than any run of blank lines and rules inside a grid.
const TEXT_GAP: u8 = 64;

/// What grouping needs to know about a row.
pub(super) struct StackedRow {
    line: Range<usize>,
    /// The line with the rules around it, which may turn out to be empty rows.
    with_rules: Range<usize>,
    width: usize,
    may_hide_cells: bool,
    has_words: bool,
    is_small_puzzle: bool,
    /// How much separates this row from the one before.
    gap: u8,
    role: Role,
}

impl StackedRow {
    pub(super) fn new(line: Range<usize>, row: &Row, role: Role) -> Self {
        Self {
            with_rules: line.clone(),
            line,
            width: row.marks.len(),
            may_hide_cells: row.may_hide_cells,
            has_words: row.marks.contains(&Mark::Word),
            is_small_puzzle: is_small_puzzle(&row.marks),
            gap: 0,
            role,
        }
    }

    fn continues(&self, previous: &Self) -> bool {
        let is_same_frame = self.may_hide_cells && previous.may_hide_cells;
        self.gap == 0
            && self.has_words == previous.has_words
            && (self.width == previous.width || is_same_frame)
    }
}

/// The rows seen so far that are not yet part of an entry.
#[derive(Default)]
pub(super) struct RowStack {
    rows: Vec<StackedRow>,
    gap: u8,
    /// Where the rules above the next row start.
    rules_start: Option<usize>,
    /// The length of the rows in the last grid.
    last_width: Option<usize>,
}

impl RowStack {
    pub(super) fn pass_blank(&mut self) {
        self.gap = self.gap.saturating_add(1);
    }

    pub(super) fn pass_rule(&mut self, line: Range<usize>) {
        self.rules_start.get_or_insert(line.start);
        if let Some(row) = self.rows.last_mut().filter(|_| self.gap < TEXT_GAP) {
            row.with_rules.end = line.end;
        }
        self.pass_blank();
    }

    pub(super) fn pass_text(&mut self) {
        self.rules_start = None;
        self.gap = self.gap.saturating_add(TEXT_GAP);
    }

    pub(super) fn push_row(&mut self, mut row: StackedRow, entries: &mut Entries) {
        row.gap = std::mem::take(&mut self.gap);
        row.with_rules.start = self.rules_start.take().unwrap_or(row.line.start);
        if row.gap > 0 && self.rows.len() >= BATCH_ROWS {
            self.group(LOOKAHEAD_ROWS, entries);
        }
        self.rows.push(row);
    }

    pub(super) fn finish(&mut self, entries: &mut Entries) {
        self.group(0, entries);
        self.rules_start = None;
    }

    /// Turns rows into entries until no more than `keep` are left.
    fn group(&mut self, keep: usize, entries: &mut Entries) {
        let mut done = 0;
        while self.rows.len() - done > keep {
            let rows = &self.rows[done..];
            let (count, grouping) = next_grouping(rows, entries.text(), self.last_width);
            let mut push = |rows: &[StackedRow]| {
                entries.push(span(rows), Layout::Block, rows[0].role);
                self.last_width = rows.last().map(|row| row.width);
            };
            match grouping {
                Grouping::Grids { rows_each } => {
                    rows[..count].chunks(rows_each).for_each(&mut push)
                }
                Grouping::SmallPuzzle => {
                    entries.push(rows[0].line.clone(), Layout::OneLine, rows[0].role);
                }
                Grouping::Notes => {
                    let role = rows[0].role;
                    // A ruler or a size line may come between a grid and its title.
                    if let Some(next) = self.rows.get_mut(done + count).filter(|r| r.gap < TEXT_GAP)
                    {
                        next.role = role;
                    }
                }
            }
            done += count;
        }
        self.rows.drain(..done);
    }
}

enum Grouping {
    /// Whole or damaged.
    Grids {
        rows_each: usize,
    },
    /// A 4×4 puzzle on one line.
    SmallPuzzle,
    Notes,
}

/// How many of the rows at the top belong together, and as what.
fn next_grouping(rows: &[StackedRow], text: &str, last_width: Option<usize>) -> (usize, Grouping) {
    let nearby = &rows[..rows.len().min(16)];
    let small_puzzles = nearby.iter().filter(|row| row.is_small_puzzle).count();
    let is_alone = rows.len() == 1 && last_width.is_none();
    if (2 * small_puzzles > nearby.len() && rows[0].width >= 12)
        || (is_alone && rows[0].width == 16)
    {
        return (1, Grouping::SmallPuzzle);
    }
    if let Some((count, rows_each)) = grids_at_top(rows, text) {
        return (count, Grouping::Grids { rows_each });
    }
    let is_note = |row: &StackedRow, width| {
        Some(row.width) != width || row.has_words || block::is_ruler(&text[row.line.clone()])
    };
    for count in 1..rows.len().min(MOST_FALSE_ROWS + 1) {
        let (notes, rest) = rows.split_at(count);
        if notes.iter().all(|row| is_note(row, Some(rest[0].width)) && is_note(row, last_width))
            && !rest[0].continues(&notes[count - 1])
            && grids_at_top(rest, text).is_some()
        {
            return (count, Grouping::Notes);
        }
    }
    let count = damaged_extent(rows);
    let width = most_common(rows[..count].iter().map(|row| row.width));
    let like_rows =
        rows[..count].iter().filter(|row| Some(row.width) == width || row.may_hide_cells);
    let is_substantial = like_rows.count() >= 3 || count > 2 * MOST_FALSE_ROWS;
    if is_substantial || !rows[..count].iter().all(|row| is_note(row, last_width)) {
        return (count, Grouping::Grids { rows_each: count });
    }
    (count, Grouping::Notes)
}

/// The rows that make one grid at the top, or several with nothing between, and the rows of each.
fn grids_at_top(rows: &[StackedRow], text: &str) -> Option<(usize, usize)> {
    let is_grid = |rows: &[StackedRow]| block::try_read(&text[span(rows)]).is_some();
    let can_end =
        |&count: &usize| rows.get(count).is_none_or(|row| !row.continues(&rows[count - 1]));
    let widest = rows.iter().take(2).map(|row| match row.width {
        width if is_size(width) && !row.may_hide_cells => width,
        _ => LARGEST_SIZE,
    });
    // One more for a ruler.
    let most = reach(rows, widest.max()? + 1);
    if let Some(count) = (1..=most).rev().filter(can_end).find(|&count| is_grid(&rows[..count])) {
        return Some((count, count));
    }
    let run = 1 + rows[1..].iter().take_while(|row| row.gap == 0).count();
    let divides = |&size: &usize| run > size && run.is_multiple_of(size);
    let holds_grids = |&size: &usize| rows[..run].chunks(size).take(2).any(is_grid);
    let size = [9].into_iter().chain(sizes()).filter(divides).find(holds_grids)?;
    Some((run, size))
}

/// How many rows, up to `most`, come before a gap that a grid of this height cannot straddle.
fn reach(rows: &[StackedRow], most: usize) -> usize {
    let most = most.min(rows.len());
    let starts_a_grid = |&index: &usize| {
        let (gap, size) = (rows[index].gap, rows[index].width);
        let inside = rows.get(index + 1..index + size.max(1)).filter(|_| is_size(size));
        gap >= 2 * TEXT_GAP || inside.is_some_and(|rows| rows.iter().all(|row| row.gap < gap))
    };
    let is_titled = |&index: &usize| rows[index].role != Role::Unnamed;
    (1..most).find(|index| starts_a_grid(index) || is_titled(index)).unwrap_or(most)
}

/// How many rows belong to the damaged grid at the top.
fn damaged_extent(rows: &[StackedRow]) -> usize {
    let paragraph_end =
        |from: usize| from + 1 + rows[from + 1..].iter().take_while(|row| row.gap == 0).count();
    let nearby = &rows[..reach(rows, 9)];
    let size = match most_common(nearby.iter().map(|row| row.width)) {
        _ if nearby.iter().filter(|row| row.may_hide_cells).count() > 2 => 9,
        // Leaves room for an index column or a trailing separator, and a ruler.
        width => width.unwrap_or(0),
    };
    let limit = reach(rows, if is_size(size) || size < 12 { size } else { LARGEST_SIZE });
    let mut count = paragraph_end(0);
    while count < limit && paragraph_end(count) <= limit + 1 {
        count = paragraph_end(count);
    }
    count
}

fn span(rows: &[StackedRow]) -> Range<usize> {
    rows[0].with_rules.start..rows[rows.len() - 1].with_rules.end
}
