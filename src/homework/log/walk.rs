//! Turns what a log says into pushes and pops of one stack, whatever its style.
//!
//! Removals are only hints: a placement in a filled cell implies those that lead back to it.

use std::sync::Arc;

use sudoku_scope::grid::{Cell, Digit, Grid, Move};
use sudoku_scope::search::{Action, Step};

use super::{copies::Copies, entries::LogLine, forced, notation::Event, stack::Stack};

/// What a placement that breaks a rule means in a log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Clash {
    Real,
    /// The digit is only being tested, unless the solver goes on to another cell.
    Test,
    /// At a dead end, the solver has backed up to the move in the way, and puts its digit elsewhere.
    Retreat,
}

/// One step of the solver.
pub(super) struct Deed {
    pub step: Step,
    pub line: Arc<LogLine>,
    /// Whether the log passed over it, on its way to an older move's removal or to a whole board.
    pub is_passed_over: bool,
}

/// How often the log has done each thing.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    pub placements: u64,
    pub restated_givens: u64,
    /// Placements of a move that stands, since the last step.
    pub echoes: u64,
    pub rejected: u64,
    pub illegal: u64,
    /// Those of them that another placed digit blocks.
    pub self_blocked: u64,
    pub retreats: u64,
    pub removals: u64,
    pub implied_removals: u64,
    pub passed_over: u64,
    pub needless_removals: u64,
    /// Boards that change one cell and keep the digits that were placed after it.
    pub stale_boards: u64,
    /// Boards that change several cells.
    pub leaps: u64,
}

pub(super) struct Walk {
    pub stack: Stack,
    pub clash: Clash,
    pub copies: Option<Copies>,
    /// For the caller to take.
    pub deeds: Vec<Deed>,
    pub tally: Tally,
    pub line: Arc<LogLine>,
    /// The line of a placement beyond the board or its digits that the solver went on from.
    pub strayed: Option<Arc<LogLine>>,
    /// A digit under test, or a placement beyond the board, while nothing has followed it.
    held: Option<(Option<Move>, Arc<LogLine>)>,
    last_board: Grid,
}

impl Walk {
    pub fn new(puzzle: &Grid, clash: Clash, copies: Option<Copies>) -> Self {
        let (deeds, tally, line, strayed, held) = Default::default();
        Self {
            stack: Stack::new(puzzle),
            clash,
            copies,
            deeds,
            tally,
            line,
            strayed,
            held,
            last_board: puzzle.clone(),
        }
    }

    pub fn follow(&mut self, event: Event) {
        match event {
            Event::Place(placed) if self.stack.puzzle.get(placed.cell) == Some(placed.digit) => {
                self.tally.restated_givens += 1;
                self.held.take_if(|(held, _)| held.is_some_and(|held| held.cell == placed.cell));
                self.stack.level_of(placed.cell).inspect(|&level| self.pop_to(level, false));
            }
            Event::Place(pushed) if let Some(copies) = &mut self.copies => {
                let explored = copies.push(pushed);
                self.explore(explored);
            }
            Event::Place(placed) => self.place(placed),
            _ if self.copies.is_some() => {}
            Event::Remove(cell, digit) => self.remove(cell, digit),
            Event::Beyond => self.held = Some((None, Arc::clone(&self.line))),
        }
    }

    /// Goes to a whole board by the fewest steps.
    pub fn follow_board(&mut self, board: Grid) {
        let is_gone = |standing: &Move| board.get(standing.cell) != Some(standing.digit);
        let kept = self.stack.moves.iter().position(is_gone).unwrap_or(self.stack.moves.len());
        let carried: Vec<Move> =
            self.stack.moves[kept..].iter().copied().filter(|it| !is_gone(it)).collect();
        let changes =
            board.cells().iter().zip(self.last_board.cells()).filter(|(now, was)| now != was);
        let changes: Vec<bool> = changes.map(|(now, _)| now.is_some()).collect();
        let is_stale = changes == [true] && !carried.is_empty();
        self.tally.stale_boards += u64::from(is_stale);
        self.tally.leaps += u64::from(changes.len() > 1);
        self.pop_to(kept + 1, is_stale);
        match changes.contains(&true) {
            true => self.imply_removals(kept),
            false => {
                self.tally.removals += u64::from(self.stack.moves.len() > kept);
                self.pop_to(kept, false);
            }
        }
        let held = self.held.take().and_then(|(held, line)| Some((held?, line)));
        let is_new = |placed: &Move| {
            self.stack.board.get(placed.cell) != Some(placed.digit) && !carried.contains(placed)
        };
        let mut new: Vec<Move> = board.filled().filter(is_new).collect();
        new.sort_by_key(|&placed| held.as_ref().is_none_or(|(held, _)| *held != placed));
        self.tally.rejected += u64::from(held.is_some_and(|(held, _)| is_gone(&held)));
        self.tally.echoes += u64::from(board == self.last_board);
        let first = self.deeds.len();
        carried.into_iter().chain(new).for_each(|placed| self.place(placed));
        self.deeds[first..].iter_mut().rev().skip(1).for_each(|deed| deed.is_passed_over = true);
        self.last_board = board;
    }

    /// Takes the steps that the end of the log implies.
    pub fn finish(&mut self) {
        let explored = self.copies.as_mut().map(Copies::finish).unwrap_or_default();
        self.explore(explored);
        if let Some((Some(last), line)) = self.held.take()
            && forced::empty_cells(&self.stack.board).eq([last.cell])
        {
            self.push(last, line);
        }
    }

    fn explore(&mut self, nodes: Vec<(usize, Move)>) {
        for (level, placed) in nodes {
            self.pop_to(level, false);
            self.push(placed, Arc::clone(&self.line));
        }
    }

    fn place(&mut self, placed: Move) {
        if self.stack.board.get(placed.cell) == Some(placed.digit) {
            return self.tally.echoes += 1;
        }
        self.tally.placements += 1;
        let was_stuck =
            self.clash == Clash::Retreat && !self.stack.allows(placed) && self.is_at_an_end(placed);
        let level = self.stack.level_of(placed.cell);
        let goes_on = level.is_none() && self.stack.puzzle.get(placed.cell).is_none();
        match self.held.take() {
            Some((Some(held), line)) if goes_on && held.cell != placed.cell => {
                self.push(held, line)
            }
            Some((None, line)) if goes_on => self.strayed = Some(line),
            held => self.tally.rejected += u64::from(matches!(held, Some((Some(_), _)))),
        }
        level.inspect(|&level| self.imply_removals(level));
        match self.clash {
            _ if self.stack.allows(placed) => {}
            Clash::Test => return self.held = Some((Some(placed), Arc::clone(&self.line))),
            Clash::Retreat
                if was_stuck && let Some(Some(level)) = self.levels_in_the_way(placed).min() =>
            {
                self.tally.retreats += 1;
                self.imply_removals(level);
            }
            _ => {}
        }
        self.push(placed, Arc::clone(&self.line));
    }

    /// Whether the search cannot go on from here, and so may retreat to make room for a move.
    fn is_at_an_end(&self, placed: Move) -> bool {
        let board = &self.stack.board;
        self.stack.puzzle.get(placed.cell).is_none()
            && board.blockers(placed).next().is_some()
            && (forced::is_full(board) || forced::is_stuck(board))
    }

    /// `None` for a given.
    fn levels_in_the_way(&self, placed: Move) -> impl Iterator<Item = Option<usize>> {
        self.stack.board.blockers(placed).map(|blocker| self.stack.level_of(blocker.cell))
    }

    fn remove(&mut self, cell: Cell, digit: Option<Digit>) {
        self.tally.rejected += u64::from(self.held.take().is_some_and(|(held, _)| held.is_some()));
        // With another digit, the line is about a candidate, or shows where a loop ended.
        let is_meant =
            |&level: &usize| digit.is_none_or(|digit| digit == self.stack.moves[level].digit);
        let Some(level) = self.stack.level_of(cell).filter(is_meant) else {
            return self.tally.needless_removals +=
                u64::from(self.stack.puzzle.get(cell).is_none());
        };
        self.tally.removals += 1;
        self.tally.passed_over += (self.stack.moves.len() - level - 1) as u64;
        self.pop_to(level + 1, true);
        self.pop_to(level, false);
    }

    fn imply_removals(&mut self, level: usize) {
        self.tally.implied_removals += (self.stack.moves.len() - level) as u64;
        self.pop_to(level, false);
    }

    fn pop_to(&mut self, level: usize, is_passed_over: bool) {
        while self.stack.moves.len() > level
            && let Some(subject) = self.stack.pop()
        {
            let step = Step { action: Action::Remove, subject };
            self.deeds.push(Deed { step, line: Arc::clone(&self.line), is_passed_over });
        }
    }

    fn push(&mut self, subject: Move, line: Arc<LogLine>) {
        if !self.stack.allows(subject) {
            self.tally.illegal += 1;
            let is_self_blocked = self.levels_in_the_way(subject).any(|level| level.is_some());
            self.tally.self_blocked += u64::from(is_self_blocked);
        }
        self.tally.echoes = 0;
        self.stack.push(subject);
        self.deeds.push(Deed {
            step: Step { action: Action::Place, subject },
            line,
            is_passed_over: false,
        });
    }
}
