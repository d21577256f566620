//! Puzzle files on disk or on standard input, and errors that name them.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use sudoku_scope::format::{Collection, MAX_INPUT_BYTES, Puzzle};
use sudoku_scope::grid::{Conflict, Shape};

use crate::words::{counted, grouped};

/// Why an input gave no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{name}: {cause}")]
pub struct InputError {
    pub name: String,
    pub cause: String,
}

impl InputError {
    pub fn new(name: &str, cause: impl ToString) -> Self {
        Self { name: name.to_owned(), cause: cause.to_string() }
    }
}

/// The puzzles of one input, with the name that messages call it by.
#[derive(Debug)]
pub struct Source {
    pub name: String,
    pub puzzles: Collection,
}

impl Source {
    /// Reads a file, or standard input for `-`.
    pub fn read(path: &Path, shape: Option<Shape>) -> Result<Self, InputError> {
        Self::read_unless(path, shape, &|| false)
    }

    /// The same, but it fails soon after `cancelled` says so.
    pub fn read_unless(
        path: &Path,
        shape: Option<Shape>,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Self, InputError> {
        let name = name_of(path);
        if path.metadata().is_ok_and(|file| file.len() > MAX_INPUT_BYTES) {
            return Err(InputError::new(
                &name,
                "it is larger than 2 GiB, the most that can be read",
            ));
        }
        let puzzles = Collection::read(Cancellable { input: open(path)?, cancelled }, shape);
        Ok(Self { puzzles: puzzles.map_err(|error| InputError::new(&name, error))?, name })
    }

    pub fn from_bytes(
        name: &str,
        bytes: Vec<u8>,
        shape: Option<Shape>,
    ) -> Result<Self, InputError> {
        let puzzles =
            Collection::parse(bytes, shape).map_err(|error| InputError::new(name, error))?;
        Ok(Self { name: name.to_owned(), puzzles })
    }

    /// Fails unless there is an entry with this number, from 1.
    pub fn check_number(&self, number: usize) -> Result<(), InputError> {
        if (1..=self.puzzles.count()).contains(&number) {
            Ok(())
        } else {
            Err(self.no_such(number))
        }
    }

    fn no_such(&self, number: usize) -> InputError {
        let holds = counted(self.puzzles.count() as u64, "puzzle");
        InputError::new(&self.name, format!("there is no puzzle {number}: it holds {holds}"))
    }

    /// The puzzle with this number, from 1. Its givens may conflict.
    pub fn entry(&self, number: usize) -> Result<Puzzle, InputError> {
        let entry = number.checked_sub(1).and_then(|index| self.puzzles.get(index));
        entry
            .ok_or_else(|| self.no_such(number))?
            .map_err(|error| InputError::new(&self.label(number), error))
    }

    /// The puzzle with this number, ready to search.
    pub fn searchable(&self, number: usize) -> Result<Puzzle, InputError> {
        let puzzle = self.entry(number)?;
        let conflict = puzzle.grid.conflicts().next();
        conflict.map(|conflict| self.blame(number, &puzzle, conflict)).map_or(Ok(puzzle), Err)
    }

    /// A conflict among an entry's givens, as an error.
    pub fn blame(&self, number: usize, puzzle: &Puzzle, conflict: Conflict) -> InputError {
        let conflict = conflict.describe(puzzle.symbols);
        let place = if self.puzzles.count() > 1 {
            format!("line {}: ", puzzle.line)
        } else {
            String::new()
        };
        InputError::new(&self.label(number), place + &conflict)
    }

    /// `hard.txt`, or `top95.txt, puzzle 3 of 95`.
    pub fn label(&self, number: usize) -> String {
        match self.puzzles.count() {
            1 => self.name.clone(),
            count => format!(
                "{}, puzzle {} of {}",
                self.name,
                grouped(number as u64),
                grouped(count as u64)
            ),
        }
    }
}

struct Cancellable<'a> {
    input: Box<dyn Read + Send>,
    cancelled: &'a dyn Fn() -> bool,
}

impl Read for Cancellable<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if (self.cancelled)() {
            Err(io::Error::other("cancelled"))
        } else {
            self.input.read(buffer)
        }
    }
}

/// What messages call a path. Control characters are spelled out, so that a name stays text.
pub fn name_of(path: &Path) -> String {
    if path == Path::new("-") {
        return "standard input".to_owned();
    }
    let name = path.to_string_lossy();
    name.chars()
        .map(|c| if c.is_control() { c.escape_default().to_string() } else { c.to_string() })
        .collect()
}

/// The same without the folder.
pub fn file_name_of(path: &Path) -> String {
    name_of(path.file_name().map_or(path, Path::new))
}

/// Opens a file for reading, or standard input for `-`.
pub fn open(path: &Path) -> Result<Box<dyn Read + Send>, InputError> {
    let refuse = |cause: &str| Err(InputError::new(&name_of(path), cause));
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    if path.is_dir() {
        return refuse("this is a folder, not a file");
    }
    match File::open(path) {
        Ok(file) => Ok(Box::new(file)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => refuse("no such file"),
        Err(error) => refuse(&format!("cannot be read: {error}")),
    }
}

/// Whether two paths lead to one existing file, through whatever links.
pub fn is_same_file(first: &Path, second: &Path) -> bool {
    #[cfg(unix)]
    let identity = |path: &Path| {
        use std::os::unix::fs::MetadataExt;
        path.metadata().ok().map(|file| (file.dev(), file.ino()))
    };
    #[cfg(not(unix))]
    let identity = |path: &Path| path.canonicalize().ok();
    identity(first).is_some_and(|first| Some(first) == identity(second))
}
