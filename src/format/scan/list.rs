//! Lines of a list that only their neighbours explain.

use crate::format::{
    mark::{Mark, is_small_puzzle},
    note, one_line, row, settle,
};

/// The separated cells after a numeric id, unless that number could be a cell too many.
pub(super) fn after_id<'a>(line: &'a str, previous: &str, next: &str) -> Option<&'a str> {
    let (id, rest) = split_id(line)?;
    let marks = one_line::read(rest).ok()?;
    let is_numbered = |line, id| split_id(line).is_some_and(|(other, _)| Some(other) == id);
    let counts_up =
        is_numbered(previous, id.checked_sub(1)) || is_numbered(next, id.checked_add(1));
    (id > marks.size || (counts_up && settle::is_sound(&marks))).then_some(rest)
}

/// The number that starts a line with one field more than a board has cells, and the rest.
fn split_id(line: &str) -> Option<(usize, &str)> {
    let (id, rest) = line.trim_start().split_once([',', ';', '\t', ' '])?;
    let id = id.trim_matches('"').parse().ok()?;
    let has_extra_field = one_line::read(line).is_err() && one_line::find(rest) == [rest];
    has_extra_field.then_some((id, rest))
}

/// What is left of a puzzle on a line of a list, unless the line is an id or the top of a grid.
pub(super) fn remnant<'a>(line: &'a str, is_in_list: bool, next: &str) -> Option<&'a str> {
    if (!is_in_list && next.len() < 64) || row::is_comment(line) || note::is_date(line) {
        return None;
    }
    let field = line.split([',', ';', '\t']).map(str::trim).max_by_key(|field| field.len())?;
    let is_cell = |c| row::is_packed_cell(c) && (!c.is_alphabetic() || matches!(c, 'x' | 'X'));
    let empty = field.chars().filter(|&c| Mark::of_char(c).is_usually_empty()).count();
    let has_givens = empty < field.chars().count();
    let is_listed = !one_line::find(next).is_empty();
    let is_small = row::packed(field).is_some_and(|cells| is_small_puzzle(&cells));
    let is_long_enough = match field.len() {
        _ if !is_in_list => field.len() > 12 && 3 * empty > field.len() && is_listed,
        ..9 => field.contains("..") && is_listed,
        _ => is_listed || next.is_empty(),
    };
    // Two dashes or dots among digits make a date, a telephone number or a version.
    let is_number =
        field.len() <= 12 && field.matches(['-', '.']).count() == 2 && !field.contains("..");
    (is_long_enough
        && has_givens
        && !is_number
        && (is_in_list || !is_small)
        && field.chars().all(is_cell))
    .then_some(field)
}
