//! The sprites and text that a board is made of.

use bevy::{
    asset::RenderAssetUsages,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    sprite::Anchor,
};
use sudoku_scope::grid::Cell;

use super::{
    cells::{Board, BoardCell},
    fade::Fade,
};
use crate::scene::BoardLayout;

#[derive(Resource)]
pub(super) struct Kit {
    pub regular: Handle<Font>,
    pub bold: Handle<Font>,
    /// A line with soft edges, since nothing else smooths a slanted sprite.
    stroke: Handle<Image>,
}

/// A ground behind the tiles, which shows between them as lines.
#[derive(Component)]
pub(super) struct Plate {
    pub board: usize,
    /// The top left cell of its box, or `None` for the plate behind the whole board.
    pub box_corner: Option<Cell>,
}

/// The children of a cell entity, whose own sprite is its tile.
#[derive(Component)]
pub(super) struct Parts {
    /// Covers all of the tile but its rim, which then shows as an outline.
    pub face: Entity,
    pub digit: Entity,
    pub strike: Entity,
}

impl FromWorld for Kit {
    fn from_world(world: &mut World) -> Self {
        let mut fonts = world.resource_mut::<Assets<Font>>();
        let [regular, bold] = [notosans::REGULAR_TTF, notosans::BOLD_TTF]
            .map(|font| fonts.add(Font::from_bytes(font.to_vec())));
        let texels = [0, 255, 255, 255, 0].into_iter().flat_map(|alpha| [255, 255, 255, alpha]);
        let size = Extent3d { width: 1, height: 5, depth_or_array_layers: 1 };
        let mut stroke = Image::new(
            size,
            TextureDimension::D2,
            texels.collect(),
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::all(),
        );
        stroke.sampler = ImageSampler::linear();
        Self { regular, bold, stroke: world.resource_mut::<Assets<Image>>().add(stroke) }
    }
}

/// One camera for the whole window, with its origin at the top left. Colours reach the screen
/// exactly as the theme gives them.
pub(super) fn spawn_camera(mut commands: Commands) {
    let projection =
        OrthographicProjection { viewport_origin: Vec2::Y, ..OrthographicProjection::default_2d() };
    commands.spawn((
        Camera2d,
        Projection::Orthographic(projection),
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
    ));
}

pub(super) fn dress_boards(boards: Query<(Entity, &Board), Added<Board>>, mut commands: Commands) {
    for (entity, board) in &boards {
        let box_corners = BoardLayout::fit(board.shape, 0).box_corners().map(Some);
        for box_corner in box_corners.chain([None]) {
            commands.spawn((
                Plate { board: board.position, box_corner },
                Sprite::default(),
                Anchor::TOP_LEFT,
                ChildOf(entity),
            ));
        }
    }
}

pub(super) fn dress_cells(
    cells: Query<Entity, Added<BoardCell>>,
    kit: Res<Kit>,
    mut commands: Commands,
) {
    for cell in &cells {
        let face = commands.spawn((Sprite::default(), ChildOf(cell))).id();
        let digit = commands
            .spawn((Text2d::default(), TextFont::from(kit.regular.clone()), ChildOf(cell)))
            .id();
        let strike = commands.spawn((Sprite::from_image(kit.stroke.clone()), ChildOf(cell))).id();
        commands.entity(cell).insert((
            Sprite::default(),
            Fade::default(),
            Parts { face, digit, strike },
        ));
    }
}
