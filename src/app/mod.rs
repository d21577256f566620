//! The window. Data flows one way: input → command → model → scene → cell entities and panels.

mod board;
mod model;
mod panel;
mod platform;
#[cfg(test)]
mod tests;

pub use model::Launch;
pub use platform::desktop::{Obstacle, run};
