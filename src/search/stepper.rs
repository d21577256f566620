//! The search as a loop over an explicit stack, which can stop anywhere and run backwards.

use std::sync::Arc;

use super::{
    Frame, Moment, Step, Strategy,
    choice::Branch,
    rule::{AnyRule, Rule},
};
use crate::grid::{Conflict, Grid};

/// A search that moves a chosen number of steps at a time, in either direction. As an iterator
/// it yields the steps still to come.
#[derive(Clone, Debug)]
pub struct Stepper {
    rule: AnyRule,
    moment: Moment,
}

impl Stepper {
    /// A search at step 0. Conflicting givens are an error.
    pub fn new(puzzle: &Grid, strategy: Strategy) -> Result<Self, Conflict> {
        let mut rule = AnyRule::new(puzzle, strategy)?;
        let empty_cells = puzzle.cells().iter().filter(|cell| cell.is_none()).count();
        let moment = Moment {
            puzzle: Arc::new(puzzle.clone()),
            stack: Vec::with_capacity(empty_cells),
            open: open_frame(rule.as_dyn().choose(0)),
            steps: 0,
            dead_ends: 0,
            removals_by_cell: vec![0; puzzle.cells().len()],
            removals_by_level: vec![0; empty_cells],
        };
        Ok(Self { rule, moment })
    }

    /// The state at the current step.
    pub fn moment(&self) -> &Moment {
        &self.moment
    }

    /// Takes up to `steps` steps, and returns how many there were before the end.
    pub fn advance(&mut self, steps: u64) -> u64 {
        let taken = match &mut self.rule {
            AnyRule::Ordered(rule) => advance(rule, &mut self.moment, steps),
            AnyRule::Counted(rule) => advance(rule, &mut self.moment, steps),
        };
        self.moment.steps += taken;
        taken
    }

    /// Undoes up to `steps` steps, and returns how many there were after step 0.
    pub fn rewind(&mut self, steps: u64) -> u64 {
        let steps = steps.min(self.moment.steps);
        for _ in 0..steps {
            undo(self.rule.as_dyn(), &mut self.moment);
        }
        self.moment.steps -= steps;
        steps
    }

    /// Goes straight to another moment of this same search.
    pub(super) fn restore(&mut self, moment: &Moment) {
        let rule = self.rule.as_dyn();
        self.moment.stack.iter().rev().for_each(|frame| rule.remove(frame.branch, frame.current));
        moment.stack.iter().for_each(|frame| rule.place(frame.branch, frame.current));
        self.moment = moment.clone();
    }

    /// Takes back the move that filled the board, so that the search goes on to the next
    /// solution. Its counters mean nothing from then on.
    pub(super) fn reject_solution(&mut self) {
        if let Some(last) = self.moment.stack.pop() {
            self.rule.as_dyn().remove(last.branch, last.current);
            self.moment.open = Some(last);
        }
    }
}

impl Iterator for Stepper {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.advance(1) == 0 { None } else { self.moment.last_step() }
    }
}

#[inline]
fn open_frame(choice: Option<(Branch, u32)>) -> Option<Frame> {
    choice.map(|(branch, legal)| Frame::new(branch, legal))
}

fn advance(rule: &mut impl Rule, moment: &mut Moment, steps: u64) -> u64 {
    let Moment { stack, removals_by_cell, removals_by_level, .. } = moment;
    let Some(mut open) = moment.open else { return 0 };
    let mut left = steps;
    while left > 0 {
        if open.untried != 0 {
            open.take_next();
            let foreseen = rule.foresee(stack.len(), open.current);
            rule.place(open.branch, open.current);
            stack.push(open);
            let Some(next) = open_frame(foreseen.or_else(|| rule.choose(stack.len()))) else {
                moment.open = None;
                return steps - left + 1;
            };
            open = next;
        } else {
            let Some(parent) = stack.pop() else { break };
            moment.dead_ends += u64::from(open.legal == 0);
            open = parent;
            rule.remove(open.branch, open.current);
            removals_by_cell[usize::from(open.branch.resolve(open.current).0.index)] += 1;
            removals_by_level[stack.len()] += 1;
        }
        left -= 1;
    }
    moment.open = Some(open);
    steps - left
}

/// The state itself says what the last step was, so going back needs no history.
fn undo(rule: &mut dyn Rule, moment: &mut Moment) {
    if let Some(removed) = moment.open.filter(|open| open.current != 0) {
        moment.removals_by_cell[usize::from(removed.branch.resolve(removed.current).0.index)] -= 1;
        moment.removals_by_level[moment.stack.len()] -= 1;
        rule.place(removed.branch, removed.current);
        moment.stack.push(removed);
        moment.open = open_frame(rule.choose(moment.stack.len()));
        if let Some(failed) = &mut moment.open {
            failed.exhaust();
            moment.dead_ends -= u64::from(failed.legal == 0);
        }
    } else if let Some(mut placed) = moment.stack.pop() {
        rule.remove(placed.branch, placed.current);
        placed.put_back();
        moment.open = Some(placed);
    }
}
