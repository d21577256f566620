//! A stretch of the search tree, built in the background and painted at any zoom.

use std::{ops::Range, sync::Arc};

use bevy_egui::egui::{
    self, Align2, Color32, ColorImage, Mesh, Painter, Rect, TextureHandle, TextureOptions,
    emath::GuiRounding, pos2,
};
use sudoku_scope::grid::Symbols;

use super::projection::Projection;
use crate::app::{
    job::Job,
    panel::style,
    solver::{Lane, RunId},
};
use crate::scene::{Theme, ThemeName, Tree};

/// The widest texture that egui is always allowed.
const TEXTURE_COLUMNS: usize = 1024;
const SEAM_SHADE: f32 = 0.55;
const SMALLEST_LABEL: f32 = 8.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Order {
    pub run: RunId,
    pub steps: Range<u64>,
    pub columns: u64,
    /// The picture changes as the index grows, since more moves meet their fate.
    pub frontier: u64,
    pub theme: ThemeName,
}

pub(super) struct Picture {
    pub tree: Tree,
    /// One texel for each column and level, in strips from left to right.
    haze: Vec<TextureHandle>,
}

impl Picture {
    pub fn build(ctx: &egui::Context, lane: &Lane, order: &Order) -> Job<Self> {
        let (ctx, order) = (ctx.clone(), order.clone());
        let (index, mut stepper) = (Arc::clone(lane.index()), lane.stepper().clone());
        Job::spawn(move |link| {
            let Some(tree) = Tree::build(&index, &mut stepper, order.steps, order.columns, || {
                link.is_cancelled()
            }) else {
                return;
            };
            let strips = tree
                .columns
                .chunks(TEXTURE_COLUMNS)
                .filter(|_| tree.steps_per_column > 1 && tree.levels > 0);
            let haze = strips.map(|columns| {
                let texel = |level, column| {
                    tree.haze_colour(column, level, order.theme.theme())
                        .map_or(Color32::TRANSPARENT, Color32::from)
                };
                let texels = (0..tree.levels)
                    .flat_map(|level| columns.iter().map(move |column| texel(level, column)));
                ctx.load_texture(
                    "haze",
                    ColorImage::new([columns.len(), tree.levels], texels.collect()),
                    TextureOptions::NEAREST,
                )
            });
            let haze = haze.collect();
            link.post(Self { tree, haze });
        })
    }

    pub fn paint(
        &self,
        painter: &Painter,
        projection: &Projection,
        theme: &Theme,
        symbols: Symbols,
    ) {
        let (tree, scale) = (&self.tree, painter.pixels_per_point());
        let strip_steps = TEXTURE_COLUMNS as u64 * tree.steps_per_column;
        for (strip, texture) in (0..).zip(&self.haze) {
            let start = tree.steps.start + strip * strip_steps;
            let steps = start..start + texture.size()[0] as u64 * tree.steps_per_column;
            // Only the part in view is drawn, since a deep zoom would stretch the rest past what floats can place.
            let (whole, seen) = (steps.start as f64..steps.end as f64, projection.viewport.steps());
            let shown =
                whole.start.max(seen.start)..whole.end.min(seen.end).min(tree.steps.end as f64);
            let along = |step: f64| ((step - whole.start) / (whole.end - whole.start)) as f32;
            if shown.start < shown.end {
                let texels =
                    Rect::from_min_max(pos2(along(shown.start), 0.0), pos2(along(shown.end), 1.0));
                painter.image(
                    texture.id(),
                    projection.rect(shown, 0..tree.levels),
                    texels,
                    Color32::WHITE,
                );
            }
        }

        let row = projection.row_height();
        let gap = if row * scale >= 5.0 { 1.0 / scale } else { 0.0 };
        let mut slivers = Mesh::default();
        for level in projection.visible_levels().filter(|_| gap > 0.0) {
            let band = projection
                .rect(projection.viewport.steps(), level..level + 1)
                .round_to_pixels(scale);
            slivers.add_colored_rect(band.with_min_y(band.bottom() - gap), theme.background.into());
        }
        let mut labelled = Vec::new();
        for bar in &tree.bars {
            let whole = projection
                .rect(bar.steps.start as f64..bar.steps.end as f64, bar.level..bar.level + 1)
                .round_to_pixels(scale);
            if !whole.intersects(painter.clip_rect()) {
                continue;
            }
            let side_gap = if whole.width() * scale >= 3.0 { 1.0 / scale } else { 0.0 };
            let rect = Rect::from_min_max(
                whole.min,
                pos2(
                    (whole.right() - side_gap).max(whole.left() + 1.0 / scale),
                    whole.bottom() - gap,
                ),
            );
            if row > SMALLEST_LABEL + 1.5 && rect.width() > 6.0 {
                labelled.push((bar, rect.intersect(projection.area.expand(4.0))));
            } else {
                // Between thin bars, a seam in the ground's colour would read as a crack.
                let colour = tree.bar_colour(bar, theme);
                slivers.add_colored_rect(
                    rect.with_max_x(whole.right()),
                    colour.mix(theme.background, SEAM_SHADE).into(),
                );
                slivers.add_colored_rect(rect, colour.into());
            }
        }
        painter.add(slivers);

        let font = style::bold((row - 2.5).clamp(SMALLEST_LABEL, 13.0).floor());
        for (bar, rect) in labelled {
            let colour = tree.bar_colour(bar, theme);
            painter.rect_filled(rect, 2, colour);
            let (visible, label) =
                (rect.intersect(painter.clip_rect()), symbols.of_move(bar.subject));
            let fits = |text: &&str| 0.6 * font.size * text.len() as f32 + 5.0 < visible.width();
            if let Some(text) =
                [label.as_str(), symbols.of(bar.subject.digit)].into_iter().find(fits)
            {
                painter.text(
                    pos2(visible.left() + 3.0, rect.center().y),
                    Align2::LEFT_CENTER,
                    text,
                    font.clone(),
                    colour.ink().into(),
                );
            }
        }
    }
}
