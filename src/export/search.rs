//! The search behind an export: run once, then visited at any step.

use std::{
    ops::RangeInclusive,
    time::{Duration, Instant},
};

use sudoku_scope::grid::Symbols;
use sudoku_scope::search::{Goal, Index, Moment, Outcome, Stepper, Strategy};

use super::{Fault, Request, Subject, View, Watch};
use crate::scene::{Scene, Tree};
use crate::words::counted;

/// A search with no last step given, and still going after this long, has no end in sight.
const PATIENCE: Duration = Duration::from_secs(20);
/// Steps between two looks at the world outside: a moment, even under the slowest strategy.
const PULSE_STEPS: u64 = 1 << 16;
/// A tree looks this far past its last step, to learn the fate of the moves that stand there.
const TREE_LOOKAHEAD_STEPS: u64 = 1 << 20;

pub(super) struct Search<'a> {
    pub label: &'a str,
    pub strategy: Strategy,
    pub symbols: Symbols,
    /// The steps to show.
    pub steps: RangeInclusive<u64>,
    index: Index,
    stepper: Stepper,
    watch: Watch<'a>,
}

impl<'a> Search<'a> {
    /// Searches as far as the request needs.
    pub fn run(request: &Request, subject: &'a Subject, watch: Watch<'a>) -> Result<Self, Fault> {
        Self::run_within(PATIENCE, request, subject, watch)
    }

    fn run_within(
        patience: Duration,
        request: &Request,
        Subject { label, puzzle }: &'a Subject,
        watch: Watch<'a>,
    ) -> Result<Self, Fault> {
        let (strategy, symbols) = (request.strategy, puzzle.symbols);
        let mut stepper = Stepper::new(&puzzle.grid, strategy).map_err(|conflict| {
            Fault::Conflict { label: label.clone(), conflict: conflict.describe(symbols) }
        })?;
        let mut index = Index::new(&stepper);
        let wanted = request.last_step();
        let lookahead = if request.view == View::Tree { TREE_LOOKAHEAD_STEPS } else { 0 };
        let limit = wanted.unwrap_or(u64::MAX).saturating_add(lookahead);
        let (start, mut steps) = (Instant::now(), 0);
        while steps < limit && index.frontier().outcome() == Outcome::Stopped {
            if wanted.is_none() && start.elapsed() >= patience {
                return Err(Fault::NoEndInSight { label: label.clone(), steps });
            }
            let share_done = wanted.map(|_| steps as f32 / limit as f32);
            watch.report(&format!("searching: {}", counted(steps, "step")), share_done)?;
            index.extend(&mut stepper, PULSE_STEPS.min(limit - steps));
            steps = index.frontier().step();
        }

        for (option, step) in [("--step", request.step), ("--from", request.from)] {
            if step.is_some_and(|step| step > steps) {
                return Err(Fault::PastTheEnd { label: label.clone(), option, last_step: steps });
            }
        }
        let steps = request.from.unwrap_or(0)..=wanted.unwrap_or(steps).min(steps);
        Ok(Self { label, strategy, symbols, steps, index, stepper, watch })
    }

    /// The number of steps in the whole search, if it was run to its end.
    pub fn total(&self) -> Option<u64> {
        let frontier = self.index.frontier();
        (frontier.outcome() != Outcome::Stopped).then(|| frontier.step())
    }

    pub fn moment_at(&mut self, step: u64) -> Moment {
        self.index.seek(&mut self.stepper, Goal::Step(step), u64::MAX);
        self.stepper.moment().clone()
    }

    pub fn last_moment(&mut self) -> Moment {
        self.moment_at(*self.steps.end())
    }

    pub fn scene_of(&self, moment: &Moment) -> Scene {
        Scene::of_moment(moment, self.symbols)
    }

    pub fn tree(&mut self, max_columns: u64) -> Result<Tree, Fault> {
        self.watch.report("drawing the search tree", None)?;
        let steps = *self.steps.start()..self.steps.end() + 1;
        let cancelled = self.watch.cancelled;
        Tree::build(&self.index, &mut self.stepper, steps, max_columns, cancelled)
            .ok_or(Fault::Cancelled)
    }

    /// Up to `count` evenly spread steps, the first and the last among them.
    pub fn samples(&self, count: u64) -> Vec<u64> {
        let (first, span) = (*self.steps.start(), self.steps.end() - self.steps.start());
        let gaps = span.min(count.saturating_sub(1));
        let offset = |gap| u128::from(span) * u128::from(gap) / u128::from(gaps.max(1));
        (0..=gaps).map(|gap| first + offset(gap) as u64).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{export::Format, scene::Fate};

    const UNWATCHED: Watch = Watch { progress: &|_, _| {}, cancelled: &|| false };

    #[test]
    fn only_a_search_with_no_last_step_runs_out_of_patience() {
        let mut request = Request::of_hard("out".into());
        let impatient = |request: &Request| {
            Search::run_within(Duration::ZERO, request, &request.subjects[0], UNWATCHED)
                .map(|search| search.steps)
        };
        for (format, option) in [(Format::Png, "--step N"), (Format::Gif, "--to N")] {
            let message = impatient(&request).unwrap_err().explain(&request, format).to_string();
            assert!(message.starts_with("hard.txt: no end in sight") && message.contains(option));
        }
        request.to = Some(u64::MAX);
        assert_eq!(impatient(&request).unwrap(), 0..=29_079);
    }

    #[test]
    fn every_move_of_the_solution_has_a_bar() {
        let request = Request::of_hard("".into());
        let mut search = Search::run(&request, &request.subjects[0], UNWATCHED).unwrap();
        let bars = search.tree(100).unwrap().bars;
        let survivors = bars.iter().filter(|bar| bar.fate == Fate::Survives);
        assert!(survivors.map(|bar| bar.level).eq(0..55));
    }

    #[test]
    fn samples_are_even_and_keep_both_ends() {
        let samples = |from, to| {
            let request = Request { from: Some(from), to: Some(to), ..Request::of_hard("".into()) };
            Search::run(&request, &request.subjects[0], UNWATCHED).unwrap().samples(5)
        };
        assert_eq!(samples(100, 502), [100, 200, 301, 401, 502]);
        assert_eq!(samples(7, 9), [7, 8, 9]);
        assert_eq!(samples(7, 7), [7]);
    }
}
