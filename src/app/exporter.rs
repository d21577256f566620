//! Exports from the window, which run in the background.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use sudoku_scope::{format::Puzzle, search::Strategy};

use super::job::{Job, Link};
use crate::export::{self, Format, Request, Subject, View};
use crate::input::{file_name_of, name_of};
use crate::scene::ThemeName;
use crate::{atomic_file, homework, words::grouped};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportKind {
    Picture(View),
    Animation,
    Page,
    Trace,
}

/// What the export dialog asks for. Fields that do not apply to the kind are ignored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExportOrder {
    pub kind: ExportKind,
    pub as_svg: bool,
    pub theme: ThemeName,
    pub width: Option<u32>,
    /// The step of a board or a heat map.
    pub step: u64,
    pub from: u64,
    pub to: u64,
    pub title: String,
    pub description: String,
}

impl ExportKind {
    pub fn has_step(self) -> bool {
        matches!(self, Self::Picture(View::Board | View::Heat))
    }

    pub fn has_from(self) -> bool {
        matches!(self, Self::Picture(View::Tree) | Self::Animation)
    }

    pub fn has_width(self) -> bool {
        matches!(self, Self::Picture(_) | Self::Animation)
    }
}

impl ExportOrder {
    /// Refuses, in the dialog's own words, what the export would refuse later.
    pub fn checked(self, total: Option<u64>) -> Result<Self, String> {
        let widths =
            if self.kind == ExportKind::Animation { Format::Gif } else { Format::Png }.widths();
        let first_step = if self.kind.has_step() { self.step } else { self.from };
        if self.width.is_some_and(|width| !widths.contains(&width)) {
            Err(format!("The width is from {} to {}", widths.start(), widths.end()))
        } else if let Some(total) = total.filter(|&total| first_step > total) {
            Err(format!("The search ends at step {}", grouped(total)))
        } else if self.kind.has_from() && self.from > self.to {
            Err("The first step comes after the last".to_owned())
        } else {
            Ok(self)
        }
    }

    pub fn extension(&self) -> &'static str {
        match self.kind {
            ExportKind::Picture(_) if self.as_svg => "svg",
            ExportKind::Picture(_) => "png",
            ExportKind::Animation => "gif",
            ExportKind::Page => "html",
            ExportKind::Trace => "csv",
        }
    }

    fn request(
        &self,
        subject: Subject,
        strategy: Strategy,
        input: Option<PathBuf>,
        output: PathBuf,
    ) -> Request {
        let kind = self.kind;
        let words =
            |text: &String| (kind == ExportKind::Page && !text.is_empty()).then(|| text.clone());
        Request {
            subjects: vec![subject],
            inputs: input.into_iter().collect(),
            output,
            strategy,
            view: if let ExportKind::Picture(view) = kind { view } else { View::Board },
            step: kind.has_step().then_some(self.step),
            from: kind.has_from().then_some(self.from),
            to: (!kind.has_step()).then_some(self.to),
            theme: self.theme,
            size: self.width.filter(|_| kind.has_width()),
            title: words(&self.title),
            description: words(&self.description),
        }
    }
}

enum News {
    Progress(Option<f32>),
    Done(Result<(), String>),
}

/// An export that is under way.
pub struct Running {
    pub name: String,
    pub share_done: Option<f32>,
    job: Job<News>,
}

#[derive(Resource, Default)]
pub struct Exporter {
    pub running: Vec<Running>,
}

impl Exporter {
    pub fn start(
        &mut self,
        order: &ExportOrder,
        subject: Subject,
        strategy: Strategy,
        input: Option<PathBuf>,
        output: PathBuf,
    ) {
        let name = file_name_of(&output);
        let (request, is_trace) =
            (order.request(subject, strategy, input, output), order.kind == ExportKind::Trace);
        let job = Job::spawn(move |link: &Link<News>| {
            let cancelled = || link.is_cancelled();
            let result = if is_trace {
                write_trace(&request, &request.subjects[0].puzzle, &cancelled)
            } else {
                export::run(&request, &|_, share| link.announce(News::Progress(share)), &cancelled)
                    .map_err(|error| error.to_string())
            };
            link.post(News::Done(result));
        });
        self.running.push(Running { name, share_done: None, job });
    }

    /// The name of a file that has just been finished, or why one was not.
    pub fn poll(&mut self) -> Option<Result<String, String>> {
        for (position, export) in self.running.iter_mut().enumerate() {
            match export.job.take() {
                Some(News::Progress(share)) => export.share_done = share,
                Some(News::Done(result)) => {
                    let name = self.running.remove(position).name;
                    return Some(result.map(|()| name));
                }
                None => {}
            }
        }
        None
    }
}

fn write_trace(
    request: &Request,
    puzzle: &Puzzle,
    cancelled: &dyn Fn() -> bool,
) -> Result<(), String> {
    let output: &Path = &request.output;
    let written = match request.endangered_input() {
        Some(danger) => Err(danger),
        None => atomic_file::write(output, |file| {
            homework::write_trace(puzzle, request.strategy, request.to, file, cancelled).map(drop)
        })
        .map_err(|error| format!("cannot be written: {error}")),
    };
    written.map_err(|cause| format!("{}: {cause}", name_of(output)))
}
