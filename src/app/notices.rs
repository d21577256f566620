//! What the window has to tell the user.

use bevy::prelude::*;

#[derive(Resource, Debug, Default)]
pub struct Notices {
    /// A banner that stays until it is dismissed or the user opens another puzzle.
    pub error: Option<String>,
    /// A remark under the board that stays until the next command.
    pub remark: Option<String>,
}

impl Notices {
    pub fn fail(&mut self, error: impl ToString) {
        self.error = Some(error.to_string());
    }

    pub fn say(&mut self, remark: impl ToString) {
        self.remark = Some(remark.to_string());
    }
}
