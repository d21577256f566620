//! The givens whose removal alone would give a puzzle a solution.

use std::time::Duration;

use sudoku_scope::grid::{Cell, Grid};
use sudoku_scope::search::{Outcome, Stepper, Strategy};

use crate::work::in_slices;

/// For each given.
const PATIENCE: Duration = Duration::from_millis(200);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Culprits {
    pub cells: Vec<Cell>,
    /// Whether the others are known to be none.
    pub is_complete: bool,
}

pub(super) async fn find(puzzle: Grid) -> Culprits {
    let mut culprits = Culprits { cells: Vec::new(), is_complete: true };
    for &cell in puzzle.rules().cells().iter().filter(|&&cell| puzzle.get(cell).is_some()) {
        let mut others = puzzle.clone();
        others.set(cell, None);
        let Ok(mut search) = Stepper::new(&others, Strategy::Cover) else { continue };
        in_slices(|steps, worked| search.advance(steps) == steps && worked < PATIENCE).await;
        match search.moment().outcome() {
            Outcome::Solved => culprits.cells.push(cell),
            outcome => culprits.is_complete &= outcome != Outcome::Stopped,
        }
    }
    culprits
}
