//! The givens, with the history of changes to them.

use sudoku_scope::grid::{Cell, Digit, Extras, Rules};

use super::draft::Draft;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// A typed character. Where digits take two, the second extends the first.
    Type(char),
    /// The selected cell's digit, or its region while those are being painted.
    Set(Option<Digit>),
    /// Moves the selection by rows and columns, over any gap and wrapping at the edges.
    MoveBy(i8, i8),
    Undo,
    Redo,
    NewBoard(Rules),
    Extras(Extras),
    /// Switches between the regions and the givens.
    Paint(bool),
    /// Adds a cell to the selected cell's region.
    Spread(Cell),
    PlainBoxes,
}

pub struct Editor {
    pub draft: Draft,
    pub selected: Option<Cell>,
    wants_regions: bool,
    undone: Vec<Draft>,
    history: Vec<Draft>,
    /// The character just typed, and where, which a second one may extend.
    typed: Option<(Cell, char)>,
}

impl Editor {
    pub fn new(draft: Draft) -> Self {
        Self {
            draft,
            selected: None,
            wants_regions: false,
            undone: Vec::new(),
            history: Vec::new(),
            typed: None,
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// A map with a fault stays on show until it is mended.
    pub fn is_painting(&self) -> bool {
        self.wants_regions && !self.draft.grid.rules().is_samurai()
            || self.draft.map_fault().is_some()
    }

    pub fn apply(&mut self, edit: Edit) {
        let cell = self.selected.unwrap_or(Cell::new(0, 0));
        let typed = self.typed.take().filter(|(typed_in, _)| *typed_in == cell);
        let mut selected = cell;
        match edit {
            Edit::Type(character) => self.type_in(cell, typed.map(|(_, first)| first), character),
            Edit::Set(digit) => self.set(cell, digit),
            Edit::MoveBy(rows, columns) => selected = self.neighbour(cell, rows, columns),
            Edit::Undo => self
                .undone
                .extend(self.history.pop().map(|past| std::mem::replace(&mut self.draft, past))),
            Edit::Redo => self
                .history
                .extend(self.undone.pop().map(|next| std::mem::replace(&mut self.draft, next))),
            Edit::NewBoard(rules) => {
                self.change(|draft| *draft = Draft::empty(rules));
                (selected, self.wants_regions) = (Cell::new(0, 0), false);
            }
            Edit::Extras(extras) => self.change(|draft| draft.set_extras(extras)),
            Edit::Paint(wanted) => self.wants_regions = wanted,
            Edit::Spread(to) => {
                if let Some(region) = self.draft.region_of(cell) {
                    self.change(|draft| draft.paint(to, region));
                }
            }
            Edit::PlainBoxes => {
                self.change(Draft::use_boxes);
                self.wants_regions = false;
            }
        }
        let distance =
            |cell: &Cell| cell.row.abs_diff(selected.row) + cell.column.abs_diff(selected.column);
        self.selected = self.draft.grid.rules().cells().iter().copied().min_by_key(distance);
    }

    fn neighbour(&self, from: Cell, rows: i8, columns: i8) -> Cell {
        let (rules, side) = (self.draft.grid.rules(), i16::from(self.draft.grid.rules().side()));
        let wrap = |from: u8, by: i16| (i16::from(from) + by).rem_euclid(side) as u8;
        let cell = |times: i16| {
            Cell::new(
                wrap(from.row, times * i16::from(rows)),
                wrap(from.column, times * i16::from(columns)),
            )
        };
        (1..side).map(cell).find(|&cell| rules.index_of(cell).is_some()).unwrap_or(from)
    }

    fn type_in(&mut self, cell: Cell, first: Option<char>, character: char) {
        let Draft { grid, symbols, .. } = &self.draft;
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
        match digit {
            Some(digit) if digit.get() > self.draft.grid.shape().size() => {}
            Some(region) if self.is_painting() => self.change(|draft| draft.paint(cell, region)),
            None if self.is_painting() => {}
            _ => self.change(|draft| draft.grid.set(cell, digit)),
        }
    }

    fn change(&mut self, change: impl FnOnce(&mut Draft)) {
        let before = self.draft.clone();
        change(&mut self.draft);
        if before != self.draft {
            self.history.push(before);
            self.undone.clear();
        }
    }
}

#[cfg(test)]
mod tests {
    use sudoku_scope::grid::{Grid, Shape, Symbols};

    use super::*;

    fn first_cell_after(size: usize, symbols: Symbols, keys: &str) -> Option<u8> {
        let grid = Grid::empty(Shape::for_size(size).unwrap());
        let mut editor = Editor::new(Draft::new(grid, symbols));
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
        let mut editor = Editor::new(Draft::empty(Rules::classic(Shape::CLASSIC)));
        [Edit::MoveBy(-1, -1), Edit::Type('7')].into_iter().for_each(|edit| editor.apply(edit));
        let typed = editor.draft.clone();
        assert_eq!(typed.grid.get(Cell::new(8, 8)), Digit::new(7));
        [Edit::NewBoard(Rules::classic(Shape::USUAL[0])), Edit::Undo]
            .into_iter()
            .for_each(|edit| editor.apply(edit));
        assert_eq!(editor.draft, typed);
        [Edit::MoveBy(-1, -1), Edit::Redo].into_iter().for_each(|edit| editor.apply(edit));
        assert_eq!(
            (editor.draft, editor.selected),
            (Draft::empty(Rules::classic(Shape::USUAL[0])), Some(Cell::new(3, 3)))
        );
    }

    #[test]
    fn the_selection_skips_a_samurais_gaps() {
        let mut editor = Editor::new(Draft::empty(Rules::samurai()));
        editor.selected = Some(Cell::new(0, 8));
        editor.apply(Edit::MoveBy(0, 1));
        assert_eq!(editor.selected, Some(Cell::new(0, 12)));
    }

    #[test]
    fn a_painted_map_becomes_the_rules_once_it_has_no_fault() {
        let mut editor = Editor::new(Draft::empty(Rules::classic(Shape::USUAL[0])));
        for edit in [
            Edit::Type('3'),
            Edit::Extras(Extras::DIAGONAL),
            Edit::Paint(true),
            Edit::Spread(Cell::new(0, 2)),
        ] {
            editor.apply(edit);
        }
        editor.apply(Edit::Paint(false));
        assert_eq!(
            editor.draft.map_fault().unwrap().to_string(),
            "region 1 has 5 cells, and needs 4"
        );
        [Edit::MoveBy(1, 1), Edit::Type('2')].into_iter().for_each(|edit| editor.apply(edit));
        let rules = editor.draft.grid.rules();
        assert_eq!(rules.to_string(), "jigsaw,diagonal");
        assert_eq!(rules.regions().unwrap()[..8], [0, 0, 0, 1, 0, 1, 1, 1]);
        assert_eq!(editor.draft.grid.to_string(), "3...............");
        assert!(!editor.is_painting());
    }
}
