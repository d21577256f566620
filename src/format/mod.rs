//! Bytes to puzzles, and back.
//!
//! A file is read right or refused with its line and the cause: rows are never padded or shifted.
//! Reading takes five steps, whatever the layout:
//!
//! 1. `decode` turns bytes into text, and `tidy` makes it plain.
//! 2. `scan` finds where each puzzle is, and `entry` leaves out solutions and saved states.
//! 3. One module per family of layouts splits an entry into marks: `classroom`, `one_line`,
//!    `block`, `literal`, `trimmed` and `saved_game`.
//! 4. `settle` decides which digit each mark stands for, and the shape of the boxes.
//! 5. `variant` gives it the rules that the file's words and maps ask for.

mod block;
mod classroom;
mod collection;
mod decode;
mod entry;
mod error;
mod heading;
mod layout;
mod literal;
mod mark;
mod note;
mod one_line;
mod puzzle;
mod row;
mod saved_game;
mod scan;
mod settle;
mod tidy;
mod trimmed;
mod variant;

pub use classroom::write_classroom;
pub use collection::{Collection, MAX_INPUT_BYTES, Overrides};
pub use decode::as_utf8;
pub use error::ReadError;
pub use puzzle::Puzzle;
