//! The moment that the window is asked to open at.

use sudoku_scope::{grid::Shape, search::Strategy};

use crate::files::SharedFile;
use crate::scene::{Speed, ThemeName};

#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// Without one, a sample plays.
    pub file: Option<SharedFile>,
    /// Counted from 1.
    pub puzzle: usize,
    pub shape: Option<Shape>,
    pub speed: Option<Speed>,
    pub paused_at: Option<u64>,
    pub strategy: Strategy,
    pub versus: Option<Strategy>,
    pub theme: Option<ThemeName>,
}
