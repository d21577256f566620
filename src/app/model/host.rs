//! What the model gets from a platform.

use bevy::prelude::*;

use crate::work::Workers;

#[derive(Resource, Clone)]
pub struct Host {
    pub workers: Workers,
    /// Whether Cmd stands for Ctrl.
    pub is_apple: bool,
    /// Whether the pointer is a finger, which is wide and cannot hover.
    pub is_touch: bool,
    /// A browser keeps some keys for itself.
    pub is_browser: bool,
}

impl Host {
    pub fn desktop(workers: Workers, is_apple: bool) -> Self {
        Self { workers, is_apple, is_touch: false, is_browser: false }
    }
}
