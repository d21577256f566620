//! Searches that the unit tests share.

use sudoku_scope::format::Puzzle;
use sudoku_scope::search::{Index, Stepper, Strategy};

use crate::input::Source;

pub fn puzzle(text: &str) -> Puzzle {
    Source::from_bytes("test", text.into(), None).unwrap().entry(1).unwrap()
}

pub fn hard() -> Puzzle {
    puzzle(include_str!("../puzzles/hard.txt"))
}

/// `hard.txt` under `rows`, at a step.
pub fn hard_at(step: u64) -> Stepper {
    let mut stepper = Stepper::new(&hard().grid, Strategy::Rows).unwrap();
    stepper.advance(step);
    stepper
}

pub fn index_of(stepper: &Stepper, steps: u64) -> Index {
    let mut index = Index::new(stepper);
    index.extend(&mut stepper.clone(), steps);
    index
}
