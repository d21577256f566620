//! The cell entities. They mirror the solver and hold no truth of their own.

use bevy::prelude::*;
use sudoku_scope::grid::Cell;

use super::{scenes::Scenes, sprites::Drawn};
use crate::scene::{CellView, Look};

/// The parent of one board's entities, which are measured in pixels.
#[derive(Component)]
#[require(Transform, Visibility)]
pub(super) struct Board {
    /// Boards with as many cells have the same ones.
    cells: usize,
}

/// The lines and borders that show between a board's tiles. Its many figures are squeezed in depth,
/// to stay behind them.
#[derive(Component)]
#[require(Drawn, Transform::from_scale(Vec3::new(1.0, 1.0, 0.01)))]
pub(super) struct Ground(pub usize);

#[derive(Component)]
#[require(Drawn, Fade, Coloured)]
pub struct BoardCell {
    /// Its position in [`Scenes`].
    pub board: usize,
    pub cell: Cell,
    pub view: CellView,
}

#[derive(Component, Default)]
pub(super) struct Fade {
    /// From 1 at a backtrack down to 0.
    pub glow: f32,
    pub backtracks_seen: u64,
}

/// How a cell was last drawn.
#[derive(Component, Default, PartialEq)]
pub(super) struct Coloured(pub Option<Look>);

pub(super) fn spawn_boards(
    scenes: Res<Scenes>,
    boards: Query<(Entity, &Board)>,
    mut commands: Commands,
) {
    let cells = scenes.0[0].scene.rules.cells();
    if boards.iter().len() == scenes.0.len()
        && boards.iter().all(|(_, board)| board.cells == cells.len())
    {
        return;
    }
    boards.iter().for_each(|(entity, _)| commands.entity(entity).despawn());
    for position in 0..scenes.0.len() {
        commands.spawn((Name::new("board"), Board { cells: cells.len() })).with_children(|board| {
            board.spawn((Name::new("ground"), Ground(position)));
            for &cell in cells {
                board.spawn((
                    Name::new(cell.to_string()),
                    BoardCell { board: position, cell, view: CellView::default() },
                ));
            }
        });
    }
}

pub(super) fn mirror_scenes(scenes: Res<Scenes>, mut cells: Query<&mut BoardCell>) {
    for cell in &mut cells {
        let view = scenes.0[cell.board].scene.cell(cell.cell).copied().unwrap_or_default();
        cell.map_unchanged(|cell| &mut cell.view).set_if_neq(view);
    }
}
