//! Holds a student's own solver against the true search: by its count, or by its log.
//!
//! Nothing here prints.

mod count;
mod log;

pub use count::{CountVerdict, Finding, Measure, check_count};
pub use log::{Cause, Counts, Judgement, Verdict, WHAT_TO_PRINT, check_log};

/// The backtracks of a new puzzle, where nobody says otherwise.
pub const USUAL_BACKTRACKS: std::ops::RangeInclusive<u64> = 0..=50_000;
