//! The search as a loop over an explicit stack, which can stop anywhere and run backwards.

use std::sync::Arc;

use super::{
    Frame, Moment, Step, Strategy,
    choice::Options,
    rule::{AnyRule, Rule},
};
use crate::grid::{Conflict, Grid};

/// A search that moves a chosen number of steps at a time, in either direction. As an iterator
/// it yields the steps still to come.
#[derive(Clone, Debug)]
pub struct Stepper {
    rule: AnyRule,
    moment: Moment,
    /// The options of the frames on the stack, with room for a full board.
    trail: Vec<Options>,
}

impl Stepper {
    /// A search at step 0. Conflicting givens are an error.
    pub fn new(puzzle: &Grid, strategy: Strategy) -> Result<Self, Conflict> {
        let mut rule = AnyRule::new(puzzle, strategy)?;
        let empty_cells = puzzle.empty_count();
        let moment = Moment {
            puzzle: Arc::new(puzzle.clone()),
            stack: Vec::with_capacity(empty_cells),
            open: open_frame(rule.as_dyn(), 0, empty_cells),
            steps: 0,
            dead_ends: 0,
            removals_by_cell: vec![0; puzzle.cells().len()],
            removals_by_level: vec![0; empty_cells],
        };
        Ok(Self { rule, moment, trail: vec![Options::new(0); empty_cells] })
    }

    /// The state at the current step.
    pub fn moment(&self) -> &Moment {
        &self.moment
    }

    /// Takes up to `steps` steps, and returns how many there were before the end.
    pub fn advance(&mut self, steps: u64) -> u64 {
        let taken = match &mut self.rule {
            AnyRule::Ordered(rule) => {
                advance(&mut **rule, &mut self.moment, &mut self.trail, steps)
            }
            AnyRule::Counted(rule) => {
                advance(&mut **rule, &mut self.moment, &mut self.trail, steps)
            }
        };
        self.moment.steps += taken;
        taken
    }

    /// Undoes up to `steps` steps, and returns how many there were after step 0.
    pub fn rewind(&mut self, steps: u64) -> u64 {
        let steps = steps.min(self.moment.steps);
        for _ in 0..steps {
            undo(self.rule.as_dyn(), &mut self.moment, &mut self.trail);
        }
        self.moment.steps -= steps;
        steps
    }

    /// Goes straight to another moment of this same search.
    pub(super) fn restore(&mut self, moment: &Moment) {
        let rule = self.rule.as_dyn();
        self.moment
            .stack
            .iter()
            .rev()
            .for_each(|frame| rule.remove(frame.branch, frame.options.current));
        for (level, frame) in moment.stack.iter().enumerate() {
            replace(rule, &mut self.trail, level, frame);
        }
        self.moment = moment.clone();
    }

    /// Takes back the move that filled the board, so that the search goes on to the next
    /// solution. Its counters mean nothing from then on.
    pub(super) fn reject_solution(&mut self) {
        if let Some(last) = self.moment.stack.pop() {
            self.rule.as_dyn().remove(last.branch, last.options.current);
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

fn open_frame(rule: &mut dyn Rule, depth: usize, empty_cells: usize) -> Option<Frame> {
    let legal = (depth < empty_cells).then(|| rule.choose(depth))?;
    Some(Frame { branch: rule.branch(depth), options: Options::new(legal) })
}

/// The search itself. While it runs, the rule remembers each level's choice and `trail` holds
/// its options: copying whole frames here would take twice the time.
fn advance(rule: &mut impl Rule, moment: &mut Moment, trail: &mut [Options], steps: u64) -> u64 {
    let Some(Frame { branch, options: mut open }) = moment.open else { return 0 };
    let mut depth = moment.stack.len();
    rule.recall(depth, branch);
    // The frames below this level are the ones that have not been popped.
    let mut untouched = depth;
    let (by_cell, by_level) = (&mut *moment.removals_by_cell, &mut *moment.removals_by_level);
    let mut dead_ends = 0;
    let mut left = steps;
    while left > 0 {
        if open.untried != 0 {
            left -= 1;
            open.take_next();
            let foreseen = rule.lookahead(depth).map(|next| next.legal_after(open.current));
            if foreseen != Some(0) || left == 0 || depth + 1 == trail.len() {
                rule.place(rule.branch(depth), open.current);
                trail[depth] = open;
                depth += 1;
                if depth == trail.len() {
                    break;
                }
                open = Options::new(foreseen.unwrap_or_else(|| rule.choose(depth)));
                continue;
            }
            // Straight into a dead end: the move is counted, but need not touch the board.
            dead_ends += 1;
        } else if depth > 0 {
            dead_ends += u64::from(open.legal == 0);
            depth -= 1;
            untouched = untouched.min(depth);
            open = trail[depth];
            rule.remove(rule.branch(depth), open.current);
        } else {
            break;
        }
        left -= 1;
        by_cell[rule.branch(depth).resolve(open.current).0.index] += 1;
        by_level[depth] += 1;
    }
    let frame = |level, options| Frame { branch: rule.branch(level), options };
    moment.stack.truncate(untouched);
    moment.stack.extend((untouched..depth).map(|level| frame(level, trail[level])));
    moment.open = (depth < trail.len()).then(|| frame(depth, open));
    moment.dead_ends += dead_ends;
    steps - left
}

/// Puts a frame's move on the board, as if the search had just made it at this level.
fn replace(rule: &mut dyn Rule, trail: &mut [Options], level: usize, frame: &Frame) {
    rule.recall(level, frame.branch);
    rule.place(frame.branch, frame.options.current);
    trail[level] = frame.options;
}

/// The state itself says what the last step was, so going back needs no history.
fn undo(rule: &mut dyn Rule, moment: &mut Moment, trail: &mut [Options]) {
    if let Some(removed) = moment.open.filter(|open| open.options.current != 0) {
        let (site, _) = removed.branch.resolve(removed.options.current);
        moment.removals_by_cell[site.index] -= 1;
        moment.removals_by_level[moment.stack.len()] -= 1;
        replace(rule, trail, moment.stack.len(), &removed);
        moment.stack.push(removed);
        moment.open = open_frame(rule, moment.stack.len(), trail.len());
        if let Some(failed) = &mut moment.open {
            failed.options.exhaust();
            moment.dead_ends -= u64::from(failed.options.legal == 0);
        }
    } else if let Some(mut placed) = moment.stack.pop() {
        rule.remove(placed.branch, placed.options.current);
        placed.options.put_back();
        moment.open = Some(placed);
    }
}
