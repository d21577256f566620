//! Whether a puzzle has no solution, one or several.

use std::ops::ControlFlow;

use super::{Outcome, Stepper, Strategy};
use crate::grid::{Conflict, Grid};

const STEPS_BETWEEN_CALLS: u64 = 1024;

/// What [`survey`] found out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// There is no solution.
    None,
    /// This is the only solution.
    One(Grid),
    /// There are two or more.
    Several,
    /// It was stopped before finding any.
    Undecided,
    /// It was stopped after finding one, and before ruling out a second.
    AtLeastOne,
}

/// Counts a puzzle's solutions up to two, with the `cover` strategy. It calls `watch` every
/// thousand steps or so, and gives up on `Break`.
pub fn survey(
    puzzle: &Grid,
    mut watch: impl FnMut() -> ControlFlow<()>,
) -> Result<Solutions, Conflict> {
    let mut stepper = Stepper::new(puzzle, Strategy::Cover)?;
    let mut first = None;
    loop {
        stepper.advance(STEPS_BETWEEN_CALLS);
        match (stepper.moment().outcome(), &first) {
            (Outcome::Solved, _) if stepper.moment().stack().is_empty() => {
                return Ok(Solutions::One(puzzle.clone()));
            }
            (Outcome::Solved, None) => {
                first = Some(stepper.moment().board());
                stepper.reject_solution();
            }
            (Outcome::Solved, Some(_)) => return Ok(Solutions::Several),
            (Outcome::Unsolvable, _) => return Ok(first.map_or(Solutions::None, Solutions::One)),
            (Outcome::Stopped, _) if watch().is_break() => {
                return Ok(first.map_or(Solutions::Undecided, |_| Solutions::AtLeastOne));
            }
            (Outcome::Stopped, _) => {}
        }
    }
}
