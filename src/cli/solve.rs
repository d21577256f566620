//! `solve`: the recursive solver on every puzzle of every file, on all cores, printed in order.

use std::{
    collections::BTreeMap,
    io::Write,
    ops::{
        ControlFlow::{self, Break, Continue},
        RangeInclusive,
    },
    path::PathBuf,
    sync::{
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc,
    },
};

use clap::Args;
use rayon::iter::{ParallelBridge, ParallelIterator};
use sudoku_scope::format::Puzzle;
use sudoku_scope::search::{Outcome, Report, Solutions, solve_watched, survey};

use super::{
    Failure, PuzzleArgs, Status, StrategyArg, complain, grid_text::grid_text, note,
    progress::Progress, record::Record,
};
use crate::files::{InputError, Source};
use crate::lesson::words::parse_count;

/// Steps between two looks at the world outside the search: some milliseconds.
const PULSE_STEPS: u64 = 1 << 21;
/// A search this long is worth a quick check that it has a solution to find.
const LONG_RUN_STEPS: u64 = 8 * PULSE_STEPS;
/// That check gives up after this many of its pauses, about 200,000 steps.
const SURVEY_PAUSES: u32 = 200;
/// Results wait for the ones before them, so this bounds the memory that a slow puzzle holds up.
const BATCH_PUZZLES: usize = 16_384;

#[derive(Debug, Args)]
pub(super) struct SolveArgs {
    /// Puzzle files, sample:NAME, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Print one JSON object a line, one for each puzzle
    #[arg(long)]
    pub json: bool,
    /// Stop each search after N steps; 0 only reads the puzzles
    #[arg(long, value_name = "N", value_parser = parse_count)]
    pub max_steps: Option<u64>,
    #[command(flatten)]
    pub which: PuzzleArgs,
    #[command(flatten)]
    pub search: StrategyArg,
}

/// What one puzzle adds to the output.
struct Answer {
    text: String,
    error: Option<InputError>,
    solved: bool,
}

/// The state that the searches of one file share.
struct Run<'a> {
    args: &'a SolveArgs,
    source: &'a Source,
    progress: Progress,
    abandoned: AtomicBool,
}

impl SolveArgs {
    pub(super) fn run(self) -> Result<Status, Failure> {
        self.solve_all(self.files.iter().map(|file| self.which.read(file)))
    }

    pub(super) fn solve_all(
        &self,
        sources: impl Iterator<Item = Result<Source, InputError>>,
    ) -> Result<Status, Failure> {
        let mut status = Status::Success;
        let mut printed_any = false;
        for source in sources {
            match source.and_then(|source| Ok((self.numbers_in(&source)?, source))) {
                Ok((numbers, source)) => {
                    let progress = Progress::new(numbers.clone().count());
                    let run = Run {
                        args: self,
                        source: &source,
                        progress,
                        abandoned: AtomicBool::new(false),
                    };
                    match run.print_all(numbers, &mut printed_any) {
                        // A closed pipe is no error, but it does not undo an earlier file's.
                        Err(_) if status == Status::Trouble => break,
                        printed => status = status.max(printed?),
                    }
                }
                Err(error) => {
                    complain(error);
                    status = Status::Trouble;
                }
            }
        }
        Ok(status)
    }

    fn numbers_in(&self, source: &Source) -> Result<RangeInclusive<usize>, InputError> {
        match self.which.puzzle {
            None => Ok(1..=source.puzzles.count()),
            Some(number) => source.check_number(number).map(|()| number..=number),
        }
    }
}

impl Run<'_> {
    fn print_all(
        &self,
        numbers: RangeInclusive<usize>,
        printed_any: &mut bool,
    ) -> Result<Status, Failure> {
        let mut status = Status::Success;
        let mut out = anstream::stdout();
        self.answer_in_order(numbers, |answers| {
            let mut text = String::new();
            for answer in &answers {
                if !answer.text.is_empty()
                    && std::mem::replace(printed_any, true)
                    && !self.args.json
                {
                    text.push('\n');
                }
                text.push_str(&answer.text);
                if !answer.solved {
                    status = Status::Negative;
                }
            }
            self.progress.add(answers.len() as u64, 0);
            self.progress.aside(|| {
                answers.iter().filter_map(|answer| answer.error.as_ref()).for_each(complain);
                // Stripping styles in one go saves a write for each digit.
                match out.current_choice() {
                    anstream::ColorChoice::Never => std::io::stdout()
                        .write_all(anstream::adapter::strip_str(&text).to_string().as_bytes()),
                    _ => out.write_all(text.as_bytes()),
                }
            })
        })?;
        Ok(status)
    }

    /// Hands answers to `print` as soon as all before them are there.
    fn answer_in_order(
        &self,
        numbers: RangeInclusive<usize>,
        mut print: impl FnMut(Vec<Answer>) -> std::io::Result<()>,
    ) -> std::io::Result<()> {
        for first in numbers.clone().step_by(BATCH_PUZZLES) {
            let batch = first..=(first + BATCH_PUZZLES - 1).min(*numbers.end());
            let (sender, receiver) = mpsc::channel();
            std::thread::scope(|scope| {
                scope.spawn(move || {
                    batch
                        .par_bridge()
                        .try_for_each(|number| sender.send((number, self.answer(number))).ok())
                });
                let mut waiting = BTreeMap::new();
                let mut next = first;
                for arrived in &receiver {
                    waiting.extend(std::iter::once(arrived).chain(receiver.try_iter()));
                    let ready: Vec<Answer> =
                        (next..).map_while(|number| waiting.remove(&number)).collect();
                    next += ready.len();
                    print(ready).inspect_err(|_| self.abandoned.store(true, Relaxed))?;
                }
                std::io::Result::Ok(())
            })?;
        }
        Ok(())
    }

    fn answer(&self, number: usize) -> Answer {
        let puzzle = &match self.source.entry(number) {
            Ok(puzzle) => puzzle,
            Err(error) => return self.invalid(None, error),
        };
        let mut next_pulse = 0;
        let searched = solve_watched(&puzzle.grid, self.args.search.strategy, move |taken, _| {
            if taken == next_pulse {
                std::hint::cold_path();
                next_pulse = self.pulse(number, puzzle, taken)?;
            }
            Continue(())
        });
        let report = match searched {
            Ok(report) => report,
            Err(conflict) => {
                return self.invalid(Some(puzzle), self.source.blame(number, puzzle, conflict));
            }
        };
        self.progress.add(0, report.counters.steps % PULSE_STEPS);
        let text = if self.args.json {
            Record::of_search(puzzle, self.args.search.strategy, &report).to_line()
        } else {
            self.as_text(number, puzzle, &report)
        };
        Answer { text, error: None, solved: report.outcome == Outcome::Solved }
    }

    /// Stops the search, or says at which step to look again.
    #[cold]
    fn pulse(&self, number: usize, puzzle: &Puzzle, taken: u64) -> ControlFlow<(), u64> {
        let limit = self.args.max_steps.unwrap_or(u64::MAX);
        if taken == limit || self.abandoned.load(Relaxed) {
            return Break(());
        }
        if taken > 0 {
            self.progress.add(0, PULSE_STEPS);
        }
        if taken == LONG_RUN_STEPS && has_no_solution(puzzle) {
            let label = self.source.label(number);
            self.progress.aside(|| {
                note(format_args!("{label} has no solution; the search goes on until it finds that out (Ctrl+C stops it)"));
            });
        }
        Continue(limit.min(taken + PULSE_STEPS))
    }

    fn invalid(&self, puzzle: Option<&Puzzle>, error: InputError) -> Answer {
        let record = Record::invalid(puzzle, self.args.search.strategy, &error);
        let text = if self.args.json { record.to_line() } else { String::new() };
        Answer { text, error: Some(error), solved: false }
    }

    fn as_text(&self, number: usize, puzzle: &Puzzle, report: &Report) -> String {
        let draw = |board| grid_text(board, &puzzle.grid, puzzle.symbols);
        let one_of_many = self.args.files.len() > 1 || self.source.puzzles.count() > 1;
        let heading = if one_of_many { self.source.label(number) + "\n" } else { String::new() };
        let ending = match report.outcome {
            Outcome::Solved => format!("Solved:\n{}", draw(&report.board)),
            Outcome::Unsolvable => "No solution.\n".to_owned(),
            Outcome::Stopped => {
                format!("Stopped at step {}:\n{}", report.counters.steps, draw(&report.board))
            }
        };
        let backtracks = report.counters.backtracks;
        format!(
            "{heading}Unsolved:\n{}\n{ending}\nNumber of backtracking steps: {backtracks}\n",
            draw(&puzzle.grid)
        )
    }
}

fn has_no_solution(puzzle: &Puzzle) -> bool {
    let mut pauses = 0..SURVEY_PAUSES;
    let solutions = survey(&puzzle.grid, || pauses.next().map_or(Break(()), |_| Continue(())));
    solutions == Ok(Solutions::None)
}
