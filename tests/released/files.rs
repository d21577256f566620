//! What users have stored. The window's own tests read `settings-1.toml`, which only it can open.

use sudoku_scope::format::{Collection, write_classroom};

use crate::command_line::run;

#[test]
fn saved_grids_open_whole_and_are_what_gets_written() {
    for (saved, boxes, first_row) in [
        (include_str!("grid-9.txt"), "3x3", "68.....5."),
        (include_str!("grid-6-turned.txt"), "3x2", "1....6"),
        (include_str!("grid-12.txt"), "3x4", "C.........A1"),
    ] {
        let grid = Collection::parse(saved.into(), None).unwrap().get(0).unwrap().unwrap().grid;
        assert_eq!(grid.shape().to_string(), boxes);
        assert!(grid.to_string().starts_with(first_row), "{grid}");
        assert_eq!(write_classroom(&grid), saved);
    }
}

#[test]
fn a_trace_is_what_gets_written() {
    run("trace small").success().stdout(include_str!("trace.csv"));
}
