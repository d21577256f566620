//! The rendering systems that colour givens, placed digits, the current cell and backtracks.

use bevy::prelude::*;

use super::{
    cells::{BoardCell, Scenes},
    fade::Fade,
    parts::{Kit, Parts, Plate},
};
use crate::app::{settings::Settings, solver::Solver};
use crate::scene::{CellView, Rgb, Role};

/// How far a digit that changes too fast to read melts into its tile.
const BUSY_DIGIT_FADE: f32 = 0.8;

fn colour(Rgb([red, green, blue]): Rgb) -> Color {
    Color::srgb_u8(red, green, blue)
}

fn tint(sprite: Mut<Sprite>, rgb: Rgb) {
    sprite.map_unchanged(|sprite| &mut sprite.color).set_if_neq(colour(rgb));
}

pub(super) fn paint_plates(
    scenes: Res<Scenes>,
    settings: Res<Settings>,
    mut plates: Query<(&Plate, &mut Sprite)>,
    mut clear: ResMut<ClearColor>,
) {
    let theme = settings.palette();
    clear.0 = colour(theme.background);
    for (plate, sprite) in &mut plates {
        let frame = scenes.0[plate.board].frame_colour(theme);
        tint(sprite, plate.box_corner.map_or(frame, |_| theme.cell_line));
    }
}

pub(super) fn paint_cells(
    scenes: Res<Scenes>,
    settings: Res<Settings>,
    solver: Res<Solver>,
    kit: Res<Kit>,
    mut cells: Query<(&BoardCell, &Parts, &Fade, &mut Sprite)>,
    mut marks: Query<(&mut Sprite, &mut Visibility), Without<BoardCell>>,
    mut digits: Query<(&mut Text2d, &mut TextFont, &mut TextColor)>,
) {
    let (theme, heat_map) = (settings.palette(), settings.shown.heat_map);
    let blurred = solver.is_too_fast_to_follow();
    for (cell, parts, fade, sprite) in &mut cells {
        let scene = &scenes.0[cell.board];
        let view = if blurred { without_last_step(cell.view) } else { cell.view };
        let mut look = scene.look(&view, theme, heat_map);
        if !heat_map && !view.current && !scene.solved {
            look.tile = look.tile.mix(theme.backtracked_tile, fade.glow);
        }
        if blurred && !scene.solved {
            let melted = if settings.shown.reduced_motion {
                fade.glow.ceil()
            } else {
                BUSY_DIGIT_FADE * fade.glow
            };
            look.ink = look.ink.mix(look.tile, melted);
        }

        tint(sprite, look.outline.unwrap_or(look.tile));
        for (mark, shown, rgb) in
            [(parts.face, look.outline.is_some(), look.tile), (parts.strike, look.struck, look.ink)]
        {
            if let Ok((sprite, mut visibility)) = marks.get_mut(mark) {
                tint(sprite, rgb);
                visibility.set_if_neq(if shown {
                    Visibility::Inherited
                } else {
                    Visibility::Hidden
                });
            }
        }
        // Each write to the text or its font lays it out again, so only changes are written.
        if let Ok((mut text, font, mut ink)) = digits.get_mut(parts.digit) {
            let symbol = view.digit.map_or("", |digit| scene.symbols.of(digit));
            if text.0 != symbol {
                symbol.clone_into(&mut text.0);
            }
            let (face, weight) = if look.bold {
                (&kit.bold, FontWeight::BOLD)
            } else {
                (&kit.regular, FontWeight::NORMAL)
            };
            if font.weight != weight {
                let font = font.into_inner();
                (font.font, font.weight) = (face.clone().into(), weight);
            }
            ink.set_if_neq(TextColor(colour(look.ink)));
        }
    }
}

/// The marks of the last step would jump about on every frame.
fn without_last_step(view: CellView) -> CellView {
    match view.role {
        Role::Backtracked => CellView { backtracks: view.backtracks, ..CellView::default() },
        _ => CellView { current: false, ..view },
    }
}
