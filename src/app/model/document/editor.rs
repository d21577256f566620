//! The givens, with the history of changes to them.

use sudoku_scope::grid::{Cell, Digit, Grid, Shape, Symbols};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// A typed character. Where digits take two, the second extends the first.
    Type(char),
    Set(Option<Digit>),
    /// Moves the selection by rows and columns, wrapping at the edges.
    MoveBy(i8, i8),
    Undo,
    Redo,
    NewBoard(Shape),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub grid: Grid,
    pub symbols: Symbols,
}

impl Draft {
    pub fn empty(shape: Shape) -> Self {
        Self { grid: Grid::empty(shape), symbols: Symbols::Integers }
    }
}

pub struct Editor {
    pub draft: Draft,
    pub selected: Option<Cell>,
    undone: Vec<Draft>,
    history: Vec<Draft>,
    /// The character just typed, and where, which a second one may extend.
    typed: Option<(Cell, char)>,
}

impl Editor {
    pub fn new(draft: Draft) -> Self {
        Self { draft, selected: None, undone: Vec::new(), history: Vec::new(), typed: None }
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn apply(&mut self, edit: Edit) {
        let cell = self.selected.unwrap_or(Cell::new(0, 0));
        let typed = self.typed.take().filter(|(typed_in, _)| *typed_in == cell);
        let size = self.draft.grid.shape().size();
        let mut selected = cell;
        match edit {
            Edit::Type(character) => self.type_in(cell, typed.map(|(_, first)| first), character),
            Edit::Set(digit) => self.set(cell, digit),
            Edit::MoveBy(rows, columns) => {
                let wrap = |from: u8, by: i8| {
                    (i16::from(from) + i16::from(by)).rem_euclid(i16::from(size)) as u8
                };
                selected = Cell::new(wrap(cell.row, rows), wrap(cell.column, columns));
            }
            Edit::Undo => self
                .undone
                .extend(self.history.pop().map(|past| std::mem::replace(&mut self.draft, past))),
            Edit::Redo => self
                .history
                .extend(self.undone.pop().map(|next| std::mem::replace(&mut self.draft, next))),
            Edit::NewBoard(shape) => {
                self.change_to(Draft::empty(shape));
                selected = Cell::new(0, 0);
            }
        }
        let last = self.draft.grid.shape().size() - 1;
        self.selected = Some(Cell::new(selected.row.min(last), selected.column.min(last)));
    }

    fn type_in(&mut self, cell: Cell, first: Option<char>, character: char) {
        let Draft { grid, symbols } = &self.draft;
        let digit_for = |text: String| {
            grid.shape().digits().find(|&digit| symbols.of(digit).eq_ignore_ascii_case(&text))
        };
        if let Some(digit) = first.and_then(|first| digit_for(format!("{first}{character}"))) {
            self.set(cell, Some(digit));
        } else if let Some(digit) = digit_for(character.to_string()) {
            self.set(cell, Some(digit));
            self.typed = Some((cell, character));
        } else if matches!(character, '0' | '.' | ' ') {
            self.set(cell, None);
        }
    }

    fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        let mut changed = self.draft.clone();
        if digit.is_none_or(|digit| digit.get() <= changed.grid.shape().size()) {
            changed.grid.set(cell, digit);
            self.change_to(changed);
        }
    }

    fn change_to(&mut self, draft: Draft) {
        if draft != self.draft {
            self.history.push(std::mem::replace(&mut self.draft, draft));
            self.undone.clear();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first_cell_after(size: usize, symbols: Symbols, keys: &str) -> Option<u8> {
        let grid = Grid::empty(Shape::for_size(size).unwrap());
        let mut editor = Editor::new(Draft { grid, symbols });
        keys.chars().for_each(|key| editor.apply(Edit::Type(key)));
        editor.draft.grid.cells()[0].map(Digit::get)
    }

    #[test]
    fn typing_follows_the_boards_symbols() {
        assert_eq!(first_cell_after(9, Symbols::Integers, "12"), Some(2));
        assert_eq!(first_cell_after(9, Symbols::Integers, "10"), None);
        assert_eq!(first_cell_after(4, Symbols::Integers, "35x"), Some(3));
        assert_eq!(first_cell_after(16, Symbols::Integers, "10"), Some(10));
        assert_eq!(first_cell_after(16, Symbols::Integers, "17"), Some(7));
        assert_eq!(first_cell_after(16, Symbols::Hex, "0"), Some(1));
        assert_eq!(first_cell_after(16, Symbols::Letters, "p"), Some(16));
    }

    #[test]
    fn undo_reaches_back_past_a_new_board() {
        let mut editor = Editor::new(Draft::empty(Shape::CLASSIC));
        [Edit::MoveBy(-1, -1), Edit::Type('7')].into_iter().for_each(|edit| editor.apply(edit));
        let typed = editor.draft.clone();
        assert_eq!(typed.grid.get(Cell::new(8, 8)), Digit::new(7));
        [Edit::NewBoard(Shape::USUAL[0]), Edit::Undo]
            .into_iter()
            .for_each(|edit| editor.apply(edit));
        assert_eq!(editor.draft, typed);
        [Edit::MoveBy(-1, -1), Edit::Redo].into_iter().for_each(|edit| editor.apply(edit));
        assert_eq!(
            (editor.draft, editor.selected),
            (Draft::empty(Shape::USUAL[0]), Some(Cell::new(3, 3)))
        );
    }
}
