//! Text beside a grid that is made of digits and signs, as its cells are.

/// Whether the line is a date of this century, with or without a time of day.
pub(super) fn is_date(line: &str) -> bool {
    let line = line.trim();
    let Some((date, time)) = line.split_at_checked(10) else { return false };
    let is_date = |shape| has_shape(date, shape);
    (is_date("20dd-dd-dd") || is_date("dd-dd-20dd"))
        && (time.is_empty() || (time.starts_with([' ', 'T']) && time.len() < 24))
        && !time.contains([',', ';', '\t'])
        && (time.is_empty() || time.contains(':'))
}

/// Whether the field is a UUID, which is as long as a 6×6 puzzle.
pub(super) fn is_uuid(field: &str) -> bool {
    has_shape(field, "hhhhhhhh-hhhh-hhhh-hhhh-hhhhhhhhhhhh")
        && field.contains(|c: char| c.is_ascii_alphabetic())
}

/// Whether the line is a rating such as `7.1/1.2/1.2`, which has as many signs as a row.
pub(super) fn is_rating(line: &str) -> bool {
    let is_decimal = |part: &str| has_shape(part, "d.d") || has_shape(part, "dd.d");
    line.matches('/').count() == 2 && line.trim().split('/').all(is_decimal)
}

/// In `shape`, `d` is a digit, `h` a hex digit, and `-` any of `- . /`.
fn has_shape(text: &str, shape: &str) -> bool {
    text.len() == shape.len()
        && text.bytes().zip(shape.bytes()).all(|(byte, wanted)| match wanted {
            b'd' => byte.is_ascii_digit(),
            b'h' => byte.is_ascii_hexdigit(),
            b'-' => matches!(byte, b'-' | b'.' | b'/'),
            _ => byte == wanted,
        })
}
