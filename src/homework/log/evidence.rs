//! Watches a solver's steps, and keeps what a verdict will need. Its memory does not grow with the log.

use std::sync::Arc;

use sudoku_scope::grid::{Blocker, Cell, Grid, HouseKind, Move};
use sudoku_scope::search::{Action, Recording};

use super::{
    forced::{self, Deduction, legal_bits},
    known::Known,
    stack::Stack,
    suspects::{Bug, Suspects},
    verdict::Spot,
    walk::Deed,
};

/// A solver that looks ahead tries a move twice on one board. This often, it is in a loop.
const TRIES_IN_A_LOOP: u64 = 4;

/// A move that breaks a rule or covers a given.
pub(super) struct Breach {
    pub spot: Spot,
    pub placed: Move,
    pub blockers: Vec<Blocker>,
    level: usize,
    /// Whether its branch was already dead, so that filling in forced digits all at once explains it.
    is_excusable: bool,
}

/// The removal of the deepest move that was on the way to the solution.
pub(super) struct Abandonment {
    pub spot: Spot,
    pub removed: Move,
    /// The right move that would have come next, if the log shows its cell.
    pub lost: Option<Move>,
    pub bugs: Vec<Bug>,
    /// Whether the solver had made no move on top of the removed one.
    pub is_leaf: bool,
}

pub(super) struct Evidence {
    pub stack: Stack,
    /// Any one solution of the puzzle.
    solution: Option<Grid>,
    pub known: Known,
    pub suspects: Suspects,
    pub recording: Option<Recording>,
    pub last: Option<Deed>,
    pub steps: u64,
    pub backtracks: u64,
    pub solutions: u64,
    first_solution: Option<Grid>,
    /// The digit that each cell got last.
    pub latest: Grid,
    /// Whether it ever placed the only legal digit of a cell, or a second digit in one.
    pub logs_forced: bool,
    pub tries_again: bool,
    /// Nothing has been placed on top of it yet.
    pub open_breach: Option<Breach>,
    /// The first that the solver built on.
    pub breach: Option<Breach>,
    /// What all those broke that have no excuse.
    pub broken_kinds: Vec<HouseKind>,
    pub has_broken_with_given: bool,
    pub abandonment: Option<Abandonment>,
    /// Whether it has come back to a right branch that it had left.
    pub has_returned: bool,
    /// The first removal that the log passed over.
    pub passed_over: Option<(Spot, Move)>,
    /// A search that we know, which suddenly does not go back from a cell that has no digit left.
    pub sidestep: Option<(Spot, Cell)>,
    pub looping: Option<(Spot, Move)>,
    pub most_tries: u64,
    /// For each level, the moves made on the board below it, and how often.
    tried: Vec<Vec<(Move, u64)>>,
    /// How many of the oldest moves agree with the solution, and the most that ever did.
    right: usize,
    most_right: usize,
}

impl Evidence {
    pub fn new(
        puzzle: &Grid,
        solution: Option<Grid>,
        known: Known,
        recording: Option<Recording>,
    ) -> Self {
        let (last, steps, backtracks, logs_forced, tries_again, open_breach, breach, broken_kinds) =
            Default::default();
        let (
            has_broken_with_given,
            abandonment,
            has_returned,
            passed_over,
            sidestep,
            looping,
            most_tries,
            right,
            most_right,
        ) = Default::default();
        Self {
            stack: Stack::new(puzzle),
            solution,
            known,
            suspects: Suspects::new(puzzle),
            recording,
            last,
            steps,
            backtracks,
            solutions: u64::from(forced::is_full(puzzle)),
            first_solution: None,
            latest: puzzle.clone(),
            logs_forced,
            tries_again,
            open_breach,
            breach,
            broken_kinds,
            has_broken_with_given,
            abandonment,
            has_returned,
            passed_over,
            sidestep,
            looping,
            most_tries,
            tried: vec![Vec::new(); puzzle.cells().len() + 1],
            right,
            most_right,
        }
    }

    pub fn follow(&mut self, deed: Deed) {
        self.steps += 1;
        let was_known = self.known.is_start_of_any();
        self.known.follow(deed.step, self.steps);
        match deed.step.action {
            Action::Place => self.place(&deed, was_known),
            Action::Remove => self.remove(&deed),
        }
        self.suspects.follow(&deed);
        self.last = Some(deed);
    }

    /// Whether it built on a move that nothing excuses.
    pub fn has_broken_a_rule(&self) -> bool {
        self.has_broken_with_given || !self.broken_kinds.is_empty()
    }

    pub fn count_solution(&mut self, solution: &Grid) {
        // A program may well solve its puzzle twice.
        self.solutions += u64::from(self.first_solution.as_ref() != Some(solution));
        self.first_solution.get_or_insert_with(|| solution.clone());
        self.recording.iter_mut().for_each(|recording| recording.solve(solution));
    }

    /// The board as it is now, and a deed's line.
    pub fn spot(&self, deed: &Deed) -> Spot {
        Spot { step: self.steps, line: Arc::clone(&deed.line), board: self.stack.board.clone() }
    }

    /// The solution's move in the cell that the solver works on from here. Where no move shows
    /// that cell, it is taken to be the first empty one.
    pub fn next_right_move(&self) -> Option<(Move, bool)> {
        let shown = self.tried[self.stack.moves.len()].last().map(|(tried, _)| tried.cell);
        let cell = shown.or_else(|| forced::empty_cells(&self.stack.board).next())?;
        Some((Move { cell, digit: self.solution.as_ref()?.get(cell)? }, shown.is_some()))
    }

    fn place(&mut self, deed: &Deed, was_known: bool) {
        let (placed, level) = (deed.step.subject, self.stack.moves.len());
        // What comes on one line, as in a whole board, comes at once.
        if let Some(breach) =
            self.open_breach.take_if(|breach| breach.spot.line.number != deed.line.number)
        {
            self.confirm(breach);
        }
        let legal = legal_bits(&self.stack.board, placed.cell);
        let is_legal =
            legal & forced::bit(placed.digit) != 0 && self.stack.puzzle.get(placed.cell).is_none();
        self.logs_forced |= is_legal && legal.is_power_of_two();
        let is_excusable =
            !is_legal && !was_known && !self.has_broken_a_rule() && self.is_excusable(placed);
        let left_behind = self
            .last
            .as_ref()
            .filter(|last| last.step.action == Action::Remove)
            .map(|last| last.step.subject.cell);
        let sidestep = left_behind
            .filter(|&cell| was_known && !self.known.is_start_of_any() && self.is_exhausted(cell));

        self.stack.push(placed);
        self.latest.set(placed.cell, Some(placed.digit));
        self.recording.iter_mut().for_each(|recording| recording.place(placed));
        if let Some(cell) = sidestep {
            self.sidestep = Some((self.spot(deed), cell));
        }
        if !is_legal && self.open_breach.is_none() {
            let blockers = self.stack.board.blockers(placed).collect();
            self.open_breach =
                Some(Breach { spot: self.spot(deed), placed, blockers, level, is_excusable });
        }
        self.count_try(deed, level);
        if self.right == level
            && self.solution.as_ref().is_some_and(|it| it.get(placed.cell) == Some(placed.digit))
        {
            self.right += 1;
            if self.right >= self.most_right {
                self.most_right = self.right;
                self.has_returned |= self.abandonment.take().is_some();
            }
        }
        if forced::is_full(&self.stack.board)
            && self.stack.board.conflicts().next().is_none()
            && self.keeps_givens()
        {
            self.count_solution(&self.stack.board.clone());
        }
    }

    fn keeps_givens(&self) -> bool {
        self.stack.moves.iter().all(|standing| self.stack.puzzle.get(standing.cell).is_none())
    }

    /// Such a solver may even clash with a given, if it finds the puzzle dead while it takes those in.
    fn is_excusable(&self, placed: Move) -> bool {
        let Stack { puzzle, board, .. } = &self.stack;
        let is_dead = |board| {
            forced::deduced(board, Deduction::CellsAndUnits).is_none_or(|it| forced::is_stuck(&it))
        };
        let meets_given =
            puzzle.get(placed.cell).is_some() || puzzle.blockers(placed).next().is_some();
        if meets_given {
            is_dead(puzzle)
        } else {
            is_dead(board) || board.conflicts().next().is_some()
        }
    }

    fn is_exhausted(&self, cell: Cell) -> bool {
        let tried = &self.tried[self.stack.moves.len()];
        self.stack
            .board
            .legal_digits(cell)
            .all(|digit| tried.iter().any(|(it, _)| *it == Move { cell, digit }))
    }

    pub fn confirm(&mut self, breach: Breach) {
        let is_given = |cell| self.stack.puzzle.get(cell).is_some();
        self.has_broken_with_given |= !breach.is_excusable
            && (is_given(breach.placed.cell) || breach.blockers.iter().any(|it| is_given(it.cell)));
        for blocker in breach.blockers.iter().filter(|_| !breach.is_excusable) {
            if !self.broken_kinds.contains(&blocker.house.kind()) {
                self.broken_kinds.push(blocker.house.kind());
            }
        }
        self.breach.get_or_insert(breach);
    }

    fn count_try(&mut self, deed: &Deed, level: usize) {
        let placed = deed.step.subject;
        self.tried[level + 1].clear();
        let tried = &mut self.tried[level];
        self.tries_again |= !tried.is_empty();
        let Some((_, tries)) = tried.iter_mut().find(|(earlier, _)| *earlier == placed) else {
            return tried.push((placed, 1));
        };
        *tries += u64::from(!deed.is_passed_over);
        self.most_tries = self.most_tries.max(*tries);
        if self.most_tries == TRIES_IN_A_LOOP && self.looping.is_none() {
            self.looping = Some((self.spot(deed), placed));
        }
    }

    fn remove(&mut self, deed: &Deed) {
        let (removed, depth) = (deed.step.subject, self.stack.moves.len());
        if deed.is_passed_over && self.passed_over.is_none() {
            self.passed_over = Some((self.spot(deed), removed));
        }
        if self.right == depth && depth == self.most_right && self.solutions == 0 {
            let next = self.next_right_move();
            self.abandonment = Some(Abandonment {
                spot: self.spot(deed),
                removed,
                lost: next.filter(|(_, is_shown)| *is_shown).map(|(lost, _)| lost),
                bugs: next.map(|(lost, _)| self.suspects.against(lost)).unwrap_or_default(),
                is_leaf: self.tried[depth].is_empty(),
            });
        }
        self.stack.pop();
        self.recording.iter_mut().for_each(Recording::remove);
        self.backtracks += 1;
        self.right = self.right.min(depth - 1);
        self.open_breach.take_if(|breach| breach.level == depth - 1);
    }
}
