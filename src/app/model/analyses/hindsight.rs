//! What is known that the search does not know yet: how many solutions there are, and which move
//! on the stack is already wrong.

use std::time::Duration;

use sudoku_scope::grid::{Grid, Move};
use sudoku_scope::search::{Outcome, Solutions, Survey};

use super::{
    lifetime::{End, Tracker},
    lookup::Lookup,
};
use crate::app::model::solver::Lane;
use crate::work::{Workers, in_slices};

/// After this much work, the number of solutions stays undecided.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Hindsight {
    /// `None` without a search.
    pub solutions: Option<Solutions>,
    pub mistake: Option<Mistake>,
    /// Whether a stack with no mistake is known to be right.
    pub is_certain: bool,
    survey: Lookup<Grid, Solutions>,
    wrong_move: Tracker,
}

/// The first move on the stack that will be taken back.
#[derive(Clone, Copy)]
pub struct Mistake {
    pub level: usize,
    pub subject: Move,
    pub end: Option<End>,
}

impl Hindsight {
    pub(super) fn keep_up_with(&mut self, lane: &Lane, wants_mistake: bool, workers: &Workers) {
        let (moment, puzzle) = (lane.moment(), lane.moment().puzzle());
        self.survey.ask(puzzle, Duration::ZERO, || {
            workers.run("Counting the solutions", survey(puzzle.clone()))
        });
        let surveyed = self.survey.answer_to(puzzle).cloned().unwrap_or(Solutions::Undecided);
        let solutions = self.solutions.insert(match (lane.frontier().outcome(), surveyed) {
            (Outcome::Unsolvable, _) => Solutions::None,
            (Outcome::Solved, Solutions::Undecided) => Solutions::AtLeastOne,
            (_, surveyed) => surveyed,
        });
        let level = wants_mistake.then(|| first_wrong_level(lane, solutions)).flatten();
        self.is_certain = level.is_some();
        self.mistake = level.and_then(|level| {
            let (subject, tag) = (moment.moves().nth(level)?, moment.changes_at_level(level));
            let lifetime = self.wrong_move.follow(lane, moment.step(), level, tag, workers);
            Some(Mistake { level, subject, end: lifetime.map(|lifetime| lifetime.end) })
        });
    }
}

async fn survey(puzzle: Grid) -> Solutions {
    let Ok(mut survey) = Survey::new(&puzzle) else { return Solutions::None };
    in_slices(|steps, worked| survey.advance(steps) && worked < PATIENCE).await;
    survey.solutions()
}

/// The stack's height if all its moves are right, and `None` if there is no telling.
fn first_wrong_level(lane: &Lane, solutions: &Solutions) -> Option<usize> {
    let solution = match solutions {
        Solutions::None => return Some(0),
        Solutions::One(solution) => solution,
        // Of several solutions, only the one that the search ends on settles which moves stay.
        _ => &lane.total().map(|_| lane.frontier().board())?,
    };
    Some(
        lane.moment()
            .moves()
            .take_while(|placed| solution.get(placed.cell) == Some(placed.digit))
            .count(),
    )
}
