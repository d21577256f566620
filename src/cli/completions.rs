//! `completions`: a script that teaches a shell the command line.

use std::io::{self, Write};

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::{Cli, Failure, Status};

#[derive(Debug, Args)]
pub(super) struct CompletionsArgs {
    /// The shell to write for
    shell: Shell,
}

impl CompletionsArgs {
    pub(super) fn run(self) -> Result<Status, Failure> {
        // The generator panics on a write error, so it never sees the real output.
        let mut script = Vec::new();
        clap_complete::generate(
            self.shell,
            &mut Cli::command(),
            env!("CARGO_PKG_NAME"),
            &mut script,
        );
        io::stdout().write_all(&script)?;
        Ok(Status::Success)
    }
}
