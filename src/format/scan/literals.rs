//! Finds the grids in nested brackets, in one pass and without building a tree.

use std::ops::Range;

use super::pace::Pace;
use crate::format::{
    ReadError, block,
    error::Cause,
    heading::Role,
    layout::Layout,
    literal::{Token, Tokens, string_row, unescaped},
    mark::{LARGEST_SIZE, Mark, SMALLEST_SIZE, is_small_puzzle, most_common, sizes},
    one_line, row,
};

const MAX_DEPTH: usize = 64;

/// An outermost pair of brackets that holds at least one grid.
pub(super) struct Literal<'a> {
    pub(super) range: Range<usize>,
    pub(super) grids: Vec<Found<'a>>,
}

/// A grid, whole or damaged.
pub(super) struct Found<'a> {
    pub(super) text: &'a str,
    pub(super) layout: Layout,
    pub(super) role: Role,
}

/// The literals of a text, in order.
pub(super) struct Literals<'a> {
    text: &'a str,
    tokens: Tokens<'a>,
    grids: Vec<Found<'a>>,
    pace: Pace,
}

/// An array of cells or a string that may be one row of a grid.
struct RowItem<'a> {
    width: usize,
    /// The same item as a whole 4×4 puzzle, if it looks like one.
    small_puzzle: Option<Found<'a>>,
}

/// What one pair of brackets holds directly.
#[derive(Default)]
struct Items<'a> {
    /// The first few cells.
    marks: Vec<Mark>,
    cells: usize,
    words: usize,
    rows: Vec<RowItem<'a>>,
    /// Items that are damaged puzzles if those beside them are puzzles.
    remnants: Vec<Found<'a>>,
    has_keys: bool,
}

impl<'a> Literals<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, tokens: Tokens::new(text, 0), grids: Vec::new(), pace: Pace::default() }
    }

    /// Reads from just after an opening bracket through its closing one.
    async fn group(&mut self, depth: usize, role: Role) -> Result<Option<RowItem<'a>>, ReadError> {
        let start = self.tokens.offset - 1;
        if depth > MAX_DEPTH {
            let line = memchr::memchr_iter(b'\n', &self.text.as_bytes()[..start]).count();
            return Err(Cause::TooDeep(MAX_DEPTH).at(line));
        }
        let first_grid = self.grids.len();
        let mut items = Items::default();
        let mut key = None;
        let mut previous = Token::Open;
        let mut is_closed = false;
        while let Some(token) = self.tokens.next() {
            self.pace.tick().await;
            let grids_before = self.grids.len();
            let token_end = self.tokens.offset;
            let row = match (previous, token) {
                (_, Token::Close) => {
                    is_closed = true;
                    break;
                }
                (_, Token::Open) => {
                    Box::pin(self.group(depth + 1, key.unwrap_or_default())).await?
                }
                (Token::Bare(name) | Token::Quoted(name), Token::Assign) => {
                    key = Some(Role::of(name));
                    items.has_keys = true;
                    None
                }
                (Token::Open | Token::Comma, Token::Comma) => items.add_cell(Mark::Void),
                (_, Token::Comma | Token::Assign) => {
                    key = None;
                    None
                }
                (_, Token::Bare(text)) => items.add_cell(Mark::of_token(text)),
                (_, Token::Quoted(text)) => self.string(text, key, &mut items),
            };
            if self.grids.len() == grids_before && key.is_none() {
                let is_small = row.as_ref().is_some_and(|row| row.small_puzzle.is_some());
                items.remnants.extend(
                    remnant(
                        token,
                        self.text.get(token_end - 1..self.tokens.offset).unwrap_or_default(),
                    )
                    .filter(|_| !is_small),
                );
            }
            match (key, row) {
                // A value with a name of its own is no row of something larger.
                (Some(_), Some(RowItem { small_puzzle: Some(grid), .. })) => self.grids.push(grid),
                (_, row) => items.rows.extend(row),
            }
            if let Some(role) = key {
                self.grids[grids_before..].iter_mut().for_each(|grid| grid.role = role);
            }
            previous = token;
        }
        if items.has_keys {
            self.keep_puzzles(first_grid);
        } else if self.grids.len() - first_grid > items.remnants.len() && !items.remnants.is_empty()
        {
            self.grids.append(&mut items.remnants);
            self.grids[first_grid..].sort_by_key(|grid| grid.text.as_ptr());
        }
        let array = Found {
            text: &self.text[start..self.tokens.offset],
            layout: Layout::Array,
            role: Role::Unnamed,
        };
        let has_grids = self.grids.len() > first_grid;
        Ok(self.close(array, items, role, has_grids, is_closed))
    }

    /// Decides whether a finished array is a grid, a list of 4×4 puzzles, a row, or nothing.
    fn close(
        &mut self,
        array: Found<'a>,
        items: Items<'a>,
        role: Role,
        has_grids: bool,
        is_closed: bool,
    ) -> Option<RowItem<'a>> {
        let rows = items.rows.len();
        let small_puzzles = items.rows.iter().filter(|row| row.small_puzzle.is_some()).count();
        if 2 * small_puzzles > rows {
            self.grids.extend(items.rows.into_iter().filter_map(|row| row.small_puzzle));
        } else if let Some(width) = most_common(items.rows.iter().map(|row| row.width)) {
            let is_squarish = rows >= 3 && rows.abs_diff(width) <= 2.max(width / 3);
            if !has_grids && (is_squarish || (!is_closed && rows < width && width >= 9)) {
                self.grids.push(array);
            }
        } else if !items.has_keys && !has_grids && items.cells > 2 * items.words {
            let width = items.cells + items.words;
            if width > LARGEST_SIZE + 2 {
                let is_near = |size: usize| (size * size).abs_diff(width) <= size;
                self.grids.extend(sizes().any(is_near).then_some(array));
            } else if width >= SMALLEST_SIZE {
                let is_small =
                    width == 16 && (role == Role::Puzzle || is_small_puzzle(&items.marks));
                return Some(RowItem { width, small_puzzle: is_small.then_some(array) });
            }
        }
        None
    }

    /// Takes a string as whole puzzles, as a row, or as a cell.
    fn string(
        &mut self,
        text: &'a str,
        key: Option<Role>,
        items: &mut Items,
    ) -> Option<RowItem<'a>> {
        let found = |text, layout| Found { text, layout, role: Role::Unnamed };
        if text.len() < SMALLEST_SIZE {
            return items.add_cell(Mark::of_token(text));
        }
        if text.contains('\n') || text.matches("\\n").count() >= SMALLEST_SIZE - 1 {
            let layout = if text.contains('\n') { Layout::Block } else { Layout::Escaped };
            let is_grid = key == Some(Role::Puzzle) || block::try_read(&unescaped(text)).is_some();
            self.grids.extend(is_grid.then(|| found(text, layout)));
            return None;
        }
        let puzzles = one_line::find(text);
        if !puzzles.is_empty() {
            self.grids.extend(puzzles.into_iter().map(|part| found(part, Layout::OneLine)));
            return None;
        }
        let Some(marks) = string_row(text) else { return items.add_cell(Mark::of_token(text)) };
        let is_small = is_small_puzzle(&marks) || (marks.len() == 16 && key == Some(Role::Puzzle));
        let small_puzzle = is_small.then(|| found(text, Layout::OneLine));
        Some(RowItem { width: marks.len(), small_puzzle }).filter(|_| is_small || key.is_none())
    }

    /// Of an object's grids, drops a `solution`, and a `board` that only adds to the `puzzle`.
    fn keep_puzzles(&mut self, first: usize) {
        /// More grids than a puzzle with its states are a list.
        const MOST_RELATED: usize = 4;
        let Some(best) = self.grids[first..].iter().map(|grid| grid.role).min() else { return };
        let is_answer = |grid: &mut Found| grid.role == Role::Answer && best < Role::Answer;
        self.grids.extract_if(first.., is_answer).for_each(drop);
        if !(2..=MOST_RELATED).contains(&(self.grids.len() - first)) {
            return;
        }
        let read = |grid: &Found| (grid.role, grid.layout.marks(grid.text).ok());
        let grids: Vec<_> = self.grids[first..].iter().map(read).collect();
        let mut is_state = grids.iter().map(|(role, board)| {
            grids.iter().any(|(other_role, other)| match (board, other) {
                (Some(board), Some(other)) if board.is_mask() => !other.is_mask(),
                _ if *role != Role::Unnamed => false,
                (Some(board), Some(other)) if other_role == role => {
                    board.is_full() && !other.is_full() && board.adds_to(other)
                }
                (Some(board), Some(other)) => board.adds_to(other),
                _ => *other_role == Role::Puzzle,
            })
        });
        self.grids.extract_if(first.., |_| is_state.next() == Some(true)).for_each(drop);
    }

    pub(super) async fn next(&mut self) -> Option<Result<Literal<'a>, ReadError>> {
        loop {
            self.pace.tick().await;
            let from = self.tokens.offset;
            let rest = &self.text[from..];
            let start = from + memchr::memchr3(b'[', b'{', b'(', rest.as_bytes())?;
            let before = self.text[from..start].rsplit('\n').next().unwrap_or_default();
            let after = &self.text[start + 1..];
            self.tokens.offset = start + 1;
            if row::is_comment(before) || before.trim() == "#" {
                self.tokens.offset += after.find('\n').unwrap_or(after.len());
                continue;
            }
            // Most parentheses are prose, and some are never closed.
            let opens_data = |c: char| c.is_ascii_digit() || "([{\"'".contains(c);
            let is_parenthesis = self.text[start..].starts_with('(');
            // Rows may be calls, as in `List.of(List.of(5, 3, …), …)`.
            let callee = |c: char| c.is_ascii_alphabetic() || c == '.';
            let inside = after.trim_start();
            if is_parenthesis
                && !inside.starts_with(opens_data)
                && !inside.trim_start_matches(callee).starts_with('(')
            {
                continue;
            }
            let row = match self.group(1, Role::Unnamed).await {
                Ok(row) => row,
                Err(error) => return Some(Err(error)),
            };
            self.grids.extend(row.and_then(|row| row.small_puzzle));
            // A bracket in a title that is never closed does not make a literal of the whole file.
            let is_closed = self.text[..self.tokens.offset].ends_with([']', '}', ')']);
            let is_in_title = before.trim_end().ends_with(char::is_alphanumeric)
                || (is_parenthesis && after.starts_with(|c: char| c.is_ascii_digit()));
            if !is_closed && is_in_title {
                self.grids.clear();
            }
            if let [only] = &mut self.grids[..]
                && only.role == Role::Unnamed
            {
                only.role = Role::of(before);
            }
            if !self.grids.is_empty() {
                let grids = std::mem::take(&mut self.grids);
                return Some(Ok(Literal { range: start..self.tokens.offset, grids }));
            }
        }
    }
}

/// An item of a list as a damaged puzzle, if it is nothing but cells. `text` is a whole array.
fn remnant<'a>(token: Token<'a>, text: &'a str) -> Option<Found<'a>> {
    let (text, layout, signs) = match token {
        Token::Quoted(text) => (text, Layout::OneLine, "."),
        Token::Open => (text, Layout::Array, ".,[]{}()\"' \t\n"),
        _ => return None,
    };
    let is_cells = text.chars().all(|c| c.is_ascii_digit() || signs.contains(c));
    let cells = || text.matches(|c: char| c.is_ascii_digit() || c == '.').count();
    (is_cells && cells() > 10).then_some(Found { text, layout, role: Role::Unnamed })
}

impl Items<'_> {
    /// Counts a cell, which is no row.
    fn add_cell<'a>(&mut self, mark: Mark) -> Option<RowItem<'a>> {
        *(if mark == Mark::Word { &mut self.words } else { &mut self.cells }) += 1;
        if self.marks.len() <= LARGEST_SIZE {
            self.marks.push(mark);
        }
        None
    }
}
