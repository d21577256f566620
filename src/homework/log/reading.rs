//! Works out from a log's first moves how to read it: how it counts, and what it leaves out.

use sudoku_scope::format::Puzzle;
use sudoku_scope::grid::{Cell, Digit, Move, Shape, Symbols};
use sudoku_scope::search::{Action, Method, Step, Stepper, Strategy};

use super::syntax::{Value, Verb, Written};

/// Fewer moves than this can agree with a search by chance.
const TELLING_AGREEMENT: usize = 3;

/// How a log shows that a move is taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Removals {
    Named,
    /// As a placement of 0, which is what a print inside a setter gives.
    AsZero,
    /// The log has placements only.
    Absent,
}

/// One way to read a log.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reading {
    shape: Shape,
    method: Method,
    /// The number of the first row and column: 0 or 1.
    base: i8,
    /// Whether the log rules out the other base.
    base_is_settled: bool,
    symbols: Symbols,
    pub removals: Removals,
    /// The kind of line that stands for a placement.
    placing: Verb,
}

/// One move of the log, in the board's terms.
#[derive(Clone, Copy, Debug)]
pub(super) struct Logged {
    pub action: Action,
    /// Counted from 1, and perhaps off the board.
    pub row_and_column: [i8; 2],
    pub cell: Option<Cell>,
    /// `Err` holds a value that is no digit of the puzzle.
    pub digit: Option<Result<Digit, Value>>,
}

impl Logged {
    pub fn is(self, step: Step) -> bool {
        let Step { action, subject: Move { cell, digit } } = step;
        self.action == action
            && self.cell == Some(cell)
            && self.digit.is_none_or(|logged| logged == Ok(digit))
    }

    /// Like `place r1c3=2`, also where it is no possible move.
    pub fn describe(self, symbols: Symbols) -> String {
        let digit = match self.digit {
            None => String::new(),
            Some(Ok(digit)) => format!("={}", symbols.of(digit)),
            Some(Err(value)) => format!("={value}"),
        };
        let [row, column] = self.row_and_column;
        format!("{} r{row}c{column}{digit}", self.action)
    }
}

impl Reading {
    /// The reading under which the sample makes the most sense. Every strategy is tried, since
    /// the solver may follow another than the chosen one.
    pub fn infer(puzzle: &Puzzle, method: Method, sample: &[Written]) -> Self {
        let is_used = |verb: &Verb| sample.iter().any(|written| written.verb == *verb);
        let placing = [Verb::Place, Verb::Try, Verb::Unnamed].into_iter().find(is_used);
        let candidate = |base, symbols| {
            let mut reading = Self {
                shape: puzzle.grid.shape(),
                method,
                base,
                base_is_settled: true,
                symbols,
                removals: Removals::Named,
                placing: placing.unwrap_or(Verb::Place),
            };
            reading.removals = reading.removals_in(puzzle, sample);
            (reading.fit(puzzle, sample), reading)
        };
        let better = |first: (Fit, Self), second: (Fit, Self)| {
            if second.0 > first.0 { second } else { first }
        };
        let [from_one, from_zero] = [1, 0].map(|base| match puzzle.symbols {
            Symbols::Integers => candidate(base, Symbols::Integers),
            own => better(candidate(base, Symbols::Integers), candidate(base, own)),
        });
        let base_is_settled = from_one.0.firm_evidence() != from_zero.0.firm_evidence();
        Self { base_is_settled, ..better(from_one, from_zero).1 }
    }

    /// The move that a line stands for, or `None` if this log's moves look different.
    pub fn interpret(self, written: Written, puzzle: &Puzzle) -> Option<Logged> {
        let is_blank = written.digit == Some(Value::Number(0)) && self.symbols != Symbols::Hex;
        let action = match written.verb {
            Verb::Remove => Action::Remove,
            verb if verb != self.placing => return None,
            _ if is_blank && self.removals == Removals::AsZero => Action::Remove,
            _ => Action::Place,
        };
        let row_and_column = [written.row, written.column].map(|number| number + 1 - self.base);
        let [row, column] = row_and_column.map(|number| u8::try_from(number - 1).ok());
        let cell = row.zip(column).map(|(row, column)| Cell::new(row, column));
        // A solver that prints the cell after clearing it shows a 0.
        let digit = written.digit.filter(|_| !(is_blank && action == Action::Remove));
        Some(Logged {
            action,
            row_and_column,
            cell: cell.filter(|&cell| puzzle.grid.rules().index_of(cell).is_some()),
            digit: digit.map(|value| self.digit(value).ok_or(value)),
        })
    }

    /// Whether the log would have a line for this step.
    pub fn shows(self, step: Step) -> bool {
        step.action == Action::Place || self.removals != Removals::Absent
    }

    /// Another strategy, if the whole sample is the start of its search and not of this one's.
    pub fn rival(self, puzzle: &Puzzle, sample: &[Written]) -> Option<Strategy> {
        let moves = self.moves(puzzle, sample).count();
        let explains_all = |strategy| self.agreement(puzzle, strategy, sample) == moves;
        let rival = Strategy::ALL.iter().copied().find(|&strategy| explains_all(strategy));
        rival.filter(|_| !explains_all(self.method.strategy))
    }

    /// Completes "Read 9 moves …".
    pub fn describe(self) -> String {
        let mut text = format!("with rows and columns counted from {}", self.base);
        if !self.base_is_settled {
            text += " (a guess: its moves fit either way)";
        }
        if self.symbols != Symbols::Integers {
            text += ", with digits in the puzzle's own symbols";
        }
        text += match self.placing {
            Verb::Try => ", taking each try for a placement",
            Verb::Unnamed => ", taking each bare row, column and digit for a placement",
            Verb::Place | Verb::Remove => "",
        };
        text + match self.removals {
            Removals::Named => ", as placements and removals",
            Removals::AsZero => ", as placements and removals, which it writes as placing 0",
            Removals::Absent => ", as placements only",
        }
    }

    fn digit(self, value: Value) -> Option<Digit> {
        let digit = match (value, self.symbols) {
            (Value::Number(_), Symbols::Letters) => None,
            (Value::Number(number), symbols) => {
                Digit::new(u8::try_from(number).ok()? + u8::from(symbols == Symbols::Hex))
            }
            (Value::Letter(letter), symbols) => {
                self.shape.digits().find(|&digit| symbols.of(digit).starts_with(letter))
            }
        };
        digit.filter(|digit| digit.get() <= self.shape.size())
    }

    fn moves(self, puzzle: &Puzzle, sample: &[Written]) -> impl Iterator<Item = Logged> {
        sample.iter().filter_map(move |&written| self.interpret(written, puzzle))
    }

    fn removals_in(self, puzzle: &Puzzle, sample: &[Written]) -> Removals {
        if sample.iter().any(|written| written.verb == Verb::Remove) {
            return Removals::Named;
        }
        // A 0 in a cell that was never filled is no removal, but a loop that starts too low.
        let is_zero = |logged: &Logged| logged.digit == Some(Err(Value::Number(0)));
        let first_zero = self.moves(puzzle, sample).find(is_zero);
        let mut before = self.moves(puzzle, sample).take_while(|logged| !is_zero(logged));
        match first_zero {
            Some(zero) if before.any(|logged| logged.cell == zero.cell) => Removals::AsZero,
            _ => Removals::Absent,
        }
    }

    /// How many of the sample's moves are the start of a strategy's search.
    fn agreement(self, puzzle: &Puzzle, strategy: Strategy, sample: &[Written]) -> usize {
        let steps = Stepper::with_method(&puzzle.grid, self.method.with_strategy(strategy))
            .into_iter()
            .flatten();
        let pairs = self.moves(puzzle, sample).zip(steps.filter(|&step| self.shows(step)));
        pairs.take_while(|&(logged, step)| logged.is(step)).count()
    }

    fn fit(self, puzzle: &Puzzle, sample: &[Written]) -> Fit {
        let agreements = Strategy::ALL.iter().map(|&rule| self.agreement(puzzle, rule, sample));
        let agreement = agreements.max().unwrap_or(0);
        let cells = || {
            let possible =
                self.moves(puzzle, sample).filter(|logged| !matches!(logged.digit, Some(Err(_))));
            possible.filter_map(|logged| logged.cell)
        };
        Fit {
            telling_agreement: if agreement >= TELLING_AGREEMENT { agreement } else { 0 },
            possible_moves: cells().count(),
            agreement,
            moves_in_empty_cells: cells().filter(|&cell| puzzle.grid.get(cell).is_none()).count(),
        }
    }
}

/// The evidence for a reading, strongest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    telling_agreement: usize,
    possible_moves: usize,
    agreement: usize,
    moves_in_empty_cells: usize,
}

impl Fit {
    fn firm_evidence(self) -> [usize; 2] {
        [self.possible_moves, self.agreement]
    }
}
