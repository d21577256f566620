//! The window's title.

use sudoku_scope::search::Outcome;

use super::{
    document::{Document, Loader},
    solver::{Direction, Solver},
};
use crate::lesson::words::{counted, grouped};

pub fn title(document: &Document, solver: &Solver, loader: &Loader) -> String {
    let state = match solver.main_lane().map(|lane| lane.moment()) {
        None if document.is_editing() => "editing".to_owned(),
        None => match loader.busy_with() {
            Some(name) => return format!("{name} — loading — Sudoku Scope"),
            None => "no puzzle".to_owned(),
        },
        Some(moment) => match (solver.direction(), moment.outcome()) {
            (Some(Direction::Forward), _) => "solving".to_owned(),
            (Some(Direction::Backward), _) => "rewinding".to_owned(),
            _ if !solver.is_finished() => format!("paused at step {}", grouped(solver.step())),
            (None, Outcome::Solved) => {
                format!("solved, {}", counted(moment.backtracks(), "backtrack"))
            }
            (None, _) => format!("no solution, {}", counted(moment.backtracks(), "backtrack")),
        },
    };
    format!("{} — {state} — Sudoku Scope", document.name())
}
