//! The puzzles that are compiled into the program. `puzzles/README.md` credits them.

use super::file::{InMemory, SharedFile};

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
];

impl Sample {
    pub fn file(&self) -> SharedFile {
        InMemory::shared(self.name, self.text)
    }
}
