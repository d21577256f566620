//! A stream of bytes as lines of text, in bounded memory.

use std::io::{self, Read};

use encoding_rs::{Decoder, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::LogError;

const CHUNK_BYTES: usize = 64 << 10;
/// Enough for a byte order mark, or for one UTF-16 unit.
const SNIFF_BYTES: u64 = 3;
/// No move is this long, however deeply a solver indents it.
const MAX_LINE_BYTES: usize = 4096;

/// Reads UTF-8 or UTF-16, with lines that end in LF, CRLF or CR.
pub(super) struct Lines<'a, R> {
    source: R,
    cancelled: &'a dyn Fn() -> bool,
    decoder: Decoder,
    bytes: Vec<u8>,
    chunk: String,
    /// How much of `chunk` has been handed out.
    position: usize,
    source_has_ended: bool,
    follows_cr: bool,
    line: String,
    count: u64,
}

impl<'a, R: Read> Lines<'a, R> {
    pub fn new(mut source: R, cancelled: &'a dyn Fn() -> bool) -> Result<Self, LogError> {
        let mut start = Vec::new();
        let sniffed = source.by_ref().take(SNIFF_BYTES).read_to_end(&mut start);
        sniffed.map_err(|cause| LogError::Unreadable { line: 1, cause })?;
        let mut lines = Self {
            source,
            cancelled,
            decoder: encoding_without_mark(&start).new_decoder(),
            bytes: vec![0; CHUNK_BYTES],
            // A byte decodes to at most three, and the decoder holds back a few between chunks.
            chunk: String::with_capacity(4 * CHUNK_BYTES),
            position: 0,
            source_has_ended: false,
            follows_cr: false,
            line: String::new(),
            count: 0,
        };
        let _ = lines.decoder.decode_to_string(&start, &mut lines.chunk, false);
        Ok(lines)
    }

    /// How many lines have been read.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The next line and its number. One that is too long for a move comes back empty.
    pub fn next(&mut self) -> Result<Option<(u64, &str)>, LogError> {
        self.line.clear();
        let mut length = 0_usize;
        loop {
            let rest = &self.chunk[self.position..];
            if rest.is_empty() {
                if self.refill()? {
                    continue;
                } else if length == 0 {
                    return Ok(None);
                }
                break;
            }
            if std::mem::take(&mut self.follows_cr) && rest.starts_with('\n') {
                self.position += 1;
                continue;
            }
            let end = memchr::memchr3(b'\n', b'\r', 0, rest.as_bytes()).unwrap_or(rest.len());
            length = length.saturating_add(end);
            if length <= MAX_LINE_BYTES {
                self.line.push_str(&rest[..end]);
            } else {
                self.line.clear();
            }
            self.position += end;
            match rest.as_bytes().get(end) {
                None => {}
                Some(0) => return Err(LogError::NotText { line: self.count + 1 }),
                Some(&ending) => {
                    self.follows_cr = ending == b'\r';
                    self.position += 1;
                    break;
                }
            }
        }
        self.count += 1;
        Ok(Some((self.count, &self.line)))
    }

    /// Decodes another chunk. Returns whether there was one.
    fn refill(&mut self) -> Result<bool, LogError> {
        if self.source_has_ended {
            return Ok(false);
        }
        let length = loop {
            if (self.cancelled)() {
                return Err(LogError::Cancelled);
            }
            match self.source.read(&mut self.bytes) {
                Ok(length) => break length,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(cause) => return Err(LogError::Unreadable { line: self.count + 1, cause }),
            }
        };
        self.source_has_ended = length == 0;
        self.chunk.clear();
        self.position = 0;
        let _ = self.decoder.decode_to_string(&self.bytes[..length], &mut self.chunk, length == 0);
        Ok(true)
    }
}

/// The decoder itself heeds a byte order mark. Without one, a zero byte gives UTF-16 away.
fn encoding_without_mark(start: &[u8]) -> &'static Encoding {
    match start {
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ => UTF_8,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Splits every character and line ending across reads.
    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }

    fn lines_of(source: impl Read) -> Result<Vec<String>, LogError> {
        let mut lines = Lines::new(source, &|| false)?;
        let mut all = Vec::new();
        while let Some((_, line)) = lines.next()? {
            all.push(line.to_owned());
        }
        Ok(all)
    }

    #[test]
    fn every_encoding_and_line_ending_gives_the_same_lines() {
        for text in ["a→b\r\n\nc\rd", "\u{feff}a→b\n\r\nc\nd\r\n"] {
            let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
            let encodings: [Vec<u8>; 3] =
                [text.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
            for bytes in encodings {
                assert_eq!(lines_of(&bytes[..]).unwrap(), ["a→b", "", "c", "d"]);
                assert_eq!(lines_of(Trickle(&bytes)).unwrap(), ["a→b", "", "c", "d"]);
            }
        }
    }

    #[test]
    fn an_overlong_line_is_dropped_even_if_every_byte_is_malformed() {
        let source = b"a\n".chain(io::repeat(0xff).take(1 << 20)).chain(&b"\nb"[..]);
        assert_eq!(lines_of(source).unwrap(), ["a", "", "b"]);
    }

    #[test]
    fn endless_input_is_refused_or_can_be_cancelled() {
        assert!(matches!(lines_of(io::repeat(0)), Err(LogError::NotText { line: 1 })));
        let mut lines = Lines::new(io::repeat(b'x'), &|| true).unwrap();
        assert!(matches!(lines.next(), Err(LogError::Cancelled)));
    }
}
