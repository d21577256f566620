//! The search as a recursive function: the form to read in class.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{
    Action, Outcome, Report, Step, Strategy,
    choice::{Branch, first_option, tests_to_reach},
    report::Tally,
    rule::{AnyRule, Lookahead, Rule},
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
        AnyRule::Ordered(rule) => Search::run(puzzle, *rule, watch),
        AnyRule::Counted(rule) => Search::run(puzzle, *rule, watch),
    })
}

struct Search<R, W> {
    rule: R,
    watch: W,
    tally: Tally,
    empty_cells: usize,
    /// The puzzle. The moves are only written in as the recursion unwinds at the end.
    board: Grid,
}

impl<R: Rule, W: FnMut(u64, Step) -> ControlFlow<()>> Search<R, W> {
    /// Tries each legal option of the choice at a depth; there is at least one. `Continue` means
    /// that all of them failed.
    #[inline(always)]
    fn explore<const COPY: u8>(&mut self, depth: usize, legal: u32) -> ControlFlow<Outcome> {
        let (branch, lookahead) = (self.rule.branch(depth), self.rule.lookahead(depth));
        let mut untried = legal;
        loop {
            let option = first_option(untried);
            self.count(Action::Place, branch, option, legal ^ untried)?;
            if depth >= self.tally.max_depth {
                std::hint::cold_path();
                self.tally.max_depth = depth + 1;
                if depth + 1 == self.empty_cells {
                    return self.keep(depth, option, Outcome::Solved);
                }
            }
            if let Break(outcome) = self.follow::<COPY>(depth, branch, option, lookahead) {
                return self.keep(depth, option, outcome);
            }
            untried ^= option;
            if untried == 0 {
                return Continue(());
            }
        }
    }

    /// Places an option, searches on from it, and takes it back when that fails.
    #[inline(always)]
    fn follow<const COPY: u8>(
        &mut self,
        depth: usize,
        branch: Branch,
        option: u32,
        lookahead: Option<Lookahead>,
    ) -> ControlFlow<Outcome> {
        let foreseen = lookahead.map(|next| next.legal_after(option));
        // A move that leads straight to a dead end is counted, but need not touch the masks.
        if foreseen != Some(0) {
            self.rule.place(branch, option);
            let legal = foreseen.unwrap_or_else(|| self.rule.choose(depth + 1));
            if legal != 0 {
                self.descend::<COPY>(depth + 1, legal)?;
                self.rule.remove(branch, option);
                return self.count(Action::Remove, branch, option, legal);
            }
            self.rule.remove(branch, option);
        }
        self.count(Action::Remove, branch, option, 0)?;
        self.tally.dead_ends += 1;
        Continue(())
    }

    /// The recursive call. `COPY` changes nothing in the search: it has the compiler fold four
    /// levels into each real call, which Rust does not do for recursion by itself.
    #[inline(always)]
    fn descend<const COPY: u8>(&mut self, depth: usize, legal: u32) -> ControlFlow<Outcome> {
        match COPY {
            0 => self.explore::<1>(depth, legal),
            1 => self.explore::<2>(depth, legal),
            2 => self.explore::<3>(depth, legal),
            _ => self.call(depth, legal),
        }
    }

    #[inline(never)]
    fn call(&mut self, depth: usize, legal: u32) -> ControlFlow<Outcome> {
        self.explore::<0>(depth, legal)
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
            std::hint::cold_path();
            self.tally.open_tests += tests_to_reach(tried);
            return Break(Outcome::Stopped);
        }
        self.tally.steps += 1;
        Continue(())
    }

    /// Leaves a move on the board as the search ends.
    #[cold]
    fn keep(&mut self, depth: usize, option: u32, outcome: Outcome) -> ControlFlow<Outcome> {
        let kept = self.rule.branch(depth).move_for(option);
        self.board.set(kept.cell, Some(kept.digit));
        self.tally.depth += 1;
        self.tally.open_tests += tests_to_reach(option);
        Break(outcome)
    }

    fn run(puzzle: &Grid, rule: R, watch: W) -> Report {
        let size = puzzle.shape().size();
        let tally = Tally { steps: 0, depth: 0, dead_ends: 0, max_depth: 0, open_tests: 0 };
        let empty_cells = puzzle.empty_count();
        let mut search = Self { rule, watch, tally, empty_cells, board: puzzle.clone() };
        let first = (empty_cells > 0).then(|| search.rule.choose(0));
        let end = match first {
            None => Break(Outcome::Solved),
            Some(0) => Continue(()),
            Some(legal) => search.call(0, legal),
        };
        if end.is_continue() {
            search.tally.dead_ends += u64::from(first == Some(0));
            search.tally.open_tests = u64::from(size);
        }
        let outcome = end.break_value().unwrap_or(Outcome::Unsolvable);
        Report { outcome, counters: search.tally.counters(size), board: search.board }
    }
}
