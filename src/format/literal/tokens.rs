//! The tokens that JSON and the array literals of most languages have in common.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::format) enum Token<'a> {
    Open,
    Close,
    Comma,
    /// `:` or `=`, after a key.
    Assign,
    /// A number or a name.
    Bare(&'a str),
    /// What is between quotes.
    Quoted(&'a str),
}

pub(in crate::format) struct Tokens<'a> {
    text: &'a str,
    /// The end of the last token.
    pub(in crate::format) offset: usize,
}

impl<'a> Tokens<'a> {
    pub(in crate::format) fn new(text: &'a str, offset: usize) -> Self {
        Self { text, offset }
    }

    /// Moves past the next `end`, or to the end of the text, and gives what came before it.
    fn take_through(&mut self, end: &str) -> &'a str {
        let rest = &self.text[self.offset..];
        let before = rest.split_once(end).map_or(rest, |(before, _)| before);
        self.offset += rest.len().min(before.len() + end.len());
        before
    }

    /// A string ends with its line at the latest, so that an apostrophe swallows little.
    fn take_string(&mut self, quote: u8) -> &'a str {
        let rest = &self.text[self.offset..];
        let mut is_escaped = false;
        let end = rest.bytes().position(|byte| {
            let is_end = byte == b'\n' || (byte == quote && !is_escaped);
            is_escaped = byte == b'\\' && !is_escaped;
            is_end
        });
        self.offset += end.map_or(rest.len(), |end| end + 1);
        &rest[..end.unwrap_or(rest.len())]
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let start = self.offset;
            let rest = &self.text.as_bytes()[start..];
            let first = *rest.first()?;
            self.offset += 1;
            match rest {
                [b' ' | b'\t' | b'\n' | b';' | b'|', ..] => {}
                [b'[' | b'{' | b'(', ..] => return Some(Token::Open),
                [b']' | b'}' | b')', ..] => return Some(Token::Close),
                [b',', ..] => return Some(Token::Comma),
                [b':' | b'=', ..] => return Some(Token::Assign),
                [b'#', ..] | [b'/', b'/', ..] => _ = self.take_through("\n"),
                [b'/', b'*', ..] => _ = self.take_through("*/"),
                [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..] => {
                    self.offset += 2;
                    return Some(Token::Quoted(self.take_through(&self.text[start..start + 3])));
                }
                [b'"' | b'\'', ..] => return Some(Token::Quoted(self.take_string(first))),
                // Python 2 prints a prefix before its strings.
                [b'u' | b'b', b'\'' | b'"', ..] => {}
                _ => {
                    // An apostrophe is part of its word, and opens no string.
                    let is_inside = |byte: &&u8| !b" \t\n;|[]{}(),:=\"".contains(byte);
                    self.offset += rest[1..].iter().take_while(is_inside).count();
                    return Some(Token::Bare(&self.text[start..self.offset]));
                }
            }
        }
    }
}
