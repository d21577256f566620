//! `compare`: every strategy's counters on one puzzle.

use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use clap::Args;
use sudoku_scope::search::Outcome;

use super::{Failure, OnePuzzle, Status, note, progress::Progress, record::Record};
use crate::comparison::{Comparison, PATIENCE, Standing};
use crate::input::{InputError, name_of};
use crate::words::parse_count;

const TURN: Duration = Duration::from_millis(20);
const BAR_CHARACTERS: f32 = 16.0;

#[derive(Debug, Args)]
pub(super) struct CompareArgs {
    #[command(flatten)]
    input: OnePuzzle,
    /// Print one JSON object a line, one for each strategy, with the keys of `solve --json`
    #[arg(long)]
    json: bool,
    /// Stop each search after N steps [default: stop them all after 20 seconds]
    #[arg(long, value_name = "N", value_parser = parse_count)]
    max_steps: Option<u64>,
}

impl CompareArgs {
    pub(super) fn run(self) -> Result<Status, Failure> {
        let puzzle = self.input.read()?;
        let mut comparison = Comparison::new(&puzzle.grid, self.max_steps)
            .map_err(|conflict| InputError::new(&name_of(&self.input.file), conflict))?;
        let (progress, start) = (Progress::new(1), Instant::now());
        let mut steps_shown = 0;
        while comparison.run_round(TURN) {
            let steps: u64 =
                comparison.standings().iter().map(|standing| standing.report.counters.steps).sum();
            progress.add(0, steps - std::mem::replace(&mut steps_shown, steps));
            if self.max_steps.is_none() && start.elapsed() > PATIENCE {
                progress.aside(|| {
                    note("some searches were still going; --max-steps N runs them further")
                });
                break;
            }
        }
        drop(progress);

        let standings = comparison.standings();
        let text = if self.json {
            let line = |standing: &Standing| {
                Record::of_search(&puzzle, standing.strategy, &standing.report).to_line()
            };
            standings.iter().map(line).collect()
        } else {
            table(&standings)
        };
        io::stdout().write_all(text.as_bytes())?;
        let all_solved =
            standings.iter().all(|standing| standing.report.outcome == Outcome::Solved);
        Ok(if all_solved { Status::Success } else { Status::Negative })
    }
}

fn table(standings: &[Standing]) -> String {
    let heading = ["strategy", "outcome", "steps", "backtracks", "(log scale)"].map(str::to_owned);
    let rows = standings.iter().map(|standing| {
        let counters = standing.report.counters;
        [
            standing.strategy.to_string(),
            standing.report.outcome.to_string(),
            standing.count_in_words(counters.steps),
            standing.count_in_words(counters.backtracks),
            "█".repeat((standing.bar_share(standings) * BAR_CHARACTERS).ceil() as usize),
        ]
    });
    let rows: Vec<[String; 5]> = std::iter::once(heading).chain(rows).collect();
    let [a, b, c, d] =
        [0, 1, 2, 3].map(|column| rows.iter().map(|row| row[column].len()).max().unwrap_or(0));
    let line = |[strategy, outcome, steps, backtracks, bar]: &[String; 5]| {
        format!("{strategy:a$}  {outcome:b$}  {steps:>c$}  {backtracks:>d$}  {bar}")
            .trim_end()
            .to_owned()
            + "\n"
    };
    rows.iter().map(line).collect()
}
