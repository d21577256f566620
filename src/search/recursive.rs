//! The search as a recursive function: the form to read in class.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{
    Action, Outcome, Report, Step, Strategy,
    choice::{Branch, first_option, tests_to_reach},
    report::Tally,
    rule::{AnyRule, Rule},
};
use crate::grid::{Conflict, Grid};

/// Searches to the end, or stops after `max_steps` steps. Conflicting givens are an error.
pub fn solve(
    puzzle: &Grid,
    strategy: Strategy,
    max_steps: Option<u64>,
) -> Result<Report, Conflict> {
    let limit = max_steps.unwrap_or(u64::MAX);
    solve_watched(puzzle, strategy, |taken, _| if taken < limit { Continue(()) } else { Break(()) })
}

/// Searches while `watch` lets it. Before each step, `watch` gets the number of steps taken so
/// far and the step to come; `Break` stops the search without that step.
pub fn solve_watched(
    puzzle: &Grid,
    strategy: Strategy,
    watch: impl FnMut(u64, Step) -> ControlFlow<()>,
) -> Result<Report, Conflict> {
    Ok(match AnyRule::new(puzzle, strategy)? {
        AnyRule::Ordered(rule) => Search::run(puzzle, rule, watch),
        AnyRule::Counted(rule) => Search::run(puzzle, rule, watch),
    })
}

struct Search<R, W> {
    rule: R,
    watch: W,
    tally: Tally,
    /// The puzzle. The moves are only written in as the recursion unwinds at the end.
    board: Grid,
}

impl<R: Rule, W: FnMut(u64, Step) -> ControlFlow<()>> Search<R, W> {
    /// Tries each legal option of a choice. `Continue` means that all of them failed.
    fn explore(&mut self, depth: usize, branch: Branch, legal: u32) -> ControlFlow<Outcome> {
        let mut untried = legal;
        while untried != 0 {
            let option = first_option(untried);
            self.count(Action::Place, branch, option, legal ^ untried)?;
            self.tally.max_depth = self.tally.max_depth.max(depth + 1);
            if let Break(outcome) = self.follow(depth, branch, option) {
                return self.keep(branch, option, outcome);
            }
            untried ^= option;
        }
        Continue(())
    }

    /// Places an option, searches on from it, and takes it back when that fails.
    #[inline(always)]
    fn follow(&mut self, depth: usize, branch: Branch, option: u32) -> ControlFlow<Outcome> {
        let foreseen = self.rule.foresee(depth, option);
        let mut failed = 0;
        // A move that leads straight to a dead end is counted, but need not touch the masks.
        if !matches!(foreseen, Some((_, 0))) {
            self.rule.place(branch, option);
            let Some((next, legal)) = foreseen.or_else(|| self.rule.choose(depth + 1)) else {
                return Break(Outcome::Solved);
            };
            self.explore(depth + 1, next, legal)?;
            self.rule.remove(branch, option);
            failed = legal;
        }
        self.count(Action::Remove, branch, option, failed)?;
        self.tally.dead_ends += u64::from(failed == 0);
        Continue(())
    }

    /// Counts a step, unless the watcher stops the search. `tried` holds the options that the
    /// newest choice has already placed and taken back.
    #[inline(always)]
    fn count(
        &mut self,
        action: Action,
        branch: Branch,
        option: u32,
        tried: u32,
    ) -> ControlFlow<Outcome> {
        let step = Step { action, subject: branch.move_for(option) };
        if (self.watch)(self.tally.steps, step).is_break() {
            self.tally.open_tests += tests_to_reach(tried);
            return Break(Outcome::Stopped);
        }
        self.tally.steps += 1;
        Continue(())
    }

    /// Leaves a move on the board as the search ends.
    #[cold]
    fn keep(&mut self, branch: Branch, option: u32, outcome: Outcome) -> ControlFlow<Outcome> {
        let kept = branch.move_for(option);
        self.board.set(kept.cell, Some(kept.digit));
        self.tally.depth += 1;
        self.tally.open_tests += tests_to_reach(option);
        Break(outcome)
    }

    fn run(puzzle: &Grid, rule: R, watch: W) -> Report {
        let size = puzzle.shape().size();
        let tally = Tally { steps: 0, depth: 0, dead_ends: 0, max_depth: 0, open_tests: 0 };
        let mut search = Self { rule, watch, tally, board: puzzle.clone() };
        let outcome = match search.rule.choose(0) {
            None => Outcome::Solved,
            Some((branch, legal)) => {
                search.explore(0, branch, legal).break_value().unwrap_or_else(|| {
                    search.tally.dead_ends += u64::from(legal == 0);
                    search.tally.open_tests = u64::from(size);
                    Outcome::Unsolvable
                })
            }
        };
        Report { outcome, counters: search.tally.counters(size), board: search.board }
    }
}
