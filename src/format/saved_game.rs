//! A game as the OpenSudoku app exports it: `version: 1`, then `value|notes|editable|` a cell.

use super::{
    ReadError,
    error::Cause,
    mark::{Mark, Marks},
};
use crate::grid::Shape;

const CELLS: usize = Shape::CLASSIC.cell_count();

pub(super) fn is_saved_game(data: &str) -> bool {
    data.starts_with("version:")
}

/// The givens, without the digits that the player added.
pub(super) fn read(data: &str) -> Result<Marks, ReadError> {
    let cells = data.split_once([';', '\n']).map_or("", |(_, cells)| cells);
    let fields: Vec<_> = cells.split_terminator('|').collect();
    // Later versions have a second field of notes.
    let stride = if fields.len() == 4 * CELLS { 4 } else { 3 };
    let given = |cell: &[&str]| match cell {
        [_, .., "1"] => Ok(Mark::Void),
        [value, .., "0"] => Ok(Mark::of_token(value)),
        _ => Err(Cause::not_a_cell(&cell.join("|")).at(0)),
    };
    let marks = fields.chunks(stride).map(given).collect::<Result<Vec<_>, _>>()?;
    let count = marks.len();
    Marks::square(marks).filter(|_| count == CELLS).ok_or_else(|| Cause::CellCount(count).at(0))
}
