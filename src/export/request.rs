//! What to export, and which options go with which format.

use std::{
    ops::RangeInclusive,
    path::{Path, PathBuf},
};

use sudoku_scope::{format::Puzzle, search::Strategy};

use super::ExportError;
use crate::input::{is_same_file, name_of};
use crate::scene::ThemeName;
use crate::words::grouped;

const PICTURE_SIZES: RangeInclusive<u32> = 100..=8000;
const GIF_SIZES: RangeInclusive<u32> = 100..=2000;
/// A longer page is more than a browser opens with ease.
const MAX_PAGE_PUZZLES: usize = 250;

/// A puzzle, with the name that the export calls it by.
#[derive(Clone, Debug)]
pub struct Subject {
    pub label: String,
    pub puzzle: Puzzle,
}

/// What a picture shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum View {
    /// The digits on the board
    #[default]
    Board,
    /// The board, tinted by how often each cell was backtracked
    Heat,
    /// The search tree: steps across, depth down
    Tree,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Svg,
    Png,
    Gif,
    Html,
}

#[derive(Clone, Debug)]
pub struct Request {
    /// Exactly one, except for a page.
    pub subjects: Vec<Subject>,
    /// Files that the output must not replace, under any name.
    pub inputs: Vec<PathBuf>,
    /// Its extension picks the [`Format`].
    pub output: PathBuf,
    pub strategy: Strategy,
    /// For SVG and PNG. The other formats take only `Board`.
    pub view: View,
    /// For SVG and PNG. A tree ends there.
    pub step: Option<u64>,
    /// For a GIF and a tree.
    pub from: Option<u64>,
    /// For a GIF, a tree and a page. The search may end before it.
    pub to: Option<u64>,
    pub theme: ThemeName,
    /// The width in pixels, for all but a page.
    pub size: Option<u32>,
    /// For a page.
    pub title: Option<String>,
    /// For a page.
    pub description: Option<String>,
}

impl Format {
    /// The format that a path's extension names.
    pub fn of(output: &Path) -> Result<Self, ExportError> {
        let extension = output.extension().unwrap_or_default().to_ascii_lowercase();
        match extension.to_str() {
            Some("svg") => Ok(Self::Svg),
            Some("png") => Ok(Self::Png),
            Some("gif") => Ok(Self::Gif),
            Some("html" | "htm") => Ok(Self::Html),
            _ => Err(ExportError::Usage(format!(
                "{}: the name of the output must end in .svg, .png, .gif or .html",
                name_of(output)
            ))),
        }
    }

    /// The widths allowed, in pixels.
    pub fn widths(self) -> RangeInclusive<u32> {
        if self == Self::Gif { GIF_SIZES } else { PICTURE_SIZES }
    }

    /// Refuses a number of puzzles that one file of this format cannot show.
    pub fn check_count(self, puzzles: usize) -> Result<(), ExportError> {
        let cause = match (self, puzzles) {
            (_, 0) => "there is no puzzle to export".to_owned(),
            (_, 1) | (Self::Html, ..=MAX_PAGE_PUZZLES) => return Ok(()),
            (Self::Html, _) => format!(
                "a page holds up to {MAX_PAGE_PUZZLES} puzzles, not {}; --puzzle K picks one",
                grouped(puzzles as u64)
            ),
            _ => "a picture or an animation shows one puzzle; only .html takes several".to_owned(),
        };
        Err(ExportError::Usage(cause))
    }
}

impl Request {
    /// The format and the first subject, if the request makes sense.
    pub(super) fn validate(&self) -> Result<(Format, &Subject), ExportError> {
        let format = Format::of(&self.output)?;
        format.check_count(self.subjects.len())?;
        let complaint = self.misplaced_option(format).or_else(|| self.impossible_value(format));
        match complaint.or_else(|| self.endangered_input()) {
            Some(cause) => Err(ExportError::Usage(format!("{}: {cause}", name_of(&self.output)))),
            None => Ok((format, &self.subjects[0])),
        }
    }

    /// Whether the export shows a stretch of the search, and not one step.
    pub(super) fn spans_steps(&self, format: Format) -> bool {
        matches!(format, Format::Gif | Format::Html) || self.view == View::Tree
    }

    /// The last step to show, unless that is the end of the search.
    pub(super) fn last_step(&self) -> Option<u64> {
        self.step.or(self.to)
    }

    fn misplaced_option(&self, format: Format) -> Option<String> {
        let (picture, page) = (matches!(format, Format::Svg | Format::Png), format == Format::Html);
        let span = self.spans_steps(format);
        let rules = [
            ("--view", self.view != View::Board, picture, ".svg and .png"),
            ("--step", self.step.is_some(), picture, ".svg and .png; use --to"),
            ("--from", self.from.is_some(), span && !page, ".gif and --view tree"),
            ("--to", self.to.is_some(), span, ".gif, .html and --view tree; use --step"),
            ("--size", self.size.is_some(), !page, ".svg, .png and .gif"),
            ("--title", self.title.is_some(), page, ".html"),
            ("--description", self.description.is_some(), page, ".html"),
        ];
        let (option, _, _, places) = rules.iter().find(|(_, given, fits, _)| *given && !fits)?;
        Some(format!("{option} applies only to {places}"))
    }

    fn impossible_value(&self, format: Format) -> Option<String> {
        let sizes = format.widths();
        if self.size.is_some_and(|size| !sizes.contains(&size)) {
            return Some(format!("--size must be from {} to {}", sizes.start(), sizes.end()));
        }
        if self.step.is_some() && self.to.is_some() {
            return Some("--step and --to both say where the tree ends; give one".to_owned());
        }
        let (from, last) = self.from.zip(self.last_step()).filter(|(from, last)| from > last)?;
        Some(format!("--from {} comes after the last step, {}", grouped(from), grouped(last)))
    }

    /// A complaint, if the output is one of the inputs.
    pub fn endangered_input(&self) -> Option<String> {
        let input = self.inputs.iter().find(|input| is_same_file(input, &self.output))?;
        Some(format!("this would overwrite the input, {}; choose another name", name_of(input)))
    }
}

#[cfg(test)]
impl Request {
    pub(super) fn of_hard(output: PathBuf) -> Self {
        Self {
            subjects: vec![Subject { label: "hard.txt".into(), puzzle: crate::fixtures::hard() }],
            inputs: Vec::new(),
            output,
            strategy: Strategy::Rows,
            view: View::Board,
            step: None,
            from: None,
            to: None,
            theme: ThemeName::Light,
            size: None,
            title: None,
            description: None,
        }
    }
}
