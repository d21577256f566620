//! The side panel: the counters, and under them one view at a time.

use bevy_egui::egui::{ScrollArea, Ui};
use sudoku_scope::grid::Cell;

use super::{
    check, code,
    compare::Compare,
    counters, editing,
    hindsight::Findings,
    stack,
    view::View,
    widgets::{muted, segment},
};
use crate::app::settings::{Preference, Tab};

#[derive(Default)]
pub(super) struct Side {
    pub compare: Compare,
}

impl Side {
    /// Returns the cell that the pointer is on by way of a stack frame.
    pub fn show(&mut self, ui: &mut Ui, view: &View, findings: &Findings) -> Option<Cell> {
        let Some(lane) = view.solver.main_lane() else {
            if view.document.is_editing() {
                ScrollArea::vertical().show(ui, |ui| editing::side(ui, view));
            } else {
                ui.label(muted(
                    view,
                    "Open a file, pick a sample, paste a puzzle, or press Edit and type one in.",
                ));
            }
            return None;
        };
        counters::show(ui, view, lane);
        findings.show(ui, view);
        ui.separator();
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            let tabs = [
                (Tab::Stack, "Stack", "The moves on the board, newest first"),
                (Tab::Code, "Code", "The algorithm, with the active line lit"),
                (Tab::Compare, "Compare", "All strategies on this puzzle"),
                (Tab::Check, "Check", "Check your own solver's count or log"),
            ];
            for (tab, name, hint) in tabs {
                if segment(ui, view, view.settings.tab == tab, name, hint) {
                    view.send(Preference::Tab(tab));
                }
            }
        });
        ui.add_space(4.0);
        let area = ScrollArea::vertical()
            .id_salt(view.settings.tab as u8)
            .auto_shrink(false)
            .min_scrolled_height(0.0);
        match view.settings.tab {
            Tab::Stack => return stack::show(ui, area, view, lane, findings),
            Tab::Code => area.show(ui, |ui| code::show(ui, view, lane)),
            Tab::Compare => area.show(ui, |ui| self.compare.show(ui, view)),
            Tab::Check => area.show(ui, |ui| check::show(ui, view)),
        };
        None
    }
}
