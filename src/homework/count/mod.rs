//! Says what a student's number is.

mod measure;

use std::time::Duration;

use sudoku_scope::format::Puzzle;
use sudoku_scope::grid::Conflict;
use sudoku_scope::search::{Method, Moment, Outcome, Stepper, Strategy};

use crate::lesson::words::listed;
use crate::work::in_slices;
use measure::Measure;

/// Every search gets this far, however slow the machine.
const FEWEST_STEPS: u64 = 1 << 15;
const HOW_TO_LOG: &str = "To find where your solver leaves the search, print a line such as \
    `place 0 2 2` (row, column, digit) for each digit that it places, and `remove 0 2 2` for each \
    that it takes back. Save that output, and run `sudoku-scope check FILE --trace LOG`.";

/// What a number turned out to be. Its numbers have no separators, like a solver's own output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CountVerdict {
    /// Whether it is the backtrack count. A search that did not finish confirms nothing.
    pub is_correct: bool,
    /// Plain sentences, the finding first.
    pub lines: Vec<String>,
    /// Every counter of every finished search, in monospace, when the number matches none.
    pub table: Option<String>,
}

/// How long a search may run.
#[derive(Clone, Copy)]
struct Patience {
    /// The chosen strategy, while the number may yet be its backtrack count.
    undecided: Duration,
    /// The chosen strategy, once it has backtracked more often than that.
    refuted: Duration,
    /// Each other strategy.
    other: Duration,
}

const PATIENCE: Patience = Patience {
    undecided: Duration::from_secs(30),
    refuted: Duration::from_secs(10),
    other: Duration::from_secs(2),
};

/// One strategy's search, as far as it came.
struct Run {
    end: Moment,
}

/// Compares a number with the backtrack count, and then with whatever else it might be.
pub async fn check_count(puzzle: &Puzzle, method: Method, count: u64) -> CountVerdict {
    match check_within(puzzle, method, count, PATIENCE).await {
        Ok(verdict) => verdict,
        Err(conflict) => {
            let conflict = conflict.describe(puzzle.symbols);
            CountVerdict::wrong(vec![format!("The puzzle cannot be searched: {conflict}.")])
        }
    }
}

async fn check_within(
    puzzle: &Puzzle,
    method: Method,
    count: u64,
    patience: Patience,
) -> Result<CountVerdict, Conflict> {
    let chosen = Run::new(puzzle, method, |moment| {
        if moment.backtracks() > count { patience.refuted } else { patience.undecided }
    })
    .await?;
    if chosen.value(Measure::Backtracks) == Some(count) {
        let line = format!("Correct: {count} is the number of backtracks under `{method}`.");
        return Ok(CountVerdict { is_correct: true, lines: vec![line], table: None });
    }
    let exact = chosen.explanations(count, &[0]);
    if !exact.is_empty() {
        return Ok(CountVerdict::wrong(exact));
    }

    let mut others = Vec::new();
    for &other in Strategy::ALL.iter().filter(|&&other| other != method.strategy) {
        others.push(Run::new(puzzle, method.with_strategy(other), |_| patience.other).await?);
    }
    let mut lines = chosen.explanations(count, &[1, -1]);
    lines.extend(explanations_by_others(&others, count, &[0]));
    if lines.is_empty() {
        lines = explanations_by_others(&others, count, &[1, -1]);
    }
    let is_explained = !lines.is_empty();
    if !is_explained && chosen.is_finished() {
        lines.push(format!("{count} matches no counter."));
    }
    lines.push(chosen.truth(count));
    lines.extend(left_out(&others));
    if is_explained {
        return Ok(CountVerdict::wrong(lines));
    }
    lines.push(HOW_TO_LOG.to_owned());
    let finished: Vec<&Run> =
        std::iter::once(&chosen).chain(&others).filter(|run| run.is_finished()).collect();
    let table = (!finished.is_empty()).then(|| table(&finished));
    Ok(CountVerdict { is_correct: false, lines, table })
}

impl CountVerdict {
    fn wrong(lines: Vec<String>) -> Self {
        Self { is_correct: false, lines, table: None }
    }
}

impl Run {
    async fn new(
        puzzle: &Puzzle,
        method: Method,
        time_allowed: impl Fn(&Moment) -> Duration,
    ) -> Result<Self, Conflict> {
        let mut stepper = Stepper::with_method(&puzzle.grid, method)?;
        in_slices(|steps, worked| {
            stepper.advance(steps) == steps
                && (stepper.moment().step() < FEWEST_STEPS
                    || worked < time_allowed(stepper.moment()))
        })
        .await;
        Ok(Self { end: stepper.moment().clone() })
    }

    fn is_finished(&self) -> bool {
        self.end.outcome() != Outcome::Stopped
    }

    fn value(&self, measure: Measure) -> Option<u64> {
        measure.at(&self.end).filter(|_| self.is_finished())
    }

    fn matches(&self, measure: Measure, count: u64, excess: i64) -> bool {
        self.value(measure).and_then(|value| value.checked_add_signed(excess)) == Some(count)
    }

    /// A sentence for each of this search's counters that `count` exceeds by one of `excesses`.
    fn explanations(&self, count: u64, excesses: &[i64]) -> Vec<String> {
        let backtracks = self.end.backtracks();
        let explain = |(measure, excess)| {
            let claim = claim(count, measure, excess);
            match (measure, excess) {
                (Measure::Backtracks, _) => format!("{claim}: look at where your counter starts."),
                (_, 0) => format!("{claim}; backtracks are removals only: {backtracks}."),
                _ => format!("{claim}."),
            }
        };
        let matching =
            candidates(excesses).filter(|&(measure, excess)| self.matches(measure, count, excess));
        matching.map(explain).collect()
    }

    /// The backtrack count, or what is known of it.
    fn truth(&self, count: u64) -> String {
        let (strategy, backtracks) = (self.end.method(), self.end.backtracks());
        if self.is_finished() {
            return format!("The number of backtracks under `{strategy}` is {backtracks}.");
        }
        let finding = if backtracks > count { "is too small" } else { "could not be checked" };
        format!(
            "{count} {finding}: the `{strategy}` search takes too long, and was left out after \
             {backtracks} backtracks."
        )
    }
}

fn candidates(excesses: &[i64]) -> impl Iterator<Item = (Measure, i64)> {
    Measure::ALL.into_iter().flat_map(|measure| excesses.iter().map(move |&by| (measure, by)))
}

fn claim(count: u64, measure: Measure, excess: i64) -> String {
    let relation = match excess {
        0 => "",
        1.. => "off by one: it is one more than ",
        _ => "off by one: it is one less than ",
    };
    format!("{count} is {relation}{}", measure.phrase())
}

fn explanations_by_others(others: &[Run], count: u64, excesses: &[i64]) -> Vec<String> {
    let explain = |(measure, excess)| {
        let matching = others.iter().filter(|run| run.matches(measure, count, excess));
        let (claim, names) = (claim(count, measure, excess), names(matching)?);
        Some(format!("{claim} under {names}, which --strategy selects."))
    };
    candidates(excesses).filter_map(explain).collect()
}

fn left_out(others: &[Run]) -> Option<String> {
    let names = names(others.iter().filter(|run| !run.is_finished()))?;
    Some(format!("Left out for taking too long: {names}."))
}

fn names<'a>(runs: impl Iterator<Item = &'a Run>) -> Option<String> {
    let names: Vec<String> = runs.map(|run| format!("`{}`", run.end.method().strategy)).collect();
    (!names.is_empty()).then(|| listed(&names))
}

/// A row for each measure, and a column for each search.
fn table(runs: &[&Run]) -> String {
    let labels = std::iter::once("").chain(Measure::ALL.map(Measure::label));
    let label_width = labels.clone().map(str::len).max().unwrap_or(0);
    let mut rows: Vec<String> = labels.map(|label| format!("{label:label_width$}")).collect();
    for run in runs {
        let values = Measure::ALL
            .map(|measure| run.value(measure).map_or("-".to_owned(), |value| value.to_string()));
        let column: Vec<String> =
            std::iter::once(run.end.method().strategy.to_string()).chain(values).collect();
        let width = column.iter().map(String::len).max().unwrap_or(0);
        for (row, entry) in rows.iter_mut().zip(column) {
            row.push_str(&format!("  {entry:>width$}"));
        }
    }
    rows.join("\n") + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{block_on, puzzle};

    /// Every search gets its fewest steps, however fast the machine is.
    fn check_hastily(count: u64) -> CountVerdict {
        let impossible = puzzle(
            ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
        );
        let zero = Duration::ZERO;
        let patience = Patience { undecided: zero, refuted: zero, other: zero };
        block_on(check_within(&impossible, Method::default(), count, patience)).unwrap()
    }

    #[test]
    fn a_search_without_end_is_left_out_and_said_to_be() {
        let verdict = check_hastily(8341);
        assert!(!verdict.is_correct);
        assert!(verdict.lines[0].starts_with("8341 is the number of backtracks under `cover`"));
        let text = verdict.lines.join("\n");
        assert!(text.contains("8341 is too small: the `rows` search takes too long"), "{text}");
        assert!(text.ends_with("too long: `columns`, `forward` and `fewest`."), "{text}");
    }

    #[test]
    fn a_number_beyond_an_unfinished_search_is_not_called_wrong() {
        let verdict = check_hastily(u64::MAX);
        assert!(verdict.lines[0].contains("could not be checked"), "{verdict:?}");
        assert_eq!(verdict.table.unwrap().lines().next().unwrap().trim(), "cover");
    }
}
