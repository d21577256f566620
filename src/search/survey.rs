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

/// A count of a puzzle's solutions up to two, with the `cover` strategy, that can stop anywhere.
#[derive(Clone, Debug)]
pub struct Survey {
    stepper: Stepper,
    first: Option<Grid>,
}

impl Survey {
    /// Conflicting givens are an error.
    pub fn new(puzzle: &Grid) -> Result<Self, Conflict> {
        Ok(Self { stepper: Stepper::new(puzzle, Strategy::Cover)?, first: None })
    }

    /// Takes about `steps` steps, and returns whether there is more to find out.
    pub fn advance(&mut self, steps: u64) -> bool {
        self.stepper.advance(steps);
        let moment = self.stepper.moment();
        if moment.outcome() == Outcome::Solved && self.first.is_none() && !moment.stack().is_empty()
        {
            self.first = Some(moment.board());
            self.stepper.reject_solution();
            self.stepper.advance(steps);
        }
        self.stepper.moment().outcome() == Outcome::Stopped
    }

    /// What is known so far.
    pub fn solutions(&self) -> Solutions {
        match (self.stepper.moment().outcome(), &self.first) {
            (Outcome::Solved, None) => Solutions::One(self.stepper.moment().board()),
            (Outcome::Solved, Some(_)) => Solutions::Several,
            (Outcome::Unsolvable, None) => Solutions::None,
            (Outcome::Unsolvable, Some(only)) => Solutions::One(only.clone()),
            (Outcome::Stopped, None) => Solutions::Undecided,
            (Outcome::Stopped, Some(_)) => Solutions::AtLeastOne,
        }
    }
}

/// Runs a [`Survey`]. It calls `watch` every thousand steps or so, and gives up on `Break`.
pub fn survey(
    puzzle: &Grid,
    mut watch: impl FnMut() -> ControlFlow<()>,
) -> Result<Solutions, Conflict> {
    let mut survey = Survey::new(puzzle)?;
    while survey.advance(STEPS_BETWEEN_CALLS) && watch().is_continue() {}
    Ok(survey.solutions())
}
