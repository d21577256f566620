//! Exact backtracking search on Sudoku, one step at a time and in either direction.

pub mod format;
pub mod grid;
