//! The digits that a board forces, which a solver may fill in without a word.

use sudoku_scope::grid::{Cell, Digit, Grid};

/// How much a solver deduces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Deduction {
    /// It only notices a cell with no legal digit.
    None,
    /// It fills each cell that has one legal digit.
    Cells,
    /// It also places each digit that has one place in a unit.
    CellsAndUnits,
}

pub(super) fn bit(digit: Digit) -> u32 {
    1 << digit.get()
}

pub(super) fn legal_bits(board: &Grid, cell: Cell) -> u32 {
    board.legal_digits(cell).map(bit).sum()
}

pub(super) fn empty_cells(board: &Grid) -> impl Iterator<Item = Cell> {
    board.rules().cells().iter().copied().filter(|&cell| board.get(cell).is_none())
}

pub(super) fn is_full(board: &Grid) -> bool {
    !board.cells().contains(&None)
}

/// Whether some cell has no legal digit, or some digit no place in a unit.
pub(super) fn is_stuck(board: &Grid) -> bool {
    empty_cells(board).any(|cell| legal_bits(board, cell) == 0)
        || board.rules().houses().any(|house| has_no_place(board, board.rules().cells_of(house)))
}

fn has_no_place(board: &Grid, unit: &[Cell]) -> bool {
    let possible = |&cell: &Cell| board.get(cell).map_or_else(|| legal_bits(board, cell), bit);
    (unit.iter().map(possible).fold(0, |all, bits| all | bits).count_ones() as usize) < unit.len()
}

/// The board with all that it forces, or `None` if that leaves a cell with no legal digit.
pub(super) fn deduced(board: &Grid, deduction: Deduction) -> Option<Grid> {
    let (rules, mut board) = (board.rules(), board.clone());
    let fill = |board: &mut Grid, cell: Cell, bits: u32| {
        board.set(cell, Digit::new(bits.trailing_zeros() as u8))
    };
    loop {
        let before = board.clone();
        for cell in empty_cells(&before) {
            match legal_bits(&board, cell) {
                0 => return None,
                bits if bits.is_power_of_two() && deduction >= Deduction::Cells => {
                    fill(&mut board, cell, bits)
                }
                _ => {}
            }
        }
        for house in rules.houses().filter(|_| deduction == Deduction::CellsAndUnits) {
            let open = rules.cells_of(house).iter().filter(|&&cell| board.get(cell).is_none());
            let open: Vec<(Cell, u32)> =
                open.map(|&cell| (cell, legal_bits(&board, cell))).collect();
            let (_, twice) = open
                .iter()
                .fold((0, 0), |(once, twice), (_, bits)| (once | bits, twice | once & bits));
            for (cell, bits) in open.into_iter().filter(|(_, bits)| bits & !twice != 0) {
                fill(&mut board, cell, bits & !twice);
            }
        }
        if board == before {
            return Some(board);
        }
    }
}
