//! From offsets to lines.

/// Counts lines up to offsets that never fall, so that a whole file is counted once.
#[derive(Default)]
pub(super) struct LineCounter {
    offset: usize,
    lines: usize,
}

impl LineCounter {
    pub fn lines_above(&mut self, text: &str, offset: usize) -> usize {
        let between = text.as_bytes().get(self.offset..offset).unwrap_or_default();
        self.offset = self.offset.max(offset);
        self.lines += memchr::memchr_iter(b'\n', between).count();
        self.lines
    }
}
