//! The families of layouts, and the module that reads each.

use super::{
    ReadError, block, classroom, error::Cause, literal, mark::Marks, one_line, saved_game, trimmed,
    variant::samurai,
};

/// How to split an entry's text into cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    Classroom,
    Wrapped,
    OneLine,
    Block,
    Array,
    /// A block inside a string, with `\n` for its line breaks.
    Escaped,
    Trimmed,
    SavedGame,
    Samurai,
    /// Rows that may belong to more than one grid.
    Jumbled,
}

impl Layout {
    pub(super) fn marks(self, text: &str) -> Result<Marks, ReadError> {
        match self {
            Self::Classroom => classroom::read(text).ok_or(Cause::NoPuzzle.into()),
            Self::Wrapped => classroom::read_wrapped(text).ok_or(Cause::NoPuzzle.into()),
            Self::OneLine => one_line::read(text),
            Self::Block => block::read(text),
            Self::Array => literal::read_array(text),
            Self::Escaped => literal::read_escaped(text),
            Self::Trimmed => trimmed::read(text).ok_or(Cause::NoPuzzle.into()),
            Self::SavedGame => saved_game::read(text),
            Self::Samurai => samurai::read(text),
            Self::Jumbled => block::read(text).and(Err(Cause::Jumbled.at(0))),
        }
    }
}
