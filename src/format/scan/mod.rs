//! Finds the grids and the one-line puzzles among the lines of a text.

mod grouping;
mod lines;
mod list;
mod stack;

pub(super) use lines::scan;
