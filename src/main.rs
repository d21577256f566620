//! `sudoku-scope`: parses the arguments and hands over to a subcommand or to the window.

#![cfg_attr(
    not(feature = "gui"),
    expect(dead_code, unused_imports, reason = "some shared code serves only the window")
)]

#[cfg(feature = "gui")]
mod app;
mod cli;
mod export;
mod files;
mod homework;
mod lesson;
mod platform;
mod scene;
#[cfg(test)]
mod testing;
mod work;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    cli::Cli::parse().run()
}
