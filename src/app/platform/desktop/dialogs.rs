//! Picking a file: with the desktop's own dialog, or in the window where the desktop has none.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use bevy::{
    ecs::system::NonSendMarker, prelude::*, tasks::futures_lite::FutureExt, winit::WINIT_WINDOWS,
};
use rfd::AsyncFileDialog;

use super::browser::{Browser, folder_of};
use crate::app::model::{Command, Host, Outbox, Prompt, Redraw};
use crate::platform::DiskFile;
use crate::work::{self, Job, Stopwatch};

/// rfd answers "no dialog here" just as it answers Cancel, only sooner than most hands.
const QUICKEST_CANCEL: Duration = Duration::from_millis(500);

#[derive(Resource)]
pub(super) struct Dialogs {
    native: Option<Job<NativeAnswer>>,
    desktop_has: Native,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Native {
    Surely,
    /// A session bus may have no portal on it.
    Perhaps,
    Not,
}

struct NativeAnswer {
    prompt: Prompt,
    path: Option<PathBuf>,
    took: Duration,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Dialogs { native: None, desktop_has: look_for_native_dialog() });
}

/// On Linux, a dialog comes from a portal on the session bus, or else from zenity.
fn look_for_native_dialog() -> Native {
    let variable = std::env::var_os;
    let in_path = |path| std::env::split_paths(&path).any(|folder| folder.join("zenity").exists());
    let has_bus = variable("DBUS_SESSION_BUS_ADDRESS").is_some()
        || variable("XDG_RUNTIME_DIR")
            .is_some_and(|folder| Path::new(&folder).join("bus").exists());
    match cfg!(any(windows, target_os = "macos")) || variable("PATH").is_some_and(in_path) {
        true => Native::Surely,
        false if has_bus => Native::Perhaps,
        false => Native::Not,
    }
}

pub(super) fn take_answer(
    mut dialogs: ResMut<Dialogs>,
    mut browser: ResMut<Browser>,
    mut redraw: ResMut<Redraw>,
    mut commands: MessageWriter<Command>,
) {
    match work::finish(&mut dialogs.native) {
        Some(NativeAnswer { prompt, path: None, took })
            if took < QUICKEST_CANCEL && dialogs.desktop_has == Native::Perhaps =>
        {
            // Only this once, since a quick hand may have meant it.
            browser.open(prompt);
            redraw.request();
        }
        Some(NativeAnswer { prompt, path, .. }) => {
            if path.is_some() {
                dialogs.desktop_has = Native::Surely;
            }
            commands.write(Command::Picked(prompt.purpose, path.map(DiskFile::shared)));
        }
        None => {}
    }
}

/// macOS only starts a dialog from the main thread.
pub(super) fn ask(
    mut dialogs: ResMut<Dialogs>,
    mut outbox: ResMut<Outbox>,
    mut browser: ResMut<Browser>,
    mut redraw: ResMut<Redraw>,
    host: Res<Host>,
    _main_thread: NonSendMarker,
) {
    let Some(prompt) = outbox.browse.take().filter(|_| dialogs.native.is_none()) else { return };
    if dialogs.desktop_has == Native::Not {
        browser.open(prompt);
        return redraw.request();
    }
    let dialog = AsyncFileDialog::new().set_title(prompt.title).set_directory(folder_of(&prompt));
    // On Windows, a dialog without an owner can go behind the window.
    let dialog = WINIT_WINDOWS.with_borrow(|windows| match windows.windows.values().next() {
        Some(owner) if cfg!(windows) => dialog.set_parent(&**owner),
        _ => dialog,
    });
    let answer = match &prompt.file_name {
        Some(name) => {
            // With a filter, the dialog adds the extension to a name that lacks it.
            let extension = name.rsplit('.').next().unwrap_or_default();
            dialog
                .add_filter(extension.to_uppercase(), &[extension])
                .set_file_name(name)
                .save_file()
                .boxed()
        }
        None => dialog.pick_file().boxed(),
    };
    let clock = Stopwatch::start();
    dialogs.native = Some(host.workers.run("The file dialog", async move {
        NativeAnswer { prompt, path: answer.await.map(PathBuf::from), took: clock.elapsed() }
    }));
}
