//! A stretch of the search tree, painted at any zoom.

use std::sync::Arc;

use bevy_egui::egui::{Color32, ColorImage, Painter, Rect, TextureHandle, TextureOptions, pos2};
use sudoku_scope::grid::Symbols;

use crate::app::{model::TreePicture, panel::figures};
use crate::scene::Chart;

/// The widest texture that egui is always allowed.
const TEXTURE_COLUMNS: usize = 1024;

/// A picture's haze, with a texel for each column and level, in strips from left to right.
#[derive(Default)]
pub(super) struct Textures(Option<(Arc<TreePicture>, Vec<TextureHandle>)>);

impl Textures {
    pub fn paint(
        &mut self,
        painter: &Painter,
        picture: &Arc<TreePicture>,
        chart: &Chart,
        symbols: Symbols,
    ) {
        self.0.take_if(|(loaded, _)| !Arc::ptr_eq(loaded, picture));
        let (_, strips) =
            self.0.get_or_insert_with(|| (Arc::clone(picture), load(painter, picture)));
        let tree = &picture.tree;
        for (strip, texture) in (0..).zip(strips) {
            let start =
                (tree.steps.start + strip * TEXTURE_COLUMNS as u64 * tree.steps_per_column) as f64;
            let span = texture.size()[0] as f64 * tree.steps_per_column as f64;
            // Only the part in view is drawn, since a deep zoom would stretch the rest past what floats can place.
            let shown = start.max(chart.steps.start)
                ..(start + span).min(chart.steps.end).min(tree.steps.end as f64);
            let along = |step: f64| ((step - start) / span) as f32;
            if shown.start < shown.end {
                let texels =
                    Rect::from_min_max(pos2(along(shown.start), 0.0), pos2(along(shown.end), 1.0));
                let rect = figures::in_points(painter, chart.area(shown, 0..tree.levels));
                painter.image(texture.id(), rect, texels, Color32::WHITE);
            }
        }
        figures::paint(painter, chart.rules().chain(chart.bars(tree, symbols).flatten()));
    }
}

fn load(painter: &Painter, TreePicture { haze, .. }: &TreePicture) -> Vec<TextureHandle> {
    let columns = haze.first().map_or(0, Vec::len);
    let strip = |first: usize| {
        let strip = first..columns.min(first + TEXTURE_COLUMNS);
        let colours = haze.iter().flat_map(|level| &level[strip.clone()]);
        let texels = colours.map(|colour| colour.map_or(Color32::TRANSPARENT, Color32::from));
        let image = ColorImage::new([strip.len(), haze.len()], texels.collect());
        painter.ctx().load_texture("haze", image, TextureOptions::NEAREST)
    };
    (0..columns).step_by(TEXTURE_COLUMNS).map(strip).collect()
}
