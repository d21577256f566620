//! The moves and boards of a log, with a look ahead at the first of them.

use std::{collections::VecDeque, io::Read, sync::Arc};

use sudoku_scope::format::Puzzle;
use sudoku_scope::grid::{Grid, Symbols};

use super::{
    boards::Boards,
    lines::Lines,
    syntax::{self, Written},
    verdict::LogError,
};
use crate::{files::printable, lesson::words::clipped};

/// Several times the cells of the largest board, so that a search which backtracks does so within
/// the sample.
const SAMPLE_ENTRIES: usize = 4096;
const SHOWN_CHARACTERS: usize = 120;

/// A line of the log.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct LogLine {
    /// Counted from 1.
    pub number: u64,
    text: String,
}

impl LogLine {
    /// Shortened, and with control characters spelled out.
    pub fn shown(&self) -> String {
        printable(&clipped(&self.text.trim().replace('\t', " "), SHOWN_CHARACTERS))
    }
}

pub(super) enum Content {
    Move(Written),
    Board(Grid),
}

pub(super) struct Entry {
    /// Of a board, its first.
    pub line: Arc<LogLine>,
    pub content: Content,
}

pub(super) struct Entries<R> {
    pub lines: Lines<R>,
    boards: Boards,
    board_start: Arc<LogLine>,
    has_letters: bool,
    ahead: VecDeque<Entry>,
    /// The first line that speaks of a move, but holds none that can be read.
    pub near_miss: Option<Arc<LogLine>>,
}

impl<R: Read> Entries<R> {
    pub fn new(lines: Lines<R>, puzzle: &Puzzle) -> Self {
        let (board_start, ahead, near_miss) = Default::default();
        let has_letters = puzzle.symbols != Symbols::Integers;
        Self { lines, boards: Boards::new(puzzle), board_start, has_letters, ahead, near_miss }
    }

    /// The first entries, which `next` still yields afterwards.
    pub async fn sample(&mut self) -> Result<&[Entry], LogError> {
        while self.ahead.len() < SAMPLE_ENTRIES
            && let Some(entry) = self.read().await?
        {
            self.lines.idle_bytes = 0;
            self.ahead.push_back(entry);
        }
        Ok(self.ahead.make_contiguous())
    }

    pub async fn next(&mut self) -> Result<Option<Entry>, LogError> {
        match self.ahead.pop_front() {
            Some(entry) => Ok(Some(entry)),
            None => self.read().await,
        }
    }

    async fn read(&mut self) -> Result<Option<Entry>, LogError> {
        while let Some((number, text)) = self.lines.next().await? {
            let line = || Arc::new(LogLine { number, text: text.to_string() });
            if let Some(written) = syntax::parse(&text, self.has_letters) {
                return Ok(Some(Entry { line: line(), content: Content::Move(written) }));
            }
            let was_between = self.boards.is_between_boards();
            let board = self.boards.read(&text);
            if was_between && (board.is_some() || !self.boards.is_between_boards()) {
                self.board_start = line();
            }
            if let Some(board) = board {
                return Ok(Some(Entry {
                    line: Arc::clone(&self.board_start),
                    content: Content::Board(board),
                }));
            }
            if self.near_miss.is_none() && syntax::is_near_miss(&text) {
                self.near_miss = Some(line());
            }
        }
        Ok(None)
    }
}
