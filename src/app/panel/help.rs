//! The list of keys.

use bevy_egui::egui::{self, Grid, RichText, ScrollArea, Ui};

use super::{
    prompts::modal,
    style::{self, BODY},
    view::View,
    widgets::{act, key_name, muted},
};
use crate::app::model::actions::{self, Action, GROUPS};

/// Keys that send no command from the table, and the groups that list them.
const OTHER_KEYS: [(&str, &str, &str); 2] = [
    ("Jump", "Shift+arrows", "Pick a cell, as a click does"),
    ("Jump", "Tab,  Enter", "Reach any control, press it"),
];

pub(super) fn show(ctx: &egui::Context, view: &View) {
    if !view.settings.shown.help {
        return;
    }
    let window = ctx.content_rect().size();
    let dismissed = modal(ctx, "Keys", 720.0, |ui| {
        let room = (window.y - 130.0).max(0.0);
        ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, |ui| {
            act(ui.button(actions::TOUR.label), view, &actions::TOUR);
            let count = if window.x > 780.0 { 2 } else { 1 };
            ui.columns(count, |columns| {
                for (position, (title, group)) in GROUPS.iter().enumerate() {
                    list(&mut columns[(2 * position / GROUPS.len()) % count], view, title, group);
                }
            });
        });
    });
    // Esc arrives as a command of its own.
    if dismissed && ctx.input(|input| input.pointer.any_click()) {
        view.send(actions::HELP.command.clone());
    }
}

fn list(ui: &mut Ui, view: &View, title: &str, group: &[&Action]) {
    let with_keys =
        group.iter().filter(|action| !action.keys_on(view.host).is_empty()).map(|action| {
            let keys: Vec<&str> = action.keys_on(view.host).iter().take(2).copied().collect();
            (keys.join(" or "), action.tooltip.trim_end_matches('…'))
        });
    let others = OTHER_KEYS.iter().filter(|(within, ..)| *within == title);
    ui.label(muted(view, title));
    let key_width = (0.45 * ui.available_width()).min(150.0);
    Grid::new(title)
        .min_col_width(key_width)
        .max_col_width(ui.available_width() - key_width - 8.0)
        .min_row_height(20.0)
        .show(ui, |ui| {
            for (keys, meaning) in
                with_keys.chain(others.map(|&(_, keys, meaning)| (keys.to_owned(), meaning)))
            {
                ui.label(
                    RichText::new(key_name(view, &keys))
                        .font(style::bold(BODY))
                        .color(view.theme.placed),
                );
                ui.label(meaning);
                ui.end_row();
            }
        });
    ui.add_space(10.0);
}
