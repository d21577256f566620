//! Goes through text line by line, telling whole puzzles, rows and headings apart.

use super::stack::RowStack;
use crate::format::{
    entry::{Entries, Layout},
    heading::{self, Role},
    one_line,
    row::{self, Line},
};

/// Adds the puzzles in `text`, which is part of the text of `entries`.
pub(super) fn scan<'a>(text: &'a str, entries: &mut Entries<'a>) {
    let mut stack = RowStack::default();
    let mut title = "";
    let mut follows_list_entry = false;
    let (mut has_puzzle_section, mut is_in_other_section) = (false, false);
    for line in text.lines() {
        if let Some(name) = heading::section_name(line) {
            let is_puzzle = name.eq_ignore_ascii_case("puzzle");
            has_puzzle_section |= is_puzzle;
            is_in_other_section = has_puzzle_section && !is_puzzle;
        }
        if is_in_other_section {
            continue;
        }
        let puzzles = one_line::find(line);
        let is_in_list = std::mem::replace(&mut follows_list_entry, !puzzles.is_empty());
        if let Some(first) = puzzles.first() {
            stack.finish(entries);
            let label = &line[..entries.range_of(first).start - entries.range_of(line).start];
            let role = Role::of(if label.contains(':') { label } else { title });
            for puzzle in puzzles {
                entries.push(entries.range_of(puzzle), Layout::OneLine, role);
            }
            title = "";
            continue;
        }
        let range = entries.range_of(line);
        match Line::of(line) {
            Line::Row(row) if is_in_list && is_cut_short(line, row.marks.len(), text, entries) => {
                entries.push(entries.range_of(line.trim()), Layout::OneLine, Role::Unnamed);
                follows_list_entry = true;
            }
            Line::Row(row) | Line::Rule(Some(row)) => {
                stack.push(range, &row, Role::of(title), entries);
                title = "";
            }
            Line::Blank | Line::Rule(None) | Line::Scrap(_) => stack.pass_gap(),
            Line::Text => {
                if let Some(shape) = heading::box_shape(line) {
                    stack.finish(entries);
                    entries.next_shape = Some(shape);
                }
                // A comment is about the file as often as about the next grid.
                let is_remark = row::is_comment(line) && line.split_whitespace().count() > 3;
                title = if is_remark { "" } else { line };
                stack.pass_text();
            }
        }
    }
    stack.finish(entries);
}

/// Whether a line in a list is what is left of a puzzle, rather than an id or the top of a grid.
fn is_cut_short(line: &str, cells: usize, text: &str, entries: &Entries) -> bool {
    let rest = &entries.text()[entries.range_of(line).end..entries.range_of(text).end];
    let next = rest.lines().nth(1).unwrap_or_default();
    let is_packed = line.trim().chars().all(row::is_packed_cell);
    let is_date = cells == 10 && line.matches(['-', '.']).count() == 2;
    cells >= 9 && is_packed && !is_date && (next.is_empty() || !one_line::find(next).is_empty())
}
