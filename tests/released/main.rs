//! What has been released, pinned. A release may add to these tests, and never changes one.

mod command_line;
mod files;
mod library;
