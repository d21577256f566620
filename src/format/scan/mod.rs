//! Splits a file's text into entries.

mod grouping;
mod lines;
mod list;
mod literals;
mod pace;
mod stack;
mod xml;

use std::ops::Range;

use futures_lite::future::yield_now;

use super::{
    ReadError, classroom, entry::Entries, heading::Role, layout::Layout, saved_game, trimmed,
    variant::samurai,
};
use crate::grid::Shape;
use literals::Literals;
use pace::Pace;

/// Every puzzle in the text, whole or damaged.
pub(super) async fn entries(text: &str, shape: Option<Shape>) -> Result<Entries<'_>, ReadError> {
    let whole_file = |layout| {
        let mut entries = Entries::new(text, shape);
        entries.push(0..text.len(), layout, Role::Puzzle);
        entries
    };
    if classroom::read(text).is_some() {
        return Ok(whole_file(Layout::Classroom));
    }
    let mut entries = Entries::new(text, shape);
    let mut pace = Pace::default();
    if samurai::starts(text) {
        let mut done = 0;
        while let Some(Range { start, end }) = samurai::first(&text[done..]) {
            yield_now().await;
            let title = text[done..done + start].lines().rfind(|line| !line.trim().is_empty());
            entries.push(
                done + start..done + end,
                Layout::Samurai,
                Role::of(title.unwrap_or_default()),
            );
            done += end;
        }
        return Ok(entries);
    }
    let mut games = xml::games(text).peekable();
    if games.peek().is_some() {
        for game in games {
            pace.tick().await;
            let layout =
                if saved_game::is_saved_game(game) { Layout::SavedGame } else { Layout::OneLine };
            entries.push(entries.range_of(game), layout, Role::Puzzle);
        }
        return Ok(entries);
    }
    // Whatever lies outside the literals that hold puzzles is read line by line.
    let mut done = 0;
    let mut literals = Literals::new(text);
    while let Some(literal) = literals.next().await {
        let literal = literal?;
        lines::scan(&text[done..literal.range.start], &mut entries).await;
        for grid in literal.grids {
            pace.tick().await;
            entries.push(entries.range_of(grid.text), grid.layout, grid.role);
        }
        done = literal.range.end;
    }
    lines::scan(&text[done..], &mut entries).await;
    if !entries.has_puzzle() && classroom::read_wrapped(text).is_some() {
        return Ok(whole_file(Layout::Wrapped));
    }
    if !entries.has_puzzle() && trimmed::read(text).is_some() {
        return Ok(whole_file(Layout::Trimmed));
    }
    Ok(entries)
}
