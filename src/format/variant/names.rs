//! The words for variants.

use crate::grid::Extras;

/// Variants that we do not have, as they come before "Sudoku", without spaces and hyphens.
const FOREIGN: &[&str] = &[
    "killer",
    "thermo",
    "arrow",
    "kropki",
    "sandwich",
    "consecutive",
    "nonconsecutive",
    "antiknight",
    "antiking",
    "oddeven",
    "evenodd",
    "greaterthan",
    "inequality",
    "renban",
];

/// A board that a file has to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Board {
    Jigsaw,
    Samurai,
}

/// What some words ask for. The default is a classic puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Variant {
    pub extras: Extras,
    pub board: Option<Board>,
    /// The name of rules that we do not have.
    pub foreign: Option<String>,
}

impl Variant {
    pub fn foreign(name: &str) -> Self {
        Self { foreign: Some(name.to_lowercase()), ..Self::default() }
    }

    pub fn and(self, other: Self) -> Self {
        let extras = self.extras.and(other.extras);
        Self { extras, board: self.board.or(other.board), foreign: self.foreign.or(other.foreign) }
    }

    /// One name, such as `Diagonal` or `anti-knight`.
    pub fn named(name: &str) -> Option<Self> {
        let extras = |extras| Self { extras, ..Self::default() };
        let board = |board| Self { board: Some(board), ..Self::default() };
        Some(match name.to_ascii_lowercase().replace([' ', '-', '_'], "").as_str() {
            "classic" | "standard" | "normal" | "regular" | "none" => Self::default(),
            "diagonal" | "diagonals" | "x" => extras(Extras::DIAGONAL),
            "hyper" | "windoku" | "nrc" => extras(Extras::HYPER),
            "jigsaw" | "irregular" | "squiggly" => board(Board::Jigsaw),
            "samurai" => board(Board::Samurai),
            word if FOREIGN.contains(&word) => Self::foreign(name),
            _ => return None,
        })
    }

    /// Names with commas between, or `None` for prose. `is_strict` takes any other lone word for
    /// rules that we do not have.
    pub fn listed(list: &str, is_strict: bool) -> Option<Self> {
        let list = list.to_ascii_lowercase().replace("sudoku", "").replace(" and ", ",");
        let is_trim = |c: char| c.is_whitespace() || "\"'[].-".contains(c);
        let names = list.split([',', '+', '&']).map(|name| name.trim_matches(is_trim));
        let variant = |name: &str| {
            let is_word = name.chars().all(|c| c.is_ascii_alphabetic() || c == '-');
            Self::named(name).or_else(|| (is_strict && is_word).then(|| Self::foreign(name)))
        };
        let found: Vec<Self> =
            names.filter(|name| !name.is_empty()).map(variant).collect::<Option<_>>()?;
        found.into_iter().reduce(Self::and)
    }

    /// What the words around a "Sudoku" call it: `Diagonal Sudoku`, `Sudoku-X`, `Sudoku (hyper)`.
    pub fn around_sudoku(before: &str, after: &str) -> Option<Self> {
        let is_in_name = |c: char| c.is_ascii_alphabetic() || c == '-';
        let before = before.strip_suffix([' ', '-', '_']).unwrap_or(before);
        let (rest, last) = before.split_at(before.trim_end_matches(is_in_name).len());
        let rest = rest.strip_suffix(' ').unwrap_or_default();
        let two_words = &before[rest.trim_end_matches(is_in_name).len()..];
        let next = after.strip_prefix(" (").or(after.strip_prefix([' ', '-'])).unwrap_or(after);
        let next = &next[..next.find(|c: char| !c.is_alphanumeric()).unwrap_or(next.len())];
        // In source code, a small x is a variable.
        let names = [two_words, last, next].into_iter().filter(|&name| name != "x");
        names.filter_map(Self::named).reduce(Self::and)
    }
}
