//! `export`: a picture, an animation or a web page.

use std::path::{Path, PathBuf};

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};

use super::{Failure, PuzzleArgs, Status, StrategyArg, complain, note, progress::QUIET_START};
use crate::atomic_file;
use crate::export::{self, ExportError, Format, Request, Subject, View};
use crate::input::{Source, name_of};
use crate::scene::ThemeName;
use crate::words::parse_count;

/// What shells report for a command that Ctrl+C ended.
const INTERRUPTED_STATUS: i32 = 130;

const EXAMPLES: &str = "\
Examples:
  sudoku-scope export hard.txt --output step.png --step 1000
  sudoku-scope export hard.txt --output tree.svg --view tree --theme dark
  sudoku-scope export hard.txt --output start.gif --to 60
  sudoku-scope export easy.txt hard.txt --output report.html --title \"Homework 4\"";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct ExportArgs {
    /// The puzzle file, or - for standard input; a page takes several
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The file to write: .svg, .png, .gif or .html
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// What an .svg or a .png shows [default: board]
    #[arg(long)]
    view: Option<View>,
    /// The step that an .svg or a .png shows [default: the end]
    #[arg(long, value_name = "N", value_parser = parse_count)]
    step: Option<u64>,
    /// The first step of a .gif or a tree [default: 0]
    #[arg(long, value_name = "N", value_parser = parse_count)]
    from: Option<u64>,
    /// The last step of a .gif, a tree or a page [default: the end]
    #[arg(long, value_name = "N", value_parser = parse_count)]
    to: Option<u64>,
    /// The colours
    #[arg(long, default_value = "light")]
    theme: ThemeName,
    /// The width of a picture or an animation
    #[arg(long, value_name = "PIXELS")]
    size: Option<u32>,
    /// The heading of a page
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Your own words under the heading of a page
    #[arg(long, value_name = "TEXT")]
    description: Option<String>,
    #[command(flatten)]
    which: PuzzleArgs,
    #[command(flatten)]
    search: StrategyArg,
}

impl ExportArgs {
    pub(super) fn run(self) -> Result<Status, Failure> {
        let format = Format::of(&self.output)?;
        format.check_count(self.files.len())?;
        if matches!(format, Format::Html | Format::Gif) && self.view.is_some() {
            let cause = "--view applies only to .svg and .png";
            return Err(ExportError::Usage(format!("{}: {cause}", name_of(&self.output))).into());
        }
        let (subjects, status) = self.read_subjects(format)?;
        let request = Request {
            subjects,
            inputs: self.files.into_iter().map(file_behind).collect(),
            output: self.output,
            strategy: self.search.strategy,
            view: self.view.unwrap_or_default(),
            step: self.step,
            from: self.from,
            to: self.to,
            theme: self.theme,
            size: self.size,
            title: self.title,
            description: self.description,
        };

        let style = ProgressStyle::with_template("{spinner} {msg} {elapsed}");
        let bar = ProgressBar::no_length()
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()));
        clean_up_on_interrupt(bar.clone());
        let result =
            export::run(&request, &|activity, share| show(&bar, activity, share), &|| false);
        bar.finish_and_clear();
        result?;
        Ok(status)
    }

    /// A page takes every puzzle of every file, and the other formats take the first. A bad
    /// entry of a list is left out, which makes the status negative.
    fn read_subjects(&self, format: Format) -> Result<(Vec<Subject>, Status), Failure> {
        let (mut subjects, mut status) = (Vec::new(), Status::Success);
        for file in &self.files {
            let source = Source::read(file, self.which.shape)?;
            let count = source.puzzles.count();
            let numbers = match self.which.puzzle {
                Some(number) => number..=number,
                None if format == Format::Html || count == 1 => 1..=count,
                None => {
                    note(format_args!("taking {}; --puzzle K picks another", source.label(1)));
                    1..=1
                }
            };
            format.check_count(subjects.len() + numbers.clone().count())?;
            let name = self.short_name(file);
            for number in numbers.clone() {
                let label = source.label(number).replacen(&source.name, &name, 1);
                match source.searchable(number) {
                    Ok(puzzle) => subjects.push(Subject { label, puzzle }),
                    Err(error) if numbers.start() == numbers.end() => return Err(error.into()),
                    Err(error) => {
                        complain(format_args!("{error}; it is left out"));
                        status = Status::Negative;
                    }
                }
            }
        }
        Ok((subjects, status))
    }

    /// An export gets handed around, so it names folders only to tell two files apart.
    fn short_name(&self, file: &Path) -> String {
        let is_twin = |other: &PathBuf| other != file && other.file_name() == file.file_name();
        let name = file.file_name().filter(|_| !self.files.iter().any(is_twin));
        name_of(name.map_or(file, Path::new))
    }
}

/// Standard input may be redirected from the very file that the output would replace.
fn file_behind(input: PathBuf) -> PathBuf {
    if input == Path::new("-") { PathBuf::from("/dev/stdin") } else { input }
}

fn clean_up_on_interrupt(bar: ProgressBar) {
    // Without a handler the export still works, and an interrupt only leaves a hidden file.
    let _ = ctrlc::set_handler(move || {
        atomic_file::discard_unfinished();
        bar.finish_and_clear();
        std::process::exit(INTERRUPTED_STATUS);
    });
}

fn show(bar: &ProgressBar, activity: &str, share_done: Option<f32>) {
    if !bar.is_hidden() && bar.elapsed() > QUIET_START {
        let percentage = share_done.map(|share| format!("({:.0}%) ", 100.0 * share));
        bar.set_message(format!("{activity} {}in", percentage.unwrap_or_default()));
        bar.tick();
    }
}
