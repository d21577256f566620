//! The systems in a headless `App`, driven by the same commands as the window.

mod files;
mod playback;
pub mod rig;
mod storm;
