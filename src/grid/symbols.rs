//! The ways in which files write digits.

use super::{Digit, Move};

/// The symbols that stand for a board's digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symbols {
    /// `1` to `25`.
    #[default]
    Integers,
    /// `1` to `9`, then `A` for ten.
    DigitsThenLetters,
    /// `0` for the first digit, up to `9`, then `A` for the eleventh.
    Hex,
    /// `A` for the first digit.
    Letters,
}

impl Symbols {
    /// The symbol for a digit.
    pub fn of(self, digit: Digit) -> &'static str {
        const INTEGERS: [&str; 25] = [
            "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16",
            "17", "18", "19", "20", "21", "22", "23", "24", "25",
        ];
        const CHARACTERS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXY";
        let index = usize::from(digit.get() - 1);
        let first = match self {
            Self::Integers => return INTEGERS[index],
            Self::Hex => 0,
            Self::DigitsThenLetters => 1,
            Self::Letters => 10,
        };
        &CHARACTERS[first + index..=first + index]
    }

    /// A move in these symbols, such as `r1c3=B`.
    pub fn of_move(self, Move { cell, digit }: Move) -> String {
        format!("{cell}={}", self.of(digit))
    }
}
