//! The settings file.

use std::{
    fs, io,
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use bevy::prelude::*;
use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize};

use super::Settings;
use crate::app::{job::Job, notices::Notices};
use crate::input::name_of;

const VERSION: u32 = 1;
/// Dragging a slider or the window's edge writes no more often than this.
const WRITE_PERIOD: Duration = Duration::from_millis(500);

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    settings: T,
}

#[derive(Resource)]
pub struct Store {
    /// `None` where nothing is to be written.
    path: Option<PathBuf>,
    written: Settings,
    writing: Option<Job<()>>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Last, |mut store: ResMut<Store>, settings: Res<Settings>| {
        store.keep_up_with(&settings)
    });
}

impl Store {
    pub fn for_this_user() -> Self {
        let folder = etcetera::base_strategy::choose_native_strategy().ok().map(|folders| {
            // On macOS, the configuration folder is for the system's own property lists.
            if cfg!(target_os = "macos") { folders.data_dir() } else { folders.config_dir() }
        });
        Self::at(folder.map(|folder| folder.join(env!("CARGO_PKG_NAME")).join("settings.toml")))
    }

    pub fn at(path: Option<PathBuf>) -> Self {
        Self { path, written: Settings::default(), writing: None }
    }

    pub fn load(&mut self, notices: &mut Notices) -> Settings {
        let Some((path, bytes)) =
            self.path.clone().and_then(|path| Some((path.clone(), fs::read(path).ok()?)))
        else {
            return Settings::default();
        };
        let version = toml::from_slice::<Versioned<toml::Table>>(&bytes).map(|file| file.version);
        match toml::from_slice::<Versioned<Settings>>(&bytes) {
            _ if version.is_ok_and(|version| version > VERSION) => {
                self.path = None;
                notices.fail(format_args!("{} is from a newer Sudoku Scope. It is left as it is, and changes to the settings are not kept.", name_of(&path)));
            }
            Ok(file) if file.settings.is_sane() => self.written = file.settings,
            _ => match set_aside(&path) {
                Ok(aside) => notices.fail(format_args!("The settings file was damaged, so it is set aside as {} and the defaults apply.", name_of(&aside))),
                Err(_) => {
                    self.path = None;
                    notices.fail(format_args!("The settings file {} is damaged, so the defaults apply.", name_of(&path)));
                }
            },
        }
        self.written.clone()
    }

    fn keep_up_with(&mut self, settings: &Settings) {
        if *settings != self.written
            && self.writing.as_ref().is_none_or(Job::is_finished)
            && let Some(path) = self.path.clone()
        {
            self.written = settings.clone();
            let settings = settings.clone();
            self.writing = Some(Job::spawn(move |link| {
                write(&path, &settings);
                link.post(());
                thread::sleep(WRITE_PERIOD);
            }));
        }
    }

    /// Writes at once, as the window closes.
    pub fn flush(&mut self, settings: &Settings) {
        let unwritten = self.writing.take().is_some_and(|job| job.take().is_none());
        if let Some(path) = self.path.as_ref().filter(|_| unwritten || *settings != self.written) {
            write(path, settings);
        }
    }
}

/// A home that cannot be written to is no error: the settings just last for this run.
fn write(path: &Path, settings: &Settings) {
    let _ = path.parent().map(fs::create_dir_all);
    if let Ok(text) = toml::to_string(&Versioned { version: VERSION, settings }) {
        let _ = crate::atomic_file::write(path, |file| file.write_all(text.as_bytes()));
    }
}

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let names = (1..).map(|number| path.with_extension(format!("damaged-{number}.toml")));
    let aside = names.take(100).find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
    fs::rename(path, &aside).map(|()| aside)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::settings::{Shown, Tab, ThemeChoice};

    const VERSION_1: &str = r#"version = 1
theme = "light"
scale = 1.25
speed = "max"
window_size = [1024, 768]
recent_files = ["/puzzles/a.txt"]
tab = "code"

[shown]
heat_map = true
candidates = true
hindsight = true
free_timeline = true
code_as_loop = true
reduced_motion = true
"#;

    fn load(text: &str) -> (tempfile::TempDir, Store, Settings, Option<String>) {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("settings.toml"), text).unwrap();
        let (mut store, mut notices) =
            (Store::at(Some(folder.path().join("settings.toml"))), Notices::default());
        let settings = store.load(&mut notices);
        (folder, store, settings, notices.error)
    }

    #[test]
    fn version_1_opens_whole_and_is_what_gets_written() {
        let (folder, _, settings, error) = load(VERSION_1);
        let shown = Shown {
            heat_map: true,
            candidates: true,
            hindsight: true,
            free_timeline: true,
            code_as_loop: true,
            reduced_motion: true,
            ..default()
        };
        let expected = Settings {
            theme: ThemeChoice::Light,
            scale: 1.25,
            speed: crate::app::Speed::MAX,
            window_size: [1024, 768],
            recent_files: vec!["/puzzles/a.txt".into()],
            tab: Tab::Code,
            shown,
            ..default()
        };
        assert_eq!((&settings, error), (&expected, None));
        let copy = folder.path().join("new/settings.toml");
        Store::at(Some(copy.clone())).flush(&settings);
        assert_eq!(fs::read_to_string(copy).unwrap(), VERSION_1);
    }

    #[test]
    fn a_damaged_file_is_set_aside_with_a_notice() {
        for text in [
            "",
            "version = 1\ntheme = 7",
            "version = 1\nscale = nan",
            "version = 1\nwindow_size = [0, 0]",
            "\0[",
        ] {
            let (folder, _, settings, error) = load(text);
            assert_eq!(settings, Settings::default());
            assert!(error.unwrap().contains("settings.damaged-1.toml"));
            assert_eq!(
                fs::read_to_string(folder.path().join("settings.damaged-1.toml")).unwrap(),
                text
            );
        }
    }

    #[test]
    fn a_newer_file_is_never_overwritten() {
        let (folder, mut store, settings, error) = load("version = 2\ntheme = [1]");
        assert!(error.unwrap().contains("newer"));
        store.flush(&Settings { scale: 2.0, ..settings });
        assert_eq!(
            fs::read_to_string(folder.path().join("settings.toml")).unwrap(),
            "version = 2\ntheme = [1]"
        );
    }

    #[test]
    fn a_home_that_cannot_be_written_to_is_no_error() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let (mut store, mut notices) =
            (Store::at(Some(file.path().join("settings.toml"))), Notices::default());
        let settings = store.load(&mut notices);
        store.flush(&Settings { scale: 2.0, ..settings });
        assert_eq!(notices.error, None);
    }
}
