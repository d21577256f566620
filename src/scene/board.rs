//! Each cell's digit and role, and the colours that follow from them.

use sudoku_scope::grid::{Cell, Digit, Grid, Shape, Symbols};
use sudoku_scope::search::{Action, Moment, Outcome, Step};

use super::{Rgb, Theme};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Empty,
    Given,
    Placed,
    /// The last step removed this cell's digit, which shows struck out.
    Backtracked,
    /// A given that another given repeats.
    Conflicting,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellView {
    pub digit: Option<Digit>,
    pub role: Role,
    /// Whether the last step happened here.
    pub current: bool,
    /// How often the cell has been backtracked so far.
    pub backtracks: u64,
}

/// How to paint a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub tile: Rgb,
    pub ink: Rgb,
    pub bold: bool,
    pub struck: bool,
    pub outline: Option<Rgb>,
}

/// A board, ready to paint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub shape: Shape,
    pub symbols: Symbols,
    /// In row order.
    pub cells: Vec<CellView>,
    pub solved: bool,
    /// The most backtracks of any cell: the top of the heat scale.
    pub hottest: u64,
}

impl Scene {
    /// A puzzle that is not being searched, with its conflicts marked.
    pub fn of_puzzle(puzzle: &Grid, symbols: Symbols) -> Self {
        let mut scene = Self::of_givens(puzzle, symbols);
        for cell in puzzle.conflicts().flat_map(|conflict| conflict.cells) {
            scene.cell_mut(cell).role = Role::Conflicting;
        }
        scene
    }

    pub fn of_moment(moment: &Moment, symbols: Symbols) -> Self {
        let mut scene = Self::of_givens(moment.puzzle(), symbols);
        scene.solved = moment.outcome() == Outcome::Solved;
        for (view, &backtracks) in scene.cells.iter_mut().zip(moment.backtracks_by_cell()) {
            view.backtracks = backtracks;
            scene.hottest = scene.hottest.max(backtracks);
        }
        for placed in moment.moves() {
            let view = scene.cell_mut(placed.cell);
            (view.digit, view.role) = (Some(placed.digit), Role::Placed);
        }
        if let Some(Step { action, subject }) = moment.last_step().filter(|_| !scene.solved) {
            let view = scene.cell_mut(subject.cell);
            view.current = true;
            if action == Action::Remove {
                (view.digit, view.role) = (Some(subject.digit), Role::Backtracked);
            }
        }
        scene
    }

    fn of_givens(puzzle: &Grid, symbols: Symbols) -> Self {
        let view = |&digit: &Option<Digit>| {
            let role = if digit.is_some() { Role::Given } else { Role::Empty };
            CellView { digit, role, ..CellView::default() }
        };
        let cells = puzzle.cells().iter().map(view).collect();
        Self { shape: puzzle.shape(), symbols, cells, solved: false, hottest: 0 }
    }

    fn cell_mut(&mut self, cell: Cell) -> &mut CellView {
        &mut self.cells[self.shape.index_of(cell)]
    }

    /// The most characters in any of this board's symbols.
    pub fn symbol_width(&self) -> usize {
        self.shape.digits().map(|digit| self.symbols.of(digit).len()).max().unwrap_or(1)
    }

    /// The colour of the frame and the box borders, which marks a solved board.
    pub fn frame_colour(&self, theme: &Theme) -> Rgb {
        if self.solved { theme.solved } else { theme.box_line }
    }

    /// The heat map's tile for a number of backtracks above 0, on a log scale.
    pub fn heat_colour(&self, backtracks: u64, theme: &Theme) -> Rgb {
        Rgb::along(theme.heat, (backtracks as f32).ln() / (self.hottest.max(2) as f32).ln())
    }

    pub fn look(&self, view: &CellView, theme: &Theme, heat_map: bool) -> Look {
        let (tile, ink) = match view.role {
            _ if heat_map && view.backtracks > 0 => {
                (self.heat_colour(view.backtracks, theme), theme.given)
            }
            Role::Given => (theme.given_tile, theme.given),
            Role::Placed if self.solved && !heat_map => (theme.solved_tile, theme.placed),
            Role::Placed if view.current => (theme.placed_tile, theme.placed),
            Role::Empty | Role::Placed => (theme.cell, theme.placed),
            Role::Backtracked | Role::Conflicting => (theme.backtracked_tile, theme.backtracked),
        };
        let outline = match view.role {
            Role::Conflicting => Some(theme.backtracked),
            // Amber would be lost among the heat map's colours.
            _ => view.current.then_some(if heat_map { theme.given } else { theme.current }),
        };
        let bold = matches!(view.role, Role::Given | Role::Conflicting);
        Look { tile, ink, bold, struck: view.role == Role::Backtracked, outline }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::hard_at;

    #[test]
    fn a_removed_digit_stays_in_its_cell_until_the_next_step() {
        let r2c2 = |step| Scene::of_moment(hard_at(step).moment(), Symbols::Integers).cells[10];
        let view = |digit, role, backtracks| CellView {
            digit: Digit::new(digit),
            role,
            current: true,
            backtracks,
        };
        assert_eq!(r2c2(7), CellView::default());
        assert_eq!(r2c2(8), view(1, Role::Placed, 0));
        assert_eq!(r2c2(9), view(1, Role::Backtracked, 1));
    }

    #[test]
    fn both_ends_of_a_conflict_are_marked() {
        let mut puzzle = hard_at(0).moment().board();
        puzzle.set(Cell::new(0, 2), Digit::new(6));
        let scene = Scene::of_puzzle(&puzzle, Symbols::Integers);
        let marked: Vec<_> =
            (0..81).filter(|&index| scene.cells[index].role == Role::Conflicting).collect();
        assert_eq!(marked, [0, 2]);
    }
}
