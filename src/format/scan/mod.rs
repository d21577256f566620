//! Splits a file's text into entries.

mod grouping;
mod lines;
mod list;
mod stack;
mod xml;

use super::{
    ReadError, classroom,
    entry::{Entries, Layout},
    heading::Role,
    literal, saved_game, trimmed,
};
use crate::grid::Shape;

/// Every puzzle in the text, whole or damaged.
pub(super) fn entries(text: &str, shape: Option<Shape>) -> Result<Entries<'_>, ReadError> {
    let whole_file = |layout| {
        let mut entries = Entries::new(text, shape);
        entries.push(0..text.len(), layout, Role::Puzzle);
        entries
    };
    if classroom::read(text).is_some() {
        return Ok(whole_file(Layout::Classroom));
    }
    let mut entries = Entries::new(text, shape);
    let games = xml::games(text);
    if !games.is_empty() {
        for game in games {
            let layout =
                if saved_game::is_saved_game(game) { Layout::SavedGame } else { Layout::OneLine };
            entries.push(entries.range_of(game), layout, Role::Puzzle);
        }
        return Ok(entries);
    }
    // Whatever lies outside the literals that hold puzzles is read line by line.
    let mut done = 0;
    for literal in literal::Literals::new(text) {
        let literal = literal?;
        lines::scan(&text[done..literal.range.start], &mut entries);
        for grid in literal.grids {
            entries.push(entries.range_of(grid.text), grid.layout, grid.role);
        }
        done = literal.range.end;
    }
    lines::scan(&text[done..], &mut entries);
    if !entries.has_puzzle() && classroom::read_wrapped(text).is_some() {
        return Ok(whole_file(Layout::Wrapped));
    }
    if !entries.has_puzzle() && trimmed::read(text).is_some() {
        return Ok(whole_file(Layout::Trimmed));
    }
    Ok(entries)
}
