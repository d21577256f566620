//! The only part of the window that knows the machine.

#![expect(clippy::disallowed_methods, clippy::disallowed_types, reason = "this is their place")]

pub mod desktop;
mod engine;
mod frame_log;
