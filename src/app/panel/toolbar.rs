//! The top bar: files, the puzzle's name, the strategy and the view.

use bevy_egui::egui::{self, Align, Button, Layout, RichText, Ui};
use egui_phosphor::regular as icon;
use sudoku_scope::search::{Solutions, Strategy};

use super::{
    export::{self, ExportForm},
    style::{self, BODY},
    view::View,
    widgets::{act, action_item, flat, icon_button, item, menu, menu_entry, muted, number_field},
};
use crate::app::model::{Command, ThemeChoice, actions};
use crate::files::{SAMPLES, printable};
use crate::lesson::words::grouped;
use crate::scene::Rgb;

/// A narrower bar has icons without words.
const WIDTH_FOR_WORDS: f32 = 940.0;
const LONGEST_RECENT_NAME: usize = 36;

pub(super) fn show(ui: &mut Ui, view: &View, export_form: &mut Option<ExportForm>) {
    let roomy = ui.available_width() >= WIDTH_FOR_WORDS;
    let button = |symbol: &str, word: &str| -> Button {
        let symbol = RichText::new(symbol).size(16.0);
        if roomy { flat((symbol, word.to_owned())) } else { flat(symbol) }
    };
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        act(ui.add(button(icon::FOLDER_OPEN, actions::OPEN.label)), view, &actions::OPEN);
        menu(ui, button(icon::SQUARES_FOUR, "Samples"), "Samples and recent files", |ui| {
            samples(ui, view)
        });
        let edit = button(icon::PENCIL_SIMPLE, actions::EDIT.label)
            .selected(view.document.is_editing())
            .frame_when_inactive(view.document.is_editing());
        act(ui.add(edit), view, &actions::EDIT);
        menu(ui, button(icon::EXPORT, "Export"), "Save, copy or export", |ui| {
            exports(ui, view, export_form)
        });

        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            act(icon_button(ui, icon::QUESTION), view, &actions::HELP);
            menu(ui, button(icon::EYE, "View"), "View", |ui| view_options(ui, view));
            let strategy =
                button(icon::TREE_STRUCTURE, &format!("Strategy: {}", view.solver.strategy()));
            menu(ui, strategy, "Strategy", |ui| strategies(ui, view));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = 6.0;
                ui.separator();
                puzzle_name(ui, view);
            });
        });
    });
}

fn puzzle_name(ui: &mut Ui, view: &View) {
    let document = view.document;
    if let Some(name) = view.loader.busy_with() {
        act(icon_button(ui, icon::X), view, &actions::STOP_LOADING);
        ui.add(egui::Label::new(muted(view, format!("Loading {name}…"))).truncate());
        return;
    }
    let count = grouped(document.count() as u64);
    let field_width = 16.0 + 8.0 * count.len() as f32;
    let pager_width = if document.count() > 1 { 90.0 + 2.0 * field_width } else { 0.0 };
    let verdict = solutions_in_words(view).filter(|_| ui.available_width() > pager_width + 190.0);
    let name_width = ui.available_width() - pager_width - verdict.map_or(0.0, |_| 120.0);
    ui.scope(|ui| {
        ui.set_max_width(name_width.max(20.0));
        let name = format!("{}{}", document.name(), if document.is_unsaved() { " •" } else { "" });
        let label =
            ui.add(egui::Label::new(RichText::new(name).font(style::bold(BODY))).truncate());
        document
            .file()
            .filter(|file| file.address().is_some())
            .map(|file| label.on_hover_text(file.full_name()));
    });
    if document.count() > 1 && ui.available_width() >= pager_width - 8.0 {
        ui.spacing_mut().item_spacing.x = 2.0;
        act(icon_button(ui, icon::CARET_LEFT), view, &actions::LAST_PUZZLE);
        if let Some(number) =
            number_field(ui, view, "Puzzle number", Some(document.number() as u64), field_width)
        {
            view.send(Command::Page(usize::try_from(number).unwrap_or(usize::MAX)));
        }
        ui.label(muted(view, format!(" of {count}")));
        act(icon_button(ui, icon::CARET_RIGHT), view, &actions::NEXT_PUZZLE);
    }
    if let Some((words, colour)) = verdict {
        ui.add_space(4.0);
        ui.label(muted(view, words).color(colour))
            .on_hover_text("Worked out in the background, by a faster search");
    }
}

fn solutions_in_words(view: &View) -> Option<(&'static str, Rgb)> {
    Some(match view.analyses.hindsight.solutions.as_ref()? {
        Solutions::None => ("no solution", view.theme.backtracked),
        Solutions::One(_) => ("one solution", view.theme.muted),
        Solutions::Several => ("several solutions", view.theme.placed),
        Solutions::AtLeastOne => ("one or more solutions", view.theme.muted),
        Solutions::Undecided => ("solutions undecided", view.theme.muted),
    })
}

fn samples(ui: &mut Ui, view: &View) {
    for sample in SAMPLES {
        item(ui, view, sample.name, sample.blurb, Command::Open(sample.file()));
    }
    ui.separator();
    action_item(ui, view, None, &actions::PASTE);
    if !view.settings.recent_files.is_empty() {
        ui.separator();
    }
    for address in &view.settings.recent_files {
        let mut name = printable(address.rsplit(['/', '\\']).next().unwrap_or(address));
        if let Some((cut, _)) = name.char_indices().nth(LONGEST_RECENT_NAME) {
            name.replace_range(cut.., "…");
        }
        item(ui, view, &name, "Recent", Command::Reopen(address.clone()));
    }
}

fn exports(ui: &mut Ui, view: &View, form: &mut Option<ExportForm>) {
    if let Some(lane) = view.solver.main_lane() {
        for (name, formats, export) in export::kinds(view, lane) {
            if menu_entry(ui, view, None, &format!("{name}…"), formats) {
                *form = Some(ExportForm::new(name, export));
            }
        }
        ui.separator();
    }
    action_item(ui, view, None, &actions::SAVE);
    action_item(ui, view, None, &actions::COPY);
}

fn strategies(ui: &mut Ui, view: &View) {
    for &strategy in Strategy::ALL {
        let description =
            if ui.ctx().content_rect().width() < 560.0 { "" } else { strategy.description() };
        if menu_entry(
            ui,
            view,
            Some(strategy == view.solver.strategy()),
            strategy.name(),
            description,
        ) {
            view.send(Command::SetStrategy(strategy));
        }
    }
    if view.solver.versus().is_some() {
        ui.separator();
        action_item(ui, view, Some(false), &actions::END_RACE);
    }
}

fn view_options(ui: &mut Ui, view: &View) {
    let (shown, scale) = (view.settings.shown, view.settings.scale);
    let theme = view.settings.forced_theme.map_or(view.settings.theme, ThemeChoice::from);
    let groups: [&[_]; 4] = [
        &[
            (shown.heat_map, &actions::HEAT_MAP),
            (shown.candidates, &actions::CANDIDATES),
            (shown.hindsight, &actions::HINDSIGHT),
            (shown.presentation, &actions::PRESENT),
        ],
        &[
            (theme == ThemeChoice::System, &actions::SYSTEM_THEME),
            (theme == ThemeChoice::Dark, &actions::DARK_THEME),
            (theme == ThemeChoice::Light, &actions::LIGHT_THEME),
        ],
        &[
            (scale > 1.0, &actions::LARGER),
            (scale < 1.0, &actions::SMALLER),
            (scale == 1.0, &actions::USUAL_SIZE),
        ],
        &[(shown.reduced_motion, &actions::REDUCE_MOTION)],
    ];
    for (position, group) in groups.into_iter().enumerate() {
        if position > 0 {
            ui.separator();
        }
        group.iter().for_each(|&(on, action)| action_item(ui, view, Some(on), action));
    }
}
