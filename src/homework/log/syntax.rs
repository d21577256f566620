//! Finds the move in one line of a log, without knowing yet how the log counts.

#[rustfmt::skip]
const PLACING: &[&str] = &[
    "place", "placed", "placing", "push", "pushed", "pushing", "put", "putting", "set", "setting",
    "assign", "assigned", "assigning", "fill", "filled", "filling", "insert", "inserted",
    "inserting", "guess", "guessed", "guessing", "write", "writing", "wrote", "force", "forced",
    "deduce", "deduced",
];
#[rustfmt::skip]
const REMOVING: &[&str] = &[
    "remove", "removed", "removing", "pop", "popped", "popping", "undo", "undoing", "backtrack",
    "backtracked", "backtracking", "clear", "cleared", "clearing", "erase", "erased", "erasing",
    "reset", "resetting", "unset", "unplace", "unassign", "delete", "deleted", "retract", "revert",
];
const TRYING: &[&str] = &["try", "trying", "tried"];
/// Just before a placing word, these say that nothing was placed: `cannot place`, `can't place`.
const DENYING: &[&str] = &["cannot", "cant", "can", "t", "not", "to"];
/// After the first value, these make it the digit: `place 2 at (0, 2)`.
const PREPOSITIONS: &[&str] = &["at", "in", "into", "on", "from", "to"];
#[rustfmt::skip]
const FILLERS: &[&str] = &[
    "cell", "square", "position", "pos", "board", "grid", "move", "place", "placement", "of",
    "with", "the", "x", "y", "i", "j",
];
/// The names of the row, the column and the digit.
const LABELS: [&[&str]; 3] = [
    &["row", "r"],
    &["column", "col", "c"],
    &["digit", "value", "val", "number", "num", "d", "v", "n"],
];

/// What a line says happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Verb {
    Place,
    Remove,
    /// `try 0 2 2`: a placement, unless it only announces one.
    Try,
    /// `0 2 2`: a placement only in a log that has no word for one.
    Unnamed,
}

/// A row, column or digit as the log writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Value {
    Number(i8),
    /// In upper case.
    Letter(char),
}

/// A move as the log writes it. Only a removal may lack its digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Written {
    pub verb: Verb,
    pub row: i8,
    pub column: i8,
    pub digit: Option<Value>,
}

#[derive(Clone, Copy)]
struct Token<'a> {
    text: &'a str,
    is_bracketed: bool,
}

impl Token<'_> {
    fn is_any(self, words: &[&str]) -> bool {
        words.iter().any(|word| word.eq_ignore_ascii_case(self.text))
    }

    /// Longer numbers are totals and times, not places on a board.
    fn number(self) -> Option<i8> {
        let whole = self.text.strip_suffix(".0").unwrap_or(self.text);
        whole.parse().ok().filter(|_| whole.len() <= 2)
    }

    fn letter(self) -> Option<char> {
        let letter = self.text.parse::<char>().ok().filter(char::is_ascii_alphabetic)?;
        Some(letter.to_ascii_uppercase())
    }

    fn verb(self) -> Option<Verb> {
        if !self.text.starts_with(char::is_alphabetic) {
            return None;
        }
        [(PLACING, Verb::Place), (REMOVING, Verb::Remove), (TRYING, Verb::Try)]
            .into_iter()
            .find_map(|(words, verb)| self.is_any(words).then_some(verb))
    }
}

/// The move in a line, if it has one. `has_letters` says whether a letter can be a digit.
pub(super) fn parse(line: &str, has_letters: bool) -> Option<Written> {
    let tokens = tokens(line);
    let mut verbs =
        tokens.iter().enumerate().filter_map(|(at, token)| Some((at, token.verb()?))).peekable();
    if verbs.peek().is_none() {
        return operands(Verb::Unnamed, &tokens, has_letters, false)
            .filter(|_| !is_board_row(line));
    }
    verbs.find_map(|(at, verb)| {
        let (before, after) = (&tokens[..at], &tokens[at + 1..]);
        let verb = match before {
            [.., trying, _to] if verb == Verb::Place && trying.is_any(TRYING) => Verb::Try,
            [.., last] if verb == Verb::Place && last.is_any(DENYING) => return None,
            _ => verb,
        };
        match after {
            [] => operands(verb, before, has_letters, false),
            _ => operands(verb, after, has_letters, true),
        }
    })
}

/// Whether a line has a word for a move or for a row, and so was probably meant as a move.
pub(super) fn is_near_miss(line: &str) -> bool {
    let tokens = tokens(line);
    tokens.iter().any(|token| token.verb().is_some() || token.is_any(LABELS[0]))
        && tokens.iter().any(|token| token.number().is_some())
}

/// Whether a line has the marks of empty cells: `6 8 . . . . . 5 .` holds three numbers, too.
fn is_board_row(line: &str) -> bool {
    line.replace(".0", "").contains(['.', '_', '*', '?', '|', '·'])
        || line.contains(",,")
        || line.matches('-').count() > 2
}

/// Runs of letters and runs of digits, so that `r2c2=1` is five tokens. `-1` and `0.25` are one.
fn tokens(line: &str) -> Vec<Token<'_>> {
    let bytes = line.as_bytes();
    let is_digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    let mut tokens = Vec::with_capacity(8);
    let (mut at, mut is_bracketed) = (0, false);
    while let Some(&byte) = bytes.get(at) {
        let start = at;
        let follows_word = at > 0 && bytes[at - 1].is_ascii_alphanumeric();
        at += 1;
        if byte.is_ascii_alphabetic() {
            at += bytes[at..].iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
        } else if byte.is_ascii_digit() || (byte == b'-' && is_digit(at) && !follows_word) {
            while is_digit(at) || (bytes.get(at) == Some(&b'.') && is_digit(at + 1)) {
                at += 1;
            }
        } else {
            match byte {
                b'(' | b'[' | b'{' => is_bracketed = true,
                b')' | b']' | b'}' => is_bracketed = false,
                ESCAPE => at += colour_code_length(&bytes[at..]),
                _ => {}
            }
            continue;
        }
        tokens.push(Token { text: &line[start..at], is_bracketed });
    }
    tokens
}

const ESCAPE: u8 = 0x1b;

/// The length of the `[31m` that follows an escape character in coloured output.
fn colour_code_length(bytes: &[u8]) -> usize {
    bytes.iter().position(u8::is_ascii_alphabetic).map_or(0, |last| last + 1)
}

/// Reads a row, a column and a digit, by their labels or else by their order.
fn operands(verb: Verb, tokens: &[Token], has_letters: bool, may_go_on: bool) -> Option<Written> {
    let mut fields: [Option<Value>; 3] = [None; 3];
    let mut unlabelled: Vec<(Value, bool)> = Vec::with_capacity(3);
    let (mut label, mut digit_is_first) = (None, false);
    for (at, &token) in tokens.iter().enumerate() {
        let may_be_letter = || {
            let labels_a_number = tokens.get(at + 1).is_some_and(|next| {
                next.number().is_some() && next.is_bracketed == token.is_bracketed
            });
            has_letters && !labels_a_number
        };
        let value = (token.number().map(Value::Number))
            .or_else(|| token.letter().filter(|_| may_be_letter()).map(Value::Letter));
        if let Some(value) = value {
            match label.take() {
                Some(field) => fields[field] = Some(value),
                None => unlabelled.push((value, token.is_bracketed)),
            }
        } else if let Some(field) = LABELS.iter().position(|names| token.is_any(names)) {
            label = Some(field);
        } else if token.is_any(PREPOSITIONS) {
            digit_is_first |= unlabelled.len() == 1;
        } else if !token.is_any(FILLERS) {
            // A remark such as `depth 3` ends the move.
            if may_go_on {
                break;
            }
            return None;
        }
    }
    if let [(_, false), (_, true), (_, true)] = unlabelled[..] {
        digit_is_first = true;
    }
    let order = if digit_is_first { [2, 0, 1] } else { [0, 1, 2] };
    for (value, _) in unlabelled {
        let free = order.into_iter().find(|&field| fields[field].is_none())?;
        fields[free] = Some(value);
    }
    let [Some(Value::Number(row)), Some(Value::Number(column)), digit] = fields else {
        return None;
    };
    (digit.is_some() || verb == Verb::Remove).then_some(Written { verb, row, column, digit })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(verb: Verb, digit: Option<Value>) -> Option<Written> {
        Some(Written { verb, row: 1, column: 3, digit })
    }

    #[test]
    fn placements_are_read_however_they_are_printed() {
        for line in [
            "17,place,1,3,2",
            "\"17\";\"place\";\"1\";\"3\";\"2\"",
            "\t  PLACE 1 3 2",
            "push (1, 3, 2)",
            "push r1c3=2",
            "17.0,place,1.0,3.0,2.0",
            "put 1-3-2",
            "Placing 2 at (1, 3).",
            "place 2 (1,3)",
            "placed 2 in row 1, column 3",
            "place digit 2 at 1 3",
            "place col=3 row=1 val=2",
            "set board[1][3] = 2",
            "set (1, 3) to 2",
            "r1c3=2 placed",
            "12:04:55.120 [DEBUG] step 17: place 1 3 → 2 (depth 4)",
            "\x1b[32mplace\x1b[0m 1 3 2",
        ] {
            assert_eq!(parse(line, false), written(Verb::Place, Some(Value::Number(2))), "{line}");
        }
    }

    #[test]
    fn a_removal_may_lack_its_digit() {
        for line in ["pop r1c3=2", "Removing 2 from (1, 3)", "undo place 1 3 2"] {
            assert_eq!(parse(line, false), written(Verb::Remove, Some(Value::Number(2))), "{line}");
        }
        for line in ["undo 1,3", "no digit fits, backtracking to (1, 3)", "backtrack: clear r1c3"] {
            assert_eq!(parse(line, false), written(Verb::Remove, None), "{line}");
        }
    }

    #[test]
    fn a_try_and_a_bare_move_are_told_from_a_placement() {
        for (line, verb) in [
            ("1 3 2", Verb::Unnamed),
            ("r1c3=2", Verb::Unnamed),
            ("try 1 3 2", Verb::Try),
            ("Trying to place 2 at (1, 3)", Verb::Try),
        ] {
            assert_eq!(parse(line, false), written(verb, Some(Value::Number(2))), "{line}");
        }
    }

    #[test]
    fn a_letter_is_a_digit_only_where_the_puzzle_has_letters() {
        for line in ["place 1 3 C", "place r1c3=c", "place C at (1, 3)", "place C (1, 3)"] {
            assert_eq!(parse(line, true), written(Verb::Place, Some(Value::Letter('C'))), "{line}");
            assert_eq!(parse(line, false), None, "{line}");
        }
    }

    #[test]
    fn other_output_is_no_move() {
        for line in [
            "",
            "step,action,row,column,digit",
            "6 8 0 0 0 0 0 5 0",
            "6 8 . . . . . 5 .",
            "6 8 - - - - - 5 -",
            "Number of backtracking steps: 14512",
            "Backtracking: 14,512",
            "backtracking 0.25 s",
            "placed 55 digits, removed 12",
            "cannot place 1 3 2",
            "can't place 2 at (1, 3)",
            "failed to place 1 3 2",
            "checking 1 3 2",
            "place 1 3",
            "place 1 3 2 4",
            "place 99999999999999999999 1 1",
        ] {
            assert_eq!(parse(line, false), None, "{line}");
        }
    }
}
