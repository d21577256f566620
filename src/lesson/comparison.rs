//! Every strategy on one puzzle, as `compare` and the window's table show it.

use std::time::Duration;

use sudoku_scope::grid::{Conflict, Grid};
use sudoku_scope::search::{Method, Outcome, Report, Stepper, Strategy};

use super::words::grouped;
use crate::work::in_slices;

/// Where no limit is given, searches that are still going after this long are left unfinished.
const PATIENCE: Duration = Duration::from_secs(20);
const TURN: Duration = Duration::from_millis(30);

/// How far one strategy has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub strategy: Strategy,
    pub report: Report,
}

/// Lets all strategies search in turns, with the same options. `report` gets their standings after each round.
pub async fn compare(
    puzzle: &Grid,
    options: Method,
    max_steps: Option<u64>,
    mut report: impl FnMut(&[Standing]),
) -> Result<Vec<Standing>, Conflict> {
    let start = |&strategy: &Strategy| {
        Stepper::with_method(puzzle, options.with_strategy(strategy)).map(|it| (strategy, it))
    };
    let mut searches = Strategy::ALL.iter().map(start).collect::<Result<Vec<_>, _>>()?;
    let (limit, mut worked) = (max_steps.unwrap_or(u64::MAX), Duration::ZERO);
    loop {
        let (mut standings, mut any_has_more) = (Vec::new(), false);
        for (strategy, stepper) in &mut searches {
            let mut has_more = false;
            worked += in_slices(|steps, turn| {
                has_more = stepper.advance(steps.min(limit - stepper.moment().step())) == steps;
                has_more && turn < TURN
            })
            .await;
            any_has_more |= has_more;
            standings.push(Standing { strategy: *strategy, report: stepper.moment().report() });
        }
        if !any_has_more || max_steps.is_none() && worked > PATIENCE {
            return Ok(standings);
        }
        report(&standings);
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
