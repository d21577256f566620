//! A moment of the search as plain data. The window and the exports both paint it, so roles,
//! colours and geometry are decided here, once.

mod board;
mod colour;
mod layout;
mod theme;
mod tree;

pub use board::{CellView, Look, Role, Scene};
pub use colour::Rgb;
pub use layout::BoardLayout;
pub use theme::{Theme, ThemeName};
pub use tree::{Bar, Fate, Tree};
