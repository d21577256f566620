//! The page's animation. Each different tile is drawn here once, and a frame says which tile is
//! in which cell, so the script knows nothing of roles or colours. A GIF would be a hundred times
//! the size, and could not pause.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::Serialize;
use sudoku_scope::grid::Cell;

use super::animation::frame_centiseconds;
use super::board::{Board, Tile};
use super::canvas::{Area, Canvas};
use super::{heading::step_in_words, search::Search};
use crate::scene::Theme;
use crate::words::counted;

/// What `assets/page.js` reads.
#[derive(Debug, Serialize)]
pub(super) struct Player {
    /// The left edge of each column of tiles.
    xs: Vec<f32>,
    /// The top edge of each row of tiles.
    ys: Vec<f32>,
    milliseconds: u32,
    pub frames: Vec<Frame>,
    /// The frame that shows in print, and where scripts do not run.
    pub still: usize,
}

#[derive(Debug, Serialize)]
pub(super) struct Frame {
    pub caption: String,
    border: String,
    /// In base 64, a byte for each cell: the number of its tile.
    tiles: String,
}

impl Player {
    /// Samples the search, and paints the still frame and the hidden set of tiles.
    pub fn paint(
        canvas: &mut Canvas,
        board: &Board,
        search: &mut Search,
        max_frames: u64,
        theme: &Theme,
    ) -> Self {
        let steps = search.samples(max_frames);
        let still = steps.len() / 2;
        // 25 digits in five looks, and the empty tile, fit a byte.
        let mut known: Vec<Tile> = Vec::new();
        let mut number_of = |tile: Tile| {
            known.iter().position(|other| *other == tile).unwrap_or_else(|| {
                known.push(tile);
                known.len() - 1
            }) as u8
        };
        let mut frames = Vec::new();
        for step in steps {
            let moment = search.moment_at(step);
            let scene = search.scene_of(&moment);
            if frames.len() == still {
                board.paint(canvas, &scene, theme, false);
            }
            let tiles = Tile::all_of(&scene, theme, false).into_iter().map(&mut number_of);
            let backtracks = counted(moment.backtracks(), "backtrack");
            frames.push(Frame {
                caption: format!("{} · {backtracks}", step_in_words(&moment, None)),
                border: scene.frame_colour(theme).to_string(),
                tiles: BASE64_STANDARD.encode(tiles.collect::<Vec<u8>>()),
            });
        }

        let at_origin = Area { x: 0.0, y: 0.0, ..board.tile_area(Cell::new(0, 0)) };
        canvas.group(format_args!(r#"class="tiles" display="none""#), |canvas| {
            for tile in known {
                canvas.group(format_args!(""), |canvas| {
                    board.style.paint(canvas, &[(at_origin, tile)]);
                });
            }
        });
        let diagonal = (0..board.shape().size()).map(|at| board.tile_area(Cell::new(at, at)));
        let (xs, ys) = diagonal.map(|area| (area.x, area.y)).unzip();
        let milliseconds = 10 * u32::from(frame_centiseconds(frames.len()));
        Self { xs, ys, milliseconds, frames, still }
    }
}
