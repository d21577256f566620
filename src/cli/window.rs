//! No subcommand: the window, or the terminal where no window can open.

use std::path::PathBuf;

use clap::Args;
use futures_lite::future::block_on;
use sudoku_scope::search::Strategy;

use super::{Failure, PuzzleArgs, Status, StrategyArg, note, solve::SolveArgs, strategy_parser};
use crate::files::{SAMPLES, Source};
use crate::lesson::words::parse_count;
use crate::scene::{Speed, ThemeName};

#[derive(Debug, Args)]
pub(super) struct WindowArgs {
    /// The puzzle file to open, or - for standard input [default: a built-in sample]
    file: Option<PathBuf>,
    /// Steps per second, from 0.5 up, or max [default: as last time, or 20]
    #[arg(long, value_name = "N|max")]
    speed: Option<Speed>,
    /// Wait at step 0
    #[arg(long)]
    paused: bool,
    /// Start paused at step N
    #[arg(long, value_name = "N", value_parser = parse_count)]
    step: Option<u64>,
    #[command(flatten)]
    which: PuzzleArgs,
    #[command(flatten)]
    search: StrategyArg,
    /// Race a second strategy on a board beside the first
    #[arg(long, value_name = "STRATEGY", value_parser = strategy_parser(), hide_possible_values = true)]
    versus: Option<Strategy>,
    /// The colours [default: as last time, or the system's]
    #[arg(long)]
    theme: Option<ThemeName>,
}

impl WindowArgs {
    pub(super) fn run(self) -> Result<Status, Failure> {
        let Err(obstacle) = self.open_window() else { return Ok(Status::Success) };
        note(format_args!("{obstacle}\nSolving in the terminal instead.\n"));
        let files = self.file.into_iter().collect();
        let solve = SolveArgs {
            files,
            json: false,
            max_steps: self.step,
            which: self.which,
            search: self.search,
        };
        if solve.files.is_empty() {
            solve.solve_all([block_on(Source::read(&*SAMPLES[0].file(), None))].into_iter())
        } else {
            solve.run()
        }
    }

    #[cfg(feature = "gui")]
    fn open_window(&self) -> Result<(), crate::app::Obstacle> {
        crate::app::run(crate::app::Launch {
            file: self.file.clone().map(crate::platform::DiskFile::shared),
            puzzle: self.which.puzzle.unwrap_or(1),
            shape: self.which.shape,
            speed: self.speed,
            paused_at: self.step.or(self.paused.then_some(0)),
            strategy: self.search.strategy,
            versus: self.versus,
            theme: self.theme,
        })
    }

    #[cfg(not(feature = "gui"))]
    fn open_window(&self) -> Result<(), &'static str> {
        Err("this build has no window. Install it with its default features to get one.")
    }
}
