//! What the panels may see, and their one way to change anything.

use std::cell::{RefCell, RefMut};

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::app::board::{Scenes, Showing};
use crate::app::model::{
    Analyses, Attention, Checker, Command, Document, Exporter, Host, Lesson, Loader, Notices,
    Recovery, Settings, Solver,
};
use crate::scene::Theme;

#[derive(SystemParam)]
pub struct Sources<'w> {
    document: Res<'w, Document>,
    solver: Res<'w, Solver>,
    loader: Res<'w, Loader>,
    settings: Res<'w, Settings>,
    notices: Res<'w, Notices>,
    scenes: Res<'w, Scenes>,
    checker: Res<'w, Checker>,
    exporter: Res<'w, Exporter>,
    analyses: Res<'w, Analyses>,
    attention: Res<'w, Attention>,
    host: Res<'w, Host>,
    lesson: Res<'w, Lesson>,
    recovery: Res<'w, Recovery>,
}

pub struct View<'a> {
    pub document: &'a Document,
    pub solver: &'a Solver,
    pub loader: &'a Loader,
    pub settings: &'a Settings,
    pub notices: &'a Notices,
    pub scenes: &'a [Showing],
    pub checker: &'a Checker,
    pub exporter: &'a Exporter,
    pub analyses: &'a Analyses,
    pub theme: &'static Theme,
    pub host: &'a Host,
    pub lesson: &'a Lesson,
    pub recovery: &'a Recovery,
    /// As the model knows it, and as this pass finds it.
    attention: (&'a Attention, RefCell<Attention>),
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
            analyses: &self.analyses,
            theme: self.settings.palette(),
            host: &self.host,
            lesson: &self.lesson,
            recovery: &self.recovery,
            attention: (&self.attention, RefCell::default()),
            commands: RefCell::default(),
        }
    }
}

impl View<'_> {
    pub fn send(&self, command: impl Into<Command>) {
        self.commands.borrow_mut().push(command.into());
    }

    /// Where a panel notes what it is looking at.
    pub(super) fn attention(&self) -> RefMut<'_, Attention> {
        self.attention.1.borrow_mut()
    }

    /// Tells the model, if the panels look at anything else than it knows.
    pub(super) fn send_attention(&self) {
        let found = self.attention.1.take();
        if found != *self.attention.0 {
            self.send(Command::Attend(found));
        }
    }

    pub fn into_commands(self) -> Vec<Command> {
        self.commands.into_inner()
    }
}
