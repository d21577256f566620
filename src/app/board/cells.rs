//! The cell entities. They mirror the solver and hold no truth of their own.

use bevy::prelude::*;
use sudoku_scope::grid::{Cell, Shape};

use crate::app::{document::Document, phase::Phase, solver::Solver};
use crate::scene::{CellView, Scene};

/// What each board shows: one scene, or two in a race.
#[derive(Resource, Default)]
pub struct Scenes(pub Vec<Scene>);

/// The parent of one board's entities, by its position in [`Scenes`].
#[derive(Component)]
#[require(Transform, Visibility)]
pub struct Board {
    pub position: usize,
    pub shape: Shape,
}

#[derive(Component)]
#[require(Transform, Visibility)]
pub struct BoardCell {
    pub board: usize,
    pub cell: Cell,
    pub view: CellView,
}

pub(in crate::app) fn plugin(app: &mut App) {
    app.init_resource::<Scenes>().add_systems(
        Update,
        (stage_scenes, spawn_boards, mirror_scenes).chain().in_set(Phase::Mirror),
    );
}

fn stage_scenes(solver: Res<Solver>, document: Res<Document>, mut scenes: ResMut<Scenes>) {
    let symbols = document.symbols();
    scenes.0 = solver.lanes().iter().map(|lane| Scene::of_moment(lane.moment(), symbols)).collect();
    if scenes.0.is_empty() {
        scenes.0.push(Scene::of_puzzle(document.grid(), symbols));
    }
}

fn spawn_boards(scenes: Res<Scenes>, boards: Query<(Entity, &Board)>, mut commands: Commands) {
    let shape = scenes.0[0].shape;
    if boards.iter().len() == scenes.0.len() && boards.iter().all(|(_, board)| board.shape == shape)
    {
        return;
    }
    boards.iter().for_each(|(entity, _)| commands.entity(entity).despawn());
    for position in 0..scenes.0.len() {
        commands.spawn(Board { position, shape }).with_children(|board| {
            for cell in shape.cells() {
                board.spawn(BoardCell { board: position, cell, view: CellView::default() });
            }
        });
    }
}

fn mirror_scenes(scenes: Res<Scenes>, mut cells: Query<&mut BoardCell>) {
    for mut cell in &mut cells {
        let scene = &scenes.0[cell.board];
        let view = scene.cells[scene.shape.index_of(cell.cell)];
        if cell.view != view {
            cell.view = view;
        }
    }
}
