//! Picking a file: with the desktop's own dialog, or in the window where the desktop has none.

use std::{
    path::{Path, PathBuf},
    pin::Pin,
    time::{Duration, Instant},
};

use bevy::{ecs::system::NonSendMarker, prelude::*, tasks::block_on};
use bevy_egui::egui;
use egui_file_dialog::{DialogState, FileDialog};
use egui_phosphor::regular as icon;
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
    in_window: Option<(Purpose, FileDialog)>,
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
        let prompt = Prompt::new(&purpose, &document);
        if dialogs.native_is_missing {
            dialogs.in_window = Some((purpose, prompt.in_window()));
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

impl Dialogs {
    pub fn is_in_window(&self) -> bool {
        self.in_window.is_some()
    }

    /// Draws the in-window browser, if it is open, and returns its answer.
    pub fn show(&mut self, ctx: &egui::Context) -> Option<Command> {
        let (purpose, browser) = self.in_window.as_mut()?;
        browser.config_mut().max_size = Some(ctx.content_rect().size() - egui::vec2(32.0, 80.0));
        browser.update(ctx);
        let path = browser.take_picked();
        let answer = (*browser.state() != DialogState::Open)
            .then_some(Command::Picked(purpose.clone(), path))?;
        self.in_window = None;
        Some(answer)
    }
}

struct Prompt {
    title: &'static str,
    folder: PathBuf,
    /// Suggested when saving. `None` when opening.
    file_name: Option<String>,
}

impl Prompt {
    fn new(purpose: &Purpose, document: &Document) -> Self {
        let stem = Path::new(document.name()).file_stem().unwrap_or_default().to_string_lossy();
        // A list's own name is never suggested, since one puzzle would replace them all.
        let stem = if document.count() > 1 {
            format!("{stem}-{}", document.number())
        } else {
            stem.into_owned()
        };
        let (title, extension) = match purpose {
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
            title,
            folder: folder.unwrap_or_default(),
            file_name: extension.map(|extension| format!("{stem}.{extension}")),
        }
    }

    fn native(self) -> Pin<Box<dyn Future<Output = Option<FileHandle>> + Send>> {
        let dialog = AsyncFileDialog::new().set_title(self.title).set_directory(self.folder);
        match self.file_name {
            Some(name) => Box::pin(dialog.set_file_name(name).save_file()),
            None => Box::pin(dialog.pick_file()),
        }
    }

    fn in_window(self) -> FileDialog {
        let mut browser = FileDialog::new()
            .title(self.title)
            .initial_directory(self.folder)
            .anchor(egui::Align2::CENTER_CENTER, egui::Vec2::ZERO)
            .default_size([720.0, 420.0])
            .default_file_icon(icon::FILE)
            .default_folder_icon(icon::FOLDER)
            .device_icon(icon::HARD_DRIVE)
            .removable_device_icon(icon::USB)
            .parent_directory_icon(icon::ARROW_UP)
            .back_icon(icon::ARROW_LEFT)
            .forward_icon(icon::ARROW_RIGHT)
            .new_folder_icon(icon::FOLDER_PLUS)
            .menu_icon(icon::LIST)
            .search_icon(icon::MAGNIFYING_GLASS)
            .path_edit_icon(icon::PENCIL_SIMPLE)
            .err_icon(icon::WARNING);
        let labels = browser.labels_mut();
        (labels.open_button, labels.save_button, labels.cancel_button) =
            ("Open".into(), "Save".into(), "Cancel".into());
        match self.file_name {
            Some(name) => {
                browser.config_mut().default_file_name = name;
                browser.save_file();
            }
            None => browser.pick_file(),
        }
        browser
    }
}
