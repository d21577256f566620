//! The brackets and keys around a value.

use std::collections::VecDeque;

use super::found::{Certainty, Found, Record};
use crate::format::{heading::Role, layout::Layout, solutions::Label};

/// Brackets further out are forgotten.
const DEEPEST: usize = 64;

#[derive(Default)]
pub(super) struct Nesting {
    brackets: VecDeque<Bracket>,
}

struct Bracket {
    start: usize,
    is_brace: bool,
    /// What holds for its values, and for the next one alone if a key has just been read.
    label: Label,
    keyed: Option<Label>,
    is_item: bool,
    has_value: bool,
    keys: u64,
    grids_before: usize,
}

impl Nesting {
    pub fn clear(&mut self) {
        self.brackets.clear();
    }

    pub fn open(&mut self, text: &str, start: usize, grids_before: usize) {
        let outer = self.brackets.back();
        let (keyed, label) = outer.map_or((None, Label::default()), |it| (it.keyed, it.label));
        if self.brackets.len() == DEEPEST {
            self.brackets.pop_front();
        }
        self.brackets.push_back(Bracket {
            start,
            is_brace: text[start..].starts_with('{'),
            label: keyed.unwrap_or(label),
            keyed: None,
            is_item: keyed.is_none(),
            has_value: false,
            keys: 0,
            grids_before,
        });
    }

    /// Only a key before a colon makes an object. Code has `=`.
    pub fn key(&mut self, name: &str, has_colon: bool, offset: usize) {
        let Some(inner) = self.brackets.back_mut() else { return };
        let role = Some(Role::of(name)).filter(|&role| role != Role::Unnamed);
        let field = Some((inner.start as u32, offset as u32));
        inner.keyed = Some(Label { role: role.unwrap_or(inner.label.role), field });
        if has_colon && inner.is_brace {
            let hash = name
                .bytes()
                .fold(0, |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x9E37_79B1));
            inner.keys |= 1 << (hash >> 26) | 1 << (hash >> 20 & 63);
        }
    }

    /// The next value's, and whether that is all that its key holds.
    pub fn take_label(&mut self) -> (Label, bool) {
        let Some(inner) = self.brackets.back_mut() else { return (Label::default(), false) };
        inner.has_value = true;
        inner.keyed.take().map_or((inner.label, false), |label| (label, true))
    }

    pub fn is_in_record(&self) -> bool {
        self.brackets.back().is_some_and(|inner| inner.keys != 0)
    }

    /// An object in a list marks its grids with its keys, or stands for the grid that it may have lost.
    pub fn close(&mut self, end: usize, found: &mut Vec<Found>) {
        let Some(inner) = self.brackets.pop_back() else { return };
        if let Some(outer) = self.brackets.back_mut().filter(|_| inner.has_value) {
            (outer.keyed, outer.has_value) = (None, true);
        }
        if !(inner.is_item && inner.is_brace && (inner.keys != 0 || !inner.has_value)) {
            return;
        }
        let grids = &found[inner.grids_before..];
        if !grids.iter().any(Found::is_sure) {
            let range = grids
                .iter()
                .find(|it| it.label.role == Role::Puzzle)
                .map(|it| (it.range.clone(), it.layout));
            let (range, layout) = range
                .map_or((inner.start..end, Layout::Missing), |(it, layout)| {
                    (it.start as usize..it.end as usize, layout)
                });
            found.truncate(inner.grids_before);
            found.push(Found::new(range, layout, Label::default(), 0, Certainty::IfLikeRecord));
        }
        let record = Record { depth: self.brackets.len() as u8, keys: inner.keys };
        let unmarked = found[inner.grids_before..].iter_mut().filter(|it| it.record.keys == 0);
        unmarked.for_each(|grid| grid.record = record);
    }
}
