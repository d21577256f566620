//! The layout of the whole window, and what its views remember between frames.

use bevy::prelude::Resource;
use bevy_egui::egui::{self, CentralPanel, Frame, Margin, Panel, Ui};

use super::{
    editing,
    export::{self, ExportForm},
    help, prompts, side, stage, style,
    timeline::Timeline,
    toolbar, transport,
    view::View,
};
use crate::scene::{Placement, ThemeName};

/// A narrower window has no side panel, and shows the counters over the board.
const WIDTH_FOR_SIDE_PANEL: f32 = 640.0;
/// In a lower window, the timeline shrinks to a strip, which leaves the room to the board.
const HEIGHT_FOR_TREE: f32 = 480.0;
const LOWEST_TIMELINE: f32 = 84.0;

#[derive(Resource, Default)]
pub struct Screen {
    /// The theme and the reduced-motion setting that egui has been given.
    styled: Option<(ThemeName, bool)>,
    timeline: Timeline,
    export_form: Option<ExportForm>,
}

impl Screen {
    /// Draws everything but the boards' cells, and returns where those go.
    pub fn show(&mut self, ctx: &egui::Context, view: &View) -> Vec<Placement> {
        let builder = egui::UiBuilder::new()
            .layer_id(egui::LayerId::background())
            .max_rect(ctx.viewport_rect());
        let ui = &mut Ui::new(ctx.clone(), "window".into(), builder);
        if !self.restyle(ctx, view) {
            return Vec::new();
        }
        let window = ui.max_rect().size();
        let presenting = view.settings.shown.presentation;
        let has_side_panel = !presenting && window.x >= WIDTH_FOR_SIDE_PANEL;
        let frame =
            |x, y| Frame::new().fill(view.theme.panel.into()).inner_margin(Margin::symmetric(x, y));
        self.timeline.keep_up_with(view);

        if !presenting {
            Panel::top("toolbar")
                .resizable(false)
                .frame(frame(10, 7))
                .show(ui, |ui| toolbar::show(ui, view, &mut self.export_form));
        }
        prompts::error_banner(ui, view);
        export::progress(ui, view);
        if !presenting && view.document.is_editing() {
            Panel::bottom("keypad")
                .resizable(false)
                .frame(frame(12, 10))
                .show(ui, |ui| editing::keypad(ui, view));
        } else if !presenting && view.solver.main_lane().is_some() {
            let height = if window.y < HEIGHT_FOR_TREE {
                LOWEST_TIMELINE
            } else {
                (window.y * 0.285).min(420.0)
            };
            // The height is remembered for each size of window, so that it follows a resize.
            let panel = Panel::bottom(egui::Id::new(("timeline", height as u32 / 16)))
                .resizable(true)
                .default_size(height);
            panel
                .size_range(LOWEST_TIMELINE..=(window.y * 0.65).max(LOWEST_TIMELINE))
                .frame(frame(12, 6))
                .show(ui, |ui| {
                    transport::show(ui, view);
                    self.timeline.show(ui, view);
                });
        }
        if has_side_panel {
            let width = (window.x * 0.29).clamp(310.0, 380.0);
            Panel::right("side")
                .resizable(false)
                .exact_size(width)
                .frame(frame(16, 12))
                .show(ui, |ui| side::show(ui, view));
        }
        let placements =
            CentralPanel::no_frame().show(ui, |ui| stage::show(ui, view, !has_side_panel));
        self.export_form.take_if(|form| !form.show(ctx, view));
        help::show(ctx, view);
        prompts::unsaved_edits(ctx, view);
        view.send_attention();
        placements.inner
    }

    pub fn has_dialog(&self) -> bool {
        self.export_form.is_some()
    }

    /// Returns whether the fonts are ready.
    fn restyle(&mut self, ctx: &egui::Context, view: &View) -> bool {
        ctx.set_zoom_factor(view.settings.scale);
        let wanted = (view.settings.theme_name(), view.settings.shown.reduced_motion);
        match self.styled.replace(wanted) {
            Some(styled) if styled == wanted => {}
            styled => {
                if styled.is_none() {
                    style::install(ctx);
                }
                style::apply(ctx, view.theme, wanted.1);
                ctx.request_repaint();
            }
        }
        ctx.fonts(|fonts| fonts.families().contains(&style::bold(0.0).family))
    }
}
