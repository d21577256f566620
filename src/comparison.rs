//! Every strategy on one puzzle, as `compare` and the window's table show it.

use std::time::{Duration, Instant};

use sudoku_scope::grid::{Conflict, Grid};
use sudoku_scope::search::{Outcome, Report, Stepper, Strategy};

use crate::words::grouped;

/// Where no limit is given, searches that are still going after this long are left unfinished.
pub const PATIENCE: Duration = Duration::from_secs(20);
const STEPS_BETWEEN_CLOCK_READS: u64 = 16_384;

/// All strategies' searches, which take turns.
pub struct Comparison {
    searches: Vec<(Strategy, Stepper)>,
    max_steps: u64,
}

/// How far one strategy has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub strategy: Strategy,
    pub report: Report,
}

impl Comparison {
    pub fn new(puzzle: &Grid, max_steps: Option<u64>) -> Result<Self, Conflict> {
        let searches =
            Strategy::ALL.iter().map(|&strategy| Ok((strategy, Stepper::new(puzzle, strategy)?)));
        Ok(Self {
            searches: searches.collect::<Result<_, _>>()?,
            max_steps: max_steps.unwrap_or(u64::MAX),
        })
    }

    /// Gives each search a turn of about this long. Returns whether any has more to do.
    pub fn run_round(&mut self, turn: Duration) -> bool {
        let mut unfinished = false;
        for (_, stepper) in &mut self.searches {
            let start = Instant::now();
            unfinished |= loop {
                let allowed = self.max_steps - stepper.moment().step();
                if stepper.advance(allowed.min(STEPS_BETWEEN_CLOCK_READS))
                    < STEPS_BETWEEN_CLOCK_READS
                {
                    break false;
                } else if start.elapsed() >= turn {
                    break true;
                }
            };
        }
        unfinished
    }

    pub fn standings(&self) -> Vec<Standing> {
        let searches = self.searches.iter();
        searches
            .map(|(strategy, stepper)| Standing {
                strategy: *strategy,
                report: stepper.moment().report(),
            })
            .collect()
    }
}

impl Standing {
    /// One of this search's counters: `14,512`, or `more than 14,512` if it has not finished.
    pub fn count_in_words(&self, count: u64) -> String {
        match self.report.outcome {
            Outcome::Stopped if count == 0 => "none yet".to_owned(),
            Outcome::Stopped => format!("more than {}", grouped(count)),
            Outcome::Solved | Outcome::Unsolvable => grouped(count),
        }
    }

    /// The length of this search's bar among `all`, from 0 to 1, on a log scale of backtracks.
    pub fn bar_share(&self, all: &[Self]) -> f32 {
        let log = |standing: &Self| (standing.report.counters.backtracks as f32).ln_1p();
        log(self) / all.iter().map(log).fold(1.0, f32::max)
    }
}
