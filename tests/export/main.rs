//! `export`, through the real binary.

#![expect(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "it runs the real binary on real files"
)]

mod animation;
mod files;
mod page;
mod paper;
mod pictures;
mod usage;

use std::{fs, path::PathBuf};

use assert_cmd::{Command, cargo::cargo_bin_cmd};
use tempfile::TempDir;

const HARD: &str = include_str!("../../puzzles/hard.txt");
const EASY: &str = include_str!("../../puzzles/easy.txt");
/// Nothing fits r1c9, so the search ends before its first step.
const STUCK: &str =
    "12345678.........9...............................................................";

/// A folder that holds `hard.txt`, for the binary to run in.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.put("hard.txt", HARD);
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn put(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn names(&self) -> Vec<String> {
        let files = fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> =
            files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// The arguments are split at spaces.
    fn export(&self, arguments: &str) -> Command {
        let mut command = cargo_bin_cmd!("sudoku-scope");
        command.current_dir(self.0.path()).arg("export").args(arguments.split(' '));
        command
    }

    /// Runs an export that must succeed in silence, and returns what it wrote.
    fn make(&self, output: &str, arguments: &str) -> Vec<u8> {
        self.export(arguments).args(["--output", output]).assert().success().stdout("").stderr("");
        fs::read(self.path(output)).unwrap()
    }

    fn make_text(&self, output: &str, arguments: &str) -> String {
        String::from_utf8(self.make(output, arguments)).unwrap()
    }

    /// Runs an export that must be refused with these words, and must leave no new file.
    fn assert_refused(&self, arguments: &str, words: &str) {
        let before = self.names();
        let result = self.export(arguments).assert().code(2);
        let message = String::from_utf8_lossy(&result.get_output().stderr);
        assert!(message.contains(words), "{arguments}: {message}");
        assert_eq!(self.names(), before, "{arguments}");
    }
}
