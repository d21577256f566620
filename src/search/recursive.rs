//! The search as a recursive function: the form to read in class.

use std::{
    ops::ControlFlow::{self, Break, Continue},
    sync::Arc,
};

use super::{
    Action, Method, Outcome, Report, Step, Strategy,
    choice::{Branch, first_option, tests_to_reach},
    report::Tally,
    rule::{AnyRule, Lookahead, Rule, with_rule},
    setting::Setting,
};
use crate::grid::{Conflict, Grid};

/// A power of two above the largest board's cells, so that a look-up needs no bounds check.
const PATH_LENGTH: usize = 1024;

/// Searches to the end, or stops after `max_steps` steps. Conflicting givens are an error.
pub fn solve(
    puzzle: &Grid,
    strategy: Strategy,
    max_steps: Option<u64>,
) -> Result<Report, Conflict> {
    Method::from(strategy).solve(puzzle, max_steps)
}

/// Searches while `watch` lets it. Before each step, `watch` gets the number of steps taken so
/// far and the step to come; `Break` stops the search without that step.
pub fn solve_watched(
    puzzle: &Grid,
    strategy: Strategy,
    watch: impl FnMut(u64, Step) -> ControlFlow<()>,
) -> Result<Report, Conflict> {
    Method::from(strategy).solve_watched(puzzle, watch)
}

impl Method {
    /// [`solve`] with a strategy's options.
    pub fn solve(self, puzzle: &Grid, max_steps: Option<u64>) -> Result<Report, Conflict> {
        let limit = max_steps.unwrap_or(u64::MAX);
        self.solve_watched(puzzle, |taken, _| if taken < limit { Continue(()) } else { Break(()) })
    }

    /// [`solve_watched`] with a strategy's options.
    pub fn solve_watched(
        self,
        puzzle: &Grid,
        watch: impl FnMut(u64, Step) -> ControlFlow<()>,
    ) -> Result<Report, Conflict> {
        let setting = Arc::new(Setting::new(puzzle, self));
        Ok(with_rule!(AnyRule::new(&setting)?, rule => Search::run(&setting, *rule, watch)))
    }
}

struct Search<'a, R, W> {
    setting: &'a Setting,
    rule: R,
    watch: W,
    tally: Tally,
    empty_cells: usize,
    /// The option that each level has placed.
    path: [u32; PATH_LENGTH],
    solutions: u64,
    first_solution: Option<Grid>,
}

impl<'a, R: Rule, W: FnMut(u64, Step) -> ControlFlow<()>> Search<'a, R, W> {
    /// Tries each legal option of the choice at a depth; there is at least one. `Continue` means
    /// that all of them failed.
    #[inline(always)]
    fn explore<const COPY: u8>(&mut self, depth: usize, legal: u32) -> ControlFlow<Outcome> {
        let (branch, lookahead) = (self.rule.branch(depth), self.rule.lookahead(depth));
        let mut untried = legal;
        loop {
            let option = first_option(untried);
            self.count(Action::Place, branch, option, legal ^ untried)?;
            self.path[depth % PATH_LENGTH] = option;
            let failed = if self.fills_the_board(depth) {
                self.take_solution(branch, option)
            } else {
                self.follow::<COPY>(depth, branch, option, lookahead)
            };
            if let Break(outcome) = failed {
                return self.keep(option, outcome);
            }
            untried ^= option;
            if untried == 0 {
                return Continue(());
            }
        }
    }

    /// The greatest depth stays one short of a full board, so that one test finds both.
    #[inline(always)]
    fn fills_the_board(&mut self, depth: usize) -> bool {
        if depth < self.tally.max_depth {
            return false;
        }
        std::hint::cold_path();
        self.tally.max_depth = (depth + 1).min(self.empty_cells - 1);
        depth + 1 == self.empty_cells
    }

    /// Ends the search at a full board, or takes its last move back to look for more.
    #[cold]
    fn take_solution(&mut self, branch: Branch, option: u32) -> ControlFlow<Outcome> {
        self.solutions += 1;
        if !self.setting.method.all {
            return Break(Outcome::Solved);
        }
        self.count(Action::Remove, branch, option, 0)?;
        self.tally.solutions_undone += 1;
        if self.first_solution.is_none() {
            self.first_solution = Some(self.board(self.empty_cells));
        }
        Continue(())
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
        let step = Step { action, subject: self.setting.move_for(branch, option) };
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
    fn keep(&mut self, option: u32, outcome: Outcome) -> ControlFlow<Outcome> {
        self.tally.depth += 1;
        self.tally.open_tests += tests_to_reach(option);
        Break(outcome)
    }

    /// The puzzle with the moves of the first few levels.
    fn board(&self, depth: usize) -> Grid {
        let mut board = self.setting.puzzle.clone();
        for (level, &option) in self.path[..depth].iter().enumerate() {
            let placed = self.setting.move_for(self.rule.branch(level), option);
            board.set(placed.cell, Some(placed.digit));
        }
        board
    }

    fn run(setting: &'a Setting, rule: R, watch: W) -> Report {
        let (size, empty_cells) = (setting.size(), setting.puzzle.empty_count());
        let mut search = Self {
            setting,
            rule,
            watch,
            tally: Tally::default(),
            empty_cells,
            path: [0; PATH_LENGTH],
            solutions: u64::from(empty_cells == 0),
            first_solution: None,
        };
        let first = (empty_cells > 0).then(|| search.rule.choose(0));
        let end = match first {
            None => Break(Outcome::Solved),
            Some(0) => Continue(()),
            Some(legal) => search.call(0, legal),
        };
        let solutions = search.solutions;
        if solutions > 0 {
            search.tally.max_depth = empty_cells;
        }
        if end.is_continue() {
            search.tally.dead_ends += u64::from(first == Some(0));
            search.tally.open_tests = u64::from(size);
        }
        let (outcome, board) = match (end, search.first_solution.take()) {
            (Break(outcome), _) => (outcome, search.board(search.tally.depth)),
            (Continue(()), Some(solution)) => (Outcome::Solved, solution),
            (Continue(()), None) => (Outcome::Unsolvable, search.board(0)),
        };
        Report { outcome, board, counters: search.tally.counters(size), solutions }
    }
}
