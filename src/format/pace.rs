//! Where a scan yields, so that it can be resumed or dropped.

use futures_lite::future::yield_now;

/// No line, token or grid takes more than some tens of microseconds.
const ITEMS_A_SLICE: u32 = 32;

#[derive(Default)]
pub(super) struct Pace(u32);

impl Pace {
    /// Counts an item, and yields after every few.
    pub(super) async fn tick(&mut self) {
        self.0 = (self.0 + 1) % ITEMS_A_SLICE;
        if self.0 == 0 {
            yield_now().await;
        }
    }
}
