//! JSON, and array literals as typed in Python, Java or C.

mod tokens;

pub(super) use tokens::{Token, Tokens};

use super::{
    ReadError, block,
    error::Cause,
    mark::{Mark, Marks, is_size},
    row,
};

/// The cells of an array of cells, of arrays, or of strings that are each a row.
pub(super) fn read_array(text: &str) -> Result<Marks, ReadError> {
    let Array { cells, rows } = Array::of(text)?;
    if rows.is_empty() {
        return Marks::square_on_lines(&cells).ok_or_else(|| Cause::CellCount(cells.len()).at(0));
    }
    let widths: Vec<_> = rows.iter().map(|(line, cells)| (*line, cells.len())).collect();
    if let Some(error) = block::uneven_rows(&widths) {
        return Err(error);
    }
    match (rows.len(), widths[0].1) {
        (size, width) if size != width => Err(Cause::RowCount { rows: size, width }.at(0)),
        (size, _) if !is_size(size) => Err(Cause::UnsupportedSize(size).at(0)),
        (size, _) => Ok(Marks {
            size,
            row_lines: widths.into_iter().map(|(line, _)| line).collect(),
            cells: rows.into_iter().flat_map(|(_, cells)| cells).collect(),
        }),
    }
}

/// The cells of a grid in a string, which is all on one line of the file.
pub(super) fn read_escaped(text: &str) -> Result<Marks, ReadError> {
    let marks = block::read(&unescaped(text)).map_err(|error| error.cause().clone().at(0))?;
    Ok(Marks { row_lines: Vec::new(), ..marks })
}

pub(super) fn unescaped(text: &str) -> String {
    text.replace("\\r", "").replace("\\n", "\n").replace("\\t", "\t")
}

/// The cells of a string that holds one row, in which a space may be an empty cell.
pub(super) fn string_row(text: &str) -> Option<Vec<Mark>> {
    let text = text.strip_suffix("\\n").unwrap_or(text);
    let has_written_blanks = text.contains(['.', '0', '-', '_', '*']);
    if text.len() == 9
        && !has_written_blanks
        && text.bytes().all(|b| matches!(b, b' ' | b'1'..=b'9'))
    {
        return Some(text.chars().map(Mark::of_char).collect());
    }
    match row::Line::of(text) {
        row::Line::Row(row) | row::Line::Rule(Some(row)) => Some(row.marks),
        _ => None,
    }
    .filter(|marks| marks.len() >= 4)
}

/// An array's own cells and its rows, each with its line.
struct Array {
    cells: Vec<(usize, Mark)>,
    rows: Vec<(usize, Vec<Mark>)>,
}

impl Array {
    fn of(text: &str) -> Result<Self, ReadError> {
        let mut array = Self { cells: Vec::new(), rows: Vec::new() };
        let mut tokens = Tokens::new(text, 0);
        let (mut depth, mut line, mut counted) = (0_usize, 0, 0);
        let mut previous = Token::Close;
        let mut word = None;
        while let Some(token) = tokens.next() {
            line += memchr::memchr_iter(b'\n', &text.as_bytes()[counted..tokens.offset]).count();
            counted = tokens.offset;
            let cell = match (previous, token) {
                (_, Token::Open) => {
                    depth += 1;
                    array.rows.extend((depth == 2).then(|| (line, Vec::new())));
                    None
                }
                (_, Token::Close) => {
                    depth = depth.saturating_sub(1);
                    None
                }
                // JavaScript allows holes.
                (Token::Open | Token::Comma, Token::Comma) => Some(("", Mark::Void)),
                (_, Token::Bare(text) | Token::Quoted(text)) => Some((text, Mark::of_token(text))),
                _ => None,
            };
            previous = token;
            let Some((text, mark)) = cell else { continue };
            let is_own_string = depth == 1 && matches!(token, Token::Quoted(_));
            match (is_own_string.then(|| string_row(text)).flatten(), array.rows.last_mut()) {
                (Some(row), _) => array.rows.push((line, row)),
                (None, Some(_)) if depth > 1 && mark == Mark::Word => {
                    return Err(Cause::not_a_cell(text).at(line));
                }
                (None, Some((_, row))) if depth > 1 => row.push(mark),
                // Between rows, a word is a type or a key: `new int[] {…}`.
                _ if mark == Mark::Word => word = word.or(Some((line, text))),
                _ => array.cells.push((line, mark)),
            }
        }
        array.rows.retain(|(_, cells)| !cells.is_empty());
        match word {
            _ if depth > 0 => Err(Cause::Unclosed.at(0)),
            Some((line, text)) if array.rows.is_empty() => Err(Cause::not_a_cell(text).at(line)),
            _ => Ok(array),
        }
    }
}
