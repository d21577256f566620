//! Everything there is to know about one step of a search.

use std::sync::Arc;

use super::{
    Action, Counters, Frame, Outcome, Report, Step, choice::tests_to_reach, report::Tally,
};
use crate::grid::{Cell, Grid, Move};

/// The whole state of a search after some step: its move stack and its counts. It is the same
/// however that step was reached.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub(super) puzzle: Arc<Grid>,
    /// The choices whose current move is on the board, oldest first.
    pub(super) stack: Vec<Frame>,
    /// The choice that the search is at. A full board has none.
    pub(super) open: Option<Frame>,
    pub(super) steps: u64,
    pub(super) dead_ends: u64,
    pub(super) removals_by_cell: Vec<u64>,
    pub(super) removals_by_level: Vec<u64>,
}

impl Moment {
    /// The givens.
    pub fn puzzle(&self) -> &Grid {
        &self.puzzle
    }

    /// The number of the step. Step 0 is the puzzle as given.
    pub fn step(&self) -> u64 {
        self.steps
    }

    /// The move stack, oldest first. A frame's position in it is its level.
    pub fn stack(&self) -> &[Frame] {
        &self.stack
    }

    /// The moves on the stack, oldest first.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.stack.iter().filter_map(Frame::current_move)
    }

    /// The choice that the next step works on, which has no move on the board. After a
    /// backtrack, its current move is the one just removed. A full board has none.
    pub fn open_choice(&self) -> Option<&Frame> {
        self.open.as_ref()
    }

    /// The step that led here. Step 0 has none.
    pub fn last_step(&self) -> Option<Step> {
        match self.open.and_then(|open| open.current_move()) {
            Some(subject) => Some(Step { action: Action::Remove, subject }),
            None => {
                Some(Step { action: Action::Place, subject: self.stack.last()?.current_move()? })
            }
        }
    }

    /// The givens and the moves on the stack.
    pub fn board(&self) -> Grid {
        let mut board = Grid::clone(&self.puzzle);
        self.moves().for_each(|Move { cell, digit }| board.set(cell, Some(digit)));
        board
    }

    /// Whether the search is over, and how.
    pub fn outcome(&self) -> Outcome {
        match self.open {
            None => Outcome::Solved,
            Some(open) if open.options.untried == 0 && self.stack.is_empty() => Outcome::Unsolvable,
            Some(_) => Outcome::Stopped,
        }
    }

    /// The work done up to and including this step.
    pub fn counters(&self) -> Counters {
        let size = self.puzzle.shape().size();
        let deepest_removed = self.removals_by_level.iter().rposition(|&removals| removals > 0);
        let frames = self.stack.iter().chain(&self.open);
        let mut tally = Tally {
            steps: self.steps,
            depth: self.stack.len(),
            dead_ends: self.dead_ends,
            max_depth: deepest_removed.map_or(0, |level| level + 1).max(self.stack.len()),
            open_tests: frames.map(|frame| tests_to_reach(frame.options.current)).sum(),
        };
        if self.outcome() == Outcome::Unsolvable {
            tally.open_tests = u64::from(size);
            tally.dead_ends += u64::from(self.steps == 0);
        }
        tally.counters(size)
    }

    /// What [`solve`](super::solve) gives when it stops at this step.
    pub fn report(&self) -> Report {
        Report { outcome: self.outcome(), board: self.board(), counters: self.counters() }
    }

    /// How many moves have been removed so far.
    pub fn backtracks(&self) -> u64 {
        (self.steps - self.stack.len() as u64) / 2
    }

    /// How many moves have been removed from each cell so far, in row order.
    pub fn backtracks_by_cell(&self) -> &[u64] {
        &self.removals_by_cell
    }

    /// How many steps so far have filled or cleared a cell.
    pub fn changes_of_cell(&self, cell: Cell) -> u64 {
        let removals = self.removals_by_cell.get(self.puzzle.shape().index_of(cell));
        2 * removals.unwrap_or(&0) + u64::from(self.moves().any(|standing| standing.cell == cell))
    }

    /// How many steps so far have pushed or popped the move at a level of the stack. The number
    /// is odd while a move is there, and tells it from all others at that level.
    pub fn changes_at_level(&self, level: usize) -> u64 {
        2 * self.removals_by_level.get(level).unwrap_or(&0) + u64::from(level < self.stack.len())
    }

    /// An upper bound on the heap and stack bytes of any moment of this search.
    pub(super) fn largest_size(&self) -> usize {
        let levels = self.removals_by_level.len();
        size_of::<Self>()
            + levels * size_of::<Frame>()
            + (levels + self.removals_by_cell.len()) * size_of::<u64>()
    }
}
