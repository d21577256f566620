//! A whole puzzle on one line, among ids, ratings, comments or its solution.

use super::{
    ReadError,
    error::Cause,
    mark::{LARGEST_SIZE, Mark, Marks, is_small_puzzle, is_usual_blank, size_with_cells, sizes},
    note,
    row::{self, Line},
    variant::{jigsaw, samurai},
};

/// More cells than any row has, even with labels and spacers, and a few less than a 6×6 puzzle.
const FEWEST_SEPARATED_CELLS: usize = 34;

/// The parts of a line that each hold a puzzle, whole or damaged.
pub(super) fn find(line: &str) -> Vec<&str> {
    if line.len() < 16 || row::is_comment(line) {
        return Vec::new();
    }
    if has_spaces_for_blanks(line) {
        return vec![line];
    }
    if line.len() <= LARGEST_SIZE && !line.contains('+') {
        return small_among_fields(line).into_iter().collect();
    }
    let mut candidates: Vec<_> = (line.split(ends_field).map(without_comment))
        .filter(|field| is_puzzle_like(field) || is_rounded(field))
        .collect();
    if candidates.is_empty() {
        return small_among_fields(line).or_else(|| separated(line)).into_iter().collect();
    }
    if candidates.len() > 1 {
        let is_map = |field: &mut &str| {
            size_with_cells(field.len()).is_some_and(|size| jigsaw::is_map(size, field.as_bytes()))
        };
        let maps: Vec<_> = candidates.extract_if(.., is_map).collect();
        keep_puzzles(&mut candidates);
        candidates.extend(maps);
        candidates.sort_by_key(|field| field.as_ptr());
    }
    candidates
}

/// The cells of a part that [`find`] returned.
pub(super) fn read(part: &str) -> Result<Marks, ReadError> {
    if is_rounded(part) {
        return Err(Cause::Rounded(part.to_owned()).at(0));
    }
    let cells = if has_spaces_for_blanks(part) {
        part.chars().map(Mark::of_char).collect()
    } else if part.bytes().map(char::from).any(ends_field) {
        let cells = separated_cells(part).ok_or_else(|| Cause::not_a_cell(part).at(0))?;
        if size_with_cells(cells.len()).is_some() && !row::is_regular(part) {
            return Err(Cause::UnevenGroups.at(0));
        }
        cells
    } else if let Some(stray) = part.chars().find(|&c| !row::is_packed_cell(c) && c != '…') {
        return Err(Cause::NotACell(stray.to_string()).at(0));
    } else if part.len() > 100 * LARGEST_SIZE {
        return Err(Cause::LineLength(part.chars().count()).at(0));
    } else if part.is_ascii() {
        part.bytes().map(|byte| Mark::of_char(char::from(byte))).collect()
    } else {
        row::packed(part).unwrap_or_default()
    };
    match size_with_cells(cells.len()) {
        Some(size) => Ok(Marks { size, cells, row_lines: Vec::new() }),
        None => samurai::of_line(cells).map_err(|cause| cause.at(0)),
    }
}

fn ends_field(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | ':' | '|' | '"' | '\'' | '`' | '=' | '&' | '/' | '\\')
        || matches!(c, '<' | '>' | '(' | ')' | '[' | ']' | '{' | '}')
}

/// Whether the line is 81 digits and spaces, in runs that no way of separating cells gives.
fn has_spaces_for_blanks(line: &str) -> bool {
    line.len() == 81
        && line.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'))
        && line.split_whitespace().count() > 9
        && line.split_whitespace().any(|digits| digits.len() > 1)
        && line.trim().contains("  ")
}

/// Cuts off `#17` or `#hard`, unless `#` is the field's empty cell.
fn without_comment(field: &str) -> &str {
    match field.split_once('#') {
        Some((cells, rest)) if !rest.contains('#') && is_whole(cells) && !is_whole(field) => cells,
        _ => field,
    }
}

fn is_whole(field: &str) -> bool {
    let cells = field.chars().count();
    size_with_cells(cells).is_some() || cells == samurai::CELLS
}

/// Whether a field is longer than any row, and made of cells: no hash, address or rule.
fn is_puzzle_like(field: &str) -> bool {
    if field.len() <= LARGEST_SIZE {
        return false;
    }
    // Nearly every line of a large list ends here.
    if field.len() == 81 && field.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.')) {
        return true;
    }
    let (mut length, mut digits, mut zeros, mut dots, mut signs) = (0, 0, 0, 0, 0);
    let mut letters = [0; 26];
    for c in field.chars() {
        length += 1;
        match c {
            '1'..='9' => digits += 1,
            '0' => zeros += 1,
            '.' => dots += 1,
            'x' | 'X' => signs += 1,
            'a'..='z' | 'A'..='Z' => letters[usize::from(c.to_ascii_lowercase() as u8 - b'a')] += 1,
            _ => signs += usize::from(is_usual_blank(c) || c == '…'),
        }
    }
    let size = sizes().min_by_key(|size| (size * size).abs_diff(length)).unwrap_or(LARGEST_SIZE);
    let is_sparse = 3 * dots > length;
    let usable_letters = match digits {
        _ if is_sparse => letters.len(),
        0 => size,
        _ => size.saturating_sub(9),
    };
    let values = digits + letters[..usable_letters].iter().sum::<usize>();
    let is_cells = 10 * (values + zeros + dots + signs) >= 9 * length;
    let is_exact = size * size == length;
    let has_content = if is_exact { values + zeros + dots > 0 } else { values + zeros >= 4 };
    let is_word = digits + zeros + dots + signs == 0 && !is_exact;
    length > LARGEST_SIZE
        && is_cells
        && has_content
        && !is_word
        && !is_decimal(field)
        && !note::is_uuid(field)
}

/// Whether this is a number such as `0.123456789…`, which a program may print beside a puzzle.
fn is_decimal(field: &str) -> bool {
    field.len() < 36 && field.contains('.') && field.parse::<f64>().is_ok()
}

/// Whether this is what a spreadsheet makes of 81 digits: `4.30021E+78`.
fn is_rounded(field: &str) -> bool {
    field.len() < 30
        && field.contains('+')
        && field.parse::<f64>().is_ok_and(|number| (1e50..1e99).contains(&number))
}

/// Drops the solutions and other long fields that stand beside a puzzle.
fn keep_puzzles(fields: &mut Vec<&str>) {
    let is_full = |field: &str| {
        field.bytes().all(|b| b.is_ascii_alphanumeric() && b != b'0')
            && (field.len() > 256 || !field.contains(['x', 'X']))
    };
    let longest = fields.iter().map(|field| field.len()).max().unwrap_or(0);
    let is_open_puzzle =
        |field: &str| is_whole(field) && !is_full(field) && 2 * field.len() > longest;
    let open_puzzles = fields.iter().filter(|field| is_open_puzzle(field)).count();
    if open_puzzles > 0 {
        fields.retain(|field| is_open_puzzle(field));
    } else if fields.iter().any(|field| !is_full(field)) {
        // The puzzle is damaged, and its solution must not pass for it.
        fields.retain(|field| !is_full(field));
    }
    // A second grid is a state or a relabelled copy of the first. More than two are a list.
    if open_puzzles <= 2 {
        fields.truncate(1);
    }
}

/// The line, or what follows its label, if that is a whole puzzle with separators between cells.
fn separated(line: &str) -> Option<&str> {
    let is_puzzle = |part: &&str| {
        part.len() >= FEWEST_SEPARATED_CELLS
            && separated_cells(part).is_some_and(|cells| {
                let last = cells.iter().rposition(|&mark| mark != Mark::Void).unwrap_or(0);
                let is_header = cells.ends_with(&[Mark::Number(79), Mark::Number(80)])
                    || cells.ends_with(&[Mark::Number(80), Mark::Number(81)]);
                let is_rule = cells.iter().all(|mark| matches!(mark, Mark::Blank(_)))
                    && size_with_cells(cells.len()).is_none();
                (last >= FEWEST_SEPARATED_CELLS || cells.len() == 81) && !is_header && !is_rule
            })
    };
    let labelled = line.split_once([':', '=']).map(|(_, rest)| rest.trim());
    labelled.filter(is_puzzle).or(Some(line).filter(is_puzzle))
}

fn separated_cells(part: &str) -> Option<Vec<Mark>> {
    let Line::Row(row) = Line::of(part) else { return None };
    // Packed rows between commas look like a few large numbers.
    let is_row_of_rows = row.marks.len() == 9 && part.split(',').all(|row| row.trim().len() == 9);
    if is_row_of_rows {
        return row::packed(part);
    }
    let mut cells = &row.marks[..];
    while let [Mark::Word, rest @ ..] | [rest @ .., Mark::Word] = cells {
        cells = rest;
    }
    let has_written_blanks = cells.iter().any(|&m| m.is_usually_empty() && m != Mark::Void);
    if has_written_blanks || size_with_cells(cells.len()).is_none() {
        cells = row::without_trailing_separator(cells);
    }
    let (puzzle, solution) = cells.split_at(cells.len() / 2);
    let is_solved = |(given, value): (&Mark, &Mark)| {
        !value.is_usually_empty() && (given == value || given.is_usually_empty())
    };
    let has_solution = size_with_cells(puzzle.len()).is_some()
        && puzzle.len() == solution.len()
        && puzzle.iter().zip(solution).all(is_solved);
    Some(if has_solution { puzzle } else { cells }.to_vec())
}

/// A 4×4 puzzle beside other fields. Alone on its line, it may be a row of a 16×16 instead.
fn small_among_fields(line: &str) -> Option<&str> {
    let is_small = |field: &&str| row::packed(field).is_some_and(|cells| is_small_puzzle(&cells));
    // Sixteen fields of sixteen are the rows of one 16×16.
    let mut fields: Vec<_> = line.split(ends_field).filter(|field| field.len() == 16).collect();
    if fields.len() > 3 {
        return None;
    }
    fields.retain(is_small);
    keep_puzzles(&mut fields);
    fields.first().copied().filter(|field| field.len() < line.trim().len())
}
