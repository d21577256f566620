//! The one system that applies commands.

use std::path::Path;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    checker::Checker,
    command::{Command, Purpose, UnsavedChoice},
    document::{Departure, Document, Edit, Loaded, Loader, Origin, Request},
    exporter::Exporter,
    notices::Notices,
    phase::Phase,
    settings::Settings,
    solver::{Solver, Transport},
};

use crate::{export::Subject, input::file_name_of};

/// What commands ask of the desktop. The systems that can reach it take these.
#[derive(Resource, Debug, Default)]
pub struct Outbox {
    pub browse: Option<Purpose>,
    pub copy: Option<String>,
    pub paste: bool,
    pub quit: bool,
}

/// Everything that commands change.
#[derive(SystemParam)]
pub struct Model<'w> {
    solver: ResMut<'w, Solver>,
    document: ResMut<'w, Document>,
    loader: ResMut<'w, Loader>,
    settings: ResMut<'w, Settings>,
    notices: ResMut<'w, Notices>,
    outbox: ResMut<'w, Outbox>,
    checker: ResMut<'w, Checker>,
    exporter: ResMut<'w, Exporter>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Command>().add_systems(Update, apply_commands.in_set(Phase::Apply));
}

fn apply_commands(mut commands: MessageReader<Command>, mut model: Model) {
    for command in commands.read() {
        model.notices.remark = None;
        model.apply(command.clone());
    }
    model.collect_background_work();
}

impl Model<'_> {
    fn apply(&mut self, command: Command) {
        match command {
            Command::Transport(transport) => self.solver.obey(transport, &mut self.notices),
            Command::SetSpeed(speed) => (self.solver.speed, self.settings.speed) = (speed, speed),
            Command::Faster => self.apply(Command::SetSpeed(self.solver.speed.faster())),
            Command::Slower => self.apply(Command::SetSpeed(self.solver.speed.slower())),
            Command::SetStrategy(strategy) => self.solver.set_strategy(strategy),
            Command::Race(versus) => self.solver.set_versus(versus),
            Command::Open(origin) => {
                self.notices.error = None;
                self.loader.start(Request { origin, number: 1, shape: None, paused_at: None });
            }
            Command::CancelLoading => self.loader.cancel(),
            Command::Page(number) => self.turn_to(number),
            Command::PageBy(pages) => {
                let number = self.document.number().saturating_add_signed(pages);
                self.turn_to(number.clamp(1, self.document.count().max(1)));
            }
            Command::Select(cell) => self.document.select(cell),
            Command::MoveSelection(rows, columns) => {
                self.document.edit(Edit::MoveBy(rows, columns))
            }
            Command::ToggleEditing => self.toggle_editing(),
            Command::Edit(edit) => {
                if !self.document.is_editing() {
                    self.toggle_editing();
                }
                self.document.edit(edit);
            }
            Command::Copy => {
                self.outbox.copy = Some(self.document.as_text());
                self.notices.say("Copied the puzzle.");
            }
            Command::Paste => self.outbox.paste = true,
            Command::Browse(purpose) => self.outbox.browse = Some(purpose),
            Command::Picked(Purpose::OpenPuzzle, Some(path)) => {
                self.apply(Command::Open(Origin::File(path)))
            }
            Command::Picked(Purpose::SavePuzzle, Some(path)) => self.document.save(path),
            Command::Picked(Purpose::OpenLog, Some(log)) => {
                if let Some(lane) = self.solver.main_lane() {
                    self.checker.check_log(lane, self.document.puzzle(), log);
                }
            }
            Command::Picked(Purpose::Export(order), Some(output)) => {
                let subject =
                    Subject { label: self.document.label(), puzzle: self.document.puzzle() };
                let input = self.document.path().map(Path::to_owned);
                self.exporter.start(&order, subject, self.solver.strategy(), input, output);
            }
            Command::CheckCount(count) => {
                if let Some(lane) = self.solver.main_lane() {
                    self.checker.check_count(lane, self.document.puzzle(), count);
                }
            }
            Command::CancelExport => self.exporter.running.clear(),
            Command::Picked(_, None) | Command::Unsaved(UnsavedChoice::Cancel) => {
                self.document.stay()
            }
            Command::Unsaved(UnsavedChoice::Save) => {
                self.document.leave_once_saved();
                self.outbox.browse = Some(Purpose::SavePuzzle);
            }
            Command::Unsaved(UnsavedChoice::Discard) => self.depart(),
            Command::Prefer(preference) => self.settings.change(preference),
            Command::Escape => self.escape(),
            Command::DismissError => self.notices.error = None,
            Command::Remark(remark) => self.notices.say(remark),
            Command::Quit => self.leave_for(Departure::Quit),
        }
    }

    pub fn collect_background_work(&mut self) {
        match self.loader.poll() {
            Some(Ok(loaded)) => self.leave_for(Departure::Open(loaded)),
            Some(Err(error)) => self.notices.fail(error),
            None => {}
        }
        match self.checker.poll(self.solver.main_lane()) {
            Ok(Some(step)) => self.solver.obey(Transport::GoTo(step), &mut self.notices),
            Ok(None) => {}
            Err(error) => self.notices.fail(error),
        }
        match self.exporter.poll() {
            Some(Ok(name)) => self.notices.say(format_args!("Exported {name}.")),
            Some(Err(error)) => self.notices.fail(error),
            None => {}
        }
        match self.document.poll_save() {
            Some(Ok(path)) => {
                self.notices.say(format_args!("Saved {}.", file_name_of(&path)));
                self.settings.remember_file(&path);
                if !self.document.is_unsaved() {
                    self.depart();
                }
            }
            Some(Err(error)) => {
                self.notices.fail(error);
                self.document.stay();
            }
            None => {}
        }
    }

    fn turn_to(&mut self, number: usize) {
        let has_run_to_the_end = self.solver.main_lane().is_some() && self.solver.is_finished();
        let paused_at = (!self.solver.is_moving() && !has_run_to_the_end).then_some(0);
        match self.document.page(number, paused_at) {
            Some(Ok(loaded)) => {
                self.notices.error = None;
                self.leave_for(Departure::Open(loaded));
            }
            Some(Err(error)) => self.notices.fail(error),
            None => {}
        }
    }

    /// Leaves the current puzzle at once, or after asking if it has unsaved edits.
    fn leave_for(&mut self, departure: Departure) {
        self.document.plan(departure);
        if !self.document.is_unsaved() {
            self.depart();
        }
    }

    fn depart(&mut self) {
        match self.document.take_departure() {
            Some(Departure::Open(loaded)) => self.open(loaded),
            Some(Departure::Quit) => self.outbox.quit = true,
            None => {}
        }
    }

    fn open(&mut self, loaded: Loaded) {
        let paused_at = loaded.paused_at;
        if let Some(path) = &loaded.path {
            self.settings.remember_file(path);
        }
        if let Err(error) = self.document.open(loaded) {
            self.notices.fail(error);
        }
        self.solver.load(self.document.searchable());
        self.solver
            .obey(paused_at.map_or(Transport::TogglePlay, Transport::GoTo), &mut self.notices);
    }

    fn toggle_editing(&mut self) {
        if !self.document.is_editing() {
            self.document.start_editing(self.solver.step());
            return self.solver.load(None);
        }
        match self.document.finish_editing() {
            Ok(step) => {
                self.notices.error = None;
                self.solver.load(self.document.searchable());
                self.solver.obey(Transport::GoTo(step), &mut self.notices);
            }
            Err(conflict) => self.notices.say(format_args!("Fix this first: {conflict}.")),
        }
    }

    fn escape(&mut self) {
        let shown = &mut self.settings.shown;
        if shown.help {
            shown.help = false;
        } else if self.notices.error.is_some() {
            self.notices.error = None;
        } else if shown.presentation {
            shown.presentation = false;
        } else if self.document.is_editing() {
            self.toggle_editing();
        } else {
            self.document.select(None);
            self.solver.obey(Transport::Pause, &mut self.notices);
        }
    }
}
