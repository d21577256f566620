//! The lines of a log that hold a move, with a look ahead at the first of them.

use std::{collections::VecDeque, io::Read};

use super::{
    LogError, LogLine,
    lines::Lines,
    syntax::{self, Written},
};
use crate::export::TRACE_HEADER;

/// Several times the cells of the largest board, so that a search which backtracks does so within
/// the sample.
const SAMPLE_MOVES: usize = 4096;
const SHOWN_CHARACTERS: usize = 120;

/// A line with a move.
pub(super) struct Entry {
    pub number: u64,
    pub written: Written,
    text: String,
}

impl Entry {
    pub fn line(&self) -> LogLine {
        LogLine::new(self.number, &self.text)
    }
}

impl LogLine {
    fn new(number: u64, text: &str) -> Self {
        let mut characters = text.trim().chars();
        let mut text = String::new();
        for character in characters.by_ref().take(SHOWN_CHARACTERS) {
            match character {
                '\t' => text.push(' '),
                _ if character.is_control() => text.extend(character.escape_default()),
                _ => text.push(character),
            }
        }
        text.extend(characters.next().map(|_| '…'));
        Self { number, text }
    }
}

pub(super) struct Entries<R> {
    lines: Lines<R>,
    has_letters: bool,
    ahead: VecDeque<Entry>,
    /// Whether the log opens with the header that `trace` writes.
    pub has_header: bool,
    /// The first line that speaks of a move, but holds none that can be read.
    pub near_miss: Option<LogLine>,
}

impl<R: Read> Entries<R> {
    pub fn new(lines: Lines<R>, has_letters: bool) -> Self {
        Self { lines, has_letters, ahead: VecDeque::new(), has_header: false, near_miss: None }
    }

    /// The first moves, which `next` still yields afterwards.
    pub async fn sample(&mut self) -> Result<Vec<Written>, LogError> {
        while self.ahead.len() < SAMPLE_MOVES
            && let Some(entry) = self.read().await?
        {
            self.ahead.push_back(entry);
        }
        Ok(self.ahead.iter().map(|entry| entry.written).collect())
    }

    pub async fn next(&mut self) -> Result<Option<Entry>, LogError> {
        match self.ahead.pop_front() {
            Some(entry) => Ok(Some(entry)),
            None => self.read().await,
        }
    }

    pub fn lines_read(&self) -> u64 {
        self.lines.count()
    }

    async fn read(&mut self) -> Result<Option<Entry>, LogError> {
        while let Some((number, text)) = self.lines.next().await? {
            if let Some(written) = syntax::parse(&text, self.has_letters) {
                return Ok(Some(Entry { number, written, text: text.into_owned() }));
            }
            self.has_header |= number == 1 && text == TRACE_HEADER;
            if self.near_miss.is_none() && syntax::has_verb(&text) {
                self.near_miss = Some(LogLine::new(number, &text));
            }
        }
        Ok(None)
    }
}
