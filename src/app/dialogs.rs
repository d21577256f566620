//! Picking a file: with the desktop's own dialog, or in the window where the desktop has none.

use std::{
    path::{Path, PathBuf},
    pin::Pin,
    time::{Duration, Instant},
};

use bevy::{ecs::system::NonSendMarker, prelude::*, tasks::block_on};
use rfd::{AsyncFileDialog, FileHandle};

use super::{
    apply::Outbox,
    command::{Command, Purpose},
    document::Document,
    job::{self, Job},
    phase::Phase,
    redraw::Redraw,
};

/// rfd answers "no dialog here" just as it answers Cancel, only sooner than any hand could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(500);

#[derive(Resource, Default)]
pub struct Dialogs {
    native: Option<Job<NativeAnswer>>,
    native_is_missing: bool,
    /// A question for the panels' own browser to take.
    pub for_the_browser: Option<Prompt>,
}

struct NativeAnswer {
    purpose: Purpose,
    path: Option<PathBuf>,
    took: Duration,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Dialogs { native_is_missing: !may_have_native_dialog(), ..default() })
        .add_systems(Update, run_dialogs.in_set(Phase::Input));
}

/// On Linux, a dialog comes from a portal on the session bus, or else from zenity.
fn may_have_native_dialog() -> bool {
    let variable = std::env::var_os;
    let in_path = |path| std::env::split_paths(&path).any(|folder| folder.join("zenity").exists());
    cfg!(any(windows, target_os = "macos"))
        || variable("DBUS_SESSION_BUS_ADDRESS").is_some()
        || variable("XDG_RUNTIME_DIR").is_some_and(|folder| Path::new(&folder).join("bus").exists())
        || variable("PATH").is_some_and(in_path)
}

/// macOS only starts a dialog from the main thread.
fn run_dialogs(
    mut dialogs: ResMut<Dialogs>,
    mut outbox: ResMut<Outbox>,
    document: Res<Document>,
    mut commands: MessageWriter<Command>,
    mut redraw: ResMut<Redraw>,
    _main_thread: NonSendMarker,
) {
    match job::finish(&mut dialogs.native) {
        Some(NativeAnswer { purpose, path: None, took }) if took < QUICKEST_CANCEL => {
            dialogs.native_is_missing = true;
            outbox.browse = Some(purpose);
        }
        Some(NativeAnswer { purpose, path, .. }) => {
            _ = commands.write(Command::Picked(purpose, path))
        }
        None => {}
    }
    if let Some(purpose) = outbox.browse.take().filter(|_| dialogs.native.is_none()) {
        let prompt = Prompt::new(purpose.clone(), &document);
        if dialogs.native_is_missing {
            dialogs.for_the_browser = Some(prompt);
            redraw.request();
        } else {
            let (answer, start) = (prompt.native(), Instant::now());
            dialogs.native = Some(Job::compute(move || {
                let path = block_on(answer).map(PathBuf::from);
                NativeAnswer { purpose, path, took: start.elapsed() }
            }));
        }
    }
}

pub struct Prompt {
    pub purpose: Purpose,
    pub title: &'static str,
    pub folder: PathBuf,
    /// Suggested when saving. `None` when opening.
    pub file_name: Option<String>,
}

impl Prompt {
    pub fn new(purpose: Purpose, document: &Document) -> Self {
        let stem = Path::new(document.name()).file_stem().unwrap_or_default().to_string_lossy();
        // A list's own name is never suggested, since one puzzle would replace them all.
        let stem = if document.count() > 1 {
            format!("{stem}-{}", document.number())
        } else {
            stem.into_owned()
        };
        let (title, extension) = match &purpose {
            Purpose::OpenPuzzle => ("Open a puzzle", None),
            Purpose::SavePuzzle => ("Save the puzzle", Some("txt")),
            Purpose::OpenLog => ("Open your solver's log", None),
            Purpose::Export(order) => ("Export", Some(order.extension())),
        };
        let file = document.path().and_then(|path| std::path::absolute(path).ok());
        let folder = file
            .and_then(|file| Some(file.parent()?.to_owned()))
            .or_else(|| std::env::current_dir().ok());
        Self {
            purpose,
            title,
            folder: folder.unwrap_or_default(),
            file_name: extension.map(|extension| format!("{stem}.{extension}")),
        }
    }

    fn native(self) -> Pin<Box<dyn Future<Output = Option<FileHandle>> + Send>> {
        let dialog = AsyncFileDialog::new().set_title(self.title).set_directory(self.folder);
        match self.file_name {
            Some(name) => {
                // With a filter, the dialog adds the extension to a name that lacks it.
                let extension = name.rsplit('.').next().unwrap_or_default();
                Box::pin(
                    dialog
                        .add_filter(extension.to_uppercase(), &[extension])
                        .set_file_name(&name)
                        .save_file(),
                )
            }
            None => Box::pin(dialog.pick_file()),
        }
    }
}
