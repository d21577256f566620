//! The value in a cell.

use std::{fmt, num::NonZeroU8};

/// A value from 1 to 25, whichever symbol a file writes it with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit with this value, or `None` for 0 and for anything above 25.
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(value) if value.get() <= 25 => Some(Self(value)),
            _ => None,
        }
    }

    /// The value, from 1.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    #[inline]
    pub(crate) const fn from_index(index: u8) -> Self {
        Self(NonZeroU8::MIN.saturating_add(index))
    }

    /// The digit's place in a bit mask of digits.
    #[inline]
    pub(crate) const fn bit(self) -> u32 {
        1 << (self.get() - 1)
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
