//! `sudoku-scope`: parses the arguments and hands over to a subcommand or to the window.

#[cfg(feature = "gui")]
mod app;
mod atomic_file;
mod cli;
mod comparison;
mod export;
#[cfg(test)]
mod fixtures;
mod homework;
mod input;
mod samples;
mod scene;
mod words;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    cli::Cli::parse().run()
}
