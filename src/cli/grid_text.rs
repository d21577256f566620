//! A board as the terminal shows it.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use sudoku_scope::grid::{Grid, Symbols};

const GIVEN: Style = Style::new().bold();
const FOUND: Style = AnsiColor::BrightBlue.on_default();

/// Rows like `  6 8 .   . . .   . 5 .`, with an empty line between bands. Givens and found digits
/// carry different styles, which `anstream` strips where the output is no terminal.
pub(super) fn grid_text(board: &Grid, givens: &Grid, symbols: Symbols) -> String {
    let shape = board.shape();
    let width = shape.digits().map(|digit| symbols.of(digit).len()).max().unwrap_or(1);
    let mut text = String::new();
    for cell in shape.cells() {
        if cell.column == 0 && cell.row > 0 && cell.row % shape.box_rows() == 0 {
            text.push('\n');
        }
        text.push_str(match cell.column {
            0 => "  ",
            column if column % shape.box_columns() == 0 => "   ",
            _ => " ",
        });
        let (symbol, style) = match board.get(cell) {
            None => (".", Style::new()),
            Some(digit) => {
                (symbols.of(digit), if givens.get(cell).is_some() { GIVEN } else { FOUND })
            }
        };
        let _ = write!(text, "{style}{symbol:>width$}{style:#}");
        if cell.column + 1 == shape.size() {
            text.push('\n');
        }
    }
    text
}
