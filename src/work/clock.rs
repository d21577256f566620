//! The one clock.

#![cfg_attr(
    not(target_family = "wasm"),
    expect(clippy::disallowed_types, reason = "`web_time` stands in for `Instant` in a browser")
)]

use std::time::Duration;

use web_time::Instant;

#[derive(Clone, Copy, Debug)]
pub struct Stopwatch(Instant);

impl Stopwatch {
    pub fn start() -> Self {
        Self(Instant::now())
    }

    pub fn elapsed(self) -> Duration {
        self.0.elapsed()
    }
}
