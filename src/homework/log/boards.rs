//! Finds whole boards in a log, a row a line or all on one.

use sudoku_scope::format::Puzzle;
use sudoku_scope::grid::{Cell, Digit, Grid, Symbols};

type Cells = Vec<Option<Digit>>;

const BLANKS: [&str; 10] = ["0", ".", "_", "-", "*", "?", "·", "x", "X", "None"];

pub(super) struct Boards {
    puzzle: Grid,
    symbols: Symbols,
    /// The rows so far of a board that is not whole yet.
    cells: Cells,
}

impl Boards {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { puzzle: puzzle.grid.clone(), symbols: puzzle.symbols, cells: Vec::new() }
    }

    pub fn is_between_boards(&self) -> bool {
        self.cells.is_empty()
    }

    /// The board that this line completes, if any.
    pub fn read(&mut self, line: &str) -> Option<Grid> {
        let (all, start) = (self.puzzle.rules().cells(), self.cells.len());
        let row = all[start..].iter().take_while(|cell| cell.row == all[start].row).count();
        let Some(ways) = self.ways_to_read(line.rsplit([':', '=']).next().unwrap_or(line)) else {
            // Words start a board anew, where rules and empty lines do not.
            self.cells.truncate(if line.contains(char::is_alphabetic) { 0 } else { start });
            return None;
        };
        for mut cells in ways.into_iter().flatten() {
            if cells.len() == all.len() {
                self.cells = cells;
                break;
            }
            let label = cells.first().map(|first| first.map_or(0, Digit::get));
            if cells.len() == row + 1
                && label.is_some_and(|label| label.wrapping_sub(all[start].row) <= 1)
            {
                cells.remove(0);
            }
            if cells.len() == row && !self.is_furniture(line, &cells, &all[start..]) {
                self.cells.extend(cells);
                break;
            }
        }
        let is_whole = self.cells.len() == all.len();
        is_whole.then(|| {
            Grid::from_cells_under(self.puzzle.rules().clone(), std::mem::take(&mut self.cells))
        })?
    }

    /// The cells of a line as words, and as single characters.
    fn ways_to_read(&self, line: &str) -> Option<[Option<Cells>; 2]> {
        let words = || {
            line.split(|c: char| c.is_whitespace() || "[](){},;|│┃║'\"".contains(c))
                .filter(|word| !word.is_empty())
        };
        let characters = words().flat_map(|word| word.split_inclusive(|_| true));
        let ways = [
            words().map(|word| self.cell(word)).collect(),
            characters.map(|sign| self.cell(sign)).collect(),
        ];
        ways.iter().any(Option::is_some).then_some(ways)
    }

    fn cell(&self, word: &str) -> Option<Option<Digit>> {
        if let Ok(number) = word.parse::<u8>()
            && self.symbols != Symbols::Hex
        {
            return (number <= self.puzzle.shape().size()).then(|| Digit::new(number));
        }
        let whole = word
            .strip_suffix(".0")
            .or(word.strip_suffix('.'))
            .filter(|it| it.parse::<u8>().is_ok());
        let word = whole.unwrap_or(word);
        let is_named = |digit: &Digit| {
            self.symbols.of(*digit) == word
                || self.symbols != Symbols::Hex && Symbols::Integers.of(*digit) == word
        };
        self.puzzle
            .shape()
            .digits()
            .find(is_named)
            .map(Some)
            .or(BLANKS.contains(&word).then_some(None))
    }

    /// A rule of dashes or the columns' numbers, which only a row without givens could be.
    fn is_furniture(&self, line: &str, cells: &[Option<Digit>], places: &[Cell]) -> bool {
        let values = || cells.iter().map(|cell| cell.map_or(0, Digit::get));
        let counts_up = (0..2).any(|first| values().eq((first..).take(cells.len())));
        let is_rule = line.contains(['-', '_']) && values().all(|value| value == 0);
        (counts_up || is_rule)
            && places.iter().zip(cells).any(|(&place, &cell)| {
                self.puzzle.get(place).is_some_and(|given| Some(given) != cell)
            })
    }
}
