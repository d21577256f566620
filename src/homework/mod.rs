//! Holds a student's own solver against the true search: by its count, or by its log.
//!
//! Nothing here prints.

mod count;
mod log;

pub use count::{CountVerdict, check_count};
pub use log::{Difference, LogVerdict, check_log};
