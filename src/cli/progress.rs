//! What `solve` shows on standard error while it works.

use std::{
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};

use crate::lesson::words::counted;

/// Quick runs finish without a flash of progress.
pub(super) const QUIET_START: Duration = Duration::from_millis(400);

/// A bar for many puzzles, or a step count for one. It only draws on a terminal.
pub(super) struct Progress {
    bar: ProgressBar,
    puzzles_done: AtomicU64,
    steps: AtomicU64,
}

impl Progress {
    pub fn new(puzzles: usize) -> Self {
        let template = match puzzles {
            1 => "{spinner} searching: {msg} in {elapsed}",
            _ => "{wide_bar} {human_pos} of {human_len} puzzles, {msg} in {elapsed}",
        };
        let style =
            ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::new(puzzles as u64).with_style(style);
        Self { bar, puzzles_done: AtomicU64::new(0), steps: AtomicU64::new(0) }
    }

    pub fn add(&self, puzzles: u64, steps: u64) {
        let done = self.puzzles_done.fetch_add(puzzles, Relaxed) + puzzles;
        let steps = self.steps.fetch_add(steps, Relaxed) + steps;
        if !self.bar.is_hidden() && self.bar.elapsed() > QUIET_START {
            self.bar.set_message(counted(steps, "step"));
            self.bar.set_position(done);
        }
    }

    /// Runs `print` with the bar out of its way.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        if self.bar.is_hidden() || self.bar.elapsed() <= QUIET_START {
            print()
        } else {
            self.bar.suspend(print)
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
