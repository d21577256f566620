//! The top bar: files, the puzzle's name, the strategy and the view.

use bevy_egui::egui::{self, Align, Button, Layout, RichText, Ui};
use egui_phosphor::regular as icon;
use sudoku_scope::search::Strategy;

use super::{
    export::{ExportForm, KINDS},
    hindsight::Findings,
    style::{self, BODY},
    view::View,
    widgets::{
        flat, icon_button, item, marked_item, menu, menu_entry, muted, named, number_field,
        toggle_item,
    },
};
use crate::app::{
    command::{Command, Purpose},
    document::Origin,
    settings::{Preference, ThemeChoice, Toggle},
};
use crate::input::{file_name_of, name_of};
use crate::samples::SAMPLES;
use crate::words::grouped;

/// A narrower bar has icons without words.
const WIDTH_FOR_WORDS: f32 = 940.0;
const LONGEST_RECENT_NAME: usize = 36;

pub(super) fn show(
    ui: &mut Ui,
    view: &View,
    findings: &Findings,
    export_form: &mut Option<ExportForm>,
) {
    let roomy = ui.available_width() >= WIDTH_FOR_WORDS;
    let button = |symbol: &str, word: &str| -> Button {
        let symbol = RichText::new(symbol).size(16.0);
        if roomy { flat((symbol, word.to_owned())) } else { flat(symbol) }
    };
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        if named(ui.add(button(icon::FOLDER_OPEN, "Open")), "Open a puzzle file", "Ctrl+O")
            .clicked()
        {
            view.send(Command::Browse(Purpose::OpenPuzzle));
        }
        menu(ui, button(icon::SQUARES_FOUR, "Samples"), "Samples and recent files", |ui| {
            samples(ui, view)
        });
        let edit = button(icon::PENCIL_SIMPLE, "Edit")
            .selected(view.document.is_editing())
            .frame_when_inactive(view.document.is_editing());
        if named(ui.add(edit), "Edit the puzzle", "Ctrl+E").clicked() {
            view.send(Command::ToggleEditing);
        }
        menu(ui, button(icon::EXPORT, "Export"), "Save, copy or export", |ui| {
            exports(ui, view, export_form)
        });

        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if icon_button(ui, icon::QUESTION, "Keys", "?").clicked() {
                view.send(Preference::Toggle(Toggle::Help));
            }
            menu(ui, button(icon::EYE, "View"), "View", |ui| view_options(ui, view));
            let strategy =
                button(icon::TREE_STRUCTURE, &format!("Strategy: {}", view.solver.strategy()));
            menu(ui, strategy, "Strategy", |ui| strategies(ui, view));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = 6.0;
                ui.separator();
                puzzle_name(ui, view, findings);
            });
        });
    });
}

fn puzzle_name(ui: &mut Ui, view: &View, findings: &Findings) {
    let document = view.document;
    if let Some(name) = view.loader.busy_with() {
        if icon_button(ui, icon::X, "Stop loading", "").clicked() {
            view.send(Command::CancelLoading);
        }
        ui.add(egui::Label::new(muted(view, format!("Loading {name}…"))).truncate());
        return;
    }
    let count = grouped(document.count() as u64);
    let field_width = 16.0 + 8.0 * count.len() as f32;
    let pager_width = if document.count() > 1 { 90.0 + 2.0 * field_width } else { 0.0 };
    let verdict =
        findings.verdict(view.theme).filter(|_| ui.available_width() > pager_width + 190.0);
    let name_width = ui.available_width() - pager_width - verdict.map_or(0.0, |_| 120.0);
    ui.scope(|ui| {
        ui.set_max_width(name_width.max(20.0));
        let name = format!("{}{}", document.name(), if document.is_unsaved() { " •" } else { "" });
        let label =
            ui.add(egui::Label::new(RichText::new(name).font(style::bold(BODY))).truncate());
        document.path().map(|path| label.on_hover_text(name_of(path)));
    });
    if document.count() > 1 && ui.available_width() >= pager_width - 8.0 {
        ui.spacing_mut().item_spacing.x = 2.0;
        if icon_button(ui, icon::CARET_LEFT, "Previous puzzle", "[").clicked() {
            view.send(Command::PageBy(-1));
        }
        if let Some(number) =
            number_field(ui, view, "Puzzle number", Some(document.number() as u64), field_width)
        {
            view.send(Command::Page(usize::try_from(number).unwrap_or(usize::MAX)));
        }
        ui.label(muted(view, format!(" of {count}")));
        if icon_button(ui, icon::CARET_RIGHT, "Next puzzle", "]").clicked() {
            view.send(Command::PageBy(1));
        }
    }
    if let Some((words, colour)) = verdict {
        ui.add_space(4.0);
        ui.label(muted(view, words).color(colour))
            .on_hover_text("Worked out in the background, by a faster search");
    }
}

fn samples(ui: &mut Ui, view: &View) {
    for sample in SAMPLES {
        item(ui, view, sample.name, sample.blurb, Command::Open(Origin::Sample(sample)));
    }
    ui.separator();
    item(ui, view, "Paste a puzzle", "Ctrl+V", Command::Paste);
    if !view.settings.recent_files.is_empty() {
        ui.separator();
    }
    for path in &view.settings.recent_files {
        let mut name = file_name_of(path);
        if let Some((cut, _)) = name.char_indices().nth(LONGEST_RECENT_NAME) {
            name.replace_range(cut.., "…");
        }
        item(ui, view, &name, "Recent", Command::Open(Origin::File(path.clone())));
    }
}

fn exports(ui: &mut Ui, view: &View, form: &mut Option<ExportForm>) {
    if let Some(lane) = view.solver.main_lane() {
        for (kind, name, formats) in KINDS {
            if menu_entry(ui, view, None, &format!("{name}…"), formats) {
                *form = Some(ExportForm::new(kind, view, lane));
            }
        }
        ui.separator();
    }
    item(ui, view, "Save the puzzle…", "Ctrl+S", Command::Browse(Purpose::SavePuzzle));
    item(ui, view, "Copy the puzzle", "Ctrl+C", Command::Copy);
}

fn strategies(ui: &mut Ui, view: &View) {
    for &strategy in Strategy::ALL {
        let chosen = Some(strategy == view.solver.strategy());
        let description =
            if ui.ctx().content_rect().width() < 560.0 { "" } else { strategy.description() };
        marked_item(ui, view, chosen, strategy.name(), description, Command::SetStrategy(strategy));
    }
    if view.solver.versus().is_some() {
        ui.separator();
        marked_item(ui, view, Some(false), "End the race", "", Command::Race(None));
    }
}

fn view_options(ui: &mut Ui, view: &View) {
    toggle_item(ui, view, Toggle::HeatMap, "Heat map", "H");
    toggle_item(ui, view, Toggle::Candidates, "Candidates", "C");
    toggle_item(ui, view, Toggle::Hindsight, "First wrong move", "W");
    toggle_item(ui, view, Toggle::Presentation, "Presentation", "F11");
    ui.separator();
    let settings = view.settings;
    for (choice, name) in [
        (ThemeChoice::System, "System theme"),
        (ThemeChoice::Dark, "Dark theme"),
        (ThemeChoice::Light, "Light theme"),
    ] {
        let chosen = settings.forced_theme.map_or(settings.theme, ThemeChoice::from) == choice;
        marked_item(ui, view, Some(chosen), name, "", Preference::Theme(choice));
    }
    ui.separator();
    marked_item(ui, view, Some(settings.scale > 1.0), "Larger", "Ctrl+plus", Preference::Larger);
    marked_item(ui, view, Some(settings.scale < 1.0), "Smaller", "Ctrl+minus", Preference::Smaller);
    marked_item(
        ui,
        view,
        Some(settings.scale == 1.0),
        "Usual size",
        "Ctrl+0",
        Preference::UsualSize,
    );
    ui.separator();
    toggle_item(ui, view, Toggle::ReducedMotion, "Reduce motion", "");
}
