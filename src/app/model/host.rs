//! What the model gets from a platform.

use bevy::prelude::*;

use crate::work::Workers;

#[derive(Resource, Clone)]
pub struct Host {
    pub workers: Workers,
    /// Whether Cmd stands for Ctrl.
    pub is_apple: bool,
}
