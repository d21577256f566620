//! The file browser for desktops that have no dialog of their own.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use bevy_egui::egui::{
    self, Align, Align2, Key, Label, Layout, Margin, Response, RichText, ScrollArea, Sense,
    TextEdit, TextStyle, TextWrapMode, Ui, WidgetInfo, WidgetText, WidgetType, vec2,
};
use egui_phosphor::regular as icon;

use super::{
    prompts::modal,
    style::{self, CONTROL_HEIGHT},
    view::View,
    widgets::{icon_button, muted, primary, select_all},
};
use crate::app::{
    command::Command,
    dialogs::Prompt,
    job::{Job, Lookup},
};
use crate::input::{file_name_of, name_of};

pub(super) struct Browser {
    prompt: Prompt,
    listing: Lookup<PathBuf, io::Result<Vec<Entry>>>,
    /// A name in the folder, or any path.
    typed: String,
    /// The entry that was clicked, whose name may not survive as text.
    clicked: Option<PathBuf>,
    /// An existing file that the user has been warned about.
    to_replace: Option<PathBuf>,
    wants_focus: bool,
}

/// Sorts folders first, then by name.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    is_file: bool,
    sort_name: String,
    path: PathBuf,
}

impl Browser {
    pub fn new(prompt: Prompt) -> Self {
        let typed = prompt.file_name.clone().unwrap_or_default();
        Self {
            prompt,
            listing: Lookup::default(),
            typed,
            clicked: None,
            to_replace: None,
            wants_focus: true,
        }
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ctx: &egui::Context, view: &View) -> bool {
        let (mut picked, mut cancelled) = (None, false);
        cancelled |= modal(ctx, self.prompt.title, 560.0, |ui| {
            self.folder_row(ui, view);
            let double_clicked = self.list(ui, view);
            ui.add_space(4.0);
            let entered = self.name_field(ui);
            ui.add_space(4.0);
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                let replacing = self.to_replace.as_ref().is_some_and(|path| *path == self.target());
                let verb = if replacing {
                    "Replace"
                } else if self.prompt.file_name.is_some() {
                    "Save"
                } else {
                    "Open"
                };
                let pressed = ui.add(primary(view, RichText::new(verb))).clicked();
                cancelled = ui.button("Cancel").clicked();
                if replacing {
                    ui.add(
                        Label::new(muted(view, "That file exists.").color(view.theme.backtracked))
                            .truncate(),
                    );
                }
                if pressed || entered || double_clicked {
                    picked = self.submit();
                }
            });
        });
        let is_done = cancelled || picked.is_some();
        if is_done {
            view.send(Command::Picked(self.prompt.purpose.clone(), picked));
        }
        !is_done
    }

    fn folder_row(&mut self, ui: &mut Ui, view: &View) {
        ui.horizontal(|ui| {
            if icon_button(ui, icon::ARROW_UP, "Up one folder", "").clicked() {
                self.prompt.folder.pop();
            }
            if icon_button(ui, icon::HOUSE, "Home folder", "").clicked()
                && let Some(home) = std::env::home_dir()
            {
                self.prompt.folder = home;
            }
            ui.add(Label::new(muted(view, name_of(&self.prompt.folder))).truncate());
        });
    }

    /// Returns whether a file was double-clicked.
    fn list(&mut self, ui: &mut Ui, view: &View) -> bool {
        let folder = self.prompt.folder.clone();
        let listing = self.listing.ask_exactly(&folder, || list_folder(folder.clone()));
        let entries = listing.and_then(|listing| listing.as_deref().ok()).unwrap_or_default();
        let height = (ui.ctx().content_rect().height() - 250.0).clamp(CONTROL_HEIGHT, 340.0);
        let area = ScrollArea::vertical()
            .id_salt(&folder)
            .auto_shrink(false)
            .max_height(height)
            .min_scrolled_height(height);
        let mut double_clicked = false;
        egui::Frame::new()
            .fill(view.theme.background.into())
            .corner_radius(6)
            .inner_margin(4)
            .show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                area.show_rows(ui, CONTROL_HEIGHT, entries.len(), |ui, rows| {
                    if let Some(Err(error)) = listing {
                        ui.label(muted(view, format!("This folder cannot be read: {error}")));
                    }
                    for entry in &entries[rows] {
                        let name = file_name_of(&entry.path);
                        let response = row(ui, view, entry, &name, name == self.typed);
                        response
                            .widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &name));
                        if response.clicked() && entry.is_file {
                            double_clicked = response.double_clicked() && name == self.typed;
                            (self.typed, self.clicked) = (name, Some(entry.path.clone()));
                        } else if response.clicked() && !response.double_clicked() {
                            self.prompt.folder.clone_from(&entry.path);
                        }
                        self.wants_focus |= response.clicked();
                    }
                });
            });
        double_clicked
    }

    /// Returns whether Enter was pressed in it.
    fn name_field(&mut self, ui: &mut Ui) -> bool {
        let field = TextEdit::singleline(&mut self.typed)
            .hint_text("A file name or a path")
            .margin(Margin::symmetric(8, 6));
        let response = ui.add(field.desired_width(f32::INFINITY));
        response.widget_info(|| WidgetInfo::labeled(WidgetType::TextEdit, true, "File name"));
        if !ui.is_sizing_pass() && std::mem::take(&mut self.wants_focus) {
            response.request_focus();
            select_all(&response, &self.typed);
        }
        response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
    }

    fn target(&self) -> PathBuf {
        let in_home =
            self.typed.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        let clicked = self.clicked.clone().filter(|path| {
            path.parent() == Some(&self.prompt.folder) && file_name_of(path) == self.typed
        });
        clicked.or(in_home).unwrap_or_else(|| self.prompt.folder.join(&self.typed))
    }

    /// Enters a folder, warns of a file that would be replaced, or picks the file.
    fn submit(&mut self) -> Option<PathBuf> {
        let target = self.target();
        self.wants_focus = true;
        if target.is_dir() {
            self.prompt.folder = target.canonicalize().unwrap_or(target);
            self.typed = self.prompt.file_name.clone().unwrap_or_default();
            return None;
        }
        let suggested = self.prompt.file_name.as_deref().and_then(|name| name.rsplit_once('.'));
        if let Some((_, extension)) = suggested.filter(|_| {
            target.extension().is_none() && !target.exists() && target.file_name().is_some()
        }) {
            self.typed = format!("{}.{extension}", self.typed.trim_end_matches('/'));
            return self.submit();
        }
        let would_replace = self.prompt.file_name.is_some() && target.exists();
        (!would_replace || self.to_replace.replace(target.clone()).as_ref() == Some(&target))
            .then_some(target)
    }
}

fn row(ui: &mut Ui, view: &View, entry: &Entry, name: &str, selected: bool) -> Response {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), CONTROL_HEIGHT), Sense::click());
    let (painter, theme) = (ui.painter_at(rect), view.theme);
    if selected || response.hovered() || response.has_focus() {
        painter.rect_filled(rect, 4, if selected { theme.placed_tile } else { theme.raised });
    }
    let (symbol, colour) =
        if entry.is_file { (icon::FILE, theme.muted) } else { (icon::FOLDER, theme.placed) };
    painter.text(
        rect.left_center() + vec2(8.0, 0.0),
        Align2::LEFT_CENTER,
        symbol,
        style::regular(16.0),
        colour.into(),
    );
    let label = WidgetText::from(name).into_galley(
        ui,
        Some(TextWrapMode::Truncate),
        rect.width() - 44.0,
        TextStyle::Body,
    );
    painter.galley(
        rect.left_center() + vec2(32.0, -label.size().y / 2.0),
        label,
        theme.text.into(),
    );
    response
}

fn list_folder(folder: PathBuf) -> Job<io::Result<Vec<Entry>>> {
    let entry = |path: &Path| Entry {
        is_file: !path.is_dir(),
        sort_name: file_name_of(path).to_lowercase(),
        path: path.to_owned(),
    };
    Job::compute(move || {
        let all = fs::read_dir(folder)?.flatten().map(|found| entry(&found.path()));
        let mut entries: Vec<Entry> =
            all.filter(|entry| !entry.sort_name.starts_with('.')).collect();
        entries.sort();
        Ok(entries)
    })
}
