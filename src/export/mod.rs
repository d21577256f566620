//! A search as an SVG or PNG picture, a GIF or a web page, without a display or a GPU.
//!
//! Everything is drawn once, as SVG on a [`canvas::Canvas`]. PNG and GIF rasterise that.

mod animation;
mod board;
mod canvas;
mod error;
mod fault;
mod font;
mod heading;
mod legend;
mod page;
mod palette;
mod picture;
mod player;
mod poster;
mod request;
mod search;
mod tree;

pub use error::ExportError;
pub use request::{Format, Request, Subject, View};

use crate::atomic_file;
use fault::Fault;

/// The caller's two hooks into a running export.
#[derive(Clone, Copy)]
struct Watch<'a> {
    progress: &'a (dyn Fn(&str, Option<f32>) + Sync),
    cancelled: &'a (dyn Fn() -> bool + Sync),
}

impl Watch<'_> {
    /// Says what the export is doing, and stops it if it is cancelled.
    fn report(&self, activity: &str, share_done: Option<f32>) -> Result<(), Fault> {
        (self.progress)(activity, share_done);
        if (self.cancelled)() { Err(Fault::Cancelled) } else { Ok(()) }
    }
}

/// Writes the requested file, or leaves everything as it was. `progress` gets what is going on
/// in a few words, with the share of that part which is done, if known. Both hooks are called
/// often, and from any thread.
pub fn run(
    request: &Request,
    progress: &(dyn Fn(&str, Option<f32>) + Sync),
    cancelled: &(dyn Fn() -> bool + Sync),
) -> Result<(), ExportError> {
    let (format, subject) = request.validate()?;
    let watch = Watch { progress, cancelled };
    // The file opens first, so that a wrong path fails before a long search and not after it.
    let written = atomic_file::write(&request.output, |out| {
        match format {
            Format::Svg | Format::Png => picture::write(request, format, subject, watch, out),
            Format::Gif => animation::write(request, subject, watch, out),
            Format::Html => page::write(request, watch, out),
        }?;
        watch.report("saving", Some(1.0))
    });
    written.map_err(|fault| fault.explain(request, format))
}

#[cfg(test)]
mod tests {
    use std::{
        fs,
        sync::atomic::{AtomicUsize, Ordering::Relaxed},
    };

    use super::*;

    #[test]
    fn cancelling_early_or_late_leaves_the_old_file_alone() {
        for name in ["out.svg", "out.png", "out.gif", "out.html"] {
            let folder = tempfile::tempdir().unwrap();
            let mut request = Request::of_hard(folder.path().join(name));
            request.to = name.ends_with("gif").then_some(3);
            request.size = (!name.ends_with("html")).then_some(200);
            let questions = AtomicUsize::new(0);
            let cancel_at = |question| {
                questions.store(0, Relaxed);
                run(&request, &|_, _| {}, &|| questions.fetch_add(1, Relaxed) >= question)
            };
            cancel_at(usize::MAX).unwrap();
            let asked = questions.load(Relaxed);
            fs::write(&request.output, "old").unwrap();
            for question in [0, asked / 2, asked - 1] {
                assert!(matches!(cancel_at(question), Err(ExportError::Cancelled)), "{name}");
                assert_eq!(fs::read_to_string(&request.output).unwrap(), "old");
                assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
            }
        }
    }
}
