//! A plain solver, written straight from `docs/search.md`. It scans the board for everything and
//! counts every test as it makes it, so it shares no trick with the library.

use sudoku_scope::grid::Grid;
use sudoku_scope::search::{Outcome, Strategy};

/// (cell in row order, digit)
pub type PlainMove = (usize, u8);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlainCounters {
    pub placements: u64,
    pub backtracks: u64,
    pub dead_ends: u64,
    pub digits_tested: u64,
    pub max_depth: u64,
}

pub struct Plain {
    size: usize,
    units: Vec<Vec<usize>>,
    strategy: Strategy,
    max_steps: usize,
    pub board: Vec<u8>,
    /// Each step, with `true` for a placement.
    pub steps: Vec<(bool, PlainMove)>,
    running: PlainCounters,
    /// The counters as they stood at the newest step.
    pub counters: PlainCounters,
}

impl Plain {
    pub fn new(puzzle: &Grid, strategy: Strategy, max_steps: usize) -> Self {
        let height = usize::from(puzzle.shape().box_rows());
        let width = usize::from(puzzle.shape().box_columns());
        let size = height * width;
        let mut units = vec![Vec::new(); 3 * size];
        for cell in 0..size * size {
            let (row, column) = (cell / size, cell % size);
            units[row].push(cell);
            units[size + column].push(cell);
            units[2 * size + row / height * (size / width) + column / width].push(cell);
        }
        let board = values(puzzle);
        let (running, counters) = Default::default();
        Self { size, units, strategy, max_steps, board, steps: Vec::new(), running, counters }
    }

    pub fn run(&mut self) -> Outcome {
        self.search(0).unwrap_or_else(|| {
            self.counters = self.running.clone();
            Outcome::Unsolvable
        })
    }

    pub fn count_solutions(&mut self, cap: usize) -> usize {
        let Some(options) = self.choose() else { return 1 };
        let mut found = 0;
        for (cell, digit) in options {
            if found < cap && self.is_legal((cell, digit)) {
                self.board[cell] = digit;
                found += self.count_solutions(cap - found);
                self.board[cell] = 0;
            }
        }
        found
    }

    fn is_legal(&self, (cell, digit): PlainMove) -> bool {
        let mut units = self.units.iter().filter(|unit| unit.contains(&cell));
        self.board[cell] == 0 && units.all(|unit| !self.holds(unit, digit))
    }

    fn holds(&self, unit: &[usize], digit: u8) -> bool {
        unit.iter().any(|&cell| self.board[cell] == digit)
    }

    fn choose(&self) -> Option<Vec<PlainMove>> {
        let digits = || 1..=self.size as u8;
        let legal = |options: &Vec<PlainMove>| {
            options.iter().filter(|&&option| self.is_legal(option)).count()
        };
        let empty = (0..self.board.len()).filter(|&cell| self.board[cell] == 0);
        let mut cells = empty.map(|cell| digits().map(|digit| (cell, digit)).collect::<Vec<_>>());
        let lacking = self.units.iter().flat_map(|unit| {
            let digits = digits().filter(|&digit| !self.holds(unit, digit));
            digits.map(|digit| unit.iter().map(|&cell| (cell, digit)).collect())
        });
        match self.strategy {
            Strategy::Rows => cells.next(),
            Strategy::Columns => cells.min_by_key(|options| options[0].0 % self.size),
            Strategy::Forward => cells.min_by_key(|options| legal(options) > 0),
            Strategy::Fewest => cells.min_by_key(legal),
            Strategy::Cover => cells.chain(lacking).min_by_key(legal),
            other => panic!("no plain rule for {other}"),
        }
    }

    fn search(&mut self, depth: u64) -> Option<Outcome> {
        let Some(options) = self.choose() else { return Some(Outcome::Solved) };
        self.running.dead_ends += u64::from(!options.iter().any(|&option| self.is_legal(option)));
        for option in options {
            self.running.digits_tested += 1;
            if self.is_legal(option) {
                self.running.placements += 1;
                self.running.max_depth = self.running.max_depth.max(depth + 1);
                if let Some(end) = self.step(true, option).or_else(|| self.search(depth + 1)) {
                    return Some(end);
                }
                self.running.backtracks += 1;
                if let Some(end) = self.step(false, option) {
                    return Some(end);
                }
            }
        }
        None
    }

    fn step(&mut self, place: bool, (cell, digit): PlainMove) -> Option<Outcome> {
        if self.steps.len() == self.max_steps {
            return Some(Outcome::Stopped);
        }
        self.board[cell] = if place { digit } else { 0 };
        self.steps.push((place, (cell, digit)));
        self.counters = self.running.clone();
        None
    }
}

pub fn values(grid: &Grid) -> Vec<u8> {
    grid.cells().iter().map(|cell| cell.map_or(0, |digit| digit.get())).collect()
}
