//! The side panel: the counters, and under them one view at a time.

use bevy_egui::egui::{ScrollArea, Ui};

use super::{
    check, code, compare, counters, editing, hindsight, stack,
    view::View,
    widgets::{action_segment, muted},
};
use crate::app::model::{Tab, actions};

pub(super) fn show(ui: &mut Ui, view: &View) {
    let Some(lane) = view.solver.main_lane() else {
        if view.document.is_editing() {
            ScrollArea::vertical().show(ui, |ui| editing::side(ui, view));
        } else {
            ui.label(muted(
                view,
                "Open a file, pick a sample, paste a puzzle, or press Edit and type one in.",
            ));
        }
        return;
    };
    counters::show(ui, view, lane);
    if view.settings.shown.hindsight {
        hindsight::show(ui, view);
    }
    ui.separator();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for (tab, action) in [
            (Tab::Stack, &actions::STACK_TAB),
            (Tab::Code, &actions::CODE_TAB),
            (Tab::Compare, &actions::COMPARE_TAB),
            (Tab::Check, &actions::CHECK_TAB),
        ] {
            action_segment(ui, view, view.settings.tab == tab, action);
        }
    });
    ui.add_space(4.0);
    let area = ScrollArea::vertical()
        .id_salt(view.settings.tab as u8)
        .auto_shrink(false)
        .min_scrolled_height(0.0);
    match view.settings.tab {
        Tab::Stack => stack::show(ui, area, view, lane),
        Tab::Code => _ = area.show(ui, |ui| code::show(ui, view, lane)),
        Tab::Compare => _ = area.show(ui, |ui| compare::show(ui, view)),
        Tab::Check => _ = area.show(ui, |ui| check::show(ui, view)),
    }
}
