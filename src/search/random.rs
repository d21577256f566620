//! Randomness that a seed settles, on every platform and in every release.

/// Vigna's SplitMix64. It is spelled out because a crate's stream may change, and seeds are stored.
pub(super) struct Random(pub u64);

impl Random {
    pub fn of_text(text: &str) -> Self {
        Self(text.bytes().fold(0, |state, byte| Self(state ^ u64::from(byte)).draw()))
    }

    pub fn draw(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    }

    /// Fisher and Yates's shuffle, from the last place down.
    pub fn shuffled<T>(&mut self, mut items: Vec<T>) -> Vec<T> {
        for last in (1..items.len()).rev() {
            items.swap(last, (self.draw() % (last as u64 + 1)) as usize);
        }
        items
    }
}
