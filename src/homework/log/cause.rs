//! Names the likely bug behind the first difference.

use sudoku_scope::grid::{Blocker, Cell, Digit, Grid, Move, Symbols};
use sudoku_scope::search::{Action, Frame, Moment, Need, Outcome, Step, Strategy, Trial};

use super::{
    leftovers::Leftovers,
    reading::{Logged, Removals},
};
use crate::lesson::{explain::within, words::listed};

/// What is known just before the step at which the log differs.
pub(super) struct Evidence<'a> {
    pub moment: &'a Moment,
    pub board: &'a Grid,
    pub symbols: Symbols,
    pub removals: Removals,
    pub leftovers: &'a Leftovers,
    /// Another strategy that the log follows.
    pub rival: Option<Strategy>,
}

impl Evidence<'_> {
    /// `None` stands for the end of the search, or of the log.
    pub fn cause(&self, expected: Option<Step>, logged: Option<Logged>) -> String {
        let Some(expected) = expected else { return self.runs_on() };
        let Some(logged) = logged else { return self.stops_early(expected) };
        if let Some(rival) = self.rival {
            return format!(
                "Another cell order: the log follows `{rival}`, not `{}`. If that is intended, \
                 check it with --strategy {rival}.",
                self.moment.method().strategy
            );
        }
        let (size, side) = (self.board.shape().size(), self.board.rules().side());
        let Some(cell) = logged.cell else {
            return format!(
                "The move is off the board, which has {side} rows and columns. Look at how the \
                 solver steps from the end of one row to the next."
            );
        };
        let digit = match logged.digit.transpose() {
            Ok(digit) => digit,
            Err(value) => {
                return format!(
                    "{value} is not one of the puzzle's {size} digits. Look at the bounds of the \
                     loop over digits."
                );
            }
        };
        let turned = Logged { cell: Some(Cell::new(cell.column, cell.row)), ..logged };
        if self.moment.step() == 0 && turned.is(expected) {
            return "The row and the column are swapped. Print the row first.".to_owned();
        }
        if let Some(given) = self.moment.puzzle().get(cell) {
            return format!(
                "A given is overwritten: {cell} holds the given {}. The solver must pass over \
                 givens, going forward and coming back.",
                self.symbols.of(given)
            );
        }
        match (logged.action, digit) {
            (Action::Place, Some(digit)) => self.wrong_placement(expected, Move { cell, digit }),
            _ => self.wrong_removal(expected, cell, digit),
        }
    }

    fn runs_on(&self) -> String {
        let step = self.moment.step();
        match self.moment.outcome() {
            Outcome::Solved if self.moment.method().all => format!(
                "The log runs on past the end: after step {step} the first choice has no option left."
            ),
            Outcome::Solved => format!(
                "The log runs on past the solution: the board is full after step {step}. When a \
                 recursive call succeeds, its caller must return at once, and remove nothing. If \
                 it should find every solution, check it with --all."
            ),
            _ => format!(
                "The log runs on past the end: after step {step} the first choice has no option \
                 left, so the puzzle has no solution."
            ),
        }
    }

    fn stops_early(&self, expected: Step) -> String {
        let leftover = (self.leftovers.hiding(expected.subject.cell))
            .or_else(|| self.leftovers.blocking(expected.subject));
        let skips_removals = self.removals == Removals::Absent
            && self.moment.last_step().is_some_and(|last| last.action == Action::Remove);
        let suspicion = match leftover.filter(|_| expected.action == Action::Place) {
            Some(leftover) => {
                format!("gave up because {} was not cleared", self.symbols.of_move(leftover))
            }
            None if skips_removals || expected.action == Action::Remove => {
                "gave up at a dead end instead of going back".to_owned()
            }
            None => "gave up".to_owned(),
        };
        format!(
            "The log stops early: the search is not over. The solver crashed or {suspicion}, or \
             its output was cut short."
        )
    }

    fn wrong_placement(&self, expected: Step, placed: Move) -> String {
        if self.board.get(placed.cell).is_some() {
            return self.placement_in_filled_cell(expected, placed);
        }
        if let Some(broken) = self.broken_rules(placed) {
            return broken;
        }
        let options = self.moment.open_choice().map(|open| open.options(self.board.shape()));
        let trial = options.into_iter().flatten().find(|&(option, _)| option == placed);
        match trial {
            Some((_, Trial::Waiting)) => self.skipped(expected.subject),
            Some(_) => format!(
                "A digit is tried again: {} has already failed here. After a removal, go on from \
                 the next digit.",
                self.symbols.of_move(placed)
            ),
            None => self.other_cell(placed.cell),
        }
    }

    fn placement_in_filled_cell(&self, expected: Step, placed: Move) -> String {
        if self.moment.last_step() == Some(Step { action: Action::Place, subject: placed }) {
            return format!(
                "The same move twice: {} is already on the board. Either it is printed twice, or \
                 the solver does not move on to the next cell.",
                self.symbols.of_move(placed)
            );
        }
        match (expected.action, self.removals) {
            (Action::Remove, _) => format!(
                "{} Clearing a cell only after its last digit still finds the solution, but \
                 counts too few backtracks.",
                self.not_removed(expected.subject)
            ),
            // The removals that this log leaves out would have emptied the cell.
            (Action::Place, Removals::Absent) => self.skipped(expected.subject),
            (Action::Place, _) => format!(
                "A filled cell is written again: {} was placed and never removed, and the search \
                 is at {} now.",
                placed.cell, expected.subject.cell
            ),
        }
    }

    fn wrong_removal(&self, expected: Step, cell: Cell, digit: Option<Digit>) -> String {
        if self.removals == Removals::Absent {
            return "This is the log's first removal, though the search has made many. Print \
                    every removal, or none."
                .to_owned();
        }
        let Some(held) = self.board.get(cell) else {
            return format!(
                "An empty cell is cleared: {cell} holds no digit. Print and count a removal only \
                 where a placed digit comes off, not for a rejected digit or a dead end."
            );
        };
        match (expected.action, digit) {
            (Action::Place, _) => self.skipped(expected.subject),
            (Action::Remove, Some(digit)) if cell == expected.subject.cell => format!(
                "The wrong digit is removed: {cell} holds {}, not {}.",
                self.symbols.of(held),
                self.symbols.of(digit)
            ),
            (Action::Remove, _) => self.not_removed(expected.subject),
        }
    }

    /// Names each unit that already has the digit, and the cell that holds it.
    fn broken_rules(&self, placed: Move) -> Option<String> {
        let blockers: Vec<Blocker> = self.board.blockers(placed).collect();
        let symbol = self.symbols.of(placed.digit);
        let clauses: Vec<String> = (blockers.iter())
            .map(|Blocker { house, cell, .. }| format!("{house} already has {symbol} at {cell}"))
            .collect();
        let kinds: Vec<_> =
            blockers.iter().map(|blocker| blocker.house.kind().to_string()).collect();
        (!blockers.is_empty()).then(|| {
            format!(
                "{} breaks a rule: {}. Look at the solver's {} check.",
                self.symbols.of_move(placed),
                listed(&clauses),
                listed(&kinds)
            )
        })
    }

    /// The solver went past a legal move, forwards or backwards.
    fn skipped(&self, legal: Move) -> String {
        let wanted = self.symbols.of_move(legal);
        if let Some(leftover) = self.leftovers.blocking(legal) {
            return self.left_behind(leftover, &format!("blocks the legal move {wanted}"));
        }
        let order = self.moment.method().digits;
        let advice = match order.digits(self.board.shape()).last() {
            Some(&last) if last == legal.digit => {
                "It is the last digit, so the loop over digits may end one too soon.".to_owned()
            }
            _ => {
                let mut kinds: Vec<_> = self
                    .board
                    .rules()
                    .houses_of(legal.cell)
                    .iter()
                    .map(|house| house.kind().to_string())
                    .collect();
                kinds.dedup();
                format!("Try every digit in {order} order, and check only its {}.", listed(&kinds))
            }
        };
        format!("A legal digit is skipped: {wanted} breaks no rule, and comes next. {advice}")
    }

    fn other_cell(&self, taken: Cell) -> String {
        let choice = self.moment.open_choice().map(Frame::need);
        let due = match choice {
            Some(Need::DigitFor(cell)) => {
                if let Some(leftover) = self.leftovers.hiding(cell) {
                    return self.left_behind(leftover, "makes the solver pass over that cell");
                }
                cell.to_string()
            }
            Some(Need::PlaceFor(digit, unit)) => {
                format!("the place of {} {}", self.symbols.of(digit), within(unit))
            }
            None => return self.runs_on(),
        };
        format!(
            "Another cell order: the solver goes to {taken}, but the search is at {due}. The rule \
             of `{}`: {}.",
            self.moment.method().strategy,
            self.moment.method().strategy.description()
        )
    }

    fn left_behind(&self, leftover: Move, effect: &str) -> String {
        format!(
            "A cell is not cleared on the way back: {} was given up earlier, but seems to be still \
             on the solver's board, where it {effect}. Empty the cell when its digit fails.",
            self.symbols.of_move(leftover)
        )
    }

    fn not_removed(&self, failed: Move) -> String {
        format!(
            "A cell is not cleared on the way back: {} has failed, and must come off before \
             anything else happens.",
            self.symbols.of_move(failed)
        )
    }
}
