//! Fitting the boards' sprites into the room that the panels leave.

use bevy::{prelude::*, text::FontAtlasSet};

use super::{
    cells::{Board, BoardCell, Scenes},
    parts::{Parts, Plate},
};
use crate::scene::BoardLayout;

/// Noto Sans digits sit this far below the middle of their line, as a share of the font size.
const DIGIT_DROP: f32 = 0.031;
/// Keeps a glyph's edge off the exact middle of a pixel, where sampling could go either way.
const NUDGE: f32 = 0.13;
const STRIKE_LENGTH: f32 = 0.8;

/// Where a board goes, in physical pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub corner: [u32; 2],
    pub layout: BoardLayout,
}

/// Set by the panels, in the order of [`Scenes`].
#[derive(Resource, Debug, Default, PartialEq, Eq)]
pub struct Placements(pub Vec<Placement>);

#[derive(Default, PartialEq)]
pub(super) struct Placed {
    scale_factor: f32,
    font_size: f32,
}

#[expect(clippy::too_many_arguments, reason = "a system's parameters are its access list")]
pub(super) fn place_boards(
    window: Single<&Window>,
    placements: Res<Placements>,
    scenes: Res<Scenes>,
    mut boards: Query<(Entity, Ref<Board>, &mut Visibility)>,
    plates: Query<(Entity, &Plate)>,
    cells: Query<(Entity, &BoardCell, &Parts)>,
    mut shapes: Query<(&mut Transform, Option<&mut Sprite>, Option<&mut TextFont>)>,
    mut atlases: ResMut<FontAtlasSet>,
    mut placed: Local<Placed>,
) {
    // For one frame after the puzzle changes, the panels' placements are for the old one.
    let fits = placements.0.len() == scenes.0.len()
        && placements.0.iter().all(|placement| placement.layout.shape == scenes.0[0].shape);
    for (_, _, mut visibility) in &mut boards {
        visibility.set_if_neq(if fits { Visibility::Inherited } else { Visibility::Hidden });
    }
    if !fits {
        return;
    }
    let layout = placements.0[0].layout;
    let now = Placed {
        scale_factor: window.scale_factor(),
        font_size: layout.font_size(scenes.0[0].symbol_width()),
    };
    if now != *placed {
        // Bevy keeps an atlas for every font size that it has ever seen.
        atlases.clear();
    } else if !placements.is_changed() && !boards.iter().any(|(_, board, _)| board.is_added()) {
        return;
    }
    *placed = now;

    let pixel = placed.scale_factor.recip();
    let pixels = |[x, y]: [u32; 2]| Vec2::new(x as f32, y as f32);
    let mut put = |entity, at: Vec2, layer: f32, size: Vec2, angle: f32| {
        let Ok((mut transform, sprite, font)) = shapes.get_mut(entity) else { return };
        *transform = Transform::from_xyz(at.x * pixel, -at.y * pixel, layer)
            .with_rotation(Quat::from_rotation_z(angle));
        if let Some(mut sprite) = sprite {
            sprite.custom_size = Some(size * pixel);
        }
        if let Some(mut font) = font {
            font.font_size = FontSize::Px(placed.font_size * pixel);
        }
    };
    for (entity, board, _) in &boards {
        put(entity, pixels(placements.0[board.position].corner), 0.0, Vec2::ZERO, 0.0);
    }
    for (entity, plate) in &plates {
        match plate.box_corner {
            None => put(entity, Vec2::ZERO, 0.0, pixels(layout.size()), 0.0),
            Some(corner) => {
                put(entity, pixels(layout.corner_of(corner)), 1.0, pixels(layout.box_size()), 0.0)
            }
        }
    }
    let (tile, stroke) = (layout.tile as f32, layout.stroke() as f32);
    let digit_offset = Vec2::new(NUDGE, NUDGE - DIGIT_DROP * placed.font_size);
    for (entity, cell, parts) in &cells {
        put(entity, pixels(layout.corner_of(cell.cell)) + tile / 2.0, 2.0, Vec2::splat(tile), 0.0);
        put(parts.face, Vec2::ZERO, 1.0, Vec2::splat((tile - 2.0 * stroke).max(0.0)), 0.0);
        put(parts.digit, digit_offset, 2.0, Vec2::ZERO, 0.0);
        put(
            parts.strike,
            Vec2::ZERO,
            3.0,
            Vec2::new(STRIKE_LENGTH * tile, 1.3 * stroke),
            std::f32::consts::FRAC_PI_4,
        );
    }
}
