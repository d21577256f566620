//! A solver as a student writes it, with a bug of choice. It shares no code with the library.

/// A faulty solver may never end.
const MAX_EVENTS: usize = 40_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bug {
    NoRowCheck,
    NoColumnCheck,
    NoBoxCheck,
    StopsAtEight,
    StartsAtTwo,
    CountsDown,
    OverwritesGivens,
    /// Takes any cell with a digit for a given, and leaves its digits behind.
    NeverClears,
    /// Knows the givens, but leaves its digits behind.
    NeverClearsButKnowsGivens,
    ClearsAfterTheLoop,
    GoesByColumns,
    GoesBackwards,
    GivesUpAtFirstDeadEnd,
    IgnoresSuccess,
}

/// A line that the solver prints. Rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub is_placement: bool,
    pub row: usize,
    pub column: usize,
    pub digit: u32,
}

pub struct Student {
    bug: Option<Bug>,
    givens: Vec<u32>,
    board: Vec<u32>,
    pub events: Vec<Event>,
    pub calls: u64,
    pub calls_on_givens: u64,
    pub rejected: u64,
}

impl Student {
    pub fn solve(puzzle: &str, bug: Option<Bug>) -> Self {
        let cells = puzzle.chars().filter(|c| !c.is_whitespace());
        let givens: Vec<u32> = cells.map(|c| c.to_digit(10).unwrap_or(0)).collect();
        let (board, events) = (givens.clone(), Vec::new());
        let mut student =
            Self { bug, givens, board, events, calls: 0, calls_on_givens: 0, rejected: 0 };
        student.solve_from(0);
        student
    }

    pub fn log(&self, base: usize, with_removals: bool) -> String {
        self.log_with(|Event { is_placement, row, column, digit }| {
            let verb = if is_placement { "place" } else { "remove" };
            let line = format!("{verb} {} {} {digit}\n", row + base, column + base);
            if is_placement || with_removals { line } else { String::new() }
        })
    }

    pub fn log_with(&self, print: impl Fn(Event) -> String) -> String {
        self.events.iter().copied().map(print).collect()
    }

    fn has(&self, bug: Bug) -> bool {
        self.bug == Some(bug)
    }

    fn solve_from(&mut self, position: usize) -> bool {
        self.calls += 1;
        if position == 81 || self.events.len() > MAX_EVENTS {
            return true;
        }
        let cell = match self.bug {
            Some(Bug::GoesByColumns) => position % 9 * 9 + position / 9,
            Some(Bug::GoesBackwards) => 80 - position,
            _ => position,
        };
        let known = if self.has(Bug::NeverClears) { &self.board } else { &self.givens };
        if known[cell] != 0 && !self.has(Bug::OverwritesGivens) {
            self.calls_on_givens += 1;
            return self.solve_from(position + 1);
        }
        let digits: Vec<u32> = match self.bug {
            Some(Bug::StopsAtEight) => (1..9).collect(),
            Some(Bug::StartsAtTwo) => (2..=9).collect(),
            Some(Bug::CountsDown) => (1..=9).rev().collect(),
            _ => (1..=9).collect(),
        };
        for digit in digits {
            if !self.is_legal(cell, digit) {
                self.rejected += 1;
                continue;
            }
            self.board[cell] = digit;
            self.print(true, cell);
            if self.solve_from(position + 1) && !self.has(Bug::IgnoresSuccess) {
                return true;
            }
            if !self.has(Bug::ClearsAfterTheLoop) {
                self.take_back(cell);
            }
        }
        if self.has(Bug::ClearsAfterTheLoop) && self.board[cell] != 0 {
            self.take_back(cell);
        }
        self.has(Bug::GivesUpAtFirstDeadEnd)
    }

    fn take_back(&mut self, cell: usize) {
        self.print(false, cell);
        if !self.has(Bug::NeverClears) && !self.has(Bug::NeverClearsButKnowsGivens) {
            self.board[cell] = 0;
        }
    }

    fn print(&mut self, is_placement: bool, cell: usize) {
        let (row, column, digit) = (cell / 9, cell % 9, self.board[cell]);
        self.events.push(Event { is_placement, row, column, digit });
    }

    fn is_legal(&self, cell: usize, digit: u32) -> bool {
        let box_of = |cell: usize| (cell / 27, cell % 9 / 3);
        !(0..81).filter(|&other| self.board[other] == digit).any(|other| {
            (other / 9 == cell / 9 && !self.has(Bug::NoRowCheck))
                || (other % 9 == cell % 9 && !self.has(Bug::NoColumnCheck))
                || (box_of(other) == box_of(cell) && !self.has(Bug::NoBoxCheck))
        })
    }
}
