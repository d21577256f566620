//! Failures on the way, and how each is put to the user.

use std::io;

use super::{ExportError, Format, Request};
use crate::input::name_of;
use crate::words::grouped;

/// It does not know the request yet.
#[derive(Debug)]
pub(super) enum Fault {
    Conflict { label: String, conflict: String },
    NoEndInSight { label: String, steps: u64 },
    PastTheEnd { label: String, option: &'static str, last_step: u64 },
    Output(io::Error),
    Cancelled,
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Fault {
    /// For the errors of the crates that render and encode.
    pub fn encoding(error: impl std::fmt::Display) -> Self {
        Self::Output(io::Error::other(error.to_string()))
    }

    pub fn explain(self, request: &Request, format: Format) -> ExportError {
        match self {
            Self::Conflict { label, conflict } => ExportError::Conflict { label, conflict },
            Self::NoEndInSight { label, steps } => {
                let option = if request.spans_steps(format) { "--to" } else { "--step" };
                ExportError::NoEndInSight { label, steps, option }
            }
            Self::PastTheEnd { label, option, last_step } => ExportError::Usage(format!(
                "{label}: {option} is past the end of the search, which is step {}",
                grouped(last_step)
            )),
            Self::Output(error) => {
                let cause = match error.kind() {
                    io::ErrorKind::NotFound => "its folder does not exist".to_owned(),
                    _ => error.to_string(),
                };
                ExportError::Output { name: name_of(&request.output), cause }
            }
            Self::Cancelled => ExportError::Cancelled,
        }
    }
}
