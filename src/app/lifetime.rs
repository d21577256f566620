//! When one move of the search is placed, and when it is taken back.

use std::{sync::Arc, time::Duration};

use sudoku_scope::grid::Move;
use sudoku_scope::search::{Goal, Index, Outcome, Stepper};

use super::{
    job::{Job, Lookup},
    solver::{Lane, RunId},
};

const GRACE: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lifetime {
    pub subject: Move,
    pub placed: u64,
    pub end: End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    RemovedAt(u64),
    Never,
    /// It still stands at this step, the furthest known.
    After(u64),
}

impl Lifetime {
    /// The move at a level of the stack at a step, or else the next one to be placed there.
    fn find(index: &Index, stepper: &mut Stepper, step: u64, level: usize) -> Option<Self> {
        let frontier = index.frontier();
        index.seek(stepper, Goal::Step(step.min(frontier.step())), u64::MAX);
        let placement = stepper.moment().changes_at_level(level) | 1;
        let mut reach = |change| {
            let goal = Goal::LevelChange(level, change);
            (goal.shortfall(frontier) == 0).then(|| {
                index.seek(stepper, goal, u64::MAX);
                Some((stepper.moment().step(), stepper.moment().last_step()?.subject))
            })?
        };
        let (placed, subject) = reach(placement)?;
        let end = match reach(placement + 1) {
            Some((removed, _)) => End::RemovedAt(removed),
            None if frontier.outcome() == Outcome::Solved => End::Never,
            None => End::After(frontier.step()),
        };
        Some(Self { subject, placed, end })
    }
}

/// Follows one move in the background, and keeps its answer current as the index grows.
#[derive(Default)]
pub struct Tracker(Lookup<(Identity, u64), Option<Lifetime>>);

/// A run, a level, and any number that tells the move from the others at that level.
type Identity = (RunId, usize, u64);

impl Tracker {
    /// What [`Lifetime::find`] gives, once it is known.
    pub fn follow(&mut self, lane: &Lane, step: u64, level: usize, tag: u64) -> Option<Lifetime> {
        let identity = (lane.id, level, tag);
        let ((answered, _), lifetime) =
            self.0.ask(&(identity, lane.frontier().step()), GRACE, || {
                let (index, mut stepper) = (Arc::clone(lane.index()), lane.stepper().clone());
                Job::compute(move || Lifetime::find(&index, &mut stepper, step, level))
            })?;
        lifetime.filter(|_| *answered == identity)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::{hard_at, index_of};

    #[test]
    fn a_move_is_followed_to_its_end_or_as_far_as_is_known() {
        let find = |indexed, step, level| {
            let found =
                Lifetime::find(&index_of(&hard_at(0), indexed), &mut hard_at(0), step, level)
                    .unwrap();
            (found.subject.to_string(), found.placed, found.end)
        };
        assert_eq!(find(u64::MAX, 20_000, 0), ("r1c3=2".to_owned(), 1, End::Never));
        assert_eq!(find(u64::MAX, 3, 7), ("r2c2=1".to_owned(), 8, End::RemovedAt(9)));
        assert_eq!(find(500, 100, 1), ("r1c4=1".to_owned(), 2, End::After(500)));
    }
}
