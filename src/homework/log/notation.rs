//! How a log writes a move: how it counts, and which words it uses.

use std::collections::HashSet;

use sudoku_scope::format::Puzzle;
use sudoku_scope::grid::{Cell, Digit, Grid, Move, Symbols};

use super::syntax::{Value, Verb, Written};

/// What a line says, in the board's terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Event {
    Place(Move),
    Remove(Cell, Option<Digit>),
    /// A placement just past the last row, column or digit.
    Beyond,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Notation {
    /// The number of the first row and column: 0 or 1.
    base: i8,
    is_column_first: bool,
    symbols: Symbols,
    /// Whether a digit is its symbol's character code.
    has_codes: bool,
    /// Whether tries, and bare moves, stand for placements.
    takes_tries: bool,
    takes_bare: bool,
}

/// What speaks against a notation, gravest first. Each is a number of different moves.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Misfit {
    impossible: usize,
    on_givens: usize,
    blocked_by_givens: usize,
}

impl Notation {
    /// The one under which the sample fits the puzzle best, and on a tie the plainest.
    pub fn infer(puzzle: &Puzzle, sample: &[Written]) -> Self {
        let count = |verb| sample.iter().filter(|written| written.verb == verb).count();
        let announces = |[first, second]: &[Written; 2]| {
            (first.verb, second.verb, first.row, first.column)
                == (Verb::Try, Verb::Place, second.row, second.column)
        };
        let announced = sample.array_windows().filter(|pair| announces(pair)).count();
        let plain = Self {
            base: 1,
            is_column_first: false,
            symbols: Symbols::Integers,
            has_codes: false,
            takes_tries: 2 * announced <= count(Verb::Place),
            takes_bare: count(Verb::Place) + count(Verb::Try) == 0,
        };
        let different: HashSet<Written> =
            sample.iter().copied().filter(|it| plain.is_placing(it.verb)).collect();
        let own = puzzle.symbols;
        let codes = if own == Symbols::Integers { Symbols::DigitsThenLetters } else { own };
        let mut spellings = vec![(Symbols::Integers, false), (own, false), (codes, true)];
        // Digits from 0 are only worth a thought where a 0 is written, and the last digit never.
        let has =
            |value: u8| different.iter().any(|it| it.digit == Some(Value::Number(value as i8)));
        if has(0) && !has(puzzle.grid.shape().size()) {
            spellings.push((Symbols::Hex, false));
        }
        let [upright, turned] = [false, true].map(|is_column_first| {
            let notations = spellings.iter().flat_map(|&(symbols, has_codes)| {
                [1, 0].map(|base| Self { base, is_column_first, symbols, has_codes, ..plain })
            });
            let rated =
                notations.map(|notation| (notation.misfit(&puzzle.grid, &different), notation));
            rated.min_by_key(|(misfit, _)| *misfit).unwrap_or((Misfit::default(), plain))
        });
        // A solver that really writes on givens fits neither way, and is not to be turned by chance.
        let is_turned = turned.0 < upright.0
            && 4 * turned.0.on_givens <= upright.0.on_givens
            && different.len() > 1;
        if is_turned { turned.1 } else { upright.1 }
    }

    pub fn is_placing(self, verb: Verb) -> bool {
        match verb {
            Verb::Place => true,
            Verb::Remove => false,
            Verb::Try => self.takes_tries,
            Verb::Unnamed => self.takes_bare,
        }
    }

    pub fn event(self, written: Written, puzzle: &Grid) -> Option<Event> {
        let (row, column) = (written.row - self.base, written.column - self.base);
        let [row, column] =
            if self.is_column_first { [column, row] } else { [row, column] }.map(u8::try_from);
        let cell = Cell::new(row.ok()?, column.ok()?);
        let (is_on_board, size) = (puzzle.rules().index_of(cell).is_some(), puzzle.shape().size());
        let value = written.digit.and_then(|value| self.value(value));
        let digit = value.filter(|&value| value <= size).and_then(Digit::new);
        match (written.verb, digit) {
            (Verb::Remove, _) => is_on_board.then_some(Event::Remove(cell, digit)),
            (verb, _) if !self.is_placing(verb) => None,
            (_, Some(digit)) if is_on_board => Some(Event::Place(Move { cell, digit })),
            (_, Some(_)) => {
                (cell.row.max(cell.column) == puzzle.rules().side()).then_some(Event::Beyond)
            }
            // A print inside a setter shows a removal as placing 0.
            (_, None) if value == Some(0) => is_on_board.then_some(Event::Remove(cell, None)),
            (_, None) => (is_on_board && value == Some(size + 1)).then_some(Event::Beyond),
        }
    }

    /// From 1, or 0 for an empty cell.
    fn value(self, value: Value) -> Option<u8> {
        let of_symbol = |symbol: char| {
            let is_named = |digit: &Digit| self.symbols.of(*digit).parse() == Ok(symbol);
            let digit = (1..=u8::MAX).map_while(Digit::new).find(is_named);
            digit.map(Digit::get).or("0. _".contains(symbol).then_some(0))
        };
        match value {
            Value::Letter(letter) => of_symbol(letter),
            Value::Number(code) if self.has_codes => {
                of_symbol(char::from(u8::try_from(code).ok()?))
            }
            Value::Number(-1) => Some(0),
            Value::Number(number) => {
                Some(u8::try_from(number).ok()? + u8::from(self.symbols == Symbols::Hex))
            }
        }
    }

    fn misfit(self, puzzle: &Grid, placements: &HashSet<Written>) -> Misfit {
        let mut misfit = Misfit::default();
        for &written in placements {
            match self.event(written, puzzle) {
                None | Some(Event::Beyond) => misfit.impossible += 1,
                Some(Event::Remove(..)) => {}
                Some(Event::Place(placed)) => match puzzle.get(placed.cell) {
                    Some(given) => misfit.on_givens += usize::from(given != placed.digit),
                    None => {
                        misfit.blocked_by_givens +=
                            usize::from(puzzle.blockers(placed).next().is_some())
                    }
                },
            }
        }
        misfit
    }

    /// Each completes "It …".
    pub fn habits(self, puzzle: &Puzzle) -> impl Iterator<Item = &'static str> {
        let habits = [
            (
                true,
                if self.base == 0 {
                    "counts rows and columns from 0"
                } else {
                    "counts rows and columns from 1"
                },
            ),
            (self.is_column_first, "writes the column before the row"),
            (self.has_codes, "writes digits as character codes"),
            (
                self.symbols == Symbols::Hex && puzzle.symbols != Symbols::Hex,
                "counts digits from 0",
            ),
        ];
        habits.into_iter().filter_map(|(holds, habit)| holds.then_some(habit))
    }
}
