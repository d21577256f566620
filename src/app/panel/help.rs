//! The list of keys.

use bevy_egui::egui::{self, Grid, RichText, ScrollArea, Ui};

use super::{
    prompts::modal,
    style::{self, BODY},
    view::View,
    widgets::{key_name, muted},
};
use crate::app::settings::{Preference, Toggle};

type Group = (&'static str, &'static [(&'static str, &'static str)]);

const GROUPS: [Group; 4] = [
    (
        "Play",
        &[
            ("Space", "Play or pause"),
            ("Shift+Space", "Play backwards"),
            ("→ or PageDown", "One step"),
            ("← or PageUp", "One step back"),
            ("↑,  ↓", "Faster, slower"),
            ("Home,  End", "Restart, finish"),
        ],
    ),
    (
        "Jump",
        &[
            ("B,  Shift+B", "Next, previous backtrack"),
            ("O", "Past the current move's subtree"),
            ("Shift+arrows", "Pick a cell, as a click does"),
            ("N,  Shift+N", "Its next, previous change"),
            ("Tab,  Enter", "Reach any control, press it"),
            ("Esc", "Close, leave or pause"),
        ],
    ),
    (
        "Puzzles",
        &[
            ("Ctrl+O,  Ctrl+S", "Open, save"),
            ("Ctrl+V,  Ctrl+C", "Paste, copy"),
            ("[,  ]", "Previous, next in the file"),
            ("Ctrl+E", "Edit"),
            ("Ctrl+Z,  Ctrl+Y", "Undo, redo"),
            ("Ctrl+Q", "Quit"),
        ],
    ),
    (
        "View",
        &[
            ("H", "Heat map"),
            ("C", "Candidates"),
            ("W", "First wrong move"),
            ("F", "Timeline follows the playhead"),
            ("F11", "Presentation"),
            ("Ctrl+plus,  minus", "Larger, smaller"),
        ],
    ),
];

pub(super) fn show(ctx: &egui::Context, view: &View) {
    if !view.settings.shown.help {
        return;
    }
    let window = ctx.content_rect().size();
    let dismissed = modal(ctx, "Keys", 720.0, |ui| {
        let room = (window.y - 130.0).max(0.0);
        ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, |ui| {
            let columns = if window.x > 780.0 { 2 } else { 1 };
            for groups in GROUPS.chunks(columns) {
                ui.columns(columns, |columns| {
                    columns.iter_mut().zip(groups).for_each(|(ui, group)| list(ui, view, group))
                });
                ui.add_space(10.0);
            }
        });
    });
    // Esc arrives as a command of its own.
    if dismissed && ctx.input(|input| input.pointer.any_click()) {
        view.send(Preference::Toggle(Toggle::Help));
    }
}

fn list(ui: &mut Ui, view: &View, (title, keys): &Group) {
    ui.label(muted(view, *title));
    Grid::new(title).min_col_width(120.0).min_row_height(20.0).show(ui, |ui| {
        for (key, meaning) in *keys {
            ui.label(RichText::new(key_name(key)).font(style::bold(BODY)).color(view.theme.placed));
            ui.label(*meaning);
            ui.end_row();
        }
    });
}
