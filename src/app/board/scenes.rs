//! The model as one scene for each board, with all its marks.

use bevy::{ecs::system::SystemParam, prelude::*};
use sudoku_scope::grid::Grid;

use super::parade::Parade;
use crate::app::model::{Analyses, Attention, Document, Redraw, Settings, Solver};
use crate::lesson::explain::{Explanation, Rejection};
use crate::scene::{Pick, Ring, Scene};

/// One for a search, or two in a race.
#[derive(Resource, Default)]
pub struct Scenes(pub Vec<Showing>);

pub struct Showing {
    pub scene: Scene,
    pub board: Grid,
    /// Of the last step, while there is time to read it.
    pub explanation: Option<Explanation>,
}

#[derive(SystemParam)]
pub(super) struct Sources<'w> {
    solver: Res<'w, Solver>,
    document: Res<'w, Document>,
    settings: Res<'w, Settings>,
    analyses: Res<'w, Analyses>,
    attention: Res<'w, Attention>,
}

pub(super) fn stage_scenes(
    sources: Sources,
    time: Res<Time<Real>>,
    mut parades: Local<[Parade; 2]>,
    mut scenes: ResMut<Scenes>,
    mut redraw: ResMut<Redraw>,
) {
    let Sources { solver, document, settings, .. } = &sources;
    let (symbols, shown) = (document.symbols(), settings.shown);
    scenes.0.clear();
    for (lane, parade) in solver.lanes().iter().zip(&mut *parades) {
        let mut scene =
            Scene { heat_map: shown.heat_map, ..Scene::of_moment(lane.moment(), symbols) };
        let explanation = solver.is_readable().then(|| Explanation::of(lane.stepper(), symbols));
        parade.keep_up_with(lane, time.delta_secs_f64());
        if let Some(explanation) = &explanation {
            match parade.turn(&explanation.rejections, solver).filter(|_| !shown.reduced_motion) {
                Some(rejection) => {
                    scene.spotlight(rejection);
                    redraw.request();
                }
                None => scene.explain(explanation),
            }
        }
        scenes.0.push(Showing { scene, board: lane.moment().board(), explanation });
    }
    if scenes.0.is_empty() {
        let scene = match document.editor().draft.map().filter(|_| document.is_painting()) {
            Some(map) => Scene::of_map(document.grid(), &map, symbols),
            None => Scene::of_puzzle(document.grid(), symbols),
        };
        scenes.0.push(Showing { scene, board: document.grid().clone(), explanation: None });
    }
    for (position, Showing { scene, board, .. }) in scenes.0.iter_mut().enumerate() {
        if solver.is_too_fast_to_follow() {
            scene.blur();
            continue;
        }
        if shown.candidates {
            scene.show_candidates(board);
        }
        let inspected = sources
            .attention
            .inspected
            .filter(|&(on, cell)| on == position && scene.cell(cell).is_some());
        if let Some((_, cell)) = inspected {
            scene.ring(&Rejection::all_at(cell, board), Ring::Inspected);
        }
    }
    sources.mark_the_main_board(&mut scenes.0[0].scene);
}

impl Sources<'_> {
    fn mark_the_main_board(&self, scene: &mut Scene) {
        if let Some(mistake) = self.analyses.hindsight.mistake {
            scene.change(mistake.subject.cell, |view| view.marks.mistaken = true);
        }
        if let Some(cell) = self.document.selected() {
            let pick = if self.document.is_editing() { Pick::Editing } else { Pick::Selected };
            scene.change(cell, |view| view.marks.pick = Some(pick));
        }
        if let Some(cell) = self.attention.pointed {
            scene.change(cell, |view| view.marks.pick = Some(Pick::Pointed));
        }
    }
}
