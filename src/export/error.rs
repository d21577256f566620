//! Why an export made no file.

use crate::words::counted;

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    /// The request contradicts itself, its format or its search.
    #[error("{0}")]
    Usage(String),
    #[error("{label}: {conflict}")]
    Conflict { label: String, conflict: String },
    #[error(
        "{label}: no end in sight after {}; say where to stop with {option} N, \
         or try another --strategy",
        counted(*steps, "step")
    )]
    NoEndInSight { label: String, steps: u64, option: &'static str },
    #[error("{name}: cannot be written: {cause}")]
    Output { name: String, cause: String },
    #[error("the export was cancelled")]
    Cancelled,
}
