//! Which methods search the puzzle.

use std::sync::Arc;

use sudoku_scope::grid::{Grid, Shape};
use sudoku_scope::search::{DigitOrder, Method, OrderError, Recording, Stepper};

/// One method, or two in a race. Both look for all solutions, or neither does.
#[derive(Default)]
pub(super) struct Lineup {
    method: Method,
    versus: Option<Method>,
    /// A student's search, which races the first method in place of any second.
    pub log: Option<Arc<Recording>>,
    /// Whether they do so only because the user asked this one puzzle for another solution.
    is_looking_further: bool,
}

impl Lineup {
    pub fn method(&self) -> Method {
        self.method.with_all(self.method.all || self.is_looking_further)
    }

    pub fn versus(&self) -> Option<Method> {
        self.versus.filter(|_| self.log.is_none()).map(|rival| rival.with_all(self.method().all))
    }

    /// From left to right. There are none if the givens conflict.
    pub fn steppers(&self, puzzle: &Grid) -> Vec<Stepper> {
        let own = [self.method()]
            .into_iter()
            .chain(self.versus())
            .map(|method| Stepper::with_method(puzzle, method));
        self.log.clone().map(Stepper::playing).into_iter().chain(own).flatten().collect()
    }

    /// Picking the rival swaps the two.
    pub fn set_method(&mut self, method: Method) {
        if self.versus() == Some(method) {
            self.versus = Some(self.method);
        }
        self.is_looking_further &= method.all;
        self.method = method.with_all(method.all && !self.is_looking_further);
    }

    pub fn set_versus(&mut self, versus: Option<Method>) {
        self.versus = versus;
    }

    pub fn look_further(&mut self) {
        self.is_looking_further = true;
    }

    /// Drops what only held for the last puzzle.
    pub fn leave_puzzle(&mut self) {
        (self.is_looking_further, self.log) = (false, None);
    }

    /// Gives up any order that lists another board's digits, and says why.
    pub fn fit_to(&mut self, shape: Shape) -> Result<(), OrderError> {
        let mut result = Ok(());
        for method in [&mut self.method].into_iter().chain(&mut self.versus) {
            if let Err(misfit) = method.digits.check_fits(shape) {
                (method.digits, result) = (DigitOrder::Ascending, Err(misfit));
            }
        }
        result
    }
}
