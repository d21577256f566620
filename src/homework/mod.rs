//! Holds a student's own solver against the true search: by its count, or by its log.
//!
//! Nothing here prints. Every entry point may run for long, and polls `cancelled` as it goes.

mod count;
mod log;
mod trace;

#[cfg(feature = "gui")]
pub use {count::CountVerdict, log::LogVerdict};

pub use count::check_count;
pub use log::{Difference, check_log};
pub use trace::write_trace;
