//! `sudoku-scope`: parses the arguments and hands over to a subcommand or to the window.

#![cfg_attr(
    not(feature = "gui"),
    expect(dead_code, reason = "some shared code serves only the window")
)]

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
mod speed;
mod words;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    cli::Cli::parse().run()
}
