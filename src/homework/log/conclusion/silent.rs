//! A solution that a solver has reached without logging all its digits.

use sudoku_scope::grid::Grid;

use super::Case;
use crate::homework::log::{
    evidence::{Abandonment, Evidence},
    forced::{self, Deduction},
};

impl Case<'_> {
    /// Counts a solution that the log reaches without placing all its digits, and says whether it did.
    pub fn credit_silent_solution(&mut self) -> bool {
        let Evidence { stack, abandonment, latest, solutions: 0, .. } = &*self.evidence else {
            return false;
        };
        let is_solution = |board: &&Grid| {
            forced::is_full(board)
                && board.conflicts().next().is_none()
                && stack.puzzle.filled().all(|it| board.get(it.cell) == Some(it.digit))
        };
        let extends_stack =
            |board: &&Grid| stack.board.filled().all(|it| board.get(it.cell) == Some(it.digit));
        let shown = [Some(latest), self.printed.as_ref().filter(extends_stack)]
            .into_iter()
            .flatten()
            .find(is_solution);
        let is_plain_to_see =
            |it: &&Abandonment| it.is_leaf && self.bug_among(|bug| it.bugs.contains(bug)).is_none();
        let left =
            abandonment.as_ref().filter(is_plain_to_see).map(|abandonment| &abandonment.spot.board);
        let solution = shown.cloned().or_else(|| {
            [&stack.board].into_iter().chain(left).find_map(|board| self.completed_silently(board))
        });
        let is_silent = !forced::is_full(latest);
        solution.inspect(|solution| self.evidence.count_solution(solution)).is_some() && is_silent
    }

    fn completed_silently(&self, board: &Grid) -> Option<Grid> {
        let Evidence { stack, known, logs_forced, .. } = &*self.evidence;
        let solution = forced::deduced(board, Deduction::CellsAndUnits)
            .filter(|it| forced::is_full(it) && it.conflicts().next().is_none())?;
        let at_the_start = |deduction| forced::deduced(&stack.puzzle, deduction);
        let is_plausible = match logs_forced {
            // It would have had nothing to guess.
            false => {
                !(known.is_start_of_any()
                    && at_the_start(Deduction::Cells).is_some_and(|it| forced::is_full(&it)))
            }
            // It may deduce once, before its search.
            true => [Deduction::Cells, Deduction::CellsAndUnits]
                .into_iter()
                .filter_map(at_the_start)
                .any(|start| {
                    !forced::is_full(&start)
                        && forced::empty_cells(board).all(|cell| {
                            start.get(cell).is_some() && self.evidence.latest.get(cell).is_none()
                        })
                }),
        };
        is_plausible.then_some(solution)
    }
}
