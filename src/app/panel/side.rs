//! The side panel: the counters, and under them one view at a time.

use bevy_egui::egui::{ScrollArea, Ui};

use super::{
    check, code, compare, counters, editing, hindsight, stack,
    view::View,
    widgets::{action_segment, muted},
};
use crate::app::model::{Lane, Tab, actions};

pub(super) fn show(ui: &mut Ui, view: &View) {
    let Some(lane) = view.solver.main_lane() else { return without_a_search(ui, view) };
    counters::show(ui, view, lane);
    if view.settings.shown.hindsight {
        hindsight::show(ui, view);
    }
    ui.separator();
    ui.horizontal(|ui| tabs(ui, view, true));
    ui.add_space(4.0);
    open_tab(ui, view, lane);
}

pub(super) fn without_a_search(ui: &mut Ui, view: &View) {
    if view.document.is_editing() {
        ScrollArea::vertical().show(ui, |ui| editing::side(ui, view));
    } else {
        ui.label(muted(
            view,
            "Open a file, pick a sample, paste a puzzle, or press Edit and type one in.",
        ));
    }
}

/// Returns whether one was picked. `is_open` is whether the chosen one is on show.
pub(super) fn tabs(ui: &mut Ui, view: &View, is_open: bool) -> bool {
    ui.spacing_mut().item_spacing.x = 2.0;
    let tabs = [
        (Tab::Stack, &actions::STACK_TAB),
        (Tab::Code, &actions::CODE_TAB),
        (Tab::Compare, &actions::COMPARE_TAB),
        (Tab::Check, &actions::CHECK_TAB),
    ];
    tabs.map(|(tab, action)| action_segment(ui, view, is_open && view.settings.tab == tab, action))
        .contains(&true)
}

pub(super) fn open_tab(ui: &mut Ui, view: &View, lane: &Lane) {
    let area = ScrollArea::vertical()
        .id_salt(view.settings.tab as u8)
        .auto_shrink(false)
        .min_scrolled_height(0.0);
    match view.settings.tab {
        Tab::Stack => stack::show(ui, area, view, lane),
        Tab::Code => code::show(ui, view),
        Tab::Compare => _ = area.show(ui, |ui| compare::show(ui, view)),
        Tab::Check => _ = area.show(ui, |ui| check::show(ui, view)),
    }
}
