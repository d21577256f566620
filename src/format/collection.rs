//! The puzzles of one file.

use std::{fmt, io::Read};

use super::{Puzzle, ReadError, classroom, decode, entry::Entry, error::Cause, scan};
use crate::grid::Shape;

/// The largest input that a [`Collection`] is read from.
pub const MAX_INPUT_BYTES: u64 = 2 << 30;

/// Input with nothing like a puzzle in this many MiB is refused without a look at the rest.
const PREAMBLE_MIB: usize = 1;
const PREAMBLE_BYTES: usize = PREAMBLE_MIB << 20;

/// The puzzles of one file. At least one entry is a puzzle, and others may be damaged.
///
/// It holds the file's text and 16 bytes an entry, and decodes a puzzle when asked for it.
pub struct Collection {
    text: String,
    entries: Vec<Entry>,
}

impl Collection {
    /// Finds the puzzles in a file's bytes. `shape` overrides the box shape.
    ///
    /// # Errors
    /// If no entry can be read. Where there are damaged entries, the error is the first one's.
    pub fn parse(bytes: Vec<u8>, shape: Option<Shape>) -> Result<Self, ReadError> {
        check_start(&bytes)?;
        Self::parse_checked(bytes, shape)
    }

    /// Reads a file or a stream to its end, and finds its puzzles as [`Self::parse`] does.
    ///
    /// # Errors
    /// As [`Self::parse`], and if reading fails. Reading stops after 4 KiB of binary data, after
    /// 1 MiB of text with no puzzle, and at [`MAX_INPUT_BYTES`].
    pub fn read(mut input: impl Read, shape: Option<Shape>) -> Result<Self, ReadError> {
        let mut bytes = Vec::new();
        let mut read_up_to = |length: u64, bytes: &mut Vec<u8>| {
            let read = input.by_ref().take(length - bytes.len() as u64).read_to_end(bytes);
            read.map(|_| bytes.len() as u64 == length)
                .map_err(|error| Cause::Unreadable(error.to_string()))
        };
        for length in [decode::SNIFFED_BYTES, PREAMBLE_BYTES + 1] {
            // After the end of its input, a terminal would wait for more if it were read again.
            if !read_up_to(length as u64, &mut bytes)? {
                return Self::parse(bytes, shape);
            }
            check_start(&bytes)?;
        }
        read_up_to(MAX_INPUT_BYTES + 1, &mut bytes)?;
        Self::parse_checked(bytes, shape)
    }

    fn parse_checked(bytes: Vec<u8>, shape: Option<Shape>) -> Result<Self, ReadError> {
        if bytes.len() as u64 > MAX_INPUT_BYTES {
            return Err(Cause::TooLong.into());
        }
        let text = decode::text(bytes);
        // Decoding can lengthen text, and entries hold 32-bit offsets.
        if u32::try_from(text.len()).is_err() {
            return Err(Cause::TooLong.into());
        }
        let found = scan::entries(&text, shape)?;
        let has_puzzle = found.has_puzzle();
        let entries = found.into_vec();
        if has_puzzle {
            return Ok(Self { text, entries });
        }
        Err(match (entries.first().map(|entry| entry.read(&text)), classroom::miscount(&text)) {
            (Some(Err(error)), _) => error,
            (_, Some(0)) => Cause::Empty.into(),
            (_, Some(count)) => Cause::CellCount(count).into(),
            (_, None) => Cause::NoPuzzle.into(),
        })
    }

    /// The number of entries, damaged ones included.
    pub fn count(&self) -> usize {
        self.entries.len()
    }

    /// The entry at `index`, from 0, or `None` past the last.
    pub fn get(&self, index: usize) -> Option<Result<Puzzle, ReadError>> {
        Some(self.entries.get(index)?.read(&self.text))
    }
}

impl fmt::Debug for Collection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Collection").field("count", &self.count()).finish_non_exhaustive()
    }
}

/// Refuses input whose start shows that it is no puzzle file.
fn check_start(bytes: &[u8]) -> Result<(), ReadError> {
    decode::check_is_text(bytes)?;
    if bytes.len() > PREAMBLE_BYTES {
        let mut preamble = &bytes[..PREAMBLE_BYTES];
        // A character cut in two would make all of the text pass for Windows-1252.
        if let Err(error) = str::from_utf8(preamble)
            && error.error_len().is_none()
        {
            preamble = &preamble[..error.valid_up_to()];
        }
        if scan::entries(&decode::text(preamble.to_vec()), None)?.into_vec().is_empty() {
            return Err(Cause::NoPuzzleAtStart(PREAMBLE_MIB).into());
        }
    }
    Ok(())
}
