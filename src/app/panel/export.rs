//! The export dialog, and the progress of exports that are under way.

use bevy_egui::egui::{
    self, Align, Frame, Grid, Layout, Margin, Panel, ProgressBar, RichText, ScrollArea, TextEdit,
    Ui,
};

use super::{
    prompts::modal,
    view::View,
    widgets::{muted, named, primary, segment},
};
use crate::app::{
    command::{Command, Purpose},
    exporter::{ExportKind, ExportOrder},
    solver::Lane,
};
use crate::export::View as Picture;
use crate::scene::ThemeName;
use crate::words::{grouped, parse_count};

pub(super) const KINDS: [(ExportKind, &str, &str); 6] = [
    (ExportKind::Picture(Picture::Board), "Board", "PNG, SVG"),
    (ExportKind::Picture(Picture::Heat), "Heat map", "PNG, SVG"),
    (ExportKind::Picture(Picture::Tree), "Search tree", "PNG, SVG"),
    (ExportKind::Animation, "Animation", "GIF"),
    (ExportKind::Page, "Web page", "HTML"),
    (ExportKind::Trace, "Trace of every step", "CSV"),
];

/// The dialog's fields, as typed.
pub(super) struct ExportForm {
    kind: ExportKind,
    as_svg: bool,
    theme: ThemeName,
    width: String,
    step: String,
    from: String,
    to: String,
    title: String,
    description: String,
}

impl ExportForm {
    pub fn new(kind: ExportKind, view: &View, lane: &Lane) -> Self {
        Self {
            kind,
            as_svg: false,
            theme: view.settings.theme_name(),
            width: String::new(),
            step: grouped(lane.moment().step()),
            from: grouped(0),
            // With no end in sight, the playhead is the one step that the user has chosen.
            to: grouped(lane.total().unwrap_or(lane.moment().step())),
            title: String::new(),
            description: String::new(),
        }
    }

    /// Returns whether the dialog stays open.
    pub fn show(&mut self, ctx: &egui::Context, view: &View) -> bool {
        let name =
            KINDS.iter().find(|(kind, ..)| *kind == self.kind).map_or("", |(_, name, _)| name);
        let mut open = true;
        let dismissed = modal(ctx, &format!("Export the {}", name.to_lowercase()), 380.0, |ui| {
            let room = (ctx.content_rect().height() - 170.0).max(0.0);
            ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, |ui| {
                Grid::new("export")
                    .num_columns(2)
                    .min_col_width(84.0)
                    .show(ui, |ui| self.fields(ui, view));
            });
            ui.add_space(10.0);
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                let order = self
                    .order()
                    .and_then(|order| order.checked(view.solver.main_lane().and_then(Lane::total)));
                let export = ui.add(primary(view, RichText::new("Export…")));
                if ui.memory(|memory| memory.focused().is_none()) {
                    export.request_focus();
                }
                open = !(ui.button("Cancel").clicked() || export.clicked() && order.is_ok());
                match order {
                    Ok(order) if export.clicked() => {
                        view.send(Command::Browse(Purpose::Export(Box::new(order))))
                    }
                    Ok(_) => {}
                    Err(fault) => {
                        _ = ui.add(
                            egui::Label::new(muted(view, fault).color(view.theme.backtracked))
                                .wrap(),
                        )
                    }
                }
            });
        });
        open && !dismissed
    }

    fn fields(&mut self, ui: &mut Ui, view: &View) {
        let kind = self.kind;
        if matches!(kind, ExportKind::Picture(_)) {
            choice(ui, view, "Format", &mut self.as_svg, [(false, "PNG"), (true, "SVG")]);
        }
        if kind != ExportKind::Trace {
            choice(
                ui,
                view,
                "Theme",
                &mut self.theme,
                [(ThemeName::Light, "Light"), (ThemeName::Dark, "Dark")],
            );
        }
        let fields = [
            (kind.has_step(), "Step", &mut self.step, ""),
            (kind.has_from(), "From step", &mut self.from, ""),
            (!kind.has_step(), "To step", &mut self.to, ""),
            (kind.has_width(), "Width", &mut self.width, "in pixels, or automatic"),
            (kind == ExportKind::Page, "Title", &mut self.title, "optional"),
            (kind == ExportKind::Page, "Description", &mut self.description, "optional"),
        ];
        for (_, name, text, hint) in fields.into_iter().filter(|(applies, ..)| *applies) {
            let label = ui.label(name);
            ui.add(
                TextEdit::singleline(text)
                    .hint_text(hint)
                    .margin(Margin::symmetric(6, 4))
                    .desired_width(f32::INFINITY),
            )
            .labelled_by(label.id);
            ui.end_row();
        }
    }

    fn order(&self) -> Result<ExportOrder, String> {
        let number =
            |name: &str, text: &str| parse_count(text).map_err(|cause| format!("{name}: {cause}"));
        let width = Some(self.width.trim())
            .filter(|text| !text.is_empty())
            .map(|text| number("Width", text))
            .transpose()?;
        Ok(ExportOrder {
            kind: self.kind,
            as_svg: self.as_svg,
            theme: self.theme,
            width: width.map(|width| u32::try_from(width).unwrap_or(u32::MAX)),
            step: number("Step", &self.step)?,
            from: number("From step", &self.from)?,
            to: number("To step", &self.to)?,
            title: self.title.clone(),
            description: self.description.clone(),
        })
    }
}

fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    view: &View,
    name: &str,
    value: &mut T,
    options: [(T, &str); 2],
) {
    ui.label(name);
    ui.horizontal(|ui| {
        for (option, word) in options {
            if segment(ui, view, *value == option, word, name) {
                *value = option;
            }
        }
    });
    ui.end_row();
}

pub(super) fn progress(ui: &mut Ui, view: &View) {
    let Some(export) = view.exporter.running.first() else { return };
    let frame =
        Frame::new().fill(view.theme.placed_tile.into()).inner_margin(Margin::symmetric(16, 4));
    Panel::top("export progress").resizable(false).frame(frame).show(ui, |ui| {
        ui.horizontal(|ui| {
            if named(ui.button("Cancel"), "Cancel the export", "").clicked() {
                view.send(Command::CancelExport);
            }
            if let Some(share) = export.share_done {
                ui.add(
                    ProgressBar::new(share)
                        .desired_width(140.0)
                        .desired_height(6.0)
                        .fill(view.theme.placed.into()),
                );
            }
            ui.add(egui::Label::new(format!("Exporting {}…", export.name)).truncate());
        });
    });
}
