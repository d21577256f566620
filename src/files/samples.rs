//! The puzzles that are compiled into the program. `puzzles/README.md` credits them.

use sudoku_scope::{format::Collection, grid::Grid};

use super::file::{InMemory, SharedFile};
use crate::lesson::words::listed;

pub struct Sample {
    pub name: &'static str,
    /// What makes it worth opening.
    pub blurb: &'static str,
    text: &'static str,
}

macro_rules! sample {
    ($name:literal, $blurb:literal) => {
        Sample { name: $name, blurb: $blurb, text: include_str!(concat!("../../puzzles/", $name)) }
    };
}

/// The first one plays when no file is given.
pub const SAMPLES: &[Sample] = &[
    sample!("easy.txt", "About a thousand steps"),
    sample!("hard.txt", "The homework puzzle"),
    sample!("inkala.txt", "Hard for people"),
    sample!("anti-brute-force.txt", "Built to defeat this search"),
    sample!("no-solution.txt", "Every option fails"),
    sample!("small.txt", "4×4, to follow step by step"),
    sample!("large.txt", "16×16, where strategy matters"),
    sample!("endless.txt", "No computer would finish it"),
    sample!("several.txt", "More than one solution"),
    sample!("diagonal.txt", "The diagonals differ too"),
    sample!("hyper.txt", "Four more boxes"),
    sample!("jigsaw.txt", "Regions in place of boxes"),
    sample!("samurai.txt", "Five grids in one"),
];

impl Sample {
    pub fn named(name: &str) -> Result<&'static Self, String> {
        SAMPLES.iter().find(|sample| sample.name == name).ok_or_else(|| {
            format!(
                "the samples are {}",
                listed(&SAMPLES.iter().map(|sample| sample.name).collect::<Vec<_>>())
            )
        })
    }

    pub fn holds(&self, grid: &Grid) -> bool {
        let read = Collection::read(self.text.as_bytes(), None)
            .ok()
            .and_then(|puzzles| puzzles.get(0)?.ok());
        read.is_some_and(|puzzle| puzzle.grid == *grid)
    }

    pub fn file(&self) -> SharedFile {
        InMemory::shared(self.name, self.text)
    }
}
