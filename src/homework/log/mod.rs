//! Judges a solver by its log, in one pass.
//!
//! Lines become entries, a `Reading` makes them the steps of one stack, and `Evidence` about those
//! steps leads to a verdict.

mod boards;
mod conclusion;
mod copies;
mod entries;
mod evidence;
mod forced;
mod known;
mod lines;
mod notation;
mod reading;
mod stack;
mod suspects;
mod syntax;
mod verdict;
mod walk;

use std::{io::Read, sync::Arc};

use sudoku_scope::format::{Puzzle, as_utf8};
use sudoku_scope::search::{Method, Outcome, Recording, Stepper, Strategy};

pub use verdict::{Cause, Counts, Judgement, Verdict, WHAT_TO_PRINT};

use crate::work::{in_slices, pause};
use conclusion::{Case, ECHOES_IN_A_LOOP};
use entries::{Content, Entries};
use evidence::Evidence;
use known::Known;
use lines::Lines;
use reading::Reading;
use verdict::LogError;
use walk::{Clash, Walk};

/// A faulty solver may never end. After a fault, this many more steps are enough to name its bug.
const STEPS_AFTER_A_FAULT: u64 = 1 << 21;
/// Not even a solver that restarts at random tries one move this often on one board.
const MOST_TRIES: u64 = 10_000;
/// How far `cover` goes to find the solution that a solver must not give up on.
const STEPS_TO_SOLVE: u64 = 1 << 20;
const STEPS_BETWEEN_PAUSES: u64 = 256;

/// `most_recorded` asks for the solver's steps, and refuses a log that has more.
pub async fn check_log(
    puzzle: &Puzzle,
    chosen: Method,
    log: impl Read,
    most_recorded: Option<u64>,
) -> Judgement {
    let mut solver = match Stepper::new(&puzzle.grid, Strategy::Cover) {
        Ok(solver) => solver,
        Err(conflict) => {
            return Judgement::unreadable(Cause::BadPuzzle, conflict.describe(puzzle.symbols));
        }
    };
    in_slices(|steps, _| {
        solver.advance(steps.min(STEPS_TO_SOLVE - solver.moment().step())) == steps
    })
    .await;
    let entries = Entries::new(Lines::new(as_utf8(log)), puzzle);
    judge(puzzle, chosen, &solver, entries, most_recorded).await.unwrap_or_else(Judgement::from)
}

async fn judge(
    puzzle: &Puzzle,
    chosen: Method,
    solver: &Stepper,
    mut entries: Entries<impl Read>,
    most_recorded: Option<u64>,
) -> Result<Judgement, LogError> {
    let (grid, outcome) = (&puzzle.grid, solver.moment().outcome());
    let reading = Reading::infer(puzzle, entries.sample().await?).await?;
    let known = Known::new(grid, chosen, reading.as_ref().map_or(&[], |it| &it.first_steps));
    if reading.is_none() && known.whole() != Some(chosen) {
        let no_moves = LogError::NoMoves { lines: entries.lines.count() };
        return Err(entries.near_miss.map_or(no_moves, LogError::OnlyNearMisses));
    }
    let solution = (outcome == Outcome::Solved).then(|| solver.moment().board());
    let mut evidence =
        Evidence::new(grid, solution, known, most_recorded.map(|_| Recording::new(grid)));
    let mut walk =
        reading.as_ref().map_or_else(|| Walk::new(grid, Clash::Real, None), |it| it.start(grid));
    let mut printed = None;
    while let Some(reading) = &reading
        && let Some(entry) = entries.next().await?
    {
        reading.feed(&entry, &mut walk);
        if let Content::Board(board) = entry.content {
            printed = Some(board);
        }
        for deed in walk.deeds.drain(..) {
            entries.lines.idle_bytes = 0;
            evidence.follow(deed);
            if evidence.steps.is_multiple_of(STEPS_BETWEEN_PAUSES) {
                pause().await;
            }
        }
        let breach = evidence.breach.as_ref().filter(|_| evidence.has_broken_a_rule());
        let fault = breach.map(|it| &it.spot).or(evidence.sidestep.as_ref().map(|(spot, _)| spot));
        let has_seen_enough = match most_recorded {
            Some(most) if evidence.steps > most => return Err(LogError::TooLong(most)),
            Some(_) => false,
            None => fault.is_some_and(|spot| evidence.steps > spot.step + STEPS_AFTER_A_FAULT),
        };
        let is_lost =
            walk.strayed.is_some() || walk.copies.as_ref().is_some_and(|copies| copies.is_lost);
        if has_seen_enough
            || is_lost
            || evidence.most_tries > MOST_TRIES
            || walk.tally.echoes > 100 * ECHOES_IN_A_LOOP
        {
            break;
        }
    }
    walk.finish();
    walk.deeds.drain(..).for_each(|deed| evidence.follow(deed));

    let mut case = Case {
        evidence: &mut evidence,
        walk: &walk,
        chosen,
        symbols: puzzle.symbols,
        outcome,
        printed,
    };
    let is_silent = case.credit_silent_solution();
    let judgement = case.conclude();
    let Evidence { steps, backtracks, solutions, recording, .. } = evidence;
    Ok(Judgement {
        styles: reading.map(|reading| reading.describe(puzzle, walk.tally, is_silent)),
        counts: Some(Counts { steps, placements: steps - backtracks, backtracks, solutions }),
        recording: recording.filter(|_| steps > 0).map(Arc::new),
        ..judgement
    })
}
