//! One line of a grid: whether it is a row, and the ways to split it into cells.

use super::mark::{LARGEST_SIZE, Mark, SMALLEST_SIZE, is_usual_blank};

/// Longer lines hold no row, and not even a whole 25×25 puzzle with its solution.
const LONGEST_LINE: usize = 16 * 1024;

/// What a line is, as far as the line alone can tell.
#[derive(Debug)]
pub(super) enum Line {
    Blank,
    /// Only signs or separators: a rule between rows, or a row of empty cells.
    Rule,
    Row(Row),
    /// Too few cells for a row: a size, a count, or part of a wrapped puzzle.
    Scrap(Row),
    Text,
}

/// A line's cells, in the most likely way of splitting it.
#[derive(Debug)]
pub(super) struct Row {
    pub(super) marks: Vec<Mark>,
    /// Whether spaces may be cells too, so that `marks` may be too few.
    pub(super) may_hide_cells: bool,
}

impl Line {
    pub(super) fn of(line: &str) -> Self {
        if line.bytes().all(|byte| byte == b' ') {
            return Self::Blank;
        }
        if line.len() > LONGEST_LINE || is_comment(line) {
            return Self::Text;
        }
        let body = body(line);
        if !body.contains(char::is_alphanumeric) && !is_dotted(body) {
            return if line.contains(char::is_alphanumeric) { Self::Text } else { Self::Rule };
        }
        if let Some(marks) = fields(body).filter(|marks| is_table_row(marks)) {
            return Self::Row(Row { marks, may_hide_cells: false });
        }
        let Some(marks) = loose_cells(body) else { return Self::Text };
        let has_blanks = marks.iter().any(|mark| mark.is_usually_empty());
        let has_room = body.contains('|') || (body.contains(' ') && matches!(body.len(), 9 | 17));
        let row = Row { may_hide_cells: has_room && !has_blanks, marks };
        if row.marks.len() >= SMALLEST_SIZE || row.may_hide_cells {
            Self::Row(row)
        } else {
            Self::Scrap(row)
        }
    }
}

/// Whether the line is a comment, rather than a row whose empty cells are `#` or `%`.
pub(super) fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    let Some(sign) = line.chars().next().filter(|c| matches!(c, '#' | '%')) else {
        return line.starts_with("//");
    };
    let rest = line.trim_start_matches(sign);
    let sign_recurs = rest.trim_end().trim_end_matches(sign).contains(sign);
    let is_cells_only = || {
        let is_spaced = line.split([' ', '\t', ',', ';', '|']).all(|token| token.len() <= 2);
        let is_packed = line.chars().all(|c| c.is_ascii_digit() || c == sign || c == '|');
        let has_other_blank = rest.contains(['.', '0']) && !rest.contains(sign);
        // "# 5 . . 3 ..." is a row if the sign is one of nine cells, and a comment if it is a tenth.
        let is_one_too_many = has_other_blank && line.split_whitespace().count() == 10;
        (is_spaced && !is_one_too_many) || (is_packed && !has_other_blank)
    };
    !(is_cells_only() || (sign_recurs && !rest.starts_with(' ')))
}

/// The line without what surrounds its cells: a label, brackets, quotes or a trailing note.
pub(super) fn body(line: &str) -> &str {
    let mut body = without_note(line);
    if let Some((label, rest)) = body.split_once(':')
        && !rest.contains(':')
        && is_row_label(label)
    {
        body = rest;
    }
    let trimmed = body.trim();
    let inside = trimmed.trim_start_matches(['[', '{', '(']);
    let inside = inside.trim_end_matches([',', ';', ' ', '+']);
    if inside.ends_with([']', '}', ')']) {
        return inside.trim_end_matches([']', '}', ')']);
    }
    let quoted = inside.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    match quoted.filter(|quoted| !quoted.contains('"')) {
        Some(quoted) => quoted.strip_suffix("\\n").unwrap_or(quoted),
        None => body,
    }
}

fn without_note(line: &str) -> &str {
    let has_word = |note: &str| {
        note.as_bytes().windows(3).any(|three| three.iter().all(u8::is_ascii_alphabetic))
    };
    if !has_word(line) {
        return line;
    }
    let word = line.find(|c: char| c.is_ascii_alphabetic()).unwrap_or(0);
    let before = &line[..word];
    let marked = ["//", "/*", "#", "%", "<-", "(", "--"]
        .iter()
        .find_map(|marker| before.trim_end().strip_suffix(marker))
        .filter(|cells| cells.ends_with([' ', '\t']));
    let is_set_apart = before.ends_with("  ") && matches!(loose_cells(&line[word..]), None);
    let is_table = before.contains([',', ';', '\t']);
    match marked {
        Some(cells) => cells.trim_end(),
        None if is_set_apart && !is_table => before.trim_end(),
        None => line,
    }
}

fn is_row_label(label: &str) -> bool {
    let label = label.trim().to_ascii_lowercase();
    let number = label.trim_start_matches("row").trim_start_matches('r').trim();
    number.parse::<u8>().is_ok() || matches!(label.as_bytes(), [b'a'..=b'y'])
}

/// Whether the line is dots alone, which no one uses for a rule.
fn is_dotted(line: &str) -> bool {
    let is_dot = |c| matches!(c, '.' | '·' | '…');
    line.contains(is_dot) && line.chars().all(|c| is_dot(c) || is_gap(c) || c == '"')
}

fn is_gap(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | '|' | '!' | ':' | '/' | '&' | '\\')
}

fn is_table_row(marks: &[Mark]) -> bool {
    let words = marks.iter().filter(|&&mark| mark == Mark::Word).count();
    let is_cell = |mark: &Mark| !matches!(mark, Mark::Word | Mark::Void);
    match words {
        0 => true,
        // A label or a note can sit beside the cells.
        1 | 2 => marks.len() - words >= 6 && (words == 1 || marks.iter().any(is_cell)),
        _ => false,
    }
}

/// The fields of a line of spreadsheet text, with their text.
pub(super) fn field_texts(line: &str) -> Option<Vec<&str>> {
    // Commas come late because they are also the decimal sign where semicolons separate.
    let is_frequent = |&c: &u8| line.bytes().filter(|&byte| byte == c).count() >= 3;
    let delimiter = [b';', b'\t', b',', b'|', b'&'].into_iter().find(is_frequent)?;
    let mut is_quoted = false;
    let ends_field = |c: char| {
        is_quoted ^= c == '"';
        c == char::from(delimiter) && !is_quoted
    };
    Some(line.split(ends_field).collect())
}

/// The cells of a line of spreadsheet text, unless its delimiters only separate boxes.
pub(super) fn fields(line: &str) -> Option<Vec<Mark>> {
    let texts = field_texts(line)?;
    let marks: Vec<_> = texts.iter().map(|field| Mark::of_token(field)).collect();
    let holds_several = |(field, mark): (&&str, &Mark)| match mark {
        Mark::Word => !field.contains(char::is_alphabetic) && loose_cells(field).is_some(),
        _ => false,
    };
    let is_frame_of_boxes = line.contains('|') && texts.len() <= 7 && texts[1].len() > 3;
    let is_packed_boxes = texts.len() <= 7 && texts[1].trim().len() >= 3 && !texts[1].contains('"');
    let has_boxes = is_frame_of_boxes
        || (is_packed_boxes && !texts[1].contains(".0"))
        || texts.iter().zip(&marks).filter(|&pair| holds_several(pair)).count() > 1;
    (!has_boxes).then_some(marks)
}

/// Cells with something between each two.
pub(super) fn spaced(line: &str) -> Option<Vec<Mark>> {
    all_cells(groups(line).map(Mark::of_token))
}

/// Cells between spaces, where a bar is an empty cell as in the classroom format.
pub(super) fn spaced_with_bars(line: &str) -> Option<Vec<Mark>> {
    all_cells(line.split_whitespace().map(Mark::of_token))
}

/// Cells of one character each, in groups of one length.
pub(super) fn packed(line: &str) -> Option<Vec<Mark>> {
    has_even_groups(line).then(|| packed_unevenly(line))?
}

fn packed_unevenly(line: &str) -> Option<Vec<Mark>> {
    let characters = groups(line).flat_map(str::chars);
    // Word processors turn three dots into one character.
    let cells = characters.flat_map(|c| match c {
        '…' => std::iter::repeat_n('.', 3),
        _ => std::iter::repeat_n(c, 1),
    });
    all_cells(cells.map(Mark::of_packed))
}

/// The cells of a line that is no table row, even a damaged one. `None` for prose.
fn loose_cells(line: &str) -> Option<Vec<Mark>> {
    let is_even = has_even_groups(line);
    let group_count = groups(line).count();
    let is_long = |group: &str| group.len() >= 3 && group.bytes().all(|b| b.is_ascii_digit());
    let is_packed_digits = group_count <= 5 || (is_even && groups(line).all(is_long));
    let has_long_group = groups(line).any(is_long);
    if !(is_packed_digits && has_long_group)
        && let Some(marks) = spaced(line)
        && (marks.len() >= SMALLEST_SIZE || !is_even || group_count == 1 || line.len() < 5)
    {
        return Some(marks);
    }
    packed_unevenly(line).filter(|marks| !is_prose(marks, is_even))
}

/// Whether packed cells have too many letters that repeat, or that a row this long cannot hold.
fn is_prose(marks: &[Mark], is_even: bool) -> bool {
    let has_digits = marks.iter().any(|mark| matches!(mark, Mark::Number(1..)));
    let width = marks.len().min(LARGEST_SIZE) + 1;
    let usable_letters = if has_digits { width.saturating_sub(9) } else { width };
    let has_signs = marks.iter().filter(|mark| matches!(mark, Mark::Blank(_))).count() > 2;
    let mut is_seen = [false; 26];
    let misfits = marks.iter().filter(|mark| match **mark {
        Mark::Letter(letter) if !mark.is_usually_empty() => {
            let is_repeat = std::mem::replace(&mut is_seen[usize::from(letter)], true);
            is_repeat || usize::from(letter) >= usable_letters || !(is_even || has_signs)
        }
        _ => false,
    });
    misfits.count() >= 2
}

fn groups(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_gap).filter(|group| !group.is_empty())
}

fn has_even_groups(line: &str) -> bool {
    let length = |group: &str| group.chars().map(|c| if c == '…' { 3 } else { 1 }).sum::<usize>();
    let mut lengths = groups(line).map(length);
    lengths.next().is_some_and(|first| lengths.all(|length| length == first))
}

fn all_cells(marks: impl Iterator<Item = Mark>) -> Option<Vec<Mark>> {
    marks.map(|mark| (mark != Mark::Word).then_some(mark)).collect()
}

/// The cells without the empty field that a separator at the end of the line leaves.
pub(super) fn without_trailing_separator(marks: &[Mark]) -> &[Mark] {
    marks.strip_suffix(&[Mark::Void]).unwrap_or(marks)
}

/// Whether a character can be one cell of a packed puzzle.
pub(super) fn is_packed_cell(c: char) -> bool {
    c.is_ascii_alphanumeric() || is_usual_blank(c)
}
