//! A file as a name and bytes, wherever those are kept, and the puzzles in one.

mod file;
mod samples;
mod source;

pub use file::{File, InMemory, InputError, Output, SharedFile, printable};
pub use samples::{SAMPLES, Sample};
pub use source::Source;
