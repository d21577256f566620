//! What the learner is doing besides watching: going line by line, predicting, choosing, or the tour.

mod round;
mod teach;
mod tour;

use bevy::prelude::*;
use sudoku_scope::grid::{Cell, Digit, Move};

pub use round::Round;
pub use tour::Stop;

use super::solver::Solver;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Teach {
    ByLine,
    /// Folds the timeline away, or in a presentation shows it.
    Timeline,
    Predict,
    WhatIf,
    /// An answer, or the digit of a move by hand.
    Digit(Digit),
    /// The answer that the search backs up to a cell.
    BackTo(Cell),
    /// Ends a round or a choice, or goes back from a move by hand.
    Stop,
    StartTour,
    EndTour,
}

#[derive(Resource, Default)]
pub struct Lesson {
    pub activity: Activity,
    pub tour: Option<Stop>,
    /// A step, and how many lines have run after its own. Past the last of either, it is the last.
    line: (u64, usize),
}

#[derive(Default)]
pub enum Activity {
    #[default]
    Watching,
    Predicting(Box<Round>),
    /// A digit is wanted for the selected cell.
    Choosing,
    /// The playhead is on its way to where a round starts.
    AwaitingRound,
    /// It is on its way to where a move is made by hand, and then goes on to a step.
    AwaitingDetour(Move, u64),
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lesson>();
}

impl Lesson {
    /// For another search. The tour sees to itself.
    pub(super) fn reset(&mut self) {
        *self = Self { tour: self.tour, ..default() };
    }

    pub fn round(&self) -> Option<&Round> {
        if let Activity::Predicting(round) = &self.activity { Some(round) } else { None }
    }

    pub fn is_choosing(&self) -> bool {
        matches!(self.activity, Activity::Choosing)
    }

    /// Whether the future must stay hidden.
    pub fn keeps_secrets(&self) -> bool {
        matches!(self.activity, Activity::Predicting(_) | Activity::AwaitingRound)
    }

    pub fn wants_a_digit(&self) -> bool {
        self.is_choosing() || self.round().is_some_and(|round| round.open_question().is_some())
    }

    pub fn line(&self, solver: &Solver) -> usize {
        let (step, line) = self.line;
        if step == solver.step() || step > solver.step() && solver.is_finished() { line } else { 0 }
    }
}
