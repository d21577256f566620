//! What the panels may see, and their one way to change anything.

use std::cell::RefCell;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::app::{
    board::cells::Scenes,
    checker::Checker,
    command::Command,
    document::{Document, Loader},
    exporter::Exporter,
    notices::Notices,
    settings::Settings,
    solver::Solver,
};
use crate::scene::{Scene, Theme};

#[derive(SystemParam)]
pub(super) struct Sources<'w> {
    pub document: Res<'w, Document>,
    solver: Res<'w, Solver>,
    loader: Res<'w, Loader>,
    settings: Res<'w, Settings>,
    notices: Res<'w, Notices>,
    scenes: Res<'w, Scenes>,
    checker: Res<'w, Checker>,
    exporter: Res<'w, Exporter>,
}

pub(super) struct View<'a> {
    pub document: &'a Document,
    pub solver: &'a Solver,
    pub loader: &'a Loader,
    pub settings: &'a Settings,
    pub notices: &'a Notices,
    pub scenes: &'a [Scene],
    pub checker: &'a Checker,
    pub exporter: &'a Exporter,
    pub theme: &'static Theme,
    commands: RefCell<Vec<Command>>,
}

impl Sources<'_> {
    pub fn view(&self) -> View<'_> {
        View {
            document: &self.document,
            solver: &self.solver,
            loader: &self.loader,
            settings: &self.settings,
            notices: &self.notices,
            scenes: &self.scenes.0,
            checker: &self.checker,
            exporter: &self.exporter,
            theme: self.settings.palette(),
            commands: RefCell::default(),
        }
    }
}

impl View<'_> {
    pub fn send(&self, command: impl Into<Command>) {
        self.commands.borrow_mut().push(command.into());
    }

    pub fn into_commands(self) -> Vec<Command> {
        self.commands.into_inner()
    }
}
