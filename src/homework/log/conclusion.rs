//! From the evidence to a verdict. Where a correct solver could have written the log, it blames nobody.

use sudoku_scope::grid::{Cell, Grid, Move, Symbols};
use sudoku_scope::search::{Action, Method, Outcome, Step};

use super::{
    evidence::{Abandonment, Breach, Evidence},
    forced::{self, Deduction},
    suspects::Bug,
    verdict::{Cause, Judgement, Spot, Verdict, WHAT_TO_PRINT},
    walk::{Clash, Deed, Tally, Walk},
};
use crate::lesson::words::{counted, grouped, listed};

/// This many placements in a row of moves that already stand are a loop.
pub(super) const ECHOES_IN_A_LOOP: u64 = 1000;

pub(super) struct Case<'a> {
    pub evidence: &'a mut Evidence,
    pub walk: &'a Walk,
    pub chosen: Method,
    pub symbols: Symbols,
    /// Of the puzzle, by a quick search of our own.
    pub outcome: Outcome,
    /// The last board that a log of moves prints.
    pub printed: Option<Grid>,
}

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

    pub fn conclude(mut self) -> Judgement {
        if let Some(last) = self.evidence.open_breach.take() {
            self.evidence.confirm(last);
        }
        if let Some(judgement) = self.broken_rule() {
            return judgement;
        }
        let whole = self.evidence.known.whole();
        if let Some(judgement) = self.stale_digit() {
            return judgement;
        } else if self.evidence.solutions > 0 || whole.is_some() {
            return self.acquit(whole);
        }
        let Tally { retreats, illegal, .. } = self.walk.tally;
        let is_guesswork = self.hides_removals()
            && retreats + illegal > 0
            && !self.evidence.known.is_start_of_any();
        if is_guesswork || self.walk.copies.as_ref().is_some_and(|copies| copies.is_lost) {
            return self.unclear();
        }
        self.going_in_circles()
            .or_else(|| self.lost_solution())
            .unwrap_or_else(|| self.unfinished())
    }

    fn name(&self, subject: Move) -> String {
        self.symbols.of_move(subject)
    }

    /// The log's last step.
    fn end(&self) -> Spot {
        Spot {
            step: self.evidence.steps,
            line: self.walk.line.clone(),
            board: self.evidence.stack.board.clone(),
        }
    }

    fn hides_removals(&self) -> bool {
        self.walk.tally.removals == 0 && self.walk.copies.is_none()
    }

    /// The one bug among these that explains the whole log, with its words.
    fn bug_among(&self, is_meant: impl Fn(&Bug) -> bool) -> Option<(Cause, String)> {
        let bugs: Vec<Bug> = self.evidence.suspects.bugs().into_iter().filter(is_meant).collect();
        let first =
            *bugs.first().filter(|first| bugs.iter().all(|bug| bug.cause() == first.cause()))?;
        let words = match first {
            Bug::None => return None,
            Bug::Test(kind, flaw) => format!("whose {kind} test {}", if bugs.len() == 1 { flaw } else { "is wrong" }),
            Bug::NeverTries(digit) => format!("whose loop over the digits never tries {}", self.symbols.of(digit)),
            Bug::NeverClears | Bug::ClearsOnlyAsLogged => "that does not empty a cell when it goes back, so that stale digits block legal ones".to_owned(),
        };
        Some((first.cause(), format!(" The whole log fits a solver {words}.")))
    }

    fn broken_rule(&self) -> Option<Judgement> {
        let evidence = &*self.evidence;
        let Some(Breach { spot, placed, blockers, .. }) = evidence
            .breach
            .as_ref()
            .filter(|_| evidence.has_broken_a_rule() || self.bug_among(|_| true).is_some())
        else {
            let spot = Spot { line: self.walk.strayed.clone()?, ..self.end() };
            let message = "The solver goes on from a move beyond the last row, column or digit. Look at the bounds of its loops.";
            return Some(Judgement::faulty(Cause::OutOfRange, &spot, message.to_owned()));
        };
        if let Some(given) = evidence.stack.puzzle.get(placed.cell) {
            let message = format!(
                "{} overwrites the given {}. The solver must pass over givens, going forward and coming back.",
                self.name(*placed),
                self.symbols.of(given)
            );
            return Some(Judgement::faulty(Cause::ChangesGiven, spot, message));
        }
        let bug = self.bug_among(|_| true);
        let is_plain =
            bug.is_some() || evidence.has_broken_with_given && evidence.broken_kinds.len() == 1;
        // Tests of many cells, or a way back that the log hides, look the same as a broken rule.
        let may_be_misread = self.walk.clash == Clash::Test
            || self.hides_removals()
                && self.walk.tally.implied_removals > 0
                && !evidence.has_broken_with_given;
        if may_be_misread && !is_plain {
            return (evidence.solutions == 0).then(|| self.unclear());
        }
        let symbol = self.symbols.of(placed.digit);
        let clauses: Vec<String> = blockers
            .iter()
            .map(|it| format!("{} already has {symbol} at {}", it.house, it.cell))
            .collect();
        let (cause, advice) = bug.unwrap_or_else(|| match evidence.broken_kinds[..] {
            [kind] => (
                Cause::IllegalMove,
                format!(" No illegal move in the log breaks anything but a {kind}."),
            ),
            _ => (Cause::IllegalMove, String::new()),
        });
        let message = format!(
            "{} breaks a rule, and the solver keeps it: {}.{advice}",
            self.name(*placed),
            listed(&clauses)
        );
        Some(Judgement::faulty(cause, spot, message))
    }

    /// One that the log shows where it is left. A solver may come to the solution in spite of it.
    fn stale_digit(&self) -> Option<Judgement> {
        let (spot, stale) = self.evidence.passed_over.as_ref()?;
        let (cause, advice) = match self.walk.tally {
            Tally { stale_boards: 1.., leaps: 0, .. } => {
                (Cause::StaleDigit, " Empty a cell when its digit fails.".to_owned())
            }
            _ => self
                .bug_among(|_| true)
                .filter(|(cause, _)| *cause == Cause::StaleDigit && self.evidence.solutions > 0)?,
        };
        Some(match forced::is_full(&spot.board) {
            true => Judgement::faulty(
                Cause::IgnoredResult,
                spot,
                format!(
                    "The board was full, but the caller went on as if its call had failed, and {} was never taken off. When a call succeeds, its caller must return at once.",
                    self.name(*stale)
                ),
            ),
            false => Judgement::faulty(
                cause,
                spot,
                format!(
                    "The solver goes back, and leaves {} on its board.{advice}",
                    self.name(*stale)
                ),
            ),
        })
    }

    fn acquit(&self, search: Option<Method>) -> Judgement {
        let (Evidence { known, steps, backtracks, solutions, .. }, chosen) =
            (&*self.evidence, self.chosen);
        let result = match solutions {
            0 => "no solution".to_owned(),
            1 => "solved".to_owned(),
            _ => counted(*solutions, "solution"),
        };
        let counts = format!(
            "{result}, with {} and {}",
            counted(steps - backtracks, "placement"),
            counted(*backtracks, "backtrack")
        );
        if search == Some(chosen) {
            let message =
                format!("The log agrees with the `{chosen}` search to its end: {counts}.");
            return Judgement { search, ..Judgement::new(Verdict::Same, None, message) };
        }
        let name =
            search.map_or("another search".to_owned(), |search| format!("the `{search}` search"));
        let parted = grouped(known.parted_at.unwrap_or(steps + 1));
        let goes_on = match search.is_some_and(|search| search.all && !chosen.all) {
            true => {
                " It goes on after a solution: if it should stop there, return as soon as a call succeeds."
            }
            false => "",
        };
        let message = format!(
            "The log shows no fault. It is {name}: {counts}. It parts from `{chosen}` at step {parted}.{goes_on}"
        );
        Judgement { search, ..Judgement::new(Verdict::Sound, None, message) }
    }

    fn going_in_circles(&self) -> Option<Judgement> {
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

    fn lost_solution(&mut self) -> Option<Judgement> {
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

    fn unfinished(&self) -> Judgement {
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

    fn unclear(&self) -> Judgement {
        Judgement::unreadable(
            Cause::Unclear,
            format!(
                "the log does not show which digits are on the solver's board. {WHAT_TO_PRINT} If it works on copies of the board, print each one as it takes it up."
            ),
        )
    }
}
