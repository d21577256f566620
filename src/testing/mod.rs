//! What the unit tests share.

#![expect(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "tests wait, and keep files"
)]

mod crew;
mod snapshot;

use sudoku_scope::format::{Collection, Puzzle};
use sudoku_scope::search::{Index, Stepper, Strategy};

pub use crew::{Crew, under_both_drivers};
pub use futures_lite::future::block_on;
pub use snapshot::assert_looks_like;

pub fn puzzle(text: &str) -> Puzzle {
    Collection::parse(text.into(), None).unwrap().get(0).unwrap().unwrap()
}

pub fn hard() -> Puzzle {
    puzzle(include_str!("../../puzzles/hard.txt"))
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
