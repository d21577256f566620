//! Why a log that breaks no rule has come to no solution.

use sudoku_scope::grid::Cell;
use sudoku_scope::search::{Action, Outcome, Step};

use super::{Case, ECHOES_IN_A_LOOP};
use crate::homework::log::{
    evidence::{Abandonment, Evidence},
    forced,
    suspects::Bug,
    verdict::{Cause, Judgement, Spot},
    walk::Deed,
};
use crate::lesson::words::{grouped, listed};

impl Case<'_> {
    pub(super) fn going_in_circles(&self) -> Option<Judgement> {
        if let Some((spot, cell)) = &self.evidence.sidestep {
            let message = format!(
                "{cell} has no digit left, but the solver places another instead of going further back. Look at how it walks back."
            );
            return Some(Judgement::faulty(Cause::WalkBack, spot, message));
        }
        let (spot, what) = match &self.evidence.looping {
            Some((spot, placed)) => (
                spot.clone(),
                format!("places {} again and again on the same board", self.name(*placed)),
            ),
            None if self.walk.tally.echoes >= ECHOES_IN_A_LOOP => {
                (self.end(), "repeats the moves that already stand".to_owned())
            }
            None => return None,
        };
        Some(Judgement::faulty(
            Cause::Repeats,
            &spot,
            format!(
                "The solver {what}, and never ends. After a removal, it must go on from the next digit."
            ),
        ))
    }

    pub(super) fn lost_solution(&mut self) -> Option<Judgement> {
        let evidence = &*self.evidence;
        let Some(Abandonment { spot, removed, lost, bugs, is_leaf }) = &evidence.abandonment else {
            return self.gave_up_at_the_end();
        };
        let bug = self.bug_among(|bug| bugs.contains(bug));
        if let Some(judgement) = self.wrong_full_test(spot).filter(|_| bug.is_none()) {
            return Some(judgement);
        }
        // A solver that looks ahead, or that logs what it has yet to explore, may still come back.
        let may_come_back = evidence.has_returned && !evidence.stack.moves.is_empty()
            || *is_leaf && self.hides_removals();
        let (cause, advice) = match bug {
            Some(bug) => bug,
            None if may_come_back => return Some(self.unclear()),
            None => self.unexplained(),
        };
        let lost =
            lost.map(|lost| format!(" It never tried {}.", self.name(lost))).unwrap_or_default();
        let message = format!(
            "The solver takes back {}, although its board leads to the solution.{lost}{advice}",
            self.name(*removed)
        );
        Some(Judgement::faulty(cause, spot, message))
    }

    fn unexplained(&self) -> (Cause, String) {
        match self.evidence.tries_again {
            true => (Cause::GivesUp, String::new()),
            false => (Cause::IgnoredResult, " It never tries a second digit in a cell: it returns whatever its first call says.".to_owned()),
        }
    }

    fn gave_up_at_the_end(&mut self) -> Option<Judgement> {
        let spot = self.end();
        let says = |advice: String| {
            format!("The solver gives up, although the puzzle has a solution.{advice}")
        };
        let Evidence { stack, steps, backtracks, known, suspects, .. } = &*self.evidence;
        if self.outcome != Outcome::Solved || *steps == 0 {
            return None;
        } else if stack.moves.is_empty() && !known.is_start_of_any() {
            let bugs = suspects.against(self.evidence.next_right_move()?.0);
            let (cause, advice) =
                self.bug_among(|bug| bugs.contains(bug)).unwrap_or_else(|| self.unexplained());
            return Some(Judgement::faulty(cause, &spot, says(advice)));
        } else if let Some(judgement) = self.wrong_full_test(&spot) {
            return Some(judgement);
        } else if *backtracks == 0
            && known.next_step().is_some_and(|next| next.action == Action::Remove)
        {
            let message = "The log ends at its first dead end, on a board that is no solution. Unless it was cut short there, the solver never goes back: look at what it does with the result of a failed call.";
            return Some(Judgement::faulty(Cause::IgnoredResult, &spot, message.to_owned()));
        } else if !self.hides_removals() || suspects.bugs().contains(&Bug::None) {
            return None;
        }
        // Without removals, a log does not show its solver unwinding. A bug may explain that too.
        let is_stale =
            self.bug_among(|_| true).is_some_and(|(cause, _)| cause == Cause::StaleDigit);
        for subject in stack.moves.clone().into_iter().rev().filter(|_| !is_stale) {
            let step = Step { action: Action::Remove, subject };
            self.evidence.suspects.follow(&Deed {
                step,
                line: spot.line.clone(),
                is_passed_over: false,
            });
        }
        self.bug_among(|_| true)
            .map(|(cause, advice)| Judgement::faulty(cause, &spot, says(advice)))
    }

    /// If a solver stopped with just one cell or an edge of the board left.
    fn wrong_full_test(&self, spot: &Spot) -> Option<Judgement> {
        let (puzzle, last) = (&self.evidence.stack.puzzle, spot.board.rules().side() - 1);
        let left: Vec<Cell> = forced::empty_cells(&spot.board).collect();
        let edges = [
            (Some(last), None),
            (None, Some(last)),
            (Some(last), Some(last)),
            (Some(0), None),
            (None, Some(0)),
            (Some(0), Some(0)),
        ];
        let is_left = |&(row, column): &(Option<u8>, Option<u8>)| {
            forced::empty_cells(puzzle)
                .filter(|cell| row == Some(cell.row) || column == Some(cell.column))
                .eq(left.iter().copied())
        };
        let place = match left[..] {
            [] => return None,
            [cell] => cell.to_string(),
            _ => {
                let (row, column) = edges.into_iter().find(is_left)?;
                let names = [
                    row.map(|row| format!("row {}", row + 1)),
                    column.map(|column| format!("column {}", column + 1)),
                ];
                listed(&names.into_iter().flatten().collect::<Vec<_>>())
            }
        };
        let message = format!(
            "The solver stops filling the board with {place} still open. Look at its test for a full board, or at how it finds the next empty cell."
        );
        self.evidence.logs_forced.then(|| Judgement::faulty(Cause::FullTest, spot, message))
    }

    pub(super) fn unfinished(&self) -> Judgement {
        let Evidence { stack, known, steps, .. } = &*self.evidence;
        if self.outcome == Outcome::Unsolvable
            && !known.is_start_of_any()
            && (stack.moves.is_empty() || self.hides_removals())
        {
            return self.acquit(None);
        }
        let so_far = match known.parted_at {
            None => format!("It agrees with the `{}` search up to there.", self.chosen),
            Some(_) => "It shows no fault up to there.".to_owned(),
        };
        let message = format!(
            "the log stops at step {}, before its search is over. {so_far} Let the solver run to its end and flush its output, and print every digit that it fills in or takes back.",
            grouped(*steps)
        );
        Judgement::unreadable(Cause::CutShort, message)
    }
}
