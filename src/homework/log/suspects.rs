//! The common bugs, each held against every step of a log.
//!
//! A suspect is a way to tell which digits a cell may take. It stays while the solver, going up
//! through the digits, places exactly those.

use std::ops::Range;

use sudoku_scope::grid::{Cell, Digit, Grid, HouseKind, Move};
use sudoku_scope::search::Action;

use super::{forced::bit, verdict::Cause, walk::Deed};

/// A cell, the board's size, and its box's corner and size.
#[derive(Clone, Copy)]
struct Place {
    r: u8,
    c: u8,
    n: u8,
    top: u8,
    left: u8,
    h: u8,
    w: u8,
}

/// The rows and the columns that a test looks at.
type Test = fn(Place) -> [Range<u8>; 2];

fn box_at(Place { h, w, .. }: Place, top: u8, left: u8) -> [Range<u8>; 2] {
    [top..top + h, left..left + w]
}

/// Each completes "its row test …".
#[rustfmt::skip]
const FAULTY_TESTS: &[(HouseKind, &str, Test)] = &[
    (HouseKind::Row, "misses the last column", |p| [p.r..p.r + 1, 0..p.n - 1]),
    (HouseKind::Row, "misses the first column", |p| [p.r..p.r + 1, 1..p.n]),
    (HouseKind::Row, "stops at the cell's own column", |p| [p.r..p.r + 1, 0..p.c]),
    (HouseKind::Row, "takes the column's number for the row", |p| [p.c..p.c + 1, 0..p.n]),
    (HouseKind::Row, "reads a column", |p| [0..p.n, p.r..p.r + 1]),
    (HouseKind::Column, "reads a row", |p| [p.c..p.c + 1, 0..p.n]),
    (HouseKind::Column, "misses the last row", |p| [0..p.n - 1, p.c..p.c + 1]),
    (HouseKind::Column, "misses the first row", |p| [1..p.n, p.c..p.c + 1]),
    (HouseKind::Column, "stops at the cell's own row", |p| [0..p.r, p.c..p.c + 1]),
    (HouseKind::Column, "takes the row's number for the column", |p| [0..p.n, p.r..p.r + 1]),
    (HouseKind::Box, "misses the box's last row and column", |p| [p.top..p.top + p.h - 1, p.left..p.left + p.w - 1]),
    (HouseKind::Box, "misses the box's last row", |p| [p.top..p.top + p.h - 1, p.left..p.left + p.w]),
    (HouseKind::Box, "misses the box's last column", |p| [p.top..p.top + p.h, p.left..p.left + p.w - 1]),
    (HouseKind::Box, "misses the box's first row and column", |p| [p.top + 1..p.top + p.h, p.left + 1..p.left + p.w]),
    (HouseKind::Box, "reaches one row and column too far", |p| [p.top..p.top + p.h + 1, p.left..p.left + p.w + 1]),
    (HouseKind::Box, "has the wrong origin: it divides by the box's size, and does not multiply again", |p| box_at(p, p.r / p.h, p.c / p.w)),
    (HouseKind::Box, "has the wrong origin: it takes the remainder", |p| box_at(p, p.r % p.h, p.c % p.w)),
    (HouseKind::Box, "has the wrong origin: it multiplies the remainder", |p| box_at(p, p.r % p.h * p.h, p.c % p.w * p.w)),
    (HouseKind::Box, "has the wrong origin: the row and the column are swapped", |p| box_at(p, p.left, p.top)),
    (HouseKind::Box, "has the wrong origin: it uses the row twice", |p| box_at(p, p.top, p.top)),
    (HouseKind::Box, "has the wrong origin: it uses the column twice", |p| box_at(p, p.left, p.left)),
    (HouseKind::Box, "has the wrong origin: it starts at the cell itself", |p| box_at(p, p.r, p.c)),
    (HouseKind::Box, "has the wrong origin: it always looks at the first box", |p| box_at(p, 0, 0)),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bug {
    /// The rules as they are. While they explain a log, no bug of this kind does.
    None,
    Test(HouseKind, &'static str),
    NeverTries(Digit),
    /// No digit ever comes off the solver's board.
    NeverClears,
    /// Those stay whose removal the log passes over.
    ClearsOnlyAsLogged,
}

impl Bug {
    pub fn cause(self) -> Cause {
        match self {
            Self::None => Cause::GivesUp,
            Self::Test(HouseKind::Row, _) => Cause::RowTest,
            Self::Test(HouseKind::Column, _) => Cause::ColumnTest,
            Self::Test(HouseKind::Box | HouseKind::Region, _) => Cause::BoxTest,
            Self::Test(..) => Cause::VariantTest,
            Self::NeverTries(_) => Cause::DigitLoop,
            Self::NeverClears | Self::ClearsOnlyAsLogged => Cause::StaleDigit,
        }
    }
}

struct Suspect {
    bug: Bug,
    /// For each cell, the others that its test looks at.
    sees: Vec<Vec<usize>>,
    /// A bit for each cell's digit, as this solver would have it.
    board: Vec<u32>,
    /// What was blocked in each cell when the solver came to it. Some list a cell's digits only then.
    on_arrival: Vec<u32>,
}

pub(super) struct Suspects {
    puzzle: Grid,
    left: Vec<Suspect>,
    /// The last step, if it was a removal.
    removed: Option<Move>,
    /// Whether the solver took the cells in row order up to its first removal, once that has come.
    goes_by_rows: Option<bool>,
    is_filled: Vec<bool>,
}

impl Suspects {
    pub fn new(puzzle: &Grid) -> Self {
        let (rules, shape) = (puzzle.rules(), puzzle.shape());
        let mut kinds: Vec<HouseKind> = rules.houses().map(|house| house.kind()).collect();
        kinds.dedup();
        let missing = kinds.iter().map(|&kind| (kind, "is missing", (|_| [0..0, 0..0]) as Test));
        let faulty = FAULTY_TESTS
            .iter()
            .copied()
            .filter(|(kind, ..)| kinds.contains(kind) && !rules.is_samurai());
        let tests = missing
            .chain(faulty)
            .map(|(kind, words, test)| (Bug::Test(kind, words), Some((kind, test))));
        let loops = [shape.digits().next(), shape.digits().last()]
            .into_iter()
            .flatten()
            .map(Bug::NeverTries);
        let others =
            [Bug::None, Bug::NeverClears, Bug::ClearsOnlyAsLogged].into_iter().chain(loops);
        let suspect = |(bug, test)| Suspect {
            bug,
            sees: rules.cells().iter().map(|&cell| seen_from(puzzle, cell, test)).collect(),
            board: puzzle.cells().iter().map(|digit| digit.map_or(0, bit)).collect(),
            on_arrival: vec![0; rules.cells().len()],
        };
        let left = others.map(|bug| (bug, None)).chain(tests).map(suspect).collect();
        let is_filled = puzzle.cells().iter().map(Option::is_some).collect();
        Self { puzzle: puzzle.clone(), left, removed: None, goes_by_rows: None, is_filled }
    }

    pub fn follow(&mut self, deed: &Deed) {
        let (subject, index) = (deed.step.subject, self.index_of(deed.step.subject.cell));
        let is_placing = deed.step.action == Action::Place;
        let last = std::mem::replace(&mut self.removed, (!is_placing).then_some(subject));
        let above = |tried: Option<Move>| !(tried.map_or(1, |tried| 2 * bit(tried.digit) - 1));
        // The digits that the solver has just gone past, and their cell.
        let (passed, at) = match last {
            _ if is_placing => (
                above(last.filter(|last| last.cell == subject.cell)) & (bit(subject.digit) - 1),
                index,
            ),
            Some(last) if !deed.is_passed_over => (
                above(Some(last)) & ((2 << self.puzzle.shape().size()) - 1),
                self.index_of(last.cell),
            ),
            _ => (0, index),
        };
        let skips_a_cell = is_placing && self.is_filled[..index].contains(&false);
        self.is_filled[index] = is_placing;
        if skips_a_cell || !is_placing {
            self.goes_by_rows.get_or_insert(!skips_a_cell);
        }
        let must_explain_skip = skips_a_cell && self.goes_by_rows == Some(true);
        self.left.retain_mut(|suspect| {
            if must_explain_skip && suspect.board[..index].contains(&0) {
                return false;
            }
            let blocked = if is_placing || passed != 0 { suspect.blocked(at) } else { 0 };
            if is_placing && last.is_none_or(|last| last.cell != subject.cell) {
                suspect.on_arrival[at] = blocked;
            }
            // A solver may or may not take a stale digit in the cell itself for a blocker.
            let explains = passed & !(blocked | suspect.on_arrival[at] | suspect.board[at]) == 0
                && (!is_placing || blocked & suspect.on_arrival[at] & bit(subject.digit) == 0);
            let stays = suspect.bug == Bug::NeverClears
                || suspect.bug == Bug::ClearsOnlyAsLogged && deed.is_passed_over;
            suspect.board[index] = if is_placing || stays { bit(subject.digit) } else { 0 };
            explains
        });
    }

    /// Those that explain every step so far.
    pub fn bugs(&self) -> Vec<Bug> {
        self.left.iter().map(|suspect| suspect.bug).collect()
    }

    /// Those of them that would keep the solver from a move now.
    pub fn against(&self, wanted: Move) -> Vec<Bug> {
        let index = self.index_of(wanted.cell);
        let prevents = |suspect: &&Suspect| {
            suspect.board[index] != 0 || suspect.blocked(index) & bit(wanted.digit) != 0
        };
        self.left.iter().filter(prevents).map(|suspect| suspect.bug).collect()
    }

    fn index_of(&self, cell: Cell) -> usize {
        self.puzzle.rules().index_of(cell).unwrap_or_default()
    }
}

impl Suspect {
    fn blocked(&self, index: usize) -> u32 {
        let never = if let Bug::NeverTries(digit) = self.bug { bit(digit) } else { 0 };
        self.sees[index].iter().fold(never, |blocked, &other| blocked | self.board[other])
    }
}

fn seen_from(puzzle: &Grid, cell: Cell, faulty: Option<(HouseKind, Test)>) -> Vec<usize> {
    let (rules, shape) = (puzzle.rules(), puzzle.shape());
    let (Cell { row: r, column: c }, h, w) = (cell, shape.box_rows(), shape.box_columns());
    let place = Place { r, c, n: shape.size(), top: r / h * h, left: c / w * w, h, w };
    let [rows, columns] = faulty.map(|(_, test)| test(place)).unwrap_or_default();
    let wrongly = rows.flat_map(|row| columns.clone().map(move |column| Cell::new(row, column)));
    let sound = rules
        .houses_of(cell)
        .iter()
        .filter(|house| faulty.is_none_or(|(kind, _)| kind != house.kind()));
    let rightly = sound.flat_map(|&house| rules.cells_of(house)).copied();
    rightly
        .chain(wrongly)
        .filter(|&other| other != cell)
        .filter_map(|other| rules.index_of(other))
        .collect()
}
