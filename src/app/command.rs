//! Everything that a user can ask for. Buttons, keys, dropped files and tests all send these.

use std::path::PathBuf;

use bevy::prelude::*;
use sudoku_scope::{grid::Cell, search::Strategy};

use super::{
    Speed,
    document::{Edit, Origin},
    exporter::ExportOrder,
    settings::Preference,
    solver::Transport,
};

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Command {
    Transport(Transport),
    SetSpeed(Speed),
    Faster,
    Slower,
    SetStrategy(Strategy),
    /// Starts, changes or ends a race against a second strategy.
    Race(Option<Strategy>),
    Open(Origin),
    CancelLoading,
    /// Shows the puzzle with this number, from 1.
    Page(usize),
    PageBy(isize),
    Select(Option<Cell>),
    /// By rows and columns.
    MoveSelection(i8, i8),
    ToggleEditing,
    Edit(Edit),
    Copy,
    Paste,
    /// Asks the user for a file.
    Browse(Purpose),
    /// The answer to `Browse`: `None` if it was cancelled.
    Picked(Purpose, Option<PathBuf>),
    Unsaved(UnsavedChoice),
    /// Says what a student's number counts.
    CheckCount(u64),
    CancelExport,
    Prefer(Preference),
    /// Closes whatever is in the way: the help, an error, a mode, the selection.
    Escape,
    DismissError,
    /// Tells the user something, under the board.
    Remark(String),
    Quit,
}

/// What a file is picked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Purpose {
    OpenPuzzle,
    SavePuzzle,
    OpenLog,
    Export(Box<ExportOrder>),
}

/// The answer to "save your edits first?"
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnsavedChoice {
    Save,
    Discard,
    Cancel,
}

impl From<Transport> for Command {
    fn from(transport: Transport) -> Self {
        Self::Transport(transport)
    }
}

impl From<Edit> for Command {
    fn from(edit: Edit) -> Self {
        Self::Edit(edit)
    }
}

impl From<Preference> for Command {
    fn from(preference: Preference) -> Self {
        Self::Prefer(preference)
    }
}
