//! A plain solver, written straight from `docs/search.md`. It scans the board for everything and
//! counts every test as it makes it, so it shares no trick with the library.

use sudoku_scope::grid::Grid;
use sudoku_scope::search::{Method, Outcome, Strategy};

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
    /// Each cell's row and column.
    places: Vec<(usize, usize)>,
    units: Vec<Vec<usize>>,
    digits: Vec<u8>,
    method: Method,
    max_steps: usize,
    pub board: Vec<u8>,
    pub solutions: Vec<Vec<u8>>,
    /// Each step, with `true` for a placement.
    pub steps: Vec<(bool, PlainMove)>,
    running: PlainCounters,
    /// The counters as they stood at the newest step.
    pub counters: PlainCounters,
}

impl Plain {
    pub fn new(puzzle: &Grid, method: Method, max_steps: usize) -> Self {
        let (places, units) = places_and_units(puzzle);
        let digits =
            method.digits.digits(puzzle.shape()).into_iter().map(|digit| digit.get()).collect();
        let (steps, solutions, running, counters) = Default::default();
        Self {
            places,
            units,
            digits,
            method,
            max_steps,
            board: values(puzzle),
            solutions,
            steps,
            running,
            counters,
        }
    }

    pub fn run(&mut self) -> Outcome {
        self.search(0).unwrap_or_else(|| {
            self.counters = self.running.clone();
            let Some(first) = self.solutions.first() else { return Outcome::Unsolvable };
            self.board = first.clone();
            Outcome::Solved
        })
    }

    pub fn is_legal(&self, (cell, digit): PlainMove) -> bool {
        let mut units = self.units.iter().filter(|unit| unit.contains(&cell));
        self.board[cell] == 0 && units.all(|unit| !self.holds(unit, digit))
    }

    fn holds(&self, unit: &[usize], digit: u8) -> bool {
        unit.iter().any(|&cell| self.board[cell] == digit)
    }

    pub fn choose(&self) -> Option<Vec<PlainMove>> {
        let digits = || self.digits.iter().copied();
        let legal = |options: &Vec<PlainMove>| {
            options.iter().filter(|&&option| self.is_legal(option)).count()
        };
        let empty = (0..self.board.len()).filter(|&cell| self.board[cell] == 0);
        let mut cells = empty.map(|cell| digits().map(|digit| (cell, digit)).collect::<Vec<_>>());
        let lacking = self.units.iter().flat_map(|unit| {
            let digits = digits().filter(|&digit| !self.holds(unit, digit));
            digits.map(|digit| unit.iter().map(|&cell| (cell, digit)).collect())
        });
        match self.method.strategy {
            Strategy::Rows => cells.next(),
            Strategy::Columns => cells.min_by_key(|options| self.places[options[0].0].1),
            Strategy::Forward => cells.min_by_key(|options| legal(options) > 0),
            Strategy::Fewest => cells.min_by_key(legal),
            Strategy::Cover => cells.chain(lacking).min_by_key(legal),
            other => panic!("no plain rule for {other}"),
        }
    }

    fn search(&mut self, depth: u64) -> Option<Outcome> {
        let Some(options) = self.choose() else {
            self.solutions.push(self.board.clone());
            return (!self.method.all).then_some(Outcome::Solved);
        };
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

type Place = (usize, usize);

fn places_and_units(puzzle: &Grid) -> (Vec<Place>, Vec<Vec<usize>>) {
    let (rules, shape) = (puzzle.rules(), puzzle.shape());
    let [size, height, width] =
        [shape.size(), shape.box_rows(), shape.box_columns()].map(usize::from);
    let block = |(top, left): Place, height, width| -> Vec<Place> {
        (0..height * width).map(|at| (top + at / width, left + at % width)).collect()
    };
    let grids = if rules.is_samurai() {
        vec![(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)]
    } else {
        vec![(0, 0)]
    };
    let mut places: Vec<Place> =
        grids.iter().flat_map(|&corner| block(corner, size, size)).collect();
    places.sort();
    places.dedup();

    let mut units = Vec::new();
    for &(top, left) in &grids {
        units.extend((0..size).map(|row| block((top + row, left), 1, size)));
    }
    for &(top, left) in &grids {
        units.extend((0..size).map(|column| block((top, left + column), size, 1)));
    }
    if let Some(regions) = rules.regions() {
        let region = |label| {
            places
                .iter()
                .copied()
                .filter(|(row, column)| regions[row * size + column] == label)
                .collect()
        };
        let mut found: Vec<Vec<Place>> = (0..size as u8).map(region).collect();
        found.sort();
        units.extend(found);
    } else {
        let corners =
            places.iter().filter(|(row, column)| row % height == 0 && column % width == 0);
        units.extend(corners.map(|&corner| block(corner, height, width)));
    }
    if rules.extras().diagonal {
        units.push((0..size).map(|at| (at, at)).collect());
        units.push((0..size).map(|at| (at, size - 1 - at)).collect());
    }
    if rules.extras().hyper {
        units.extend([(1, 1), (1, 5), (5, 1), (5, 5)].map(|corner| block(corner, 3, 3)));
    }
    let indices =
        |unit: Vec<Place>| unit.iter().map(|place| places.binary_search(place).unwrap()).collect();
    let units = units.into_iter().map(indices).collect();
    (places, units)
}

pub fn values(grid: &Grid) -> Vec<u8> {
    grid.cells().iter().map(|cell| cell.map_or(0, |digit| digit.get())).collect()
}
