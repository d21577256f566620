//! The puzzles of one file.

use std::{fmt, io::Read};

use futures_lite::future::{block_on, yield_now};

use super::{
    Puzzle, ReadError, classroom, decode, entry::Entry, error::Cause, scan, tidy::tidy,
    variant::Variants,
};
use crate::grid::{Extras, Shape};

/// The largest input that a [`Collection`] is read from.
pub const MAX_INPUT_BYTES: u64 = 2 << 30;

/// Input with nothing like a puzzle in this many MiB is refused without a look at the rest.
const PREAMBLE_MIB: usize = 1;
const PREAMBLE_BYTES: usize = PREAMBLE_MIB << 20;
/// More signs than this that could not be decoded are likely part of the grid.
const ACCENTS_IN_A_TITLE: usize = 15;
const SLICE_BYTES: u64 = 128 << 10;

/// What holds for every puzzle of a file, whatever the file suggests.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Overrides {
    /// The shape of the boxes.
    pub shape: Option<Shape>,
    /// The diagonals and the windows.
    pub extras: Option<Extras>,
}

impl Overrides {
    /// `None` leaves a matter to the file.
    pub const fn new(shape: Option<Shape>, extras: Option<Extras>) -> Self {
        Self { shape, extras }
    }
}

/// The puzzles of one file. At least one entry is a puzzle, and others may be damaged.
///
/// It holds the file's text and 16 bytes an entry, and decodes a puzzle when asked for it.
pub struct Collection {
    text: String,
    entries: Vec<Entry>,
    variants: Variants,
}

impl Collection {
    /// Finds the puzzles in a file's bytes. `shape` overrides the box shape.
    ///
    /// # Errors
    /// If no entry can be read. Where there are damaged entries, the error is the first one's.
    pub fn parse(bytes: Vec<u8>, shape: Option<Shape>) -> Result<Self, ReadError> {
        Self::read(bytes.as_slice(), shape)
    }

    /// Reads a file or a stream to its end, and finds its puzzles as [`Self::parse`] does.
    ///
    /// # Errors
    /// As [`Self::parse`], and if reading fails. Reading stops after 4 KiB of binary data, after
    /// 1 MiB of text with no puzzle, and at [`MAX_INPUT_BYTES`].
    pub fn read(input: impl Read, shape: Option<Shape>) -> Result<Self, ReadError> {
        block_on(Self::read_in_slices(input, Overrides::new(shape, None)))
    }

    /// [`Self::read`] as a future for any executor. It yields about every millisecond, and
    /// dropping it stops the work.
    ///
    /// # Errors
    /// As [`Self::read`].
    pub async fn read_in_slices(input: impl Read, overrides: Overrides) -> Result<Self, ReadError> {
        let mut input = input.take(MAX_INPUT_BYTES + 1);
        let bytes = read_utf8(&mut input).await?;
        // Decoding can lengthen text, and entries hold 32-bit offsets.
        if input.limit() == 0 || u32::try_from(bytes.len()).is_err() {
            return Err(Cause::TooLong.into());
        }
        let text = tidy(bytes).await;
        // A sign that could not be decoded is an empty cell, or else a space between cells.
        let unknown = char::REPLACEMENT_CHARACTER;
        let (error, spaced) = match find_entries(&text, overrides).await {
            Ok((entries, variants)) => return Ok(Self { text, entries, variants }),
            Err(error) if !text.contains(unknown) => return Err(error),
            Err(error) => (error, text.replace(unknown, " ")),
        };
        match find_entries(&spaced, overrides).await {
            Ok((entries, variants)) => Ok(Self { text: spaced, entries, variants }),
            Err(_) if text.matches(unknown).count() > ACCENTS_IN_A_TITLE => {
                Err(Cause::NotUnicode.into())
            }
            Err(_) => Err(error),
        }
    }

    /// The number of entries, damaged ones included.
    pub fn count(&self) -> usize {
        self.entries.len()
    }

    /// The entry at `index`, from 0, or `None` past the last.
    pub fn get(&self, index: usize) -> Option<Result<Puzzle, ReadError>> {
        (index < self.count()).then(|| self.variants.read(&self.text, &self.entries, index))
    }
}

impl fmt::Debug for Collection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Collection").field("count", &self.count()).finish_non_exhaustive()
    }
}

/// Fails unless at least one entry is a puzzle.
async fn find_entries(
    text: &str,
    overrides: Overrides,
) -> Result<(Vec<Entry>, Variants), ReadError> {
    let found = scan::entries(text, overrides.shape).await?;
    let has_grid = found.has_puzzle();
    let (entries, maps) = found.into_parts();
    let variants = Variants::of(text, &entries, maps, overrides.extras).await;
    let read = |index| variants.read(text, &entries, index);
    for index in (0..entries.len()).take_while(|_| has_grid) {
        if read(index).is_ok() {
            return Ok((entries, variants));
        }
        yield_now().await;
    }
    if let Some(error) = variants.excuse(entries.is_empty()).filter(|_| !has_grid) {
        return Err(error);
    }
    Err(match (entries.first().map(|_| read(0)), classroom::miscount(text)) {
        (Some(Err(error)), _) => error,
        (_, Some(0)) => Cause::Empty.into(),
        (_, Some(count)) => Cause::CellCount(count).into(),
        (_, None) => Cause::NoPuzzle.into(),
    })
}

/// Stops early where the start shows that this is no puzzle file.
async fn read_utf8(input: impl Read) -> Result<Vec<u8>, ReadError> {
    let (head, rest) = decode::split_start(input, decode::SNIFFED_BYTES).map_err(Cause::from)?;
    decode::check_is_text(&head)?;
    let mut input = decode::as_utf8(head.as_slice().chain(rest));
    let mut text = Vec::new();
    loop {
        let (mut slice, rest) =
            decode::split_start(&mut input, SLICE_BYTES).map_err(Cause::from)?;
        // UTF-16 without its mark has a zero beside each digit and sign.
        if slice.contains(&0) {
            slice.retain(|&byte| byte != 0);
        }
        let was_in_preamble = text.len() <= PREAMBLE_BYTES;
        text.append(&mut slice);
        if was_in_preamble && text.len() > PREAMBLE_BYTES {
            let preamble = tidy(text[..PREAMBLE_BYTES].to_vec()).await;
            if scan::entries(&preamble, None).await?.into_parts().0.is_empty() {
                return Err(Cause::NoPuzzleAtStart(PREAMBLE_MIB).into());
            }
        }
        if rest.limit() == 0 {
            return Ok(text);
        }
        yield_now().await;
    }
}
