//! Follows a solver that pushes a copy of the board for each legal digit of a cell, and logs the
//! pushes. Its dead ends leave no line, so they have to be worked out.

use sudoku_scope::grid::{Cell, Grid, Move};

use super::{
    forced::{self, Deduction},
    stack::Stack,
};

#[derive(Clone)]
pub(super) struct Copies {
    /// Without one, it only notices a dead end at the first empty cell.
    deduction: Option<Deduction>,
    /// The copy that it works on.
    stack: Stack,
    /// The copies that wait, each as its newest move and that move's level.
    waiting: Vec<(usize, Move)>,
    /// The cell whose digits are being pushed, and those still to come.
    batch: Option<(Cell, u32)>,
    pub has_branched: bool,
    /// Whether the log has done what such a solver would not.
    pub is_lost: bool,
}

impl Copies {
    pub fn kinds(puzzle: &Grid) -> [Self; 4] {
        [Some(Deduction::None), None, Some(Deduction::Cells), Some(Deduction::CellsAndUnits)].map(
            |deduction| {
                let (waiting, batch, has_branched, is_lost) = Default::default();
                Self { deduction, stack: Stack::new(puzzle), waiting, batch, has_branched, is_lost }
            },
        )
    }

    /// Returns the copies that the solver must have looked at before this push.
    pub fn push(&mut self, pushed: Move) -> Vec<(usize, Move)> {
        let mut explored = Vec::new();
        let batch = match self.batch {
            _ if self.is_lost => return explored,
            Some((cell, digits @ 1..)) => Some((cell, digits)),
            done => {
                let board = if done.is_some() {
                    self.next_alive(&mut explored, false)
                } else {
                    self.alive()
                };
                let board = board.filter(|board| board.get(pushed.cell).is_none());
                board.map(|board| (pushed.cell, forced::legal_bits(&board, pushed.cell)))
            }
        };
        let bit = forced::bit(pushed.digit);
        self.batch = batch.filter(|&(cell, digits)| cell == pushed.cell && digits & bit != 0);
        match &mut self.batch {
            Some((_, digits)) => {
                *digits ^= bit;
                self.has_branched |= *digits != 0;
                self.waiting.push((self.stack.moves.len(), pushed));
            }
            None => self.is_lost = true,
        }
        explored
    }

    /// The copies that it looks at after its last push.
    pub fn finish(&mut self) -> Vec<(usize, Move)> {
        let mut explored = Vec::new();
        self.next_alive(&mut explored, true);
        explored
    }

    fn next_alive(
        &mut self,
        explored: &mut Vec<(usize, Move)>,
        stops_when_full: bool,
    ) -> Option<Grid> {
        loop {
            let (level, placed) = self.waiting.pop()?;
            while self.stack.moves.len() > level {
                self.stack.pop();
            }
            self.stack.push(placed);
            explored.push((level, placed));
            if let Some(board) =
                self.alive().filter(|board| stops_when_full || !forced::is_full(board))
            {
                return Some(board);
            }
        }
    }

    /// The board as the solver has it, unless it sees a dead end there.
    fn alive(&self) -> Option<Grid> {
        let board = &self.stack.board;
        match self.deduction {
            Some(deduction) => forced::deduced(board, deduction),
            None => forced::empty_cells(board)
                .next()
                .is_none_or(|first| forced::legal_bits(board, first) != 0)
                .then(|| board.clone()),
        }
    }
}
