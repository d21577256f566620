//! The parts of the machine that the terminal and the desktop window share: files, signals and threads.

#![expect(clippy::disallowed_methods, clippy::disallowed_types, reason = "this is their place")]

mod atomic_file;
mod disk;
mod piped;
mod signals;
mod threads;

pub use atomic_file::discard_unfinished;
pub use disk::DiskFile;
pub use piped::Piped;
pub use signals::exit_on_signal;
pub use threads::on_threads;
